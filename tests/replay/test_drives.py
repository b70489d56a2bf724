"""A drive through a real daemon, recorded, replayed and cut. The model is scripted."""

import json
import shutil

import pytest

from cockpit.config import defaults
from tests.cloud.rig import CHAT
from tests.command import cockpit, json_lines, refused, running
from tests.console.cab import cab_in, scene

VOLUME = {"name": "infotainment_control", "arguments": {"device": "volume", "action": "set", "value": 70}}
LAP = [
    "I'm a bit cold",
    "撤销",
    {"set": {"speed_kmh": 100, "gear": "D"}},
    "Open the trunk",
    "Open the window to 5 percent",
    "Yes",
    "Close the window",
    {"set": {"speed_kmh": 0}},
    "Play some jazz",
    "导航回家",
    "Set the fan to 5",
]


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drives")
    with cab_in(folder, "--record", folder / "monday") as cab:
        assert cab.status["recording"] == "decisions"
        cab.ask("bench", set={"latitude": 39.9123})
        cab.say("Remember that my home is at 8 Elm Road")
        cab.say(CHAT, {"calls": VOLUME}, {"say": "Shakespeare."})
        for step in LAP * 5:
            cab.say(step) if isinstance(step, str) else cab.ask("bench", **step)
        cab.ask("bench", fault="reply_lost")
        cab.say("Set the volume to 10")
        cab.ask("bench", fault="vehicle_down")
        cab.until(lambda: "vehicle" in cab.limits)
        cab.say("Set the volume to 20")
        cab.show(scene(200))
        cab.say("What's this?", {"say": "A bridge."})
        cab.say("Which coolant does it take?")
    return folder / "monday"


@pytest.mark.long
def test_it_replays_to_the_same_decisions_and_a_changed_policy_shows(drive, tmp_path):
    result = cockpit("replay", drive, "--json")
    steps = json_lines(result.stdout)[0]["steps"]
    assert result.returncode == 0 and len(steps) > 50 and sum(len(step["calls"]) for step in steps) > 45, (
        result.stdout
    )
    assert {call["verdict"] for step in steps for call in step["calls"]} == {"allow", "confirm", "block"}
    policy = shutil.copytree(defaults.GUARDRAILS, tmp_path / "g") / "policy.yaml"
    policy.write_text(policy.read_text().replace("wind-noise", "draught"))
    assert "confirm by draught" in cockpit("replay", drive, "--guardrails", policy.parent).stdout

    recorded = (drive / "drive.jsonl").read_text()
    assert [path.name for path in drive.iterdir()] == ["drive.jsonl"]
    assert "39.9123" not in recorded and "/9j/" not in recorded

    assert "Open the trunk" in cockpit("scenario", "turns", drive).stdout.splitlines()[4]
    cut = cockpit("scenario", "cut", drive, "--from", 2, "--to", 11, "-o", tmp_path / "cut.yaml")
    assert cut.returncode == 0 and "8 Elm Road" in (tmp_path / "cut.yaml").read_text(), cut.stderr
    assert cockpit("replay", tmp_path / "cut.yaml").returncode == 0

    (tmp_path / "drive.jsonl").write_text(recorded[:-7])
    assert cockpit("replay", tmp_path / "drive.jsonl").returncode == 0
    (tmp_path / "drive.jsonl").write_text(recorded.replace('"Heard",{"text"', '"Heard",{"txt"'))
    assert "is not as `cockpit run --record` wrote it" in refused("replay", tmp_path / "drive.jsonl")
    assert "is not empty" in refused("run", "--sim", "--typed", "--record", drive)


@pytest.mark.long
def test_sound_is_kept_only_after_consent(tmp_path):
    with cab_in(tmp_path, "--record", tmp_path / "drive") as cab:
        cab.lend_sound()
        for level in ("decisions", "audio"):
            cab.ask("record", level=level)
            cab.messages.clear()
            cab.speak("Hey Jarvis, what is the temperature?")
            cab.until(lambda: cab.all("said") and not cab.status["busy"])
            assert len(list(tmp_path.glob("drive/audio/*.flac"))) == (cab.status["recording"] == "audio")
        cab.ask("record", level="off")
        assert cab.refusal("record", level="audio") and cab.status["recording"] == "off"
    assert cockpit("replay", tmp_path / "drive").returncode == 0


@pytest.mark.long
def test_shadow_mode_decides_everything_and_sends_nothing(tmp_path):
    with running("sim", "--listen", "127.0.0.1:0", "--set", "speed_kmh=60") as vehicle:
        flags = (
            "--vehicle",
            vehicle.logged("listening on").split()[-1],
            "--shadow",
            "--record",
            tmp_path / "d",
        )
        typed = "Open the window\n" * 4 + "Open the trunk\nCall 112\n"
        events = json_lines(cockpit("run", "--typed", "--json", *flags, typed=typed).stdout)
    calls = [(event["verdict"], event["status"]) for event in events if event["type"] == "call"]
    assert calls == [("allow", "failed")] * 4 + [("block", "failed"), ("allow", "failed")]
    assert not vehicle.seen("write") and "shadow mode, so I did not open" in json.dumps(events)
    assert cockpit("replay", tmp_path / "d").returncode == 0


def test_a_slow_receipt_is_cut_with_its_own_turn(tmp_path):
    with cab_in(tmp_path, "--record", tmp_path / "drive") as cab:
        for words in ("Open the sunroof", "Turn on the fog lights"):
            cab.ask("text", text=words)
        cab.until(lambda: len(cab.all("call")) == 2)
    cut = cockpit("scenario", "cut", tmp_path / "drive", "-o", tmp_path / "cut.json")
    steps = [step for step in json.loads((tmp_path / "cut.json").read_text())[0]["steps"] if "say" in step]
    assert [step["expect"]["changed"] for step in steps] == [{"sunroof": 100}, {"fog_lights": True}], cut
