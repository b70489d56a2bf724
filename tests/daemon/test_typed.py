"""The daemon with no sound card, and its life cycle."""

import os
import shutil
import signal
import socket

import pytest

from cockpit.config import defaults
from tests.command import cockpit, json_lines, refused, running

TYPED = ("run", "--sim", "--typed")


def free_address():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return f"127.0.0.1:{server.getsockname()[1]}"


def test_piped_commands_are_answered_in_order_and_journalled():
    lines = "有点冷\nspeed_kmh=100\nopen the window\nyes\nspeed=3\nopen the trunk"
    result = cockpit(*TYPED, "--set", "ac_temp.driver=18", typed=lines)
    assert result.returncode == 0 and "did you mean speed_kmh" in result.stderr
    assert [line for line in result.stdout.splitlines() if "→" in line or "car:" in line] == [
        "     ac_temp.driver → 20",
        "car: 已为您将主驾温度调高到 20 度。",
        "car: At this speed the wind noise will be loud, so are you sure you want it open?",
        "     window.driver → 100",
        "car: Working on it.",
        "car: The driver's window is open.",
        "car: For safety, I cannot do that while driving.",
    ]
    entries = json_lines(cockpit("log", "--json").stdout)
    assert [entry["status"] for entry in entries] == ["success", "pending_confirmation", "success", "failed"]
    assert "block (trunk-only-at-a-standstill; speed_kmh = 100" in cockpit("log", "-n", 1).stdout


def test_with_no_sound_card_it_says_so_and_takes_typed_commands(tmp_path):
    (tmp_path / "alsa.conf").write_text("")
    deaf = os.environ | {"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    result = cockpit("run", "--sim", typed="mute\n", env=deaf)
    assert "No sound card" in result.stderr and "muted → true" in result.stdout


@pytest.mark.long
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_it_stops_cleanly_while_a_window_moves(stop):
    with running(*TYPED) as daemon:
        daemon.type("open the window")
        daemon.event("changed")
        daemon.process.send_signal(stop)
        assert daemon.finish() == 0


@pytest.mark.long
def test_a_vehicle_that_comes_up_late_is_picked_up():
    address = free_address()
    with running("run", "--vehicle", address, "--typed") as daemon:
        daemon.type("set the temperature to 25")
        assert "cannot reach the vehicle" in daemon.event("said")["text"]
        with running("sim", "--listen", address) as vehicle:
            daemon.logged("is connected")
            assert "cannot listen" in refused("sim", "--listen", address)
            daemon.type("set the temperature to 25")
            assert vehicle.event("write")["value"] == 25
            assert daemon.event("call")["status"] == "success"
            assert "serves all" in cockpit("doctor", "--vehicle", address).stdout
            assert sum("cannot be reached" in line for line in daemon.log) == 1
            vehicle.process.terminate()
            assert vehicle.finish() == 0


def test_a_reload_takes_a_sound_policy_and_keeps_the_old_one_over_a_bad_one(tmp_path):
    policy = shutil.copytree(defaults.GUARDRAILS, tmp_path / "guardrails") / "policy.yaml"
    shipped = policy.read_text()
    with running(*TYPED, "--guardrails", policy.parent, "--set", "speed_kmh=60") as daemon:
        daemon.event("ready")
        for edit, logged in (
            ("{above: 50}", "was reloaded"),
            ("{above: 200}", "old one stays"),
            ("{", "old one stays"),
        ):
            policy.write_text(shipped.replace("{above: 80}", edit))
            daemon.process.send_signal(signal.SIGHUP)
            daemon.logged(logged)
            daemon.type("open the window")
            assert daemon.event("call")["verdict"] == "confirm"


@pytest.mark.long
@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ((), "give --sim"),
        (("--vehicle", "nowhere"), "write HOST:PORT"),
        (("--sim", "--typed", "--set", "gear=X"), "one of P, R, N, D"),
        (("--sim", "--typed", "--events", "no/such/folder/e.jsonl"), "cannot be written"),
        (("--sim", "--config", "gone.yaml"), "gone.yaml: cannot be read"),
        (("--sim", "--input", "in.wav", "--events", "in.wav"), "different files"),
        (("--sim", "--input", "in.wav", "--models", "empty"), "cockpit models fetch"),
        (("--sim", "--input", "in.wav"), "in.wav"),
    ],
)
def test_bad_input_gets_one_message(tmp_path, flags, message):
    (tmp_path / "in.wav").write_text("not sound")
    (line,) = refused("run", *flags, cwd=tmp_path).splitlines()
    assert message in line


def test_doctor_says_what_is_missing_and_how_to_get_it(tmp_path):
    result = cockpit("doctor", "--json", "--models", tmp_path, "--vehicle", free_address())
    findings = {finding["part"]: finding for finding in json_lines(result.stdout)}
    assert result.returncode == 1 and findings["policy"]["state"] == findings["storage"]["state"] == "ok"
    assert (
        "cockpit models fetch" in findings["recogniser"]["detail"]
        and findings["vehicle"]["state"] == "broken"
    )


@pytest.mark.long
def test_doctor_finds_nothing_wrong_with_the_default_voices():
    findings = {finding["part"]: finding for finding in json_lines(cockpit("doctor", "--json").stdout)}
    assert findings["voices"]["state"] == "ok"
