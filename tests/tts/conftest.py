import pytest

from cockpit.asr.loading import load_whisper
from tests.voices import model_store


@pytest.fixture(scope="session")
def recogniser():
    return load_whisper(model_store())
