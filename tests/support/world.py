"""The real bot and a real database inside SimCord, with the steps that players take."""

import sqlite3
from contextlib import closing
from random import Random

import discord
from simcord import UserHandle

from bot.chat.client import now
from bot.cli.assembly import assemble
from bot.core.database import open_database
from bot.features.duel.service.scenes import public_scene
from bot.features.duel.store.codec import decode_fleet, decode_rules
from bot.game.rules import RULE_SETS
from tests.support.controls import has, ids, on_turn, parts, tap, tap_square
from tests.support.fleets import TYPED, ship_squares, water_squares

_BUTTON = 2


def labels(message):
    """The labels of a message's buttons."""
    return [part["label"] for part in parts(message) if part["type"] == _BUTTON]


def words(message):
    """A message's content with the text of its embeds."""
    return "\n".join([message.content, *(embed.description for embed in message.embeds)])


def private(result):
    """The text of a reply that only its asker can see."""
    assert result.response.ephemeral, result.response.content
    return result.response.content


def public(result):
    assert not result.response.ephemeral, result.response.content
    return result.response.content


class World:
    def __init__(self, path, stack, tick, workers):
        self.path, self._stack, self._tick = path, stack, tick
        self.workers = workers
        self.entropy = Random(1)
        self.downtime = 0

    async def new_bot(self):
        await self._stack.aclose()
        self.database = await self._stack.enter_async_context(open_database(self.path))
        return await assemble(
            self.database,
            self.workers,
            clock=self.now,
            entropy=self.entropy,
            tick_seconds=self._tick,
        )

    def now(self):
        return now() + self.downtime

    def populate(self, env):
        self.env = env
        self.guild = env.create_guild("Harbour")
        self.channel = self.guild.create_text_channel("games")
        self.alice, self.bob, self.carol, self.dave = map(
            self.member, ("Alice", "Bob", "Carol", "Dave")
        )

    def member(self, name, guild=None):
        return (guild or self.guild).add_member(self.env.create_user(name))

    def channel_without(self, **denied):
        overwrites = {self.guild.me: discord.PermissionOverwrite(**denied)}
        # SimCord makes the bot an administrator, which no overwrite could limit.
        for role in self.env.backend.get_guild(self.guild.id).roles.values():
            role.permissions &= ~discord.Permissions(administrator=True).value
        return self.guild.create_text_channel("limited", overwrites=overwrites)

    def game(self, number):
        """A menu's value for a game."""
        [(match_id,)] = self.sql("SELECT id FROM matches WHERE number = ?", number)
        return [str(match_id)]

    def bot_member(self):
        """The bot itself, as a command's option takes it."""
        return UserHandle(self.env, self.env.backend.bot_user)

    async def restart(self, downtime=0):
        """A new bot on a newly opened database, so that nothing survives in memory."""
        self.downtime += downtime
        await self.env.restart_bot(await self.new_bot())

    def sql(self, query, *parameters):
        with closing(sqlite3.connect(self.path)) as db, db:
            return db.execute(query, parameters).fetchall()

    def dms(self, player):
        return [m for m in player.user.dm_channel.history() if m.author.bot]

    def posts(self, channel=None):
        """The bot's public messages."""
        history = (channel or self.channel).history()
        return [m for m in history if m.author.bot and not m.flags.ephemeral]

    def fresh(self, message):
        """A message in the main channel, as it is now."""
        return next(each for each in self.posts() if each.id == message.id)

    def last_with(self, button, channel=None):
        return next(m for m in reversed(self.posts(channel)) if has(m, button))

    def board(self, channel=None):
        return self.last_with("row", channel)

    def sent(self):
        """The body of every message, modal and suggestion list sent so far."""
        bodies = (r.json for r in self.env.http_requests if isinstance(r.json, dict))
        return [body.get("data") or body for body in bodies]

    def pinged(self, text):
        """Who the latest message containing `text` was allowed to notify."""
        body = next(b for b in reversed(self.sent()) if text in (b.get("content") or ""))
        return [int(user) for user in body["allowed_mentions"].get("users", ())]

    async def challenge(self, one=None, another=None, channel=None, **options):
        one, another = one or self.alice, another or self.bob
        result = await one.slash(channel or self.channel, "challenge", opponent=another, **options)
        public(result)
        return result.response

    async def accepted(self, one=None, another=None, channel=None, **options):
        card = await self.challenge(one, another, channel, **options)
        await tap(another or self.bob, card, "accept")
        return card

    async def send_fleet(self, player, typed):
        await player.send_dm(typed)
        await tap(player.user, self.dms(player)[-1], "ready")

    async def start(self, one=None, another=None, channel=None, **options):
        """Start a game with the known fleets. Returns the first player, then the second."""
        players = (one or self.alice, another or self.bob)
        await self.accepted(*players, channel, **options)
        fleet = options.get("fleet") or RULE_SETS[options.get("rules", "classic")].fleet
        for player in players:
            await self.send_fleet(player, TYPED[fleet])
        return self.in_turn_order(players, channel)

    def in_turn_order(self, players, channel=None):
        first = on_turn(self.board(channel))
        return players if first == players[0].id else players[::-1]

    async def scene(self, message):
        """The game that a board is for, as the public knows it."""
        match_id = int(ids(message, "row")[0].split(":")[1])
        return await self.env.bot.runner.read(public_scene, match_id)

    async def fire(self, player, square, channel=None):
        return await player.slash(channel or self.channel, "fire", square=str(square))

    async def play_out(self, winner, first, rules=RULE_SETS["classic"], channel=None, midway=None):
        """`winner` fires at the ships and the other at water, to the end. Returns the replies."""
        loser = next(player for player in first if player is not winner)
        aims = {
            winner.id: ship_squares(rules) + water_squares(rules),
            loser.id: water_squares(rules),
        }
        replies, board = [], self.board(channel)
        while has(board, "row"):
            match, view = await self.scene(board)
            player = winner if match.players[view.turn].id == winner.id else loser
            count = view.shots_due
            volley = " ".join(str(aims[player.id].pop(0)) for _ in range(count))
            shot = await self.fire(player, volley, channel)
            replies.append(public(shot))
            board = shot.response
            if midway and len(replies) == 3:
                await midway()
        return replies

    async def finished(self, winner=None, loser=None, channel=None, **options):
        """A whole classic game. Returns the message that closes it."""
        winner = winner or self.alice
        players = await self.start(winner, loser, channel, **options)
        await self.play_out(winner, players, channel=channel)
        return self.posts(channel)[-1]

    async def start_solo(self, level="normal", **options):
        """Alice against the computer, with the known fleet."""
        await self.alice.slash(self.channel, "challenge", level=level, **options)
        fleet = options.get("fleet") or RULE_SETS[options.get("rules", "classic")].fleet
        await self.send_fleet(self.alice, TYPED[fleet])

    async def resign(self, player, channel=None):
        question = await player.slash(channel or self.channel, "resign")
        return await tap(player, question.response, "resign")

    def daily_ships(self):
        """The squares of the newest daily ocean's fleet."""
        [(rules, fleet)] = self.sql("SELECT rules, fleet FROM oceans ORDER BY id DESC LIMIT 1")
        return [str(at) for ship in decode_fleet(fleet, decode_rules(rules)) for at in ship.squares]

    async def hunt(self, player, misses=0):
        """A whole daily hunt. Returns its panel."""
        panel = (await player.slash(self.channel, "daily")).response
        ships = self.daily_ships()
        water = [at for row in "ABC" for n in range(1, 8) if (at := f"{row}{n}") not in ships]
        for square in [*water[:misses], *ships]:
            await tap_square(player, panel, square)
        return panel
