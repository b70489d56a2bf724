"""Interruptions, echo and waking in a simulated cabin, and what listening costs."""

import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.figures import Figure, Trial, at_most
from benchmarks.spoken import echo, interruptions, waking
from benchmarks.spoken.daemon import Running, running
from benchmarks.spoken.sounds import Sounds, at_level, length_s, pause
from benchmarks.stand_ins.pulse import private_pulse, pulse_problem
from cockpit.agent.rulebook import load_rulebook
from cockpit.agent.warm_phrases import common_phrases, shared_words, warm_the_voice
from cockpit.config.settings import Settings
from cockpit.core.language import LANGUAGES
from cockpit.core.sound import LISTENING_RATE, Samples
from cockpit.models import ModelStore
from cockpit.tts.voice import Voice

_SETTLING_S = 8
_UNCACHED = (("导航到上海虹桥国际机场。", "zh"), ("Navigate to the central railway station.", "en"))


def measure(trial: Trial) -> Iterator[Figure]:
    sounds = Sounds(trial)
    for part in (interruptions, echo, waking):
        yield from part.figures(trial, sounds)
    yield from first_start()
    warm_the_voice(Settings())
    with tempfile.TemporaryDirectory() as folder:
        yield from costs(sounds, Path(folder) / "in.wav", 10 if trial.quick else 40)


def first_start() -> Iterator[Figure]:
    rulebook, began = load_rulebook(Settings()), time.monotonic()
    phrases = [phrase for language in LANGUAGES for phrase in common_phrases(rulebook, language)]
    with (
        tempfile.TemporaryDirectory() as cache,
        closing(Voice(ModelStore(), Path(cache), shared_words(rulebook))) as voice,
    ):
        voice.warm(phrases)
        voice.wait_until_warm()
        yield at_most(
            f"the {len(phrases)} common replies, from an empty cache", time.monotonic() - began, 60, "s"
        )


def costs(sounds: Sounds, recording: Path, seconds: int) -> Iterator[Figure]:
    def write(sound: Samples) -> None:
        sound = np.concatenate([pause(_SETTLING_S), sound, pause(3)])
        soundfile.write(recording, sound + sounds.road(len(sound), 0.01), LISTENING_RATE)

    talk = np.concatenate([at_level(order, 0.05) for order in sounds.recordings("en_coffee_commands")[:20]])
    for sound, condition in (
        (pause(seconds), "road noise"),
        (talk[: seconds * LISTENING_RATE], "constant talk"),
    ):
        write(sound)
        with running("--input", recording) as daemon:
            daemon.next("ready")
            yield _waiting(daemon, seconds, f"in {condition}")
    with running("--input", recording, "--language", "en") as daemon:
        daemon.next("ready")
        yield _waiting(daemon, seconds, "in constant talk, with no wake phrase")
    if not pulse_problem():
        with private_pulse() as pulse, running(variables=pulse.variables) as daemon:
            daemon.next("ready")
            road = sounds.road((_SETTLING_S + seconds) * LISTENING_RATE, 0.01)
            with ThreadPoolExecutor(1) as player:
                player.submit(pulse.play, road)
                yield _waiting(daemon, seconds, "in road noise, on PulseAudio")

    # A name is never cached, so both voices have to run.
    turns = [sounds.users.say(text, "zh" if language == "zh" else "en") for text, language in _UNCACHED]
    write(sound := np.concatenate([part for turn in turns for part in (turn, pause(7))]))
    with running("--input", recording, "--no-wake") as daemon:
        daemon.next("ready")
        readings, until = [], time.monotonic() + _SETTLING_S + length_s(sound)
        while time.monotonic() < until:
            readings.append((daemon.megabytes("Pss"), daemon.megabytes()))
            time.sleep(0.02)
    yield at_most(
        "memory at its peak, while a name is synthesised", max(pss for pss, _ in readings), 1200, "MB"
    )
    yield Figure(
        "the same, with shared libraries counted in both processes", max(rss for _, rss in readings), "MB"
    )
    yield Figure("memory between turns", readings[-1][0], "MB")


def _waiting(daemon: Running, seconds: int, condition: str) -> Figure:
    time.sleep(_SETTLING_S)
    before = daemon.processor_s()
    time.sleep(seconds)
    share = 100 * (daemon.processor_s() - before) / seconds
    return at_most(f"waiting for the wake word {condition}", share, 5, "% of a core")
