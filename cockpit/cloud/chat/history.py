"""The conversation as the messages of a request. The endpoint itself remembers nothing."""

import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

Message = dict[str, Any]

MAX_ENTRIES, MAX_CHARACTERS = 30, 8_000
"""Of the turns before this one."""
_MAX_TEXT = 32_000


@dataclass
class Action:
    call_id: str
    """Ours, which is never the same twice."""
    wire_id: str = ""
    name: str = ""
    arguments: str = ""
    result: str | None = None

    @property
    def parsed(self) -> object:
        try:
            return json.loads(self.arguments.strip() or "{}")
        except (ValueError, RecursionError):
            return self.arguments


@dataclass
class Told:
    """Notes take the user's role too, since many models allow a system message only at the start."""

    text: str
    key: str | None = None

    def messages(self) -> Iterator[Message]:
        yield {"role": "user", "content": self.text}


@dataclass
class Answer:
    turn: int
    item: str
    text: str = ""
    actions: list[Action] = field(default_factory=list)
    heard: int | None = None
    """The characters that were played, if it was cut short."""

    def messages(self) -> Iterator[Message]:
        text = self.text[: self.heard].strip()
        text += "…" * bool(text and text != self.text.strip())
        # An endpoint refuses a call that has no result, and some refuse arguments that aren't an object.
        answered = [action for action in self.actions if action.result is not None]
        calls = [
            {
                "id": action.wire_id or action.call_id,
                "type": "function",
                "function": {
                    "name": action.name,
                    "arguments": json.dumps(parsed if isinstance(parsed := action.parsed, dict) else {}),
                },
            }
            for action in answered
        ]
        if text or calls:
            yield {"role": "assistant", "content": text} | ({"tool_calls": calls} if calls else {})
        for action, call in zip(answered, calls, strict=True):
            yield {"role": "tool", "tool_call_id": call["id"], "content": action.result}


class History:
    def __init__(self) -> None:
        self._entries: list[Told | Answer] = []
        self._fleeting: set[str] = set()

    def messages(self) -> list[Message]:
        return [message for entry in self._entries for message in entry.messages()]

    def ask(self, text: str) -> None:
        for answer in self._answers():
            answer.actions = [action for action in answer.actions if action.call_id not in self._fleeting]
        self._fleeting.clear()
        self._trim()
        self._entries.append(Told(text[:_MAX_TEXT]))

    def note(self, text: str, key: str | None) -> None:
        self._entries = [entry for entry in self._entries if not key or getattr(entry, "key", None) != key]
        self._entries += [Told(text[:_MAX_TEXT], key)] * bool(text)
        if len(self._entries) > 4 * MAX_ENTRIES:
            self._trim()

    def add(self, answer: Answer) -> None:
        self._entries.append(answer)

    def give_results(self, outputs: Mapping[str, str], fleeting: Collection[str]) -> None:
        self._fleeting.update(fleeting)
        for action in (action for answer in self._answers() for action in answer.actions):
            action.result = outputs.get(action.call_id, action.result)

    def cut(self, turn: int, played: Mapping[str, int]) -> None:
        for answer in self._answers():
            if answer.turn == turn:
                heard = played.get(answer.item, 0)
                answer.heard = heard if answer.heard is None else min(heard, answer.heard)

    def _answers(self) -> Iterator[Answer]:
        return (entry for entry in self._entries if isinstance(entry, Answer))

    def _trim(self) -> None:
        """By half at once, so that a server's cache of the prompt's start serves for many turns."""
        passing = [entry for entry in self._entries if not getattr(entry, "key", None)]
        if _fits(passing, 1):
            return
        while passing and (not _fits(passing, 0.5) or isinstance(passing[0], Answer)):
            oldest = passing.pop(0)
            self._entries = [entry for entry in self._entries if entry is not oldest]


def _fits(entries: list[Told | Answer], share: float) -> bool:
    size = sum(len(message["content"]) for entry in entries for message in entry.messages())
    return len(entries) <= share * MAX_ENTRIES and size <= share * MAX_CHARACTERS
