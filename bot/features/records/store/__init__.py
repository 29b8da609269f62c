"""The SQL of finished games and ratings."""

from bot.features.records.store.standings import standing

__all__ = ["standing"]
