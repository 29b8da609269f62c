"""How far up its channel a message has been pushed. Only ids are kept, and only in memory."""

from collections import deque

from bot.core.memory import Memory, Recent

# On a phone, this many messages hide a board's grid.
_BURIED_BY = 4
_AFTER_ALL = 1 << 64
_LATEST: Recent[deque[int]] = Recent(10_000)


def note(memory: Memory, channel_id: int, message_id: int, *, fills_a_screen: bool = False) -> None:
    latest = memory[_LATEST].setdefault(channel_id, deque(maxlen=_BURIED_BY))
    latest.extend([message_id] * (_BURIED_BY if fills_a_screen else 1))


def note_doubt(memory: Memory, channel_id: int) -> None:
    """A post that seemed to fail may have arrived, and would then be below every board."""
    note(memory, channel_id, _AFTER_ALL, fills_a_screen=True)


def is_buried(memory: Memory, channel_id: int, message_id: int) -> bool:
    return sum(id_ > message_id for id_ in memory[_LATEST].get(channel_id, ())) >= _BURIED_BY
