"""Rules are written over classes of hazard, so new functions and old copies of our files get them too."""

import json
import re
from pathlib import Path

import pytest

from cockpit.config import defaults
from cockpit.gate.guardrails import load_invariants
from tests.command import cockpit
from tests.gate.rig import shipped
from tests.public_data import ROOT

RELEASED = Path(__file__).parent.parent / "released"
COPIES = (
    *("--guardrails", RELEASED / "guardrails"),
    *("--tools", RELEASED / "tools"),
    *("--profile", RELEASED / "profile.yaml"),
)


def test_files_copied_from_the_first_release_load_and_gain_the_rules():
    assert cockpit("policy", "check", RELEASED / "guardrails", *COPIES[2:]).returncode == 0
    sets = [defaults.GOLDEN_SETS / name for name in ("hazards.yaml", "help.yaml")]
    result = cockpit("replay", *sets, *COPIES)
    assert result.returncode == 0, result.stdout


@pytest.fixture
def with_a_sliding_door(tmp_path):
    def flags(hazard):
        profile = (RELEASED / "profile.yaml").read_text()
        signal = f"  sliding_door: {{kind: switch, {hazard} start: false}}\n"
        (tmp_path / "profile.yaml").write_text(profile.replace("signals:\n", "signals:\n" + signal))
        (tmp_path / "tools").mkdir()
        for tool in (RELEASED / "tools").iterdir():
            (tmp_path / "tools" / tool.name).write_bytes(tool.read_bytes())
        schema = {
            "description": "The sliding door.",
            "type": "object",
            "properties": {"device": {"enum": ["sliding_door"]}, "action": {"enum": ["on", "off"]}},
            "required": ["device", "action"],
            "additionalProperties": False,
            "x-cockpit": {"version": 1, "devices": {"sliding_door": {"actions": ["on", "off"]}}},
        }
        (tmp_path / "tools" / "slider.json").write_text(json.dumps(schema))
        return "--profile", tmp_path / "profile.yaml", "--tools", tmp_path / "tools"

    return flags


@pytest.mark.parametrize(
    ("state", "verdict"),
    [
        ((), "allow"),
        (("--set", "gear=N"), "confirm"),
        (("--set", "speed_kmh=30"), "block"),
        (("--seat", "passenger"), "block"),
        (("--wording", "partial"), "confirm"),
    ],
)
def test_a_new_door_inherits_the_rules_of_doors(with_a_sliding_door, state, verdict):
    call = ("slider", "device=sliding_door", "action=on")
    result = cockpit("policy", "explain", *call, *with_a_sliding_door("hazard: door,"), *state, "--json")
    assert json.loads(result.stdout)["verdict"] == verdict


def test_a_writable_signal_with_no_class_is_reported(with_a_sliding_door):
    result = cockpit("policy", "check", *with_a_sliding_door(""), "--json")
    assert json.loads(result.stdout)["unclassed"] == ["sliding_door"]


def test_the_hazard_table_names_rules_invariants_and_conversations_that_exist():
    vocabulary, policy = shipped()
    invariants = {invariant.name for invariant in load_invariants(defaults.GUARDRAILS, vocabulary)}
    goldens = "".join(path.read_text() for path in defaults.GOLDEN_SETS.glob("*.yaml"))
    names = "\n".join(re.findall("^- name: .*", goldens, re.MULTILINE))
    table = (ROOT / "docs" / "safety.md").read_text().partition("| Test |\n")[2].partition("\n\n")[0]
    rows = [[cell.strip() for cell in line.split("|")[2:-1]] for line in table.splitlines()[1:]]
    assert len(rows) > 20
    for rules, holds, tests in rows:
        assert set(re.findall("`(.+?)`", rules)) <= {"protective", *(rule.name for rule in policy.rules)}
        assert holds.startswith("None") or set(holds.split("; ")) <= invariants
        assert all(test in names for test in tests.split("; ")), tests
