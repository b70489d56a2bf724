"""Sees that a call is delivered at most once, and answered at most once."""

import json
import math
from collections.abc import Collection, Mapping

from cockpit.cloud.realtime.briefing import MAX_TEXT_CHARACTERS, Briefing
from cockpit.cloud.realtime.dialects import Dialect
from cockpit.cloud.realtime.history import Action, History
from cockpit.cloud.realtime.outbox import Draft, Outbox
from cockpit.cloud.realtime.recent import Recent
from cockpit.core.cloud import ToolCall

MAX_ARGUMENT_CHARACTERS = 64_000
_MAX_BRACKETS = 200
"""Keeps the nesting far from the interpreter's limit."""
_REMEMBERED = 20_000


class Calls:
    def __init__(self, dialect: Dialect, outbox: Outbox, briefing: Briefing, history: History) -> None:
        self._dialect = dialect
        self._outbox = outbox
        self._briefing = briefing
        self._history = history
        self._delivered: Recent[int, None] = Recent(_REMEMBERED)
        self._names: Recent[str, None] = Recent(_REMEMBERED)
        self._unanswered: Recent[str, Action] = Recent(256)
        self._fleeting: list[tuple[int, str]] = []

    def deliver(self, draft: Draft, link: int) -> ToolCall | None:
        """A server that uses one id for different calls gets each delivered, under a name of our own."""
        draft.settled = True
        arguments = _parsed(draft.arguments)
        fingerprint = hash((draft.call_id, draft.name, json.dumps(arguments, sort_keys=True)))
        if fingerprint in self._delivered:
            return None
        self._delivered[fingerprint] = None
        name = self._outbox.new_id(f"{draft.call_id}#") if draft.call_id in self._names else draft.call_id
        self._names[name] = None
        action = self._unanswered[name] = Action(
            draft.call_id, link, draft.name, draft.arguments, item_id=draft.item_id
        )
        self._history.add(action)
        return ToolCall(name, draft.name, arguments)

    def answer(self, outputs: Mapping[str, str], fleeting: Collection[str]) -> None:
        for name, output in outputs.items():
            if (action := self._unanswered.pop(name, None)) is None:
                continue
            output = output[:MAX_TEXT_CHARACTERS]
            action.result = "no longer kept; call again if you need it" if name in fleeting else output
            if action.link != self._outbox.link:
                self._briefing.remark(action.line()[1])
                continue
            event = self._dialect.result(action.wire_id, output)
            if name in fleeting and self._dialect.edits_history:
                item_id = event["item"]["id"] = self._outbox.new_id("result")
                self._fleeting += [(action.link, item) for item in (item_id, action.item_id) if item]
            self._outbox.send(event)

    def forget_fleeting(self) -> None:
        for link, item_id in self._fleeting:
            if link == self._outbox.link:
                self._briefing.delete(item_id)
        self._fleeting.clear()


def _parsed(text: str) -> object:
    if len(text) > MAX_ARGUMENT_CHARACTERS or text.count("[") + text.count("{") > _MAX_BRACKETS:
        return text
    try:
        return json.loads(text, parse_constant=_finite, parse_float=_finite)
    except ValueError:
        return text


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number
