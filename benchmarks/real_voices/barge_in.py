"""Real commands spoken over the real daemon's reply, which leaks into the microphone."""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.figures import Figure, at_least, at_most, percentile
from benchmarks.real_voices.clips import Clip
from benchmarks.real_voices.stage import Stage, calls_in
from benchmarks.spoken.daemon import running
from benchmarks.spoken.sounds import at_level, length_s, pause, trimmed
from cockpit.agent.warm_phrases import open_voice
from cockpit.config.settings import Settings
from cockpit.core.language import Language
from cockpit.core.sound import LISTENING_RATE

_FOR_A_LONG_REPLY: dict[Language, str] = {"zh": "你能做什么", "en": "What can you do?"}
_TALKER = 0.05
"""As loud as the echo."""
_INTO_THE_REPLY_S = (1.6, 2.1, 2.6)
_CYCLE_S = 9.0
_ROUNDS_TO_A_DAEMON = 6
"""Each starts with an echo canceller that has learnt nothing."""


def figures(stage: Stage, clips: Sequence[Clip]) -> Iterator[Figure]:
    done, stops = [], []
    for language in _FOR_A_LONG_REPLY:
        own = [clip for clip in clips if clip.language == language]
        for first in range(0, len(own), _ROUNDS_TO_A_DAEMON):
            for carried_out, stopped_after in _rounds(stage, own[first : first + _ROUNDS_TO_A_DAEMON]):
                done.append(carried_out)
                stops.append(1000 * stopped_after)
    yield at_least(
        f"{len(done)} real commands over a reply: carried out", 100 * float(np.mean(done)), 90, "%"
    )
    yield at_most("the reply stops, p50", percentile(stops, 0.5), 300, "ms")


def _rounds(stage: Stage, clips: Sequence[Clip]) -> Iterator[tuple[bool, float]]:
    language = clips[0].language
    voice = open_voice(Settings(), stage.rulebook)
    voice.speak(stage.typed(_FOR_A_LONG_REPLY[language], language).said, language)
    voice.close()
    question = at_level(trimmed(stage.sounds.users.say(_FOR_A_LONG_REPLY[language], language)), _TALKER)
    cycles, onsets = [], []
    for number, clip in enumerate(clips):
        before = np.concatenate(
            [pause(1), question, pause(_INTO_THE_REPLY_S[number % len(_INTO_THE_REPLY_S)])]
        )
        cycle = np.concatenate([before, at_level(stage.speech_in(clip), _TALKER)])
        onsets.append(number * _CYCLE_S + length_s(before))
        cycles.append(np.resize(np.concatenate([cycle, pause(_CYCLE_S)]), round(_CYCLE_S * LISTENING_RATE)))
    with tempfile.TemporaryDirectory() as folder:
        soundfile.write(recording := Path(folder) / "in.wav", np.concatenate(cycles), LISTENING_RATE)
        flags = ("--input", recording, "--echo", "--no-wake", "--language", language)
        with running(*flags, "--config", stage.config_in(Path(folder))) as daemon:
            events = list(daemon.events())
    for clip, onset in zip(clips, onsets, strict=True):
        after = [event for event in events if onset < event["t"] < (onset // _CYCLE_S + 1) * _CYCLE_S + 1]
        stop = next((event["t"] - onset for event in after if event["type"] == "interrupted"), np.inf)
        yield calls_in(after) == stage.typed(clip.transcript, language).calls, stop
