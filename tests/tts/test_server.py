"""A car maker's own voice, from a Wyoming server."""

import os
from contextlib import closing

import numpy as np
import pytest
import soxr
from wyoming.audio import AudioChunk, AudioStart, AudioStop

from cockpit.asr.checks import bare
from cockpit.config.settings import VoiceSettings
from cockpit.tts.engines import Engine, engines_for
from cockpit.tts.server import VoiceServer
from cockpit.tts.voice import Voice
from tests.voices import model_store
from tests.wyoming_server import wyoming_server

TONE = (8000 * np.sin(2 * np.pi * 440 * np.arange(22_050) / 22_050)).astype("<i2")


def test_a_servers_sound_is_resampled_and_kept_for_the_next_time(tmp_path):
    asked = []

    def answer(event):
        asked.append((event.data["text"], event.data["voice"]["name"]))
        chunks = [AudioChunk(22_050, 2, 1, part.tobytes()) for part in np.split(TONE, 10)]
        return [AudioStart(22_050, 2, 1), *chunks, AudioStop()]

    with wyoming_server(answer) as address:
        choice = VoiceSettings(server=address, en="own")
        with closing(Voice(model_store(), tmp_path, choice=choice)) as voice:
            sounds = [voice.speak("Done.", "en") for _ in range(2)]
    assert asked == [("Done.", "own")]
    assert [(len(sound), np.abs(np.fft.rfft(sound)).argmax()) for sound in sounds] == [(24_000, 440)] * 2
    assert engines_for(model_store(), "zh", choice=choice)[0] is Engine.KOKORO


def test_our_voice_speaks_when_the_server_hangs_up(tmp_path, recogniser):
    with wyoming_server(lambda event: None) as address:
        choice = VoiceSettings(server=address, en="own")
        with closing(Voice(model_store(), tmp_path, choice=choice)) as voice:
            sound = voice.speak("The door is open.", "en")
    assert bare(recogniser.hear(soxr.resample(sound, 24_000, 16_000)).text) == "thedoorisopen"


@pytest.mark.skipif(
    "COCKPIT_WYOMING_TTS" not in os.environ, reason="COCKPIT_WYOMING_TTS names no real server"
)
def test_a_real_server(recogniser):
    sound = VoiceServer(os.environ["COCKPIT_WYOMING_TTS"]).say("The door is open.", None)
    assert bare(recogniser.hear(soxr.resample(sound, 24_000, 16_000)).text) == "thedoorisopen"
