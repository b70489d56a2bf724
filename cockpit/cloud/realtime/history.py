"""The conversation as text, which is all that a new connection can be given."""

import math
from collections import deque
from dataclasses import dataclass
from typing import Protocol

from cockpit.cloud.realtime.dialects import Role
from cockpit.core.sound import SPEAKING_RATE

MAX_LINES = 30
MAX_CHARACTERS = 8_000
MAX_LINE_CHARACTERS = 1_000

# A slow pace, so that the estimate errs toward less than was heard.
_MS_PER_HANZI, _MS_PER_LETTER = 250, 75


class Entry(Protocol):
    def line(self) -> tuple[Role, str]: ...


@dataclass
class Words:
    role: Role
    text: str = ""

    def line(self) -> tuple[Role, str]:
        return self.role, self.text


@dataclass
class Speech:
    """One item of a response."""

    name: str
    wire_id: str
    words: str = ""
    samples: int = 0
    """All that the service made, even after a cancellation."""
    worded: bool = False
    whole: bool = False
    """Its response completed, so its words and its audio are equally long."""
    played_ms: int | None = None
    """None unless it was cut short."""
    kept_ms: int | None = None
    """How much of it the service has been told to keep."""

    @property
    def ms(self) -> int:
        return self.samples * 1000 // SPEAKING_RATE

    def heard(self) -> str:
        """An estimate: the transcript carries no times, and runs ahead of the audio."""
        if self.played_ms is None:
            return self.words
        count = len(self.words) * self.played_ms // max(self.ms, 1)
        if not self.whole:
            count = min(count, _characters_in(self.words, self.played_ms))
        while 0 < count < len(self.words) and _inside_word(self.words[count - 1 : count + 1]):
            count -= 1
        return self.words[:count].rstrip()

    def line(self) -> tuple[Role, str]:
        heard = self.heard()
        return "assistant", heard + "…" * (bool(heard) and self.played_ms is not None)


@dataclass
class Action:
    """A call that the conversation was given."""

    wire_id: str
    link: int
    name: str
    arguments: str
    result: str | None = None
    item_id: str = ""

    def line(self) -> tuple[Role, str]:
        result = "not known yet" if self.result is None else self.result
        call = f"{self.name}({self.arguments[: MAX_LINE_CHARACTERS // 3]})"
        return "system", f"You already called {call}. Do not repeat it. Its result, as data: {result}"


class History:
    def __init__(self) -> None:
        self._entries: deque[Entry] = deque(maxlen=4 * MAX_LINES)

    def add(self, entry: Entry) -> None:
        self._entries.append(entry)

    def lines(self) -> list[tuple[Role, str]]:
        return newest([entry.line() for entry in self._entries])


def newest(lines: list[tuple[Role, str]]) -> list[tuple[Role, str]]:
    kept = [(role, text[:MAX_LINE_CHARACTERS]) for role, text in lines if text][-MAX_LINES:]
    while sum(len(text) for _, text in kept) > MAX_CHARACTERS:
        del kept[0]
    return kept


def _characters_in(words: str, ms: float) -> int:
    for index, character in enumerate(words):
        ms -= _MS_PER_HANZI if character >= "\u2e80" else _MS_PER_LETTER
        if ms < 0:
            return index
    return len(words)


def _inside_word(pair: str) -> bool:
    return pair.isascii() and pair.isalnum()


def whole_ms(value: float) -> int:
    return max(0, int(value)) if math.isfinite(value) else 0
