"""A pairing's thread, its first message, and what its last one adds."""

from bot.chat.controls import button
from bot.chat.delivery.kinds import Archive, Audience, Edit, NewThread
from bot.chat.post import Extra, Post, when
from bot.core.owed import Owed
from bot.core.transaction import Transaction
from bot.drawing.rules import spelled_out
from bot.drawing.text import lines, small
from bot.features.duel.messages.words import mention, name, plain_name, turn_pings
from bot.features.duel.model import Match, Scene
from bot.features.placing.messages.panel import place_button
from bot.features.tournaments import store
from bot.features.tournaments.messages import Action
from bot.features.tournaments.messages.card import join_button
from bot.features.tournaments.messages.standings import round_name, state_of
from bot.features.tournaments.model import Field, Pairing, Status, Verdict
from bot.features.tournaments.service.games import undecided, unwelcomed
from bot.language import Language, phrase


def thread(tx: Transaction, owed: Owed, audience: Audience) -> NewThread | None:
    if not (found := undecided(tx, store.pairing(tx, owed.owner.id))) or found[1].thread_id:
        return None
    (field, pairing), say = found, audience.say
    one, another = (plain_name(field.entrants[number].player, say) for number in pairing.numbers)
    versus = say("{one} vs {another}", one=one, another=another)
    # A name may be what a server's filter refused.
    stage = _stage(field, pairing, say)
    title = f"{stage} ({pairing.slot})" if owed.subject else f"{versus} · {stage}"
    return NewThread(title, after=store.newest_thread(tx, field.tournament))


def welcome(tx: Transaction, owed: Owed, audience: Audience) -> Post | None:
    pairing = store.pairing(tx, owed.owner.id)
    field, match = pairing and store.field(tx, pairing.tournament_id), unwelcomed(tx, pairing)
    if not (pairing and field and match):
        return None
    say, deadline = audience.say, tx.now + match.terms.setup_seconds
    one, another = (mention(player, say) for player in match.players)
    versus = say("{one} vs {another}", one=one, another=another)
    content = lines(
        f"🏟️ **{_stage(field, pairing, say)}**: {versus}",
        spelled_out(match.rules, say),
        say("Place your fleet and tap **Ready**. Time runs out {when}.", when=when(deadline)),
        small(say("In a tournament, running out of time loses the game at once.")),
    )
    return Post(content, [[place_button(match, say)]], turn_pings(*match.players))


def last_call(tx: Transaction, owed: Owed, audience: Audience) -> Post | None:
    if not (found := undecided(tx, store.pairing(tx, owed.owner.id))):
        return None
    warning = phrase("🏟️ The arena's time is up. If this game isn't over {when}, it counts on hits.")
    return Post(audience.say(warning, when=when(found[0].tournament.cutoff)))


def called(tx: Transaction, owed: Owed, audience: Audience) -> Post | None:
    pairing = store.pairing(tx, owed.owner.id)
    if not (pairing and (field := store.field(tx, pairing.tournament_id))):
        return None
    say, players = audience.say, [field.entrants[number].player for number in pairing.numbers]
    if pairing.winner:
        most, less = sorted((pairing.ones_hits, pairing.anothers_hits), reverse=True)
        winner = name(field.entrants[pairing.winner].player, say)
        verdict = say(
            "For its standings, this game goes to {name} on hits, {most} to {less}.",
            name=winner,
            most=most,
            less=less,
        )
    else:
        verdict = say("Hits are level, so in its standings this game counts for neither.")
    over = say(
        "🏟️ {players}, the arena is over.", players=say.all_of(mention(p, say) for p in players)
    )
    rest = small(say("The game itself goes on, with its clock, and counts for your record."))
    return Post(lines(over, verdict, rest), pings=turn_pings(*players))


def after_ending(tx: Transaction, scene: Scene, audience: Audience) -> Extra | None:
    """Who goes through if the game did not say, and what a wrap-up would add if it has none."""
    if not (found := _pairing_of(tx, scene)):
        return None
    (field, pairing), say = found, audience.say
    extra = (None if scene.match.started_at else what_next(tx, scene, audience)) or Extra()
    if field.tournament.is_arena or not pairing.decided or pairing.verdict is Verdict.WON:
        return extra
    names = {number: name(field.entrants[number].player, say) for number in pairing.numbers}
    state = f"{_stage(field, pairing, say)}: {state_of(pairing, names, say)}."
    return extra._replace(lines=[state, *extra.lines])


def what_next(tx: Transaction, scene: Scene, audience: Audience) -> Extra | None:
    if not (found := _pairing_of(tx, scene)):
        return None
    (field, pairing), say = found, audience.say
    tournament = field.tournament
    where = say("The standings are in {channel}.", channel=f"<#{tournament.channel_id}>")
    if tournament.is_over or not tournament.is_arena or tournament.is_past_its_end(tx.now):
        return Extra([where])
    told = {
        Status.PAUSED: phrase("{name} is paused until they tap Join."),
        Status.IN: phrase("{name} will be paired again as soon as someone else is free."),
    }
    entrants = [it for n in pairing.numbers if (it := field.entrants[n]).status in told]
    buttons = {
        Status.PAUSED: join_button(tournament, say),
        Status.IN: button(say("Pause"), Action.LEAVE, tournament.id),
    }
    return Extra(
        [*(say(told[each.status], name=name(each.player, say)) for each in entrants), where],
        rows=[list(dict.fromkeys(buttons[each.status] for each in entrants))],
    )


def closing_note(tx: Transaction, match: Match, say: Language) -> str | None:
    counts = undecided(tx, store.pairing_for(tx, match.id))
    return say("Its tournament will count it as a game with no winner.") if counts else None


def mark(tx: Transaction, match: Match, say: Language) -> str | None:
    found = undecided(tx, store.pairing_for(tx, match.id))
    return found and f"🏟️ **{_stage(*found, say)}**"


def archived(_tx: Transaction, _owed: Owed, _audience: Audience) -> Archive:
    return Archive()


def tidied(_: Transaction, owed: Owed, _audience: Audience) -> Edit:
    return Edit(owed.owner.id, None)


def _pairing_of(tx: Transaction, scene: Scene) -> tuple[Field, Pairing] | None:
    pairing = store.pairing_for(tx, scene.match.id)
    field = pairing and store.field(tx, pairing.tournament_id)
    return (field, pairing) if field and pairing else None


def _stage(field: Field, pairing: Pairing, say: Language) -> str:
    if field.tournament.is_arena:
        return say("Arena game {number}", number=pairing.slot)
    return round_name(field, pairing.round, say)
