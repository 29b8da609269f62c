"""Discord's side: what each request does, and which requests it turns down."""

from bot.core.time import MINUTE
from tests.simulation.places import EPHEMERAL, Channel, Interaction, Message
from tests.support import payloads
from tests.support.limits import check_message
from tests.support.payloads import BOT_ID

_ANSWER_WITHIN, _TOKEN_LASTS, _NONCE_LASTS = 3, 15 * MINUTE, 3 * MINUTE
_DISCORD_EPOCH = 1_420_070_400
_THREAD_CREATED, _FOLLOW_UPS = 18, 5


class Refusal(Exception):
    def __init__(self, status, code=0, **details):
        self.status, self.body = status, {"message": "refused", "code": code, **details}


class Service:
    """`watcher` is told of every message drawn, and of anything that breaks a rule."""

    def __init__(self, now, servers, channels, users):
        self.now, self.servers = now, servers
        self.users = {user.id: user for user in users}
        self.channels = {each.id: each for each in (*channels, *(user.dm for user in users))}
        self.messages, self.interactions, self.commands = {}, {}, []
        self.link = self.watcher = None
        self._nonces, self._last_id = {}, 0

    def new_id(self):
        self._last_id = max(self._last_id + 1, int((self.now() - _DISCORD_EPOCH) * 1000) << 22)
        return self._last_id

    def dispatch(self, name, data, server=None):
        if self.link and (server is None or server.has_bot):
            self.link.dispatch(name, data)

    # What people do.

    def interact(self, kind, user, channel, data, message=None):
        assert "custom_id" in data or user not in channel.friends[1:], "they have no commands"
        it = Interaction(self.new_id(), kind, user, channel, data, self.now(), message)
        self.interactions[it.id] = it
        self.watcher.asked(it)
        self.dispatch("INTERACTION_CREATE", it.payload(), channel.server)
        return it

    def send_dm(self, user, text):
        message = payloads.message(self.new_id(), user.dm.id, {"content": text}, user.id)
        self.dispatch("MESSAGE_CREATE", message)

    def chat(self, user, channel):
        self._set_archived(channel, False)
        self._keep(Message(self.new_id(), channel, author_id=user.id))

    def delete(self, message):
        message.deleted = True
        message.channel.messages.remove(message)
        if not (message.viewer or message.channel.friends):
            self.dispatch("MESSAGE_DELETE", message.payload(), message.channel.server)

    def delete_thread(self, thread):
        del self.channels[thread.id]
        for message in thread.messages:
            message.deleted = True
        self.dispatch("THREAD_DELETE", thread.payload(), thread.server)

    def set_has_bot(self, server, has_bot):
        server.has_bot = has_bot
        if has_bot:
            self.dispatch("GUILD_CREATE", server.payload(self.channels.values()))
        else:
            self.dispatch("GUILD_DELETE", {"id": str(server.id)})

    def members(self, request):
        server = next(each for each in self.servers if each.id == int(request["guild_id"]))
        wanted = set(map(int, request["user_ids"])) - server.gone
        found = [self.users[id_].member() for id_ in sorted(wanted & self.users.keys())]
        chunk = {"members": found, "chunk_index": 0, "chunk_count": 1}
        self.dispatch("GUILD_MEMBERS_CHUNK", request | chunk, server)

    # What the bot asks.

    def answer(self, route, body, files):
        try:
            if isinstance(body, dict):
                check_message(body.get("data") or body)
        except AssertionError as violation:
            self.watcher.fail(f"Discord would reject {' '.join(route)}: {violation!r}")
            raise Refusal(400, 50035) from None
        match route:
            case ["POST", "interactions", id_, _, "callback"]:
                return self._callback(self.interactions[int(id_)], body, files)
            case [method, "webhooks", _, token, *rest]:
                it = self.interactions[int(token.removeprefix("token-"))]
                return self._with_token(method, it, rest, body, files)
            case [method, "channels", id_, *rest]:
                if (channel := self._channel(int(id_))).friends:
                    self.watcher.fail(f"the bot's own token was used among friends: {route}")
                    raise Refusal(403, 50001)
                return self._in_channel(method, channel, rest, body, files)
            case ["POST", "users", "@me", "channels"]:
                return payloads.dm_channel(int(body["recipient_id"]))
            case ["PUT", "applications", _, "commands"]:
                self.commands = body
                return [payloads.registered(command) for command in body]
            case ["GET", "gateway", "bot"]:
                return {"url": "ws://127.0.0.1/", "shards": 1, "session_start_limit": {}}
            case ["GET", "oauth2", "applications", "@me"]:
                return payloads.application()
            case ["GET", "users", "@me"]:
                return payloads.user(BOT_ID)
        self.watcher.fail(f"no such route: {route}")
        raise Refusal(404)

    def _channel(self, channel_id):
        if (channel := self.channels.get(channel_id)) is None:
            raise Refusal(404, 10003)
        if channel.server and not channel.server.has_bot:
            raise Refusal(403, 50001)
        return channel

    def _message(self, message_id):
        message = self.messages[int(message_id)]
        if message.deleted:
            raise Refusal(404, 10008)
        return message

    def _in_channel(self, method, channel, rest, body, files):
        match [method, *rest]:
            case ["GET"]:
                return channel.payload()
            case ["PATCH"]:
                if channel.locked:
                    raise Refusal(403, 160005)
                self._set_archived(channel, body["archived"])
                return channel.payload()
            case ["POST", "messages"]:
                return self._send(channel, body, files).payload()
            case ["PATCH" | "DELETE", "messages", message_id]:
                if channel.archived:
                    raise Refusal(400, 50083)
                return self._change(method, self._message(message_id), body, files)
            case ["POST", "threads"]:
                return self._thread(channel, body["name"]).payload()
            case ["PUT", "thread-members", _]:
                return {}
        self.watcher.fail(f"no such route in a channel: {method} {rest}")
        raise Refusal(404)

    def _send(self, channel, body, files):
        if channel.locked:
            raise Refusal(403, 160005)
        if channel.closed:
            raise Refusal(403, 50007 if channel.owner else 50013)
        earlier, at = self._nonces.get(body["nonce"], (None, 0))
        if self.now() - at < _NONCE_LASTS:
            return earlier
        message = self._post(channel, body, files)
        self._nonces[body["nonce"]] = (message, self.now())
        return message

    def _thread(self, channel, name):
        if channel.no_threads:
            raise Refusal(403, 50013)
        thread = Channel(self.new_id(), name, channel.server, channel)
        self.channels[thread.id] = thread
        self.dispatch("THREAD_CREATE", thread.payload() | {"newly_created": True})
        self._keep(Message(self.new_id(), channel, kind=_THREAD_CREATED))
        return thread

    def _set_archived(self, thread, archived):
        if thread.archived != archived:
            thread.archived = archived
            self.dispatch("THREAD_UPDATE", thread.payload(), thread.server)

    def _callback(self, it, body, files):
        if it.answered_at:
            self.watcher.answered_twice(it)
            raise Refusal(400, 40060)
        if self.now() - it.at > _ANSWER_WITHIN:
            raise Refusal(404, 10062)
        kind, data = body["type"], body.get("data") or {}
        if kind in (4, 5):
            data |= {"flags": EPHEMERAL} if it.channel.hides_replies else {}
            it.original = self._post(self._channel(it.channel.id), data, files, it)
            it.original.thinking = kind == 5
        elif kind in (6, 7):
            if kind == 7:
                self._change("PATCH", self._message(it.message.id), data, files, it)
            it.original = it.message
        it.answered_at = self.now()
        it.form, it.choices = (data if kind == 9 else None), data.get("choices")
        result = {"interaction": {"id": str(it.id), "type": it.kind}}
        if kind in (4, 7):
            result["interaction"]["response_message_id"] = str(it.original.id)
            result["interaction"]["response_message_ephemeral"] = bool(it.original.viewer)
            result["resource"] = {"type": kind, "message": it.original.payload()}
        return result

    def _with_token(self, method, it, rest, body, files):
        if not it.answered_at:
            raise Refusal(404, 10015)
        if self.now() - it.at > _TOKEN_LASTS:
            raise Refusal(401, 50027)
        if method == "POST" and not (it.original and it.original.thinking):
            it.follow_ups += 1
            if it.channel.friends and it.follow_ups > _FOLLOW_UPS:
                self.watcher.fail(f"{it.action} made too many follow-ups")
                raise Refusal(400, 40094)
            if it.channel.hides_follow_ups or it.channel.hides_replies:
                body |= {"flags": EPHEMERAL}
            return self._post(self._channel(it.channel.id), body, files, it).payload()
        if not ((named := rest and rest[-1] != "@original") or it.original):
            raise Refusal(404, 10008)
        message = self._message(rest[-1] if named else it.original.id)
        return (
            message.payload() if method == "GET" else self._change(method, message, body, files, it)
        )

    def _post(self, channel, body, files, cause=None):
        viewer = cause.user if body.get("flags", 0) & EPHEMERAL else None
        message = Message(self.new_id(), channel, viewer, cause)
        message.draw(body)
        allowed = body.get("allowed_mentions", {}).get("users", ())
        message.pings = tuple(int(id_) for id_ in allowed if f"<@{id_}>" in message.content)
        self._set_archived(channel, channel.archived and bool(viewer))
        self._keep(message)
        self.watcher.drawn(message, files, cause, is_new=True)
        return message

    def _keep(self, message):
        self.messages[message.id] = message
        message.channel.messages.append(message)
        if not (message.viewer or message.channel.friends):
            self.dispatch("MESSAGE_CREATE", message.payload())

    def _change(self, method, message, body, files, cause=None):
        if method == "DELETE":
            self.delete(message)
            return {}
        message.draw(body)
        self.watcher.drawn(message, files, cause, is_new=False)
        return message.payload()
