import pytest

from tests.cloud.realtime.rig import KEY, VARIABLE


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv(VARIABLE, KEY)
