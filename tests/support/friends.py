"""A game in a DM between friends, over loopback."""

from tests.support.payloads import FRIENDS_CHATS


async def start_among_friends(discord, **options):
    """Returns its first board."""
    card = await discord.ask(discord.slash(1, "challenge", FRIENDS_CHATS[0], **options))
    accepted = await discord.ask(discord.press(2, card, "accept"))
    for player in (1, 2):
        panel = await discord.ask(discord.press(player, accepted, "place"))
        board = await discord.ask(discord.press(player, panel, "ready"))
    return board
