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
from cockpit.core.manual import Enquiry

PART, ACT = "#", "@"
"""What the term of a part, or of something done to one, starts with."""
MAX_CHARACTERS = 300
"""Of a question. The rest is not read."""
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
    implies: list[tuple[str, str]]
    measures: str
    asks_what: str
    specification: str
    hard_use: str
    asks_of_hard_use: str
    risky: str
    how_to: str
    asking: str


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
        self._implies = [(re.compile(pattern, re.IGNORECASE), words) for pattern, words in form.implies]
        self.risky, self._how_to, self._asking = (
            re.compile(lines.replace(" |", "|"), re.IGNORECASE)
            for lines in (form.risky, form.how_to, form.asking)
        )
        self._specification = re.compile(form.specification, re.IGNORECASE)
        self.asks_what, self.hard_use, self.asks_of_hard_use = (
            re.compile(pattern, re.IGNORECASE)
            for pattern in (form.asks_what, form.hard_use, form.asks_of_hard_use)
        )
        self._phrases: dict[tuple[str, ...], Phrase] = {}
        kinds = {"": [form.empty], "~": form.words, ACT: form.acts, PART: form.parts}
        for mark, line in ((mark, line) for mark, lines in kinds.items() for line in lines):
            names = [name.strip() for name in line.split("|")]
            for name in names:
                stems = tuple(token.stem for token in tokens_in(name))
                self._phrases[stems] = Phrase(name, mark and mark + names[0], len(stems))
        stems = tuple(token.stem for token in tokens_in(form.measures))
        self.measures = {*stems, *(self._phrases[stem,].term for stem in stems if (stem,) in self._phrases)}
        self._openings = {stems[:size] for stems in self._phrases for size in range(1, len(stems) + 1)}

    def phrases_at(self, stems: Sequence[str], start: int) -> Iterator[Phrase]:
        """The shortest first."""
        end = start + 1
        while end <= len(stems) and (opening := tuple(stems[start:end])) in self._openings:
            if opening in self._phrases:
                yield self._phrases[opening]
            end += 1

    def phrase_at(self, stems: Sequence[str], place: int) -> Phrase | None:
        """The longest, unless it would cut into the name of a part."""
        for phrase in reversed(list(self.phrases_at(stems, place))):
            inside = range(place + 1, place + phrase.size)
            later = (start + p.size for start in inside for p in self.phrases_at(stems, start) if p.is_a_part)
            if phrase.is_a_part or max(later, default=0) <= place + phrase.size:
                return phrase
        return None

    def enquiry(self, said: str) -> Enquiry:
        said = unicodedata.normalize("NFKC", said[:MAX_CHARACTERS]).replace("’", "'")
        text, place, names_a_part = self.as_a_manual_says(said), 0, False
        stems = [token.stem for token in tokens_in(text)]
        while place < len(stems) and not names_a_part:
            phrase = self.phrase_at(stems, place)
            names_a_part, place = bool(phrase and phrase.is_a_part), place + (phrase.size if phrase else 1)
        how_to = bool(self._how_to.search(said))
        about_car = (names_a_part or text != said) and (how_to or bool(self._asking.search(said)))
        needs_source = about_car and bool(self.figure_asked(text) or self.risky.search(text))
        asks_how = how_to or (about_car and self.asks_to_fill(said))
        return Enquiry(how_to or (about_car and text != said), about_car, needs_source, asks_how)

    def read(self, text: str) -> tuple[list[str], list[Phrase]]:
        """A manual's text as terms, and the names that it uses."""
        stems = [token.stem for token in tokens_in(text)]
        names = [
            phrase for start in range(len(stems)) for phrase in self.phrases_at(stems, start) if phrase.term
        ]
        return [*plain_terms(stems), *(phrase.term for phrase in names)], names

    def as_a_manual_says(self, question: str) -> str:
        question = unicodedata.normalize("NFKC", question[:MAX_CHARACTERS]).replace("’", "'")
        for pattern, english, mandarin in self._means:
            question = pattern.sub(mandarin if has_han(question) else english, question)
        return question

    def asks_to_fill(self, question: str) -> bool:
        return bool(self._specification.search(question))

    def implied_by(self, row: str) -> str:
        return ", ".join(words for pattern, words in self._implies if pattern.search(row))

    def figure_asked(self, question: str) -> re.Pattern[str] | None:
        """The unit that an answer must have beside its number."""
        question = re.sub(r"(?i)\bwhat's\b", "what is", question)
        return next((unit for asking, unit in self._figures if asking.search(question)), None)


@functools.cache
def load_glossary() -> Glossary:
    return Glossary()
