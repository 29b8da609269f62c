"""A player's newest private copy of the board keeps up with its game."""

from bot.chat.replies import TOKEN_SECONDS
from tests.simulation.checks.boards import game_on
from tests.simulation.checks.check import Check
from tests.simulation.places import numbers

_AT_ONCE = 0.1


class Panels(Check):
    def __init__(self, world):
        super().__init__(world)
        # By match and user: the panel, and when they last used it.
        self._newest = {}

    def drawn(self, message, files, cause, *, is_new):
        if not (message.reader and cause):
            return
        # If two taps ask it for different games at once, the bot cannot know which answer stands.
        raced = {
            key[0]
            for key, (panel, at) in self._newest.items()
            if panel is message and abs(cause.at - at) < _AT_ONCE
        }
        self._newest = {key: it for key, it in self._newest.items() if it[0] is not message}
        for match_id in [numbers(id_)[0] for id_ in message.ids if id_.startswith("ask-resign:")]:
            key = (match_id, message.reader.id)
            # A redraw of the last one may be on its way as a newer one is asked for.
            is_replaced = key in self._newest and self._newest[key][1] - cause.at >= _AT_ONCE
            if (message.viewer or "⚓1" in message.content) and not is_replaced:
                self._newest.pop(key, None)
                if raced <= {match_id}:
                    self._newest[key] = (message, cause.at)
        if not message.controls:
            # It may be a player's look at their own game as the channel sees it.
            self._newest = {k: it for k, it in self._newest.items() if k[1] != message.reader.id}

    def at_rest(self):
        since = max(self.service.now() - TOKEN_SECONDS, self.world.weather.calm_since)
        self._newest = {key: it for key, it in self._newest.items() if it[1] > since}
        for (match_id, user_id), (panel, _) in self._newest.items():
            match = self.records.match(match_id)
            if panel.deleted or not (match and user_id in match.user_ids and panel.embeds):
                continue
            on_turn = self.records.game(match).public.turn == match.seat_of(user_id)
            if match.ending or game_on(panel) != ((match_id, match.moves) if on_turn else None):
                self.fail(f"the private board of {user_id} is behind game {match.number}")
