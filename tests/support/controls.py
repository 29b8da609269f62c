"""Buttons by their custom ids, so that no test depends on a label to play a game."""

import re

from tests.support.limits import walk

# A button is named by its action, or here if its action has several.
_PATTERNS = {
    "row": r"(row:\d+:\d+:\d+|volley:\d+:\d+:\d+:\d+)",
    "pick-ship": r"edit:\d+:\d+",
    "shuffle": r"shuffle:\d+:\d+:0",
    "shuffle-all": r"shuffle:\d+:\d+:1.*",
    "done": r"card(:\d+){3}:0.*",
    "pass": r"card(:\d+){3}:1.*",
    "switch-pings": r"settings:\d:-1",
    "switch-text": r"settings:-1:\d",
}


def parts(message):
    """The controls of a message from SimCord or from the loopback server."""
    rows = message["components"] if isinstance(message, dict) else message.components
    everything = walk([row if isinstance(row, dict) else row.to_dict() for row in rows])
    return [part for part in everything if "custom_id" in part]


def ids(message, button, *, enabled=False):
    pattern = _PATTERNS.get(button, f"{button}(:.*)?")
    usable = (part for part in parts(message) if not (enabled and part.get("disabled")))
    return [part["custom_id"] for part in usable if re.fullmatch(pattern, part["custom_id"])]


def has(message, button):
    return bool(ids(message, button))


async def tap(player, message, button, which=0):
    assert has(message, button), (button, message.content, parts(message))
    return await player.click(message, custom_id=ids(message, button)[which])


def on_turn(message):
    """The id of the player whom a message asks to fire. It is always the last one mentioned."""
    content = message["content"] if isinstance(message, dict) else message.content
    return int(re.findall(r"<@(\d+)>", content)[-1])


def enabled(message):
    return [part["label"] for part in parts(message) if not part.get("disabled")]


async def tap_square(player, message, square):
    """One tap if the square has a button, or else two. Returns the last one's result."""
    if str(square) not in enabled(message):
        message = (await player.click(message, label=str(square)[0])).response
    return await player.click(message, label=str(square))
