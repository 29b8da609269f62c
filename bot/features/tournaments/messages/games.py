"""A pairing's thread, its first message, and what its last one adds."""

from discord import ButtonStyle

from bot.chat.announcers import Audience, Edit, NewThread
from bot.chat.controls import button
from bot.chat.post import Extra, Post, when
from bot.core.owed import Parcel
from bot.core.transaction import Transaction
from bot.drawing.rules import spelled_out
from bot.drawing.text import lines, small
from bot.features.duel.messages.words import mention, name, plain_name, turn_pings
from bot.features.duel.model import Scene, Stage
from bot.features.duel.store import matches
from bot.features.placing.messages.panel import place_button
from bot.features.tournaments import store
from bot.features.tournaments.messages import Action
from bot.features.tournaments.messages.standings import round_name
from bot.features.tournaments.model import Field, Pairing, Status
from bot.features.tournaments.service.games import undecided
from bot.language import Language


def thread(tx: Transaction, parcel: Parcel, audience: Audience) -> NewThread | None:
    if not (found := undecided(tx, store.pairing(tx, parcel.owner))) or found[1].thread_id:
        return None
    (field, pairing), say = found, audience.say
    one, another = (plain_name(field.entrants[number].player, say) for number in pairing.numbers)
    versus = say("{one} vs {another}", one=one, another=another)
    # A name may be what a server's filter refused.
    called = f"{_stage(field, pairing, say)} ({pairing.slot})" if parcel.subject else None
    return NewThread(called or f"{versus} · {_stage(field, pairing, say)}")


def welcome(tx: Transaction, parcel: Parcel, audience: Audience) -> Post | None:
    found = undecided(tx, store.pairing(tx, parcel.owner))
    match = found and matches.get(tx, found[1].match_id or 0)
    if not (found and match and match.stage is Stage.PLACING):
        return None
    say = audience.say
    one, another = (mention(player, say) for player in match.players)
    content = lines(
        f"🏟️ **{_stage(*found, say)}**: {say('{one} vs {another}', one=one, another=another)}",
        spelled_out(match.rules, say),
        say("Place your fleet and tap **Ready**. Time runs out {when}.", when=when(match.deadline)),
        small(say("In a tournament, running out of time loses the game at once.")),
    )
    return Post(content, [[place_button(match, say)]], turn_pings(*match.players))


def tie_break(tx: Transaction, scene: Scene, audience: Audience) -> Extra | None:
    """Who takes a knockout's pairing when its game had no winner."""
    if scene.match.winner is not None or not (found := _pairing_of(tx, scene)):
        return None
    (field, pairing), say = found, audience.say
    if pairing.winner is None:
        return None
    winner = name(field.entrants[pairing.winner].player, say)
    return Extra([say("{name} wins the tie-break: more hits, then the better seed.", name=winner)])


def what_next(tx: Transaction, scene: Scene, audience: Audience) -> Extra | None:
    if not (found := _pairing_of(tx, scene)):
        return None
    (field, pairing), say = found, audience.say
    tournament = field.tournament
    where = say("The standings are in {channel}.", channel=f"<#{tournament.channel_id}>")
    if tournament.is_over or not tournament.is_arena or tournament.is_past_its_end(tx.now):
        return Extra([where])
    paused = [
        field.entrants[n] for n in pairing.numbers if field.entrants[n].status is Status.PAUSED
    ]
    told = [say("{name} is paused until they tap Join.", name=name(e.player, say)) for e in paused]
    join = button(say("Join"), Action.JOIN, tournament.id, style=ButtonStyle.success)
    pause = button(say("Pause"), Action.LEAVE, tournament.id)
    again = say("You'll be paired again as soon as someone else is free.")
    return Extra([*told, again, where], rows=[[*([join] if paused else []), pause]])


def tidied(_: Transaction, parcel: Parcel, _audience: Audience) -> Edit:
    return Edit(parcel.owner, None)


def _pairing_of(tx: Transaction, scene: Scene) -> tuple[Field, Pairing] | None:
    pairing = store.pairing_for(tx, scene.match.id) if scene.match.terms.strict else None
    field = pairing and store.field(tx, pairing.tournament_id)
    return (field, pairing) if field and pairing else None


def _stage(field: Field, pairing: Pairing, say: Language) -> str:
    if field.tournament.is_arena:
        return say("Arena game {number}", number=pairing.slot)
    return round_name(field, pairing.round, say)
