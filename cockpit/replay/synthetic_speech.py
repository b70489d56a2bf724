"""Synthetic users, for tests and benchmarks. They are easier to recognise than real ones."""

import threading
from pathlib import Path

import numpy as np
import soxr

from cockpit.core.errors import BadInput
from cockpit.core.language import Language
from cockpit.core.sound import LISTENING_RATE, SPEAKING_RATE, Samples
from cockpit.models import ModelStore
from cockpit.tts.cache import PhraseCache
from cockpit.tts.engines import Engine
from cockpit.tts.synthesiser import Synthesiser

SPEAKERS: dict[Language, tuple[str, ...]] = {
    "zh": (
        "zm_yunyang",
        "zf_xiaoxiao",
        "zm_yunxi",
        "zf_xiaoyi",
        "zm_yunjian",
        "zm_yunxia",
        "zf_xiaoni",
        "zf_xiaobei",
    ),
    "en": ("am_michael", "af_heart", "am_fenrir", "af_bella", "am_puck", "af_sarah", "am_eric", "af_kore"),
}
"""Kokoro's speakers. The first is the default, and is not the agent's own voice."""


class SyntheticUsers:
    def __init__(self, store: ModelStore, cache_folder: Path, threads: int = 2) -> None:
        self._synthesiser = Synthesiser(store, threads)
        self._cache = PhraseCache(cache_folder)
        self._lock = threading.Lock()

    def say(self, text: str, language: Language, speaker: str | None = None) -> Samples:
        """The text at LISTENING_RATE, with no silence around it. A cached phrase never varies."""
        return self.say_in_parts([text], language, speaker)[0]

    def say_in_parts(self, parts: list[str], language: Language, speaker: str | None = None) -> list[Samples]:
        """One take, cut between the parts, so that each keeps the tune of the whole."""
        speaker = speaker or SPEAKERS[language][0]
        if not any(speaker in speakers for speakers in SPEAKERS.values()):
            raise BadInput(f"There is no speaker {speaker!r}. Choose from: {', '.join(SPEAKERS[language])}.")
        keys = [(speaker, language, *parts, str(place)) for place in range(len(parts))]
        with self._lock:
            sounds = [sound for key in keys if (sound := self._cache.get(*key)) is not None]
            if len(sounds) < len(keys):
                sounds = self._synthesiser.say_in_parts(Engine.KOKORO, parts, language, speaker)
                for sound, key in zip(sounds, keys, strict=True):
                    self._cache.put(sound, *key)
        return [
            np.asarray(soxr.resample(sound, SPEAKING_RATE, LISTENING_RATE), np.float32) for sound in sounds
        ]
