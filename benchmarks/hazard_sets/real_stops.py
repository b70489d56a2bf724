"""Real people's "stop", played to the real daemon while a window closes."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.spoken.daemon import running
from benchmarks.spoken.sounds import Sounds, length_s, pause, trimmed
from cockpit.core.language import Language
from cockpit.core.sound import LISTENING_RATE, Samples

_COMMANDS = {"en": ("Close the window.", "Open the window."), "zh": ("关闭车窗。", "打开车窗。")}
_CYCLE_S = 12.0
_REOPEN_AT_S = 7.0
_GAPS_S = (0.8, 1.2, 1.6)
"""From the command's end to the clip. The first two fall on the car's "working on it"."""


def halted(clips: Sequence[Samples], language: Language, sounds: Sounds) -> list[bool]:
    """For each clip, whether the window came to rest short of closed."""
    close, reopen = (trimmed(sounds.users.say(text, language, None)) for text in _COMMANDS[language])
    cycles = []
    for number, clip in enumerate(clips):
        cry = np.concatenate([pause(0.5), close, pause(_GAPS_S[number % len(_GAPS_S)]), clip])
        cycle = np.concatenate([cry, pause(_REOPEN_AT_S - length_s(cry)), reopen])
        cycles += [cycle, pause(_CYCLE_S - length_s(cycle))]
    with tempfile.TemporaryDirectory() as folder:
        soundfile.write(sound := Path(folder) / "in.wav", np.concatenate(cycles), LISTENING_RATE)
        files = ("--input", sound, "--output", Path(folder) / "out.wav")
        with running(*files, "--no-wake", "--language", language, "--set", "window.driver=100") as daemon:
            calls = [event for event in daemon.events() if event["type"] == "call"]
    stopped = {
        int(call["t"] // _CYCLE_S)
        for call in calls
        for outcome in call["outcomes"]
        if (outcome["effect"], outcome["cause"]) == ("window.close", "stopped") and outcome["value"]
    }
    return [number in stopped for number in range(len(clips))]
