"""The agent's voice: from the cache of phrases when it can, else from a synthesis process."""

import logging
import threading
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import numpy as np

from cockpit.core.language import LANGUAGES, Language
from cockpit.core.sound import SPEAKING_RATE, Samples
from cockpit.models import ModelStore
from cockpit.speech.synthesis.cache import PhraseCache
from cockpit.speech.synthesis.engines import HOW_TO_GET_A_VOICE, NoVoice, engines_for
from cockpit.speech.synthesis.process import EngineFailed, SynthesisProcess
from cockpit.speech.synthesis.sentences import sentences

log = logging.getLogger(__name__)

_PAUSE = np.zeros(SPEAKING_RATE // 5, np.float32)
_NAMES: dict[Language, str] = {"zh": "Mandarin", "en": "English"}


class Voice:
    def __init__(self, store: ModelStore, cache_folder: Path) -> None:
        """Returns at once. The models load meanwhile, in their own process."""
        self._store = store
        self._cache = PhraseCache(cache_folder)
        self._speaker = SynthesisProcess(store.folder, "foreground")
        # Warming has a process of its own: a priority, once lowered, can't be raised again.
        self._warmer = SynthesisProcess(store.folder, "background")
        self._to_warm: deque[tuple[str, Language]] = deque()
        self._warm_lock = threading.Lock()
        self._all_warm = threading.Event()
        self._all_warm.set()
        with suppress(EngineFailed):
            self._speaker.start()

    def speak(self, text: str, language: Language, keep: bool = True) -> Samples:
        """The text at SPEAKING_RATE, or no samples if it has no words. Blocks; any thread may call it.

        Without `keep`, nothing of it is written to the cache.
        """
        sounds = [self._sentence(sentence, language, self._speaker, keep) for sentence in sentences(text)]
        with_pauses = [part for sound in sounds for part in (_PAUSE, sound)][1:]
        return np.concatenate([np.zeros(0, np.float32), *with_pauses])

    def warm(self, phrases: Iterable[tuple[str, Language]]) -> None:
        """Put phrases in the cache, in order, using only processor time that nothing else wants."""
        pieces = [(sentence, language) for text, language in phrases for sentence in sentences(text)]
        with self._warm_lock:
            self._to_warm.extend(pieces)
            if self._all_warm.is_set():
                self._all_warm.clear()
                threading.Thread(target=self._keep_warming, name="voice-warm", daemon=True).start()

    def wait_until_warm(self, timeout: float | None = None) -> bool:
        return self._all_warm.wait(timeout)

    def describe(self) -> dict[Language, str]:
        """The engine that would speak each language. It starts with "none" if there isn't one."""
        return {
            language: str(next(iter(engines_for(self._store, language)), f"none. {HOW_TO_GET_A_VOICE}"))
            for language in LANGUAGES
        }

    def close(self) -> None:
        with self._warm_lock:
            self._to_warm.clear()
        self._warmer.close()
        self._speaker.close()

    def _sentence(
        self, text: str, language: Language, process: SynthesisProcess, keep: bool = True
    ) -> Samples:
        failures: list[str] = []
        for engine in engines_for(self._store, language, text):
            sound = self._cache.get(engine.name, language, text)
            if sound is None:
                try:
                    sound = process.say(engine, text, language)
                except EngineFailed as error:
                    failures.append(f"{engine} failed ({error}). ")
                    continue
                if keep:
                    self._cache.put(sound, engine.name, language, text)
            if failures:
                log.warning("%sSpeaking with %s instead.", "".join(failures), engine)
            return sound
        raise NoVoice(f"No voice can speak {_NAMES[language]}. {''.join(failures)}{HOW_TO_GET_A_VOICE}")

    def _keep_warming(self) -> None:
        while True:
            if not self._to_warm:
                # Outside the lock: a process at idle priority can be slow even to die.
                self._warmer.stop()
            with self._warm_lock:
                if not self._to_warm:
                    self._all_warm.set()
                    return
                text, language = self._to_warm.popleft()
            # `speak` reports the same trouble, at a time when it matters.
            with suppress(NoVoice):
                self._sentence(text, language, self._warmer)
