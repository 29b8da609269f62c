"""Where people hide their ships, which is nearer the border than chance would have it."""

from functools import cache

import numpy as np

from bot.computer.catalogue import Floats, catalogue, totals
from bot.game.rules import Rules
from bot.game.squares import SIZE

# How many of 59,708 players' classic fleets had a ship on each square, rows A to J. Summed from
# battleship_game_squares.csv in github.com/cliambrown/battleship-data (MIT, by cliambrown).
TIMES_HELD = (
    (10823, 10508, 11482, 11397, 11566, 11232, 11105, 11227, 10486, 10094),
    (10763, 9901, 10115, 10312, 10156, 10164, 10133, 10063, 9954, 11164),
    (11974, 10181, 9423, 9243, 8953, 8953, 9248, 9522, 10133, 12129),
    (11780, 10482, 9365, 9101, 9023, 9208, 9347, 9389, 10368, 11784),
    (11825, 10619, 9329, 9222, 9422, 9579, 9173, 9345, 9937, 11550),
    (11372, 10622, 9346, 9267, 9325, 9560, 9108, 9280, 9793, 11306),
    (11221, 10500, 9495, 9315, 9172, 9195, 9007, 9270, 9763, 10985),
    (11220, 9927, 9454, 9289, 9189, 9163, 9045, 9304, 9555, 11147),
    (10104, 9722, 9995, 10157, 9838, 9930, 9754, 9728, 9320, 10649),
    (9903, 10756, 11770, 11367, 11317, 10824, 10775, 10987, 10815, 10878),
)
_FITTING_ROUNDS = 150


def like_people(rules: Rules) -> Floats:
    """A prior: the product of each placement's squares' weights, averaging one for each kind."""
    # A small ocean drops the middle lines, so each square keeps its distance from the border.
    lines = [at if 2 * at < rules.size else at + SIZE - rules.size for at in range(rules.size)]
    pull = np.zeros((SIZE, SIZE))
    pull[: rules.size, : rules.size] = _pull_of_squares()[np.ix_(lines, lines)]
    ships = catalogue(rules)
    weights = np.exp(ships.covers @ pull.ravel())
    means = totals(ships.kind, weights) / np.bincount(ships.kind)
    return np.asarray(weights / means[ships.kind])


@cache
def _pull_of_squares() -> Floats:
    """The log of each square's weight, fitted until classic fleets hold it as often as people's."""
    ships = catalogue(Rules())
    covers = ships.covers.astype(float)
    wanted = np.ravel(TIMES_HELD) * sum(kind.length for kind in ships.kinds) / np.sum(TIMES_HELD)
    clear = (ships.covers @ ships.covers.T == 0).astype(np.float32)
    of_kind = ships.kind[:, None] == np.arange(len(ships.kinds))
    pull, room = np.zeros(len(wanted)), np.ones(of_kind.shape)
    for _ in range(_FITTING_ROUNDS):
        # Belief propagation: `room` is the chance that each other ship leaves a placement free.
        chances = np.exp(covers @ pull) * room.prod(axis=1)
        chances /= totals(ships.kind, chances)[ships.kind]
        for kind, rows in enumerate(of_kind.T):
            # A ship's chances as each other ship sees them: without that ship's own crowding.
            seen = chances[rows, None] / room[rows]
            free = (clear[:, rows] @ (seen / seen.sum(axis=0)).astype(np.float32))[of_kind]
            room[:, kind] = np.where(rows, 1, free)
        # Short steps, since a ship feels the change in all of its squares at once.
        pull += 0.35 * np.log(wanted / (chances @ covers))
    return pull.reshape(SIZE, SIZE)
