"""Speech to text, and text to speech."""

from cockpit.models import DEFAULT_RECOGNISER
from cockpit.speech.recogniser import Hints, Recogniser, Transcript, load_recogniser
from cockpit.speech.synthesis.engines import NoVoice
from cockpit.speech.voice import Phrase, Voice

__all__ = [
    "DEFAULT_RECOGNISER",
    "Hints",
    "NoVoice",
    "Phrase",
    "Recogniser",
    "Transcript",
    "Voice",
    "load_recogniser",
]
