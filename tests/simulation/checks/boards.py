"""Once nothing is owed, a game's newest board shows the true turn and the buttons it promises."""

import re
from collections import defaultdict

from bot.features.duel.model import Stage
from bot.language import language
from tests.simulation.checks.check import Check
from tests.simulation.places import numbers

_AIMING = ("row:", "shoot:", "volley:", "fire-volley:")


def game_on(message):
    """The id of the match whose board that is, and its number of moves if the buttons tell."""
    for id_ in message.ids:
        if id_.startswith(_AIMING):
            return tuple(numbers(id_)[:2])
    return next(((numbers(id_)[0], None) for id_ in message.ids if id_.startswith("aim:")), None)


class Boards(Check):
    def __init__(self, world):
        super().__init__(world)
        # By match.
        self._boards, self._removed, self._passed = defaultdict(dict), set(), {}

    def drawn(self, message, files, cause, *, is_new):
        if not message.viewer and (shown := game_on(message)):
            self._boards[shown[0], message.channel.id][message.id] = message
            self._check_language(message)

    def _check_language(self, message):
        if (server := message.channel.server) is None:
            return
        chosen = self.world.sql("SELECT chosen FROM languages WHERE guild_id = ?", server.id)
        ever_chosen = self.world.used["/server settings"] or any(code for (code,) in chosen)
        say, labels = language(server.locale[:2]), [each.get("label") for each in message.controls]
        if not ever_chosen and say.code != "en" and "My ocean" in labels:
            self.fail("a board is not in its server's language")

    def removed(self, message):
        self._removed.add(message.id)

    def at_rest(self):
        rows = self.world.sql(
            """SELECT id, moves, channel_id FROM matches m WHERE stage = 'playing'
               AND m.id NOT IN (SELECT owner FROM outbox WHERE via IN ('post', 'reply'))"""
        )
        for match_id, moves, channel_id in rows:
            board = self._newest(self._boards[match_id, channel_id])
            state = (moves, board and (board.deleted, board.content, board.ids))
            if self._may_be_behind(match_id, channel_id):
                self._passed[match_id] = state
            if self._passed.get(match_id) != state and channel_id in self.service.channels:
                self._check(self.records.match(match_id), board)
                self._passed[match_id] = state

    def _may_be_behind(self, match_id, channel_id):
        """Among friends, a board that the weather kept from its reply waits for the next tap."""
        if not getattr(self.service.channels.get(channel_id), "friends", ()):
            return False
        match = self.records.match(match_id)
        acted_at = max(match.challenger_seen_at, match.opponent_seen_at)
        is_slow = match.solo and self.service.channels[channel_id].hides_follow_ups
        return is_slow or acted_at < self.world.weather.calm_since + 1

    def _newest(self, boards):
        """Passing over those that the bot has taken down, or is about to."""
        for id_, board in sorted(boards.items(), reverse=True):
            is_up = id_ in self._removed or (game_on(board) and not board.deleted)
            if is_up and not self.world.sql("SELECT 1 FROM outbox WHERE owner = ?", id_):
                return board
            del boards[id_]
        return None

    def _check(self, match, board):
        turn = match.players[self.records.game(match).public.turn]
        if (
            turn.is_computer
            or match.stage is not Stage.PLAYING
            or (board and board.id in self._removed)
        ):
            return
        if not (shown := board and game_on(board)):
            self.fail(f"game {match.number} has no board")
        elif shown[1] not in (None, match.moves):
            self.fail(f"game {match.number} has {match.moves} moves, and its board {shown[1]}")
        elif "⌛" in board.content:
            if f"claim:{match.id}" not in board.ids:
                self.fail(f"game {match.number} offers a claim, with no button")
        elif re.findall(r"<@(\d+)>", board.content)[-1:] != [str(turn.id)]:
            self.fail(f"the board of game {match.number} calls the wrong player")
