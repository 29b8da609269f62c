"""Finished games: history, replays, statistics and ratings."""
