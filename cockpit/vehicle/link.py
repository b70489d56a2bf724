"""What every way of reaching a vehicle offers. vehicle.proto says the same on the wire."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, Protocol

from cockpit.core.signals import Value

Motion = Literal["still", "moving", "reversing", "presumed"]
"""The last is for a door that has been told to move, and that reports only open or shut."""

Reply = Literal["accepted", "rejected", "lost"]
"""After `rejected` nothing moves. After `lost`, it may."""


class Sample(NamedTuple):
    value: Value | None
    source_time: float
    """Like every time on a link, in seconds on the vehicle's clock."""
    motion: Motion = "still"


class Update(NamedTuple):
    """Also proves that every signal left out of it is unchanged at `sent_time`."""

    sent_time: float
    samples: Mapping[str, Sample]


class Write(NamedTuple):
    key: str
    signal: str
    target: Value | None
    """None halts the signal where it is."""
    issued_time: float
    time_to_live: float


class Feed(Protocol):
    def connected(self, vehicle_time: float) -> None: ...

    def update(self, update: Update) -> None: ...

    def disconnected(self) -> None: ...


class VehicleLink(Protocol):
    def open(self, feed: Feed) -> None:
        """Connects, and keeps connecting. Each connection starts with an update of every signal."""

    def reconnect(self) -> None: ...

    def send(self, write: Write, replied: Callable[[Reply], None]) -> None:
        """Sends once and never again. `replied` is called later, at most once."""
