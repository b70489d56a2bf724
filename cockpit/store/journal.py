"""Every request, its verdict and its outcome. An action is entered before it is sent."""

import contextlib
import json
import logging
import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cockpit.core.calls import Call, Decision, Effect, Outcome, Status
from cockpit.core.errors import BadInput
from cockpit.core.printable import bounded
from cockpit.store.database import Database, StoreUnavailable

log = logging.getLogger(__name__)

VERSION = 1
MAX_ENTRIES = 10_000

_SCHEMA = """
CREATE TABLE IF NOT EXISTS entries (
    id INTEGER PRIMARY KEY,
    time REAL NOT NULL,
    key TEXT NOT NULL,
    request TEXT NOT NULL,
    decision TEXT NOT NULL,
    status TEXT,
    outcomes TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS entries_by_key ON entries (key)
"""
_PRAGMAS = "PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 1048576; PRAGMA wal_autocheckpoint = 200;"


@dataclass(frozen=True)
class Entry:
    id: int
    time: float
    key: str
    request: Mapping[str, Any]
    decision: Mapping[str, Any]
    status: Status | None
    """None while the action is under way, or if a crash cut it short."""
    outcomes: Sequence[Mapping[str, Any]]


class Journal:
    """Each method raises StoreUnavailable when the file can't be used."""

    def __init__(self, path: Path | None, max_entries: int = MAX_ENTRIES) -> None:
        self.database = Database(path, _SCHEMA, VERSION, _PRAGMAS)
        self._max_entries = max_entries

    def knows(self, key: str) -> bool:
        with self.database.transaction() as db:
            return db.execute("SELECT 1 FROM entries WHERE key = ?", (key,)).fetchone() is not None

    def enter(
        self,
        call: Call,
        decision: Decision,
        effects: Sequence[Effect],
        status: Status | None,
        driver: str = "",
    ) -> int:
        request = {
            "tool": bounded(call.tool),
            "arguments": bounded(call.arguments),
            "turn": call.turn,
            "origin": call.origin,
            "seat": call.seat,
            "driver": driver,
        }
        planned = json.dumps([_effect(effect) for effect in effects])
        with self.database.transaction() as db:
            number = db.execute(
                "INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                (time.time(), call.key, json.dumps(request), _decision(decision), status, planned),
            ).lastrowid
            assert number is not None
            db.execute("DELETE FROM entries WHERE id <= ?", (number - self._max_entries,))
        return number

    def conclude(self, number: int, decision: Decision, status: Status, outcomes: Sequence[Outcome]) -> None:
        """With no outcomes, the planned effects stay in the entry."""
        with self.database.transaction() as db:
            db.execute(
                "UPDATE entries SET decision = ?, status = ?, outcomes = coalesce(?, outcomes) WHERE id = ?",
                (
                    _decision(decision),
                    status,
                    json.dumps(list(map(_outcome, outcomes))) if outcomes else None,
                    number,
                ),
            )

    def amend(self, number: int, status: Status, outcomes: Sequence[Mapping[str, object]]) -> None:
        with self.database.transaction() as db:
            db.execute(
                "UPDATE entries SET status = ?, outcomes = ? WHERE id = ?",
                (status, json.dumps(outcomes), number),
            )

    def erase(self, driver: str | None) -> int:
        """Also the entries that name no driver, as they may be this one's. With None, all."""
        whose = (
            "CASE WHEN json_valid(request) THEN coalesce(json_extract(request, '$.driver'), '') ELSE '' END"
        )
        with self.database.transaction() as db:
            query = f"DELETE FROM entries WHERE ?1 IS NULL OR {whose} IN (?1, '')"
            count = db.execute(query, (driver,)).rowcount
        # Deleted rows would otherwise linger in free pages, and in the write-ahead log.
        with self.database.transaction() as db:
            db.execute("VACUUM")
            if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                raise StoreUnavailable(f"{self.database.path}: is in use, so traces remain. Erase again")
        return count

    def unfinished(self) -> list[Entry]:
        with self.database.transaction() as db:
            rows = db.execute("SELECT * FROM entries WHERE status IS NULL ORDER BY id").fetchall()
        return list(_entries(rows))

    def latest(self, count: int = MAX_ENTRIES) -> list[Entry]:
        with self.database.transaction() as db:
            return _latest(db, count)


def read_journal(path: Path, count: int) -> list[Entry]:
    """For a reader beside the daemon: never creates, repairs or changes the file."""
    try:
        with contextlib.closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db:
            found = db.execute("PRAGMA user_version").fetchone()[0]
            if found > VERSION:
                raise BadInput(f"{path}: has format version {found}, from a later release than this one")
            return _latest(db, count) if found else []
    except (sqlite3.Error, ValueError) as error:
        raise BadInput(f"{path}: cannot be read as a journal: {error}") from None


def _latest(db: sqlite3.Connection, count: int) -> list[Entry]:
    rows = db.execute("SELECT * FROM entries ORDER BY id DESC LIMIT ?", (count,)).fetchall()
    return list(_entries(reversed(rows)))


def _entries(rows: Iterable[Sequence[Any]]) -> Iterator[Entry]:
    for number, when, key, request, decision, status, outcomes in rows:
        try:
            yield Entry(
                number, when, key, json.loads(request), json.loads(decision), status, json.loads(outcomes)
            )
        except ValueError:
            log.warning("Journal entry %d is damaged, and is left as it is.", number)


def _decision(decision: Decision) -> str:
    return json.dumps(
        {"verdict": decision.verdict, "rule": decision.rule, "read": decision.read, "reason": decision.reason}
    )


def _effect(effect: Effect) -> dict[str, object]:
    return {"effect": effect.name, "signal": effect.signal, "before": effect.before, "target": effect.target}


def _outcome(outcome: Outcome) -> dict[str, object]:
    return {
        **_effect(outcome.effect),
        "status": outcome.status,
        "cause": outcome.cause,
        "value": outcome.value,
    }
