"""Sends what the referee committed. An announcement stays owed until Discord has taken it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

import aiohttp
import discord

from bot.game.match import Announcement, Ending, Match, Topic
from bot.referee import endings, placing, upkeep
from bot.referee.desk import Referee, StorageFailure
from bot.referee.results import News, Scene
from bot.render.words import lines
from bot.ui.announcements import announce
from bot.ui.challenge_card import challenge_card, outcome, place_button, versus
from bot.ui.fleet_panel import fleet_panel
from bot.ui.post import Post, link, mention, show, tell

log = logging.getLogger(__name__)

SEND_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)
_UNKNOWN_CHANNEL = 10003
_RETRIES_AT_ONCE = 8


def _refused_outright(error: Exception) -> bool:
    """Whether Discord said no, as opposed to not answering properly."""
    return isinstance(error, discord.HTTPException) and error.status in (400, 403, 404)


class Courier:
    def __init__(self, client: discord.Client, referee: Referee) -> None:
        self._client = client
        self._referee = referee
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
            unanswered = interaction and not interaction.response.is_done()
            if interaction and unanswered and await self._answer(interaction, news, receipt):
                owed = owed[1:]
            if owed:
                async with self.one_at_a_time(news.scene.match.id):
                    await self._send_all(news.scene, owed, interaction)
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

    async def _answer(
        self, interaction: discord.Interaction, news: News, receipt: Post | None
    ) -> bool:
        """Answer an interaction, and return whether that delivered the first announcement."""
        match, first, pressed = news.scene.match, news.owed[0], interaction.message
        on_card = pressed and not pressed.flags.ephemeral and match.card_id in (None, pressed.id)
        here = interaction.channel_id == match.channel_id
        try:
            if first.topic is Topic.CARD_UPDATE and on_card:
                sent = await interaction.response.edit_message(**challenge_card(match).fields())
            elif here and not receipt and (post := announce(news.scene, first)):
                sent = await interaction.response.send_message(**post.fields())
            else:
                done = Post(f"Done. [Go to the game](<{link(match)}>)")
                await show(interaction, receipt or done)
                return False
        except SEND_FAILURES as error:
            log.warning("Could not reply in game %s, so posting instead: %s", match.id, error)
            return False
        await self._referee.jot(upkeep.announced, first, sent.message_id if sent else None)
        return True

    async def _send_all(
        self, scene: Scene, owed: list[Announcement], interaction: discord.Interaction | None
    ) -> None:
        failed: list[Announcement] = []
        blocked_by: Exception | None = None
        for each in owed:
            send: Callable[[], Awaitable[int | None]]
            if each.topic is Topic.CARD_UPDATE:
                send = partial(self._update_card, scene.match.id)
            elif each.topic is Topic.FLEET_PANEL:
                send = partial(self._send_panel, each)
            else:
                send = partial(self._post, scene, each, interaction, blocked_by)
            try:
                message_id = await send()
            except Exception as error:
                # Posts keep their order, so one that fails holds back the rest.
                if each.topic not in (Topic.CARD_UPDATE, Topic.FLEET_PANEL):
                    blocked_by = error
                trace = None if isinstance(error, SEND_FAILURES) else error
                log.warning("Game %s: %s is still owed", each.match_id, each.topic, exc_info=trace)
                failed.append(each)
            else:
                await self._referee.jot(upkeep.announced, each, message_id)
        if failed:
            await self._referee.jot(upkeep.try_later, failed)

    async def _post(
        self,
        scene: Scene,
        about: Announcement,
        interaction: discord.Interaction | None,
        blocked_by: Exception | None,
    ) -> int | None:
        match = scene.match
        if match.ending is Ending.CHANNEL_GONE:
            if about.topic is Topic.ENDING:
                await self._tell_players(match, Post(lines(versus(match), outcome(match))))
            return None
        if (post := announce(scene, about)) is None:
            return None
        try:
            if blocked_by:
                raise blocked_by
            channel = self._client.get_partial_messageable(match.channel_id)
            # Discord drops a second message with the same nonce, for a few minutes.
            return (await channel.send(**post.fields(), nonce=f"{match.id}-{about.id}")).id
        except discord.HTTPException as error:
            if error.code == _UNKNOWN_CHANNEL:
                await self.channel_deleted(match.channel_id)
                return None
            if not _refused_outright(error):
                raise
            # A reply needs no permission, so it can go where a post cannot.
            if interaction and interaction.channel_id == match.channel_id:
                with suppress(*SEND_FAILURES):
                    await tell(interaction, post, private=False)
                    return None
            if about.attempts == 0 and about.topic is not Topic.CHALLENGE:
                note = (
                    f"-# I can't post in <#{match.channel_id}> for now. You can play on from here."
                )
                await self._tell_players(match, post.under(note))
            raise

    async def _update_card(self, match_id: int) -> None:
        match = await self._referee.ask(upkeep.current, match_id)
        if match.card_id is None:
            return
        channel = self._client.get_partial_messageable(match.card_channel_id)
        try:
            await channel.get_partial_message(match.card_id).edit(**challenge_card(match).fields())
        except discord.HTTPException as error:
            # A card is a convenience: /games and /place do all that it does.
            if not _refused_outright(error):
                raise

    async def _send_panel(self, about: Announcement) -> None:
        panel = await self._referee.jot(placing.first_panel, about.match_id, about.subject)
        if panel is None:
            return
        match, player = panel.match, panel.match.players[panel.side]
        if player.id and not await self._dm(player.id, fleet_panel(panel, in_dm=True)):
            nudge = f"{mention(player)}, I can't DM you. Tap **Place fleet** to place in private."
            post = Post(nudge, [place_button(match)], [player.id])
            with suppress(discord.Forbidden, discord.NotFound):
                await self._client.get_partial_messageable(match.channel_id).send(**post.fields())

    async def _tell_players(self, match: Match, post: Post) -> None:
        for player in match.players:
            if player.id:
                await self._dm(player.id, post)

    async def _dm(self, user_id: int, post: Post) -> bool:
        """Returns False if the user's DMs are closed."""
        try:
            channel = await self._client.create_dm(discord.Object(user_id))
            await channel.send(**post.fields())
        except discord.HTTPException as error:
            if _refused_outright(error):
                return False
            raise
        return True
