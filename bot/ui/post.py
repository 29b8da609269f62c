"""A message that is ready to send."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Any, NamedTuple

import aiohttp
import discord

from bot.game.match import Match, Player
from bot.render.words import name

Control = discord.ui.Item[discord.ui.View]


SEND_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)


class Attachment(NamedTuple):
    name: str
    data: bytes
    alt_text: str | None = None


@dataclass(frozen=True, slots=True)
class Post:
    content: str
    controls: Sequence[Control] = ()
    # The only users whom this message may notify.
    pings: Sequence[int] = ()
    embeds: Sequence[discord.Embed] = ()
    files: Sequence[Attachment] = ()
    is_fleet_panel: bool = False

    def under(self, heading: str) -> "Post":
        return replace(self, content=f"{heading}\n{self.content}")

    def fields(self) -> dict[str, Any]:
        """Arguments for any of discord.py's send methods."""
        view = discord.ui.View(timeout=None)
        for control in self.controls:
            view.add_item(control)
        # A stopped view is sent but not kept: presses are routed by their custom id alone.
        view.stop()
        users = [discord.Object(user_id) for user_id in self.pings]
        mentions = discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=users or False
        )
        files = [discord.File(BytesIO(f.data), f.name, description=f.alt_text) for f in self.files]
        return {
            "content": self.content,
            "view": view,
            "allowed_mentions": mentions,
            "embeds": self.embeds,
        } | ({"files": files} if files else {})

    def changes(self) -> dict[str, Any]:
        """Arguments for any of its edit methods."""
        fields = self.fields()
        fields["attachments"] = fields.pop("files", [])
        return fields


async def tell(interaction: discord.Interaction, post: Post, *, private: bool = True) -> int | None:
    """Answer with a new message, or fill in the one that says "thinking". Returns its id."""
    response = interaction.response
    if not response.is_done():
        return (await response.send_message(**post.fields(), ephemeral=private)).message_id
    if thinking(interaction):
        interaction.extras["filled"] = True
        return (await interaction.edit_original_response(**post.changes())).id
    return (await interaction.followup.send(**post.fields(), ephemeral=private, wait=True)).id


def thinking(interaction: discord.Interaction) -> bool:
    deferred = interaction.response.type is discord.InteractionResponseType.deferred_channel_message
    return deferred and "filled" not in interaction.extras


async def show(interaction: discord.Interaction, post: Post) -> None:
    """Redraw the private message whose control was used, or else answer with a new one."""
    message = interaction.message
    # In a DM, only a fleet panel is redrawn: the other messages there are the game's record.
    in_dm_panel = post.is_fleet_panel and not interaction.guild_id
    if thinking(interaction) or not (message and (message.flags.ephemeral or in_dm_panel)):
        await tell(interaction, post)
    elif interaction.response.is_done():
        await interaction.edit_original_response(**post.changes())
    else:
        await interaction.response.edit_message(**post.changes())


def mention(player: Player) -> str:
    return f"<@{player.id}>" if player.id else name(player)


def turn_pings(*players: Player) -> list[int]:
    return [player.id for player in players if player.id and player.pings]


def when(moment: float | None) -> str:
    return f"<t:{int(moment or 0)}:R>"


def link(match: Match) -> str:
    """A link to the match's card, or to its channel once play has moved on from there."""
    where = f"https://discord.com/channels/{match.guild_id or '@me'}"
    if match.card_id and not match.started_at:
        return f"{where}/{match.card_channel_id}/{match.card_id}"
    return f"{where}/{match.channel_id}"
