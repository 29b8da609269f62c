"""A player's finished games, a page at a time, and the ways to look back at one."""

from collections.abc import Callable

from bot.chat.controls import button, custom_id, page_buttons
from bot.chat.post import Button, Menu, Post
from bot.computer.levels import Level
from bot.core.actor import Actor
from bot.core.hooks import Hook
from bot.core.transaction import Transaction
from bot.drawing.rules import title
from bot.drawing.text import lines, small
from bot.features.duel.messages.words import game_heading, name, outcome, plain_name
from bot.features.duel.model import Ending, Match
from bot.features.records.messages import Action
from bot.features.records.model import Result
from bot.features.records.service.history import Page, finished_game
from bot.language import Language, phrase

# More buttons for a finished game, beside Replay.
LOOK_BACK: Hook[Callable[[Match, Language], Button]] = Hook()

LEVELS = {Level.EASY: phrase("easy"), Level.NORMAL: phrase("normal"), Level.HARD: phrase("hard")}
_MARKS = {True: "🏆", False: "❌", None: "➖"}
_NO_WINNER = phrase("Game {number}: No winner against {rival}")
_VERDICTS: dict[tuple[bool | None, Ending], str] = {
    (True, Ending.SUNK): phrase("Game {number}: Won against {rival}"),
    (False, Ending.SUNK): phrase("Game {number}: Lost against {rival}"),
    (True, Ending.RESIGNED): phrase("Game {number}: Won by resignation against {rival}"),
    (False, Ending.RESIGNED): phrase("Game {number}: Lost by resignation against {rival}"),
    (True, Ending.TIMED_OUT): phrase("Game {number}: Won on time against {rival}"),
    (False, Ending.TIMED_OUT): phrase("Game {number}: Lost on time against {rival}"),
}


def history_page(found: Page, player_id: int, say: Language) -> Post:
    shown, page, pages = found
    if not shown:
        return Post(say("No finished games here yet. Start one with `/challenge`."))
    labels = {each.match_id: label_of(each, say) for each in shown if each.moves}
    chooser = Menu(custom_id(Action.LOOK_BACK), say("Replay or review a game"), labels)
    heading = say(
        "**Games of** {player}, page {page} of {pages}",
        player=f"<@{player_id}>",
        page=page + 1,
        pages=pages,
    )
    rows = ([chooser] if labels else [], page_buttons(say, Action.HISTORY, player_id, page, pages))
    return Post(lines(heading, *(_entry(each, say) for each in shown)), rows)


def past_game(tx: Transaction, actor: Actor, match_id: int, say: Language) -> Post:
    match = finished_game(tx, actor, match_id).match
    content = lines(game_heading(match, say), outcome(match, say))
    return Post(content, [look_back_buttons(tx, match, say)])


def look_back_buttons(tx: Transaction, match: Match, say: Language) -> list[Button]:
    others = [hook(match, say) for hook in tx.hooks.each(LOOK_BACK)]
    return [*others, button(say("Replay"), Action.REPLAY, match.id)]


def _entry(result: Result, say: Language) -> str:
    level = [say(LEVELS[result.level])] if result.level else []
    facts = ", ".join([title(result.rules, say), *level, f"<t:{int(result.ended_at)}:d>"])
    verdict = _verdict(result, name(result.rival, say), say)
    return lines(f"{_MARKS[result.won]} {verdict}", small(facts))


def label_of(result: Result, say: Language) -> str:
    return _verdict(result, plain_name(result.rival, say), say)


def _verdict(result: Result, rival: str, say: Language) -> str:
    verdict = _VERDICTS.get((result.won, result.ending), _NO_WINNER)
    return say(verdict, number=result.number, rival=rival)
