"""A player's private panel, which follows the party from joining to its end."""

import discord

from bot.chat.controls import button, confirm_button, question
from bot.chat.post import Follow, Post
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.drawing import party as drawing
from bot.drawing.ships import ship_name
from bot.drawing.text import lines
from bot.features.duel.messages.picker import NO_ROW
from bot.features.duel.messages.suggestions import FIRED_AT, Sights
from bot.features.duel.messages.targets import LiveGame, Target
from bot.features.party import refusals
from bot.features.party.messages import Action, board, words
from bot.features.party.model import Party, Scene
from bot.features.party.service import boards, rounds, scenes
from bot.features.settings.store import preferences_of
from bot.game.squares import Square
from bot.language import Language, phrase, plural

_LATE = phrase("⚠️ That round is no longer open, so your pick was not taken. Pick again.")


def panel(
    tx: Transaction, actor: Actor, party: Party, say: Language, row: int = NO_ROW, note: str = ""
) -> Post:
    """A spectator gets one too, with no ships and no buttons."""

    def later(then: Transaction) -> Post:
        return panel(then, actor, scenes.find(then, party.id), say)

    if not party.has_started:
        post, round_ = _waiting(party, actor, say), 0
    else:
        scene = scenes.scene_of(tx, party, actor.id)
        plain = preferences_of(tx, actor.id).plain_text
        post = _playing(scene, tx.now, row, note, say, plain=plain)
        round_ = scene.round
    state = (round_, party.opened_at, party.seat_of(actor.id) is None)
    follows = Follow(party.as_owner, state, later, takes_over=True)
    return post if party.ending else post._replace(follows=follows)


def opened(tx: Transaction, actor: Actor, party_id: int, row: int, say: Language) -> Post:
    if (party := rounds.close_if_overdue(tx, scenes.find(tx, party_id))).is_playing:
        party = rounds.note_presence(tx, scenes.scene_of(tx, party, actor.id))
    boards.catch_up(tx, party)
    return panel(tx, actor, party, say, row)


def picked(
    tx: Transaction, actor: Actor, party_id: int, round_: int, square: Square, say: Language
) -> Post:
    return _after(tx, actor, *rounds.pick_tapped(tx, actor, party_id, round_, square), say)


def live_game(tx: Transaction, actor: Actor, say: Language) -> LiveGame | None:
    if (party := scenes.playing_here(tx, actor)) is None:
        return None
    _, view, seat, _ = scenes.scene_of(tx, party, actor.id)
    assert seat is not None
    own = dict.fromkeys(view.ships_of(seat), phrase("your own ship"))
    target = Target(
        Sights(view.sea.size, own | dict.fromkeys(view.sea.fired, FIRED_AT)),
        lambda typed: _after(tx, actor, *rounds.pick_typed(tx, actor, party, typed), say),
    )
    return LiveGame(
        target, lambda: panel(tx, actor, party, say), lambda: leave_question(party, say)
    )


def leave_question(party: Party, say: Language) -> Post:
    text = say("Leave the party? Your ships stay as targets, and you can't win or come back.")
    confirm = confirm_button(say("Leave"), Action.LEAVE, party.id, True)
    return question(text, confirm, no=say("Keep playing"))._replace(is_aside=True)


def _after(tx: Transaction, actor: Actor, party: Party, in_time: bool, say: Language) -> Post:
    boards.catch_up(tx, party)
    return panel(tx, actor, party, say, note="" if in_time else say(_LATE))


def _waiting(party: Party, actor: Actor, say: Language) -> Post:
    if party.ending:
        return Post(say(words.NO_RESULT[party.ending]))
    if party.seat_of(actor.id) is None:
        return Post(say(refusals.NOT_IN_IT))
    return Post(say("You're in. Your ships will appear here when the party starts."))


def _playing(scene: Scene, now: float, row: int, note: str, say: Language, *, plain: bool) -> Post:
    party, view, seat, pick = scene
    called = words.names(party, say, marked=not plain)
    story = words.last_round(scene, called, say)
    if party.ending:
        told = lines(story if view.sea.rounds else None, words.verdict(scene, called, say))
        return Post(told, [board.afterwards(party, say)] if party.venue.among_friends else [])
    ocean = drawing.spoken(view, seat, called, say) if plain else drawing.emoji(view, pick)
    prompt = f"{board.round_closes(scene, now, say)} {_prompt(scene, called, say)}"
    content = lines(words.scores(scene, called, say), story)
    told = lines(words.word_of_a_restore(scene, say), note or _own_result(scene, say), prompt)
    post = Post(content, embeds=[discord.Embed(description=lines(told, ocean))])
    if seat is None:
        return post
    leave = button(say("Leave"), Action.LEAVE, party.id, False)
    rows = board.square_buttons(scene, row, say, own=view.ships_of(seat), others=[leave])
    return post._replace(rows=rows)


def _own_result(scene: Scene, say: Language) -> str | None:
    """On a phone, the scores and a long story are off the top of the screen."""
    sea, seat = scene.sea, scene.seat
    if seat is None:
        return None
    if not sea.rounds:
        fleet = scene.view.fleets[seat]
        return say("Your ships are at {ships}.", ships=say.all_of(ship.ends for ship in fleet))
    if (shot := next((it for it in sea.rounds[-1].shots if seat in it.shooters), None)) is None:
        told = say("You didn't fire.")
    elif shot.points:
        told = say("You hit at {square} (+{points}).", square=shot.square, points=shot.points)
    else:
        told = say("You missed at {square}.", square=shot.square)
    best = max((sea.points[rival] for rival in scene.places if rival != seat), default=0)
    race = say("You have **{count}**, and your best rival {best}.", sea.points[seat], best=best)
    shots, sinkings = sea.rounds[-1]
    if lost := [ship_name(kind, say) for owner, kind in sinkings if owner == seat]:
        sank = plural("Your {ships} sank.", "Your {ships} sank.")
        told += f" {say(sank, len(lost), ships=say.all_of(lost))}"
    elif wounds := [each.square for each in shots if each.owner == seat]:
        told += f" {say('You were hit at {squares}.', squares=say.all_of(wounds))}"
    return f"{told} {race}"


def _prompt(scene: Scene, called: list[str], say: Language) -> str:
    if scene.seat is None:
        return say("You're watching.")
    if scene.pick is not None:
        return say("You picked **{square}**, and can still change it.", square=scene.pick)
    if not scene.sea.afloat[scene.seat]:
        return say("{name}, your ships are gone, but you can still score.", name=called[scene.seat])
    return say("{name}, pick a square.", name=called[scene.seat])
