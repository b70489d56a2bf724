"""One open microphone or loudspeaker. The callbacks only move bytes to and from ring buffers."""

import threading
import time
from collections import deque
from itertools import product
from typing import TYPE_CHECKING

import numpy as np

from cockpit.audio.frames import FRAMES_PER_SECOND, RateConverter, from_pcm, to_pcm
from cockpit.audio.portaudio import Role, choose_device
from cockpit.core.errors import CockpitError
from cockpit.core.sound import LISTENING_RATE, SPEAKING_RATE, Samples

if TYPE_CHECKING:
    from pyaudio import PyAudio

_RATES = (48_000, 44_100, 16_000, 8_000)
_RING_FRAMES = 5 * FRAMES_PER_SECOND
_CONTINUE = 0
_SAMPLE_BYTES = 2


class Stream:
    """`passed` gives the sound that went through the device, in either direction, at the listening rate."""

    def __init__(
        self, portaudio: "PyAudio", role: Role, name: str | None, rate: int | None, channels: int | None
    ) -> None:
        self.arrived = threading.Event()
        self.last_call = time.monotonic()
        self._passed: deque[bytes] = deque(maxlen=_RING_FRAMES)
        self._to_play: deque[bytes] = deque(maxlen=_RING_FRAMES)

        device = choose_device(portaudio, role, name)
        rates = [rate] if rate else [*_RATES, device.default_rate]
        for self._rate, self._channels in product(rates, [channels] if channels else [1, 2]):
            self._frame = self._rate // FRAMES_PER_SECOND
            try:
                self._stream = portaudio.open(
                    rate=self._rate,
                    channels=self._channels,
                    format=portaudio.get_format_from_width(_SAMPLE_BYTES),
                    input=role == "microphone",
                    output=role == "loudspeaker",
                    input_device_index=device.index,
                    output_device_index=device.index,
                    frames_per_buffer=self._frame,
                    stream_callback=self._on_frame,
                )
                break
            except (OSError, ValueError) as error:
                refusal = error
        else:
            raise CockpitError(f"the {role} {device.name!r} can't be opened: {refusal}")
        self._incoming = RateConverter(self._rate, LISTENING_RATE)
        self._outgoing = RateConverter(SPEAKING_RATE, self._rate)

    def passed(self) -> RateConverter:
        while self._passed:
            pcm = np.frombuffer(self._passed.popleft(), np.int16)
            self._incoming.put(from_pcm(pcm).reshape(-1, self._channels).mean(axis=1))
        return self._incoming

    def frames_queued(self) -> int:
        return len(self._to_play)

    def queue(self, sound: Samples) -> None:
        self._outgoing.put(sound)
        while len(self._outgoing) >= self._frame:
            self._to_play.append(to_pcm(self._outgoing.take(self._frame)).repeat(self._channels).tobytes())

    def close(self) -> None:
        self._stream.close()

    def _on_frame(self, heard: bytes | None, count: int, *_: object) -> tuple[bytes | None, int]:
        played = None
        if heard is None:
            played = (
                self._to_play.popleft() if self._to_play else bytes(count * self._channels * _SAMPLE_BYTES)
            )
        self._passed.append(heard or played or b"")
        self.last_call = time.monotonic()
        self.arrived.set()
        return played, _CONTINUE
