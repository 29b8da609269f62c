"""A shot and its answer, complete in words. The hunt is its shooter's."""

from collections.abc import Iterator, Sequence

from bot.drawing.ships import ship_name
from bot.game.answers import Answer
from bot.game.rules import Rules, Shots
from bot.game.view import Hunt, Mark
from bot.language import Language, plural


def shot_line(shooter: str, answer: Answer, hunt: Hunt, say: Language) -> str:
    rules = hunt.rules
    told = " ".join(_volley(answer, rules, say)) if rules.salvo else _single(answer, hunt, say)
    squares = ", ".join(map(str, answer.squares))
    return say("{name} fires at {squares}: {answer}", name=shooter, squares=squares, answer=told)


def in_brief(turn: Sequence[Answer], hunt: Hunt, say: Language) -> str:
    """One side's shots, in about a line on a phone."""
    shots = [square for answer in turn for square in answer.squares]
    if len(shots) == 1 and not hunt.rules.salvo:
        return f"{shots[0]}: {_single(turn[0], hunt, say)}"
    sunk = tuple(kind for answer in turn for kind in answer.sunk)
    whole = Answer(turn[0].shooter, (), hit_count=sum(each.hit_count for each in turn), sunk=sunk)
    told = " ".join([_hit_count(whole, say), *_sinkings(whole, say)])
    return say(plural("{count} shot: {answer}", "{count} shots: {answer}"), len(shots), answer=told)


def sunk_names(answer: Answer, say: Language) -> str | None:
    """None where ships are not named."""
    names = [ship_name(kind, say) for kind in answer.sunk if kind]
    return say.all_of(names) if names else None


def _single(answer: Answer, hunt: Hunt, say: Language) -> str:
    if answer.repeats and hunt.chart.marks[answer.repeats[0]] is Mark.RING:
        return say("Miss. That is beside a wreck, where no ship can be.")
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
        yield _hit_count(answer, say)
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
    yield from _sinkings(answer, say)


def _hit_count(answer: Answer, say: Language) -> str:
    hits = plural("{count} hit!", "{count} hits!")
    return say(hits, answer.hit_count) if answer.hit_count else say("No hits.")


def _sinkings(answer: Answer, say: Language) -> Iterator[str]:
    if ships := sunk_names(answer, say):
        yield say("Hit and sunk, {ships}!", ships=ships)
    elif answer.sunk:
        unnamed = plural("Hit and sunk, {count} ship!", "Hit and sunk, {count} ships!")
        yield say(unnamed, count=len(answer.sunk))
