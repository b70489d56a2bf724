"""Reads what the peer sent. A field that is missing or of the wrong type reads as empty."""

import json
import math
import re

MAX_EVENT_CHARACTERS = 4 * 1024 * 1024
_MAX_ID = 200
_MAX_NUMBER = 10**8
_SURROGATE = re.compile(r"[\ud800-\udfff]")


class Fields:
    def __init__(self, data: object) -> None:
        self._data = data if isinstance(data, dict) else {}

    @classmethod
    def parse(cls, message: str | bytes) -> "Fields":
        try:
            return cls(json.loads(message) if len(message) <= MAX_EVENT_CHARACTERS else None)
        except (ValueError, RecursionError):
            return cls(None)

    def __bool__(self) -> bool:
        return bool(self._data)

    def raw(self, name: str) -> object:
        return self._data.get(name)

    def text(self, name: str) -> str:
        value = self.raw(name)
        if not isinstance(value, str):
            return ""
        return value if value.isascii() else _SURROGATE.sub("\ufffd", value)

    def name(self, name: str) -> str:
        return self.text(name)[:_MAX_ID]

    def number(self, name: str) -> float:
        value = self.raw(name)
        if isinstance(value, bool) or not isinstance(value, int | float):
            return 0
        return value if 0 <= value <= _MAX_NUMBER and math.isfinite(value) else 0

    def count(self, name: str) -> int:
        return int(self.number(name))

    def part(self, name: str) -> "Fields":
        return Fields(self.raw(name))

    def parts(self, name: str) -> list["Fields"]:
        value = self.raw(name)
        return [Fields(part) for part in value[:256]] if isinstance(value, list) else []


def error_text(error: Fields) -> str:
    return f"{error.name('code') or error.name('type') or 'error'}: {error.text('message')[:20_000]}"
