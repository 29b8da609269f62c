"""How one feature takes part in another's work without being known to it.

A hook only names a list. Each feature's cog says what it adds to which, and they are gathered once,
in the order that the features are listed.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Wire(NamedTuple):
    hook: object
    item: Any


class Hook(Generic[T]):
    """A list: everything added to it takes part."""

    def add(self, item: T) -> Wire:
        return Wire(self, item)


class ByKind(Generic[T]):
    """A table: each kind has one handler."""

    def add(self, kind: Hashable, handler: T) -> Wire:
        return Wire(self, (kind, handler))


class Hooks:
    def __init__(self, wiring: Iterable[Wire]) -> None:
        self._lists: dict[object, list[Any]] = defaultdict(list)
        for hook, item in wiring:
            self._lists[hook].append(item)
        self._tables = {k: dict(v) for k, v in self._lists.items() if isinstance(k, ByKind)}

    def each(self, hook: Hook[T]) -> list[T]:
        return self._lists[hook]

    def table(self, hook: ByKind[T]) -> dict[Hashable, T]:
        return self._tables.get(hook, {})
