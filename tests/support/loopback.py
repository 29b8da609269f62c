"""A small Discord on loopback, REST and gateway, for what SimCord cannot do: race and fail."""

import asyncio
import json
import re
import time
from collections import Counter
from dataclasses import dataclass
from itertools import count

from aiohttp import web

from bot.chat.permissions import INVITE
from tests.support import payloads
from tests.support.controls import ids
from tests.support.limits import check_message
from tests.support.payloads import BOT_ID, CHANNEL_ID, DM_OFFSET

TOKEN = "loopback.not-a-real.token"
EPHEMERAL = 64
HANG = 0


@dataclass
class Fault:
    """Requests whose `METHOD /path` matches get this status, or with HANG, no answer."""

    pattern: str
    status: int
    code: int = 0
    times: int = 1
    # For a 429: how long to wait, and whether that goes for every route.
    retry_after: float = 0.2
    is_global: bool = False


def _json(data, status=200):
    # discord.py wants this content type exactly, and retries a 429 only if it has a Via header.
    headers = {"Content-Type": "application/json", "Via": "loopback"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def _is_among_friends(event):
    return event["context"] == 2


class Loopback:
    def __init__(self, *, checking=True):
        self.checking = checking
        self.faults, self.requests, self.messages, self.violations = [], [], [], []
        # The words of each new public message, before any edit.
        self.ever_said = []
        self.identifies = self.resumes = 0
        self.commands = []
        # By user id, and for "server".
        self.locales = {}
        # When each was made, by id.
        self.threads = {}
        self.application = payloads.application()
        self.permissions = INVITE
        self.gateway_open = True
        # Among friends. `minutes_passed` ages every token.
        self.private_follow_ups, self.minutes_passed = False, 0
        self._follow_ups, self._sent_at = Counter(), {}
        self.socket = None
        self._ids, self._sequence = count(10**15), count(1)
        self._interactions, self._nonces, self._by_id = {}, {}, {}

    async def __aenter__(self):
        app = web.Application(client_max_size=25 * 2**20)
        app.router.add_get("/gateway{slash:/?}", self._gateway)
        app.router.add_route("*", "/api{path:.*}", self._rest)
        self._runner = web.AppRunner(
            app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def close(self):
        await self._runner.cleanup()

    async def __aexit__(self, *_):
        await self.close()
        assert not self.violations, self.violations

    # What players do.

    def slash(self, user_id, name, channel_id=CHANNEL_ID, guild_id=payloads.GUILD_ID, **options):
        data = payloads.command(name, options)
        return payloads.interaction(next(self._ids), 2, user_id, channel_id, data, guild_id)

    def press(self, user_id, message, button, which=0):
        return self.press_id(user_id, message, ids(message, button)[which])

    def press_id(self, user_id, message, custom_id):
        data = {"custom_id": custom_id, "component_type": 2}
        event = payloads.interaction(next(self._ids), 3, user_id, int(message["channel_id"]), data)
        return event | {"message": message}

    async def send(self, event):
        """Deliver an interaction. Returns a future for the bot's answer."""
        answer = asyncio.get_running_loop().create_future()
        _, answer = self._interactions.setdefault(event["id"], (event, answer))
        if _is_among_friends(event):
            assert event["type"] != 2 or event["user"]["id"] == str(payloads.INSTALLER_ID)
            self._sent_at[event["id"]] = time.monotonic() + self.minutes_passed * 60
        if self.locales:
            user_id = int(event.get("member", event)["user"]["id"])
            event |= {"locale": self.locales[user_id], "guild_locale": self.locales["server"]}
        await self.dispatch("INTERACTION_CREATE", event)
        return answer

    async def ask(self, *events):
        """Deliver interactions at once, and wait for each one's answer."""
        answers = [await self.send(event) for event in events]
        done = await asyncio.wait_for(asyncio.gather(*answers), 20)
        return done if len(events) > 1 else done[0]

    async def dm(self, user_id, text):
        message = payloads.message(next(self._ids), user_id + DM_OFFSET, {"content": text}, user_id)
        await self.dispatch("MESSAGE_CREATE", message)

    async def dispatch(self, name, data):
        await self.socket.send_json({"op": 0, "t": name, "s": next(self._sequence), "d": data})

    # What they see.

    def seen(self, text, channel_id=CHANNEL_ID):
        return [
            message
            for message in self.messages
            if message["channel_id"] == str(channel_id)
            and not message["flags"] & EPHEMERAL
            and text in message["content"]
        ]

    def live(self, message):
        """As Discord holds it, so that it shows each edit."""
        return self._by_id[message["id"]]

    async def until(self, condition, seconds=30):
        async with asyncio.timeout(seconds):
            while not (result := condition()):  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        return result

    async def sees(self, text, channel_id=CHANNEL_ID):
        return (await self.until(lambda: self.seen(text, channel_id)))[-1]

    def forget_oldest(self, keep=60_000):
        """For a long run."""
        del self.messages[:-keep]
        for kept in (self._interactions, self._nonces, self._by_id):
            for key in list(kept)[:-keep]:
                del kept[key]

    # Discord's side.

    async def _gateway(self, request):
        if not self.gateway_open:
            return web.Response(status=503)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            operation = frame.json()["op"]
            if operation == 1:
                await socket.send_json({"op": 11})
            elif operation == 2:
                self.socket = socket
                ready = {"user": payloads.user(BOT_ID), "guilds": [], "session_id": "session"}
                await self.dispatch(
                    "READY", ready | {"shard": [0, 1], "resume_gateway_url": self._url}
                )
                await self.dispatch("GUILD_CREATE", payloads.guild(self.permissions))
                self.identifies += 1
            elif operation == 6:
                self.socket = socket
                await self.dispatch("RESUMED", {})
                self.resumes += 1
            elif operation == 8:
                request = frame.json()["d"]
                members = list(map(payloads.member, map(int, request["user_ids"])))
                await self.dispatch(
                    "GUILD_MEMBERS_CHUNK", request | {"members": members, "chunk_count": 1}
                )
        return socket

    @property
    def _url(self):
        return f"ws://127.0.0.1:{self.port}/gateway"

    async def _rest(self, request):
        line = f"{request.method} {request.match_info['path']}"
        if request.content_type.startswith("multipart"):
            body = json.loads((await request.post())["payload_json"])
        else:
            body = json.loads(await request.read() or "{}")
        if self.checking:
            self.requests.append(line)
            self._check(body)
        for fault in self.faults:
            if fault.times and re.search(fault.pattern, line):
                fault.times -= 1
                if fault.status == HANG:
                    await asyncio.Event().wait()
                limit = {"retry_after": fault.retry_after, "global": fault.is_global}
                return _json({"message": "injected", "code": fault.code} | limit, fault.status)
        if "token-" not in line and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        answer = self._answer(line.replace("/", " ").split(), body)
        return _json(*answer) if isinstance(answer, tuple) else _json(answer)

    def _check(self, body):
        try:
            if isinstance(body, dict):
                check_message(body.get("data") or body)
        except AssertionError as violation:
            self.violations.append(violation)

    def _answer(self, route, body):
        if refusal := self._out_of_bounds(route):
            return refusal
        match route:
            case ["POST", "interactions", interaction_id, _, "callback"]:
                return self._callback(interaction_id, body)
            case ["POST", "channels", channel_id, "messages"]:
                if (nonce := body["nonce"]) not in self._nonces:
                    self._nonces[nonce] = self.post(channel_id, body)
                return self._nonces[nonce]
            case ["PATCH", "channels", _, "messages", message_id]:
                return self._edit(message_id, body)
            case ["PATCH", "webhooks", _, _, "messages", message_id] if message_id.isdigit():
                return self._edit(message_id, body)
            case ["PATCH", "webhooks", _, token, "messages", _] if (
                shown := self._interactions[token.removeprefix("token-")][1].result()
            ) and "id" in shown:
                return self._edit(shown["id"], body)
            case ["DELETE", *_, "messages", message_id]:
                return self._edit(message_id, {"content": "", "components": []})
            case ["POST" | "PATCH", "webhooks", _, token, *_]:
                event, _ = self._interactions[token.removeprefix("token-")]
                if self.private_follow_ups and _is_among_friends(event):
                    body |= {"flags": EPHEMERAL}
                return self.post(event["channel"]["id"], body)
            case ["POST", "channels", channel_id, "threads"]:
                return self._thread(int(channel_id), body["name"])
            case ["GET" | "PATCH", "channels", thread_id]:
                thread = payloads.thread(int(thread_id), CHANNEL_ID, "A game")
                thread["thread_metadata"] |= body
                return thread
            case ["POST", "users", "@me", "channels"]:
                return payloads.dm_channel(int(body["recipient_id"]))
            case ["PUT", "applications", _, "commands"]:
                return self._register(body)
            case ["GET", "applications", _, "commands"]:
                return [payloads.registered(command) for command in self.commands]
            case ["GET", "gateway", "bot"]:
                return {"url": self._url, "shards": 1, "session_start_limit": {}}
            case ["GET", "oauth2", "applications", "@me"]:
                return self.application
            case ["PATCH", "applications", "@me"]:
                self.application |= body
                return self.application
            case ["GET", "users", "@me"]:
                return payloads.user(BOT_ID)
            case ["GET", "users", "@me", "guilds"]:
                return [payloads.guild(self.permissions)]
            case ["GET", "guilds", _]:
                return payloads.guild(self.permissions)
            case ["GET", "guilds", _, "members", _]:
                return payloads.member(BOT_ID)
            case ["GET", "guilds", _, "channels"]:
                return [payloads.channel(CHANNEL_ID)]
        self.violations.append(f"no such route: {route}")
        return {"message": "404: Not Found", "code": 0}, 404

    def _out_of_bounds(self, route):
        """What an app that only a person has installed may not do."""
        if route[1] == "channels" and int(route[2]) in payloads.FRIENDS_CHATS:
            self.violations.append(f"the bot's own token was used among friends: {route}")
            return {"message": "Missing Access", "code": 50001}, 403
        if route[1] != "webhooks":
            return None
        event, _ = self._interactions.get(route[3].removeprefix("token-"), ({}, None))
        if event and _is_among_friends(event):
            if time.monotonic() + self.minutes_passed * 60 - self._sent_at[event["id"]] > 15 * 60:
                return {"message": "Invalid Webhook Token", "code": 50027}, 401
            self._follow_ups[event["id"]] += route[0] == "POST"
            if self._follow_ups[event["id"]] > 5:
                self.violations.append("a sixth follow-up")
                return {"message": "Too many follow-ups", "code": 40094}, 400
        return None

    def _thread(self, channel_id, name):
        """Discord also announces it in the channel."""
        thread = payloads.thread(next(self._ids), channel_id, name)
        self.threads[thread["id"]] = time.monotonic()
        notice = self.post(channel_id, {"content": name})
        notice.update(type=18, guild_id=thread["guild_id"])
        self._dispatching = asyncio.ensure_future(self.dispatch("MESSAGE_CREATE", notice))
        return thread

    def _register(self, commands):
        def has_entry_point(commands):
            return any(payloads.ENTRY_POINT.items() <= each.items() for each in commands)

        if has_entry_point(self.commands) and not has_entry_point(commands):
            return {"message": "You cannot remove the Entry Point command", "code": 50240}, 400
        self.commands = commands
        return [payloads.registered(command) for command in commands]

    def _callback(self, interaction_id, body):
        event, answer = self._interactions[interaction_id]
        if answer.done():
            self.violations.append(f"answered twice: {body}")
            return {"message": "already acknowledged", "code": 40060}, 400
        result, data = (
            {"interaction": {"id": interaction_id, "type": event["type"]}},
            body.get("data"),
        )
        if body["type"] in (4, 7):
            is_new = body["type"] == 4
            data = (
                self.post(event["channel"]["id"], data)
                if is_new
                else self._edit(event["message"]["id"], data)
            )
            result["interaction"]["response_message_id"] = data["id"]
            result["resource"] = {"type": body["type"], "message": data}
        answer.set_result(data and dict(data))
        return result

    def post(self, channel_id, body, id_=None):
        self.messages.append(payloads.message(id_ or next(self._ids), channel_id, body))
        self._by_id[self.messages[-1]["id"]] = self.messages[-1]
        if self.checking and not self.messages[-1]["flags"] & EPHEMERAL:
            self.ever_said.append(self.messages[-1]["content"])
        return self.messages[-1]

    def _edit(self, message_id, body):
        message = self._by_id.get(message_id)
        if message is None:
            return {"message": "Unknown Message", "code": 10008}, 404
        message.update(content=body["content"], components=body["components"])
        message["embeds"] = body.get("embeds") or []
        return message
