"""What each driver has asked to be remembered. A guest has nothing, and keeps nothing."""

from pathlib import Path

from cockpit.core.errors import BadInput
from cockpit.core.intents import MemoryKind
from cockpit.core.printable import printable
from cockpit.store.database import Database

VERSION = 1
MAX_FACTS = 500
MAX_CHARACTERS = 120

_SCHEMA = """
CREATE TABLE IF NOT EXISTS facts (
    driver TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL COLLATE NOCASE,
    value TEXT NOT NULL,
    PRIMARY KEY (driver, kind, name)
)
"""
# No write-ahead log, and freed pages zeroed: what is erased is gone from the file.
_PRAGMAS = "PRAGMA secure_delete = ON;"


class Memory:
    """Each method raises StoreUnavailable when the file can't be used."""

    def __init__(self, path: Path | None) -> None:
        self.database = Database(path, _SCHEMA, VERSION, _PRAGMAS)

    def facts(self, driver: str) -> list[tuple[MemoryKind, str, str]]:
        with self.database.transaction() as db:
            query = "SELECT kind, name, value FROM facts WHERE driver = ? ORDER BY kind DESC, name"
            return db.execute(query, (driver,)).fetchall()

    def drivers(self) -> list[str]:
        with self.database.transaction() as db:
            return [driver for (driver,) in db.execute("SELECT DISTINCT driver FROM facts ORDER BY driver")]

    def keep(self, driver: str, kind: MemoryKind, name: str, value: str) -> None:
        if not all(
            0 < len(text.strip()) <= MAX_CHARACTERS and printable(text) == text for text in (name, value)
        ):
            raise BadInput(f"a name and a value are each one line of 1 to {MAX_CHARACTERS} characters")
        with self.database.transaction() as db:
            db.execute("INSERT OR REPLACE INTO facts VALUES (?, ?, ?, ?)", (driver, kind, name, value))
            if db.execute("SELECT count(*) FROM facts WHERE driver = ?", (driver,)).fetchone()[0] > MAX_FACTS:
                raise BadInput(f"a driver's memory holds at most {MAX_FACTS} facts")

    def erase(self, driver: str, kind: MemoryKind | None = None, name: str | None = None) -> int:
        with self.database.transaction() as db:
            return db.execute(
                "DELETE FROM facts WHERE driver = ? "
                "AND kind = coalesce(?, kind) AND name = coalesce(?, name)",
                (driver, kind, name),
            ).rowcount
