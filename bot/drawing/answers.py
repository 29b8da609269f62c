"""A shot and its answer, complete in words."""

from collections.abc import Iterator

from bot.drawing.ships import ship_name
from bot.game.answers import Answer
from bot.game.rules import Rules, Shots
from bot.language import Language, plural


def shot_line(shooter: str, answer: Answer, rules: Rules, say: Language) -> str:
    told = " ".join(_volley(answer, rules, say)) if rules.salvo else _single(answer, rules, say)
    squares = ", ".join(map(str, answer.squares))
    return say("{name} fires at {squares}: {answer}", name=shooter, squares=squares, answer=told)


def sunk_names(answer: Answer, say: Language) -> str | None:
    """None where ships are not named."""
    names = [ship_name(kind, say) for kind in answer.sunk if kind]
    return say.all_of(names) if names else None


def _single(answer: Answer, rules: Rules, say: Language) -> str:
    if answer.repeats and rules.shows_wrecks:
        return say("Miss. That was a repeat, or beside a wreck.")
    if answer.repeats:
        return say("Miss. That was a repeat.")
    if not answer.hit_count:
        return say("Miss.")
    if ships := sunk_names(answer, say):
        return say("Hit and sunk, {ships}!", ships=ships)
    if answer.sunk:
        return say("Hit and sunk!")
    return (
        say("Hit, {ship}!", ship=ship_name(answer.names[0], say)) if answer.names else say("Hit!")
    )


def _volley(answer: Answer, rules: Rules, say: Language) -> Iterator[str]:
    if rules.shots is Shots.SALVO_COUNT:
        hit_count = plural("{count} hit!", "{count} hits!")
        yield say(hit_count, count=answer.hit_count) if answer.hit_count else say("No hits.")
    else:
        hits = answer.hits or ()
        pairs = zip(hits, answer.names, strict=False)
        named = [f"{at} ({ship_name(kind, say)})" for at, kind in pairs]
        if hits:
            yield say("Hit at {squares}!", squares=say.all_of(named or hits))
        if misses := [square for square in answer.fresh if square not in hits]:
            yield say("Miss at {squares}.", squares=say.all_of(misses))
    if answer.repeats:
        yield say("Repeat at {squares}.", squares=say.all_of(answer.repeats))
    if ships := sunk_names(answer, say):
        yield say("Hit and sunk, {ships}!", ships=ships)
    elif answer.sunk:
        unnamed = plural("Hit and sunk, {count} ship!", "Hit and sunk, {count} ships!")
        yield say(unnamed, count=len(answer.sunk))
