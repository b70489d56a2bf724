"""Repairs a transcript by sound: 有点棱 becomes 有点冷. The less alike, the lower the confidence."""

import difflib
import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cockpit.core.language import has_han
from cockpit.core.syllables import blurred, half_alike, readings
from cockpit.nlu.frames import FOREIGN
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.numbers import numbers_at
from cockpit.nlu.sounds import sound_of
from cockpit.nlu.tags import Tag, Token
from cockpit.nlu.text import PAUSE, QUESTION_MARK, Text

SAME, ACCENTED, NEAR = 0.85, 0.7, 0.5
_LONGEST = 6
_LONG_WORD = 7
_MARKS = (PAUSE, QUESTION_MARK)
_COST = {SAME: 0.5, ACCENTED: 0.9, NEAR: 1.9}
_UNKNOWN_CHARACTER, _UNKNOWN_WORD = 2.5, 3.5
_WORTH_HEARING = frozenset({"device", "verb", "zone", "way", "set", "extreme", "feeling", "scene", "cue"})
_ANCHORS = ("device", "verb", "")
"""The kinds of common word that are heard even in a near miss. The last is a word made of two."""
_UNITS_PER_MISS = 3
# These are why a sentence must not act, so they are never explained away.
_UNTOUCHABLE = frozenset({"not", "lacking", "rival", "aspect", "ask", "scrap", "correction"})
_ONLY_BY_HOMOPHONE = frozenset({"guard", "me", "query", "verb", "zone", "way", "state", "done"})

_Key = tuple[str, ...]


class Repair(NamedTuple):
    text: Text
    confidence: float


class _Guess(NamedTuple):
    end: int
    units: _Key
    confidence: float


