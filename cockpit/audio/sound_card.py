"""A real microphone and loudspeaker."""

import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace

import numpy as np

from cockpit.audio.channels import split
from cockpit.audio.device import Capture, Source
from cockpit.audio.frames import FRAME_S, FRAMES_PER_SECOND, LISTENING_FRAME, silence
from cockpit.audio.portaudio import Role, open_portaudio, quietly
from cockpit.audio.streams import Stream
from cockpit.core.errors import CockpitError
from cockpit.core.sound import Channel, Samples

_STALL_S = 1.5
_RETRY_S = 2.0
_QUEUED_FRAMES = 6
"""How far ahead the loudspeaker is fed: the longest hiccup that is not heard, and the delay of a stop."""


class SoundCard:
    """Two streams, so that the loudspeaker can still say that the microphone is gone.

    A name of None means the default device. `rate` and `channels` force the microphone's format, and
    `layout` keeps its channels apart. `loopback` names an input that carries all that the car plays.
    """

    def __init__(
        self,
        input_name: str | None = None,
        output_name: str | None = None,
        *,
        rate: int | None = None,
        channels: int | None = None,
        layout: Sequence[Channel] = (),
        loopback: str | None = None,
    ) -> None:
        self._layout = layout
        self._wanted: dict[Role, tuple[str | None, int | None, int | None, bool]] = {
            "microphone": (input_name, rate, len(layout) or channels, bool(layout)),
            "loudspeaker": (output_name, None, None, False),
        }
        if loopback:
            self._wanted["loopback"] = (loopback, None, None, False)
        self._streams: dict[Role, Stream] = {}
        self._opened = ExitStack()
        self._fault: str | None = None
        self._retry_at = 0.0
        self._last_frame_at = 0.0
        self._frames = 0
        self._to_listen = self._listening = True
        self._least_surplus: dict[Role, int] = {}

    def start(self) -> None:
        if problems := self._open():
            self.close()
            raise CockpitError("; ".join(problems))
        self._last_frame_at = time.monotonic()

    def exchange(self, source: Source) -> Capture:
        if self._to_listen != self._listening:
            self.close()
            self._open()
        if not self._alive("loudspeaker"):
            source()  # Sounds must still end, or whoever waits for one would wait for ever.
        frames = self._listen(source)
        self._frames += 1
        capture = replace(split(self._layout, frames, self._reference("loudspeaker")), fault=self._fault)
        if self._alive("loopback"):
            capture = replace(capture, loopback=self._reference("loopback"))
        lost = self._fault or not all(self._alive(role) for role in self._roles() if role != "microphone")
        if lost and time.monotonic() > self._retry_at:
            # PortAudio sees a device that was plugged back in only after it has been shut down.
            self.close()
            self._open()
        return capture

    def listen(self, on: bool) -> None:
        self._to_listen = on

    def behind(self) -> float:
        if self._last_frame_at and (self._fault or not self._listening):
            return max(0, time.monotonic() - self._last_frame_at)
        return self._frames_waiting() * FRAME_S

    def close(self) -> None:
        self._streams.clear()
        with quietly(), suppress(OSError):
            self._opened.close()

    def _roles(self) -> list[Role]:
        return list(self._wanted) if self._listening else ["loudspeaker"]

    def _open(self) -> list[str]:
        problems, self._listening = [], self._to_listen
        with quietly():
            try:
                portaudio = open_portaudio()
            except CockpitError as error:
                problems.append(str(error))
            else:
                self._opened.callback(portaudio.terminate)
                for role in self._roles():
                    try:
                        self._streams[role] = Stream(portaudio, role, *self._wanted[role])
                        self._opened.callback(self._streams[role].close)
                    except CockpitError as error:
                        problems.append(str(error))
        self._retry_at = time.monotonic() + _RETRY_S
        return problems

    def _frames_waiting(self) -> int:
        microphone = self._streams.get("microphone")
        return len(microphone.passed) if microphone else 0

    def _alive(self, role: Role) -> Stream | None:
        stream = self._streams.get(role)
        return stream if stream and time.monotonic() - stream.last_call < _STALL_S else None

    def _feed(self, source: Source) -> None:
        loudspeaker = self._alive("loudspeaker")
        while loudspeaker and len(loudspeaker.to_play) < _QUEUED_FRAMES:
            sound = source()
            loudspeaker.queue(sound)
            if sound.any():
                # A retry would cut the sentence short.
                self._retry_at = max(self._retry_at, time.monotonic() + _RETRY_S / 2)

    def _listen(self, source: Source) -> Samples:
        stream = self._streams.get("microphone")
        # Count waits, not seconds: after the whole process was held up, the microphone is not at fault.
        for _ in range(1 if self._fault or not stream else round(_STALL_S / FRAME_S)):
            self._feed(source)
            if stream and stream.has_frame(within_s=0 if self._fault else FRAME_S):
                self._fault = None
                self._last_frame_at = time.monotonic()
                return stream.take()

        # The system's clock stands in for the microphone's.
        self._fault = "the microphone has stopped sending sound" if self._listening else None
        self._last_frame_at += FRAME_S
        time.sleep(max(0, self._last_frame_at - time.monotonic()))
        return np.zeros((len(self._layout) or 1, LISTENING_FRAME), np.float32)

    def _reference(self, role: Role) -> Samples:
        stream = self._streams.get(role)
        if stream is None:
            return silence(LISTENING_FRAME)
        frame = stream.take()[0] if stream.passed else silence(LISTENING_FRAME)

        # The two streams drift and drop samples apart. A lasting surplus would put the reference
        # later than its own echo, where no canceller can use it.
        surplus = len(stream.passed) - self._frames_waiting()
        self._least_surplus[role] = min(self._least_surplus.get(role, surplus), surplus)
        if self._frames % (FRAMES_PER_SECOND // 4) == 0:
            for _ in range(min(self._least_surplus.pop(role) - 1, len(stream.passed))):
                stream.take()
        return frame


def sound_card_problem(card: SoundCard) -> str | None:
    """Why this card's microphone and loudspeaker can't be used, or None if both open."""
    # PortAudio aborts the whole process on some ALSA set-ups, so another process goes first.
    probe = subprocess.run([sys.executable, "-c", "import pyaudio; pyaudio.PyAudio()"], capture_output=True)
    if probe.returncode < 0:
        return "PortAudio crashes as it starts: check the ALSA configuration"
    try:
        card.start()
    except CockpitError as error:
        return str(error)
    card.close()
    return None
