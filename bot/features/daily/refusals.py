"""Why a request about a daily ocean is turned down."""

from bot.language import phrase

UNKNOWN_OCEAN = phrase("I can't find that ocean. Open today's with `/daily`.")
NOT_FINISHED = phrase("Sink the whole fleet first. Carry on with `/daily`.")
CANNOT_POST_THERE = phrase("I can't post in that channel, so nothing changed.")
HUNTED_BEFORE = phrase(
    "You fired at this ocean before I forgot you, so you can't hunt it again. Come back tomorrow."
)
ALREADY_SHARED = phrase("You're already on this channel's card for that day.")
ONE_SQUARE = phrase("The daily ocean takes one shot at a time, like `/fire D5`.")
FIRED_ALREADY = phrase(
    "You have fired at {square} already, or no ship can be there. That cost nothing."
)
