"""Why a request about a match is turned down."""

from collections.abc import Sequence

from bot.core.refusals import Refused
from bot.features.duel.model import Match
from bot.game.squares import Square
from bot.language import Phrase, phrase

UNKNOWN_GAME = phrase("I can't find that game. See yours with `/games`.")
DAMAGED = phrase(
    "That game's record is damaged, so I have set it aside. A moderator can close it with "
    "`/server end`, or whoever hosts me can run `battleship doctor`."
)
NO_GAME = phrase("You have no duel here. Start one with `/challenge`, or find a game to `/watch`.")
NO_GAME_OFF_SERVER = phrase("You have no duel here. Start one with `/challenge`.")
GAME_ELSEWHERE = phrase(
    "You have no duel here, but you have [one over there]({link}). See them all with `/games`."
)
PLAYED_IN_ITS_CHAT = phrase(
    "That game is played in [its own chat]({link}), where I can answer but can't post. "
    "From here you can only give it up."
)
THEY_HAVE_NO_GAME = phrase("They have no duel under way in this channel.")
NOT_A_PLAYER = phrase(
    "This game is between {challenger} and {opponent}. "
    "Follow it with `/board`, find others with `/watch`, or start your own with `/challenge`."
)
NOT_A_PLAYER_OFF_SERVER = phrase(
    "This game is between {challenger} and {opponent}. "
    "Follow it with `/board`, or start your own with `/challenge`."
)
CHALLENGE_WAITING = phrase(
    "[{challenger}'s challenge]({link}) is still waiting. "
    "Answer or withdraw it there, or from `/games`."
)
GAME_OVER = phrase("That one is over. Start another with `/challenge`.")
NOT_STARTED = phrase("The game starts when both fleets are ready.")
NOT_YOUR_TURN = phrase("It's not your turn. Wait for your opponent to fire.")
STALE_AIM = phrase("That was for an earlier turn, so nothing was fired. Aim again.")
STILL_PLAYING = phrase("That game is still going. Ask again when it's over.")
SENT_TWICE = phrase("That shot came through twice, and counted once. It's still your turn.")
NOT_OVERDUE = phrase("Time is not up: this turn ends {deadline}.")
NOT_TOLD = phrase("Time is not up: this turn's clock runs only when I can reach its player.")
YOUR_OWN_CLOCK = phrase("It's your turn, and you can still fire. Tap a row.")
STRAY_BOARD = phrase("That board has been replaced, so nothing was fired. Aim again.")
YOURS_IS_ELSEWHERE = phrase(
    "That is {challenger} and {opponent}'s game. [Yours]({own}) is against {rival}."
)
TRUCE_WAITING = phrase("Your offer stands until your opponent agrees or fires.")
TRUCE_LAPSED = phrase("That offer has lapsed. Make a new one with `/resign`.")


class RefusedAbout(Refused):
    """Its sentence may use the match's `challenger`, `opponent`, `link` and `deadline`."""

    def __init__(self, match: Match, reason: Phrase) -> None:
        super().__init__(reason)
        self.match = match


class NotStarted(RefusedAbout):
    def __init__(self, match: Match) -> None:
        super().__init__(match, NOT_STARTED)


class NotAPlayer(RefusedAbout):
    """`own` is a game that the asker does have under way."""

    def __init__(self, match: Match, user_id: int, own: Match | None) -> None:
        super().__init__(match, NOT_A_PLAYER if match.guild_id else NOT_A_PLAYER_OFF_SERVER)
        self.user_id, self.own = user_id, own


class NotYourTurn(RefusedAbout):
    def __init__(self, match: Match, squares: Sequence[Square] = ()) -> None:
        super().__init__(match, NOT_YOUR_TURN)
        self.squares = squares


class StaleAim(RefusedAbout):
    def __init__(self, match: Match, reason: Phrase = STALE_AIM) -> None:
        super().__init__(match, reason)


class StrayBoard(StaleAim):
    def __init__(self, match: Match) -> None:
        super().__init__(match, STRAY_BOARD)


class Damaged(Refused):
    def __init__(self) -> None:
        super().__init__(DAMAGED)
