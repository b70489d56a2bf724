"""A fixed split of each public set: three quarters to tune on, and a quarter left untouched."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

Part = Literal["tuning", "untouched"]
Row = dict[str, Any]

PARTS: tuple[Part, ...] = ("tuning", "untouched")
_SEEN_BEFORE_THE_SPLIT = {("mac_slu", str(row)) for row in (1, 3, 5, 7, 9)}


def part_of(name: str, key: object) -> Part:
    if (name, str(key)) in _SEEN_BEFORE_THE_SPLIT:
        return "tuning"
    return "untouched" if hashlib.sha256(f"{name}:{key}".encode()).digest()[0] % 4 == 0 else "tuning"


def rows_of(path: Path, key: str, part: Part) -> list[Row]:
    """The rows of a JSON Lines file that fall in one part. The set's name is its folder's."""
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [row for row in rows if part_of(path.parent.name, row[key]) == part]


def percent(results: Sequence[bool]) -> float:
    return 100 * sum(results) / len(results)
