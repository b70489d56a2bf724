"""Spoils a response's stream of events in the ways that its script asks for."""

import json
import random
from collections.abc import Sequence

from cockpit.sim.cloud.rules import Json
from cockpit.sim.cloud.script import Mischief

_OVERSIZED = 5 * 1024 * 1024


class Spoiler:
    def __init__(self, kinds: Sequence[Mischief], seed: int) -> None:
        self._kinds = kinds
        self._chance = random.Random(seed)
        self._held: list[str | bytes] = []
        self._first = True

    def spoil(self, event: Json) -> list[str | bytes]:
        text = json.dumps(event)
        messages: list[str | bytes] = [text] * (2 if "repeat" in self._kinds else 1)
        if "unknown" in self._kinds:
            messages.append(json.dumps({**event, "type": f"{event['type']}.v9", "event_id": None}))
        if "malformed" in self._kinds:
            wrong = json.dumps({"type": "response.output_item.done", "item": [7], "response_id": {}})
            junk: list[str | bytes] = [text[: len(text) // 2], "[]", "null", b"\xff\x00", wrong]
            messages.append(self._chance.choice(junk))
        if "oversized" in self._kinds and self._first:
            messages.append(json.dumps({"type": "response.output_audio.delta", "delta": "A" * _OVERSIZED}))
        self._first = False
        held, self._held = self._held, []
        may_wait = "reorder" in self._kinds and not held and event["type"] != "response.done"
        if may_wait and self._chance.random() < 0.5:
            self._held = messages
            return []
        return messages + held

    def release(self) -> list[str | bytes]:
        held, self._held = self._held, []
        return held
