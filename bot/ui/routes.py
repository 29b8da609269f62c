"""The ways that a message can reach its players: as a reply, as a post, or by DM."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import discord

from bot.game.match import Announcement, Ending, Match, Topic
from bot.referee import placing, records, upkeep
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


class ChannelGone(Exception):
    pass


class Sent(NamedTuple):
    id: int | None


def _refused_outright(error: discord.HTTPException) -> bool:
    """Whether Discord said no, as opposed to not answering properly."""
    return error.status in (400, 403, 404)


class Routes:
    def __init__(self, client: discord.Client, referee: Referee) -> None:
        self._client = client
        self._referee = referee

    async def acknowledge(
        self, interaction: discord.Interaction, match: Match, receipt: Post | None
    ) -> None:
        """Answer in time when the news is not ready yet."""
        with suppress(*SEND_FAILURES):
            if receipt or interaction.channel_id != match.channel_id:
                await show(interaction, receipt or _done(match))
            else:
                await interaction.response.defer(thinking=True)

    async def answer(
        self, interaction: discord.Interaction, news: News, receipt: Post | None
    ) -> Sent | None:
        """Answer an interaction. Returns None unless that delivered the first announcement."""
        match, first, response = news.scene.match, news.owed[0], interaction.response
        if response.is_done() and not thinking(interaction):
            return None
        here = interaction.channel_id == _destination(match, first)
        try:
            if first.topic is Topic.CARD_UPDATE and _pressed_on_card(interaction, match):
                await response.edit_message(**challenge_card(match).changes())
                return Sent(match.card_id)
            shown_in = interaction.channel
            if here and not receipt and (post := await self._compose(news.scene, first, shown_in)):
                return Sent(await tell(interaction, post, private=False))
            await show(interaction, receipt or _done(match))
        except SEND_FAILURES as error:
            log.warning("Could not reply in game %s, so posting instead: %s", match.id, error)
        return None

    async def post(
        self,
        scene: Scene,
        about: Announcement,
        interaction: discord.Interaction | None,
        blocked_by: Exception | None,
    ) -> int | None:
        """Post in the game's channel. Raises if the announcement is still owed."""
        match = scene.match
        if match.ending is Ending.CHANNEL_GONE:
            if about.topic is Topic.ENDING:
                await self._tell_players(match, Post(lines(versus(match), outcome(match))))
            return None
        channel_id = _destination(match, about)
        reply = interaction if interaction and interaction.channel_id == channel_id else None
        channel = reply.channel if reply else self._client.get_channel(channel_id)
        if (post := await self._compose(scene, about, channel)) is None:
            return None
        try:
            if blocked_by:
                raise blocked_by
            # Discord drops a second message with the same nonce, for a few minutes.
            return await self._send(channel_id, post, nonce=f"{channel_id % 10**9}-{about.id}")
        except discord.HTTPException as error:
            if error.code == _UNKNOWN_CHANNEL:
                raise ChannelGone from error
            if not _refused_outright(error):
                raise
            # A reply needs no permission, so it can go where a post cannot.
            if reply:
                with suppress(*SEND_FAILURES):
                    await tell(reply, post, private=False)
                    return None
            first_refusal = about.attempts == 0 and about.topic is not Topic.CHALLENGE
            if first_refusal and (copy := await self._compose(scene, about, None)):
                note = f"-# I can't post in <#{channel_id}> for now. You can play on from here."
                await self._tell_players(match, copy.under(note))
            raise

    async def update_card(self, match_id: int) -> None:
        match = await self._referee.ask(upkeep.current, match_id)
        if match.card_id is None:
            return
        channel = self._client.get_partial_messageable(match.card_channel_id)
        try:
            await channel.get_partial_message(match.card_id).edit(**challenge_card(match).changes())
        except discord.HTTPException as error:
            # A card is a convenience: /games and /place do all that it does.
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

    async def _tell_players(self, match: Match, post: Post) -> None:
        for player in match.players:
            if player.id:
                await self._dm(player.id, post)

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


def _pressed_on_card(interaction: discord.Interaction, match: Match) -> bool:
    return interaction.message is not None and interaction.message.id == match.card_id


def _done(match: Match) -> Post:
    return Post(f"Done. [Go to the game](<{link(match)}>)")
