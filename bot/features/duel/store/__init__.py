"""The tables `matches`, `seats`, `moves` and `names`."""
