"""The same scenario against a running daemon: typed, spoken, and through a sound card."""

import contextlib
import json
import sys

import pytest

from tests.command import cockpit, json_lines, refused, running
from tests.console.cab import cab_in
from tests.pulse import private_pulse
from tests.replay.test_runs import written
from tests.voices import model_store

SCENARIO = {
    "given": {"speed_kmh": 100, "gear": "D"},
    "steps": [
        {"say": "Open the window a little", "expect": {"changed": {}, "calls": [{"rule": "wind-noise"}]}},
        {"touch": "yes", "expect": {"verdict": "allow", "write_within_ms": 60_000}},
        {"set": {"speed_kmh": 0}},
        {"fault": "vehicle_down"},
        {"say": "Set the volume to 40", "expect": {"changed": {}, "said_has": "cannot reach"}},
    ],
}
HOOK = """
import sys
from cockpit.replay.rig.hooks import Endpoint, GrpcHook
address, verb, *rest = sys.argv[1:]
if verb == "reset":
    GrpcHook(Endpoint(address)).reset()
elif verb == "fault":
    sys.exit("this rig has no faults")
"""


@contextlib.contextmanager
def rig(*flags, **options):
    with running("sim", "--listen", "127.0.0.1:0") as vehicle:
        address = vehicle.logged("listening on").split()[-1]
        with running("run", "--vehicle", address, "--language", "en", *flags, **options) as daemon:
            daemon.logged("Ready")
            yield address, vehicle


@pytest.mark.long
def test_a_scenario_passes_on_a_rig_as_on_the_simulator_and_what_it_cannot_do_is_reported(tmp_path):
    file = written(tmp_path / "s.json", [SCENARIO, SCENARIO])
    assert cockpit("replay", file).returncode == 0
    with rig("--typed") as (address, vehicle):
        result = cockpit("replay", file, "--daemon", "--hook", f"grpc:{address}")
        assert result.returncode == 0 and len(vehicle.seen("write")) == 2, result.stdout

        # This hook says that it has set the speed, and hasn't.
        (tmp_path / "hook.py").write_text(HOOK)
        steps = ([{"fault": "reply_lost"}], [{"say": "Open the trunk"}, {"call": {"tool": "stop"}}])
        file = written(file, [SCENARIO, *({"steps": some} for some in steps)])
        result = cockpit(
            "replay", file, "--daemon", "--json", "--hook", f"{sys.executable} {tmp_path}/hook.py {address}"
        )
        unset, no_fault, no_call = (json.dumps(line["steps"]) for line in json_lines(result.stdout))
        assert (
            "speed_kmh reads 0, not 100" in unset
            and "has no faults" in no_fault
            and "needs the simulator" in no_call
        )
        assert result.returncode == 1 and len(vehicle.seen("write")) == 2


@pytest.mark.long
def test_a_vehicle_that_is_not_known_for_a_simulator_needs_the_flag(tmp_path):
    file = written(tmp_path / "s.json", {"steps": [{"say": "Open the trunk"}]})
    with running("sim", "--listen", "127.0.0.1:0") as vehicle:
        address = vehicle.logged("listening on").split()[-1]
    with running("run", "--vehicle", address, "--typed") as daemon:
        url = daemon.logged("console is at").split()[-1]
        assert "--actuate-real-vehicle" in refused("replay", file, "--url", url)


@pytest.mark.long
def test_speech_reaches_a_daemon_through_its_console(tmp_path):
    step = {"say": "Turn on the seat heater", "expect": {"changed": {"seat_heat.driver": 2}}}
    with cab_in(tmp_path) as cab:
        result = cockpit(
            "replay", written(tmp_path / "s.json", {"steps": [step]}), "--url", cab.url, "--voices", 1
        )
    assert result.returncode == 0, result.stdout


@pytest.mark.long
def test_and_through_a_sound_card(tmp_path):
    model_store()
    step = {"say": "Turn on the seat heater", "expect": {"changed": {"seat_heat.driver": 2}, "silent": False}}
    file = written(tmp_path / "s.json", {"steps": [step]})
    with private_pulse() as pulse, rig(env=pulse.env) as (address, _):
        flags = ("--acoustic", "--hook", f"grpc:{address}", "--json")
        result = cockpit("replay", file, *flags, env=pulse.env | {"PULSE_SINK": "cabin"})
    assert result.returncode == 0 and json_lines(result.stdout)[0]["steps"][0]["latency_ms"]["reply"], result


def test_a_verdict_comes_from_the_settled_vehicle_whatever_its_start(tmp_path):
    def door(changed):
        return {
            "given": {"door_open.rear_left": False},
            "steps": [{"say": "Open the rear left door", "expect": {"changed": changed}}],
        }

    file = written(tmp_path / "s.json", [door({}), door({"door_open.rear_left": True})])
    with cab_in(tmp_path) as cab:
        result = cockpit("replay", file, "--url", cab.url, "--repeat", 3, "--json")
        assert [line["passed"] for line in json_lines(result.stdout)] == [False] * 3 + [True] * 3
    with rig("--typed") as (_, vehicle):
        vehicle.type("volume=7")
        step = {"say": "Turn on the fog lights", "expect": {"changed": {"fog_lights": True}}}
        assert cockpit("replay", written(file, {"steps": [step]}), "--daemon").returncode == 0
