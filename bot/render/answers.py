"""A shot and its answer, complete in words."""

from bot.game.answers import Answer
from bot.game.rules import Rules, Shots
from bot.render.words import counted, listed


def shot_line(shooter: str, answer: Answer, rules: Rules) -> str:
    told = _volley(answer, rules) if rules.salvo else _single(answer, rules)
    return f"{shooter} fires at {', '.join(map(str, answer.squares))}: {told}"


def _single(answer: Answer, rules: Rules) -> str:
    if answer.repeats:
        return f"Miss. That was a repeat{', or beside a wreck' if rules.shows_wrecks else ''}."
    if not answer.hit_count:
        return "Miss."
    verdict = "Hit and sunk" if answer.sunk else "Hit"
    ship = next(iter(answer.names or answer.sunk), None)
    return f"{verdict}, {ship.name}!" if ship else f"{verdict}!"


def _volley(answer: Answer, rules: Rules) -> str:
    if rules.shots is Shots.SALVO_COUNT:
        told = [f"{counted(answer.hit_count, 'hit')}!" if answer.hit_count else "No hits."]
    else:
        hits = answer.hits or ()
        named = [f"{at} ({kind.name})" for at, kind in zip(hits, answer.names, strict=False)]
        misses = [square for square in answer.fresh if square not in hits]
        told = [f"Hit at {listed(named or hits)}!"] if hits else []
        told += [f"Miss at {listed(misses)}."] if misses else []
    if answer.repeats:
        told.append(f"Repeat at {listed(answer.repeats)}.")
    if answer.sunk:
        names = [kind.name for kind in answer.sunk if kind]
        told.append(
            f"Hit and sunk, {listed(names) if names else counted(len(answer.sunk), 'ship')}!"
        )
    return " ".join(told)
