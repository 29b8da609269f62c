"""/fire, /board and /resign, firing by taps, and what to do when time is up."""

import discord
from discord import Interaction, app_commands

from bot.chat.announcers import ANNOUNCERS, ON_CHANNEL_GONE, Announcer
from bot.chat.cog import FeatureCog
from bot.chat.controls import handles, picked
from bot.chat.failures import EXPLAINERS
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.post import Post
from bot.chat.rates import UNLIMITED
from bot.chat.replies import redraw_or_reply, reply
from bot.chat.requests import language_of
from bot.core.faults import CHECKUPS
from bot.core.people import ERASE, EXPORT, LEAVE, ON_REQUEST
from bot.core.refusals import Refused
from bot.core.timers import TIMERS
from bot.core.uptime import ON_TIME_LOST
from bot.features.duel import refusals
from bot.features.duel.messages import aiming, boards, explanations, turns
from bot.features.duel.messages.announcing import news, update
from bot.features.duel.messages.buttons import Action
from bot.features.duel.messages.endings import ending, last_word, ocean, wrap_up
from bot.features.duel.messages.suggestions import as_typed, suggestions
from bot.features.duel.messages.words import as_player
from bot.features.duel.model import Match, Notice, Timer
from bot.features.duel.service import clocks, delivery, endings, people, scenes, shots
from bot.game.squares import squares_in
from bot.language import phrase


