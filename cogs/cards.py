"""/deck, and the buttons and menu of cards in play."""

import discord
from cachetools import TTLCache
from discord import Interaction, app_commands

from bot.chat.client import BattleshipBot
from bot.chat.cog import FeatureCog
from bot.chat.controls import button, filled_in, handles, picked
from bot.chat.delivery.answers import News
from bot.chat.delivery.kinds import DELIVERIES
from bot.chat.failures import EXPLAINERS, explain
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.languages import language_of
from bot.chat.options import Option
from bot.chat.post import Post
from bot.chat.rates import COMMANDS, MAKES_A_FILE
from bot.chat.replies import redraw_or_reply, reply, think
from bot.chat.requests import actor_of
from bot.core.people import ERASE, EXPORT
from bot.core.time import HOUR
from bot.features.cards.messages import Action
from bot.features.cards.messages import decks as deck_messages
from bot.features.cards.messages import forfeits as card_messages
from bot.features.cards.messages.faults import deck_faults
from bot.features.cards.model import Deck, DeckLabel
from bot.features.cards.reading import FaultyDeck, check_size, read_deck_file
from bot.features.cards.service import decks, editing, forfeits, removal
from bot.features.cards.service.editing import Edition
from bot.features.cards.service.forfeits import Message
from bot.features.duel.hooks import EXPORT_GAME, ON_ENDING, ON_MOVE
from bot.features.duel.messages.announcing import news
from bot.features.duel.messages.endings import WRAP_UP_EXTRAS
from bot.features.duel.messages.turns import TURN_EXTRAS
from bot.features.lobby.hooks import ON_ACCEPT, ON_NEW_TERMS, ON_OFFER
from bot.features.lobby.messages.challenge import OFFER_BUTTONS, TERMS
from bot.features.lobby.messages.options import OPTIONS
from bot.game.refusals import Refusal
from bot.language import phrase

_WHICH = phrase("Which deck")
_CARDS = phrase("A deck of forfeit cards, drawn when a ship sinks")
_STOPPED = phrase(
    "The deck is removed, and its games go on with no cards. "
    "Cards in older messages stay until someone deletes those."
)


async def _suggest(
    asking: Interaction[BattleshipBot], typed: str
) -> list[app_commands.Choice[str]]:
    available = await asking.client.runner.read(decks.available, actor_of(asking))
    return deck_messages.deck_choices(available.values(), typed)


