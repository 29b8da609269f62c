"""What people call ships: names, typos, initials and the names in other editions."""

from dataclasses import dataclass
from difflib import get_close_matches

from bot.game.ships import FLEETS, Hull, ShipKind

WORDS = {
    Hull.CARRIER: "carrier",
    Hull.AIRCRAFT_CARRIER: "carrier",
    Hull.BATTLESHIP: "battleship",
    Hull.CRUISER: "cruiser",
    Hull.SUBMARINE: "submarine",
    Hull.DESTROYER: "destroyer",
}
PATROL_BOAT = "patrol boat"

_NICKNAMES = {"sub": "submarine", "battle": "battleship"}
_INITIALS = {"a": "carrier", "b": "battleship", "d": "destroyer", "p": "patrol", "s": "submarine"}
# C stands for both the Carrier and the Cruiser.
_TOLD_BY_LENGTH = {"c", "frigate", "corvette", "gunboat", "minesweeper", "dreadnought", "warship"}


@dataclass(frozen=True, slots=True)
class Name:
    # None if only its length can tell which ship is meant.
    kind: ShipKind | None
    # The player's word, where it is not the ship's own name.
    alias: str = ""


def ship_called(word: str, ships: tuple[ShipKind, ...]) -> Name | None:
    """The ship meant, allowing a typo. Another fleet's ship is returned too, to be refused."""
    singular = _INITIALS.get(word) or word.removesuffix("s")
    if singular in _TOLD_BY_LENGTH:
        return Name(None, singular)
    everyone = (*(kind for fleet in FLEETS.values() for kind in fleet), *ships)
    kinds = {WORDS[kind.hull]: kind for kind in everyone if kind.hull in WORDS}
    if singular == "patrol":
        return Name(kinds["destroyer"], PATROL_BOAT)
    close = get_close_matches(_NICKNAMES.get(singular, singular), kinds, n=1, cutoff=0.75)
    return Name(kinds[close[0]]) if close else None
