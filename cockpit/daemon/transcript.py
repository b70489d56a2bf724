"""What the daemon reports as it runs: JSON Lines for programs, and short lines for people."""

import contextlib
import json
import logging
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TextIO

from cockpit.core.calls import Receipt
from cockpit.core.errors import BadInput
from cockpit.core.printable import bounded
from cockpit.core.readable import for_people

log = logging.getLogger(__name__)


def call_summary(receipt: Receipt) -> dict[str, object]:
    return {
        "tool": bounded(receipt.call.tool),
        "arguments": bounded(receipt.call.arguments),
        "verdict": receipt.decision.verdict,
        "status": receipt.status,
    }


def call_grounds(receipt: Receipt) -> dict[str, object]:
    decision = receipt.decision
    outcomes = [
        {
            "effect": o.effect.name,
            "signal": o.effect.signal,
            "status": o.status,
            "cause": o.cause,
            "value": o.value,
        }
        for o in receipt.outcomes
    ]
    return {
        "rule": decision.rule,
        "read": dict(decision.read),
        "reason": decision.reason,
        "effects": [{"effect": e.name, "signal": e.signal, "target": e.target} for e in receipt.effects],
        "outcomes": outcomes,
    }


class Transcript:
    def __init__(self, events_file: Path | None, as_json: bool) -> None:
        self.now: Callable[[], float] = lambda: 0.0
        self.listeners: list[Callable[[dict[str, Any]], None]] = []
        self.for_people = True
        """Off where standard output ends up in a log."""
        self._offset = 0.0
        self._as_json = as_json
        self._file: TextIO | None = None
        if events_file:
            try:
                self._file = events_file.open("w", encoding="utf-8", buffering=1)
            except OSError as error:
                raise BadInput(f"{events_file}: cannot be written: {error.strerror}") from None

    def follow(self, clock: Callable[[], float], carry_on: bool) -> None:
        """Times are this clock's from now on. It may start late, and they mustn't go back."""
        self._offset, self.now = self.now() * carry_on, clock

    def note(self, kind: str, at: float | None = None, **fields: object) -> None:
        event = {"t": round(self._offset + (self.now() if at is None else at), 3), "type": kind, **fields}
        for key in event.keys() & {"began", "noticed"}:
            event[key] = round(self._offset + float(str(event[key])), 3)
        for listener in self.listeners:
            listener(event)
        line = json.dumps(event, ensure_ascii=False)
        shown = line if self._as_json else for_people(kind, fields) * self.for_people
        # A closed pipe or a full disk must not stop the car from answering.
        with contextlib.suppress(OSError):
            if shown:
                print(shown, file=sys.stdout, flush=True)
        try:
            if self._file:
                self._file.write(line + "\n")
        except OSError as error:
            log.error("The events file cannot be written, and ends here: %s", error.strerror)
            self.close()

    def close(self) -> None:
        file, self._file = self._file, None
        with contextlib.suppress(OSError):
            if file:
                file.close()
