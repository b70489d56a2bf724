import pytest

from tests.voices import model_store


@pytest.fixture(scope="session")
def vad_model():
    return model_store().path("silero-vad")
