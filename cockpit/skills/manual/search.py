"""Finds a question's passages by words and by meaning, and has the best few read beside it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cockpit.core.language import has_han
from cockpit.core.manual import Chunk, Finding
from cockpit.models.minilm import Vector, unit
from cockpit.skills.manual.glossary import load_glossary
from cockpit.skills.manual.index import Index, Passage, text_of
from cockpit.skills.manual.minilm import MiniLM, coverage
from cockpit.skills.manual.question import Question, read_question
from cockpit.skills.manual.quoting import LONGEST_ANSWER, quote
from cockpit.skills.manual.relevance import ANSWERS_FROM, Evidence, share_found, weight_of
from cockpit.skills.manual.sentences import length
from cockpit.skills.manual.specifications import Specifications
from cockpit.skills.manual.words import WordSearch

SHOWN = 5
_READ = 4
_PASSAGE_TOKENS = 64
"""With `_READ`, this sets the time of a search."""
_CANDIDATES = 100
# What each score counts for. Those of words are scaled, so that the best is 1.
_PASSAGE, _TITLE, _MEANING, _FIGURE, _ODDS = 1.2, 0.3, 2.7, 0.5, 0.25


class _Candidate(NamedTuple):
    passage: int
    score: float
    closeness: float


class Hit(NamedTuple):
    passage: Passage
    evidence: Evidence | None
    """None for one that was not read."""


class Manual:
    def __init__(self, index: Index, models: MiniLM, car_model: str | None = None) -> None:
        self._index, self._models, self._car_model = index, models, car_model
        self._glossary = load_glossary()
        self._pool = ThreadPoolExecutor(2)
        self._vectors = index.vectors.astype(np.float32)
        self._names: defaultdict[str, Counter[str]] = defaultdict(Counter)
        chunks = index.chunks
        self.size = len(chunks)
        titles = [self._terms(f"{chunk.within}\n{chunk.section}") for chunk in chunks]
        bodies: list[list[str]] = [[] for _ in chunks]
        passages = []
        for passage in index.passages:
            sentences = chunks[passage.chunk].sentences[passage.start : passage.end]
            terms = self._terms("\n".join(sentence.text for sentence in sentences))
            bodies[passage.chunk] += terms
            passages.append(titles[passage.chunk] + terms)
        self._by_title, self._by_passage = WordSearch(titles), WordSearch(passages)
        self._by_chunk = WordSearch([title + body for title, body in zip(titles, bodies, strict=True)])
        self._specifications = Specifications(chunks, self._glossary, self._by_chunk)
        self._chunk_of = np.array([passage.chunk for passage in index.passages])
        self._for_hard_use = np.array(
            [bool(self._glossary.hard_use.search(f"{c.within} {c.section}")) for c in chunks], np.bool_
        )
        self._in_language = {
            mandarin: _for_car_and_language(chunks, car_model, mandarin) for mandarin in (False, True)
        }

    def search(self, asked: str) -> Finding:
        question, hits = self.hits(asked)
        if not (hits and (evidence := hits[0].evidence)):
            return Finding()
        chunks = tuple(self._index.chunks[hit.passage.chunk] for hit in hits)
        risky = bool(self._glossary.risky.search(question.text))
        if found := self._specifications.rows_for(question, self._eligible(question).tolist()):
            table, rows = self._index.chunks[found[0]], tuple(found[1])
            said = 2 if sum(length(row.text) for row in rows[:2]) < LONGEST_ANSWER else 1
            chunks = (table, *(chunk for chunk in chunks if chunk is not table))[:SHOWN]
            warning = table.warnings[0] if risky and table.warnings else None
            relevance = max(evidence.relevance, ANSWERS_FROM)
            return Finding(chunks, relevance, risky, rows[:said], warning, rows[said:], self._only_for(table))
        if evidence.relevance < ANSWERS_FROM:
            return Finding(chunks, evidence.relevance, risky)
        best, passage = chunks[0], hits[0].passage
        risky |= bool(best.warnings and self._glossary.risky.search(best.section))
        around = self._rest_of_section(passage.chunk, -1)[::-1], self._rest_of_section(passage.chunk, 1)
        answer, warning, rest = quote(question, best, passage, around, risky, self._glossary, self._by_chunk)
        return Finding(chunks, evidence.relevance, risky, answer, warning, rest, self._only_for(best))

    def hits(self, asked: str) -> tuple[Question, list[Hit]]:
        question = read_question(asked, self._glossary, self._names)
        if not question.text.strip():
            return question, []
        tokens = self._models.in_context(question.text)
        candidates = self._candidates(question, unit(tokens.mean(axis=0)), self._eligible(question))
        readings = self._pool.map(lambda found: self._read(tokens, found.passage), candidates[:_READ])
        read = [
            (c, self._evidence(question, c, reading))
            for c, reading in zip(candidates, readings, strict=False)
        ]
        read.sort(key=lambda pair: (pair[1].lacks_substance, -pair[0].score - _ODDS * pair[1].odds))
        ranked = [*read, *((candidate, None) for candidate in candidates[_READ:])]
        return question, [Hit(self._index.passages[c.passage], evidence) for c, evidence in ranked]

    def _candidates(
        self, question: Question, meaning: Vector, eligible: NDArray[np.bool_]
    ) -> list[_Candidate]:
        """The best passage of each of the best chunks."""
        by_chunk, by_title, by_passage = (
            _scaled(words.scores(question.terms))
            for words in (self._by_chunk, self._by_title, self._by_passage)
        )
        # Not a matrix product, whose threads would spin while the models need the cores.
        closeness = np.einsum("pd,d->p", self._vectors, meaning)
        scores = (by_chunk + _TITLE * by_title)[self._chunk_of] + _PASSAGE * by_passage + _MEANING * closeness
        allowed = np.flatnonzero(eligible[self._chunk_of])
        found = [
            _Candidate(
                n, float(scores[n]) + _FIGURE * question.has_figure(self._text(n)), float(closeness[n])
            )
            for n in allowed[np.argsort(-scores[allowed])[:_CANDIDATES]].tolist()
        ]
        best: dict[str, _Candidate] = {}
        for candidate in sorted(found, key=lambda candidate: -candidate.score):
            best.setdefault(self._index.chunks[self._chunk_of[candidate.passage]].content, candidate)
        return list(best.values())[:SHOWN]

    def _read(self, question: Vector, passage: int) -> float:
        return coverage(question, self._models.in_context(self._text(passage), _PASSAGE_TOKENS))

    def _evidence(self, question: Question, candidate: _Candidate, reading: float) -> Evidence:
        chunk, words = self._index.chunks[self._chunk_of[candidate.passage]], self._by_chunk
        passage = self._text(candidate.passage)
        in_chunk = set(self._glossary.read(f"{chunk.within}\n{chunk.section}\n{chunk.content}")[0])
        in_passage = set(self._glossary.read(f"{chunk.within}\n{passage}")[0])
        missing = [word for word in question.words if not word.is_in(in_chunk)]
        return Evidence(
            reading=reading,
            closeness=candidate.closeness,
            in_passage=share_found(question.words, in_passage, words),
            in_chunk=share_found(question.words, in_chunk, words),
            in_manual=share_found(question.words, words.texts_with, words),
            part_missing=max((word.weight for word in missing if word.is_a_part), default=0),
            act_missing=any(word.is_an_act and not word.is_in(in_passage) for word in question.words),
            rarest_missing=max((weight_of(word, words) for word in missing), default=0),
            figure_missing=bool(question.unit) and not question.has_figure(passage),
        )

    def _eligible(self, question: Question) -> NDArray[np.bool_]:
        ordinary = bool(question.unit) and not self._glossary.asks_of_hard_use.search(question.text)
        return self._in_language[has_han(question.text)] & ~(self._for_hard_use & ordinary)

    def _only_for(self, chunk: Chunk) -> tuple[str, ...]:
        return () if self._car_model else chunk.models

    def _rest_of_section(self, number: int, way: int) -> list[Chunk]:
        first, rest = self._index.chunks[number], list[Chunk]()
        for chunk in self._index.chunks[number::way][1:9]:
            if not first.section or (chunk.source, chunk.section) != (first.source, first.section):
                break
            rest += [chunk] * (chunk.models in ((), first.models))
        return rest

    def _text(self, passage: int) -> str:
        return text_of(self._index.passages[passage], self._index.chunks)

    def _terms(self, text: str) -> list[str]:
        terms, names = self._glossary.read(text)
        for name in names:
            self._names[name.term][name.wording] += 1
        return terms


def _for_car_and_language(
    chunks: Sequence[Chunk], car_model: str | None, mandarin: bool
) -> NDArray[np.bool_]:
    """This car's chunks, and in the question's language if the manual is in both."""
    applies = np.array([applies_to(car_model, chunk) for chunk in chunks], np.bool_)
    in_mandarin = np.array([length(chunk.content) > 1.5 * len(chunk.content) for chunk in chunks], np.bool_)
    same_language: NDArray[np.bool_] = applies & (in_mandarin == mandarin)
    return same_language if same_language.sum() > 0.2 * applies.sum() else applies


def applies_to(car_model: str | None, chunk: Chunk) -> bool:
    def plain(name: str) -> str:
        return "".join(filter(str.isalnum, name.casefold()))

    named = set(map(plain, chunk.models))
    return not (car_model and named) or bool(named & {plain(car_model), "all", "全部", "全系"})


def _scaled(scores: Vector) -> Vector:
    return scores / np.float32(max(scores.max(), 1e-6))
