"""Sends what the referee committed. An announcement stays owed until Discord has taken it."""

import asyncio
import logging
from contextlib import suppress
from weakref import WeakValueDictionary

import discord

from bot.game.match import Announcement, Topic
from bot.referee import endings, solo, upkeep
from bot.referee.desk import Referee, StorageFailure
from bot.referee.results import News, Scene
from bot.ui.post import SEND_FAILURES, Post, tell
from bot.ui.routes import ChannelGone, Routes

log = logging.getLogger(__name__)

_RETRIES_AT_ONCE = 8


class Courier:
    def __init__(self, client: discord.Client, referee: Referee) -> None:
        self._referee = referee
        self._routes = Routes(client, referee)
        self._in_hand: set[int] = set()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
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
        ids = {each.id for each in owed}
        self._in_hand |= ids
        try:
            if owed:
                await self._deliver(News(news.scene, owed), interaction, receipt)
        except StorageFailure as error:
            log.error("Could not note what was announced, so it may be repeated: %s", error)
        finally:
            self._in_hand -= ids

    def catch_up(self, match_id: int) -> None:
        """Send a match's backlog in the background."""
        if match_id not in self._retries:
            self._retries[match_id] = asyncio.create_task(self._catch_up(match_id))

    async def channel_deleted(self, channel_id: int) -> None:
        for news in await self._referee.do(endings.close_channel, channel_id):
            self.catch_up(news.scene.match.id)

    def one_at_a_time(self, match_id: int) -> asyncio.Lock:
        return self._locks.setdefault(match_id, asyncio.Lock())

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
            async with self.one_at_a_time(scene.match.id):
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
        blocked_by: Exception | None = None
        for each in owed:
            message_id, in_sequence = None, each.topic not in (Topic.CARD_UPDATE, Topic.FLEET_PANEL)
            try:
                if in_sequence:
                    message_id = await self._routes.post(scene, each, interaction, blocked_by)
                elif each.topic is Topic.CARD_UPDATE:
                    await self._routes.update_card(each.match_id)
                else:
                    await self._routes.send_panel(each)
            except ChannelGone:
                await self.channel_deleted(scene.match.channel_id)
            except Exception as error:
                # Posts keep their order, so one that fails holds back the rest.
                blocked_by = error if in_sequence else blocked_by
                trace = None if isinstance(error, SEND_FAILURES) else error
                log.warning("Game %s: %s is still owed", each.match_id, each.topic, exc_info=trace)
                failed.append(each)
                continue
            await self._referee.jot(upkeep.announced, each, message_id)
        if failed:
            await self._referee.jot(upkeep.try_later, failed)
