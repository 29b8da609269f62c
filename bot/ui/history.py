"""A player's finished games, a page at a time."""

from collections.abc import Sequence

from discord.app_commands import Choice

from bot.game.records import Result
from bot.referee.results import Scene
from bot.render.records import verdict
from bot.render.rules import title
from bot.render.words import lines, name, plain_name
from bot.ui.challenge_card import game_heading, outcome
from bot.ui.controls import MOST_CHOICES, Action, button, custom_id, menu, page_buttons
from bot.ui.post import Post

_GAMES_A_PAGE = 8
_MARKS = {True: "🏆", False: "❌", None: "➖"}


def history_page(results: Sequence[Result], player_id: int, page: int) -> Post:
    if not results:
        return Post("No finished games here yet. Start one with `/challenge`.")
    pages = -(-len(results) // _GAMES_A_PAGE)
    page = min(page, pages - 1)
    shown = results[page * _GAMES_A_PAGE :][:_GAMES_A_PAGE]
    entries = (
        f"{_MARKS[each.won]} Game {each.number}: {verdict(each)} against {name(each.rival)}\n"
        f"-# {title(each.rules)}"
        f"{f', {each.level}' if each.level else ''}, <t:{int(each.ended_at)}:d>"
        for each in shown
    )
    options = ((each.match_id, _label(each)) for each in shown)
    chooser = menu(custom_id(Action.LOOK_BACK), "Replay or review a game", options)
    heading = f"**Games of** <@{player_id}>, page {page + 1} of {pages}"
    return Post(
        lines(heading, *entries), [chooser, *page_buttons(Action.HISTORY, player_id, page, pages)]
    )


def past_game(scene: Scene) -> Post:
    match = scene.match
    controls = [
        button("Replay", Action.REPLAY, match.id),
        button("Review", Action.REVIEW, match.id),
    ]
    return Post(lines(game_heading(match), outcome(match)), controls)


def game_choices(results: Sequence[Result], typed: str) -> list[Choice[int]]:
    """A game whose number was typed comes first, so that Enter picks it."""
    wanted = typed.strip().casefold()
    found = [each for each in results if wanted in _label(each).casefold()]
    found.sort(key=lambda each: str(each.number) != wanted)
    return [Choice(name=_label(each)[:100], value=each.number) for each in found[:MOST_CHOICES]]


def _label(result: Result) -> str:
    return f"Game {result.number}: {verdict(result)} against {plain_name(result.rival)}"
