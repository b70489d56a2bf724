import pytest

from cockpit.models import ModelStore
from cockpit.nlu import Nlu
from cockpit.nlu.distress.model import Distress
from cockpit.skills.registry import SKILLS
from cockpit.vehicle.profile import load_profile


@pytest.fixture(scope="session")
def profile():
    return load_profile()


@pytest.fixture(scope="session")
def nlu(profile):
    return Nlu(profile, SKILLS, distress=Distress(ModelStore()))
