"""The ways that a message can reach its players: as a reply, as a post, or by DM."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

import discord

from bot.game.match import Announcement, Ending, Match, Topic
from bot.referee import placing, records, upkeep
from bot.referee.clocks import once_told
from bot.referee.desk import Referee
from bot.referee.results import News, Scene
from bot.render.words import lines
from bot.ui.announcements import announce
from bot.ui.challenge_card import challenge_card, outcome, place_button, versus
from bot.ui.fleet_panel import fleet_panel
from bot.ui.permissions import age_restricted
from bot.ui.post import SEND_FAILURES, Post, link, mention, show, tell, thinking
from bot.ui.wrap_up import final_picture, wrap_up

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL = 10003
_DMS_OPENED_TOO_FAST = 40003
# Only replies have a time limit. Cancelling a post while discord.py waits out a global rate limit
# would block every later one.
_REPLY_SECONDS = 5
# The message that each kind of update edits.
UPDATES = {Topic.WRAP_UP_UPDATE: Topic.WRAP_UP, Topic.FORFEITS_UPDATE: Topic.FORFEITS}


class ChannelGone(Exception):
    pass


class Sent(NamedTuple):
    id: int | None


def _refused_outright(error: discord.HTTPException) -> bool:
    """Whether Discord said no, as opposed to not answering properly."""
    return error.status in (400, 403, 404) and error.code != _DMS_OPENED_TOO_FAST


class Routes:
    def __init__(self, client: discord.Client, referee: Referee) -> None:
        self._client = client
        self._referee = referee

    async def acknowledge(
        self, interaction: discord.Interaction, match: Match, receipt: Post | None
    ) -> None:
        """Answer in time when the news is not ready yet."""
        with suppress(*SEND_FAILURES):
            async with asyncio.timeout(_REPLY_SECONDS):
                if receipt:
                    await show(interaction, receipt)
                else:
                    elsewhere = interaction.channel_id != match.channel_id
                    await interaction.response.defer(thinking=True, ephemeral=elsewhere)

    async def answer(
        self, interaction: discord.Interaction, news: News, receipt: Post | None
    ) -> Sent | None:
        """Answer an interaction. Returns None unless that delivered the first announcement."""
        placeholder = thinking(interaction)
        if interaction.response.is_done() and not placeholder:
            return None
        try:
            async with asyncio.timeout(_REPLY_SECONDS):
                return await self._answer(interaction, news, receipt)
        except SEND_FAILURES as error:
            log.warning("Could not reply in game %s, so posting: %r", news.scene.match.id, error)
        if placeholder:
            with suppress(*SEND_FAILURES):
                await asyncio.wait_for(interaction.delete_original_response(), _REPLY_SECONDS)
        return None

    async def _answer(
        self, interaction: discord.Interaction, news: News, receipt: Post | None
    ) -> Sent | None:
        match, first, pressed = news.scene.match, news.owed[0], interaction.message
        if first.topic is Topic.CARD_UPDATE and pressed and pressed.id == match.card_id:
            await interaction.response.edit_message(**challenge_card(match).changes())
            return Sent(match.card_id)
        here = interaction.channel_id == _destination(match, first)
        channel = interaction.channel if here else None
        post = receipt or await self._compose(news.scene, first, channel)
        if post and here and not receipt:
            return Sent(await tell(interaction, post, private=False))
        await show(interaction, post or Post(f"Done. [Go to the game](<{link(match)}>)"))
        return None

    async def post(
        self, scene: Scene, about: Announcement, interaction: discord.Interaction | None
    ) -> Sent | None:
        """Post in the game's channel. Returns None if the channel refuses."""
        match, channel_id = scene.match, _destination(scene.match, about)
        if match.ending is Ending.CHANNEL_GONE:
            raise ChannelGone
        reply = interaction if interaction and interaction.channel_id == channel_id else None
        # An archived thread is not in the cache, but its parent tells whether it is age-restricted.
        cached = self._client.get_channel(channel_id) or self._client.get_channel(
            match.card_channel_id
        )
        if (post := await self._compose(scene, about, reply.channel if reply else cached)) is None:
            return Sent(None)
        try:
            # Discord drops a second message with the same nonce, for a few minutes.
            return Sent(await self._send(channel_id, post, f"{channel_id % 10**9}-{about.id}"))
        except discord.HTTPException as error:
            if error.code == _UNKNOWN_CHANNEL:
                raise ChannelGone from error
            if not _refused_outright(error):
                raise
        # A reply needs no permission, so it can go where a post cannot.
        if reply:
            with suppress(*SEND_FAILURES):
                return Sent(await tell(reply, post, private=False))
        return None

    async def copy_to_players(self, scene: Scene, about: Announcement) -> None:
        # Nobody gets a DM about a challenge that they have not accepted.
        if about.topic is not Topic.CHALLENGE and (post := await self._compose(scene, about, None)):
            note = f"-# I can't post in <#{scene.match.channel_id}>. Play on with the buttons here."
            for player in scene.match.players:
                if player.id and await self._dm(player.id, post.under(note)):
                    await self._referee.jot(upkeep.reached, about, player.id)

    async def last_word(self, match: Match, about: Announcement) -> None:
        """Of all that was owed to a deleted channel, the players hear only how the game ended."""
        if about.topic is (Topic.ENDING if match.ending is Ending.CHANNEL_GONE else Topic.WRAP_UP):
            for user_id in filter(None, (player.id for player in match.players)):
                await self._dm(user_id, Post(lines(versus(match), outcome(match))))

    async def update_card(self, match: Match) -> None:
        if match.card_id:
            await self._edit(match.card_channel_id, match.card_id, challenge_card(match).changes())

    async def update(self, about: Announcement) -> None:
        """Draw an earlier message again, keeping its picture."""
        original = about._replace(topic=UPDATES[about.topic])
        scene, _ = await self._referee.ask(upkeep.backlog, about.match_id)
        where = await self._referee.ask(upkeep.posted, about.match_id, original.topic)
        post = where and await self._compose(scene, original, self._client.get_channel(where[0]))
        if where and post:
            await self._edit(*where, replace(post, files=()).fields())

    async def _edit(self, channel_id: int, message_id: int, changes: dict[str, Any]) -> None:
        channel = self._client.get_partial_messageable(channel_id)
        try:
            await channel.get_partial_message(message_id).edit(**changes)
        except discord.HTTPException as error:
            # An edit is a convenience: a control that is out of date is refused when pressed.
            if not _refused_outright(error):
                raise

    async def send_panel(self, about: Announcement) -> None:
        panel = await self._referee.jot(placing.first_panel, about.match_id, about.subject)
        if panel is None:
            return
        match, player = panel.match, panel.match.players[panel.side]
        if player.id and not await self._dm(player.id, fleet_panel(panel, in_dm=True)):
            nudge = f"{mention(player)}, I can't DM you. Tap **Place fleet** to place in private."
            with suppress(discord.Forbidden, discord.NotFound):
                await self._send(match.channel_id, Post(nudge, [place_button(match)], [player.id]))

    async def _compose(self, scene: Scene, about: Announcement, channel: object) -> Post | None:
        deck = scene.match.terms.deck
        if deck and deck.adult and not age_restricted(channel):
            scene = scene._replace(draws=())
        scene = scene._replace(match=once_told(scene.match, self._referee.clock()))
        if about.topic is not Topic.WRAP_UP:
            return announce(scene, about)
        aftermath = await self._referee.ask(records.aftermath, scene.match)
        # Pillow does most of this without the interpreter's lock.
        picture = await asyncio.to_thread(final_picture, scene)
        return wrap_up(scene, aftermath, picture)

    async def _send(self, channel_id: int, post: Post, nonce: str | None = None) -> int:
        channel = self._client.get_partial_messageable(channel_id)
        try:
            fields = post.fields()
            fields["nonce"] = nonce
            return (await channel.send(**fields)).id
        except discord.Forbidden:
            if not post.files:
                raise
            # The words are complete without the picture, which may be all that was forbidden.
            return await self._send(channel_id, replace(post, files=()), nonce)

    async def _dm(self, user_id: int, post: Post) -> bool:
        """Returns False if the user's DMs are closed."""
        try:
            await self._send((await self._client.create_dm(discord.Object(user_id))).id, post)
        except discord.HTTPException as error:
            if _refused_outright(error):
                return False
            raise
        return True


def _destination(match: Match, about: Announcement) -> int:
    return match.card_channel_id if about.topic is Topic.CHALLENGE else match.channel_id
