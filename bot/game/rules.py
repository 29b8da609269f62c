"""Rules as data. A rule set is only a preset: nothing branches on its name."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto

from bot.game.refusals import Refusal
from bot.game.ships import FLEETS, SMALL_OCEANS, ShipKind
from bot.game.squares import SIZE, Square, rows_of, squares_of


class Naming(StrEnum):
    WHEN_SUNK = "when-sunk"
    EVERY_HIT = "every-hit"
    NEVER = "never"


class Shots(StrEnum):
    ONE = "one"
    SALVO = "salvo"
    SALVO_COUNT = "salvo-count"


class Repeats(StrEnum):
    MISS = "miss"
    FORGIVE = "forgive"


class Conflict(Enum):
    SALVO_AND_FIRE_AGAIN = auto()
    COUNT_AND_NAMED_HITS = auto()


@dataclass
class ContradictoryRules(Refusal):
    conflict: Conflict


@dataclass(frozen=True, slots=True)
class Rules:
    fleet: str = "classic"
    touching: bool = True
    fire_again: bool = False
    naming: Naming = Naming.WHEN_SUNK
    shots: Shots = Shots.ONE
    repeats: Repeats = Repeats.MISS

    def __post_init__(self) -> None:
        if self.salvo and self.fire_again:
            raise ContradictoryRules(Conflict.SALVO_AND_FIRE_AGAIN)
        if self.shots is Shots.SALVO_COUNT and self.naming is Naming.EVERY_HIT:
            raise ContradictoryRules(Conflict.COUNT_AND_NAMED_HITS)

    @property
    def ships(self) -> tuple[ShipKind, ...]:
        return FLEETS[self.fleet]

    @property
    def size(self) -> int:
        return SMALL_OCEANS.get(self.fleet, SIZE)

    @property
    def rows(self) -> tuple[tuple[Square, ...], ...]:
        return rows_of(self.size)

    @property
    def squares(self) -> tuple[Square, ...]:
        return squares_of(self.size)

    @property
    def salvo(self) -> bool:
        return self.shots is not Shots.ONE

    @property
    def shows_wrecks(self) -> bool:
        """Whether the answers alone give away a sunk ship's squares."""
        return not self.touching and not self.salvo

    @property
    def tells_sizes(self) -> bool:
        """Whether the answers alone give away a sunk ship's size."""
        return self.naming is not Naming.NEVER or self.shows_wrecks

    def with_house_rules(self, **changes: str | bool | None) -> "Rules":
        """These rules with each change that is not None."""
        chosen = {name: value for name, value in changes.items() if value is not None}
        return replace(self, **chosen)  # type: ignore[arg-type]


RULE_SETS = {
    "classic": Rules(),
    "no-touching": Rules(touching=False),
    "keep-firing": Rules(fire_again=True),
    "name-hits": Rules(naming=Naming.EVERY_HIT),
    "salvo": Rules(shots=Shots.SALVO),
    "salvo-count": Rules(shots=Shots.SALVO_COUNT),
    "polish": Rules("polish", touching=False, fire_again=True, naming=Naming.NEVER),
    "printable": Rules("printable", touching=False, fire_again=True),
    "quick": Rules("quick", fire_again=True),
}
