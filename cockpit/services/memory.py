"""The driver's memory as a service of the gate, for the changes that lose something."""

from collections.abc import Callable, Mapping
from typing import cast

from cockpit.core.intents import Forget, MemoryKind, Remember
from cockpit.core.services import Report


class MemoryService:
    def __init__(self, change: Callable[[str, Remember | Forget], bool]) -> None:
        self._change = change

    def perform(
        self, command: str, arguments: Mapping[str, object], reported: Callable[[Report], None]
    ) -> None:
        kind, name = cast(MemoryKind | None, arguments.get("kind")), str(arguments.get("name", ""))
        change = (
            Remember(kind, name, str(arguments["value"]))
            if command == "replace" and kind
            else Forget(kind, name or None)
        )
        done = self._change(str(arguments["driver"]), change)
        reported(Report(done, "" if done else "memory_failed"))
