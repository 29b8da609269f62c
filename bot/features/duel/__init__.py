"""A game between two sides, from its first shot to its end. Most other features build on it."""
