"""The shape of a catalogue entry."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

Installer = Callable[[Mapping[str, Path], Path], None]
"""Turns checked downloads, by name, into the model's files in an empty folder."""


@dataclass(frozen=True)
class Download:
    name: str
    urls: tuple[str, ...]
    """Tried in order. `{hub}`, `{npm}` and `{pypi}` stand for hosts that the user can redirect."""
    size: int
    sha256: str


@dataclass(frozen=True)
class Model:
    name: str
    job: str
    licence: str
    source: str
    downloads: tuple[Download, ...]
    install: Installer
    main_file: str = ""
    """What `ModelStore.path` returns, inside the model's folder. Empty means the folder itself."""
    layout: int = 1
    """Raise this when `install` writes something new, so that old copies are replaced."""

    @property
    def size(self) -> int:
        """Bytes to download."""
        return sum(download.size for download in self.downloads)

    @property
    def fingerprint(self) -> str:
        pins = [str(self.layout), *(download.sha256 for download in self.downloads)]
        return hashlib.sha256(" ".join(pins).encode()).hexdigest()[:16]
