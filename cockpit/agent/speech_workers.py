"""The real ASR and TTS, each off the loop's thread."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from cockpit.agent.own_words import OwnWords
from cockpit.agent.recognition import Names, Recognition
from cockpit.asr.recogniser import Transcript
from cockpit.audio.events import Woke
from cockpit.core.bus import Listener
from cockpit.core.errors import CockpitError
from cockpit.core.heap import give_back_memory
from cockpit.core.language import LANGUAGES, Language
from cockpit.core.sound import Samples
from cockpit.dialogue.events import Say
from cockpit.nlu import Nlu
from cockpit.tts.voice import Voice
from cockpit.turns.events import (
    PhraseSearched,
    Recognise,
    Recognised,
    SearchPhrase,
    Synthesised,
    SynthesisEnded,
    WakeVerified,
)

log = logging.getLogger(__name__)

_Result = TypeVar("_Result")


class AsrWorker:
    def __init__(
        self,
        recognition: Recognition,
        language: Language | None,
        nlu: Nlu,
        names: Callable[[], Names],
        post: Listener,
    ) -> None:
        self.recognition = recognition
        self._language, self._nlu, self._names, self._post = language, nlu, names, post
        self._thread = ThreadPoolExecutor(1, "asr")
        self._stale = threading.Event()
        for spoken in (language,) if language else LANGUAGES:
            self._thread.submit(nlu.proposer, spoken)

    def words_in(
        self,
        samples: Samples,
        stale: Callable[[], bool] = bool,
        language: Language | None = None,
        urgent: bool = False,
    ) -> asyncio.Future[Transcript]:
        work = (samples, self._language or language, self._nlu, self._names(), stale, urgent)
        return asyncio.wrap_future(self._thread.submit(self.recognition.words_in, *work))

    def recognise(self, request: Recognise) -> None:
        self._stale, utterance = threading.Event(), request.utterance
        nothing = Transcript("", self._language or "zh", 0)
        words = self.words_in(utterance.samples, self._stale.is_set, request.language, request.urgent)
        self._post_when_done(words, nothing, lambda transcript: Recognised(utterance, transcript))
        # The voice may be about to need it.
        self._thread.submit(give_back_memory)

    def abandon(self) -> None:
        self._stale.set()

    def search(self, search: SearchPhrase) -> None:
        work = self._thread.submit(self.recognition.whisper.may_open_with, search.opening, search.phrase)
        self._post_when_done(
            asyncio.wrap_future(work), False, lambda found: PhraseSearched(search.turn, search.pause, found)
        )

    def verify(self, woke: Woke) -> None:
        work = self._thread.submit(self.recognition.whisper.holds_wake_word, woke.samples, woke.words)
        self._post_when_done(asyncio.wrap_future(work), False, lambda found: WakeVerified(woke.at, found))

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _post_when_done(
        self, work: asyncio.Future[_Result], on_failure: _Result, event: Callable[[_Result], object]
    ) -> None:
        def done(_: object) -> None:
            if not work.cancelled():
                if error := work.exception():
                    log.error("An utterance could not be recognised.", exc_info=error)
                self._post(event(on_failure if error else work.result()))

        work.add_done_callback(done)


class TtsWorker:
    def __init__(self, voice: Voice, own_words: OwnWords, post: Listener) -> None:
        self.hold, self._own_words = voice.hold, own_words
        self._voice, self._post = voice, post
        self._in_order = asyncio.Lock()
        self._making: dict[int, asyncio.Task[None]] = {}

    def synthesise(self, reply: int, say: Say) -> None:
        self._making[reply] = asyncio.create_task(self._make(reply, say))

    def abandon(self, reply: int) -> None:
        if task := self._making.pop(reply, None):
            task.cancel()

    async def _make(self, reply: int, say: Say) -> None:
        keep = not say.quotes and self._own_words.cover(say.text)
        pieces, failed = self._voice.stream(say.text, say.language, keep), True
        try:
            async with self._in_order:
                while (samples := await asyncio.to_thread(lambda: next(pieces, None))) is not None:
                    self._post(Synthesised(reply, samples))
            failed = False
        except CockpitError as error:
            log.error("A reply could not be spoken: %s", error)
        finally:
            if self._making.pop(reply, None):
                self._post(SynthesisEnded(reply, failed))
