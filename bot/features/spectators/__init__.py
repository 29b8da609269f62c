"""Finding games to watch, and backing a side."""
