"""Joining lines, and making people's text safe to quote."""

import regex

EMOJI = regex.compile(r"\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3")
# Joiners stay, since some scripts and emoji need them.
_CONTROLS = regex.compile(r"[\p{Cc}\p{Cf}--[\u200c\u200d]]", regex.VERSION1)
_MARKUP = regex.compile(r"[\\*_~`|\[\]>:#]|^[-+]|(?<=^\d+)\.")
# Discord finds mentions and links even behind a backslash, so these are broken instead.
_FOUND_ANYWAY = regex.compile(r"@|<|\.(?=gg/|com/)|:(?=/)", regex.IGNORECASE)
_EMOJI_IN_A_NAME = 2
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def one_line(text: str) -> str:
    return " ".join(_CONTROLS.sub("", " ".join(text.split())).split())


def quoted(text: str) -> str:
    """Someone's text as one line that pings nobody and formats nothing."""
    return _MARKUP.sub(r"\\\g<0>", _FOUND_ANYWAY.sub("\\g<0>\u200b", one_line(text)))


def short_name(name: str) -> str:
    """A name with few enough emoji to leave room for a grid in the same message."""
    kept, emoji = [], 0
    for character in regex.findall(r"\X", one_line(name)):
        emoji += (count := len(EMOJI.findall(character)))
        if not count or emoji <= _EMOJI_IN_A_NAME:
            kept.append(character)
    return "".join(kept).strip()


def place_mark(place: int) -> str:
    return _MEDALS.get(place, f"#{place}")


def small(text: str) -> str:
    return f"-# {text}"


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part is not None)
