"""What a back end offers: named points, to watch and to write. Plug-ins build on these names.

A plug-in is a subclass of Backend, named in the entry point group `cockpit.backends`.
"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple

from cockpit.config.connections import Endpoint
from cockpit.config.document import Form as Options
from cockpit.vehicle.link import Reply

__all__ = ["Backend", "Batch", "Endpoint", "Options", "Pause", "Point", "Raw", "Reading", "Reply"]

Raw = bool | float | str
PATIENCE_S = 2.0
"""For any one call."""


@dataclass(frozen=True)
class Point:
    type: Literal["flag", "integer", "number", "text"]
    writable: bool = False
    unit: str = ""
    low: float | None = None
    high: float | None = None
    choices: tuple[Raw, ...] = ()


class Reading(NamedTuple):
    value: Raw | None
    stamp: object = None
    """Differs for each new measurement, and is compared with no clock. With none, each reading is new."""


Batch = Mapping[str, Reading]
"""What has changed. Even an empty one vouches that nothing else has."""

Pause = Callable[[], Awaitable[None]]
"""Returns when the next batch is wanted: in 100 ms, or sooner after a write."""


class Backend:
    """An exception from `describe` or `watch` is an outage, and from `write` an unknown outcome."""

    options_form: ClassVar[type[Options]] = Options
    """Its own keys in the profile."""

    def __init__(self, endpoint: Endpoint, options: Any, folder: Path) -> None:
        """`folder` is the profile's. It must not wait for the vehicle."""

    def check(self, name: str) -> None:
        """Raises ValueError for a name that can be seen to be wrong without asking the vehicle."""

    def name_to_write(self, name: str) -> str:
        """For a back end on which the same name means one thing when read, and another when written."""
        return name

    def source_of(self, name: str) -> str:
        """The points of one source are watched together, and fail together."""
        return ""

    async def describe(self, names: Collection[str]) -> Mapping[str, Point]:
        """Those that exist."""
        raise NotImplementedError

    def faults(self) -> Iterable[str]:
        """In its own options, once its points have been described."""
        return ()

    def watch(self, names: Collection[str], pause: Pause) -> AsyncGenerator[Batch]:
        """First every point, and then a batch after each pause or sooner."""
        raise NotImplementedError

    async def write(self, name: str, value: Raw | None, key: str, time_to_live_s: float) -> Reply:
        """Sends once. `rejected` promises that nothing moves."""
        raise NotImplementedError

    async def close(self) -> None:
        return None


async def with_heartbeat(
    changes: AsyncIterator[Batch], beat: Callable[[], Awaitable[object]], pause: Pause
) -> AsyncGenerator[Batch]:
    """A stream of changes is silent both when all is well and when it is dead. `beat` tells which."""

    async def change() -> Batch | None:
        return await anext(changes, None)

    async def heartbeat() -> Batch | None:
        await pause()
        await beat()
        return {}

    tasks = {change: asyncio.create_task(change())}
    try:
        while True:
            await asyncio.wait(tasks.values(), return_when=asyncio.FIRST_COMPLETED)
            ready = next(work for work, task in tasks.items() if task.done())
            if (batch := tasks.pop(ready).result()) is None:
                return
            yield batch
            # Changes first: a heartbeat must not vouch for the time of a change that is still waiting.
            tasks = {work: tasks.get(work) or asyncio.create_task(work()) for work in (change, heartbeat)}
    finally:
        for task in tasks.values():
            task.cancel()
        await asyncio.gather(*tasks.values(), return_exceptions=True)
