"""What is kept in memory between transactions, only to spare reading it again."""

from typing import Any, Generic, TypeVar

from cachetools import FIFOCache

T = TypeVar("T")


class Recent(Generic[T]):
    """Names one cache of values by id. A change may be rolled back, so its users check them."""

    def __init__(self, most: int) -> None:
        self.most = most


class Memory:
    def __init__(self) -> None:
        self._caches: dict[Recent[Any], FIFOCache[int, Any]] = {}

    def __getitem__(self, recent: Recent[T]) -> FIFOCache[int, T]:
        if recent not in self._caches:
            self._caches[recent] = FIFOCache(recent.most)
        return self._caches[recent]

    def clear(self) -> None:
        self._caches.clear()
