"""Decodes for meaning: the audio decides among the guesses, the requests near them, and "none of these"."""

import itertools
import math
import statistics
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np

from cockpit.asr.checks import bare
from cockpit.asr.recogniser import Hearing
from cockpit.core.language import has_han
from cockpit.core.senses import Proposal, Sense, Understanding
from cockpit.core.syllables import syllables_in


class Weights(NamedTuple):
    """Of a log-linear model, in nats. The `decoder` benchmark fits them afresh, and prints them."""

    engines: tuple[float, ...]
    """How much each engine's score counts."""
    command: float
    named: float
    partial: float
    per_syllable: float
    per_later_syllable: float
    """For a command alone: talk seldom sounds like a long one by chance. Too few were recorded to fit it."""
    per_rarity: float
    """With the five above, how much likelier words are in a car than Whisper thinks them anywhere."""
    respelling: float
    per_distance: float
    """With the one above, what a proposal loses of the score of a guess that it sounds like."""
    unclear: float
    unclear_per_syllable: float
    scored: bool = True
    """The engine can score any words against the audio."""


ONE_ENGINE = Weights((1.09,), 3.17, 1.26, 0.87, 2.33, 1.0, 4.39, 2.84, 2.1, -2.49, -0.3)
TWO_ENGINES = Weights((0.22, 0.75), 2.23, 1.42, 3.78, 1.96, 1.0, 3.95, 2.38, 1.64, -3.42, -0.15)
NO_SCORES = ONE_ENGINE._replace(
    respelling=1.5, per_distance=3.0, unclear=-3.0, unclear_per_syllable=0.0, scored=False
)
"""Not fitted: a homophone wins, a long request survives a wrong consonant, and a short one doesn't."""
_UNCHECKED = 0.55
"""Doubtful, so that a hazard asks first: for words that only sound alike, with no audio to check them."""
_LONG_TALK, _NO_REQUEST = 8, 0.01
_A_WRONG_TONE = 0.5
_FAR_FETCHED = 0.002
_MAY_BE_A_STOP = 0.2
_SURE, _CLEAR = 0.85, 0.5
_MARGIN = 3
"""A request must be this many times likelier than any other."""
_PLAINLY_HEARD = -3.0
_SHORTEST = 0.7
"""Of the guesses' usual length."""
_MOST_FOR_BEING_USUAL = 14.0
_SHORT_COMMAND = 4
_MOST_LENT = 10.0
"""So that the audio can still rule a proposal out."""


@dataclass(frozen=True)
class Candidate:
    words: Proposal
    sense: Sense
    scores: tuple[float, ...]
    """One from each engine."""
    guessed: bool

    @property
    def text(self) -> str:
        return self.words.text


class Verdict(NamedTuple):
    best: Candidate
    first: Candidate
    """The most trusted engine's own choice."""
    chance: float
    """That its frame is what the speaker meant."""
    rival: float
    """The chance of the likeliest other request, such as its opposite or another number."""
    guesses: list[str]
    """As the engines wrote them."""

    @property
    def wants_second_opinion(self) -> bool:
        kind, meaning, emergency = self.best.sense.kind, self.best.sense.meaning, self.best.sense.emergency
        if emergency:
            return False
        if not meaning and syllables_in(self.best.text) > _LONG_TALK and self.rival < _NO_REQUEST:
            # The larger model would take seconds over it, and find no request either.
            return self.chance < _CLEAR
        # Any words fit as a name, and a few of the car's words with no sense are often a request misheard.
        return kind == "named" or (kind == "partial" and not meaning) or self.chance < _SURE

    @property
    def unclear(self) -> bool:
        if self.best.sense.emergency:
            # What only a lesser guess holds is offered, and not dialled.
            return self.best is not self.first
        return self.chance < _CLEAR or (bool(self.best.sense.meaning) and self.chance < _MARGIN * self.rival)


def verdict_on(hearings: Sequence[Hearing], understanding: Understanding) -> Verdict:
    weights = TWO_ENGINES if len(hearings) > 1 else ONE_ENGINE if hearings[0].score else NO_SCORES
    # A rival that the engine left out of its guesses can't be likelier than they are.
    verdict = decide(candidates_for(hearings, understanding, propose=False), weights)
    plain = verdict.best.sense.kind == "command" and verdict.best.scores[-1] > _PLAINLY_HEARD
    if plain and not verdict.wants_second_opinion:
        return verdict
    candidates = candidates_for(hearings, understanding, propose=True)
    verdict = decide(candidates, weights)
    unchecked = not weights.scored and any(verdict.best.words.distances.values())
    if (unchecked or _explains_away(verdict.best, verdict.first, understanding)) and not verdict.unclear:
        return verdict._replace(chance=min(verdict.chance, _UNCHECKED), rival=0)
    return verdict


def _explains_away(best: Candidate, heard: Candidate, understanding: Understanding) -> bool:
    """Unknown words beside a whole request may be a condition, as in 到家打开后备箱."""
    if (
        heard.sense.kind == "command"
        or best is heard
        or best.words.distances.get(heard.text, math.inf) <= _A_WRONG_TONE
    ):
        return False
    first, _, length = SequenceMatcher(None, heard.text, best.text, autojunk=False).find_longest_match()
    unchanged = understanding.sense_of(heard.text[first : first + length])
    return unchanged.kind == "command" and bool(unchanged.calls & best.sense.calls)


