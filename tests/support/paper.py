"""An independent statement of the answers."""

from bot.game.rules import Naming, Shots


def spoken(rules, fleet, volleys):
    """What a paper referee would say to each volley, worked out without the engine."""
    fired, said = set(), []
    for volley in volleys:
        fresh = set(volley) - fired
        fired |= fresh
        hit = {at: ship.kind for ship in fleet for at in ship.squares if at in fresh}
        sunk = [s.kind for s in fleet if fresh & set(s.squares) and fired >= set(s.squares)]
        if rules.naming is not Naming.EVERY_HIT:
            hit = len(hit) if rules.shots is Shots.SALVO_COUNT else set(hit)
        said.append((hit, len(sunk) if rules.naming is Naming.NEVER else sunk))
    return said
