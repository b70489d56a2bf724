import pytest

from cockpit.agent.recognition import Recognition
from cockpit.asr.loading import load_whisper
from cockpit.config.settings import Settings
from cockpit.nlu import Nlu
from cockpit.skills.registry import SKILLS
from cockpit.vehicle.profile import load_profile
from tests.voices import model_store


@pytest.fixture(scope="session")
def recogniser():
    return load_whisper(model_store())


@pytest.fixture(scope="session")
def nlu():
    return Nlu(load_profile(), SKILLS)


@pytest.fixture(scope="session")
def recognition():
    model_store()
    return Recognition(Settings())
