"""What the parts of the benchmark share: the agent that ships, the noises, and what each transcript does."""

import functools
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.figures import Trial
from benchmarks.real_voices.clips import Clip, cabin_noises
from benchmarks.spoken.daemon import Event
from benchmarks.spoken.sounds import Sounds, at_level, level, trimmed
from benchmarks.understanding_sets.driving import Outcome, outcome_of
from cockpit.agent.recognition import Recognition
from cockpit.agent.rulebook import load_rulebook
from cockpit.audio import read_recording
from cockpit.config.settings import Settings
from cockpit.core.language import Language
from cockpit.core.sound import LISTENING_RATE, Samples
from cockpit.replay.forms import Step

SNR_DB = 10


class Stage:
    def __init__(self, trial: Trial) -> None:
        self.sounds = Sounds(trial)
        self.rulebook, self.recognition = load_rulebook(Settings()), Recognition(Settings())
        self.noises = [read_recording(path) for path in cabin_noises(trial)]
        self.typed = functools.cache(self._typed)

    def spoken(self, sound: Samples, language: Language) -> Outcome:
        with tempfile.NamedTemporaryFile(suffix=".wav") as file:
            soundfile.write(file.name, sound, LISTENING_RATE, "FLOAT")
            return outcome_of(Step(audio=file.name), self.rulebook, language, recognition=self.recognition)

    def speech_in(self, clip: Clip) -> Samples:
        return self.sounds.speech_in(read_recording(clip.path))

    def in_cabin_noise(self, sound: Samples) -> Samples:
        """Measured against the speech alone, without the silence around it."""
        padded, random = np.pad(sound, LISTENING_RATE // 2), self.sounds.random
        noise = self.noises[random.integers(len(self.noises))]
        excerpt = np.take(noise, np.arange(len(padded)) + random.integers(len(noise)), mode="wrap")
        return padded + at_level(excerpt, level(trimmed(sound)) / 10 ** (SNR_DB / 20))

    @staticmethod
    def config_in(folder: Path) -> Path:
        """As on a head unit whose usual replies have been made already."""
        (folder / "config.yaml").write_text("audio: {warm_replies: false}\n")
        return folder / "config.yaml"

    def _typed(self, words: str, language: Language) -> Outcome:
        return outcome_of(Step(say=words), self.rulebook, language)


def calls_in(events: Sequence[Event]) -> list[Mapping[str, object]]:
    return [event["arguments"] for event in events if event["type"] == "call"]
