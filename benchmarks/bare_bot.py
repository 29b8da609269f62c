"""The least that a discord.py bot can do for /fire: answer with a fixed grid."""

import os
import sys
from pathlib import Path

import discord

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))
from launch import point_at_loopback

GRID = "Alice fires at D5: Miss.\n" + "\n".join(["🟦" * 11] * 11)

point_at_loopback(sys.argv[1])
client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)


@discord.app_commands.CommandTree(client).command()
async def fire(interaction: discord.Interaction, square: str):
    await interaction.response.send_message(GRID)


client.run(os.environ["DISCORD_TOKEN"])
