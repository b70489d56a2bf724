"""Answers a question about a figure from the one row of a table that names what was asked."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cockpit.core.manual import Chunk, Sentence
from cockpit.skills.manual.glossary import Glossary
from cockpit.skills.manual.question import Question, Word, read_question
from cockpit.skills.manual.relevance import share_found
from cockpit.skills.manual.words import WordSearch

_ROW = re.compile(r"(.{2,160}?)(?: — |: |：)(.*\d.*)")
_NUMBERED = re.compile(r"[\w. ]{1,12} \d{1,2}")
"""Such as Gear 2, which no question about gears in general means."""
_ASIDE = re.compile(r"\([^()]*\)|（[^（）]*）|\b(?:as )?per \S+|\S*\d\S*")
_CAPACITY = "~capacity"
_COVERED, _NAMED, _SAME_MERIT = 0.8, 0.4, 0.01


class _Row(NamedTuple):
    chunk: int
    sentence: Sentence
    label: tuple[Word, ...]
    named: frozenset[str]
    """The terms of its label."""
    titled: frozenset[str]
    """With those of its table's title."""
    around: frozenset[str]
    """With those of its cells too."""


class Specifications:
    def __init__(self, chunks: Sequence[Chunk], glossary: Glossary, manual: WordSearch) -> None:
        self._glossary, self._manual = glossary, manual
        self._rows = [row for number, chunk in enumerate(chunks) for row in self._rows_of(number, chunk)]

    def rows_for(self, question: Question, eligible: Sequence[bool]) -> tuple[int, list[Sentence]] | None:
        """A chunk, and its rows that fit equally well."""
        words = [word for word in question.words if word.terms[0] not in self._glossary.measures]
        scored = [(self._merit(question, words, row), row) for row in self._rows if eligible[row.chunk]]
        merit, best = max(scored, key=lambda pair: pair[0], default=(0, None))
        if best is None or not merit:
            return None
        alike = (row for its, row in scored if its > merit - _SAME_MERIT and row.chunk == best.chunk)
        return best.chunk, [best.sentence, *(row.sentence for row in alike if row is not best)]

    def _merit(self, question: Question, words: Sequence[Word], row: _Row) -> float:
        words = words or question.words
        if not all(word.is_in(row.around) for word in words if word.is_a_part or word.is_an_act):
            return 0
        if question.unit and not question.has_figure(row.sentence.text):
            return 0
        covered = share_found(words, row.around, self._manual)
        if covered < _COVERED or share_found(words, row.titled, self._manual) < _NAMED:
            return 0
        asked = {term for word in question.words for term in word.terms}
        exact = share_found(row.label, asked, self._manual)
        if not question.unit and (exact < _NAMED or not self._glossary.asks_what.search(question.text)):
            return 0
        own = {term for word in row.label for term in word.terms}
        named = sum(share_found(question.words, terms, self._manual) for terms in (row.named, own)) / 2
        # How much it takes is a capacity, and not the size of a bottle.
        fills = self._glossary.asks_to_fill(question.text) and _CAPACITY in row.around
        return 2 * covered + named + 0.5 * exact + 0.5 * fills

    def _rows_of(self, number: int, chunk: Chunk) -> Iterator[_Row]:
        for sentence in chunk.sentences:
            row = None if sentence.text.endswith((".", "。")) else _ROW.fullmatch(sentence.text)
            if row and not _NUMBERED.fullmatch(row[1]):
                name = f"{row[1]}, {self._glossary.implied_by(sentence.text)}"
                label = read_question(_ASIDE.sub(" ", name), self._glossary, {}).words
                texts = (name, f"{name}\n{chunk.section}", f"{name}\n{row[2]}\n{chunk.section}")
                yield _Row(number, sentence, label, *(frozenset(self._glossary.read(t)[0]) for t in texts))
