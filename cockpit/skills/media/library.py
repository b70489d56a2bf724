"""Finds music by its tags, and by the names of its files and folders. MPRIS has no search."""

import functools
import itertools
import os
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from rapidfuzz import fuzz
from tinytag import TinyTag, TinyTagException

from cockpit.nlu.sounds import sound_of
from cockpit.nlu.text import units_of

MAX_FILES = 20_000
_SOUNDS = (".mp3", ".flac", ".ogg", ".opus", ".m4a", ".m4b", ".aac", ".wav")
_MOST_TRACKS = 500
_MOST_NAMES = 3_000
_CLOSE_ENOUGH = 88
_JOINT = re.compile(r" (?:by|from) |唱?的(?:歌曲?)?", re.IGNORECASE)
_EDITION = re.compile(r"\s*[(\[（【].*")


class _Name(NamedTuple):
    """Each is words with a space around every one, so that One is no part of Someone."""

    spelling: str
    sound: str

    @classmethod
    @functools.lru_cache(4 * MAX_FILES)
    def of(cls, text: str) -> "_Name":
        plain = re.sub(r"[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", text).casefold())
        words = units_of(re.sub(r"^the |[\W_]", " ", plain.replace("&", " and ")))
        return cls(f" {' '.join(words)} ", f" {' '.join(map(sound_of, words))} ")

    def fit(self, name: "_Name") -> float:
        """From 1 for the same name down to 0."""
        if self.spelling == name.spelling:
            return 1
        if self.sound == name.sound or self.spelling.replace(" ", "") == name.spelling.replace(" ", ""):
            return 0.8
        if self.spelling in name.spelling:
            return 0.6
        if self.sound in name.sound and self.sound.count(" ") > 2:
            return 0.5
        return 0.4 * bool(
            fuzz.ratio(self.spelling.strip(), name.spelling.strip(), score_cutoff=_CLOSE_ENOUGH)
        )


class _Track(NamedTuple):
    titles: tuple[str, ...]
    others: tuple[str, ...]
    """Its artist, album, genre and folders."""

    def fit(self, wanted: str) -> float:
        asked = _Name.of(wanted)
        as_title = max((asked.fit(_Name.of(title)) for title in self.titles), default=0)
        return max([as_title, *(0.9 * asked.fit(_Name.of(name)) for name in self.others)])

    def has_every_word(self, wanted: str) -> bool:
        words = {word for name in (*self.titles, *self.others) for word in _Name.of(name).sound.split()}
        asked = _Name.of(wanted).sound.split()
        return len(asked) > 2 and words.issuperset(asked)


def tracks_for(keyword: str, folder: Path) -> list[Path]:
    """Those that fit best, and after them the rest of their folders, so that there is a next track."""
    files = _files_in(folder)
    if not keyword.strip():
        return files[:_MOST_TRACKS]
    cuts = ((keyword[: joint.start()], keyword[joint.end() :]) for joint in _JOINT.finditer(keyword))
    readings = [[keyword], *([part for part in cut if part.strip()] or [keyword] for cut in cuts)]

    def fit(track: _Track) -> float:
        best = max(min(map(track.fit, parts)) * (1 if parts == [keyword] else 0.95) for parts in readings)
        return best or 0.3 * track.has_every_word(keyword)

    scores = {file: fit(_track(file, folder)) for file in files}
    best = max(scores.values(), default=0)
    fitting = [file for file, score in scores.items() if score == best > 0]
    folders = {file.parent for file in fitting}
    return list(dict.fromkeys([*fitting, *(file for file in files if file.parent in folders)]))[:_MOST_TRACKS]


def names_in(folder: Path) -> tuple[str, ...]:
    """The titles, artists and albums."""
    tracks = [_track(file, folder) for file in _files_in(folder)]
    names = (name for track in tracks for name in (*track.others, *track.titles))
    return tuple(dict.fromkeys(names))[:_MOST_NAMES]


def _files_in(folder: Path) -> list[Path]:
    found = (
        Path(root, name)
        for root, _, names in os.walk(folder)
        for name in names
        if name.lower().endswith(_SOUNDS) and not name.startswith("._")
    )
    return sorted(itertools.islice(found, MAX_FILES))


@functools.lru_cache(MAX_FILES)
def _track(file: Path, folder: Path) -> _Track:
    """With no tags, either half of "A - B" may be the title."""
    try:
        tags = TinyTag.get(file, duration=False)
    except (TinyTagException, OSError):
        tags = TinyTag()
    halves = [*(re.sub(r"^\d{1,3}[ ._-]+(?=\S)", "", file.stem).split(" - ")), file.stem.partition(" - ")[0]]
    titles = [tags.title] if tags.title else halves[:-1]
    folders = (half for name in file.relative_to(folder).parts[:-1] for half in name.split(" - "))
    others = [tags.artist, tags.albumartist, tags.album, tags.genre, *folders, *halves]
    plain_titles = (_EDITION.sub("", title) for title in titles)
    return _Track(_distinct([*titles, *plain_titles]), _distinct(others))


def _distinct(names: list[str | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name.strip() for name in names if name and name.strip()))
