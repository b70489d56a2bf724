"""Makes anything that a model or a user sent safe to store and show."""

import math
import re

_DEPTH, _ITEMS, _CHARACTERS = 4, 16, 240
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    """No escape sequences for a terminal, and nothing that UTF-8 can't hold."""
    return _UNPRINTABLE.sub(lambda match: " " if match[0] in "\t\r\n" else "\ufffd", text)


def bounded(data: object) -> object:
    """The same data if it is small and plain JSON, and else a shortened likeness that is."""
    budget = 4 * _ITEMS

    def shorten(item: object, depth: int) -> object:
        nonlocal budget
        budget -= 1
        if item is None or isinstance(item, bool):
            return item
        if isinstance(item, int):
            return item if abs(item) < 10**18 else "(a huge number)"
        if isinstance(item, float):
            return item if math.isfinite(item) else str(item)
        if isinstance(item, str):
            return printable(item[:_CHARACTERS]) + "…" * (len(item) > _CHARACTERS)
        if depth < _DEPTH and budget > 0 and isinstance(item, dict):
            pairs = zip(item.items(), range(_ITEMS), strict=False)
            return {str(shorten(key, _DEPTH)): shorten(value, depth + 1) for (key, value), _ in pairs}
        if depth < _DEPTH and budget > 0 and isinstance(item, list):
            return [shorten(value, depth + 1) for value in item[:_ITEMS]]
        return "…"

    return shorten(data, 0)
