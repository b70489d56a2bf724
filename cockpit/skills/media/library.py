"""Finds music by the names of its files and folders. MPRIS has no search."""

import itertools
import os
import re
from pathlib import Path

from pypinyin import lazy_pinyin
from rapidfuzz import fuzz

from cockpit.core.language import has_han
from cockpit.core.names import plain_name

MAX_FILES = 20_000
_SOUNDS = (".mp3", ".flac", ".ogg", ".opus", ".m4a", ".m4b", ".aac", ".wav")
_MOST_TRACKS = 500
_MOST_NAMES = 3_000
_CLOSE_ENOUGH = 88


def tracks_for(keyword: str, folder: Path) -> list[Path]:
    """Those that fit best, and after them the rest of their folders, so that there is a next track."""
    files = _files_in(folder)
    if not (wanted := plain_name(keyword.replace("的", " "))):
        return files[:_MOST_TRACKS]
    names = {file: plain_name(" ".join(file.relative_to(folder).with_suffix("").parts)) for file in files}
    scores = {file: _likeness(wanted, name) for file, name in names.items()}
    if has_han(wanted) and max(scores.values(), default=0) < _CLOSE_ENOUGH:
        # A recogniser often writes a title with other characters of the same sound.
        scores = {
            file: 100 * (_sound(wanted) in _sound(name)) for file, name in names.items() if has_han(name)
        }
    best = max([_CLOSE_ENOUGH, *scores.values()])
    fitting = [file for file, score in scores.items() if score == best]
    folders = {file.parent for file in fitting}
    return list(dict.fromkeys([*fitting, *(file for file in files if file.parent in folders)]))[:_MOST_TRACKS]


def names_in(folder: Path) -> tuple[str, ...]:
    """The titles, artists and albums, as far as the files' paths tell them."""
    paths = (file.relative_to(folder).with_suffix("") for file in _files_in(folder))
    names = (
        re.sub(r"^\d+[ .]+", "", name).strip() for path in paths for name in re.split(" - |/", str(path))
    )
    return tuple(dict.fromkeys(filter(None, names)))[:_MOST_NAMES]


def _files_in(folder: Path) -> list[Path]:
    found = (
        Path(root, name)
        for root, _, names in os.walk(folder)
        for name in names
        if name.lower().endswith(_SOUNDS)
    )
    return sorted(itertools.islice(found, MAX_FILES))


def _likeness(wanted: str, name: str) -> float:
    return fuzz.partial_ratio(wanted, name) if len(name) >= len(wanted) else fuzz.ratio(wanted, name)


def _sound(text: str) -> str:
    return f" {' '.join(lazy_pinyin(list(text)))} "
