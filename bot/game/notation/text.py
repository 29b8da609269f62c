"""Evens out what keyboards, autocorrect and copying do to text."""

import re
import unicodedata

from bot.game.refusals import ForeignLetter, TooLong

_EMOJI_LETTERS = {0x1F1E6 + index: ord("a") + index for index in range(26)}
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u20e3\u0307"))
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
_EVENED = {**_EMOJI_LETTERS, **_INVISIBLE, **_DASHES, ord("🔟"): "10", ord("ı"): "i"}


def tidy(typed: str, limit: int) -> str:
    """Lower-case text with plain digits, dashes and line ends, and nothing invisible."""
    text = unicodedata.normalize("NFKC", typed).casefold().translate(_EVENED)
    # Normalising can turn one character into eighteen.
    if max(len(typed), len(text) // 2) > limit:
        raise TooLong(limit)
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return "\n".join(visible.splitlines())


def refuse_foreign_rows(text: str, size: int) -> None:
    """The third Cyrillic letter looks like B, so such a row is never guessed."""
    for found in re.finditer(r"(?<![^\W\d_])([^\W\d_a-z])(?:[ ,-]?\d)|\d([^\W\d_a-z])\b", text):
        letter = found[1] or found[2]
        script = unicodedata.name(letter, "other").split()[0].title()
        if script != "Latin":
            raise ForeignLetter(letter.upper(), script, size)
