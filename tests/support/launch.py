"""The real `battleship` command, pointed at a loopback server: launch.py PORT COMMAND..."""

import sys


def point_at_loopback(port):
    import discord
    import yarl

    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.asset.Asset.BASE = f"http://127.0.0.1:{port}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


if __name__ == "__main__":
    point_at_loopback(sys.argv[1])
    from bot.cli import main

    sys.exit(main(sys.argv[2:]))
