"""No message shows a viewer a ship, plan or pick that is not theirs to see."""

import re
from functools import cache

import regex

from bot.drawing.grids import AIMED, ship_mark
from bot.features.duel.store.codec import decode_fleet, decode_rules
from bot.game.ships import FLEETS
from bot.game.squares import ROW_LETTERS
from tests.simulation.checks.check import Check
from tests.simulation.places import numbers

SHIP_MARKS = {ship_mark(kind)[0] for fleet in FLEETS.values() for kind in fleet}
_ROW = regex.compile(r"^(\p{Regional_Indicator})(.*)$", regex.MULTILINE)
_ENDS = re.compile(r"([A-J]\d+)(?:-| \w+ )([A-J]\d+)")
# A panel's example of a typed ship could make up another's fleet with two of its own.
_EXAMPLE = re.compile(r"^-# .* A1-A\d\W*$", re.MULTILINE)
_PRIVATE = ("plan-square:", "plan-clear:", "plan-begin:", "daily-shoot:", "daily-row:", "ready:")
# Fewer squares than this could be another fleet's by chance.
_TELLING = 7
_HIDDEN = """
    SELECT user_id, rules, fleet FROM matches JOIN seats ON match_id = id
    WHERE ending IS NULL AND fleet NOTNULL
    UNION ALL SELECT NULL, rules, fleet FROM oceans WHERE closes_at > ?
"""
_KNOWN = """
    SELECT rules, fleet FROM matches JOIN seats ON match_id = id
    WHERE (ending NOTNULL OR user_id = ?) AND fleet NOTNULL
    UNION ALL SELECT rules, fleet FROM oceans WHERE closes_at <= ?
"""


class Secrets(Check):
    def drawn(self, message, files, cause, *, is_new):
        texts = [message.content, *(each.get("description", "") for each in message.embeds)]
        grids = [cells_of(text) for text in texts]
        if message.reader is None:
            if any(file.startswith((b"{", b"\x1f\x8b")) for file in files):
                self.fail("an export is in a shared message")
            if any(id_.startswith(_PRIVATE) for id_ in message.ids):
                self.fail("a private panel is in a shared message")
            if any(AIMED in grid.values() for grid in grids):
                self.fail("a plan or a pick is in a shared message")
        else:
            self._check_plan_owner(message)
        ships = [{at for at, cell in grid.items() if cell in SHIP_MARKS} for grid in grids]
        exports = [file.decode() for file in files if file.startswith(b"{")]
        # Each list in an export stands apart, or two fleets could run together as a third.
        lists = [part for export in exports for part in export.split("]")]
        lists.append(_EXAMPLE.sub("", "\n".join(texts)))
        ends = [found for part in lists if len(found := _ENDS.findall(part)) > 2]
        if any(ships) or ends:
            self._check_fleets(message, ships, ends)

    def _check_plan_owner(self, message):
        for id_ in [each for each in message.ids if each.startswith("plan-clear:")]:
            match = self.records.match(numbers(id_)[0])
            if match and not match.ending and message.reader.id not in match.user_ids:
                self.fail("a plan was shown to someone who is not playing")

    def _check_fleets(self, message, ships, ends):
        reader = message.reader and message.reader.id
        for owner, rules, stored in self.world.sql(_HIDDEN, self.service.now()):
            if owner and owner == reader:
                continue
            squares, listed = _laid_out(rules, stored)
            shown = [each for each in ships if len(each) >= _TELLING and each <= squares]
            runs = (set(it[at : at + len(listed)]) for it in ends for at in range(len(it)))
            shown += [squares] if listed in runs else []
            if any(not self._is_anothers(each, reader) for each in shown):
                self.fail(f"the fleet of {owner or 'the bot'} is shown in {message.channel.name}")

    def _is_anothers(self, shown, reader):
        """Two small fleets can share most of their squares."""
        known = self.world.sql(_KNOWN, reader, self.service.now())
        return any(shown <= _laid_out(*each)[0] for each in known)


@cache
def _laid_out(rules, stored):
    """A fleet's squares, and the ends of its ships."""
    fleet = decode_fleet(stored, decode_rules(rules))
    ends = {(str(s.squares[0]), str(s.squares[-1])) for s in fleet if s.kind.length > 1}
    return {str(at) for ship in fleet for at in ship.squares}, ends


def cells_of(text):
    return {
        f"{ROW_LETTERS[ord(letter) - ord('🇦')]}{column}": cell
        for letter, row in _ROW.findall(text)
        for column, cell in enumerate(row.replace("\ufe0f", ""), start=1)
    }
