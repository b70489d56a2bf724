"""Files in place of the sound card."""

import time
import wave
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from cockpit.audio.channels import split
from cockpit.audio.device import Capture, Leak, Source
from cockpit.audio.frames import FRAME_S, LISTENING_FRAME
from cockpit.audio.rate import RateConverter
from cockpit.audio.recording import read_channels
from cockpit.core.errors import BadInput, CockpitError
from cockpit.core.sound import LISTENING_RATE, SPEAKING_RATE, Channel, Samples, to_pcm


class FileDevice:
    """Hears `input` at the pace of a clock, then silence. With no input, it hears silence that never ends.

    Both files are checked here, so a bad one raises `BadInput` before anything starts.
    """

    def __init__(
        self,
        input: Path | None,
        output: Path | None = None,
        leak: Leak | None = None,
        layout: Sequence[Channel] = (),
    ) -> None:
        self._layout = layout
        nothing = np.zeros((len(layout) or 1, 0), np.float32)
        self._recording = nothing if input is None else read_channels(input, len(layout))
        if input and output and output.exists() and output.samefile(input):
            raise BadInput(f"{output}: the output would overwrite the input")
        self._output = None if output is None else _GrowingWav(output)
        self._leak = leak
        self._played = RateConverter(SPEAKING_RATE, LISTENING_RATE)
        self._frames = 0
        self._listening = True
        self._started: float | None = None

    def start(self) -> None:
        self._started = time.monotonic()

    def exchange(self, source: Source) -> Capture:
        sound = source()
        if self._output:
            self._output.append(sound)
        loudspeaker = self._played.convert(sound)

        frames = np.zeros((len(self._recording), LISTENING_FRAME), np.float32)
        rest = self._recording[:, self._frames * LISTENING_FRAME :][:, :LISTENING_FRAME]
        frames[:, : rest.shape[1]] = rest
        echo = self._leak.echo(loudspeaker) if self._leak else 0
        for frame, role in zip(frames, self._layout or ["cabin"], strict=True):
            # A file's loopback holds what else the car plays, and a real one would hold us too.
            frame += loudspeaker if role == "loopback" else echo

        # Even a sleep of no time gives up the processor.
        if (early_s := FRAME_S - self._lateness()) > 0:
            time.sleep(early_s)
        self._frames += 1
        capture = split(self._layout, frames.clip(-1, 1) * self._listening, loudspeaker)
        return replace(capture, input_end=self._recording.shape[1] / LISTENING_RATE or None)

    def listen(self, on: bool) -> None:
        self._listening = on

    def behind(self) -> float:
        return max(0, self._lateness())

    def close(self) -> None:
        if self._output:
            self._output.close()

    def _lateness(self) -> float:
        if self._started is None:
            return 0
        return time.monotonic() - self._started - self._frames * FRAME_S


class _GrowingWav:
    """Unbuffered, with the header brought up to date at every frame: valid however the process ends."""

    def __init__(self, path: Path) -> None:
        self._path = path
        if path.is_fifo():
            raise BadInput(f"{path}: can't write the output to a pipe, as a WAV header must be rewritten")
        try:
            with ExitStack() as stack:
                file = stack.enter_context(path.open("wb", buffering=0))
                self._wav = stack.enter_context(wave.open(file, "wb"))
                self._wav.setparams((1, 2, SPEAKING_RATE, 0, "NONE", ""))
                self._wav.writeframes(b"")
                self._opened = stack.pop_all()
        except OSError as error:
            raise BadInput(f"{path}: can't write the output: {error.strerror}") from error

    def append(self, sound: Samples) -> None:
        try:
            self._wav.writeframes(to_pcm(sound).tobytes())
        except OSError as error:
            raise CockpitError(f"{self._path}: can't write the output: {error.strerror}") from error

    def close(self) -> None:
        # Nothing is buffered, so an error here only repeats one that `append` has raised.
        with suppress(OSError):
            self._opened.close()