class Duel(FeatureCog):
    wiring = (
        TIMERS.add(Timer.LAPSE, endings.lapse),
        TIMERS.add(Timer.REMIND, clocks.remind),
        TIMERS.add(Timer.TIME_UP, clocks.call_time),
        TIMERS.add(Timer.ABANDON, endings.abandon),
        ON_TIME_LOST.add(clocks.give_back),
        ANNOUNCERS.add(Notice.TURN, news(turns.turn, delivery.run_clock)),
        ANNOUNCERS.add(Notice.REMINDER, news(turns.reminder, delivery.run_clock)),
        ANNOUNCERS.add(Notice.TIME_UP, news(turns.time_up)),
        ANNOUNCERS.add(Notice.ENDING, news(ending, last=True)),
        ANNOUNCERS.add(Notice.CHALLENGERS_OCEAN, news(ocean)),
        ANNOUNCERS.add(Notice.OPPONENTS_OCEAN, news(ocean)),
        ANNOUNCERS.add(Notice.WRAP_UP, news(wrap_up, delivery.note_wrap_up, last=True)),
        ANNOUNCERS.add(Notice.WRAP_UP_UPDATE, update(wrap_up)),
        ANNOUNCERS.add(Notice.LAST_WORD, Announcer(last_word)),
        ON_CHANNEL_GONE.add(endings.close_channel),
        EXPLAINERS.add(refusals.RefusedAbout, explanations.about_match),
        EXPLAINERS.add(refusals.StaleAim, explanations.stale_aim),
        ON_REQUEST.add(people.recognise),
        EXPORT.add(people.export_names),
        LEAVE.add(people.leave),
        ERASE.add(people.erase),
        CHECKUPS.add(scenes.checkup),
        HELP.add(HelpLine(Section.PLAYING, phrase("`/board` your grids, or a player's"))),
        HELP.add(HelpLine(Section.PLAYING, phrase("`/resign` give up or call it off"))),
    )

    @app_commands.command(description=phrase("Fire at a square"), extras=UNLIMITED)
    @app_commands.describe(square=phrase("Like D5. For a salvo, all your squares: A1 B2 C3"))
    async def fire(self, interaction: Interaction, square: str) -> None:
        await self.act(interaction, shots.fire_typed, square)

    @fire.autocomplete("square")
    async def suggest(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        say = language_of(interaction)
        try:
            scene = await self.read(interaction, shots.aim, None, None)
        except Refused as refusal:
            waiting = refusal.reason == refusals.NOT_YOUR_TURN
            return [as_typed(typed, say("not your turn") if waiting else say("no game under way"))]
        return suggestions(scene.view, typed, say)

    @handles(Action.AIM)
    async def aim(self, interaction: Interaction, match_id: int, moves: int | None = None) -> None:
        scene = await self.read(interaction, shots.aim, match_id, moves)
        if scene.match.rules.salvo:
            await reply(interaction, aiming.volley_panel(scene, language_of(interaction)))
        else:
            await interaction.response.send_modal(aiming.aim_form(scene, language_of(interaction)))

    @handles(Action.FIRE)
    async def fire_aimed(self, interaction: Interaction, match_id: int, moves: int) -> None:
        square = aiming.read_aim_form(interaction)
        await self.act(interaction, shots.fire_aimed, match_id, moves, [square])

    @handles(Action.VOLLEY)
    async def aim_volley(
        self, interaction: Interaction, match_id: int, moves: int, row: int, aimed: int
    ) -> None:
        scene = await self.read(interaction, shots.aim, match_id, moves)
        panel = aiming.volley_panel(scene, language_of(interaction), row, aimed)
        await redraw_or_reply(interaction, panel)

    @handles(Action.VOLLEY_ROW)
    async def pick_row(
        self, interaction: Interaction, match_id: int, moves: int, aimed: int
    ) -> None:
        await self.aim_volley(interaction, match_id, moves, picked(interaction)[0], aimed)

    @handles(Action.FIRE_VOLLEY)
    async def fire_volley(
        self, interaction: Interaction, match_id: int, moves: int, aimed: int
    ) -> None:
        say = language_of(interaction)
        fired, squares = Post(say("Volley fired.")), squares_in(aimed)
        await self.act(interaction, shots.fire_aimed, match_id, moves, squares, receipt=fired)

    @app_commands.command(
        description=phrase("See your boards, or a player's ocean as the channel knows it")
    )
    @app_commands.describe(player=phrase("Whose ocean. Leave it empty for your own boards"))
    async def board(self, interaction: Interaction, player: discord.User | None = None) -> None:
        if player is None:
            await self.my_boards(interaction)
            return
        watched = await self.read(interaction, scenes.watch, as_player(interaction, player))
        await reply(interaction, boards.public_board(watched, language_of(interaction)))

    @handles(Action.BOARDS)
    async def my_boards(
        self, interaction: Interaction, match_id: int | None = None, own_ocean: int = False
    ) -> None:
        mine = await self.read(interaction, scenes.boards, match_id)
        post = boards.private_board(mine, language_of(interaction), own_ocean=bool(own_ocean))
        await redraw_or_reply(interaction, post)

    @app_commands.command(description=phrase("Give up your game, or call it off"), extras=UNLIMITED)
    async def resign(self, interaction: Interaction) -> None:
        await self.ask_resign(interaction)

    @handles(Action.ASK_RESIGN)
    async def ask_resign(self, interaction: Interaction, match_id: int | None = None) -> None:
        match = await self.read(interaction, scenes.still_open, match_id)
        question = boards.resign_question(match, interaction.user.id, language_of(interaction))
        await redraw_or_reply(interaction, question)

    @handles(Action.RESIGN)
    async def confirm_resign(self, interaction: Interaction, match_id: int, started: int) -> None:
        say = language_of(interaction)

        def receipt(just_started: Match | None) -> Post:
            if just_started:
                question = boards.resign_question(just_started, interaction.user.id, say)
                return question.under(say("The game has just started."))
            return Post(say("You resigned.") if started else say("You called the game off."))

        await self.act(interaction, endings.resign, match_id, bool(started), receipt=receipt)

    @handles(Action.CLAIM)
    async def claim(self, interaction: Interaction, match_id: int) -> None:
        await self.act(interaction, endings.claim, match_id)

    @handles(Action.WAIT)
    async def keep_waiting(self, interaction: Interaction, match_id: int) -> None:
        await self.write(interaction, endings.keep_waiting, match_id)
        say = language_of(interaction)
        post = Post(say("The game stays open. You can claim the win until they fire."))
        await reply(interaction, post)
