"""Rewrites a recogniser's guess in the car's words that sound like it: 有点棱 may be 有点冷.

It only proposes. The reader says whether a proposal is a request, and the audio whether it was said.
"""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from cockpit.core.language import has_han
from cockpit.core.syllables import syllables_in
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.notation import barest_ways, literals
from cockpit.nlu.phonetics import LETTERS_TO_A_SOUND, as_heard, said, ways_to_say
from cockpit.nlu.tags import Token
from cockpit.nlu.text import PAUSE, QUESTION_MARK, units_of

Units = tuple[str, ...]
Role = Literal["small", "head", "opener"]
"""It needs a head beside it; it is what a request is about; or a name follows it."""

_HEADS = frozenset({"device", "feeling", "scene"})
_SMALL = frozenset(
    {"verb", "particle", "zone", "way", "set", "extreme", "unit", "to", "bit", "please", "can", "choice"}
    | {"share", "also", "and", "mode", "done", "too", "after"}
)
# These are why a sentence must not act, so they are never explained away.
_UNTOUCHABLE = frozenset({"not", "guard", "when", "ask", "scrap", "correction", "lacking", "rival", "aspect"})
_NUMBERS = (*range(41), *range(45, 100, 5))
_LONGEST = {"zh": 6, "en": 3}
_WAYS_TO_SAY_A_THING = 60
_NEAREST = 6
_PATHS = 14
_COMMON, _RARE, _LOOSE, _UNKNOWN, _IN_A_NAME = 0.8, 1.4, 2.2, 4.0, 0.58
"""What a word costs, in the units of the distance. A loose one is a filler, or a rare one of one syllable.

A syllable of a name costs what makes it count neither for a request nor against it.
"""
_USUAL_NAMES = 2
"""The first ways that a phrase file gives for a device."""


class Rewrite(NamedTuple):
    cost: float
    distance: float
    units: Units
    role: Role = "small"
    """The most that any of its words has."""


class _Word(NamedTuple):
    units: Units
    role: Role
    cost: float


class Lexicon:
    """Words by their sound. Mandarin ones are shelved by length, as a syllable is seldom lost or gained."""

    def __init__(self, grammar: Grammar, words: Iterable[_Word]) -> None:
        self._language = grammar.language
        self._shelves: dict[int, tuple[list[str], list[_Word]]] = defaultdict(lambda: ([], []))
        self.words = {word.units: word for word in words}
        for word in self.words.values():
            sounds, shelved = self._shelves[self._shelf(word.units)]
            for sound in ways_to_say(word.units, self._language):
                sounds.append(sound)
                shelved.append(word)

    def near(self, spans: Iterable[Units]) -> Iterator[tuple[Units, _Word, float]]:
        for shelf, group in itertools.groupby(sorted(spans, key=self._shelf), self._shelf):
            (sounds, words), heard = self._shelves.get(shelf, ([], [])), list(group)
            queries = [as_heard(span, self._language) for span in heard]
            distances = cdist(queries, sounds, scorer=Levenshtein.distance, dtype=np.uint16)
            for span, query, row in zip(heard, queries, distances / LETTERS_TO_A_SOUND, strict=True):
                close = np.flatnonzero(row <= (len(query) / LETTERS_TO_A_SOUND + 1) / 2)
                nearest = close[np.argsort(row[close], kind="stable")[: 4 * _NEAREST]]
                ranked = sorted(nearest, key=lambda n: row[n] + words[n].cost)[:_NEAREST]
                yield from ((span, words[n], float(row[n])) for n in ranked)

    def _shelf(self, units: Units) -> int:
        return sum(len(said(unit, "zh")) for unit in units) if self._language == "zh" else 0


