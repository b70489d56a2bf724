"""One open microphone or loudspeaker. The callbacks only move bytes to and from ring buffers."""

import threading
import time
from collections import deque
from itertools import product
from typing import TYPE_CHECKING

import numpy as np

from cockpit.audio.frames import FRAMES_PER_SECOND
from cockpit.audio.portaudio import Role, choose_device
from cockpit.audio.rate import RateConverter
from cockpit.core.errors import CockpitError
from cockpit.core.sound import LISTENING_RATE, SPEAKING_RATE, Samples, from_pcm, to_pcm

if TYPE_CHECKING:
    from pyaudio import PyAudio

_RATES = (48_000, 44_100, 32_000, 16_000, 8_000)
_RING_FRAMES = 5 * FRAMES_PER_SECOND
_CONTINUE = 0
_SAMPLE_BYTES = 2


class Stream:
    """`passed` holds the frames that went through the device, whether heard or played."""

    def __init__(
        self,
        portaudio: "PyAudio",
        role: Role,
        name: str | None,
        rate: int | None,
        channels: int | None,
        apart: bool = False,
    ) -> None:
        self._arrived = threading.Event()
        self.last_call = time.monotonic()
        self.passed: deque[bytes] = deque(maxlen=_RING_FRAMES)
        self.to_play: deque[bytes] = deque(maxlen=_RING_FRAMES)

        device = choose_device(portaudio, role, name)
        for self._rate, self._channels in product(
            [rate] if rate else _RATES, [channels] if channels else [1, 2]
        ):
            try:
                self._stream = portaudio.open(
                    rate=self._rate,
                    channels=self._channels,
                    format=portaudio.get_format_from_width(_SAMPLE_BYTES),
                    input=role != "loudspeaker",
                    output=role == "loudspeaker",
                    input_device_index=device.index,
                    output_device_index=device.index,
                    frames_per_buffer=self._rate // FRAMES_PER_SECOND,
                    stream_callback=self._on_frame,
                )
                break
            except (OSError, ValueError) as error:
                refusal = error
        else:
            raise CockpitError(f"the {role} {device.name!r} can't be opened: {refusal}")
        self._apart = apart
        self._incoming = [
            RateConverter(self._rate, LISTENING_RATE) for _ in range(self._channels if apart else 1)
        ]
        self._outgoing = RateConverter(SPEAKING_RATE, self._rate)

    def has_frame(self, within_s: float) -> bool:
        self._arrived.clear()
        return bool(self.passed or (self._arrived.wait(within_s) and self.passed))

    def take(self) -> Samples:
        """The oldest frame that passed, at the listening rate: a row for each channel, or for their mean."""
        sound = from_pcm(self.passed.popleft()).reshape(-1, self._channels)
        rows = sound.T if self._apart else [sound.mean(axis=1)]
        return np.array([rate.convert(row) for rate, row in zip(self._incoming, rows, strict=True)])

    def queue(self, frame: Samples) -> None:
        self.to_play.append(to_pcm(self._outgoing.convert(frame)).repeat(self._channels).tobytes())

    def close(self) -> None:
        self._stream.close()

    def _on_frame(self, heard: bytes | None, count: int, *_: object) -> tuple[bytes | None, int]:
        played = None
        if heard is None:
            played = self.to_play.popleft() if self.to_play else bytes(count * self._channels * _SAMPLE_BYTES)
        self.passed.append(heard or played or b"")
        self.last_call = time.monotonic()
        self._arrived.set()
        return played, _CONTINUE
