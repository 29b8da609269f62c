"""Why typed text or a shot was turned down, in words."""

from bot.drawing.rules import extent
from bot.drawing.text import quoted
from bot.game import refusals
from bot.game.refusals import Misread, Refusal
from bot.game.rules import Conflict, ContradictoryRules
from bot.language import Language, phrase, plural

_MISREAD = {
    Misread.NO_SUCH_ROW: phrase("Rows are A to {last_row}."),
    Misread.NO_SUCH_COLUMN: phrase("Columns are 1 to {size}."),
    Misread.NEEDS_ROW: phrase("A square needs a row letter."),
    Misread.NEEDS_COLUMN: phrase("A square needs a column number."),
    Misread.NOT_A_SQUARE: phrase("That's not a square."),
    Misread.TRANSPOSED: phrase("Here, rows are letters and columns are numbers."),
    Misread.A_RUN: phrase("A dash could mean the squares between, so list each shot with spaces."),
}
_SCRIPTS = {
    "Cyrillic": phrase("{letter} is a Cyrillic letter, so I can't be sure which row you mean."),
    "Greek": phrase("{letter} is a Greek letter, so I can't be sure which row you mean."),
}
_OTHER_SCRIPT = phrase("{letter} is not a Latin letter, so I can't be sure which row you mean.")
_CONFLICTS = {
    Conflict.SALVO_AND_FIRE_AGAIN: phrase(
        "A salvo is fired all at once, so it can't go with firing again after a hit. "
        "Your `rules` and options together ask for both. Set `fire_again:False` or `shots:one`."
    ),
    Conflict.COUNT_AND_NAMED_HITS: phrase(
        "A count-only salvo keeps the hits secret, so it can't name the ship on every hit. "
        "Your `rules` and options together ask for both. Set `naming:when-sunk` or `shots:salvo`."
    ),
}
_WRONG_VOLLEY = plural(
    "This volley needs {count} square, and you gave {given}. Try again.",
    "This volley needs {count} squares, and you gave {given}. Try again.",
)


def why_refused(refusal: Refusal, say: Language) -> str:
    match refusal:
        case refusals.UnreadableSquare(Misread.A_RUN):
            return say(_MISREAD[Misread.A_RUN])
        case refusals.UnreadableSquare(why, size):
            advice = say("Type just a letter and a number, like `D5`.")
            return " ".join([say(_MISREAD[why], **extent(size)), advice])
        case refusals.ForeignLetter(letter, script, size):
            advice = say("Use the Latin letters A to {last_row}.", **extent(size))
            return " ".join(
                [say(_SCRIPTS.get(script, _OTHER_SCRIPT), letter=quoted(letter)), advice]
            )
        case refusals.OffOcean(at, size):
            return say(
                "{square} is off the grid. Rows are A to {last_row}, columns 1 to {size}.",
                square=at,
                **extent(size),
            )
        case refusals.WrongShotCount(salvo=False):
            return say("It's one shot a turn under these rules. Pick one square.")
        case refusals.WrongShotCount(due, given):
            return say(_WRONG_VOLLEY, due, given=given)
        case refusals.CalledTwice(at):
            return say("{square} is in that volley twice. Swap one for another square.", square=at)
        case refusals.AlreadyFired([at], beside_wreck=True):
            return say(
                "{square} is beside a wreck, where no ship can be. It's still your turn.", square=at
            )
        case refusals.AlreadyFired(squares):
            return say(
                "You already fired at {squares}. It's still your turn.",
                squares=say.all_of(squares),
            )
        case refusals.Settled(at):
            return say("{square} has been fired at. Pick another square.", square=at)
        case refusals.OwnShip(at):
            return say("Your own ship is at {square}. Pick another square.", square=at)
        case refusals.TooLong(limit):
            return say("That's too long: the limit is {limit} characters.", limit=limit)
        case ContradictoryRules(conflict):
            return say(_CONFLICTS[conflict])
        case _:
            raise NotImplementedError(type(refusal).__name__)
