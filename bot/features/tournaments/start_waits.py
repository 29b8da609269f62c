"""A start that is a wait, such as `in an hour and a half`."""

import re

from bot.core.time import DAY, HOUR, MINUTE

_UNITS = {"MINUTES": MINUTE, "H": HOUR, "HOURS": HOUR, "DAYS": DAY, "WEEKS": 7 * DAY}
_AMOUNT = re.compile(rf"(?:(\d{{1,4}}(?:\.\d\d?)?) )?({'|'.join(_UNITS)})\b ?")
_AS_AMOUNTS = (
    (r"^(\d\d?):([0-5]\d)(?: H| HOURS)?$", r"\1 H \2"),
    (r"(?<=\d) HALF (?=H)", ".5 "),
    (r"HALF (?:1 )?H(?:OURS)?\b|(?:(?<=H )|(?<=HOURS ))HALF$", "30 MINUTES"),
    (r"\b3 QUARTER(?: HOURS)?", "45 MINUTES"),
    (r"(?<!\d )(?:1 )?QUARTER(?: H(?:OURS)?\b)?", "15 MINUTES"),
    (r"((?:\d H|HOURS) \d\d?)$", r"\1 MINUTES"),
)
# Unless they follow `in`, these are times of day: `21h`, `20.30 hrs`, `1900 hours`. `2h` is either.
_A_TIME_OF_DAY = re.compile(r"(?:1[3-9]|2[0-3]) H(?: \d\d)?|\d\d?[:.]\d\d.*|\d{4} H.*")


def seconds_in(text: str) -> float | None:
    if _A_TIME_OF_DAY.fullmatch(text) or not re.search(r"\d|IN |HOURS", text):
        return None
    amounts = " ".join(word for word in text.split() if word != "IN")
    for pattern, replacement in _AS_AMOUNTS:
        amounts = re.sub(pattern, replacement, amounts)
    if not amounts or _AMOUNT.sub("", amounts):
        return None
    return sum(float(count or 1) * _UNITS[unit] for count, unit in _AMOUNT.findall(amounts))
