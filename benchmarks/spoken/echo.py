"""How much of an echo is removed, and how much of a talker survives that."""

from collections.abc import Iterator

import numpy as np

from benchmarks.figures import Figure, Skipped, Trial, at_least
from benchmarks.spoken.interruptions import VOICE
from benchmarks.spoken.sounds import Sounds, at_level, level
from cockpit.audio.aec import Aec
from cockpit.audio.frames import LISTENING_FRAME
from cockpit.core.sound import LISTENING_RATE, Samples
from cockpit.sim.cabin import Cabin

_PART = 8 * LISTENING_RATE
"""A scene is a cold start, then the echo alone, then double talk with the talker as loud as the echo."""


def figures(trial: Trial, sounds: Sounds) -> Iterator[Figure]:
    try:
        from pystoi import stoi
    except ImportError:
        raise Skipped("pystoi is missing: pip install 'cockpit[bench]'") from None
    orders = [sounds.speech_in(order) for order in sounds.recordings("en_coffee_commands")[:40]]
    cold, removed, intelligible = [], [], []
    for number in range(2 if trial.quick else 8):
        speech = np.concatenate([at_level(orders[index], VOICE) for index in sounds.random.permutation(40)])
        played = speech[: 3 * _PART] + sounds.music(3 * _PART, VOICE / 2) * (number % 2)
        echo, talker = Cabin(number).echo(played), speech[-_PART:] / 2
        cleaned = _cleaned(echo + np.pad(talker, (2 * _PART, 0)), played)
        cold.append(_fall_db(echo[: _PART // 4], cleaned[: _PART // 4]))
        removed.append(_fall_db(echo[_PART : 2 * _PART], cleaned[_PART : 2 * _PART]))
        # The cancellers delay the sound a little.
        lag = max(range(400), key=lambda lag: float(talker[: _PART - lag] @ cleaned[2 * _PART + lag :]))
        intelligible.append(stoi(talker[: _PART - lag], cleaned[2 * _PART + lag :], LISTENING_RATE))
    yield at_least(f"echo removed in quiet, mean of {len(removed)} cabins", float(np.mean(removed)), 30, "dB")
    yield Figure("echo removed in the first 2 s", float(np.mean(cold)), "dB")
    yield at_least("STOI in double talk", float(np.mean(intelligible)), 0.8)


def _cleaned(microphone: Samples, played: Samples) -> Samples:
    remover = Aec()
    frames = zip(microphone.reshape(-1, LISTENING_FRAME), played.reshape(-1, LISTENING_FRAME), strict=True)
    return np.concatenate([remover.clean(*pair).fully for pair in frames])


def _fall_db(before: Samples, after: Samples) -> float:
    return float(20 * np.log10(level(before) / (level(after) + 1e-9)))
