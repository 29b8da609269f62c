"""A message that is ready to send."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import discord

from bot.game.match import Match, Player
from bot.render.words import name

Control = discord.ui.Item[discord.ui.View]


@dataclass(frozen=True, slots=True)
class Post:
    content: str
    controls: Sequence[Control] = ()
    # The only users whom this message may notify.
    pings: Sequence[int] = ()
    is_fleet_panel: bool = False

    def under(self, heading: str) -> "Post":
        return replace(self, content=f"{heading}\n{self.content}")

    def fields(self) -> dict[str, Any]:
        """Arguments for any of discord.py's send and edit methods."""
        view = discord.ui.View(timeout=None)
        for control in self.controls:
            view.add_item(control)
        # A stopped view is sent but not kept: presses are routed by their custom id alone.
        view.stop()
        users = [discord.Object(user_id) for user_id in self.pings]
        return {
            "content": self.content,
            "view": view,
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, replied_user=False, users=users or False
            ),
        }


async def tell(interaction: discord.Interaction, post: Post, *, private: bool = True) -> None:
    """Answer an interaction with a new message."""
    if interaction.response.is_done():
        await interaction.followup.send(**post.fields(), ephemeral=private)
    else:
        await interaction.response.send_message(**post.fields(), ephemeral=private)


async def show(interaction: discord.Interaction, post: Post) -> None:
    """Redraw the private message whose control was used, or else answer with a new one."""
    message = interaction.message
    # In a DM, only a fleet panel is redrawn: the other messages there are the game's record.
    if message and (message.flags.ephemeral or (post.is_fleet_panel and not interaction.guild_id)):
        await interaction.response.edit_message(**post.fields())
    else:
        await tell(interaction, post)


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
