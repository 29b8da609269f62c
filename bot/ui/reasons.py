"""What the referee says for each reason to refuse."""

from bot.referee import limits
from bot.referee.results import Why

# Fields in braces come from the refusal's match.
REASONS = {
    Why.UNKNOWN_GAME: "I can't find that game. See yours with `/games`.",
    Why.NO_GAME: "You have no game here. Start one with `/challenge`, "
    "or watch one with `/board player`.",
    Why.GAME_ELSEWHERE: "You have no game here, but you have [one over there]({link}). "
    "See them all with `/games`.",
    Why.THEY_HAVE_NO_GAME: "They have no game under way in this channel.",
    Why.NOT_A_PLAYER: "This game is between {challenger} and {opponent}. "
    "Watch with `/board player`, or start your own with `/challenge`.",
    Why.GAME_OVER: "That one is over. Start another with `/challenge`.",
    Why.NOT_STARTED: "The game starts when both fleets are ready.",
    Why.NOT_YOUR_TURN: "It's not your turn. Wait for your opponent to fire.",
    Why.STALE_AIM: "That was for an earlier turn, so nothing was fired. Aim again.",
    Why.SELF_CHALLENGE: "You can't challenge yourself. Pick a friend, or leave `opponent` empty.",
    Why.BOT_CHALLENGE: "Other bots can't play. Pick a friend, or leave `opponent` empty.",
    Why.OPPONENT_NOT_HERE: "They aren't in this server, or can't see this channel. "
    "Challenge them in a channel that you share.",
    Why.NEEDS_SERVER: "Friends play in a server. Use `/challenge` in a channel that you share.",
    Why.OWN_CHALLENGE: "This is your own challenge. Wait for an answer, or tap **Withdraw**.",
    Why.NOT_INVITED: "This challenge is for {opponent}. Start your own with `/challenge`.",
    Why.NOT_THE_CHALLENGER: "Only {challenger} can withdraw this challenge.",
    Why.ALREADY_ACCEPTED: "{opponent} has already accepted. See your games with `/games`.",
    Why.CHALLENGE_WAITING: "[{challenger}'s challenge]({link}) to {opponent} is still waiting. "
    "Answer or withdraw it there, or from `/games`.",
    Why.TOO_MANY_CHALLENGES: f"You have {limits.OPEN_CHALLENGES} challenges waiting, which is the "
    "limit. Withdraw one from `/games`.",
    Why.TOO_MANY_GAMES: f"You have {limits.GAMES} games going, which is the limit. "
    "Finish one from `/games` first.",
    Why.CHALLENGER_IS_FULL: "{challenger} has too many games going. Try again later.",
    Why.PESTERING: f"You've challenged them {limits.UNPLAYED_CHALLENGES_AN_HOUR} times in the last "
    "hour, which is the limit. Try later, or let them challenge you.",
    Why.CHANNEL_BUSY: "[{challenger} and {opponent} are playing here]({link}), and I can't make a "
    "thread for a second game. Finish that one, or use another channel.",
    Why.NO_THREADS: "I can't make a thread here. Leave out `thread`, or use another channel.",
    Why.REMATCH_TAKEN: "That rematch was already accepted. See `/games`, or use `/challenge`.",
    Why.NOTHING_TO_PLACE: "You have no fleet to place. Try `/challenge`, or see `/help`.",
    Why.FLEET_FIXED: "[The game]({link}) has started, so your fleet is fixed. "
    "Fire with **Aim** or `/fire`.",
    Why.NOT_OVERDUE: "Time is not up: this turn ends {deadline}.",
    Why.NOT_TOLD: "Time is not up: this turn's clock starts when I can tell its player.",
    Why.YOUR_OWN_CLOCK: "It's your turn, and you can still fire. Tap **Aim**.",
    Why.TOO_FAST: "That's a lot at once. Try again in a minute. Shots and fleets still work.",
    Why.JUST_FORGOTTEN: f"I can forget you {limits.ERASURES_AN_HOUR} times an hour. Try later.",
    Why.SENT_TWICE: "That shot came through twice, and counted once. It's still your turn.",
    Why.LEVEL_WITH_FRIEND: "`level` is for playing the computer. Leave out `level` or `opponent`.",
    Why.RIVAL_GONE: "That player has asked to be forgotten. Start a new game with `/challenge`.",
    Why.NOT_YOUR_RECORD: "In a DM I show only your own games. Ask in a server that you share.",
    Why.LEADERBOARD_IN_DM: "Each server has its own leaderboard. Ask me there.",
    Why.NOTHING_FINISHED: "You have no finished games yet. For someone else's, give its number as "
    "`game`, or find it with `/history player`.",
    Why.STILL_PLAYING: "That game is still going. Ask again when it's over.",
    Why.NO_SHOTS: "Nobody fired in that game, so there's nothing to show. See `/history`.",
    Why.CARDS_WITH_COMPUTER: "The computer can't do forfeits. Leave out `cards`, or pick a friend.",
    Why.CARDS_TELL_SIZES: "A card's pile would give away a ship's size, which these rules keep "
    "secret. Leave out `cards`, or change `naming`.",
    Why.UNKNOWN_DECK: "There's no such deck here. See them all with `/deck list`.",
    Why.ADULT_DECK: "That deck is for adults, so it works only in an age-restricted channel.",
    Why.NOT_A_MANAGER: "That takes the **Manage Server** permission. Ask a moderator.",
    Why.BAD_DECK_NAME: f"Give the deck a name of up to {limits.DECK_NAME_LENGTH} characters.",
    Why.DECK_EXISTS: "There's already a deck of that name. Pick another, or `/deck remove` it.",
    Why.TOO_MANY_DECKS: f"This server has {limits.DECKS_A_SERVER} decks, which is the limit. "
    "Make room with `/deck remove`.",
    Why.BUILT_IN_DECK: "That deck is built in, so it stays. Nobody has to play it.",
    Why.NOT_THE_WINNER: "The winner picks the cards. You may pass on any of them.",
    Why.ALREADY_PICKED: "You've already picked for this game.",
    Why.CARD_PASSED: "Someone has passed on one of those cards. Pick again without it.",
}
