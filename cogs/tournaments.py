"""/tournament, and the buttons of its card."""

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.chat.channels import check_can_post
from bot.chat.cog import FeatureCog
from bot.chat.controls import handles
from bot.chat.delivery.answers import News
from bot.chat.delivery.kinds import DELIVERIES, ON_CHANNEL_GONE, ON_MESSAGE_GONE, Delivery
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.languages import language_of
from bot.chat.options import choices
from bot.chat.post import Post, with_files_drawn
from bot.chat.rates import COMMANDS, MAKES_A_FILE
from bot.chat.replies import redraw_or_reply, reply, think
from bot.core.people import ERASE, EXPORT, LEAVE
from bot.core.refusals import Refused
from bot.core.restores import ON_RESTORED
from bot.core.timers import TIMERS
from bot.core.uptime import ON_TIME_LOST
from bot.drawing.rules import SUMMARIES
from bot.drawing.text import short_name
from bot.features.duel.hooks import ON_ENDING
from bot.features.duel.messages.endings import CLOSING_NOTES, ENDING_EXTRAS, WRAP_UP_EXTRAS
from bot.features.duel.model import Pace
from bot.features.lobby.messages.games import GAME_MARKS
from bot.features.lobby.messages.options import PACE_CHOICES
from bot.features.records.hooks import CAREER_LINES
from bot.features.server.service import zone_of
from bot.features.tournaments import store
from bot.features.tournaments.messages import Action, card
from bot.features.tournaments.messages import games as game_messages
from bot.features.tournaments.messages import starts as start_messages
from bot.features.tournaments.model import LONGEST_NAME, Format, Message, Setup, Timer
from bot.features.tournaments.refusals import MINUTES_IN_KNOCKOUT
from bot.features.tournaments.service import entries, games, running, starting, threads, upkeep
from bot.features.tournaments.starts import check_in_range, prepare, read_start
from bot.game.rules import RULE_SETS
from bot.language import phrase

_FORMATS = {
    Format.ARENA: phrase("play as many games as you can in a set time"),
    Format.KNOCKOUT: phrase("lose once and you're out"),
}
_ARENA_MINUTES = 30


