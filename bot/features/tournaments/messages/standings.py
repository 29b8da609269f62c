"""Who is in a tournament, and how it stands."""

from collections.abc import Iterable

from bot.drawing.text import lines, place_mark
from bot.features.duel.messages.words import name
from bot.features.tournaments import arena, bracket
from bot.features.tournaments.model import Field, Pairing, Stage, Status
from bot.language import Language, plural

# These leave room in a message for the rest of the card.
_MOST_LINES, _MOST_CHARACTERS = 16, 1_100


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
    if not field.entrants:
        return say("Nobody has joined yet.")
    names = [name(each.player, say) for each in field.entrants.values()]
    # Latest first, so that whoever joins sees their name.
    shown = _as_many_as_fit(reversed(names), most=40)
    shown += [say("{count} more", len(names) - len(shown))] if len(shown) < len(names) else []
    joined = plural("**{count} player:** {names}", "**{count} players:** {names}")
    return say(joined, len(names), names=say.all_of(shown))


def _arena(field: Field, say: Language) -> list[tuple[list[int], str]]:
    rows = []
    for place, (entrant, wins, losses, _) in enumerate(arena.standings(field), start=1):
        score = say("won {wins}, lost {losses}", wins=wins, losses=losses)
        parts = [f"{place_mark(place) if wins else '▫️'} {name(entrant.player, say)}", score]
        playing = field.open_pairing_of(entrant.number)
        if not field.tournament.is_over and playing and playing.thread_id:
            parts.append(f"<#{playing.thread_id}>")
        elif not field.tournament.is_over and entrant.status is not Status.IN:
            parts.append(say("paused"))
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


def _state(field: Field, pairing: Pairing, say: Language) -> str:
    names = {number: name(field.entrants[number].player, say) for number in pairing.numbers}
    if pairing.winner:
        winner = names.pop(pairing.winner)
        if names:
            return say("**{winner}** beat {loser}", winner=winner, loser=names.popitem()[1])
        return say("{name} has a bye", name=winner)
    if pairing.decided:
        return say("nobody goes through")
    one, another = names.values()
    versus = say("{one} vs {another}", one=one, another=another)
    return f"{versus} · <#{pairing.thread_id}>" if pairing.thread_id else versus


def _as_many_as_fit(texts: Iterable[str], most: int) -> list[str]:
    shown: list[str] = []
    for text in texts:
        if len(shown) == most or sum(map(len, shown)) + len(text) > _MOST_CHARACTERS:
            break
        shown.append(text)
    return shown
