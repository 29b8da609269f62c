"""The wire between one run of the bot and Discord. discord.py takes it for an aiohttp session."""

import asyncio
import json
from collections import deque
from contextlib import asynccontextmanager
from types import SimpleNamespace

import aiohttp

from tests.simulation.service import Refusal
from tests.support import payloads

# discord.py gives up on a gateway that has been silent for this long.
_SILENCE_NOTICED = 60


class Link:
    def __init__(self, service, weather, hearing):
        self._service, self._weather, self._hearing = service, weather, hearing
        self._events, self._sequence = deque(), 0
        self._news = asyncio.Event()
        self._gateway_flows, self._rest_flows = asyncio.Event(), asyncio.Event()
        self._has_session = self._connected = self._dead = self._session_closed = False
        self.thaw()
        self.requests_under_way = 0
        self.closed, self.close_code = False, None

    def freeze(self, *, rest_too):
        self._gateway_flows.clear()
        if rest_too:
            self._rest_flows.clear()
        self._hearing.note(self.hears)

    def thaw(self):
        if not self._dead:
            self._gateway_flows.set()
            self._rest_flows.set()
            self._hearing.note(self.hears)

    def cut(self):
        self._dead = True
        self._set_connected(False)

    @property
    def hears(self):
        return self._connected and self._gateway_flows.is_set()

    def _set_connected(self, connected):
        self._connected = connected
        self._hearing.note(self.hears)

    def dispatch(self, name, data):
        if self._has_session:
            self._sequence += 1
            self._push({"op": 0, "t": name, "s": self._sequence, "d": data})

    def _push(self, frame):
        self._events.append(json.dumps(frame))
        self._news.set()

    # As a session.

    @asynccontextmanager
    async def request(self, method, url, data=None, **_):
        if self._session_closed:
            raise RuntimeError("Session is closed")
        route = [method, *str(url).partition("/api/v10/")[2].replace("%40", "@").split("/")]
        body, files = _decoded(data)
        self.requests_under_way += 1
        try:
            await self._travel()
            try:
                self._weather.before(route, body)
                status, answer = 200, self._service.answer(route, body, files)
                self._weather.after(route)
            except Refusal as refusal:
                status, answer = refusal.status, refusal.body
                self._service.watcher.refused(route, refusal)
            await self._travel()
        finally:
            self.requests_under_way -= 1
        yield _response(status, json.dumps(answer))

    async def _travel(self):
        await asyncio.sleep(self._weather.latency())
        await self._rest_flows.wait()
        if self._dead:
            raise asyncio.CancelledError

    async def ws_connect(self, *_, **__):
        await self._gateway_flows.wait()
        self._events.appendleft(json.dumps({"op": 10, "d": {"heartbeat_interval": 41250}}))
        return self

    # As a socket.

    async def receive(self, **_):
        while not self._events:
            self._news.clear()
            await self._news.wait()
        if not self._gateway_flows.is_set():
            await asyncio.wait_for(self._gateway_flows.wait(), _SILENCE_NOTICED)
        return SimpleNamespace(type=aiohttp.WSMsgType.TEXT, data=self._events.popleft())

    async def send_str(self, text):
        frame, service = json.loads(text), self._service
        if frame["op"] in (2, 6):
            self._set_connected(True)
        if frame["op"] == 2:
            self._events.clear()
            self._has_session = True
            coming = [
                {"id": str(it.id), "unavailable": True} for it in service.servers if it.has_bot
            ]
            ready = {"user": payloads.user(payloads.BOT_ID), "guilds": coming, "session_id": "one"}
            self.dispatch(
                "READY", ready | {"shard": [0, 1], "resume_gateway_url": "ws://127.0.0.1"}
            )
            # Servers follow a moment later.
            for server in service.servers:
                asyncio.get_running_loop().call_later(0.2, self._introduce, server)
        elif frame["op"] == 6:
            self.dispatch("RESUMED", {})
        elif frame["op"] == 8:
            asyncio.get_running_loop().call_later(0.05, service.members, frame["d"])

    def _introduce(self, server):
        if server.has_bot:
            self.dispatch("GUILD_CREATE", server.payload(self._service.channels.values()))

    async def close(self, code=None, **_):
        """Only a socket is closed with a code."""
        self._session_closed |= code is None
        if not self._dead:
            self._set_connected(False)


def _decoded(data):
    if not isinstance(data, aiohttp.FormData):
        return json.loads(data or "{}"), []
    body, *files = (value for _, _, value in data._fields)
    return json.loads(body), [file.read() for file in files]


def _response(status, text):
    async def read(**_):
        return text

    headers = {"content-type": "application/json", "Via": "simulation"}
    return SimpleNamespace(status=status, reason="", headers=headers, text=read)
