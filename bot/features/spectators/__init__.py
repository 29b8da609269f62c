"""Finding games to watch."""
