"""/daily, and the buttons of a hunt."""

from discord import Interaction, app_commands

from bot.chat.channels import check_can_post
from bot.chat.cog import FeatureCog
from bot.chat.controls import handles
from bot.chat.delivery.answers import Answer, News
from bot.chat.delivery.kinds import DELIVERIES, ON_CHANNEL_GONE, Delivery
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.languages import language_of
from bot.chat.post import Post
from bot.chat.rates import COMMANDS
from bot.chat.replies import redraw_or_reply, reply
from bot.core.jobs import JOBS
from bot.core.people import ERASE, EXPORT
from bot.core.timers import TIMERS
from bot.core.uptime import ON_TIME_LOST
from bot.features.daily.messages import Action, morning, results
from bot.features.daily.messages.hunt import REVIEW_SOURCE, hunt_panel, target
from bot.features.daily.service import days, hunts, par, sharing, streaks
from bot.features.daily.service.hunts import Progress
from bot.features.duel.messages.picker import NO_ROW
from bot.features.duel.messages.targets import TARGETS
from bot.features.records.hooks import CAREER_LINES
from bot.features.review.hooks import SOURCES
from bot.features.server.hooks import ON_NEW_ZONE
from bot.features.server.messages.settings import SERVER_SETTINGS
from bot.game.squares import SQUARES
from bot.language import phrase


class Daily(FeatureCog):
    wiring = (
        TIMERS.add(days.CLOSE, days.close),
        DELIVERIES.add(days.POST, Delivery(morning.morning_post)),
        DELIVERIES.add(sharing.CARD, Delivery(results.card, kept=True)),
        ON_TIME_LOST.add(streaks.excuse_downtime),
        ON_NEW_ZONE.add(streaks.excuse_lost_hours),
        JOBS.add(days.PAR, par.work_out),
        SOURCES.add(REVIEW_SOURCE, hunts.for_review),
        SERVER_SETTINGS.add(morning.DAILY_CHANNEL),
        SERVER_SETTINGS.add(morning.DAILY_OFF),
        ON_CHANNEL_GONE.add(days.forget_channel),
        EXPORT.add(hunts.export),
        ERASE.add(sharing.erase),
        ERASE.add(hunts.erase),
        TARGETS.add(target),
        CAREER_LINES.add(results.career_lines),
        HELP.add(
            HelpLine(
                Section.FIRST,
                phrase("On your own? `/daily` has one fleet a day, for everyone here."),
            )
        ),
    )

    @app_commands.command(description=phrase("Hunt today's hidden fleet. Fewest shots wins"))
    async def daily(self, interaction: Interaction) -> None:
        await _show(interaction, await self.write(interaction, hunts.resume))

    @handles(Action.TODAY, COMMANDS)
    async def today(self, interaction: Interaction) -> None:
        await _show(interaction, await self.write(interaction, hunts.open_todays))

    @handles(Action.ROW)
    async def open_row(self, interaction: Interaction, ocean_id: int, row: int) -> None:
        await _show(interaction, await self.read(interaction, hunts.look, ocean_id), row)

    @handles(Action.SHOOT)
    async def shoot(self, interaction: Interaction, ocean_id: int, shots: int, square: int) -> None:
        shot = (ocean_id, shots, SQUARES[square])
        await _show(interaction, await self.write(interaction, hunts.fire, *shot))

    @handles(Action.SHARE, COMMANDS)
    async def share(self, interaction: Interaction, ocean_id: int) -> None:
        say = language_of(interaction)

        def told(link: str | None) -> Answer:
            added = say("You're on [this channel's card for the day]({link}).", link=link)
            return Post(added, is_aside=True) if link else News()

        await self.act(interaction, sharing.share, ocean_id, answer=told)

    @handles(Action.WEEK, COMMANDS)
    async def week(self, interaction: Interaction, ocean_id: int) -> None:
        ranks, say = await self.read(interaction, hunts.week_of, ocean_id), language_of(interaction)
        await reply(interaction, Post(results.week_table(ranks, say, interaction.user.id)))

    @handles(Action.POST_HERE, COMMANDS)
    async def post_here(self, interaction: Interaction) -> None:
        await check_can_post(interaction)
        await self.write(interaction, days.post_here)
        say = language_of(interaction)
        told = say(
            "I'll post each day's results here at 8:00. "
            "`/server settings` has `time_zone` for whose 8:00 that is, and `daily_off` to stop it."
        )
        await reply(interaction, Post(told))


async def _show(interaction: Interaction, progress: Progress, row: int = NO_ROW) -> None:
    panel = hunt_panel(progress, interaction.user.id, language_of(interaction), row)
    await redraw_or_reply(interaction, panel)
