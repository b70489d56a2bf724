"""A SQLite file that is private, versioned and safe against a crash or a power cut."""

import contextlib
import logging
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path

from cockpit.core.errors import BadInput, CockpitError

log = logging.getLogger(__name__)

_BUSY_S = 0.2


class StoreUnavailable(CockpitError):
    """The disk is full, read-only or busy. It is tried again at the next use."""


class Database:
    """Opened at first use, so a daemon on a full disk still starts. No path means in memory."""

    def __init__(self, path: Path | None, schema: str, version: int, pragmas: str = "") -> None:
        self.path = path
        self._schema = schema
        self._version = version
        self._pragmas = pragmas
        self._connection: sqlite3.Connection | None = None
        self._was_opened = False

    @contextlib.contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            self._connection = self._connection or self._open()
            with self._connection:
                yield self._connection
        except (sqlite3.Error, OSError) as error:
            if self.path:
                self.close()
                if _is_damage(error):
                    self._set_aside(self.path)
            cause = error.strerror if isinstance(error, OSError) else error
            raise StoreUnavailable(f"{self.path or 'the store'}: cannot be used: {cause}") from None

    def check(self) -> None:
        """Raises StoreUnavailable, or BadInput for a later release's file. Replaces a damaged one."""
        with contextlib.suppress(StoreUnavailable), self.transaction():
            return
        with self.transaction():
            return

    def close(self) -> None:
        if self._connection:
            with contextlib.suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _open(self) -> sqlite3.Connection:
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            if self.path.exists() and self.path.stat().st_size == 0 and not self._was_opened:
                log.warning("%s is empty. Whatever it held is lost, and it starts anew.", self.path)
            self._was_opened = True
            # Not touch() on a file that exists: closing it would drop SQLite's locks in this process.
            with contextlib.suppress(FileExistsError):
                self.path.touch(mode=0o600, exist_ok=False)
        connection = sqlite3.connect(self.path or ":memory:", timeout=_BUSY_S)
        try:
            found = connection.execute("PRAGMA user_version").fetchone()[0]
            if found > self._version:
                raise BadInput(f"{self.path}: has format version {found}, from a later release than this one")
            connection.executescript(f"PRAGMA synchronous = FULL; {self._pragmas}")
            if found == 0:
                connection.executescript(
                    f"BEGIN; {self._schema}; PRAGMA user_version = {self._version}; COMMIT"
                )
        except BaseException:
            connection.close()
            raise
        return connection

    @staticmethod
    def _set_aside(path: Path) -> None:
        kept = path.with_name(f"{path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}")
        for suffix in ("", "-wal", "-shm", "-journal"):
            with contextlib.suppress(OSError):
                Path(f"{path}{suffix}").rename(f"{kept}{suffix}")
        log.warning("%s is damaged. It is kept as %s, and a new one takes its place.", path, kept.name)


def _is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
