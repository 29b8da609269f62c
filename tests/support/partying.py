"""Playing a party over loopback."""

import time

from tests.support.controls import ids


async def start_party(discord, users, channel_id):
    """Returns each player's panel, which the bot's edits keep up to date."""
    first, *others = users
    card = await discord.ask(discord.slash(first, "party", channel_id))
    answers = {it: await discord.ask(discord.press(it, card, "party-join")) for it in others}
    answers[first] = await discord.ask(discord.press(first, card, "party-start"))
    return {user: discord.live(answer) for user, answer in answers.items()}


async def pick(discord, user, panel, rng, note_wait=lambda _: None):
    """One tap if a square has a button, or else two. Returns the answer, if there was a square."""
    if not ids(panel, "party-pick", enabled=True) and (
        rows := ids(panel, "party-aim", enabled=True)
    ):
        panel = await discord.ask(discord.press_id(user, panel, rng.choice(rows)))
    if not (squares := ids(panel, "party-pick", enabled=True)):
        return None
    began = time.perf_counter()
    answer = await discord.ask(discord.press_id(user, panel, rng.choice(squares)))
    note_wait(time.perf_counter() - began)
    return answer
