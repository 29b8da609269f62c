"""Tells a request to clear a plan from a list of squares."""

from functools import cache

from bot.game.notation.glossary import WORD, bare, listed
from bot.language import CODES, language, phrase

_CLEAR = (
    "clear, cancel, delete, remove, reset, erase, drop, empty, none, nothing, off, stop",
    phrase("List what players type to clear a plan: clear, cancel, none"),
)
_BESIDE_IT = (
    "plan, my, the, it, all, everything, please, pls",
    phrase("List what players type to clear a plan: words to skip, such as my, plan, please"),
)


def means_clear(typed: str) -> bool:
    """`clear B2` does not, since it may mean that square alone."""
    words = set(WORD.findall(bare(typed)))
    if not all(word.isalpha() for word in words):
        return False
    asked = words - _words(*_BESIDE_IT)
    return bool(asked) and asked <= _words(*_CLEAR)


@cache
def _words(english: str, message: str) -> frozenset[str]:
    translated = (word for code in CODES for word in listed(message, language(code)))
    return frozenset(bare(word).strip() for word in (*english.split(","), *translated))
