"""Forfeit cards, drawn when a ship sinks, and each server's decks of them."""
