import os

import pytest
from hypothesis import settings

from cockpit.models import default_folder

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")
os.environ["COCKPIT_MODELS"] = str(default_folder())


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test reads the user's config or key, or writes to their journal. Models and caches are shared."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "xdg-config"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "xdg-state"))
    for name in ("COCKPIT_CONFIG", "OPENAI_API_KEY", "AZURE_OPENAI_API_KEY", "DASHSCOPE_API_KEY"):
        monkeypatch.delenv(name, raising=False)
