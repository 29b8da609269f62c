"""Where a shot is worth trying, from the answers alone."""

from bot.game.squares import AROUND, BESIDE, Square, beside_within
from bot.game.view import Chart, Mark


def beside_wounds(chart: Chart) -> list[Square]:
    """Unfired squares next to a wounded ship's hits: those in line with two hits come first."""
    if not chart.has_wounded:
        return []
    wounded, marks, beside = Mark.HIT, chart.marks, beside_within(chart.rules.size)
    wounds = [at for at, mark in reversed(chart.picture.items()) if mark is wounded]
    in_line: dict[Square, bool] = {}
    for hit in wounds:
        for near in beside[hit]:
            if near not in marks:
                opposite = 2 * hit - near
                lined_up = opposite in wounds and opposite in BESIDE[hit]
                in_line[near] = lined_up or in_line.get(near, False)
    return sorted(in_line, key=lambda near: not in_line[near])


def is_pointless(chart: Chart, square: Square) -> bool:
    """Whether it is settled already, or plainly has no room for any ship afloat."""
    if square in chart.marks:
        return True
    rules, picture = chart.rules, chart.picture
    corners = (near for near in AROUND[square] if near not in BESIDE[square])
    if not rules.touching and any(picture.get(at) in (Mark.HIT, Mark.WRECK) for at in corners):
        return True
    shortest = min((kind.length for kind in chart.afloat or rules.ships), default=1)
    lines = (rules.rows[square.row], [row[square.column] for row in rules.rows])
    return not any(
        square in run and all(picture.get(at, Mark.HIT) in (Mark.HIT, Mark.UNKNOWN) for at in run)
        for line in lines
        for run in (line[start : start + shortest] for start in range(len(line) - shortest + 1))
    )
