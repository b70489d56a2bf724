"""An utterance's sound to the words in it, as the daemon and replay both do it."""

import logging
import time
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cockpit.asr.decoding import Verdict, verdict_on
from cockpit.asr.recogniser import Hearing, RecogniserFailed, Transcript
from cockpit.audio import read_recording, utterances_in
from cockpit.config.settings import Settings
from cockpit.config.wyoming import RESTING_S
from cockpit.core.language import Language
from cockpit.core.sound import Samples
from cockpit.core.syllables import syllables_in
from cockpit.models import ModelStore
from cockpit.models.choice import recognisers_for
from cockpit.nlu import Nlu
from cockpit.nlu.spoken import SpokenUnderstanding
from cockpit.nlu.wake_phrase import after_wake_phrase

if TYPE_CHECKING:
    from cockpit.asr.whisper import Whisper

log = logging.getLogger(__name__)

_NO_SPEECH, _FAINT = 0.45, -3.5
"""Whisper doubts that a lone word is speech, too, but is then fairly sure which word it is."""


class Names(NamedTuple):
    contacts: tuple[str, ...] = ()
    others: tuple[str, ...] = ()
    """Places and tracks."""


class Recognition:
    """Loading raises a CockpitError that says what to fetch. One thread at a time may use it."""

    def __init__(self, settings: Settings) -> None:
        from cockpit.asr.loading import load_outside, load_whisper

        self._store = ModelStore(settings.models)
        self._wake_phrase = settings.audio.wake_phrase or ""
        self.chosen = recognisers_for(settings.recogniser, settings.second_opinion)
        self.vad_model = self._store.path("silero-vad")
        self.whisper = load_whisper(self._store, self.chosen.first)
        self.outside = load_outside(self.chosen.outside) if self.chosen.outside else None
        self._outside_rests_until = 0.0

    @cached_property
    def second_opinion(self) -> "Whisper | None":
        from cockpit.asr.loading import load_whisper

        name = self.chosen.second
        if name in self._store.catalogue and not self._store.has(name):
            log.warning("Speech is heard less well without %s. Run `cockpit models fetch`.", name)
            return None
        return load_whisper(self._store, name) if name else None

    def words_in(
        self,
        samples: Samples,
        language: Language | None,
        nlu: Nlu,
        names: Names = Names(),  # noqa: B008 (immutable)
        stale: Callable[[], bool] = bool,
        urgent: bool = False,
    ) -> Transcript:
        """With `urgent`, a cry may be waiting, so there is no time for a slower engine."""

        @cache
        def understanding(spoken: Language) -> SpokenUnderstanding:
            return SpokenUnderstanding(nlu, spoken, *names, self._wake_phrase)

        def judged(*hearings: Hearing) -> Verdict:
            return verdict_on(hearings, understanding(hearings[-1].language))

        hearing = (None if urgent else self._ask_outside(samples, language, stale)) or self.whisper.hear(
            samples, language, stale
        )
        if not hearing.guesses or stale():
            return Transcript("", hearing.language, 0.0)
        verdict = judged(hearing)
        if verdict.wants_second_opinion and not urgent and self.second_opinion:
            other = self.second_opinion.hear(samples, language, stale)
            if other.guesses:
                comparable = hearing.score and other.language == hearing.language
                verdict = judged(hearing, other) if comparable else judged(other)
                hearing = other
        text = self._with_wake_phrase(verdict)
        noise = (
            hearing.no_speech > _NO_SPEECH and hearing.guesses[0].score < _FAINT and syllables_in(text) <= 3
        )
        if noise and not (
            verdict.best.sense.emergency or (verdict.best.sense.refrains and not verdict.unclear)
        ):
            return Transcript("", hearing.language, 0.0)
        others = tuple(guess for guess in verdict.guesses if guess != text)
        return Transcript(text, hearing.language, verdict.chance, hearing.breaks_off, others, verdict.unclear)

    def utterances_in(self, recording: Path) -> list[Samples]:
        return self.utterances_among(read_recording(recording), None)

    def utterances_among(self, sound: Samples, loopback: Samples | None) -> list[Samples]:
        found = utterances_in(sound, self.vad_model, loopback=loopback)
        return [utterance.samples for utterance in found if not utterance.wake_only]

    def _with_wake_phrase(self, verdict: Verdict) -> str:
        """Whisper bends an unusual name into common words, but seldom in all of its guesses."""
        text = verdict.best.text
        if verdict.best.sense.meaning:
            return text
        waking = (
            one for one in (text, *verdict.guesses) if after_wake_phrase(self._wake_phrase, one) is not None
        )
        found = next(waking, text)
        # Words after it were not weighed, so they are not acted on.
        return text if found == text else self._wake_phrase

    def _ask_outside(
        self, samples: Samples, language: Language | None, stale: Callable[[], bool]
    ) -> Hearing | None:
        if self.outside is None or time.monotonic() < self._outside_rests_until:
            return None
        try:
            return self.outside.hear(samples, language, stale)
        except RecogniserFailed as error:
            log.warning("%s. Recognising with %s for now.", error, self.chosen.first)
            self._outside_rests_until = time.monotonic() + RESTING_S
            return None


def ready_to_listen(settings: Settings) -> Recognition:
    """With nothing left to load in the middle of a turn."""
    recognition = Recognition(settings)
    _ = recognition.second_opinion
    return recognition
