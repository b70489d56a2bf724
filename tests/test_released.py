"""What users stored with the first release opens whole."""

import shutil
from pathlib import Path

import pytest

from cockpit.config.settings import Settings
from tests.command import cockpit, json_lines

RELEASED = Path(__file__).parent / "released"


@pytest.fixture
def its_state():
    shutil.copytree(RELEASED / "state", Settings().state_folder)


def test_its_config_policy_phrases_memory_and_manual_index_serve_a_drive(its_state):
    lines = (
        "Open the cargo flap",
        "Take me home",
        "What should the tyre pressure be?",
        "speed_kmh=50",
        "Open the door",
    )
    flags = "--sim", "--typed", "--json", "--config", RELEASED / "config.yaml"
    events = json_lines(cockpit("run", *flags, typed="\n".join(lines) + "\n").stdout)
    said = " ".join(event["text"] for event in events if event["type"] == "said")
    for words in ("The cargo flap is open", "8 Elm Road", "270 kPa", "while driving"):
        assert words in said


def test_its_journal_is_read_to_the_last_entry(its_state):
    entries = json_lines(cockpit("log", "--json").stdout)
    assert sorted(entry["decision"]["verdict"] for entry in entries) == ["allow"] * 4 + ["block", "confirm"]


def test_its_recorded_drive_replays_to_the_same_decisions(tmp_path):
    shutil.copy(RELEASED / "drive.jsonl", tmp_path)
    # The rules that the recorder copied beside it are these same files.
    for name in ("guardrails", "tools", "phrases"):
        shutil.copytree(RELEASED / name, tmp_path / "rules" / name / name)
    (tmp_path / "rules" / "profile").mkdir()
    shutil.copy(RELEASED / "profile.yaml", tmp_path / "rules" / "profile")
    (result,) = json_lines(cockpit("replay", tmp_path, "--json").stdout)
    assert result["passed"] and sum(len(step["calls"]) for step in result["steps"]) == 6