class Tournaments(FeatureCog):
    wiring = (
        TIMERS.add(Timer.START, starting.start_if_ready),
        TIMERS.add(Timer.SOON, starting.warn),
        TIMERS.add(Timer.ARCHIVE, games.archive),
        TIMERS.add(Timer.STEP, running.step),
        TIMERS.add(Timer.END, running.time_up),
        TIMERS.add(Timer.HELD, running.thread_overdue),
        ON_TIME_LOST.add(running.give_back),
        ON_RESTORED.add(upkeep.update_after_restore),
        ON_ENDING.add(games.note_result),
        DELIVERIES.add(Message.CARD, Delivery(card.posted, kept=True)),
        DELIVERIES.add(Message.ROLL_CALL, Delivery(card.roll_call, starting.roll_called)),
        DELIVERIES.add(Message.SOON, Delivery(card.starting_soon)),
        DELIVERIES.add(Message.ARCHIVE, Delivery(game_messages.archived)),
        DELIVERIES.add(Message.RESULT, Delivery(card.result)),
        DELIVERIES.add(
            Message.THREAD, Delivery(game_messages.thread, games.begin, threads.name_rejected)
        ),
        DELIVERIES.add(
            Message.WELCOME, Delivery(game_messages.welcome, games.welcomed, games.welcome_refused)
        ),
        DELIVERIES.add(Message.LAST_CALL, Delivery(game_messages.last_call)),
        DELIVERIES.add(Message.CALLED, Delivery(game_messages.called)),
        DELIVERIES.add(Message.TIDY, Delivery(game_messages.tidied)),
        ON_CHANNEL_GONE.add(running.channel_gone),
        ON_MESSAGE_GONE.add(upkeep.replace_deleted_card),
        ENDING_EXTRAS.add(game_messages.after_ending),
        WRAP_UP_EXTRAS.add(game_messages.what_next),
        CLOSING_NOTES.add(game_messages.closing_note),
        GAME_MARKS.add(game_messages.mark),
        CAREER_LINES.add(card.titles),
        EXPORT.add(entries.export),
        LEAVE.add(entries.leave_all),
        ERASE.add(store.erase),
        HELP.add(HelpLine(Section.MORE, phrase("`/tournament` an arena or a knockout"))),
    )
    group = app_commands.Group(name="tournament", description=phrase("An arena or a knockout"))

    async def cog_load(self) -> None:
        # Before any game is served, since it is slow the first time.
        prepare()

    @group.command(description=phrase("Post a tournament that people can join"))
    @app_commands.describe(
        format=phrase("An arena unless you choose"),
        rules=phrase("The way to play. Quick unless you choose"),
        pace=phrase("The time for each turn. 1 minute in an arena and 5 in a knockout"),
        minutes=phrase("How long an arena lasts. 30 unless you choose"),
        starts=phrase("When, like 20:00 or in 1 hour. Or leave it empty and tap Start"),
        name=phrase("What to call it"),
    )
    @app_commands.choices(format=choices(_FORMATS), rules=choices(SUMMARIES), pace=PACE_CHOICES)
    async def create(
        self,
        interaction: Interaction,
        format: str = Format.ARENA.value,  # noqa: A002
        rules: str = "quick",
        pace: str | None = None,
        minutes: app_commands.Range[int, 5, 720] | None = None,
        starts: str | None = None,
        name: app_commands.Range[str, 1, LONGEST_NAME] | None = None,
    ) -> None:
        if minutes and format == Format.KNOCKOUT:
            raise Refused(MINUTES_IN_KNOCKOUT)
        usual_pace = Pace.BLITZ if format == Format.ARENA else Pace.LIVE
        setup = Setup(
            Format(format), RULE_SETS[rules], Pace(pace or usual_pace), minutes or _ARENA_MINUTES
        )
        setup = setup._replace(name=short_name(name or ""))
        await check_can_post(interaction)
        starts_at = None
        if starts:
            zone = await self.runner.read(zone_of, interaction.guild_id)
            say = language_of(interaction)
            readings = read_start(starts, self.runner.clock(), zone, say)
            if not readings.certain:
                await reply(interaction, start_messages.question(setup, readings.starts, zone, say))
                return
            starts_at = readings.certain.moment
        await self.act(interaction, entries.create, setup, starts_at, answer=News())

    @create.autocomplete("starts")
    async def suggest_starts(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        zone = await self.runner.read(zone_of, interaction.guild_id)
        say = language_of(interaction)
        return start_messages.suggestions(typed, self.runner.clock(), zone, say)

    @handles(Action.CREATE, COMMANDS)
    async def create_at(self, interaction: Interaction, starts_at: int, *options: int) -> None:
        check_in_range(starts_at, self.runner.clock())
        await check_can_post(interaction)
        assert interaction.message
        say = language_of(interaction)
        setup = start_messages.setup_from(interaction.message, *options)
        done = Post(say("The tournament is set for {when}.", when=f"<t:{starts_at}:F>"))
        await self.act(interaction, entries.create, setup, starts_at, answer=done)

    @group.command(description=phrase("How the tournament here stands"), extras=MAKES_A_FILE)
    async def status(self, interaction: Interaction) -> None:
        post = await self.read(interaction, card.status, language_of(interaction))
        if post.files:
            await think(interaction)
        await reply(interaction, await with_files_drawn(post, self.runner.workers))

    @group.command(description=phrase("Call off the tournament here"))
    async def cancel(self, interaction: Interaction) -> None:
        field = await self.read(interaction, entries.in_charge_of, None)
        await reply(interaction, card.cancel_question(field.tournament, language_of(interaction)))

    @handles(Action.CANCEL)
    async def confirm_cancel(self, interaction: Interaction, tournament_id: int) -> None:
        say = language_of(interaction)
        await self.write(interaction, entries.cancel, tournament_id)
        await redraw_or_reply(interaction, Post(say("It was cancelled.")))
        say = language_of(interaction, shared=True)
        told = say("{name} cancelled the tournament.", name=interaction.user.mention)
        await reply(interaction, Post(told), shared=True)

    @group.command(description=phrase("Take someone out of the tournament here"))
    @app_commands.describe(player=phrase("Whom"))
    async def remove(self, interaction: Interaction, player: discord.User) -> None:
        field, entrant = await self.read(interaction, entries.removable, None, player.id)
        say = language_of(interaction)
        await reply(interaction, card.remove_question(field, entrant.player, say))

    @handles(Action.REMOVE)
    async def confirm_remove(
        self, interaction: Interaction, tournament_id: int, user_id: int
    ) -> None:
        say = language_of(interaction)
        await self.write(interaction, entries.remove, tournament_id, user_id)
        await redraw_or_reply(interaction, Post(say("Done.")))
        say = language_of(interaction, shared=True)
        told = say(
            "{name} removed {player} from the tournament.",
            name=interaction.user.mention,
            player=f"<@{user_id}>",
        )
        await reply(interaction, Post(told, pings=[user_id]), shared=True)

    @handles(Action.JOIN, COMMANDS)
    async def join(self, interaction: Interaction, tournament_id: int) -> None:
        say = language_of(interaction)
        await self.act(interaction, entries.join, tournament_id, answer=Post(say("You're in.")))

    @handles(Action.LEAVE)
    async def leave(self, interaction: Interaction, tournament_id: int, sure: int = 0) -> None:
        say = language_of(interaction)
        await self.act(
            interaction,
            entries.leave,
            tournament_id,
            bool(sure),
            answer=lambda it: card.left(it, say) if it else card.leave_question(tournament_id, say),
        )

    @handles(Action.START)
    async def start(self, interaction: Interaction, tournament_id: int, sure: int = 0) -> None:
        say = language_of(interaction)
        begun = Post(say("It has begun."))
        await self.act(
            interaction,
            entries.start,
            tournament_id,
            bool(sure),
            answer=lambda unsure: card.start_question(unsure, say) if unsure else begun,
        )

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.type is discord.MessageType.thread_created and message.author == self.bot.user:
            await self.runner.write(upkeep.tidy, message.channel.id, message.id)
