"""The use cases of decks and cards."""
