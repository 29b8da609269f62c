"""Ending a command with one sentence and no traceback."""


class Stop(Exception):
    """Holds what went wrong and what to do about it."""
