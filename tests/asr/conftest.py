import pytest

from cockpit.asr.loading import load_recogniser
from tests.voices import model_store


@pytest.fixture(scope="session")
def recogniser():
    return load_recogniser(model_store())
