"""The tables `matches`, `seats`, `moves` and `boards`."""
