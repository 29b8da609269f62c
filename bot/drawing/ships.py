"""What ships are called."""

from collections import Counter
from collections.abc import Iterable

from bot.game.ships import Fleet, Hull, ShipKind
from bot.language import Language, Phrase, phrase, plural

_NAMES: dict[Hull, Phrase] = {
    Hull.CARRIER: phrase("Carrier"),
    Hull.AIRCRAFT_CARRIER: phrase("Aircraft carrier"),
    Hull.BATTLESHIP: phrase("Battleship"),
    Hull.CRUISER: phrase("Cruiser"),
    Hull.SUBMARINE: phrase("Submarine"),
    Hull.DESTROYER: phrase("Destroyer"),
    Hull.UNNAMED: plural("{count}-square ship", "{count}-square ship"),
}


def ship_name(kind: ShipKind, say: Language) -> str:
    return say(_NAMES[kind.hull], count=kind.length)


def ship_label(kind: ShipKind, say: Language) -> str:
    """Its name and its length."""
    name = ship_name(kind, say)
    return name if kind.hull is Hull.UNNAMED else f"{name}\N{NO-BREAK SPACE}({kind.length})"


def ship_list(kinds: Iterable[ShipKind], say: Language, *, sizes_only: bool = False) -> str:
    counts = Counter(kind._replace(hull=Hull.UNNAMED) if sizes_only else kind for kind in kinds)
    return ", ".join(
        ship_label(kind, say) if count == 1 else f"{count} × {ship_label(kind, say)}"
        for kind, count in counts.items()
    )


def written_out(fleet: Fleet, say: Language) -> list[str]:
    """A line for each ship, as a player would type it."""
    return [f"{ship_name(ship.kind, say)} {ship.ends}" for ship in fleet]
