"""Fits the decoder's weights afresh on the tuning speakers, and prints them for `cockpit/asr/decoding.py`."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from rapidfuzz import fuzz

from benchmarks.figures import Figure, Trial
from benchmarks.real_voices.clips import answers, talk
from benchmarks.real_voices.stage import Stage
from benchmarks.spoken.sounds import at_level
from benchmarks.understanding_sets.speech import commands
from cockpit.asr.decoding import ONE_ENGINE, TWO_ENGINES, Candidate, Weights, candidates_for, chances
from cockpit.audio import read_recording
from cockpit.core.language import Language
from cockpit.core.senses import Sense
from cockpit.core.sound import Samples
from cockpit.nlu.phonetics import as_heard
from cockpit.nlu.spoken import SpokenUnderstanding
from cockpit.nlu.text import units_of

_MIXTURES = 36
_RIGHT_ENOUGH = 75
"""Percent, by sound. Talk that is written down worse than this should be found unclear."""
_PULL = 0.7
"""Toward the present weights, since the set is small."""

_Case = tuple[list[Candidate], list[bool]]


def measure(trial: Trial) -> Iterator[Figure]:
    stage = Stage(trial)
    engines = [stage.recognition.whisper, *filter(None, [stage.recognition.second_opinion])]
    cases: tuple[list[_Case], list[_Case]] = [], []
    for sound, language, words in _material(stage, trial):
        understanding = SpokenUnderstanding(stage.rulebook.nlu, language)
        samples = max(stage.recognition.utterances_among(sound, None), key=len, default=sound)
        hearings, meant = (
            [engine.hear(samples, language) for engine in engines],
            understanding.sense_of(words),
        )
        for count in range(1, len(hearings) + 1) if all(hearing.guesses for hearing in hearings) else ():
            candidates = candidates_for(hearings[:count], understanding, propose=True)
            cases[count - 1].append((candidates, [_is_right(c, meant, words, language) for c in candidates]))
    for name, present, own in zip(
        ("one engine", "two engines"), (ONE_ENGINE, TWO_ENGINES), cases, strict=True
    ):
        yield Figure(f"{name}, {len(own)} utterances: loss as shipped", _loss(own, present), "nats")
        yield Figure(f"{name}: loss with {(fitted := _fit(own, present))}", _loss(own, fitted), "nats")


def _material(stage: Stage, trial: Trial) -> Iterator[tuple[Samples, Language, str]]:
    """The real requests are short, so synthetic ones add long ones. Mixtures show what unclear sound is."""
    every, random = 40 if trial.quick else 1, stage.sounds.random
    clips = [clip for clip in (*talk(trial), *answers(trial)) if not clip.held_out][::every]
    for clip in clips:
        yield read_recording(clip.path), clip.language, clip.transcript
        if stage.typed(clip.transcript, clip.language).calls:
            yield stage.in_cabin_noise(read_recording(clip.path)), clip.language, clip.transcript
    for said in list(commands("tuning"))[::every]:
        sound = stage.sounds.users.say(said.text, said.language, said.voice)
        yield stage.in_cabin_noise(sound), said.language, said.text
    for _ in range(_MIXTURES // every):
        talkers = [clips[index] for index in random.choice(len(clips), 3, replace=False)]
        voices = [np.resize(at_level(stage.speech_in(talker), 0.05), 40_000) for talker in talkers]
        yield np.sum(voices, axis=0), talkers[0].language, ""


def _is_right(candidate: Candidate, meant: Sense, words: str, language: Language) -> bool:
    if meant.meaning or candidate.sense.meaning:
        return candidate.sense.frame == meant.frame
    return (
        fuzz.ratio(*(as_heard(units_of(text), language) for text in (candidate.text, words))) >= _RIGHT_ENOUGH
    )


def _loss(cases: Sequence[_Case], weights: Weights) -> float:
    def right(candidates: list[Candidate], marks: list[bool]) -> float:
        each = chances(candidates, weights)
        return (
            sum(chance for chance, mark in zip(each, marks, strict=True) if mark)
            if any(marks)
            else 1 - sum(each)
        )

    return -sum(math.log(right(*case) + 1e-3) for case in cases)


def _fit(cases: Sequence[_Case], present: Weights) -> Weights:
    from scipy.optimize import minimize

    names = [name for name in Weights._fields if name not in ("engines", "per_later_syllable", "scored")]
    count, start = len(present.engines), np.array([*present.engines, *(getattr(present, n) for n in names)])

    def weights(values: Sequence[float]) -> Weights:
        others: dict[str, Any] = dict(zip(names, map(float, values[count:]), strict=True))
        return present._replace(engines=tuple(map(float, values[:count])), **others)

    found = minimize(
        lambda x: _loss(cases, weights(x)) + _PULL * np.square(x - start).sum(), start, method="L-BFGS-B"
    )
    return weights(found.x.round(2))
