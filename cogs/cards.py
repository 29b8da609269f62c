"""/deck, and the buttons and menu of cards in play."""

from dataclasses import replace

import discord
from cachetools import TTLCache
from discord import Interaction, app_commands

from bot.client import BattleshipBot
from bot.game.cards import DeckLabel, Pile
from bot.game.match import HOUR
from bot.game.notation.decks import (
    LARGEST_FILE,
    DeckFault,
    DeckFlaw,
    FaultyDeck,
    read_deck_file,
    read_typed_deck,
)
from bot.game.refusals import Refusal
from bot.referee import decks, forfeits
from bot.ui import decks as messages
from bot.ui.announcements import with_fresh_cards
from bot.ui.controls import Action, button, filled_in, handles, picked
from bot.ui.forfeits import PICKED
from bot.ui.gate import Cost
from bot.ui.post import Post, show, tell
from bot.ui.refusals import explain
from cogs.base import FILE, RefereeCog, actor, suggest_decks


class Cards(RefereeCog):
    deck = app_commands.Group(name="deck", description="Forfeit cards for this server")

    def __init__(self, bot: BattleshipBot) -> None:
        super().__init__(bot)
        # What each person typed into a form that was refused, so that they can mend it.
        self._refused: TTLCache[int, dict[str, str]] = TTLCache(
            1_000, HOUR, timer=bot.referee.clock
        )

    @deck.command(description="Add your own deck (needs Manage Server)", extras=FILE)
    @app_commands.describe(
        name="What to call it",
        file="A CSV file with the columns pile and text. Leave it empty to type the cards",
        adult="Keep it to age-restricted channels",
    )
    async def add(
        self,
        interaction: Interaction,
        name: str,
        file: discord.Attachment | None = None,
        adult: bool = False,
    ) -> None:
        name = await self.referee.ask(decks.check_new, actor(interaction), name)
        if file is None:
            await interaction.response.send_modal(messages.deck_form(adult, {"name": name}))
            return
        if file.size > LARGEST_FILE:
            raise FaultyDeck([DeckFault(DeckFlaw.FILE_TOO_LARGE)])
        await interaction.response.defer(thinking=True, ephemeral=True)
        cards = read_deck_file(await file.read())
        deck = await self.referee.do(decks.add, actor(interaction), DeckLabel(name, adult), cards)
        await tell(interaction, messages.deck_added(deck))

    @handles(Action.SAVE_DECK, Cost.COMMAND)
    async def save_typed(self, interaction: Interaction, adult: int) -> None:
        typed = filled_in(interaction)
        try:
            cards = read_typed_deck({pile: typed[pile] for pile in Pile})
            label = DeckLabel(typed["name"], bool(adult))
            deck = await self.referee.do(decks.add, actor(interaction), label, cards)
        except Refusal as refusal:
            self._refused[interaction.user.id] = typed
            mend = button("Edit the deck", Action.MEND_DECK, adult)
            await show(interaction, replace(explain(refusal), controls=[mend]))
        else:
            await show(interaction, messages.deck_added(deck))

    @handles(Action.MEND_DECK)
    async def mend(self, interaction: Interaction, adult: int) -> None:
        typed = self._refused.get(interaction.user.id, {})
        await interaction.response.send_modal(messages.deck_form(bool(adult), typed))

    @deck.command(name="list", description="The decks that you can play here")
    async def list_decks(self, interaction: Interaction) -> None:
        available = await self.referee.ask(decks.available, actor(interaction))
        await tell(interaction, messages.deck_list(available.values()))

    @deck.command(name="show", description="Read a deck's cards")
    @app_commands.describe(name="Which deck")
    @app_commands.autocomplete(name=suggest_decks)
    async def show_deck(self, interaction: Interaction, name: str) -> None:
        await self.turn_page(interaction, name, 0)

    @handles(Action.DECK_PAGE, Cost.COMMAND)
    async def turn_page(self, interaction: Interaction, wanted: str | int, page: int) -> None:
        deck_id, deck = await self.referee.ask(decks.find, actor(interaction), wanted)
        await show(interaction, messages.deck_page(deck_id, deck, page))

    @deck.command(description="Remove a deck (needs Manage Server)")
    @app_commands.describe(name="Which deck")
    @app_commands.autocomplete(name=suggest_decks)
    async def remove(self, interaction: Interaction, name: str) -> None:
        deck_id, deck = await self.referee.ask(decks.removable, actor(interaction), name)
        await tell(interaction, messages.remove_question(deck_id, deck))

    @handles(Action.REMOVE_DECK)
    async def confirm_remove(self, interaction: Interaction, deck_id: int) -> None:
        await self.referee.do(decks.remove, actor(interaction), deck_id)
        await show(interaction, Post("The deck is removed."))

    @handles(Action.CARD)
    async def settle(
        self, interaction: Interaction, match_id: int, move: int, number: int, passed: int
    ) -> None:
        assert interaction.message
        news = await self.referee.do(
            forfeits.settle,
            actor(interaction),
            match_id,
            number,
            passed=bool(passed),
            as_picked=move == PICKED,
        )
        post = with_fresh_cards(interaction.message.content, news.scene, move)
        await interaction.response.edit_message(**post.changes())
        await self.courier.deliver(news)

    @handles(Action.PICK_CARDS)
    async def pick(self, interaction: Interaction, match_id: int) -> None:
        assert interaction.message
        news = await self.referee.do(
            forfeits.pick, actor(interaction), match_id, interaction.message.id, picked(interaction)
        )
        await self.courier.deliver(news, interaction)
