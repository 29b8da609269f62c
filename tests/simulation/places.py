"""The servers, channels, people and messages that the simulated Discord holds."""

from dataclasses import dataclass, field

import discord

from bot.chat.permissions import INVITE
from tests.support import payloads
from tests.support.controls import parts
from tests.support.payloads import BOT_ID

EPHEMERAL = 64
_MEMBER = discord.Permissions(view_channel=True, send_messages=True)


@dataclass(eq=False)
class Server:
    id: int
    locale: str
    has_bot: bool = True
    gone: set = field(default_factory=set)

    def payload(self, channels):
        here = [each for each in channels if each.server is self]
        return payloads.guild(INVITE) | {
            "id": str(self.id),
            "roles": [{"id": str(self.id), "name": "@everyone", "permissions": str(INVITE.value)}],
            "channels": [each.payload() for each in here if not each.parent],
            "threads": [each.payload() for each in here if each.parent and not each.archived],
        }


@dataclass(eq=False)
class User:
    id: int
    name: str
    locale: str
    moderates: bool = False

    def __post_init__(self):
        self.dm = Channel(self.id + payloads.DM_OFFSET, f"DM {self.id}", owner=self)

    def payload(self):
        return payloads.user(self.id) | {"global_name": self.name}

    def member(self):
        allowed = _MEMBER | discord.Permissions(manage_guild=self.moderates)
        return payloads.member(self.id) | {
            "user": self.payload(),
            "permissions": str(allowed.value),
        }


@dataclass(eq=False)
class Channel:
    id: int
    name: str
    server: Server | None = None
    parent: "Channel | None" = None
    # Whose DM it is.
    owner: User | None = None
    # Among friends: who is in it, of whom only the first has the app, and its type of channel.
    friends: tuple = ()
    kind: int = 1
    # Whether Discord makes follow-ups private there, or every reply.
    hides_follow_ups: bool = False
    hides_replies: bool = False
    adult: bool = False
    # The bot may not post: a lost permission, or closed DMs.
    closed: bool = False
    no_threads: bool = False
    locked: bool = False
    archived: bool = False
    messages: list = field(default_factory=list)

    def payload(self):
        if self.owner:
            return payloads.dm_channel(self.owner.id)
        public = [each.id for each in self.messages[-20:] if not each.viewer]
        common = {"guild_id": str(self.server.id), "last_message_id": max(public, default=None)}
        if self.parent:
            return payloads.thread(self.id, self.parent.id, self.name, self.archived) | common
        return payloads.channel(self.id) | common | {"nsfw": self.adult}

    def bot_permissions(self):
        lost = discord.Permissions(
            send_messages=self.closed,
            send_messages_in_threads=self.closed,
            create_public_threads=self.no_threads,
        )
        return INVITE & ~lost


@dataclass(eq=False)
class Message:
    id: int
    channel: Channel
    # Set if it is ephemeral.
    viewer: User | None = None
    # The interaction that made it.
    cause: object = None
    content: str = ""
    components: list = field(default_factory=list)
    embeds: list = field(default_factory=list)
    controls: list = field(default_factory=list)
    pings: tuple = ()
    thinking: bool = False
    deleted: bool = False
    kind: int = 0
    author_id: int = BOT_ID

    def draw(self, body):
        self.content = body.get("content", self.content) or ""
        self.components = body.get("components", self.components) or []
        self.embeds = body.get("embeds", self.embeds) or []
        self.controls = parts({"components": self.components})
        self.thinking = False

    @property
    def reader(self):
        """The one person who can see it, or None if it is shared."""
        return self.viewer or self.channel.owner

    @property
    def ids(self):
        return [each["custom_id"] for each in self.controls]

    @property
    def words(self):
        return "\n".join([self.content, *(each.get("description", "") for each in self.embeds)])

    def payload(self):
        body = vars(self) | {"flags": EPHEMERAL if self.viewer else 0}
        server = {"guild_id": str(self.channel.server.id)} if self.channel.server else {}
        message = payloads.message(self.id, self.channel.id, body, self.author_id)
        return message | server | {"type": self.kind}


@dataclass(eq=False)
class Interaction:
    id: int
    kind: int
    user: User
    channel: Channel
    data: dict
    at: float
    # The message whose control was used.
    message: Message | None = None
    answered_at: float | None = None
    # What `@original` means, and the form or suggestions that it was answered with.
    original: Message | None = None
    form: dict | None = None
    choices: list | None = None
    follow_ups: int = 0

    @property
    def action(self):
        """A control's action, or a command's full name after a slash."""
        if "custom_id" in self.data:
            return self.data["custom_id"].partition("#")[0].partition(":")[0]
        group = [each["name"] for each in self.data["options"] if each["type"] == 1]
        return "/" + " ".join([self.data["name"], *group])

    def payload(self):
        event = payloads.interaction(self.id, self.kind, self.user.id, self.channel.id, self.data)
        event["locale"], chat = self.user.locale, self.channel
        if chat.friends:
            del event["guild_id"], event["member"]
            event |= payloads.among_friends(
                chat.id, self.user.payload(), chat.friends[0].id, chat.kind
            )
            return event | ({"message": self.message.payload()} if self.message else {})
        event |= {"channel": chat.payload(), "app_permissions": str(chat.bot_permissions().value)}
        if server := chat.server:
            event |= {"guild_id": str(server.id), "guild_locale": server.locale}
            event["authorizing_integration_owners"] = {"0": str(server.id)}
            event["member"] = self.user.member()
        else:
            event["user"] = self.user.payload()
        return event | ({"message": self.message.payload()} if self.message else {})


def numbers(custom_id):
    return [int(each) for each in custom_id.partition("#")[0].split(":")[1:]]
