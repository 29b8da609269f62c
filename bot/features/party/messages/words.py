"""The pieces that a party's messages are made of."""

from collections.abc import Sequence
from functools import lru_cache

import regex

from bot.chat.restored import AS_IT_STANDS
from bot.drawing import party as drawing
from bot.drawing.party import MARKS
from bot.drawing.text import lines, place_mark, quoted
from bot.features.duel.messages.words import plain_name
from bot.features.duel.model import Player
from bot.features.party.model import Ending, Party, Scene
from bot.language import Language, phrase, plural

# A round's story can name eight players five times over, in one message.
_LONGEST_NAME = 14
_UNBROKEN = "\N{NO-BREAK SPACE}"
NO_RESULT = {
    Ending.NEVER_STARTED: phrase("The party broke up before it started."),
    Ending.SILENT: phrase("Nobody has picked for three rounds, so the party ends with no result."),
    Ending.DESERTED: phrase("Everyone has left, so the party ends with no result."),
    Ending.OUT_OF_REACH: phrase("I couldn't post in its channel, so the party has no result."),
    Ending.BY_MODERATOR: phrase("A moderator ended the party, so it has no result."),
}


def plain_names(party: Party, say: Language) -> list[str]:
    return [
        _plain_name(member.player, seat, party, say) for seat, member in enumerate(party.members)
    ]


def names(party: Party, say: Language, *, marked: bool = True) -> list[str]:
    """By seat."""
    safe = list(map(_safe, plain_names(party, say)))
    if marked:
        return [f"{mark}{_UNBROKEN}{name}" for mark, name in zip(MARKS, safe, strict=False)]
    return [it if safe.count(it) == 1 else f"{it} ({seat + 1})" for seat, it in enumerate(safe)]


def last_round(scene: Scene, called: Sequence[str], say: Language) -> str:
    if not scene.sea.rounds:
        return say(
            "Everyone's ships are in one ocean. Pick a square each round, and all shots land "
            "together. A hit scores 2, or 1 if someone else picked it too. "
            "The last fleet afloat earns 3."
        )
    heading = say("**In round {number}**", number=len(scene.sea.rounds))
    return lines(heading, *drawing.story(scene.sea, called, say))


def word_of_a_restore(scene: Scene, say: Language) -> str | None:
    return say(AS_IT_STANDS) if scene.is_just_restored else None


def scores(scene: Scene, called: Sequence[str], say: Language) -> str:
    """Best first, in a line or two."""
    sea, entries = scene.sea, []
    for seat in dict.fromkeys([*scene.places, *range(sea.seats)]):
        entry = f"{called[seat]}:{_UNBROKEN}**{sea.points[seat]}**"
        if scene.party.members[seat].has_left:
            entry = say("{player} (left)", player=entry)
        elif not sea.afloat[seat]:
            entry = say("{player} (sunk)", player=entry)
        entries.append(entry)
    return " · ".join(entries)


def who_leads(scene: Scene, called: Sequence[str], say: Language) -> str | None:
    if not (leaders := scene.leaders) or not scene.sea.points[leaders[0]]:
        return None
    if len(leaders) == len(scene.places):
        return say("Everyone is level.")
    lead = plural("{names} leads.", "{names} lead.")
    return say(lead, len(leaders), names=say.all_of(called[seat] for seat in leaders))


def verdict(scene: Scene, called: Sequence[str], say: Language) -> str:
    assert scene.party.ending
    if scene.party.ending is not Ending.FINISHED:
        return say(NO_RESULT[scene.party.ending])
    won = plural("🏆 {names} wins the party!", "🏆 {names} share the win!")
    winners = say.all_of(called[seat] for seat in scene.leaders)
    return f"**{say(won, len(scene.leaders), names=winners)}**"


def outcome(scene: Scene, called: Sequence[str], say: Language) -> str:
    """With everyone's place."""
    if scene.party.ending is not Ending.FINISHED:
        return verdict(scene, called, say)
    points = plural("{count} point", "{count} points")
    rows = [
        f"{place_mark(place)} {called[seat]} · {say(points, scene.sea.points[seat])}"
        for seat, place in scene.places.items()
    ]
    rows += [
        f"▫️ {say('{player} (left)', player=called[seat])}"
        for seat, member in enumerate(scene.party.members)
        if member.has_left
    ]
    return lines(verdict(scene, called, say), *rows)


def _plain_name(player: Player, seat: int, party: Party, say: Language) -> str:
    if not player.is_computer:
        return plain_name(player, say)
    computers = [n for n, each in enumerate(party.members) if each.player.is_computer]
    if len(computers) == 1:
        return plain_name(player, say)
    return say("Computer {number}", number=computers.index(seat) + 1)


@lru_cache(maxsize=4096)
def _safe(name: str) -> str:
    letters = regex.findall(r"\X", name)
    while len(quoted(short := "".join(letters))) > _LONGEST_NAME:
        letters[-2:] = ["…"]
    return quoted(short).replace(" ", _UNBROKEN)
