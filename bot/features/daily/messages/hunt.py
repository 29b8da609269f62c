"""The one private message in which a hunt is played, and its result."""

from collections.abc import Iterator
from functools import partial

from discord import ButtonStyle

from bot.chat.controls import button, custom_id
from bot.chat.delivery.kinds import Audience
from bot.chat.post import Post, when
from bot.core.owed import Owed
from bot.core.transaction import Transaction
from bot.drawing import grids
from bot.drawing.answers import in_brief
from bot.drawing.rules import naming_sentence, touching_sentence
from bot.drawing.text import lines, place_mark, small
from bot.features.daily.messages import Action
from bot.features.daily.model import Attempt, DailyOcean
from bot.features.daily.service.hunts import Progress, shared
from bot.features.duel.messages.picker import NO_ROW, Picker
from bot.features.duel.messages.words import name
from bot.features.review.messages.buttons import hunt_review_button
from bot.game.leads import beside_wounds
from bot.language import Language, plural

# The number that reviews know daily hunts by. It lives on in old buttons.
REVIEW_SOURCE = 1
SHOTS = plural("{count} shot", "{count} shots")
_PLACES_SHOWN = 10


def hunt_panel(progress: Progress, user_id: int, say: Language, row: int = NO_ROW) -> Post:
    attempt = progress.attempt
    ocean, chart = attempt.ocean, attempt.hunt.chart
    grid = grids.spoken(chart, say) if progress.plain_text else grids.emoji(chart)
    others = [] if progress.is_todays else [button(say("Today's ocean"), Action.TODAY)]
    if attempt.finished_at:
        share = button(say("Share"), Action.SHARE, ocean.id, style=ButtonStyle.primary)
        review = hunt_review_button(REVIEW_SOURCE, ocean.id, say)
        buttons = [*([share] if ocean.guild_id else []), review, *others]
        return Post(lines(grid, *_result(progress, user_id, say)), [buttons], is_panel=True)
    touching, naming = touching_sentence(ocean.rules, say), naming_sentence(ocean.rules, say)
    last = attempt.hunt.answers[-1:]
    content = lines(
        f"**{heading(ocean, say)}**",
        small(" ".join([say("Sink the fleet in as few shots as you can."), touching, naming])),
        grids.afloat(chart, say),
        grids.notes(chart, say),
        say(
            "Shot {number}, {answer}",
            number=attempt.shots,
            answer=in_brief(last, attempt.hunt, say),
        )
        if last
        else say("Tap a row, then a square. You can leave, and come back with `/daily`."),
        grid,
    )
    picker = Picker(
        ocean.rules,
        partial(custom_id, Action.ROW, ocean.id),
        partial(custom_id, Action.SHOOT, ocean.id, attempt.shots),
        chart.marks,
    )
    rows = picker.rows(row, say, handy=beside_wounds(chart), others=others)
    return Post(content, rows, is_panel=True)


def heading(ocean: DailyOcean, say: Language) -> str:
    return say("Daily ocean, {day}", day=say.day(ocean.day))


def shared_line(tx: Transaction, owed: Owed, audience: Audience) -> Post | None:
    if (found := shared(tx, owed.owner.id, owed.subject)) is None:
        return None
    (player, attempt, streak), say = found, audience.say
    return Post(f"**{name(player, say)}** {_result_line(attempt, streak, say)}")


def _result_line(attempt: Attempt, streak: int, say: Language) -> str:
    """It names no square, and does not even tell the order of hits and misses."""
    line = f"⚓ {heading(attempt.ocean, say)}: {_score(attempt, say)}"
    run = say(plural("🔥 {count} day in a row", "🔥 {count} days in a row"), streak)
    return f"{line} · {run}" if streak > 1 else line


def _score(attempt: Attempt, say: Language) -> str:
    shots = say(SHOTS, attempt.shots)
    if attempt.ocean.par is None:
        return shots
    if over := attempt.shots - round(attempt.ocean.par):
        under = say("{shots}, {count} under par", -over, shots=shots)
        return say("{shots}, {count} over par", over, shots=shots) if over > 0 else under
    return say("{shots}, level with par", shots=shots)


def _result(progress: Progress, user_id: int, say: Language) -> Iterator[str]:
    attempt, ocean = progress.attempt, progress.attempt.ocean
    yield f"**{_result_line(attempt, progress.streak, say)}**"
    if ocean.par is not None:
        yield small(
            say("Par is {count}: what the hard computer needs for this fleet.", round(ocean.par))
        )
    if progress.streak == 1:
        yield say("Your streak is 1 day. Come back tomorrow to keep it.")
    for number, (place, player, shots) in enumerate(progress.table):
        if number < _PLACES_SHOWN or player.id == user_id:
            yield f"{place_mark(place)} {name(player, say)} · {say(SHOTS, shots)}"
    if ocean.guild_id and attempt.late:
        yield small(say("The table had closed, so this counts only for your streak."))
    elif ocean.guild_id:
        yield small(say("This table closes {when}.", when=when(ocean.closes_at)))
