"""The least that a discord.py bot can do to make the same calls for /fire.

It answers with a fixed board, and shrinks that player's last one through its token.
"""

import os
import sys
from functools import cache
from pathlib import Path

import discord

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))
from launch import point_at_loopback

GRID = "Alice fires at D5: Miss.\n" + "\n".join(["🟦" * 11] * 11)
TARGET = discord.Embed(description=GRID)

point_at_loopback(sys.argv[1])
client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)
last_boards = {}


@cache
def buttons():
    view = discord.ui.View(timeout=None)
    for label in [*"ABCDEFGHIJ", "Plan", "My ocean"]:
        view.add_item(discord.ui.Button(label=label, custom_id=label))
    view.stop()
    return view


@discord.app_commands.CommandTree(client).command()
async def fire(interaction: discord.Interaction, square: str):
    sent = await interaction.response.send_message(GRID, embed=TARGET, view=buttons())
    last = last_boards.get(interaction.user.id)
    last_boards[interaction.user.id] = (interaction.followup, sent.message_id)
    if last:
        await last[0].edit_message(last[1], content=GRID[:24], embeds=[], view=None)


client.run(os.environ["DISCORD_TOKEN"])
