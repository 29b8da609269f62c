"""Small pieces of English, and making people's text safe to quote."""

from collections.abc import Iterable

import regex

from bot.game.match import Player

EMOJI = regex.compile(r"\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3")
# Joiners stay, since some scripts and emoji need them.
_CONTROLS = regex.compile(r"[\p{Cc}\p{Cf}--[\u200c\u200d]]", regex.VERSION1)
_MARKUP = regex.compile(r"[\\*_~`|\[\]>:#]|^[-+]|(?<=^\d+)\.")
# Discord finds mentions and links even behind a backslash, so these are broken instead.
_FOUND_ANYWAY = regex.compile(r"@|<|\.(?=gg/|com/)|:(?=/)", regex.IGNORECASE)
_EMOJI_IN_A_NAME = 2


def one_line(text: str) -> str:
    return " ".join(_CONTROLS.sub("", " ".join(text.split())).split())


def quoted(text: str) -> str:
    """Someone's text as one line that pings nobody and formats nothing."""
    return _MARKUP.sub(r"\\\g<0>", _FOUND_ANYWAY.sub("\\g<0>\u200b", one_line(text)))


def plain_name(player: Player) -> str:
    """A name with few enough emoji to leave room for a grid in the same message."""
    kept, emoji = [], 0
    for character in regex.findall(r"\X", one_line(player.name)):
        emoji += (count := len(EMOJI.findall(character)))
        if not count or emoji <= _EMOJI_IN_A_NAME:
            kept.append(character)
    return "".join(kept).strip() or "Former player"


def name(player: Player) -> str:
    simple = player.name.isascii() and player.name.isalnum()
    return player.name if simple else quoted(plain_name(player))


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[object]) -> str:
    """`A`, `A and B`, or `A, B and C`."""
    *most, last = map(str, items)
    return f"{', '.join(most)} and {last}" if most else last


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part is not None)
