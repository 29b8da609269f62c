"""Why a challenge cannot be made or answered."""

from dataclasses import dataclass

from bot.features.duel.model import Match
from bot.game.refusals import Refusal
from bot.language import phrase

SELF_CHALLENGE = phrase("You can't challenge yourself. Pick a friend, or leave `opponent` empty.")
BOT_CHALLENGE = phrase("Other bots can't play. Pick a friend, or leave `opponent` empty.")
OPPONENT_NOT_HERE = phrase(
    "They aren't in this server, or can't see this channel. "
    "Challenge them in a channel that you share."
)
LEVEL_WITH_FRIEND = phrase("`level` is for playing the computer. Leave out `level` or `opponent`.")
NEEDS_SERVER = phrase("Only you can see this DM. Use `/challenge` in a chat that you share.")
NO_CLOCK = phrase("A turn clock needs a server that I'm in. Leave out `pace`.")
OWN_CHALLENGE = phrase("This is your own challenge. Wait for an answer, or tap **Withdraw**.")
NOT_INVITED = phrase("This challenge is for {opponent}. Start your own with `/challenge`.")
NOT_THE_CHALLENGER = phrase("Only {challenger} can withdraw this challenge.")
NOT_YOURS_TO_CHANGE = phrase(
    "Only {challenger} can change this challenge. Ask them, or make your own."
)
TERMS_CHANGED = phrase(
    "{challenger} has changed the terms, so nothing was accepted. Read them in "
    "[the challenge]({link}), and tap **Accept** there."
)
ALREADY_ACCEPTED = phrase("{opponent} has already accepted. See your games with `/games`.")
TOO_MANY_CHALLENGES = phrase(
    "You have {count} challenges waiting, which is the limit. Withdraw one from `/games`."
)
TOO_MANY_GAMES = phrase(
    "You have {count} games going, which is the limit. Finish one from `/games` first."
)
# One sentence for every reason that is the challenger's own business, so that it tells none.
CHALLENGER_UNAVAILABLE = phrase(
    "I can't start that game with {challenger} right now. Start your own with `/challenge`."
)
PESTERING = phrase(
    "You've challenged them {count} times in the last hour, which is the limit. "
    "Try later, or let them challenge you."
)
CHANNEL_BUSY = phrase(
    "[{challenger} and {opponent} are playing here]({link}), and I can't make a thread for a "
    "second game. Finish that one, or use another channel."
)
NO_THREADS = phrase("I can't make a thread here. Leave out `thread`, or use another channel.")
THREAD_IS_SLOW = phrase(
    "Discord is making me wait for this game's thread, which can take five minutes. "
    "I'll go on as soon as it lets me. If I haven't in ten, ask again."
)
REMATCH_TAKEN = phrase("That rematch was already accepted. See `/games`, or use `/challenge`.")
RIVAL_GONE = phrase("That player has asked to be forgotten. Start a new game with `/challenge`.")
SLOW_MODE = phrase(
    "Slow mode here could keep a player from firing in time. "
    "Add `thread:True`, or choose a longer `pace`."
)


@dataclass
class NeedsThread(Refusal):
    """Ask again with a new thread. `running` is the game that fills the channel, if any."""

    match: Match
    running: Match | None
