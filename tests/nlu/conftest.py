import pytest

from cockpit.nlu import Nlu
from cockpit.skills.registry import SKILLS
from cockpit.vehicle.profile import load_profile


@pytest.fixture(scope="session")
def profile():
    return load_profile()


@pytest.fixture(scope="session")
def nlu(profile):
    return Nlu(profile, SKILLS)
