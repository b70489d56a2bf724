"""Has speech recognised on one worker, starting while its pause is still being timed."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from cockpit.audio import Utterance
from cockpit.config.settings import Settings
from cockpit.core.heap import give_back_memory
from cockpit.core.language import Language
from cockpit.core.sound import Samples
from cockpit.daemon.recognition import Recognition
from cockpit.speech import Transcript
from cockpit.understanding import Understanding


class _Early(NamedTuple):
    revision: tuple[int, float, bool]
    words: asyncio.Future[Transcript]
    stale: threading.Event


class Words:
    def __init__(
        self, settings: Settings, understanding: Understanding, contacts: Callable[[], tuple[str, ...]]
    ) -> None:
        self.recognition: Recognition | None = None
        self._settings = settings
        self._language: Language | None = None if settings.language == "auto" else settings.language
        self._understanding = understanding
        self._contacts = contacts
        self._worker = ThreadPoolExecutor(1, "recognition")
        self._early: _Early | None = None

    def so_far(self, utterance: Utterance) -> asyncio.Future[Transcript]:
        revision = utterance.turn, utterance.end, utterance.woken
        if self._early is None or self._early.revision != revision:
            self.speech_went_on()
            stale = threading.Event()
            self._early = _Early(revision, self.in_sound(utterance.samples, stale.is_set), stale)
        return self._early.words

    def speech_went_on(self) -> None:
        if self._early:
            self._early.stale.set()
        self._early = None

    def final(self, utterance: Utterance) -> asyncio.Future[Transcript]:
        words = self.so_far(utterance)
        self._early = None
        # The voice may be about to need it.
        self._worker.submit(give_back_memory)
        return words

    def in_sound(self, samples: Samples, stale: Callable[[], bool] = bool) -> asyncio.Future[Transcript]:
        assert self.recognition is not None
        work = (samples, self._language, self._understanding, self._contacts(), stale)
        return asyncio.get_running_loop().run_in_executor(self._worker, self.recognition.words_in, *work)

    def may_open_with(self, phrase: str, samples: Samples) -> asyncio.Future[bool]:
        assert self.recognition is not None
        check = self.recognition.recogniser.may_open_with
        return asyncio.get_running_loop().run_in_executor(self._worker, check, samples, phrase)

    async def utterances_in(self, recording: Path) -> list[Samples]:
        self.recognition = self.recognition or await asyncio.to_thread(Recognition, self._settings)
        return await asyncio.to_thread(self.recognition.utterances_in, recording)

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)