class Cards(FeatureCog):
    wiring = (
        OPTIONS.add(Option(forfeits.OPTION, _CARDS, suggest=_suggest)),
        ON_OFFER.add(forfeits.bring_deck),
        ON_NEW_TERMS.add(forfeits.check_rules),
        TERMS.add(card_messages.terms),
        OFFER_BUTTONS.add(card_messages.read_button),
        ON_ACCEPT.add(forfeits.check_accept),
        ON_MOVE.add(forfeits.draw),
        TURN_EXTRAS.add(card_messages.drawn),
        ON_ENDING.add(forfeits.put_deck_away),
        WRAP_UP_EXTRAS.add(card_messages.pick_menu),
        DELIVERIES.add(Message.PICKS, news(card_messages.picks, kept=True)),
        EXPLAINERS.add(FaultyDeck, deck_faults),
        EXPORT_GAME.add(forfeits.export),
        EXPORT.add(decks.export),
        ERASE.add(removal.erase),
        HELP.add(HelpLine(Section.MORE, phrase("`/deck` forfeit cards"))),
    )
    deck = app_commands.Group(
        name="deck", description=phrase("Forfeit cards: this server's, or in a DM your own")
    )

    def __init__(self, bot: BattleshipBot) -> None:
        super().__init__(bot)
        # What each person typed into a form that was refused, so that they can mend it.
        self._refused: TTLCache[int, dict[str, str]] = TTLCache(1_000, HOUR, bot.runner.clock)

    @deck.command(
        description=phrase("Add a deck. In a server, it needs Manage Server"), extras=MAKES_A_FILE
    )
    @app_commands.describe(
        name=phrase("What to call it"),
        file=phrase("A CSV file with the columns pile and text. Leave it empty to type the cards"),
        adult=phrase("Keep it to age-restricted channels"),
    )
    async def add(
        self,
        interaction: Interaction,
        name: str,
        file: discord.Attachment | None = None,
        adult: bool = False,
    ) -> None:
        say = language_of(interaction)
        label = await self.read(interaction, decks.check_label, DeckLabel(name, adult))
        if file is None:
            form = deck_messages.deck_form(Edition(adult), {"name": label.name}, say)
            await interaction.response.send_modal(form)
            return
        check_size(file.size)
        await think(interaction)
        deck = await self.write(
            interaction, decks.save, Deck(label, read_deck_file(await file.read()))
        )
        await reply(interaction, deck_messages.deck_added(deck, say))

    @deck.command(description=phrase("Change a deck's name or cards"))
    @app_commands.describe(name=_WHICH)
    @app_commands.autocomplete(name=_suggest)
    async def edit(self, interaction: Interaction, name: str) -> None:
        await self.edit_part(interaction, name, None)

    @handles(Action.EDIT_DECK, COMMANDS)
    async def edit_part(
        self, interaction: Interaction, wanted: str | int, part: int | None
    ) -> None:
        deck_id, deck = await self.read(interaction, editing.editable, wanted)
        say, parts = language_of(interaction), len(editing.parts_of(deck))
        if parts > 1 and part not in range(parts):
            await redraw_or_reply(interaction, deck_messages.which_part(deck_id, deck, say))
        else:
            form = deck_messages.filled_form(deck_id, deck, min(part or 0, parts - 1), say)
            await interaction.response.send_modal(form)

    @handles(Action.SAVE_DECK, COMMANDS)
    async def save_typed(self, interaction: Interaction, *numbers: int) -> None:
        edition, typed, say = Edition(*numbers), filled_in(interaction), language_of(interaction)
        try:
            deck = await self.write(interaction, editing.save_typed, edition, typed)
            post = (deck_messages.deck_saved if edition.deck_id else deck_messages.deck_added)(
                deck, say
            )
        except Refusal as refusal:
            self._refused[interaction.user.id] = typed
            mend = button(say("Edit the deck"), Action.MEND_DECK, *edition)
            post = explain(refusal, say, self.runner.hooks)._replace(rows=[[mend]])
        await redraw_or_reply(interaction, post)

    @handles(Action.MEND_DECK)
    async def mend(self, interaction: Interaction, *numbers: int) -> None:
        """What they typed is kept for an hour. A blank form must not empty a deck."""
        edition, say = Edition(*numbers), language_of(interaction)
        if not (typed := self._refused.get(interaction.user.id, {})) and edition.deck_id:
            await self.edit_part(interaction, edition.deck_id, edition.part)
        else:
            await interaction.response.send_modal(deck_messages.deck_form(edition, typed, say))

    @deck.command(name="list", description=phrase("The decks that you can play here"))
    async def list_decks(self, interaction: Interaction) -> None:
        available, say = await self.read(interaction, decks.available), language_of(interaction)
        await reply(interaction, deck_messages.deck_list(available.values(), say))

    @deck.command(description=phrase("Read a deck's cards"))
    @app_commands.describe(name=_WHICH)
    @app_commands.autocomplete(name=_suggest)
    async def show(self, interaction: Interaction, name: str) -> None:
        await self.turn_page(interaction, name, 0)

    @handles(Action.DECK_PAGE, COMMANDS)
    async def turn_page(self, interaction: Interaction, wanted: str | int, page: int) -> None:
        found, say = await self.read(interaction, decks.find, wanted), language_of(interaction)
        await redraw_or_reply(
            interaction, deck_messages.deck_page(Action.DECK_PAGE, *found, page, say)
        )

    @handles(Action.READ_DECK, COMMANDS)
    async def read_offered(self, interaction: Interaction, match_id: int, page: int) -> None:
        deck = await self.read(interaction, forfeits.offered_deck, match_id)
        say = language_of(interaction)
        await redraw_or_reply(
            interaction, deck_messages.deck_page(Action.READ_DECK, match_id, deck, page, say)
        )

    @deck.command(description=phrase("Remove a deck. In a server, it needs Manage Server"))
    @app_commands.describe(name=_WHICH)
    @app_commands.autocomplete(name=_suggest)
    async def remove(self, interaction: Interaction, name: str) -> None:
        found, say = await self.read(interaction, removal.target, name), language_of(interaction)
        if isinstance(found, removal.Leftover):
            await reply(interaction, deck_messages.stop_question(found, say))
        else:
            await reply(interaction, deck_messages.remove_question(*found, say))

    @handles(Action.REMOVE_DECK)
    async def confirm_remove(self, interaction: Interaction, deck_id: int) -> None:
        say = language_of(interaction)
        removed = Post(say("The deck is removed."))
        await self.act(interaction, removal.remove, deck_id, False, answer=removed)

    @handles(Action.STOP_DECK)
    async def confirm_stop(self, interaction: Interaction, deck_id: int) -> None:
        say = language_of(interaction)
        await self.act(interaction, removal.remove, deck_id, True, answer=Post(say(_STOPPED)))

    @handles(Action.STOP_LEFTOVER)
    async def stop_leftover(self, interaction: Interaction, match_id: int) -> None:
        say = language_of(interaction)
        await self.act(interaction, removal.stop_leftover, match_id, answer=Post(say(_STOPPED)))

    @handles(Action.CARD)
    async def settle(
        self,
        interaction: Interaction,
        match_id: int,
        first_move: int,
        number: int,
        passed: int,
        last_move: int,
    ) -> None:
        assert interaction.message
        moves = range(first_move, last_move + 1)
        choice = (number, bool(passed), moves == card_messages.PICKED)
        match, draws = await self.write(interaction, forfeits.settle, match_id, *choice)
        fresh = card_messages.cards(match, draws, moves, language_of(interaction, shared=True))
        post = card_messages.with_fresh_cards(interaction.message, fresh)
        await interaction.response.edit_message(**post.fields())

    @handles(Action.PICK_CARDS)
    async def pick(self, interaction: Interaction, match_id: int) -> None:
        await self.act(interaction, forfeits.pick, match_id, picked(interaction), answer=News())
