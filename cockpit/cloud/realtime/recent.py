"""A mapping that forgets its oldest entries, so that no peer can make it grow."""

from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Recent(dict[K, V]):
    def __init__(self, limit: int) -> None:
        super().__init__()
        self._limit = limit

    def __setitem__(self, key: K, value: V) -> None:
        self.pop(key, None)
        super().__setitem__(key, value)
        if len(self) > self._limit:
            del self[next(iter(self))]


class Repeats:
    """Spots an event that came before, by its id."""

    def __init__(self) -> None:
        self._seen: Recent[str, int] = Recent(4096)
        self._ids_are_unique = True

    def is_repeat(self, event_id: str, message: str | bytes) -> bool:
        if not event_id or not self._ids_are_unique:
            return False
        if event_id not in self._seen:
            self._seen[event_id] = hash(message)
            return False
        # One id on two different events: this server's ids say nothing.
        self._ids_are_unique = self._seen[event_id] == hash(message)
        return self._ids_are_unique

    def forget(self) -> None:
        self._seen.clear()
