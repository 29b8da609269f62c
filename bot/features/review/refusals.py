"""Why a review cannot be shown."""

from bot.language import phrase

SOURCE_GONE = phrase("That review is no longer offered.")
