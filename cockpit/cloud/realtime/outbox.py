"""What the state machine has to say: events for the service, and events for the conversation."""

import json
from collections import deque
from dataclasses import dataclass
from typing import Protocol

from cockpit.cloud.realtime.dialects import Json
from cockpit.core.cloud import CloudEvent


@dataclass
class Draft:
    """A call as its response has shown it so far."""

    item_id: str = ""
    call_id: str = ""
    name: str = ""
    arguments: str = ""
    completed: bool = False
    settled: bool = False
    """Delivered, withdrawn, or known to be a repeat."""


class Source(Protocol):
    """The response that an event belongs to."""

    link: int
    silenced: bool
    drafts: list[Draft]


class Outbox:
    def __init__(self) -> None:
        self.connected = False
        self.link = 0
        """Counts connections. An item's id means something only on the link that made it."""
        self.messages: deque[bytes] = deque()
        self.events: deque[tuple[CloudEvent, Source | None]] = deque()
        self._serial = 0

    def new_id(self, kind: str) -> str:
        self._serial += 1
        return f"{kind}_{self._serial}"

    def encode(self, event: Json, kind: str) -> tuple[str, bytes]:
        """An error names the event that caused it, so the id says what kind of event that was."""
        event_id = self.new_id(kind)
        text = json.dumps(
            {**event, "event_id": event_id}, ensure_ascii=False, separators=(",", ":"), default=str
        )
        return event_id, text.encode(errors="replace")

    def send(self, event: Json, kind: str = "event") -> str:
        event_id, message = self.encode(event, kind)
        if self.connected:
            self.messages.append(message)
        return event_id

    def emit(self, event: CloudEvent, reply: Source | None = None) -> None:
        self.events.append((event, reply))
