"""Spoken phrases on disk. Any trouble with the disk only makes a phrase slower."""

import hashlib
import logging
import os
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path
from typing import IO

import numpy as np

from cockpit.core.sound import Samples

log = logging.getLogger(__name__)

_REVISION = "2"
"""Raise this when pronunciation or levels change, so that old recordings are not played."""
_FULL_SCALE = 32_767
_SUFFIXES = (".phrase", ".unfinished")


class PhraseCache:
    """A file is a CRC-32 and 16-bit samples. The least recently used go first."""

    def __init__(self, folder: Path, most_bytes: int = 200_000_000) -> None:
        self._folder = folder
        self._most_bytes = most_bytes
        self._warned = False

    def get(self, *key: str) -> Samples | None:
        path = self._path(key)
        try:
            content = path.read_bytes()
        except OSError:
            return None
        # Damage would otherwise reach the loudspeaker as a burst of noise.
        if len(content) <= 4 or content[:4] != _check(content[4:]):
            return None
        with suppress(OSError):
            os.utime(path)
        return np.frombuffer(content, "<i2", offset=4).astype(np.float32) / np.float32(_FULL_SCALE)

    def put(self, sound: Samples, *key: str) -> None:
        pcm = np.round(np.clip(sound, -1, 1) * _FULL_SCALE).astype("<i2").tobytes()
        try:
            with self._new_file(delete=False) as file:
                file.write(_check(pcm) + pcm)
            Path(file.name).replace(self._path(key))
        except OSError as error:
            self._warn(error)
        with suppress(OSError):
            self._evict()

    def clear(self) -> None:
        """Raises OSError."""
        for suffix in _SUFFIXES:
            for path in self._folder.glob(f"*{suffix}"):
                path.unlink(missing_ok=True)

    def can_keep(self) -> bool:
        try:
            self._new_file(delete=True).close()
        except OSError as error:
            self._warn(error)
            return False
        return True

    def _new_file(self, delete: bool) -> IO[bytes]:
        # Replies tell what the driver asked for, so only the owner may read them.
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return tempfile.NamedTemporaryFile(dir=self._folder, suffix=".unfinished", delete=delete)

    def _warn(self, error: OSError) -> None:
        if not self._warned:
            self._warned = True
            log.warning("Can't keep phrases in %s (%s): new replies will be slower.", self._folder, error)

    def _evict(self) -> None:
        files = [
            (entry.stat(), entry) for entry in os.scandir(self._folder) if entry.name.endswith(_SUFFIXES)
        ]
        excess = sum(status.st_size for status, _ in files) - self._most_bytes
        for status, entry in sorted(files, key=lambda file: file[0].st_mtime_ns):
            if excess <= 0:
                return
            Path(entry.path).unlink(missing_ok=True)
            excess -= status.st_size

    def _path(self, key: tuple[str, ...]) -> Path:
        digest = hashlib.sha256("\0".join((_REVISION, *key)).encode(errors="replace")).hexdigest()
        return self._folder / f"{digest[:32]}.phrase"


def _check(pcm: bytes) -> bytes:
    return zlib.crc32(pcm).to_bytes(4)