class PhoneticRepair:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._words = grammar.alphabet.words()
        self._same: dict[_Key, _Key] = {}
        self._accented: dict[_Key, _Key] = {}
        self._near: dict[_Key, list[tuple[str, _Key]]] = defaultdict(list)
        wake_words = (word for word, kind in grammar.whole.items() if kind == "wake")
        self._wake_words = {tuple(map(sound_of, self._units(word))) for word in wake_words}
        common = dict.fromkeys((*grammar.sounds, *map(grammar.alphabet.learn, grammar.hints)))
        for word in (*common, *(word for word, tags in grammar.words.items() if _worth_hearing(word, tags))):
            kind, *more = [kind for kind, _ in grammar.words.get(word, [("", "")])]
            # Half a syllable is too little to go on for an amount or a direction.
            measures = {"way", "extreme"} & set(more) or any(numbers_at(self._units(word), 0))
            guessable = kind in _ANCHORS and not measures
            self._learn(self._units(word), word in common, guessable)
        self._long_words = [units[0] for units in self._accented.values() if len(units[0]) >= _LONG_WORD]

    def after_wake_word(self, text: Text) -> Text:
        text = text.trimmed()
        for end in range(min(len(text.units), _LONGEST + 1), 0, -1):
            if tuple(sound_of(unit) for unit in text.units[:end] if unit not in _MARKS) in self._wake_words:
                return text.part(end, len(text.units)).trimmed()
        return text

    def corrected(self, text: Text) -> Repair | None:
        """With the recogniser's known habits put right."""
        spelling = self._grammar.alphabet.spell(text.units)
        guesses: dict[int, _Guess] = {}
        for start in range(len(spelling)):
            for end in range(start + 1, min(start + _LONGEST, len(spelling)) + 1):
                if meant := self._grammar.misheard.get(spelling[start:end]):
                    guesses[start] = _Guess(end, self._units(meant), ACCENTED)
        return _applied(text, guesses)

    def repaired(self, text: Text, tokens: Sequence[Token]) -> Repair | None:
        """With unknown words replaced by the car's words that sound like them."""
        covering = {place: token for token in reversed(tokens) for place in range(token.start, token.end)}
        count = len(text.units)
        best: dict[int, tuple[float, int, _Guess | None]] = {count: (0, count, None)}
        for start in reversed(range(count)):
            token = covering[start]
            known = token.kind != "other" and token.start == start
            unknown = _UNKNOWN_WORD if len(text.units[start]) > 1 else _UNKNOWN_CHARACTER
            end, cost = (token.end, 1 + (token.kind in FOREIGN)) if known else (start + 1, unknown)
            options = [(cost + best[end][0], end, None)] + [
                (1 + _COST[guess.confidence] + best[guess.end][0], guess.end, guess)
                for guess in self._guesses(text.units, start, covering)
            ]
            best[start] = min(options, key=lambda option: option[0])
        guesses: dict[int, _Guess] = {}
        start = 0
        while start < count:
            _, end, guess = best[start]
            guesses |= {start: guess} if guess else {}
            start = end
        misses = sum(guess.confidence == NEAR for guess in guesses.values())
        return (
            _applied(text, guesses)
            if misses * _UNITS_PER_MISS <= count + (not has_han(text.written))
            else None
        )

    def answer(self, text: Text) -> Repair | None:
        """A yes, no or stop in other characters. Only a homophone will do, and never one syllable of yes."""
        key = tuple(readings(unit)[0] for unit in text.units if unit != PAUSE)
        meant = self._same.get(key)
        if meant and self._grammar.whole.get(self._grammar.alphabet.spell(meant)) in ("yes", "no", "stop"):
            return _applied(text, {0: _Guess(len(text.units), meant, SAME)})
        return None

    def _units(self, word: str) -> _Key:
        return tuple(self._words.get(code, code) for code in word)

    def _learn(self, units: _Key, common: bool, anchor: bool) -> None:
        if not has_han(units[0]):
            self._accented.setdefault(tuple(map(sound_of, units)), units)
            return
        for key in itertools.product(*map(readings, units)):
            self._same.setdefault(key, units)
            if len(key) > 2 or (common and len(key) > 1):
                blur = tuple(map(blurred, key))
                self._accented.setdefault(blur, units)
                for place, syllable in enumerate(blur if anchor or (common and len(key) > 2) else ()):
                    self._near[(*blur[:place], "", *blur[place + 1 :])].append((syllable, units))

    def _guesses(self, units: Sequence[str], start: int, covering: dict[int, Token]) -> Iterator[_Guess]:
        kinds: set[str] = set()
        sounds: _Key = ()
        for end in range(start + 1, min(start + _LONGEST, len(units)) + 1):
            kinds.add(covering[end - 1].kind)
            if kinds & _UNTOUCHABLE or "pause" in kinds:
                return
            heard, sounds = tuple(units[start:end]), (*sounds, sound_of(units[end - 1]))
            if not kinds & FOREIGN and all(
                covering[p].end - covering[p].start > 1 for p in range(start, end)
            ):
                continue
            meant, confidence = self._likeness(heard, sounds, covering, "other" in kinds)
            if meant is None:
                continue
            changed = {covering[start + n].kind for n, unit in enumerate(heard) if unit != meant[n]}
            if changed and (confidence == SAME or not changed & _ONLY_BY_HOMOPHONE):
                yield _Guess(end, meant, confidence)

    def _likeness(
        self, heard: _Key, sounds: _Key, covering: dict[int, Token], unknown: bool
    ) -> tuple[_Key | None, float]:
        if meant := self._same.get(tuple(readings(unit)[0] for unit in heard)):
            return meant, SAME
        if meant := self._accented.get(sounds):
            return meant, ACCENTED if has_han(heard[0]) else NEAR
        if not unknown:
            return None, 0
        meant = self._nearest(sounds) if len(heard) > 1 else self._misspelt(heard[0], covering)
        return meant if meant and _supported(heard, meant, covering) else None, NEAR

    def _misspelt(self, word: str, covering: dict[int, Token]) -> _Key | None:
        """A long English word that is a letter or two from a device, as the only unknown word."""
        if len(word) < _LONG_WORD or sum(token.kind == "other" for token in covering.values()) > 1:
            return None
        return tuple(difflib.get_close_matches(word, self._long_words, n=1, cutoff=0.8)) or None

    def _nearest(self, sounds: _Key) -> _Key | None:
        """A word that differs by half a syllable, if all that do mean the same."""
        found = [
            units
            for place, heard in enumerate(sounds)
            for syllable, units in self._near.get((*sounds[:place], "", *sounds[place + 1 :]), ())
            if half_alike(heard, syllable)
        ]
        spell = self._grammar.alphabet.spell
        meanings = {self._grammar.words.get(spell(units), units) for units in found}
        return found[0] if len(meanings) == 1 else None


def _worth_hearing(word: str, tags: Sequence[Tag]) -> bool:
    """A short word has so many neighbours in sound that only the plainest are listened for."""
    kind = tags[0][0]
    if len(word) > 2:
        return kind in _WORTH_HEARING and len(word) <= (3 if kind == "feeling" else 4) and has_han(word)
    return kind in ("device", "verb", "zone") and len(tags) == 1 and (len(word) == 2 or not has_han(word))


def _applied(text: Text, guesses: dict[int, _Guess]) -> Repair | None:
    """The written form stays, so that a name is still quoted as it was heard."""
    units: list[str] = []
    spans: list[tuple[int, int]] = []
    start, confidence = 0, 1.0
    while start < len(text.units):
        guess = guesses.get(start) or _Guess(start + 1, (text.units[start],), 1)
        covered = text.spans[start : guess.end]
        units += guess.units
        spans += (
            covered
            if len(covered) == len(guess.units)
            else [(covered[0][0], covered[-1][1])] * len(guess.units)
        )
        start, confidence = guess.end, min(confidence, guess.confidence)
    return Repair(replace(text, units=units, spans=spans), confidence) if guesses else None


def _supported(heard: _Key, meant: _Key, covering: dict[int, Token]) -> bool:
    """A guess needs something solid: most of its own characters, or a plain verb or device nearby."""
    alike = sum(one == other for one, other in zip(heard, meant, strict=True))
    shortest = 2 if has_han(meant[0]) else 1
    anchored = any(t.kind in ("verb", "device") and t.end - t.start >= shortest for t in covering.values())
    return anchored or alike >= 2
