"""A party keeps its secrets, lands only what was picked for that round, and gives it its time."""

import re
from collections import defaultdict

from bot.drawing.grids import AIMED
from bot.features.party.model import ROUND_SECONDS
from bot.game.squares import SQUARES
from tests.simulation.checks.check import Check
from tests.simulation.checks.secrets import SHIP_MARKS, cells_of
from tests.simulation.places import numbers

_OPEN = "SELECT id, channel_id, rounds, board_id FROM parties WHERE ending IS NULL"
# There a round's time runs whether or not its board could be shown.
_AMONG_FRIENDS = "SELECT 1 FROM parties WHERE id = ? AND place = 'friends'"


class Parties(Check):
    def __init__(self, world):
        super().__init__(world)
        # Squares by party, round and user. When each round was first on show. Rounds checked.
        self._asked, self._shown_at, self._landed = defaultdict(set), {}, {}
        # By party and user. A panel may still be on its way when its reader is forgotten.
        self._ships = defaultdict(set)

    def asked(self, it):
        if it.action == "party-pick":
            party_id, round_, square = numbers(it.data["custom_id"])
            self._asked[party_id, round_, it.user.id].add(str(SQUARES[square]))
        for party_id, channel_id, rounds, _ in (
            self.world.sql(_OPEN) if it.action == "/fire" else ()
        ):
            if channel_id == it.channel.id:
                typed = it.data["options"][0]["value"].upper().replace(" ", "")
                self._asked[party_id, rounds.count("\n") + 1, it.user.id].add(typed)

    def drawn(self, message, files, cause, *, is_new):
        aims = [id_ for id_ in message.ids if id_.startswith(("party-aim:", "party-pick:"))]
        if aims and message.content.startswith("⚓ <@"):
            round_ = int(re.search(r"(?<![@\d])\d+", message.content)[0])
            self._shown_at.setdefault((numbers(aims[0])[0], round_), self.service.now())
        if not (aims and message.embeds):
            return
        party_id, cells = numbers(aims[0])[0], cells_of(message.embeds[0]["description"])
        reader = message.viewer and message.viewer.id
        if (ships := self.records.party_ships(party_id, reader)) is not None:
            (own := self._ships[party_id, reader]).update(ships)
            if {at for at, it in cells.items() if it in SHIP_MARKS} - own:
                self.fail(f"another's ship is shown to {reader or 'a party'}")
        theirs = {at for key, it in self._asked.items() if key[2] == reader for at in it}
        if {at for at, cell in cells.items() if cell == AIMED} - theirs:
            self.fail(f"another's pick is shown to {reader or 'a party'}")
        if not reader:
            self._shown_at.setdefault((party_id, _round_on(message)), self.service.now())

    def after_step(self):
        for party_id, rounds in self.world.sql("SELECT id, rounds FROM parties"):
            landed = rounds.split("\n")[1:]
            for number in range(self._landed.get(party_id, 0), len(landed)):
                self._check_round(party_id, number + 1, [it.split() for it in landed[: number + 1]])
            self._landed[party_id] = len(landed)

    def _check_round(self, party_id, number, rounds):
        query = (
            "SELECT seat, user_id FROM party_seats WHERE party_id = ? AND user_id AND NOT has_left"
        )
        is_among_friends = self.world.sql(_AMONG_FRIENDS, party_id)
        for seat, user_id in self.world.sql(query, party_id):
            *earlier, square = (picks[seat] for picks in rounds[-3:])
            if square != "-" and square not in self._asked[party_id, number, user_id]:
                self.fail(f"{user_id} did not pick {square} for round {number}")
            shown_for = self.service.now() - self._shown_at.get((party_id, number), float("inf"))
            if (
                square == "-"
                and not is_among_friends
                and earlier != ["-", "-"]
                and shown_for < ROUND_SECONDS
            ):
                self.fail(f"{user_id} was not given their time in round {number}")

    def at_rest(self):
        for party_id, _, rounds, board_id in self.world.sql(_OPEN):
            board = self.service.messages.get(board_id)
            is_live = rounds and board and not (board.deleted or self._is_held_up(party_id))
            if is_live and _round_on(board) != rounds.count("\n") + 1:
                self.fail(f"a party's board is behind: {party_id}")

    def _is_held_up(self, party_id):
        owed = self.world.sql(
            "SELECT 1 FROM outbox WHERE owner = ? AND kind LIKE 'party%'", party_id
        )
        return (
            owed
            or self.world.weather.has_filtered
            or self.service.now() - self.world.weather.calm_since < 2 * ROUND_SECONDS
        )


def _round_on(board):
    bold = board.embeds[0]["description"].split("**")[1] if board.embeds else ""
    return int("".join(filter(str.isdigit, bold)) or 0)
