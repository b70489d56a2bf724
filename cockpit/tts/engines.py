"""Which engines can speak a language here, best first. Deciding loads none of them."""

import shutil
from enum import StrEnum
from importlib.util import find_spec

from cockpit.config.settings import VoiceSettings
from cockpit.core.errors import BadInput, CockpitError
from cockpit.core.language import Language, has_han
from cockpit.models import ModelStore


class NoVoice(CockpitError):
    """Nothing that is installed can speak."""


class Engine(StrEnum):
    SERVER = "the Wyoming server"
    KOKORO = "Kokoro"
    PIPER_ESPEAK = "Piper, with espeak-ng's pronunciation"
    PIPER = "Piper, with CMUdict's pronunciation"
    ESPEAK = "espeak-ng"


USUAL = VoiceSettings()
HOW_TO_GET_A_VOICE = "Run `cockpit models fetch`, or install espeak-ng."


def engines_for(
    store: ModelStore, language: Language, text: str = "", choice: VoiceSettings = USUAL
) -> list[Engine]:
    piper = language == "en" and store.has("piper-en")
    dictionary = store.has("cmudict")
    usable = {
        # An English voice would spell Mandarin out, so it speaks only what it was given a voice for.
        Engine.SERVER: bool(choice.server and (choice.speaker(language) or not (choice.zh or choice.en))),
        Engine.PIPER_ESPEAK: piper and find_spec("piper") is not None,
        Engine.PIPER: piper and dictionary,
        Engine.KOKORO: store.has("kokoro") and (language == "zh" or dictionary),
        Engine.ESPEAK: shutil.which("espeak-ng") is not None,
    }
    engines = [engine for engine, present in usable.items() if present]
    # Only Kokoro can say a Chinese name properly inside an English sentence, or has several speakers.
    if (has_han(text) and language == "en") or (choice.speaker(language) and not choice.server):
        engines.sort(key=lambda engine: engine is not Engine.KOKORO)
    return engines


def check_speakers(store: ModelStore, choice: VoiceSettings) -> None:
    for language, initial in (("zh", "z"), ("en", "a")) if not choice.server else ():
        if speaker := getattr(choice, language):
            known = sorted(path.stem for path in store.path("kokoro").glob(f"{initial}?_*.bin"))
            if speaker not in known:
                raise BadInput(f"voice.{language}: there is no {speaker!r}. Choose from: {', '.join(known)}.")
