"""The list of a player's games and challenges."""

from collections.abc import Callable

from bot.chat.controls import MOST_CHOICES, custom_id
from bot.chat.delivery.kinds import Audience
from bot.chat.post import Button, Menu, Post, in_rows, when
from bot.core.actor import Actor
from bot.core.hooks import Hook
from bot.core.transaction import Transaction
from bot.drawing.rules import title
from bot.drawing.text import lines
from bot.features.duel.messages.buttons import resign_button
from bot.features.duel.messages.private import my_board
from bot.features.duel.messages.words import link, name, plain_name
from bot.features.duel.model import Match, Scene, Stage
from bot.features.duel.service import scenes
from bot.features.lobby.messages.challenge import Action, challenge_post
from bot.features.lobby.service import listed_games
from bot.features.placing.messages.panel import place_button
from bot.game.view import Side
from bot.language import Language

# What else a game is part of.
GAME_MARKS: Hook[Callable[[Transaction, Match, Language], str | None]] = Hook()
# A line and a button for each game of another feature's that the player is in.
OTHER_GAMES: Hook[Callable[[Transaction, Actor, Language], list[tuple[str, Button]]]] = Hook()

_GAMES_LISTED = 10
_LONGEST_LIST = 1_800
_MOST_ROWS = 5


def game_list(tx: Transaction, actor: Actor, say: Language) -> Post:
    games, user_id = listed_games(tx, actor), actor.id
    others = [it for hook in tx.hooks.each(OTHER_GAMES) for it in hook(tx, actor, say)]
    if not (games or others):
        return Post(say("You have no games going. Start one with `/challenge`."))
    shown = [_entry(tx, scene, user_id, say) for scene in games[:_GAMES_LISTED]]
    first = [f"- {line}" for line, _ in others]
    while len(lines(*first, *shown)) > _LONGEST_LIST:
        shown.pop()
    more = say("And {count} more.", len(games) - len(shown)) if len(games) > len(shown) else None
    menus = [[_menu(games, start, user_id, say)] for start in range(0, len(games), MOST_CHOICES)]
    rows = [*in_rows([opener for _, opener in others]), *menus][:_MOST_ROWS]
    return Post(lines(say("**Your games**"), *first, *shown, more), rows)


def _menu(games: list[Scene], start: int, user_id: int, say: Language) -> Menu:
    labels = {it.id: _label(it, user_id, say) for it, _ in games[start : start + MOST_CHOICES]}
    placeholder = say("Open one of the rest") if start else say("Open a game")
    return Menu(f"{custom_id(Action.OPEN_GAME)}#{start}", placeholder, labels)


def opened_game(tx: Transaction, actor: Actor, match_id: int, audience: Audience) -> Post:
    match, say = scenes.still_open(tx, actor, match_id), audience.say
    if match.stage is Stage.PLAYING:
        return my_board(tx, actor, match.id, say)
    post = challenge_post(tx, match, audience)
    placing = [[place_button(match, say), resign_button(match, say)]]
    return Post(post.content, placing if match.stage is Stage.PLACING else post.rows)


def _entry(tx: Transaction, scene: Scene, user_id: int, say: Language) -> str:
    match = scene.match
    against = say("Against {rival}", rival=name(match.rival_of(user_id), say))
    state = _state(scene, match.seat_of(user_id), say)
    called = say("Open challenge") if match.open_to_anyone else against
    marks = filter(None, (hook(tx, match, say) for hook in tx.hooks.each(GAME_MARKS)))
    return " ".join(["-", *marks, f"[{called}]({link(match)}) · {state}"])


def _label(match: Match, user_id: int, say: Language) -> str:
    number, rules = match.number, title(match.rules, say).lower()
    if match.open_to_anyone:
        return say("Game {number} against anyone, {rules}", number=number, rules=rules)
    rival = plain_name(match.rival_of(user_id), say)
    return say("Game {number} against {rival}, {rules}", number=number, rival=rival, rules=rules)


def _state(scene: Scene, side: Side, say: Language) -> str:
    match = scene.match
    if match.stage is Stage.OFFERED:
        return say("waiting for an answer.") if side == 0 else say("waiting for your answer.")
    if match.stage is Stage.PLACING:
        ready = match.players[side].ready
        return say("waiting for their fleet.") if ready else say("place your fleet.")
    ends = when(match.deadline) if match.deadline and not match.awaiting else None
    if scene.view.turn == side:
        return say("your turn ends {when}.", when=ends) if ends else say("your turn.")
    return say("their turn ends {when}.", when=ends) if ends else say("their turn.")
