"""Who is in a tournament, and how it stands."""

from collections.abc import Iterable, Mapping

from bot.core.venues import in_server
from bot.drawing.text import lines, place_mark
from bot.features.duel.messages.words import name
from bot.features.tournaments import arena, bracket
from bot.features.tournaments.model import Field, Pairing, Stage, Status, Verdict
from bot.language import Language, phrase, plural

# These leave room in a message for the rest of the card.
_MOST_LINES, _MOST_CHARACTERS = 16, 1_200
_VERDICTS = {
    Verdict.WON: phrase("{winner} beat {loser}"),
    Verdict.WALKOVER: phrase("{winner} has a walkover against {loser}"),
    Verdict.LEFT: phrase("{winner} goes through, as {loser} left"),
    Verdict.REMOVED: phrase("{winner} goes through, as {loser} was removed"),
    Verdict.ON_HITS: phrase("{winner} goes through on hits, against {loser}"),
    Verdict.ON_SEED: phrase("{winner} goes through on seed, against {loser}"),
}


def standings(field: Field, say: Language, viewer_id: int | None = None) -> str:
    """A viewer's own line is shown however far down it is."""
    if not field.pairings and field.tournament.stage is not Stage.RUNNING:
        return _entrants(field, say)
    own = field.entrant_with(viewer_id) if viewer_id else None
    rows = _arena(field, say) if field.tournament.is_arena else _knockout(field, say)
    shown = _as_many_as_fit((text for _, text in rows), _MOST_LINES)
    mine = [text for numbers, text in rows[len(shown) :] if own and own.number in numbers][:1]
    more = len(rows) - len(shown) - len(mine)
    return lines(*shown, *mine, say("And {count} more.", more) if more else None)


def round_name(field: Field, round_: int, say: Language) -> str:
    names = [say("Final"), say("Semi-final"), say("Quarter-final")]
    to_go = bracket.rounds(field) - round_
    return names[to_go] if to_go < len(names) else say("Round {number}", number=round_)


def _entrants(field: Field, say: Language) -> str:
    asked = plural("{count} has yet to answer.", "{count} have yet to answer.")
    silent = say(asked, count) if (count := len(field.with_status(Status.ASKED))) else None
    if not (names := [name(each.player, say) for each in field.with_status(Status.IN)]):
        return silent or say("Nobody has joined yet.")
    # Latest first, so that whoever joins sees their name.
    shown = _as_many_as_fit(reversed(names), most=40)
    shown += [say("{count} more", len(names) - len(shown))] if len(shown) < len(names) else []
    joined = plural("**{count} player:** {names}", "**{count} players:** {names}")
    return lines(say(joined, len(names), names=say.all_of(shown)), silent)


def _arena(field: Field, say: Language) -> list[tuple[list[int], str]]:
    rows, has_medals = [], field.tournament.champion or not field.tournament.is_over
    for place, (entrant, wins, losses, _) in enumerate(arena.standings(field), start=1):
        score = say("won {wins}, lost {losses}", wins=wins, losses=losses)
        parts = [
            f"{place_mark(place) if wins and has_medals else '▫️'} {name(entrant.player, say)}",
            score,
        ]
        playing = field.open_pairing_of(entrant.number)
        if not field.tournament.is_over and playing and playing.thread_id:
            parts.append(_to_game(say("playing"), field, playing))
        if not field.tournament.is_over and entrant.status is not Status.IN:
            parts.append(say("paused") if entrant.status is Status.PAUSED else say("has left"))
        rows.append(([entrant.number], " · ".join(parts)))
    return rows


def _knockout(field: Field, say: Language) -> list[tuple[list[int], str]]:
    """Games under way come first, then results from the latest round back."""
    pairings = sorted(field.pairings, key=lambda each: (each.decided, -each.round, each.slot))
    return [
        (each.numbers, f"{round_name(field, each.round, say)}: {_state(field, each, say)}")
        for each in pairings
        if each.numbers
    ]


def state_of(pairing: Pairing, names: Mapping[int, str], say: Language) -> str:
    """How a knockout's pairing stands."""
    one, *rest = (names[n] for n in sorted(pairing.numbers, key=lambda n: n != pairing.winner))
    if not rest:
        return say("{name} has a bye", name=one) if pairing.winner else say("nobody goes through")
    if pairing.verdict:
        return say(_VERDICTS[pairing.verdict], winner=one, loser=rest[0])
    if pairing.decided:
        return say("neither {one} nor {another} goes through", one=one, another=rest[0])
    return say("{one} vs {another}", one=one, another=rest[0])


def _state(field: Field, pairing: Pairing, say: Language) -> str:
    names = {number: name(field.entrants[number].player, say) for number in pairing.numbers}
    if pairing.winner and len(names) == 2:
        names[pairing.winner] = f"**{names[pairing.winner]}**"
    state = state_of(pairing, names, say)
    under_way = pairing.thread_id and not pairing.decided
    return f"{state} · {_to_game(say('watch'), field, pairing)}" if under_way else state


def _to_game(label: str, field: Field, pairing: Pairing) -> str:
    """A thread's own mention would spell out its name, and so the whole row again."""
    return f"[{label}]({in_server(field.tournament.guild_id, pairing.thread_id or 0).link()})"


def _as_many_as_fit(texts: Iterable[str], most: int) -> list[str]:
    shown: list[str] = []
    for text in texts:
        if len(shown) == most or sum(map(len, shown)) + len(text) > _MOST_CHARACTERS:
            break
        shown.append(text)
    return shown
