import gc
import logging
import os

import pytest
from hypothesis import settings

from cockpit.models import default_folder

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")
os.environ["COCKPIT_MODELS"] = str(default_folder())


def pytest_collection_finish():
    """Sweeping every imported module would stall a test's servers for longer than a feed may pause."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test reads the user's config or key, or writes to their journal. Models and caches are shared."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "xdg-config"))
    # Warming would take both cores from the tests that run beside this one.
    (home / "xdg-config" / "cockpit").mkdir(parents=True)
    (home / "xdg-config" / "cockpit" / "config.yaml").write_text("audio: {warm_replies: false}")
    monkeypatch.setenv("XDG_STATE_HOME", str(home / "xdg-state"))
    for name in ("COCKPIT_CONFIG", "OPENAI_API_KEY", "AZURE_OPENAI_API_KEY", "DASHSCOPE_API_KEY"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def no_swallowed_fault(caplog):
    """The agent logs an exception and goes on. In a test, that is a failure."""
    yield
    records = (record for record in caplog.get_records("call") if record.name == "cockpit.core.bus")
    assert [
        record.exc_info for record in records if record.levelno >= logging.ERROR and record.exc_info
    ] == []
