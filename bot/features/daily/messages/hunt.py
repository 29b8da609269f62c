"""The one private message in which a hunt is played, and its result."""

from collections.abc import Iterator
from functools import partial

from discord import ButtonStyle

from bot.chat.controls import button, custom_id
from bot.chat.post import Button, Post, Row, when
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.drawing import grids
from bot.drawing.answers import in_brief
from bot.drawing.rules import naming_sentence, touching_sentence
from bot.drawing.text import lines, place_mark, small
from bot.features.daily.messages import Action
from bot.features.daily.messages.results import SHOTS, heading, score
from bot.features.daily.model import Attempt
from bot.features.daily.service.hunts import Progress, fire_typed, under_way_here
from bot.features.duel.messages.picker import NO_ROW, Picker
from bot.features.duel.messages.suggestions import Sights
from bot.features.duel.messages.targets import Target
from bot.features.duel.messages.words import name
from bot.features.review.messages.buttons import hunt_review_button
from bot.game.leads import beside_wounds
from bot.language import Language

# The number that reviews know daily hunts by. It lives on in old buttons.
REVIEW_SOURCE = 1
_PLACES_SHOWN = 10


def hunt_panel(progress: Progress, user_id: int, say: Language, row: int = NO_ROW) -> Post:
    attempt = progress.attempt
    ocean, chart = attempt.ocean, attempt.hunt.chart
    grid = grids.spoken(chart, say) if progress.plain_text else grids.emoji(chart)
    others = [] if progress.is_todays else [button(say("Today's ocean"), Action.TODAY)]
    stale = say("That was an older copy, so nothing was fired. Here is your hunt now.")
    last = lines(stale if progress.was_stale else None, _last_shot(attempt, say))
    if attempt.finished_at:
        content = lines(grid, last, *_result(progress, user_id, say))
        return Post(content, _afterwards(progress, others, say), is_panel=True)
    touching, naming = touching_sentence(ocean.rules, say), naming_sentence(ocean.rules, say)
    content = lines(
        f"**{heading(ocean, say)}**",
        small(" ".join([say("Sink the fleet in as few shots as you can."), touching, naming])),
        grids.afloat(chart, say),
        grids.notes(chart, say),
        last,
        grid,
    )
    picker = Picker(
        ocean.rules.size,
        partial(custom_id, Action.ROW, ocean.id),
        partial(custom_id, Action.SHOOT, ocean.id, attempt.shots),
        chart.marks,
    )
    rows = picker.rows(row, say, handy=beside_wounds(chart), others=others)
    return Post(content, rows, is_panel=True)


def target(tx: Transaction, actor: Actor, say: Language) -> Target | None:
    if (attempt := under_way_here(tx, actor)) is None:
        return None
    return Target(
        Sights.on(attempt.hunt.chart),
        lambda typed: hunt_panel(fire_typed(tx, actor, attempt, typed), actor.id, say),
    )


def _last_shot(attempt: Attempt, say: Language) -> str:
    if not attempt.shots:
        return say(
            "Tap a row and then a square. `/fire D5` works too, unless you're in a game in this "
            "channel. You can leave, and come back with `/daily`."
        )
    answer = in_brief(attempt.hunt.answers[-1:], attempt.hunt, say)
    return say("Shot {number}, {answer}", number=attempt.shots, answer=answer)


def _afterwards(progress: Progress, others: list[Button], say: Language) -> list[Row]:
    ocean = progress.attempt.ocean
    review = hunt_review_button(REVIEW_SOURCE, ocean.id, say)
    if not ocean.guild_id:
        return [[review, *others]]
    share = button(say("Share"), Action.SHARE, ocean.id, style=ButtonStyle.primary)
    week = button(say("The week"), Action.WEEK, ocean.id)
    offer = button(say("Post results here each morning"), Action.POST_HERE)
    return [[share, review, week, *others], [offer] if progress.may_ask_for_post else []]


def _result(progress: Progress, user_id: int, say: Language) -> Iterator[str]:
    attempt, ocean = progress.attempt, progress.attempt.ocean
    yield f"**⚓ {heading(ocean, say)}: {score(attempt, progress.streak, say)}**"
    if ocean.par is not None:
        yield small(say("Par is {count}: what the hard computer needs for this fleet.", ocean.par))
    if progress.streak == 1:
        yield say("Your streak is 1 day. Come back tomorrow to keep it.")
    for number, (place, player, shots) in enumerate(progress.table):
        if number < _PLACES_SHOWN or player.id == user_id:
            yield f"{place_mark(place)} {name(player, say)} · {say(SHOTS, shots)}"
    if ocean.guild_id and attempt.late:
        yield small(say("The table had closed, so this counts only for your streak."))
    elif ocean.guild_id:
        yield small(say("This table closes {when}.", when=when(ocean.closes_at)))
