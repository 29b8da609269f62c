-- Made by playing on release 0.2.0 over loopback, and killing it.
BEGIN TRANSACTION;
CREATE TABLE backoff (
    via TEXT NOT NULL,
    address INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    refused INTEGER NOT NULL,
    retry_at REAL NOT NULL,
    PRIMARY KEY (via, address)
) STRICT, WITHOUT ROWID;
INSERT INTO "backoff" VALUES('post',700,1,0,1.7987921526158130169e+09);
INSERT INTO "backoff" VALUES('thread',700,1,1,1.79879215253739809985e+09);
CREATE TABLE blocks (
    user_id INTEGER NOT NULL,
    -- A hash of both ids, which outlasts the blocked person's being forgotten.
    mark BLOB NOT NULL,
    -- NULL once they are.
    blocked_id INTEGER,
    PRIMARY KEY (user_id, mark)
) STRICT, WITHOUT ROWID;
CREATE TABLE boards (
    message_id INTEGER PRIMARY KEY,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    first_move INTEGER NOT NULL,
    last_move INTEGER NOT NULL
) STRICT;
INSERT INTO "boards" VALUES(1000000000000098,1798792131447,3,4);
INSERT INTO "boards" VALUES(1000000000000110,1798792131448,0,0);
INSERT INTO "boards" VALUES(1000000000000181,1798792131452,2,2);
INSERT INTO "boards" VALUES(1000000000000194,1798792131453,0,0);
CREATE TABLE decks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    adult INTEGER NOT NULL,
    cards TEXT NOT NULL,
    UNIQUE (guild_id, name)
) STRICT;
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
INSERT INTO "draws" VALUES(1798792131447,1,3,1,'small','Write your next message without the letter E.','waiting',0);
CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    -- In the order of joining, and once a knockout starts, of seeding.
    number INTEGER NOT NULL,
    -- NULL for a player who was forgotten.
    user_id INTEGER,
    status TEXT NOT NULL,
    PRIMARY KEY (tournament_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "entrants" VALUES(1798792131446,1,11,'in');
INSERT INTO "entrants" VALUES(1798792131446,2,12,'in');
INSERT INTO "entrants" VALUES(1798792131446,3,13,'in');
INSERT INTO "entrants" VALUES(1798792131446,4,14,'in');
INSERT INTO "entrants" VALUES(1798792131446,5,15,'in');
INSERT INTO "entrants" VALUES(1798792131446,6,16,'in');
CREATE TABLE heartbeat (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    seen_at REAL NOT NULL,
    interval REAL NOT NULL
, given_back REAL NOT NULL DEFAULT 0, in_doubt REAL NOT NULL DEFAULT 0, trouble TEXT) STRICT;
INSERT INTO "heartbeat" VALUES(1,1.79879214653123497961e+09,5.0,0.0,1.49945249557495117187e+01,NULL);
CREATE TABLE hunts (
    ocean_id INTEGER NOT NULL REFERENCES oceans ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    -- In order: 'D5 E6'.
    squares TEXT NOT NULL,
    shots INTEGER NOT NULL,
    finished_at REAL,
    PRIMARY KEY (ocean_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "hunts" VALUES(1798792131446,1,'A1 A2 A3',3,NULL);
CREATE TABLE languages (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    -- What Discord last said, and what was chosen in its place.
    seen TEXT NOT NULL,
    chosen TEXT,
    PRIMARY KEY (user_id, guild_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE logins (at REAL NOT NULL) STRICT;
INSERT INTO "logins" VALUES(1.7987921314573709965e+09);
CREATE TABLE match_decks (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    name TEXT NOT NULL,
    adult INTEGER NOT NULL,
    -- An open match's own copy of the deck, as it was when the challenge was made.
    cards TEXT,
    -- The message with the cards that the winner picked.
    picks_message_id INTEGER
) STRICT;
INSERT INTO "match_decks" VALUES(1798792131447,'party',0,'[["small", "Describe your day so far in exactly three emoji."], ["small", "Pay your opponent a compliment in the voice of a pirate."], ["small", "Give the ship that just sank a name and a one-line farewell."], ["small", "Type your own name with your eyes closed. No fixing it."], ["small", "Tell the worst joke you know about the sea."], ["small", "Invent a sandwich and name it after your opponent."], ["small", "Write your next message without the letter E."], ["small", "Report the weather where you are as a dramatic shipping forecast."], ["small", "Name five things that float. You have twenty seconds."], ["small", "Sum up a film in five words and let the channel guess it."], ["small", "Write a two-line rhyme about a seagull."], ["small", "Say which sea creature your opponent would be. Be kind."], ["small", "Share a song that you would play on a long voyage."], ["small", "Make up a word and use it as if everyone knows it."], ["small", "Pick one snack to bring to a desert island and defend your choice."], ["small", "Begin your next three messages with \u201cCaptain''s log\u201d."], ["small", "Write the note that you would put in a bottle."], ["small", "Name one small thing that made you smile this week."], ["small", "Give a five-star review to the nearest object on your left."], ["small", "Draw a fish using only letters and punctuation."], ["small", "Write a sentence in which every word starts with S."], ["small", "Share one fact that you think nobody here knows."], ["small", "Explain your battle plan as a very confident crab would."], ["small", "Ask the channel a would-you-rather question about the ocean."], ["small", "Thank someone here for something they did."], ["big", "Write a four-line sea shanty in praise of the winner."], ["big", "Write a formal letter of apology to your sunken fleet."], ["big", "Draw the winner as an admiral and post the portrait."], ["big", "Report this game as breaking news with a quote from a passing dolphin."], ["big", "Talk like a pirate for your next ten messages."], ["big", "Let the winner choose the rules of your next game together."], ["big", "Write the winner''s victory speech for them. Make it grand."], ["big", "Tell a five-sentence bedtime story about a submarine that is afraid of the dark."], ["big", "Design a flag for the winner''s navy and explain what each part means."], ["big", "Write a poem whose lines start with the letters of the winner''s name."], ["big", "List five things that you honestly like about the winner."], ["big", "Fold a paper boat and post a picture of it. Wonky boats welcome."], ["big", "Write an advert selling your wrecked flagship as a holiday home."], ["big", "Answer three questions from the channel as an old lighthouse keeper."], ["big", "Call the winner \u201cAdmiral\u201d until your next game ends."], ["big", "Plan a three-course victory feast in which every dish is a sea pun."], ["big", "Write three haiku: one for your first shot, one for your worst, one for your last ship."], ["big", "Retell this game in emoji alone. Use at least fifteen."], ["big", "Invent a sea monster. Give its name, its diet and its one embarrassing fear."], ["big", "Make a three-question quiz on something you love and host it here."], ["big", "Write the diary entry of your ship''s cook on the day of the battle."], ["big", "Explain your defeat in the style of a nature documentary."], ["big", "Make up a riddle and keep giving hints until someone solves it."], ["big", "Recommend a book, film or song to the winner, and say why it suits them."], ["big", "Draw a treasure map with three silly dangers on it and post it."]]',NULL);
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    interaction_id INTEGER NOT NULL UNIQUE,
    rematch_of INTEGER REFERENCES matches ON DELETE SET NULL,
    rules TEXT NOT NULL,
    pace TEXT NOT NULL,
    thread INTEGER NOT NULL,
    -- Set when side 1 is the computer.
    level TEXT,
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
    number INTEGER NOT NULL DEFAULT 0, moves INTEGER NOT NULL DEFAULT 0, awaiting TEXT, wrap_up_id INTEGER, board_id INTEGER, last_actor INTEGER, by_tap INTEGER NOT NULL DEFAULT 0, challenger_seen_at REAL NOT NULL DEFAULT 0, opponent_seen_at REAL NOT NULL DEFAULT 0, truce_by INTEGER, strict INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "matches" VALUES(1798792131446,1000000000000000,NULL,'{"fleet":"classic","touching":true,"fire_again":false,"naming":"when-sunk","shots":"one","repeats":"miss"}','relaxed',0,NULL,800,700,700,1000000000000001,'ended',0,1,0,'sunk',1.79879213154416298862e+09,1.79879213159843492509e+09,1.79879213184165310862e+09,NULL,1,33,NULL,1000000000000079,NULL,0,0,1.79879213184165310862e+09,1.79879213183514094359e+09,NULL,0);
INSERT INTO "matches" VALUES(1798792131447,1000000000000081,NULL,'{"fleet":"classic","touching":true,"fire_again":false,"naming":"when-sunk","shots":"one","repeats":"miss"}','relaxed',0,NULL,800,700,700,1000000000000082,'playing',1,1,NULL,NULL,1.79879213266774106022e+09,1.79879213271065807339e+09,NULL,1.79887853274300098423e+09,2,4,NULL,NULL,1000000000000098,1,0,1.79879213271060800546e+09,1.79879213273730111121e+09,NULL,0);
INSERT INTO "matches" VALUES(1798792131448,1000000000000099,NULL,'{"fleet":"classic","touching":true,"fire_again":false,"naming":"when-sunk","shots":"one","repeats":"miss"}','relaxed',0,NULL,800,700,700,1000000000000100,'playing',0,1,NULL,NULL,1.79879213274512100221e+09,1.79879213278699707978e+09,NULL,1.79887853281627488138e+09,3,1,NULL,NULL,1000000000000110,0,0,1.79879213280469202988e+09,1.79879213278699707978e+09,NULL,0);
INSERT INTO "matches" VALUES(1798792131449,1000000000000114,NULL,'{"fleet":"classic","touching":true,"fire_again":false,"naming":"when-sunk","shots":"one","repeats":"miss"}','relaxed',0,NULL,800,700,700,1000000000000115,'offered',NULL,0,NULL,NULL,1.79879213283000802996e+09,NULL,NULL,1.79887853283000802989e+09,4,0,NULL,NULL,NULL,NULL,0,0.0,0.0,NULL,0);
INSERT INTO "matches" VALUES(1798792131450,1000000000000116,NULL,'{"fleet":"classic","touching":true,"fire_again":false,"naming":"when-sunk","shots":"one","repeats":"miss"}','relaxed',0,'easy',800,700,700,1000000000000117,'placing',NULL,0,NULL,NULL,1.79879213283585500716e+09,NULL,NULL,1.79887853283585500722e+09,5,0,NULL,NULL,NULL,NULL,0,0.0,0.0,NULL,0);
INSERT INTO "matches" VALUES(1798792131451,1000000000000136,NULL,'{"fleet":"quick","touching":true,"fire_again":true,"naming":"when-sunk","shots":"one","repeats":"miss"}','relaxed',0,NULL,800,1000000000000136,700,NULL,'ended',1,1,1,'sunk',1798792133.92947,1.79879213499228906626e+09,1.79879213508710193636e+09,NULL,6,9,NULL,1000000000000182,NULL,1,0,1798792134.97171,1.79879213508710193636e+09,NULL,1);
INSERT INTO "matches" VALUES(1798792131452,1000000000000141,NULL,'{"fleet":"quick","touching":true,"fire_again":true,"naming":"when-sunk","shots":"one","repeats":"miss"}','relaxed',0,NULL,800,1000000000000141,700,NULL,'playing',1,1,NULL,NULL,1.79879213493906807896e+09,1.79879213514562511441e+09,NULL,1.79887853519880795477e+09,7,2,NULL,NULL,1000000000000181,1,0,1.79879213512338209145e+09,1.798792135194658041e+09,NULL,1);
INSERT INTO "matches" VALUES(1798792131453,1000000000000183,NULL,'{"fleet":"classic","touching":true,"fire_again":false,"naming":"when-sunk","shots":"one","repeats":"miss"}','relaxed',0,NULL,800,700,700,1000000000000184,'playing',1,1,NULL,NULL,1.79879214754809689524e+09,1798792147.59312,NULL,1.79887854760986590383e+09,8,1,'turn',NULL,1000000000000194,1,0,1.79879214759309411049e+09,1.7987921476098659039e+09,NULL,0);
CREATE TABLE moves (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    -- 'D5', or 'A1 B2 C3' for a volley. Who fired and the answer follow from the rules.
    squares TEXT NOT NULL,
    interaction_id INTEGER,
    PRIMARY KEY (match_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "moves" VALUES(1798792131446,1,'A1',1000000000000012);
INSERT INTO "moves" VALUES(1798792131446,2,'J10',1000000000000014);
INSERT INTO "moves" VALUES(1798792131446,3,'A2',1000000000000016);
INSERT INTO "moves" VALUES(1798792131446,4,'J9',1000000000000018);
INSERT INTO "moves" VALUES(1798792131446,5,'A3',1000000000000020);
INSERT INTO "moves" VALUES(1798792131446,6,'J8',1000000000000022);
INSERT INTO "moves" VALUES(1798792131446,7,'A4',1000000000000024);
INSERT INTO "moves" VALUES(1798792131446,8,'J7',1000000000000026);
INSERT INTO "moves" VALUES(1798792131446,9,'A5',1000000000000028);
INSERT INTO "moves" VALUES(1798792131446,10,'J6',1000000000000030);
INSERT INTO "moves" VALUES(1798792131446,11,'C1',1000000000000032);
INSERT INTO "moves" VALUES(1798792131446,12,'J5',1000000000000034);
INSERT INTO "moves" VALUES(1798792131446,13,'C2',1000000000000036);
INSERT INTO "moves" VALUES(1798792131446,14,'J4',1000000000000038);
INSERT INTO "moves" VALUES(1798792131446,15,'C3',1000000000000040);
INSERT INTO "moves" VALUES(1798792131446,16,'J3',1000000000000042);
INSERT INTO "moves" VALUES(1798792131446,17,'C4',1000000000000044);
INSERT INTO "moves" VALUES(1798792131446,18,'J2',1000000000000046);
INSERT INTO "moves" VALUES(1798792131446,19,'E1',1000000000000048);
INSERT INTO "moves" VALUES(1798792131446,20,'J1',1000000000000050);
INSERT INTO "moves" VALUES(1798792131446,21,'E2',1000000000000052);
INSERT INTO "moves" VALUES(1798792131446,22,'I10',1000000000000054);
INSERT INTO "moves" VALUES(1798792131446,23,'E3',1000000000000056);
INSERT INTO "moves" VALUES(1798792131446,24,'I9',1000000000000058);
INSERT INTO "moves" VALUES(1798792131446,25,'G1',1000000000000060);
INSERT INTO "moves" VALUES(1798792131446,26,'I8',1000000000000062);
INSERT INTO "moves" VALUES(1798792131446,27,'G2',1000000000000064);
INSERT INTO "moves" VALUES(1798792131446,28,'I7',1000000000000066);
INSERT INTO "moves" VALUES(1798792131446,29,'G3',1000000000000068);
INSERT INTO "moves" VALUES(1798792131446,30,'I6',1000000000000070);
INSERT INTO "moves" VALUES(1798792131446,31,'A7',1000000000000072);
INSERT INTO "moves" VALUES(1798792131446,32,'I5',1000000000000074);
INSERT INTO "moves" VALUES(1798792131446,33,'A8',1000000000000076);
INSERT INTO "moves" VALUES(1798792131447,1,'A7',1000000000000095);
INSERT INTO "moves" VALUES(1798792131447,2,'J1',NULL);
INSERT INTO "moves" VALUES(1798792131447,3,'A8',1000000000000097);
INSERT INTO "moves" VALUES(1798792131447,4,'J3',NULL);
INSERT INTO "moves" VALUES(1798792131448,1,'B2',1000000000000111);
INSERT INTO "moves" VALUES(1798792131451,1,'A1',1000000000000152);
INSERT INTO "moves" VALUES(1798792131451,2,'A2',1000000000000155);
INSERT INTO "moves" VALUES(1798792131451,3,'A3',1000000000000157);
INSERT INTO "moves" VALUES(1798792131451,4,'A4',1000000000000159);
INSERT INTO "moves" VALUES(1798792131451,5,'C1',1000000000000161);
INSERT INTO "moves" VALUES(1798792131451,6,'C2',1000000000000163);
INSERT INTO "moves" VALUES(1798792131451,7,'C3',1000000000000165);
INSERT INTO "moves" VALUES(1798792131451,8,'E1',1000000000000167);
INSERT INTO "moves" VALUES(1798792131451,9,'E2',1000000000000169);
INSERT INTO "moves" VALUES(1798792131452,1,'A1',1000000000000177);
INSERT INTO "moves" VALUES(1798792131452,2,'A2',1000000000000180);
INSERT INTO "moves" VALUES(1798792131453,1,'C3',1000000000000195);
CREATE TABLE names (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "names" VALUES(1,800,'Player1');
INSERT INTO "names" VALUES(2,800,'Player2');
INSERT INTO "names" VALUES(3,800,'Player3');
INSERT INTO "names" VALUES(4,800,'Player4');
INSERT INTO "names" VALUES(5,800,'Player5');
INSERT INTO "names" VALUES(6,800,'Player6');
INSERT INTO "names" VALUES(7,800,'Player7');
INSERT INTO "names" VALUES(8,800,'Player8');
INSERT INTO "names" VALUES(9,800,'Player9');
INSERT INTO "names" VALUES(11,800,'Player11');
INSERT INTO "names" VALUES(12,800,'Player12');
INSERT INTO "names" VALUES(13,800,'Player13');
INSERT INTO "names" VALUES(14,800,'Player14');
INSERT INTO "names" VALUES(15,800,'Player15');
INSERT INTO "names" VALUES(16,800,'Player16');
INSERT INTO "names" VALUES(21,800,'Player21');
INSERT INTO "names" VALUES(22,800,'Player22');
CREATE TABLE oceans (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    -- As 2026-12-31, in the server's time zone.
    day TEXT NOT NULL,
    rules TEXT NOT NULL,
    fleet TEXT NOT NULL,
    -- When its table closes and its fleet may be shown.
    closes_at REAL NOT NULL,
    par REAL,
    UNIQUE (guild_id, user_id, day)
) STRICT;
INSERT INTO "oceans" VALUES(1798792131446,800,0,'2027-01-01','{"fleet":"quick","touching":true,"fire_again":false,"naming":"every-hit","shots":"one","repeats":"miss"}','B1-E1 E2-G2 D5-E5',1798876800.0,23.6);
INSERT INTO "oceans" VALUES(1798792131447,0,2,'2027-01-01','{"fleet":"quick","touching":true,"fire_again":false,"naming":"every-hit","shots":"one","repeats":"miss"}','C1-F1 B3-B5 C3-D3',1798876800.0,NULL);
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    owner INTEGER NOT NULL,
    subject INTEGER NOT NULL,
    via TEXT NOT NULL,
    address INTEGER NOT NULL,
    -- Set once it has been sent another way, because its channel refuses.
    diverted INTEGER NOT NULL DEFAULT 0,
    fault TEXT
) STRICT;
INSERT INTO "outbox" VALUES(1798792131604,'turn',1798792131453,1,'post',700,0,NULL);
INSERT INTO "outbox" VALUES(1798792131605,'daily-par',1798792131447,0,'job',1798792131447,0,NULL);
CREATE TABLE pairings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL,
    slot INTEGER NOT NULL,
    one INTEGER,
    another INTEGER,
    match_id INTEGER UNIQUE REFERENCES matches ON DELETE SET NULL,
    thread_id INTEGER,
    decided INTEGER NOT NULL DEFAULT 0,
    winner INTEGER,
    ones_hits INTEGER NOT NULL DEFAULT 0,
    anothers_hits INTEGER NOT NULL DEFAULT 0,
    UNIQUE (tournament_id, round, slot)
) STRICT;
INSERT INTO "pairings" VALUES(1798792131446,1798792131446,1,0,1,NULL,NULL,NULL,1,1,0,0);
INSERT INTO "pairings" VALUES(1798792131447,1798792131446,1,1,4,5,1798792131451,1000000000000136,1,5,0,9);
INSERT INTO "pairings" VALUES(1798792131448,1798792131446,1,2,2,NULL,NULL,NULL,1,2,0,0);
INSERT INTO "pairings" VALUES(1798792131449,1798792131446,1,3,3,6,1798792131452,1000000000000141,0,NULL,0,0);
INSERT INTO "pairings" VALUES(1798792131450,1798792131446,2,0,1,5,NULL,NULL,0,NULL,0,0);
CREATE TABLE plans (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    side INTEGER NOT NULL,
    -- In the order that they are to be fired: 'D5 E6'.
    squares TEXT NOT NULL,
    -- The last move that was made from it in its owner's absence.
    fired_move INTEGER,
    PRIMARY KEY (match_id, side)
) STRICT, WITHOUT ROWID;
INSERT INTO "plans" VALUES(1798792131447,0,'J5',4);
CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    pings INTEGER NOT NULL,
    plain_text INTEGER NOT NULL
) STRICT;
CREATE TABLE rated_games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    -- The mu that the winner had gained from this rival, and from forgotten ones who might be the
    -- same person. NULL for a game that was rated with no cap.
    from_rival REAL,
    from_forgotten REAL,
    voided INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "rated_games" VALUES(1798792131446,1798792131446,800,1,0.0,0.0,0);
INSERT INTO "rated_games" VALUES(1798792131447,1798792131451,800,1,0.0,0.0,0);
CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "ratings" VALUES(800,1,1,2.76353894931404973087e+01,8.06590141354368,1,0);
INSERT INTO "ratings" VALUES(800,1,2,2.23646105068595026912e+01,8.06590141354368,0,1);
INSERT INTO "ratings" VALUES(800,1,14,2.23646105068595026912e+01,8.06590141354368,0,1);
INSERT INTO "ratings" VALUES(800,1,15,2.76353894931404973087e+01,8.06590141354368,1,0);
CREATE TABLE reviews (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    side INTEGER NOT NULL,
    findings TEXT NOT NULL,
    PRIMARY KEY (match_id, side)
) STRICT;
INSERT INTO "reviews" VALUES(1798792131446,0,'{"shots":17,"hits":17,"expected_hits":9.0,"luck":"good","aim_score":92,"best":null,"lessons":[]}');
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    started_at REAL NOT NULL,
    PRIMARY KEY (guild_id, season)
) STRICT, WITHOUT ROWID;
CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    side INTEGER NOT NULL,
    -- NULL for an empty seat, the computer, or a player who was forgotten.
    user_id INTEGER,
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
    sigma REAL, sigma_before REAL,
    PRIMARY KEY (match_id, side)
) STRICT, WITHOUT ROWID;
INSERT INTO "seats" VALUES(1798792131446,0,1,0,1,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,3,17,17,25.0,2.76353894931404973087e+01,8.06590141354368,8.33333333333333392545e+00);
INSERT INTO "seats" VALUES(1798792131446,1,2,0,1,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,3,16,0,25.0,2.23646105068595026912e+01,8.06590141354368,8.33333333333333392545e+00);
INSERT INTO "seats" VALUES(1798792131447,0,3,1,1,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,3,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1798792131447,1,4,1,1,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,3,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1798792131448,0,5,1,1,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,3,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1798792131448,1,6,1,1,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,3,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1798792131449,0,7,1,0,NULL,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1798792131449,1,8,1,0,NULL,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1798792131450,0,9,1,0,'G4-G8 D10-G10 D8-F8 D4-F4 H3-H4',0,0,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1798792131450,1,NULL,1,1,'B2-F2 J7-J10 A5-C5 F7-F9 F1-G1',0,0,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1798792131451,0,14,0,1,'A1-A4 C1-C3 E1-E2',7,1,3,0,0,25.0,2.23646105068595026912e+01,8.06590141354368,8.33333333333333392545e+00);
INSERT INTO "seats" VALUES(1798792131451,1,15,0,1,'A1-A4 C1-C3 E1-E2',7,1,3,9,9,25.0,2.76353894931404973087e+01,8.06590141354368,8.33333333333333392545e+00);
INSERT INTO "seats" VALUES(1798792131452,0,13,1,1,'A1-A4 C1-C3 E1-E2',7,1,3,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1798792131452,1,16,1,1,'A1-A4 C1-C3 E1-E2',7,1,3,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1798792131453,0,21,1,1,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,3,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1798792131453,1,22,1,1,'A1-A5 C1-C4 E1-E3 G1-G3 A7-A8',31,1,3,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE server_settings (
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (guild_id, name)
) STRICT, WITHOUT ROWID;
CREATE TABLE timers (
    owner INTEGER NOT NULL,
    kind TEXT NOT NULL,
    due_at REAL NOT NULL,
    fault TEXT,
    PRIMARY KEY (owner, kind)
) STRICT, WITHOUT ROWID;
INSERT INTO "timers" VALUES(1798792131446,'daily-close',1798876800.0,NULL);
INSERT INTO "timers" VALUES(1798792131447,'remind',1.79886125274300098415e+09,NULL);
INSERT INTO "timers" VALUES(1798792131448,'remind',1.79886125281627488135e+09,NULL);
INSERT INTO "timers" VALUES(1798792131449,'lapse',1.79887853283000802989e+09,NULL);
INSERT INTO "timers" VALUES(1798792131450,'lapse',1.79887853283585500722e+09,NULL);
INSERT INTO "timers" VALUES(1798792131450,'tournament-thread',1.79879220753739809983e+09,NULL);
INSERT INTO "timers" VALUES(1798792131452,'remind',1.79886125519880795482e+09,NULL);
INSERT INTO "timers" VALUES(1798792131453,'abandon',1.80008814760986590383e+09,NULL);
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    interaction_id INTEGER NOT NULL UNIQUE,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    -- Who created it, while it is open or running.
    user_id INTEGER,
    format TEXT NOT NULL,
    rules TEXT NOT NULL,
    pace TEXT NOT NULL,
    minutes INTEGER NOT NULL,
    stage TEXT NOT NULL,
    starts_at REAL,
    ends_at REAL,
    card_id INTEGER,
    -- An entrant's number.
    champion INTEGER
) STRICT;
INSERT INTO "tournaments" VALUES(1798792131446,1000000000000127,800,700,11,'knockout','{"fleet":"quick","touching":true,"fire_again":true,"naming":"when-sunk","shots":"one","repeats":"miss"}','relaxed',30,'running',NULL,NULL,1000000000000128,NULL);
CREATE TABLE unscrubbed (name TEXT PRIMARY KEY, due_at REAL NOT NULL) STRICT;
CREATE INDEX matches_by_original ON matches (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX seats_by_user ON seats (user_id, open);
CREATE UNIQUE INDEX matches_by_number ON matches (number);
CREATE INDEX timers_by_time ON timers (due_at);
CREATE INDEX outbox_by_destination ON outbox (via, address);
CREATE INDEX outbox_by_owner ON outbox (owner, via, address);
CREATE INDEX open_matches ON matches (guild_id) WHERE ending IS NULL;
CREATE INDEX boards_by_match ON boards (match_id);
CREATE INDEX hunts_by_user ON hunts (user_id);
CREATE INDEX rated_games_by_season ON rated_games (guild_id, season);
CREATE INDEX tournaments_by_server ON tournaments (guild_id);
CREATE INDEX tournaments_by_card ON tournaments (card_id);
CREATE INDEX entrants_by_user ON entrants (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',1798792131605);
INSERT INTO "sqlite_sequence" VALUES('rated_games',1798792131447);
INSERT INTO "sqlite_sequence" VALUES('matches',1798792131453);
INSERT INTO "sqlite_sequence" VALUES('decks',1798792131445);
INSERT INTO "sqlite_sequence" VALUES('oceans',1798792131447);
INSERT INTO "sqlite_sequence" VALUES('tournaments',1798792131446);
INSERT INTO "sqlite_sequence" VALUES('pairings',1798792131450);
COMMIT;
PRAGMA user_version = 9;
