"""What the cloud has cost: one entry for each usage figure that the service reported."""

import json
import time
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

from cockpit.core.cloud import Tokens
from cockpit.store.database import Database

VERSION = 1
MAX_ENTRIES = 50_000
HOUR_S, DAY_S = 3_600, 86_400

_SCHEMA = """
CREATE TABLE IF NOT EXISTS costs (
    id INTEGER PRIMARY KEY,
    time REAL NOT NULL,
    run TEXT NOT NULL,
    turn INTEGER NOT NULL,
    task TEXT NOT NULL,
    model TEXT NOT NULL,
    tokens TEXT NOT NULL,
    currency TEXT NOT NULL,
    total REAL NOT NULL,
    amounts TEXT NOT NULL,
    unpriced TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS costs_by_time ON costs (time)
"""
# A power cut may lose the last entries, which is cheaper than a wait for the disk in mid-turn.
_PRAGMAS = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 1048576;"


@dataclass(frozen=True)
class Cost:
    currency: str
    amounts: Mapping[str, float] = field(default_factory=dict)
    """By the field names of Tokens."""
    unpriced: tuple[str, ...] = ()
    """What was used and has no price, so that `total` is too low."""

    @property
    def total(self) -> float:
        return sum(self.amounts.values())

    @property
    def by_modality(self) -> dict[str, float]:
        """text, audio, image and transcription, where they cost anything."""
        sums: dict[str, float] = {}
        for name, amount in self.amounts.items():
            modality = name.partition("_")[0]
            sums[modality] = sums.get(modality, 0.0) + amount
        return sums


@dataclass(frozen=True)
class Row:
    label: str
    """RUN/TURN, RUN/TASK, or the hour in local time."""
    time: float
    turns: int
    models: tuple[str, ...]
    tokens: Tokens
    cost: Cost


@dataclass
class _Sum:
    time: float
    turns: set[tuple[str, int]] = field(default_factory=set)
    models: set[str] = field(default_factory=set)
    tokens: Counter[str] = field(default_factory=Counter)
    amounts: Counter[str] = field(default_factory=Counter)
    unpriced: set[str] = field(default_factory=set)


class CostLedger:
    """Each method raises StoreUnavailable when the file can't be used."""

    def __init__(
        self, path: Path | None, max_entries: int = MAX_ENTRIES, now: Callable[[], float] = time.time
    ) -> None:
        self.database = Database(path, _SCHEMA, VERSION, _PRAGMAS)
        self._max_entries = max_entries
        self._now = now

    def record(self, run: str, turn: int, task: str, model: str, usage: Tokens, cost: Cost) -> None:
        tokens = json.dumps({name: count for name, count in asdict(usage).items() if count})
        money = (cost.currency, cost.total, json.dumps(dict(cost.amounts)), json.dumps(cost.unpriced))
        with self.database.transaction() as db:
            number = db.execute(
                "INSERT INTO costs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (self._now(), run, turn, task, model, tokens, *money),
            ).lastrowid
            assert number is not None
            db.execute("DELETE FROM costs WHERE id <= ?", (number - self._max_entries,))

    def spent(self, seconds: float, currency: str) -> float:
        """In the last `seconds`. An entry from a clock that was far ahead doesn't block a budget for good."""
        now = self._now()
        with self.database.transaction() as db:
            query = "SELECT total(total) FROM costs WHERE time > ? AND time < ? AND currency = ?"
            return float(db.execute(query, (now - seconds, now + seconds, currency)).fetchone()[0])

    def report(self, by: Literal["turn", "task", "hour"], seconds: float | None = None) -> list[Row]:
        """Oldest first. Currencies are never added up: each has rows of its own."""
        since = float("-inf") if seconds is None else self._now() - seconds
        with self.database.transaction() as db:
            entries = db.execute("SELECT * FROM costs WHERE time > ? ORDER BY id", (since,)).fetchall()
        sums: dict[tuple[str, str], _Sum] = {}
        for _, when, run, turn, task, model, tokens, currency, _, amounts, unpriced in entries:
            hour = time.strftime("%Y-%m-%d %H:00 %z", time.localtime(when))
            label = {"turn": f"{run}/{turn}", "task": f"{run}/{task}", "hour": hour}[by]
            each = sums.setdefault((label, currency), _Sum(when))
            each.turns.add((run, turn))
            each.models.add(model)
            each.unpriced.update(json.loads(unpriced))
            each.tokens.update(json.loads(tokens))
            each.amounts.update(json.loads(amounts))
        return [
            Row(
                label,
                each.time,
                len(each.turns),
                tuple(sorted(each.models)),
                Tokens(**each.tokens),
                Cost(currency, dict(each.amounts), tuple(sorted(each.unpriced))),
            )
            for (label, currency), each in sums.items()
        ]
