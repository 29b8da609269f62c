"""Nobody loses on time unless they were notified, and then had their time while the bot heard."""

from collections import defaultdict

from bot.chat.timekeeper import TICK_SECONDS
from tests.simulation.checks.boards import game_on
from tests.simulation.checks.check import Check
from tests.simulation.places import numbers

# A gap that falls between two ticks cannot be noticed.
_UNNOTICED = TICK_SECONDS + 3
_PLACING = -1
_WAITS_FOR_AN_ANSWER = 10


class Clocks(Check):
    def __init__(self, world):
        super().__init__(world)
        # By match, moves made and user: when they were notified, or showed that they knew.
        self._notified, self._knew = defaultdict(list), defaultdict(list)
        self._judged, self._last_asked = set(), {}

    def asked(self, interaction):
        self._last_asked[interaction.user.id] = interaction.at
        if interaction.message and (shown := game_on(interaction.message)):
            self._knew[*shown, interaction.user.id].append(interaction.at)

    def drawn(self, message, files, cause, *, is_new):
        placing = [numbers(i)[0] for i in message.ids if i.startswith(("place:", "ready:"))]
        if not (shown := game_on(message) or (placing and (placing[0], _PLACING))):
            return
        if shown[1] is None:
            shown = (shown[0], getattr(self.records.match(shown[0]), "moves", 0))
        now = self.service.now()
        if cause:
            self._knew[*shown, cause.user.id].append(now)
        if is_new and not message.viewer:
            for user_id, at in self._last_asked.items():
                if now - at < _WAITS_FOR_AN_ANSWER and f"<@{user_id}>" in message.content:
                    self._knew[*shown, user_id].append(now)
            # Someone who has turned pings off has chosen to be told by the message alone.
            unpinged = self.world.sql("SELECT user_id FROM preferences WHERE NOT pings")
            named = [id_ for (id_,) in unpinged if f"<@{id_}>" in message.content]
            for user_id in (
                *message.pings,
                *named,
                *([message.reader.id] if message.reader else ()),
            ):
                self._notified[*shown, user_id].append(now)

    def after_step(self):
        for (match_id,) in self.world.sql(
            "SELECT id FROM matches WHERE ending = 'timed-out' OR strict AND ending = 'unplaced'"
        ):
            if match_id not in self._judged:
                self._judged.add(match_id)
                match = self.records.match(match_id)
                for side, player in enumerate(match.players):
                    if side != match.winner and player.id:
                        self._judge(match, player)

    def _judge(self, match, loser):
        key = (match.id, match.moves if match.started_at else _PLACING, loser.id)
        if not (notified := [at for at in self._notified[key] if at <= match.ended_at]):
            self.fail(f"{loser.id} lost game {match.number} on time, and was never notified")
            return
        since = min([*notified, *self._knew[key]])
        gaps = self.world.hearing.gaps_between(since, match.ended_at)
        had = match.ended_at - since - sum(max(0, gap - _UNNOTICED) for gap in gaps)
        due = match.terms.pace.turn_seconds if match.started_at else match.terms.setup_seconds
        if had < due - 1:
            self.fail(f"{loser.id} lost game {match.number} after {had:.0f} s of their {due}")
