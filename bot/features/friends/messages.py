"""The menu."""

from bot.chat.menu import MENU_BUTTONS, with_word_on_commands
from bot.chat.post import Post, in_rows
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.features.lobby.messages.games import game_list
from bot.language import Language

_ROWS_OF_GAMES = 3


def menu(tx: Transaction, actor: Actor, say: Language) -> Post:
    games = with_word_on_commands(game_list(tx, actor, say), actor.place, say)
    buttons = [each(actor, say) for each in tx.hooks.each(MENU_BUTTONS)]
    return games._replace(rows=[*games.rows[:_ROWS_OF_GAMES], *in_rows(buttons, 3)])
