"""What goes wrong. The seed picks a few kinds of trouble for each run, and how often they come."""

import asyncio
from functools import partial

from bot.core.restores import marker_of
from bot.core.time import DAY, HOUR, MINUTE
from tests.simulation.service import Refusal

_SPELLS = (3, 20, 55, 3 * MINUTE, 20 * MINUTE)
_BAD_MOMENT = "SELECT 1 FROM timers WHERE kind IN ('tournament-held', 'time-up')"


class Weather:
    def __init__(self, world, rng):
        self._world, self._service, self._rng = world, world.service, rng
        kinds = [getattr(self, name) for name in dir(self) if name.startswith("bring_")]
        self._kinds = rng.sample(kinds, rng.choice((0, 1, 2, 3, 5, len(kinds))))
        self._chance = rng.choice((0.005, 0.01, 0.03))
        # Each spell is ended by a function. Those of `_on_the_wire` keep answers from arriving.
        self._spells, self._on_the_wire = {}, 0
        self._faults, self._lost_replies, self._slow = [], 0, 0
        self._calmed_at = 0
        self.has_filtered = False

    @property
    def calm_since(self):
        """Since when the bot has been up, with nothing amiss on the wire."""
        ended = self._service.now() if self._on_the_wire else self._calmed_at
        return max(ended, self._world.hearing.since)

    async def change(self):
        kinds, chance = self._kinds, self._chance
        # Trouble on the wire does most harm just as a clock is to start or to run out.
        if not self._on_the_wire and self._world.sql(_BAD_MOMENT):
            worst = [each for each in kinds if each in (self.bring_outage, self.bring_frozen_link)]
            kinds, chance = (worst, 0.1) if worst else (kinds, chance)
        if kinds and self._rng.random() < chance:
            bring = self._rng.choice(kinds)
            self._world.note(f"weather: {bring.__name__.removeprefix('bring_')}")
            if waiting := bring():
                await waiting

    def clear(self):
        self._kinds = []
        for end in list(self._spells):
            self._end(end)

    # On the wire.

    def latency(self):
        return self._rng.uniform(0.2, 2.5) if self._slow else self._rng.uniform(0.005, 0.06)

    def before(self, route, body):
        for fault in self._faults:
            fault(route, body)

    def after(self, route):
        if self._lost_replies and route[0] != "GET" and self._rng.random() < 0.3:
            raise Refusal(503)

    def _spell(self, end, lengths=_SPELLS, *, on_the_wire=False):
        seconds = self._rng.choice(lengths)
        self._world.note(f"  for {seconds} s")
        timer = asyncio.get_running_loop().call_later(seconds, self._end, end)
        self._spells[end] = (timer, on_the_wire)
        self._on_the_wire += on_the_wire

    def _end(self, end):
        timer, on_the_wire = self._spells.pop(end)
        timer.cancel()
        # Or the clock could jump before the bot has heard what was held back.
        self._world.note("weather: a spell ends")
        end()
        if on_the_wire:
            self._on_the_wire -= 1
            self._calmed_at = self._service.now()

    def inject(self, fault, lengths=_SPELLS, *, on_the_wire=False):
        """`fault` is given each request's route and body, and may raise a `Refusal`."""
        self._faults.append(fault)
        self._spell(partial(self._faults.remove, fault), lengths, on_the_wire=on_the_wire)

    def flag(self, thing, name, lengths=(*_SPELLS, 3 * HOUR), *, on_the_wire=False):
        setattr(thing, name, True)
        self._spell(partial(setattr, thing, name, False), lengths, on_the_wire=on_the_wire)

    def _pick(self, wanted):
        found = [each for each in self._service.channels.values() if wanted(each)]
        return self._rng.choice(found[-8:]) if found else None

    # Each kind of trouble.

    def bring_outage(self):
        status, share = self._rng.choice((500, 502, 503)), self._rng.choice((0.3, 1))
        routes = self._rng.choice((("channels",), ("channels", "interactions", "webhooks")))
        spares_threads = self._rng.random() < 0.5

        def fault(route, _):
            spared = route[1] not in routes or (spares_threads and route[-1] == "threads")
            if not spared and self._rng.random() < share:
                raise Refusal(status)

        self.inject(fault, on_the_wire=True)

    def bring_rate_limit(self):
        is_global = self._rng.random() < 0.3

        def fault(route, _):
            if route[1] == "channels" and self._rng.random() < 0.3:
                wait = self._rng.choice((0.3, 4, 64))
                raise Refusal(429, retry_after=wait, **{"global": is_global})

        self.inject(fault, _SPELLS[:4])

    def bring_thread_limit(self):
        until = self._service.now() + 280

        def fault(route, _):
            if route[-1] == "threads" and (wait := until - self._service.now()) > 0:
                raise Refusal(429, retry_after=wait)

        self.inject(fault, (280,))

    def bring_filter(self):
        """AutoMod blocks whatever holds one person's name."""
        name = self._rng.choice(list(self._service.users.values())).name
        self.has_filtered = True

        def fault(route, body):
            channel = route[1] == "channels" and self._service.channels.get(int(route[2]))
            if channel and channel.server and name in body.get("content", body.get("name", "")):
                raise Refusal(400, 200000)

        self.inject(fault)

    def bring_lost_replies(self):
        self.flag(self, "_lost_replies", _SPELLS[:4], on_the_wire=True)

    def bring_slowness(self):
        self.flag(self, "_slow", _SPELLS[:4], on_the_wire=True)

    def bring_frozen_link(self):
        link = self._service.link
        if link.hears:
            link.freeze(rest_too=self._rng.random() < 0.5)
            self._spell(link.thaw, on_the_wire=True)

    def bring_closed_channel(self):
        if channel := self._pick(lambda each: each.server and not each.closed):
            self.flag(channel, "closed")

    def bring_hidden_replies(self):
        if chat := self._pick(lambda each: each.friends and not each.hides_replies):
            self.flag(chat, "hides_replies", _SPELLS, on_the_wire=True)

    def bring_closed_dms(self):
        for user in self._service.users.values():
            if not user.dm.closed and self._rng.random() < 0.7:
                self.flag(user.dm, "closed", (20 * MINUTE, DAY))

    def bring_locked_thread(self):
        if thread := self._pick(lambda each: each.parent and not each.locked):
            thread.archived = True
            self.flag(thread, "locked")

    def bring_archived_thread(self):
        if thread := self._pick(lambda each: each.parent):
            thread.archived = True

    def bring_refused_threads(self):
        if channel := self._pick(lambda each: each.server and not (each.parent or each.no_threads)):
            self.flag(channel, "no_threads")

    def bring_deleted_thread(self):
        if thread := self._pick(lambda each: each.parent):
            self._service.delete_thread(thread)

    def bring_deleted_message(self):
        if channel := self._pick(lambda each: each.server and each.messages):
            shared = [each for each in channel.messages if each.controls and not each.viewer]
            for message in shared[-1:]:
                self._remove(message)

    def bring_cleaner(self):
        """Another bot empties a channel every minute."""
        channel = self._pick(lambda each: each.server and not each.parent)

        def clean():
            if stop in self._spells:
                for message in [each for each in channel.messages if not each.viewer]:
                    self._remove(message)
                asyncio.get_running_loop().call_later(MINUTE, clean)

        def stop():
            pass

        self._spell(stop, (20 * MINUTE, 2 * HOUR))
        clean()

    def _remove(self, message):
        self._service.watcher.removed(message)
        self._service.delete(message)

    def bring_removal(self):
        server = self._rng.choice(self._service.servers)
        if server.has_bot:
            self._service.set_has_bot(server, False)
            back = partial(self._service.set_has_bot, server, True)
            self._spell(back, (20, 3 * MINUTE, 2 * DAY), on_the_wire=True)

    def bring_departure(self):
        server = self._rng.choice(self._service.servers)
        if (user_id := self._rng.choice(list(self._service.users))) not in server.gone:
            server.gone.add(user_id)
            self._spell(partial(server.gone.remove, user_id))

    def bring_restart(self):
        return self._world.restart(self._rng.choice((0, 0, 2, 40)))

    def bring_clean_stop(self):
        return self._world.stop_and_start(self._rng.choice((0, 2, 70)))

    def bring_restore(self):
        """Of a backup that has lost nothing, since the checks remember all that has happened."""
        marker_of(self._world.path).touch()
        return self._world.restart(self._rng.choice((2, 10 * MINUTE)))

    def bring_downtime(self):
        return self._world.restart(self._rng.choice((10 * MINUTE, 5 * HOUR, 2 * DAY)))

    def bring_midnight(self):
        return self._world.wait(DAY - self._service.now() % DAY - self._rng.choice((1, 30)))