class Proposer:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._units = grammar.alphabet.units
        self._common = {*grammar.sounds, *map(grammar.alphabet.learn, grammar.hints)}
        answers = (word for word, kind in grammar.whole.items() if kind in ("yes", "no", "stop"))
        self._lexicon = Lexicon(grammar, self._car_words())
        self._words = self._lexicon.words
        self._answers = Lexicon(grammar, (word for way in answers for word in self._word(way, "head")))
        self._names: tuple[Sequence[str], Lexicon] = (), Lexicon(grammar, ())
        self.usual_answers = [
            self._units(word) for word in dict.fromkeys(grammar.sounds) if word in grammar.whole
        ]
        """Said alone, a word is often written as nothing like itself."""

    def rewrites(self, units: Units, tokens: Sequence[Token], names: Sequence[str]) -> list[Rewrite]:
        """The cheapest first."""
        steps = self._steps(units, tokens, names)
        paths: list[list[Rewrite]] = [[Rewrite(0, 0, ())], *([] for _ in units)]
        for start in range(len(units)):
            for path in _best(paths[start]):
                kept = _IN_A_NAME if path.role == "opener" else _UNKNOWN
                for end, word, distance in (
                    *steps[start],
                    (start + 1, _Word((units[start],), "small", kept), 0),
                ):
                    role = path.role if path.role == "opener" or word.role == "small" else word.role
                    cost = path.cost + word.cost + distance
                    paths[end].append(Rewrite(cost, path.distance + distance, path.units + word.units, role))
        answers = (Rewrite(w.cost + far, far, w.units, w.role) for _, w, far in self._answers.near([units]))
        return _best([*answers, *(path for path in paths[-1] if path.role != "small")])

    def rarity(self, units: Units, names: Sequence[str], has_a_name: bool) -> float:
        """The cost of the words as they stand."""
        grammar, known = self._grammar, self._lexicon_of(names).words
        units = tuple(unit for unit in units if unit not in (PAUSE, QUESTION_MARK))
        if (spelling := grammar.alphabet.spell(units)) in grammar.whole:
            return _COMMON if spelling in self._common else _RARE

        def cost(span: Units) -> float:
            if word := known.get(span) or self._words.get(span):
                return word.cost
            if grammar.alphabet.spell(span) in grammar.words:
                return _LOOSE if len(span) == 1 else _RARE
            return syllables_in("".join(span)) * _IN_A_NAME if has_a_name else len(span) * _UNKNOWN

        least = [0.0]
        for end in range(1, len(units) + 1):
            starts = range(max(0, end - _LONGEST[grammar.language]), end)
            least.append(min(least[start] + cost(units[start:end]) for start in starts))
        # An amount is one number, and not a row of digits.
        digits = [grammar.name_of("digit", [unit]) for unit in units]
        return least[-1] + _RARE * sum(bool(one and other) for one, other in itertools.pairwise(digits))

    def _steps(
        self, units: Units, tokens: Sequence[Token], names: Sequence[str]
    ) -> dict[int, list[tuple[int, _Word, float]]]:
        grammar, steps = self._grammar, defaultdict(list)
        # A short word may be one of these by chance, but never "not".
        fixed = {
            place
            for token in tokens
            if token.kind == "not"
            or (token.kind in _UNTOUCHABLE and len(units) > 3 and _is_plain(token, units))
            for place in range(token.start, token.end)
        }
        starts: dict[Units, list[int]] = defaultdict(list)
        for start, end in itertools.combinations(range(len(units) + 1), 2):
            span = units[start:end]
            if len(span) > _LONGEST[grammar.language]:
                continue
            spelling = grammar.alphabet.spell(span)
            if span in self._words or spelling in grammar.words:
                steps[start].append((end, self._words.get(span, _Word(span, "small", _LOOSE)), 0.0))
            if meant := grammar.misheard.get(spelling):
                steps[start].append((end, _Word(self._units(meant), "head", _COMMON), 0.0))
            if span == (PAUSE,) and start:
                steps[start].append((end, _Word((), "small", _RARE), 0.0))
            elif fixed.isdisjoint(range(start, end)) and not {PAUSE, QUESTION_MARK} & set(span):
                starts[span].append(start)
        for lexicon in (self._lexicon, self._lexicon_of(names)):
            for span, word, distance in lexicon.near(starts):
                for start in starts[span] if word.units != span or lexicon is not self._lexicon else ():
                    steps[start].append((start + len(span), word, distance))
        return steps

    def _lexicon_of(self, names: Sequence[str]) -> Lexicon:
        if names != self._names[0]:
            own = (name for name in names if has_han(name) == (self._grammar.language == "zh"))
            words = (_Word(units, "small", 0) for name in own if (units := tuple(units_of(name))))
            self._names = names, Lexicon(self._grammar, words)
        return self._names[1]

    def _car_words(self) -> Iterator[_Word]:
        """Where two are spelt alike, the later one stands."""
        grammar = self._grammar
        for phrase in grammar.requests:
            for word in literals(phrase):
                yield from self._word(word, "head" if self._is_long(word) else "small")
        for word in (word for names in grammar.names.values() for word in names if self._is_long(word)):
            yield from self._word(word, "small")
        meanings = defaultdict(list)
        for word, tags in grammar.words.items():
            meanings[tags].append(word)
        for tags, ways in meanings.items():
            kinds = {kind for kind, _ in tags}
            if kinds & (_HEADS | _SMALL) and not kinds & _UNTOUCHABLE:
                self._common.update(ways[:_USUAL_NAMES] if kinds & _HEADS else ())
                for word in sorted(ways, key=len)[:_WAYS_TO_SAY_A_THING]:
                    yield from self._word(word, "head" if kinds & _HEADS else "small")
        for word in sorted(self._common):
            kinds = {kind for kind, _ in grammar.words.get(word, ())}
            if not kinds & _UNTOUCHABLE:
                yield from self._word(
                    word, "head" if kinds & _HEADS or (self._is_long(word) and not kinds) else "small"
                )
        for number in map(str, _NUMBERS):
            yield from (
                _Word(way, "small", _COMMON) for way in ((number,), tuple(said(number, grammar.language)))
            )
        for phrase in grammar.requests:
            for word, before_a_name in barest_ways(phrase):
                # With any name after it, one short word would fit too much.
                if not before_a_name or self._is_long(word):
                    yield from self._word(word, "opener" if before_a_name else "head")

    def _is_long(self, spelling: str) -> bool:
        return len(spelling) > 1 or len("".join(self._units(spelling))) > 3

    def _word(self, spelling: str, role: Role) -> Iterator[_Word]:
        if 0 < len(spelling) <= _LONGEST[self._grammar.language]:
            short = has_han(spelling) and len(spelling) == 1
            cost = (
                _COMMON
                if spelling in self._common or (short and role == "head")
                else _LOOSE
                if short
                else _RARE
            )
            yield _Word(self._units(spelling), role, cost)


def _is_plain(token: Token, units: Units) -> bool:
    return token.end - token.start > 1 or not has_han(units[token.start]) or token.kind == "guard"


def _best(paths: Iterable[Rewrite]) -> list[Rewrite]:
    distinct: dict[tuple[Units, bool], Rewrite] = {}
    for path in sorted(paths):
        distinct.setdefault((path.units, path.role == "opener"), path)
        if len(distinct) == _PATHS:
            break
    return list(distinct.values())
