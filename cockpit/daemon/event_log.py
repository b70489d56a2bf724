"""What the daemon reports as it runs: JSON Lines for programs, and short lines for people."""

import contextlib
import json
import logging
import os
import stat
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TextIO

from cockpit.agent.running import Running
from cockpit.core import cloud
from cockpit.core.bus import Logged, LogLine
from cockpit.core.call_log import call_grounds, call_summary
from cockpit.core.errors import BadInput
from cockpit.core.gate_events import Late, Settled
from cockpit.core.printable import printable
from cockpit.core.readable import for_people
from cockpit.core.vision import CameraChanged
from cockpit.daemon.options import RunOptions
from cockpit.dialogue.events import Heard, LookedUp, Pressed

log = logging.getLogger(__name__)


class EventLog:
    """Each line also goes to the other observers, as a `LogLine`."""

    def __init__(self, running: Running, options: RunOptions, for_people: bool) -> None:
        self._agent, self._sound = running.agent, running.sound
        self._as_json, self._for_people = options.as_json, for_people
        self._began_at = self._agent.world.now()
        self._sound_began_at = 0.0 if running.sound.is_own else None
        self._file: TextIO | None = None
        try:
            self._file = _for_the_owner_only(options.events) if options.events else None
        except OSError as error:
            raise BadInput(f"{options.events}: cannot be written: {error.strerror}") from None
        self._agent.bus.observe(self._observe)

    def note_ready(self) -> None:
        self._write(Logged("ready", at=0))

    def _observe(self, event: object) -> None:
        for entry in self._entries(event):
            self._write(entry)

    def _entries(self, event: object) -> Iterator[Logged]:
        match event:
            case Logged():
                yield event
            case Heard() if event.text and event.address != "overheard":
                yield Logged("heard", {"text": printable(event.text), "turn": self._agent.next_turn})
            case Settled(receipts):
                for receipt in receipts:
                    call = receipt.call
                    asked = {"turn": call.turn, "seat": call.seat, "origin": call.origin}
                    yield Logged("call", asked | call_summary(receipt) | call_grounds(receipt))
            case LookedUp(finding=finding) if finding and finding.found:
                chunk, text = finding.chunks[0], " ".join(sentence.text for sentence in finding.answer)
                place = {
                    "source": chunk.source,
                    "section": chunk.section,
                    "page": finding.answer[0].page_to_say,
                }
                yield Logged("citation", place | {"text": text})
            case cloud.Usage(turn, tokens) if self._agent.line:
                cost, used = (
                    self._agent.line.prices.cost(tokens),
                    {k: n for k, n in asdict(tokens).items() if n},
                )
                yield Logged(
                    "cost", {"turn": turn, "amount": cost.total, "currency": cost.currency, "tokens": used}
                )
            case Pressed(str(button)):
                yield Logged("pressed", {"button": button, "turn": self._agent.next_turn})
            case Late(call, outcome):
                yield Logged(
                    "late", {"turn": call.turn, "signal": outcome.effect.signal, "status": outcome.status}
                )
            case CameraChanged(role, state) if state != "off":
                yield Logged("camera", {"role": role, "state": state})
            case cloud.UserWords(_, text):
                yield Logged("model_heard", {"text": printable(text)})
            case cloud.CloudUp() | cloud.CloudDown():
                yield Logged("cloud", {"state": getattr(event, "cause", "up")})

    def _time_of(self, at: object) -> float:
        """With sound, times are the microphone's. A lent one starts late, and times mustn't go back."""
        front_end, running_s = self._sound.front_end, self._agent.world.now() - self._began_at
        if front_end and self._sound_began_at is None:
            self._sound_began_at = running_s - front_end.now()
        now = front_end.now() if front_end else running_s - (self._sound_began_at or 0)
        return round((self._sound_began_at or 0) + (at if isinstance(at, int | float) else now), 3)

    def _write(self, entry: Logged) -> None:
        event = {"t": self._time_of(entry.at), "type": entry.kind, **entry.fields}
        event |= {key: self._time_of(event[key]) for key in event.keys() & {"began", "noticed"}}
        self._agent.bus.report(LogLine(event))
        line = json.dumps(event, ensure_ascii=False)
        shown = line if self._as_json else for_people(entry.kind, entry.fields) * self._for_people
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


def _for_the_owner_only(path: Path) -> TextIO:
    """It holds what was said."""
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
    if stat.S_ISREG(os.fstat(descriptor).st_mode):
        os.fchmod(descriptor, 0o600)
    return os.fdopen(descriptor, "w", encoding="utf-8", buffering=1)
