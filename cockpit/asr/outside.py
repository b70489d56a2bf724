"""A car maker's own engines: a Wyoming server, or a sherpa-onnx model. They give words, and no scores."""

import socket
import subprocess
import sys
import weakref
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np
from wyoming.asr import Transcribe
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import Event
from wyoming.info import Describe

from cockpit.asr.checks import bare, is_invented, is_steady, tidied
from cockpit.asr.recogniser import Guess, Hearing, RecogniserFailed
from cockpit.config.wyoming import ask, exchange
from cockpit.core.errors import BadInput
from cockpit.core.language import LANGUAGES, Language, has_han
from cockpit.core.sound import LISTENING_RATE, Samples, to_pcm

_PATIENCE_S = 4.0
"""Ours must still have time to answer before the turn goes stale."""
_LOADING_S = 60.0
_FORMAT = (LISTENING_RATE, 2, 1)


class WyomingRecogniser:
    def __init__(self, address: str) -> None:
        self._address = address

    def hear(
        self, samples: Samples, language: Language | None = None, stale: Callable[[], bool] = bool
    ) -> Hearing:
        if stale() or is_steady(samples):
            return Hearing(language or LANGUAGES[0])
        pcm = to_pcm(np.nan_to_num(samples)).tobytes()
        request = (
            Transcribe(language=language),
            AudioStart(*_FORMAT),
            AudioChunk(*_FORMAT, pcm),
            AudioStop(),
        )
        try:
            reply = next(e for e in self._ask([part.event() for part in request]) if e.type == "transcript")
        except OSError as error:
            raise RecogniserFailed(f"The recogniser {self._address} failed: {error}") from error
        text = tidied(str(reply.data.get("text") or ""))
        said = bare(text) and not is_invented(text, no_speech=0, fluency=1)
        return Hearing("zh" if has_han(text) else language or "en", [Guess(text)] if said else [])

    def check(self) -> None:
        try:
            offers = next(e for e in self._ask([Describe().event()]) if e.type == "info").data
        except OSError as error:
            raise RecogniserFailed(f"The recogniser {self._address} failed: {error}") from error
        if not offers.get("asr"):
            raise RecogniserFailed(f"The server {self._address} offers no recognition")

    def _ask(self, request: list[Event]) -> Iterator[Event]:
        return ask(self._address, request, _PATIENCE_S)


class SherpaRecogniser(WyomingRecogniser):
    """In a process of its own, since sherpa-onnx exits at any fault. One that dies is started again."""

    def __init__(self, folder: Path) -> None:
        super().__init__(str(folder))
        self._start()
        try:
            reply = next(exchange(self._link, [Describe().event()], _LOADING_S))
        except OSError as error:
            raise BadInput(f"{folder} doesn't hold a sherpa-onnx model that loads: {error}") from error
        self.kind = str(reply.data["asr"][0]["name"])

    def _start(self) -> None:
        self._link, theirs = socket.socketpair()
        with theirs:
            command = [sys.executable, "-P", "-m", "cockpit.asr.sherpa_worker", self._address]
            self.process = subprocess.Popen(
                command, stdin=theirs.fileno(), stdout=subprocess.DEVNULL, process_group=0
            )
        self._stop = weakref.finalize(self, _end, self.process, self._link)

    def _ask(self, request: list[Event]) -> Iterator[Event]:
        try:
            yield from exchange(self._link, request, _PATIENCE_S)
        except OSError:
            # A late answer would be taken for the next utterance's.
            self._stop()
            with suppress(OSError):
                self._start()
            raise


def _end(process: subprocess.Popen[bytes], link: socket.socket) -> None:
    link.close()
    process.kill()
    process.wait()
