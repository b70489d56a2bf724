"""A car maker's own voice, from a Wyoming server."""

import itertools
import time

import numpy as np
import soxr

from cockpit.config.wyoming import RESTING_S, ask
from cockpit.core.sound import SPEAKING_RATE, Samples, from_pcm
from cockpit.tts.level import audible, levelled
from cockpit.tts.process import EngineFailed

_PATIENCE_S = 5.0


class VoiceServer:
    def __init__(self, address: str) -> None:
        self._address = address
        self._rests_until = 0.0

    def say(self, text: str, speaker: str | None) -> Samples:
        from wyoming.audio import AudioChunk, AudioChunkConverter
        from wyoming.tts import Synthesize, SynthesizeVoice

        if time.monotonic() < self._rests_until:
            raise EngineFailed("it failed a moment ago")
        request = Synthesize(text, SynthesizeVoice(name=speaker) if speaker else None).event()
        to_mono = AudioChunkConverter(width=2, channels=1).convert
        try:
            events = itertools.takewhile(
                lambda e: e.type != "audio-stop", ask(self._address, [request], _PATIENCE_S)
            )
            chunks = [to_mono(AudioChunk.from_event(event)) for event in events if event.payload]
            pcm = np.frombuffer(b"".join(chunk.audio for chunk in chunks), "<i2")
            if not pcm.any():
                raise ValueError("it sent no sound")
            sound = soxr.resample(from_pcm(pcm), chunks[0].rate, SPEAKING_RATE)
        except (OSError, ValueError, KeyError, TypeError) as error:
            self._rests_until = time.monotonic() + RESTING_S
            raise EngineFailed(str(error)) from error
        return levelled(sound[slice(*audible(sound))])
