"""Speaks a step under one condition of the matrix. The same seed gives the same sound."""

import base64
import functools
import io
import zlib
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import soundfile

from cockpit.audio import read_recording
from cockpit.core.language import Language, has_han
from cockpit.core.sound import LISTENING_RATE, Samples
from cockpit.models import ModelStore
from cockpit.replay.conditions import NOISES, Condition
from cockpit.replay.forms import Step
from cockpit.sim.cabin import Cabin

if TYPE_CHECKING:
    from cockpit.replay.synthetic_speech import SyntheticUsers

_LEVEL = 0.05
_BEFORE_S, _BEFORE_WITH_ECHO_S, _AFTER_S = 0.5, 3.0, 1.0
_DIRECTIONS = (
    "In three hundred metres, keep left at the fork, and then take the second exit towards the harbour."
)


class Take(NamedTuple):
    microphone: Samples
    loudspeaker: Samples | None
    language: Language
    speech_ends_s: float

    def encoded(self) -> str:
        ogg = io.BytesIO()
        # A longer block overflows the encoder's stack.
        soundfile.write(ogg, self.microphone[: 30 * LISTENING_RATE], LISTENING_RATE, format="OGG")
        return base64.b64encode(ogg.getvalue()).decode()


@functools.cache
def _users(models: Path) -> "SyntheticUsers":
    from cockpit.replay.synthetic_speech import SyntheticUsers

    return SyntheticUsers(ModelStore(models), models / "synthetic-speech")


_noise_in = functools.lru_cache(4)(read_recording)


class Talker:
    def __init__(self, models: Path, condition: Condition | None, repeat: int = 0) -> None:
        self._models, self._condition, self._repeat = models, condition, repeat

    def speaks(self, step: Step) -> bool:
        return bool(step.audio or (self._condition and step.say and step.say.strip()))

    def take(self, step: Step, language: Language, opening: str = "") -> Take:
        condition = self._condition or Condition()
        if step.say:
            from cockpit.replay.synthetic_speech import SPEAKERS

            language = "zh" if has_han(step.say) else "en" if any(map(str.isalpha, step.say)) else language
            speech = _users(self._models).say(
                opening + step.say, language, SPEAKERS[language][condition.voice]
            )
        else:
            speech = read_recording(step.audio or "")
        if self._condition is None:
            return Take(speech, None, language, len(speech) / LISTENING_RATE)
        words = zlib.crc32((step.say or str(len(speech))).encode(errors="replace"))
        random = np.random.default_rng([condition.seed, self._repeat, condition.voice, words])
        before_s = _BEFORE_S if condition.echo_db is None else _BEFORE_WITH_ECHO_S
        margins = round(before_s * LISTENING_RATE), round(_AFTER_S * LISTENING_RATE)
        sound, played = np.pad(_at(speech, 0), margins), None
        if condition.noise:
            sound += _at(_noise(condition, len(sound), random), -condition.snr_db)
        if condition.echo_db is not None:
            directions = _users(self._models).say(_DIRECTIONS, "en", "af_kore")
            played = _at(np.resize(directions, len(sound)), 6)
            sound += _at(Cabin(int(random.integers(2**31))).echo(played), condition.echo_db)
        return Take(sound.clip(-1, 1), played, language, len(sound) / LISTENING_RATE - _AFTER_S)


def _at(sound: Samples, decibels: float) -> Samples:
    """Against the talker's level."""
    gain = _LEVEL * 10 ** (decibels / 20) / (float(np.sqrt(np.mean(np.square(sound)))) or 1)
    return np.asarray(sound * gain, np.float32)


def _noise(condition: Condition, count: int, random: np.random.Generator) -> Samples:
    if condition.noise_file:
        recording = _noise_in(condition.noise_file)
        return np.take(recording, np.arange(count) + random.integers(len(recording)), mode="wrap")
    hertz = np.fft.rfftfreq(count, 1 / LISTENING_RATE)
    # Rumble that no microphone passes would only flatter the ratio.
    shape = (hertz >= 60) / np.maximum(hertz, 60) ** (NOISES[condition.noise] / 2)
    return np.asarray(np.fft.irfft(np.fft.rfft(random.standard_normal(count)) * shape, count), np.float32)
