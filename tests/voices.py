"""Real models and synthetic speech for tests."""

from functools import cache

from cockpit.models import ModelStore, default_folder, default_models
from cockpit.replay.synthetic_speech import SPEAKERS, SyntheticUsers

__all__ = ["SPEAKERS", "model_store", "spoken", "spoken_in_parts"]


@cache
def model_store():
    """The user's own store, with any missing default model fetched."""
    store = ModelStore()
    store.fetch(name for name in default_models() if not store.has(name))
    return store


@cache
def _users():
    return SyntheticUsers(model_store(), default_folder() / "synthetic-speech")


def spoken(text, language, voice=None):
    """The text at 16 kHz, with no silence around it. `voice` is one of `SPEAKERS[language]`."""
    return _users().say(text, language, voice)


def spoken_in_parts(parts, language):
    return _users().say_in_parts(parts, language)
