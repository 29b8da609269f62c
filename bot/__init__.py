"""A Discord bot that referees Battleship. docs/architecture.md is the map."""
