"""Judging the shots of a finished game."""
