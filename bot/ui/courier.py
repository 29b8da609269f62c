"""Sends what the referee committed. An announcement stays owed until Discord has taken it."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from bot.game.match import Announcement, Ending, Match, Topic
from bot.referee import endings, solo, upkeep
from bot.referee.desk import Referee, StorageFailure
from bot.referee.results import News, Scene
from bot.ui.gate import Locks
from bot.ui.post import SEND_FAILURES, Post, tell
from bot.ui.routes import UPDATES, ChannelGone, Routes, Sent

log = logging.getLogger(__name__)

_RETRIES_AT_ONCE = 8


class Courier:
    def __init__(self, client: discord.Client, referee: Referee) -> None:
        self._referee = referee
        self._routes = Routes(client, referee)
        self._in_hand: set[int] = set()
        self._in_order = Locks()
        self._retries: dict[int, asyncio.Task[None]] = {}
        self._retry_slots = asyncio.Semaphore(_RETRIES_AT_ONCE)

    async def deliver(
        self,
        news: News,
        interaction: discord.Interaction | None = None,
        receipt: Post | None = None,
    ) -> None:
        """Send the news and answer the interaction. A failed send is left owed, never raised.

        The first announcement is the answer where it can be. Otherwise `receipt` is, in private.
        """
        owed = [each for each in news.owed if each.id not in self._in_hand]
        try:
            if owed:
                with self._holding(owed):
                    await self._deliver(News(news.scene, owed), interaction, receipt)
        except StorageFailure as error:
            log.error("Could not note what was announced, so it may be repeated: %s", error)

    def catch_up(self, match_id: int) -> None:
        """Send a match's backlog in the background."""
        if match_id not in self._retries:
            self._retries[match_id] = asyncio.create_task(self._catch_up(match_id))

    async def close_card(self, match: Match) -> None:
        """Of a match that was erased, so nothing can stay owed for it."""
        with suppress(*SEND_FAILURES):
            await self._routes.update_card(match)

    async def channel_deleted(self, channel_id: int) -> None:
        for news in await self._referee.do(endings.close_channel, channel_id):
            self.catch_up(news.scene.match.id)

    @contextmanager
    def _holding(self, owed: list[Announcement]) -> Iterator[None]:
        """Keeps the timer loop from sending these too."""
        ids = {each.id for each in owed} - self._in_hand
        self._in_hand |= ids
        try:
            yield
        finally:
            self._in_hand -= ids

    async def _catch_up(self, match_id: int) -> None:
        try:
            async with self._retry_slots:
                await self.deliver(await self._referee.ask(upkeep.backlog, match_id))
        except Exception:
            log.exception("Could not catch up on game %s", match_id)
        finally:
            del self._retries[match_id]

    async def _deliver(
        self, news: News, interaction: discord.Interaction | None, receipt: Post | None
    ) -> None:
        if solo.computer_to_move(news.scene):
            if interaction:
                await self._routes.acknowledge(interaction, news.scene.match, receipt)
            try:
                news = await solo.play_turn(self._referee, news)
            except Exception:
                log.exception("The computer could not move in game %s", news.scene.match.id)
                await self._stalled(news, interaction)
                return
        scene, owed = news
        if interaction and (sent := await self._routes.answer(interaction, news, receipt)):
            await self._referee.jot(upkeep.announced, owed[0], sent.id)
            owed = owed[1:]
        if owed:
            with self._holding(owed):
                async with self._in_order[scene.match.id]:
                    await self._send_all(scene, owed, interaction)

    async def _stalled(self, news: News, interaction: discord.Interaction | None) -> None:
        if interaction:
            with suppress(*SEND_FAILURES):
                await tell(interaction, Post("That counted. The computer's answer is on its way."))
        await self._referee.jot(upkeep.try_later, news.owed)

    async def _send_all(
        self, scene: Scene, owed: list[Announcement], interaction: discord.Interaction | None
    ) -> None:
        failed: list[Announcement] = []
        # Posts keep their order, so one that cannot go holds back the rest.
        failing = refusing = False
        for each in owed:
            in_sequence = each.topic not in (Topic.CARD_UPDATE, Topic.FLEET_PANEL, *UPDATES)
            if in_sequence and failing:
                failed.append(each)
                continue
            try:
                sent = await self._send(scene, each, interaction, refusing)
            except Exception as error:
                trace = None if isinstance(error, SEND_FAILURES) else error
                log.warning("Game %s: %s is still owed", each.match_id, each.topic, exc_info=trace)
                failing |= in_sequence
                failed.append(each)
                continue
            if sent:
                await self._referee.jot(upkeep.announced, each, sent.id)
            else:
                refusing = True
                failed.append(each._replace(copied=True))
        if failed:
            await self._referee.jot(upkeep.try_later, failed)

    async def _send(
        self,
        scene: Scene,
        about: Announcement,
        interaction: discord.Interaction | None,
        refusing: bool,
    ) -> Sent | None:
        """Returns None if the channel refuses it for now, and the players have it by DM instead."""
        if about.topic is Topic.CARD_UPDATE:
            await self._routes.update_card(await self._referee.ask(upkeep.current, about.match_id))
        elif about.topic in UPDATES:
            await self._routes.update(about)
        elif about.topic is Topic.FLEET_PANEL:
            await self._routes.send_panel(about)
        else:
            try:
                sent = None if refusing else await self._routes.post(scene, about, interaction)
                if not sent and not about.copied:
                    await self._routes.copy_to_players(scene, about)
                return sent
            except ChannelGone:
                await self._routes.last_word(scene.match, about)
                if scene.match.ending is not Ending.CHANNEL_GONE:
                    await self.channel_deleted(scene.match.channel_id)
        return Sent(None)
