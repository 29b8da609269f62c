-- A dump of a database that the first release wrote. A dollar sign and a name stand for an id.
BEGIN TRANSACTION;
CREATE TABLE announcements (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    topic TEXT NOT NULL,
    subject INTEGER NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    copied INTEGER NOT NULL DEFAULT 0,
    due_at REAL NOT NULL
) STRICT;
INSERT INTO "announcements" VALUES(84,7,'move',1,1,0,1767225605.0);
INSERT INTO "announcements" VALUES(85,7,'move',2,1,0,1767225605.0);
INSERT INTO "announcements" VALUES(86,8,'move',1,1,0,1767225605.0);
CREATE TABLE decks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    adult INTEGER NOT NULL,
    cards TEXT NOT NULL,
    UNIQUE (guild_id, name)
) STRICT;
CREATE TABLE decks_in_play (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    cards TEXT NOT NULL
) STRICT;
INSERT INTO "decks_in_play" VALUES(4,'[["small", "Describe your day so far in exactly three emoji."], ["small", "Pay your opponent a compliment in the voice of a pirate."], ["small", "Give the ship that just sank a name and a one-line farewell."], ["small", "Type your own name with your eyes closed. No fixing it."], ["small", "Tell the worst joke you know about the sea."], ["small", "Invent a sandwich and name it after your opponent."], ["small", "Write your next message without the letter E."], ["small", "Report the weather where you are as a dramatic shipping forecast."], ["small", "Name five things that float. You have twenty seconds."], ["small", "Sum up a film in five words and let the channel guess it."], ["small", "Write a two-line rhyme about a seagull."], ["small", "Say which sea creature your opponent would be. Be kind."], ["small", "Share a song that you would play on a long voyage."], ["small", "Make up a word and use it as if everyone knows it."], ["small", "Pick one snack to bring to a desert island and defend your choice."], ["small", "Begin your next three messages with \u201cCaptain''s log\u201d."], ["small", "Write the note that you would put in a bottle."], ["small", "Name one small thing that made you smile this week."], ["small", "Give a five-star review to the nearest object on your left."], ["small", "Draw a fish using only letters and punctuation."], ["small", "Write a sentence in which every word starts with S."], ["small", "Share one fact that you think nobody here knows."], ["small", "Explain your battle plan as a very confident crab would."], ["small", "Ask the channel a would-you-rather question about the ocean."], ["small", "Thank someone here for something they did."], ["big", "Write a four-line sea shanty in praise of the winner."], ["big", "Write a formal letter of apology to your sunken fleet."], ["big", "Draw the winner as an admiral and post the portrait."], ["big", "Report this game as breaking news with a quote from a passing dolphin."], ["big", "Talk like a pirate for your next ten messages."], ["big", "Let the winner choose the rules of your next game together."], ["big", "Write the winner''s victory speech for them. Make it grand."], ["big", "Tell a five-sentence bedtime story about a submarine that is afraid of the dark."], ["big", "Design a flag for the winner''s navy and explain what each part means."], ["big", "Write a poem whose lines start with the letters of the winner''s name."], ["big", "List five things that you honestly like about the winner."], ["big", "Fold a paper boat and post a picture of it. Wonky boats welcome."], ["big", "Write an advert selling your wrecked flagship as a holiday home."], ["big", "Answer three questions from the channel as an old lighthouse keeper."], ["big", "Call the winner \u201cAdmiral\u201d until your next game ends."], ["big", "Plan a three-course victory feast in which every dish is a sea pun."], ["big", "Write three haiku: one for your first shot, one for your worst, one for your last ship."], ["big", "Retell this game in emoji alone. Use at least fifteen."], ["big", "Invent a sea monster. Give its name, its diet and its one embarrassing fear."], ["big", "Make a three-question quiz on something you love and host it here."], ["big", "Write the diary entry of your ship''s cook on the day of the battle."], ["big", "Explain your defeat in the style of a nature documentary."], ["big", "Make up a riddle and keep giving hints until someone solves it."], ["big", "Recommend a book, film or song to the winner, and say why it suits them."], ["big", "Draw a treasure map with three silly dangers on it and post it."]]');
CREATE TABLE draws (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move INTEGER NOT NULL,
    side INTEGER NOT NULL,
    pile TEXT NOT NULL,
    text TEXT NOT NULL,
    fate TEXT NOT NULL,
    picked INTEGER NOT NULL,
    PRIMARY KEY (match_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "draws" VALUES(1,1,9,0,'big','Write a poem whose lines start with the letters of the winner''s name.','waiting',0);
INSERT INTO "draws" VALUES(1,2,17,0,'big','Write the diary entry of your ship''s cook on the day of the battle.','waiting',0);
INSERT INTO "draws" VALUES(1,3,23,0,'big','Explain your defeat in the style of a nature documentary.','waiting',0);
INSERT INTO "draws" VALUES(1,4,29,0,'big','Tell a five-sentence bedtime story about a submarine that is afraid of the dark.','waiting',0);
INSERT INTO "draws" VALUES(1,5,33,0,'small','Begin your next three messages with “Captain''s log”.','waiting',0);
INSERT INTO "draws" VALUES(4,1,3,1,'small','Report the weather where you are as a dramatic shipping forecast.','waiting',0);
CREATE TABLE heartbeat (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    seen_at REAL NOT NULL,
    interval REAL NOT NULL
) STRICT;
INSERT INTO "heartbeat" VALUES(1,1767225600.0,5.0);
CREATE TABLE logins (at REAL NOT NULL) STRICT;
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    interaction_id INTEGER NOT NULL UNIQUE,
    rematch_of INTEGER REFERENCES matches ON DELETE SET NULL,
    rules TEXT NOT NULL,
    pace TEXT NOT NULL,
    thread INTEGER NOT NULL,
    -- Set when side 1 is the computer.
    level TEXT,
    deck TEXT,
    adult INTEGER NOT NULL,
    guild_id INTEGER,
    channel_id INTEGER NOT NULL,
    card_channel_id INTEGER NOT NULL,
    card_id INTEGER,
    stage TEXT NOT NULL,
    first INTEGER,
    coin_tossed INTEGER NOT NULL DEFAULT 0,
    winner INTEGER,
    ending TEXT,
    created_at REAL NOT NULL,
    started_at REAL,
    ended_at REAL,
    deadline REAL,
    alarm TEXT,
    alarm_at REAL
) STRICT;
INSERT INTO "matches" VALUES(1,1456074443980800038,NULL,'{"fleet":"classic","touching":true,"fire_again":false,"naming":"when-sunk","shots":"one","repeats":"miss"}','relaxed',0,NULL,'party',0,$guild,$channel,$channel,1456074443980800039,'ended',0,1,0,'sunk',1767225600.0,1767225600.0,1767225600.0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(2,1456074443980800129,NULL,'{"fleet":"classic","touching":true,"fire_again":false,"naming":"when-sunk","shots":"one","repeats":"miss"}','relaxed',0,NULL,NULL,0,$guild,$channel,$channel,$offer,'offered',NULL,0,NULL,NULL,1767225600.0,NULL,NULL,1767312000.0,'lapse',1767312000.0);
INSERT INTO "matches" VALUES(3,1456074443980800131,NULL,'{"fleet":"classic","touching":true,"fire_again":false,"naming":"when-sunk","shots":"one","repeats":"miss"}','relaxed',0,NULL,NULL,0,$guild,$channel,$channel,$placing,'placing',NULL,0,NULL,NULL,1767225600.0,NULL,NULL,1767312000.0,'lapse',1767312000.0);
INSERT INTO "matches" VALUES(4,1456074443980800143,NULL,'{"fleet":"classic","touching":true,"fire_again":false,"naming":"when-sunk","shots":"one","repeats":"miss"}','live',0,NULL,'party',0,$guild,$channel,$channel,1456074443980800144,'playing',1,1,NULL,NULL,1767225600.0,1767225600.0,NULL,1767225900.0,'remind',1767225840.0);
INSERT INTO "matches" VALUES(5,1456074443980800163,NULL,'{"fleet":"classic","touching":true,"fire_again":false,"naming":"when-sunk","shots":"salvo","repeats":"miss"}','relaxed',0,NULL,NULL,0,$guild,$channel,$channel,1456074443980800164,'playing',0,1,NULL,NULL,1767225600.0,1767225600.0,NULL,1767312000.0,'remind',1767294720.0);
INSERT INTO "matches" VALUES(6,1456074443980800177,NULL,'{"fleet":"classic","touching":true,"fire_again":false,"naming":"when-sunk","shots":"one","repeats":"miss"}','relaxed',0,'hard',NULL,0,$guild,$channel,$channel,1456074443980800178,'playing',1,1,NULL,NULL,1767225600.0,1767225600.0,NULL,NULL,'abandon',1768521600.0);
INSERT INTO "matches" VALUES(7,1456074443980800187,NULL,'{"fleet":"classic","touching":true,"fire_again":false,"naming":"when-sunk","shots":"one","repeats":"miss"}','relaxed',0,NULL,NULL,0,$guild,$channel,$channel,1456074443980800188,'playing',0,1,NULL,NULL,1767225600.0,1767225600.0,NULL,1767312005.0,'remind',1767294725.0);
INSERT INTO "matches" VALUES(8,1456074443980800201,NULL,'{"fleet":"classic","touching":true,"fire_again":false,"naming":"when-sunk","shots":"one","repeats":"miss"}','relaxed',0,'easy',NULL,0,$guild,$channel,$channel,1456074443980800202,'playing',0,1,NULL,NULL,1767225600.0,1767225600.0,NULL,NULL,'abandon',1768521600.0);
CREATE TABLE moves (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    -- 'D5', or 'A1 B2 C3' for a volley. Who fired and the answer follow from the rules.
    squares TEXT NOT NULL,
    interaction_id INTEGER,
    PRIMARY KEY (match_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,1,'A1',1456074443980800052);
INSERT INTO "moves" VALUES(1,2,'J10',1456074443980800054);
INSERT INTO "moves" VALUES(1,3,'A2',1456074443980800056);
INSERT INTO "moves" VALUES(1,4,'J9',1456074443980800058);
INSERT INTO "moves" VALUES(1,5,'A3',1456074443980800060);
INSERT INTO "moves" VALUES(1,6,'J8',1456074443980800062);
INSERT INTO "moves" VALUES(1,7,'A4',1456074443980800064);
INSERT INTO "moves" VALUES(1,8,'J7',1456074443980800066);
INSERT INTO "moves" VALUES(1,9,'A5',1456074443980800068);
INSERT INTO "moves" VALUES(1,10,'J6',1456074443980800070);
INSERT INTO "moves" VALUES(1,11,'C1',1456074443980800072);
INSERT INTO "moves" VALUES(1,12,'J5',1456074443980800074);
INSERT INTO "moves" VALUES(1,13,'C2',1456074443980800076);
INSERT INTO "moves" VALUES(1,14,'J4',1456074443980800078);
INSERT INTO "moves" VALUES(1,15,'C3',1456074443980800080);
INSERT INTO "moves" VALUES(1,16,'J3',1456074443980800082);
INSERT INTO "moves" VALUES(1,17,'C4',1456074443980800084);
INSERT INTO "moves" VALUES(1,18,'J2',1456074443980800086);
INSERT INTO "moves" VALUES(1,19,'E1',1456074443980800088);
INSERT INTO "moves" VALUES(1,20,'J1',1456074443980800090);
INSERT INTO "moves" VALUES(1,21,'E2',1456074443980800092);
INSERT INTO "moves" VALUES(1,22,'I10',1456074443980800094);
INSERT INTO "moves" VALUES(1,23,'E3',1456074443980800096);
INSERT INTO "moves" VALUES(1,24,'I9',1456074443980800098);
INSERT INTO "moves" VALUES(1,25,'G1',1456074443980800100);
INSERT INTO "moves" VALUES(1,26,'I8',1456074443980800102);
INSERT INTO "moves" VALUES(1,27,'G2',1456074443980800104);
INSERT INTO "moves" VALUES(1,28,'I7',1456074443980800106);
INSERT INTO "moves" VALUES(1,29,'G3',1456074443980800108);
INSERT INTO "moves" VALUES(1,30,'I6',1456074443980800110);
INSERT INTO "moves" VALUES(1,31,'A7',1456074443980800112);
INSERT INTO "moves" VALUES(1,32,'I5',1456074443980800114);
INSERT INTO "moves" VALUES(1,33,'A8',1456074443980800116);
INSERT INTO "moves" VALUES(4,1,'A7',1456074443980800157);
INSERT INTO "moves" VALUES(4,2,'J1',1456074443980800159);
INSERT INTO "moves" VALUES(4,3,'A8',1456074443980800161);
INSERT INTO "moves" VALUES(6,1,'F6',NULL);
INSERT INTO "moves" VALUES(6,2,'A1',1456074443980800185);
INSERT INTO "moves" VALUES(6,3,'E5',NULL);
INSERT INTO "moves" VALUES(7,1,'C1',1456074443980800209);
INSERT INTO "moves" VALUES(7,2,'C2',1456074443980800210);
INSERT INTO "moves" VALUES(8,1,'B1',1456074443980800211);
CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    pings INTEGER NOT NULL,
    plain_text INTEGER NOT NULL
) STRICT;
INSERT INTO "preferences" VALUES($bob,0,0);
CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "ratings" VALUES($guild,$alice,'Alice',2.76353894931404973087e+01,8.06590141354368,1,0);
INSERT INTO "ratings" VALUES($guild,$bob,'Bob',2.23646105068595026912e+01,8.06590141354368,0,1);
CREATE TABLE reviews (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    findings TEXT NOT NULL
) STRICT;
INSERT INTO "reviews" VALUES(1,'{"players":[{"shots":17,"hits":17,"expected_hits":8.957535492256284,"accuracy":0.9037216826069131,"best":{"turn":17,"square":7,"chance":0.3333333432674408,"better":5,"best_chance":0.3333333432674408},"costliest":[{"turn":7,"square":21,"chance":0.3667239248752594,"better":30,"best_chance":0.6227052211761475},{"turn":11,"square":41,"chance":0.3551086485385895,"better":50,"best_chance":0.584860622882843},{"turn":14,"square":61,"chance":0.34504395723342896,"better":70,"best_chance":0.5207026600837708}],"tip":{"advice":"read-the-room","count":3}},{"shots":16,"hits":0,"expected_hits":1.2560990676283836,"accuracy":0.33227269402572024,"best":null,"costliest":[{"turn":10,"square":90,"chance":0.04668254032731056,"better":45,"best_chance":0.23681524395942688},{"turn":9,"square":91,"chance":0.05141431465744972,"better":44,"best_chance":0.23711271584033966},{"turn":6,"square":94,"chance":0.08235255628824234,"better":54,"best_chance":0.23158738017082214}],"tip":{"advice":"checkerboard","count":15}}],"turning_point":0,"chances":[0.078,0.113,0.141,0.156,0.166,0.165,0.158,0.142,0.114,0.079,0.112,0.139,0.164,0.177,0.183,0.185,0.178,0.163,0.142,0.115,0.142,0.164,0.179,0.19,0.197,0.199,0.195,0.187,0.165,0.145,0.157,0.176,0.193,0.203,0.208,0.205,0.203,0.193,0.175,0.16,0.166,0.187,0.201,0.21,0.215,0.212,0.212,0.201,0.185,0.168,0.165,0.184,0.2,0.207,0.215,0.215,0.211,0.202,0.186,0.16,0.159,0.177,0.191,0.201,0.212,0.212,0.208,0.199,0.183,0.154,0.143,0.165,0.184,0.192,0.203,0.204,0.197,0.187,0.166,0.142,0.117,0.144,0.163,0.176,0.184,0.186,0.181,0.164,0.142,0.115,0.083,0.119,0.145,0.159,0.166,0.165,0.159,0.145,0.116,0.082]}');
CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    side INTEGER NOT NULL,
    -- NULL for an empty seat, the computer, or a player who was forgotten.
    user_id INTEGER,
    name TEXT NOT NULL,
    open INTEGER NOT NULL DEFAULT 1,
    ready INTEGER NOT NULL DEFAULT 0,
    -- Each ship's ends in fleet order: 'A1-A5 C3-F3 ...'.
    fleet TEXT,
    -- While placing: a bit for each ship that the player chose, and a count of changes.
    chosen INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0,
    -- Highest among a player's open seats for the draft that they saw last.
    focus INTEGER NOT NULL DEFAULT 0,
    -- Worked out from the moves as the game ends. The rating is NULL for an unrated game.
    shots INTEGER,
    hits INTEGER,
    mu_before REAL,
    mu REAL,
    sigma REAL,
    PRIMARY KEY (match_id, side)
) STRICT, WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,$alice,'Alice',0,1,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,3,17,17,25.0,2.76353894931404973087e+01,8.06590141354368);
INSERT INTO "seats" VALUES(1,1,$bob,'Bob',0,1,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,3,16,0,25.0,2.23646105068595026912e+01,8.06590141354368);
INSERT INTO "seats" VALUES(2,0,$carol,'Carol',1,0,NULL,0,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,$dave,'Dave',1,0,NULL,0,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,0,$erin,'Erin',1,0,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,2,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,$frank,'Frank',1,1,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,3,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,$grace,'Grace',1,1,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,3,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,$heidi,'Heidi',1,1,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,3,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,0,$ken,'Ken',1,1,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,3,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,$lena,'Lena',1,1,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,3,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6,0,$ivan,'Ivan',1,1,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,3,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6,1,NULL,'Computer',1,1,'J1-J5 F4-F7 G4-I4 A4-A6 J9-J10',0,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(7,0,$mike,'Mike',1,1,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,3,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(7,1,$nina,'Nina',1,1,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,3,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(8,0,$oscar,'Oscar',1,1,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,3,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(8,1,NULL,'Computer',1,1,'D5-H5 A10-D10 J2-J4 G7-G9 D8-D9',0,0,0,NULL,NULL,NULL,NULL,NULL);
CREATE INDEX matches_by_alarm ON matches (alarm_at) WHERE alarm_at IS NOT NULL;
CREATE INDEX matches_by_original ON matches (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX seats_by_user ON seats (user_id, open);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',8);
INSERT INTO "sqlite_sequence" VALUES('announcements',86);
COMMIT;
PRAGMA user_version = 1;