def candidates_for(
    hearings: Sequence[Hearing], understanding: Understanding, propose: bool
) -> list[Candidate]:
    """The last hearing is the most trusted, and its best guess comes first."""
    guesses = _worth_weighing(hearings, understanding)
    proposals = [*(Proposal(text, {}) for text in guesses), *(understanding.near(guesses) if propose else ())]
    by_text = {proposal.text: proposal for proposal in proposals}
    scores = [_scores(hearing, list(by_text)) for hearing in hearings]
    return [
        Candidate(words, understanding.sense_of(text), tuple(by[text] for by in scores), text in guesses)
        for text, words in by_text.items()
    ]


def _worth_weighing(hearings: Sequence[Hearing], understanding: Understanding) -> list[str]:
    by_rank = itertools.zip_longest(*(hearing.guesses for hearing in reversed(hearings)))
    guesses = list(dict.fromkeys(guess.text for rank in by_rank for guess in rank if guess))
    usual = statistics.median(map(syllables_in, guesses))

    def is_sound(place: int, text: str) -> bool:
        # Half a sentence may be a fine request, and the rest a reason not to act.
        cut = any(
            bare(better).startswith(bare(text)) and bare(better) != bare(text) for better in guesses[:place]
        )
        # Whisper spells a lone Mandarin syllable in English when it can't think of a character.
        spelt = hearings[-1].language == "zh" and usual < 2 and not has_han(text)
        idle = not understanding.sense_of(text).meaning
        return not (cut or (spelt and idle) or syllables_in(text) < _SHORTEST * usual - 1)

    return [text for place, text in enumerate(guesses) if is_sound(place, text)] or guesses


def _scores(hearing: Hearing, texts: list[str]) -> dict[str, float]:
    known = dict(hearing.guesses)
    others = [text for text in texts if text not in known]
    return known | dict(
        zip(others, hearing.score(others) if hearing.score and others else [-1e3] * len(others), strict=True)
    )


def chances(candidates: Sequence[Candidate], weights: Weights) -> list[float]:
    """Of each. What is left over is the chance that the sound was none of them."""
    heard = {c.text: sum(map(float.__mul__, weights.engines, c.scores)) for c in candidates}
    length = syllables_in(candidates[0].text)
    bias = {"command": weights.command, "named": weights.named, "partial": weights.partial, "talk": -math.inf}
    lenders = {c.text for c in candidates if c.sense.kind != "command"}

    def support(candidate: Candidate) -> float:
        # Whisper seldom writes a rare word, however plainly it was said.
        lent = (
            heard[guess] - weights.respelling - weights.per_distance * distance
            for guess, distance in candidate.words.distances.items()
            if guess in lenders
        )
        kind, syllables = candidate.sense.kind, syllables_in(candidate.text)
        usual = bias[kind] + weights.per_syllable * syllables - weights.per_rarity * candidate.sense.rarity
        usual += weights.per_later_syllable * max(0, syllables - _SHORT_COMMAND) * (kind == "command")
        own = heard[candidate.text]
        fit = min(max([own, *lent]), own + _MOST_LENT if weights.scored else math.inf)
        return fit + float(np.logaddexp(0, min(usual, _MOST_FOR_BEING_USUAL)))

    logits = np.array([*map(support, candidates), weights.unclear + weights.unclear_per_syllable * length])
    return [float(chance) for chance in np.exp(logits - np.logaddexp.reduce(logits))[:-1]]


def decide(candidates: Sequence[Candidate], weights: Weights) -> Verdict:
    each = chances(candidates, weights)
    frames: dict[str, float] = defaultdict(float)
    meanings: dict[str, float] = defaultdict(float)
    for candidate, chance in zip(candidates, each, strict=True):
        frames[candidate.sense.frame] += chance
        meanings[candidate.sense.meaning] += chance
    best, _ = max(
        zip(candidates, each, strict=True),
        key=lambda pair: (frames[pair[0].sense.frame], meanings[pair[0].sense.meaning], pair[1]),
    )
    refraining = (c for c in candidates if c.sense.refrains and frames[c.sense.frame] > _MAY_BE_A_STOP)
    if candidates[0].sense.emergency or (candidates[0].sense.refrains and not best.sense.refrains):
        # However usual the other words are, they never outweigh a call for help, or a reason not to act.
        best = candidates[0]
    elif frames[best.sense.frame] < _MARGIN * _MAY_BE_A_STOP:
        best = next((candidate for candidate in refraining if candidate.sense.meaning), best)
    rivals: dict[str, float] = defaultdict(float)
    for candidate, chance in zip(candidates, each, strict=True):
        respelt = candidate.sense.kind != "command" and candidate.text in best.words.distances
        if candidate.sense.frame not in ("", best.sense.frame) and not respelt:
            rivals[candidate.sense.frame] += chance
    # Every guess is searched for an emergency, and a far-fetched one shouldn't displace a plain request.
    least = _FAR_FETCHED if best.sense.kind == "command" else 0
    guesses = [
        c.text
        for c, chance in zip(candidates, each, strict=True)
        if c.guessed and (chance >= least or c is best)
    ]
    return Verdict(best, candidates[0], frames[best.sense.frame], max(rivals.values(), default=0), guesses)
