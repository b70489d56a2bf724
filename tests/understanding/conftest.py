import pytest

from cockpit.understanding import Understanding
from cockpit.vehicle.profile import load_profile


@pytest.fixture(scope="session")
def profile():
    return load_profile()


@pytest.fixture(scope="session")
def understanding(profile):
    return Understanding(profile)
