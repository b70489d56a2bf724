"""The agent's voice: from the cache of phrases and fragments when it can, else from a synthesis process."""

import logging
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cockpit.config.settings import VoiceSettings
from cockpit.core.language import LANGUAGES, Language
from cockpit.core.sound import SPEAKING_RATE, Samples
from cockpit.models import ModelStore
from cockpit.tts.cache import PhraseCache
from cockpit.tts.engines import HOW_TO_GET_A_VOICE, USUAL, Engine, NoVoice, check_speakers, engines_for
from cockpit.tts.fragments import Fragment, Fragments, with_soft_edges
from cockpit.tts.process import Abandoned, EngineFailed, SynthesisProcess
from cockpit.tts.sentences import sentences
from cockpit.tts.server import VoiceServer

log = logging.getLogger(__name__)

_PAUSE = np.zeros(SPEAKING_RATE // 5, np.float32)
_NAMES: dict[Language, str] = {"zh": "Mandarin", "en": "English"}


class Phrase(NamedTuple):
    text: str
    language: Language
    whole: bool = True
    """If not, it is only there for its fragments."""


class Voice:
    def __init__(
        self,
        store: ModelStore,
        cache_folder: Path,
        shared_words: Iterable[str] = (),
        choice: VoiceSettings = USUAL,
    ) -> None:
        """Returns at once. The models load meanwhile, in their own process."""
        check_speakers(store, choice)
        self._store, self._choice = store, choice
        self._server = VoiceServer(choice.server or "")
        self._cache = PhraseCache(cache_folder)
        self._fragments = Fragments(shared_words)
        self._process = SynthesisProcess(store.folder)
        self._to_warm: deque[tuple[Phrase, bool]] = deque()
        self._warming = self._held = False
        self._speaking = 0
        self._changed = threading.Condition()

    def start(self, languages: Sequence[Language] = LANGUAGES) -> None:
        """Load the models now, and not for the first sentence that isn't cached."""
        engines = [engine for language in languages for engine in self._engines(language)[:1]]
        with suppress(EngineFailed):
            self._process.start([engine for engine in engines if engine is not Engine.SERVER])

    def stream(self, text: str, language: Language, keep: bool = True) -> Iterator[Samples]:
        """The text at SPEAKING_RATE, in pieces, each as soon as it exists. Any thread may read it.

        Without `keep`, only the car's own words are written to the cache.
        """
        for number, sentence in enumerate(sentences(text)):
            if number:
                yield _PAUSE
            yield from self._sentence(sentence, language, keep)

    def speak(self, text: str, language: Language, keep: bool = True) -> Samples:
        return np.concatenate([np.zeros(0, np.float32), *self.stream(text, language, keep)])

    def warm(self, phrases: Iterable[Phrase], gently: bool = False) -> None:
        """Put phrases in the cache, in order, whenever the voice is neither held nor speaking.

        `gently` leaves the processor to the rest of the head unit for two thirds of the time.
        """
        pieces = [
            (phrase._replace(text=text), gently) for phrase in phrases for text in sentences(phrase.text)
        ]
        with self._changed:
            self._to_warm.extend(pieces)
            if not self._warming:
                self._warming = True
                threading.Thread(target=self._keep_warming, name="voice-warm", daemon=True).start()

    def hold(self, held: bool) -> None:
        """While a turn needs the processor, warming is dropped in mid-sentence, and waits."""
        with self._changed:
            if held and not self._held:
                self._process.abandon()
            self._held = held
            self._changed.notify_all()

    def wait_until_warm(self, timeout: float | None = None) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not self._warming, timeout)

    def describe(self) -> dict[Language, str]:
        """The engine that would speak each language. It starts with "none" if there isn't one."""
        return {
            language: str(next(iter(self._engines(language)), f"none. {HOW_TO_GET_A_VOICE}"))
            for language in LANGUAGES
        }

    def close(self) -> None:
        with self._changed:
            self._to_warm.clear()
            self._changed.notify_all()
        self._process.close()

    def _sentence(self, text: str, language: Language, keep: bool) -> Iterator[Samples]:
        fragments, failures, said = self._fragments.of(text), [], 0
        for engine in self._engines(language, text):
            if (
                not said
                and (whole := self._cache.get(self._name(engine, language), language, text)) is not None
            ):
                yield whole
                return
            while (
                said < len(fragments) and (cached := self._get(engine, language, fragments[said])) is not None
            ):
                yield with_soft_edges(cached)
                said += 1
            if said == len(fragments):
                # One take sounds better, so next time it will be one.
                self.warm([Phrase(text, language)] * keep, gently=True)
                return
            try:
                # The whole sentence is made while its start plays, so that the rest has the right tune.
                with self._ahead_of_warming():
                    parts = self._make(engine, language, fragments, keep, None)
                    if said and len(parts) < len(fragments):
                        parts = self._make(engine, language, fragments[said:], False, None)
                    else:
                        parts = parts[said:]
            except EngineFailed as error:
                failures.append(f"{engine} failed ({error}). ")
                continue
            if failures:
                log.warning("%sSpeaking with %s instead.", "".join(failures), engine)
            yield with_soft_edges(np.concatenate(parts))
            return
        raise NoVoice(f"No voice can speak {_NAMES[language]}. {''.join(failures)}{HOW_TO_GET_A_VOICE}")

    def _get(self, engine: Engine, language: Language, fragment: Fragment) -> Samples | None:
        return self._cache.get(*self._key(engine, language, fragment)) if fragment.shared else None

    def _make(
        self, engine: Engine, language: Language, fragments: list[Fragment], keep: bool, ticket: int | None
    ) -> list[Samples]:
        texts = [fragment.text for fragment in fragments]
        if engine is Engine.SERVER:
            parts = [self._server.say("".join(texts), self._speaker(engine, language))]
        else:
            parts = self._process.say((engine, texts, language, self._speaker(engine, language)), ticket)
        if keep:
            self._cache.put(np.concatenate(parts), self._name(engine, language), language, "".join(texts))
        for fragment, part in zip(fragments, parts, strict=True) if len(parts) == len(texts) > 1 else ():
            if fragment.shared and self._get(engine, language, fragment) is None:
                self._cache.put(part, *self._key(engine, language, fragment))
        return parts

    @contextmanager
    def _ahead_of_warming(self) -> Iterator[None]:
        with self._changed:
            self._speaking += 1
            self._process.abandon()
        try:
            yield
        finally:
            with self._changed:
                self._speaking -= 1
                self._changed.notify_all()

    def _keep_warming(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: not (self._to_warm and (self._held or self._speaking)))
                if not self._to_warm:
                    self._warming = False
                    self._changed.notify_all()
                    return
                (phrase, gently), ticket = self._to_warm.popleft(), self._process.ticket()
            began = time.monotonic()
            try:
                self._warm(phrase, ticket)
            except Abandoned:
                self._to_warm.appendleft((phrase, gently))
            except EngineFailed:
                pass  # `stream` reports the same trouble, at a time when it matters.
            with self._changed:
                self._changed.wait_for(lambda: not self._to_warm, 2 * (time.monotonic() - began) * gently)

    def _warm(self, phrase: Phrase, ticket: int) -> None:
        text, language, whole = phrase
        fragments = self._fragments.of(text)
        for engine in self._engines(language, text)[:1]:
            covered = not whole and all(self._get(engine, language, f) is not None for f in fragments)
            if (
                not covered
                and self._cache.get(self._name(engine, language), language, text) is None
                and self._cache.can_keep()
            ):
                self._make(engine, language, fragments, True, ticket)

    def _engines(self, language: Language, text: str = "") -> list[Engine]:
        return engines_for(self._store, language, text, self._choice)

    def _speaker(self, engine: Engine, language: Language) -> str | None:
        chosen_for = Engine.SERVER if self._choice.server else Engine.KOKORO
        return self._choice.speaker(language) if engine is chosen_for else None

    def _name(self, engine: Engine, language: Language) -> str:
        """All that decides how a phrase sounds."""
        server = self._choice.server if engine is Engine.SERVER else None
        return " ".join(filter(None, (engine.name, server, self._speaker(engine, language))))

    def _key(self, engine: Engine, language: Language, fragment: Fragment) -> tuple[str, ...]:
        return self._name(engine, language), language, "fragment", fragment.text.strip().casefold()
