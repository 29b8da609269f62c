"""The real `battleship` command, pointed at a loopback server: launch.py PORT COMMAND...

TEST_TLS_PORT sends REST calls to that port over TLS. TEST_SQLITE is a version to claim for SQLite.
TEST_PATIENCE shortens the waits before a worker is replaced and delivery counts as failing.
"""

import os
import signal
import sqlite3
import sys


def point_at_loopback(port):
    import discord
    import yarl

    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    if tls_port := os.environ.get("TEST_TLS_PORT"):
        discord.http.Route.BASE = f"https://127.0.0.1:{tls_port}/api"
    discord.asset.Asset.BASE = f"http://127.0.0.1:{port}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


if __name__ == "__main__":
    point_at_loopback(sys.argv[1])
    # Or, if the tests are run under nohup, the bot would outlive its terminal too.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    if version := os.environ.get("TEST_SQLITE"):
        sqlite3.sqlite_version = version
        sqlite3.sqlite_version_info = tuple(map(int, version.split(".")))
    if seconds := os.environ.get("TEST_PATIENCE"):
        from bot.chat.delivery.trouble import Trouble
        from bot.core.workers import Lane

        Lane.patience = Trouble.patience = float(seconds)
    from bot.cli import main

    sys.exit(main(sys.argv[2:]))
