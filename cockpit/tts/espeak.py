"""The espeak-ng program: robotic, but it needs no model."""

import io
import re
import subprocess

import numpy as np
import soundfile

from cockpit.core.language import Language
from cockpit.tts.onnx import Spoken
from cockpit.tts.pronunciation.mandarin import syllables

# Its plain `cmn` voice reads most characters' pinyin as if it were English.
_VOICES: dict[Language, str] = {"zh": "cmn-latn-pinyin", "en": "en-us"}
_PATIENCE_SECONDS = 20


class Espeak:
    rate = 22_050

    def phonemes(self, text: str) -> str:
        return ""

    def say(self, text: str, language: Language, speaker: str | None = None) -> Spoken:
        def pinyin(han: re.Match[str]) -> str:
            reading = f" {' '.join(syllable for word in syllables(han[0]) for syllable in word)} "
            return reading if language == "zh" else re.sub(r"\d", "", reading)

        wave = subprocess.run(
            ["espeak-ng", "-v", _VOICES[language], "-b", "1", "--stdin", "--stdout"],
            input=re.sub(r"[\u3400-\u9fff]+", pinyin, text).encode(),
            capture_output=True,
            check=True,
            timeout=_PATIENCE_SECONDS,
        ).stdout
        return Spoken(np.asarray(soundfile.read(io.BytesIO(wave), dtype="float32")[0], np.float32))
