"""Turns text into the terms that are searched for, so that a driver's word finds the manual's."""

import functools
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import snowballstemmer

from cockpit.config.document import Document, Form, Version
from cockpit.core.language import has_han

PART, ACT = "#", "@"
"""What the term of a part, or of something done to one, starts with."""
_TOKEN = re.compile(r"[\u3400-\u9fff]|[^\W\d_\u3400-\u9fff]+|\d+(?:\.\d+|st|nd|rd)?|[,;:!?，。；：！？、\n]")
_stem = functools.lru_cache(50_000)(lambda word: snowballstemmer.stemmer("english").stemWord(word))


class Token(NamedTuple):
    stem: str
    start: int
    end: int


class Phrase(NamedTuple):
    wording: str
    term: str
    """The same for all names of one thing. Empty for words that say nothing."""
    size: int
    """In tokens."""

    @property
    def is_a_part(self) -> bool:
        return self.term.startswith(PART)


class _GlossaryForm(Form):
    version: Version
    parts: list[str]
    acts: list[str]
    words: list[str]
    means: list[tuple[str, str, str]]
    empty: str
    figures: list[tuple[str, str]]
    risky: str


def tokens_in(text: str) -> list[Token]:
    found = _TOKEN.finditer(text)
    return [Token(_stem(m[0].lower()) if m[0].isascii() else m[0].lower(), *m.span()) for m in found]


def plain_terms(stems: Sequence[str]) -> list[str]:
    """English stems, and Chinese characters alone and in pairs."""
    pairs = (a + b for a, b in pairwise(stems) if has_han(a) and has_han(b))
    return [*(stem for stem in stems if stem[0].isalnum()), *pairs]


class Glossary:
    def __init__(self) -> None:
        document = Document.read(Path(__file__).with_name("glossary.yaml"))
        form = document.fill(_GlossaryForm, document.data)
        self._means = [(re.compile(pattern, re.IGNORECASE), en, zh) for pattern, en, zh in form.means]
        self._figures = [tuple(re.compile(part, re.IGNORECASE) for part in pair) for pair in form.figures]
        self.risky = re.compile(form.risky.replace(" |", "|"), re.IGNORECASE)
        self._phrases: dict[tuple[str, ...], Phrase] = {}
        kinds = {"": [form.empty], "~": form.words, ACT: form.acts, PART: form.parts}
        for mark, line in ((mark, line) for mark, lines in kinds.items() for line in lines):
            names = [name.strip() for name in line.split("|")]
            for name in names:
                stems = tuple(token.stem for token in tokens_in(name))
                self._phrases[stems] = Phrase(name, mark and mark + names[0], len(stems))
        self._openings = {stems[:size] for stems in self._phrases for size in range(1, len(stems) + 1)}

    def phrases_at(self, stems: Sequence[str], start: int) -> Iterator[Phrase]:
        """The shortest first."""
        end = start + 1
        while end <= len(stems) and (opening := tuple(stems[start:end])) in self._openings:
            if opening in self._phrases:
                yield self._phrases[opening]
            end += 1

    def read(self, text: str) -> tuple[list[str], list[Phrase]]:
        """A manual's text as terms, and the names that it uses."""
        stems = [token.stem for token in tokens_in(text)]
        names = [
            phrase for start in range(len(stems)) for phrase in self.phrases_at(stems, start) if phrase.term
        ]
        return [*plain_terms(stems), *(phrase.term for phrase in names)], names

    def as_a_manual_says(self, question: str) -> str:
        question = unicodedata.normalize("NFKC", question).replace("’", "'")
        for pattern, english, mandarin in self._means:
            question = pattern.sub(mandarin if has_han(question) else english, question)
        return question

    def figure_asked(self, question: str) -> re.Pattern[str] | None:
        """The unit that an answer must have beside its number."""
        return next((unit for asking, unit in self._figures if asking.search(question)), None)
