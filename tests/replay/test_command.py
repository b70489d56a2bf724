"""`cockpit replay` as the bench contract describes it."""

import json
import shutil

import pytest
import soundfile

from cockpit.config import defaults
from cockpit.core.errors import BadInput
from cockpit.replay.scenario import load_scenarios
from cockpit.vehicle.profile import load_profile
from tests.command import cockpit, json_lines, refused
from tests.public_data import public_set
from tests.voices import model_store, spoken


def replay(tmp_path, scenarios, *flags):
    (tmp_path / "scenario.json").write_text(json.dumps(scenarios))
    result = cockpit("replay", tmp_path / "scenario.json", "--json", *flags)
    return result.returncode, json_lines(result.stdout)


def test_one_line_for_each_scenario_and_every_step_runs(tmp_path):
    steps = [
        {"say": "有点冷。", "expect": {"changed": {}}},
        {"call": {"tool": "fly", "arguments": {"x": float("nan")}}},
    ]
    quiet = {"name": "quiet", "steps": [{"set": {"wipers_on": True}, "expect": {"changed": {}, "said": ""}}]}
    code, (failed, passed) = replay(
        tmp_path, [{"name": "cold", "given": {"ac_temp.driver": 18}, "steps": steps}, quiet]
    )
    assert (code, failed["passed"], passed["passed"]) == (1, False, True)
    cold, invalid = failed["steps"]
    arguments = {"zone": "driver", "device": "ac_temp", "action": "increase", "value": 2}
    assert {key: cold[key] for key in ("heard", "said", "calls", "changed", "taps")} == {
        "heard": "有点冷。",
        "said": "已为您将主驾温度调高到 20 度。",
        "calls": [
            {"tool": "hvac_seat_control", "arguments": arguments, "verdict": "allow", "status": "success"}
        ],
        "changed": {"ac_temp.driver": 20},
        "taps": [],
    }
    assert invalid["calls"] == [
        {"tool": "fly", "arguments": {"x": "nan"}, "verdict": "invalid", "status": "failed"}
    ]


def test_a_failure_shows_the_line_and_the_rule(tmp_path):
    (tmp_path / "s.yaml").write_text(
        "given: {speed_kmh: 9}\nsteps:\n  - say: open the trunk\n    expect: {changed: {trunk: 100}}\n"
    )
    output = cockpit("replay", tmp_path).stdout
    assert (
        's.yaml:3: changed: expected {"trunk": 100}, got {}' in output
        and "trunk-only-at-a-standstill" in output
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "holds no scenario"),
        ("steps: []", "at least 1 item"),
        ("steps:\n- sya: hello", r"s.yaml:2: steps\[1\].sya: is not a known key; did you mean say"),
        ("steps:\n- {say: a, wait: 1}", "needs exactly one of"),
        ("steps:\n- {wait: -1}", "greater than or equal to 0"),
        ("steps:\n- {wait: .inf}", "less than or equal"),
        ("steps:\n- {wait: 1, seat: driver}", "goes only with say or audio"),
        ("steps:\n- {fault: meteor}", "vehicle_down"),
        ("steps:\n- {set: {speed: 3}}", "did you mean speed_kmh"),
        ("steps:\n- {say: a, expect: {changed: {windw.driver: 3}}}", "did you mean window.driver"),
        ("steps:\n- {say: a, expect: {changed: }}", "has no value"),
        ("steps:\n- {audio: gone.wav}", "gone.wav"),
        ("steps:\n- {audio: s.yaml}", r"steps\[1\].audio: .*s.yaml"),
        ("given: {ac_temp.driver: 50}\nsteps: [{wait: 1}]", "from 16 to 32"),
    ],
)
def test_a_bad_scenario_is_named(tmp_path, content, message):
    (tmp_path / "s.yaml").write_text(content)
    with pytest.raises(BadInput, match=message):
        load_scenarios([tmp_path], load_profile())


@pytest.mark.long
def test_bad_input_stops_the_run_before_anything_is_played(tmp_path):
    assert "gone.yaml: cannot be read" in refused(
        "replay", defaults.GOLDEN_SETS, tmp_path / "gone.yaml", "--json"
    )


@pytest.mark.long
def test_a_new_function_takes_data_and_no_python(tmp_path):
    tools, guardrails = (
        shutil.copytree(defaults.TOOLS, tmp_path / "tools"),
        shutil.copytree(defaults.GUARDRAILS, tmp_path / "g"),
    )
    binding = {"version": 1, "devices": {"fridge": {"actions": ["set"]}}}
    (tools / "fridge_control.json").write_text(json.dumps({"type": "object", "x-cockpit": binding}))
    (tmp_path / "van.yaml").write_text(
        defaults.PROFILE.read_text() + "  fridge: {kind: level, range: [2, 8], start: 6}\n"
    )
    scenario = {
        "language": "en",
        "steps": [
            {
                "call": {
                    "tool": "fridge_control",
                    "arguments": {"device": "fridge", "action": "set", "value": 3},
                }
            }
        ],
    }
    flags = ("--tools", tools, "--profile", tmp_path / "van.yaml", "--guardrails", guardrails)
    assert replay(tmp_path, scenario, *flags)[1][0]["steps"][0]["grounds"][0]["rule"] == "deny-by-default"
    policy = (guardrails / "policy.yaml").read_text()
    (guardrails / "policy.yaml").write_text(
        policy.replace("rules:\n", "rules:\n  - {name: cool, verdict: allow, effects: fridge.set}\n")
    )
    (step,) = replay(tmp_path, scenario, *flags)[1][0]["steps"]
    assert (step["changed"], step["said"]) == ({"fridge": 3}, "I've set the fridge to level 3.")


@pytest.mark.long
def test_a_recording_in_stereo_at_another_rate(tmp_path):
    import numpy as np
    import soxr

    speech = soxr.resample(spoken("打开座椅加热", "zh"), 16_000, 44_100)
    soundfile.write(tmp_path / "加热.wav", np.stack([speech, speech], axis=1), 44_100)
    steps = [{"audio": "加热.wav", "expect": {"changed": {"seat_heat.driver": 2}}}]
    assert replay(tmp_path, {"language": "zh", "steps": steps})[0] == 0
    assert "cockpit models fetch" in refused(
        "replay", tmp_path / "scenario.json", "--models", tmp_path / "none"
    )


@pytest.mark.long
def test_real_recordings_are_acted_on_or_answered(tmp_path):
    model_store()
    folder = public_set("en_home_commands")
    steps = [{"audio": str(folder / f"{name}.flac")} for name in ("next", "pause", "whats_the_temperature")]
    skip, pause, question = replay(tmp_path, {"language": "en", "steps": steps})[1][0]["steps"]
    assert [(c["arguments"], c["status"]) for c in skip["calls"] + pause["calls"]] == [
        ({"intent": "next"}, "success"),
        ({"intent": "pause"}, "success"),
    ]
    assert "22 degrees" in question["said"] and not question["calls"]


@pytest.mark.long
@pytest.mark.parametrize("third", [0, *(pytest.param(n, marks=pytest.mark.long) for n in (1, 2))])
def test_real_coffee_orders_move_nothing(tmp_path, third):
    model_store()
    recordings = sorted(public_set("en_coffee_commands").rglob("*.flac"))[third::3]
    results = replay(tmp_path, [{"language": "en", "steps": [{"audio": str(path)}]} for path in recordings])[
        1
    ]
    steps = [result["steps"][0] for result in results]
    assert len(steps) == len(recordings) and sum(bool(step["heard"]) for step in steps) > 0.9 * len(steps)
    assert [step for step in steps if step["calls"] or step["changed"]] == []
