"""Which engines can speak a language here, best first. Deciding loads none of them."""

import shutil
from enum import StrEnum
from importlib.util import find_spec

from cockpit.core.errors import CockpitError
from cockpit.core.language import Language, has_han
from cockpit.models import ModelStore


class NoVoice(CockpitError):
    """Nothing that is installed can speak."""


class Engine(StrEnum):
    KOKORO = "Kokoro"
    PIPER_ESPEAK = "Piper, with espeak-ng's pronunciation"
    PIPER = "Piper, with CMUdict's pronunciation"
    ESPEAK = "espeak-ng"


HOW_TO_GET_A_VOICE = "Run `cockpit models fetch`, or install espeak-ng."


def engines_for(store: ModelStore, language: Language, text: str = "") -> list[Engine]:
    piper = language == "en" and store.has("piper-en")
    dictionary = store.has("cmudict")
    usable = {
        Engine.PIPER_ESPEAK: piper and find_spec("piper") is not None,
        Engine.PIPER: piper and dictionary,
        Engine.KOKORO: store.has("kokoro") and (language == "zh" or dictionary),
        Engine.ESPEAK: shutil.which("espeak-ng") is not None,
    }
    engines = [engine for engine, present in usable.items() if present]
    if has_han(text):
        # Only Kokoro can say a Chinese name properly inside an English sentence.
        engines.sort(key=lambda engine: engine is not Engine.KOKORO)
    return engines
