"""Erasing reaches all that the daemon has written, and little is written in the first place."""

import stat

import pytest

from cockpit.agent.own_words import OwnWords
from cockpit.replay.cab import VirtualCab
from tests.cloud.rig import rulebook
from tests.command import cockpit


@pytest.fixture
def cached_reply(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (reply := tmp_path / "cache" / "cockpit" / "phrases" / "old.phrase").parent.mkdir(parents=True)
    reply.write_bytes(b"sound")
    return reply


@pytest.mark.parametrize("driver", ["owner", "guest"])
def test_by_voice_with_no_fact_remembered(tmp_path, cached_reply, driver):
    (config := tmp_path / "config.yaml").write_text("state: .")
    (events := tmp_path / "events.jsonl").touch(0o644)
    turns = "Navigate to Quince Lane\nIn ten minutes navigate to Medlar Road\n"
    turns += "Delete all my data\nYes\nWhat timers are set\n"
    flags = ("--sim", "--typed", "--set", f"driver_id={driver}", "--config", config, "--events", events)
    said = cockpit("run", *flags, typed=turns).stdout.partition("I've erased everything")[2]
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("*.sqlite*"))
    assert "recorded drives" in said and "Medlar" not in said
    assert b"Quince" not in stored and not cached_reply.exists()
    assert stat.S_IMODE(events.stat().st_mode) == 0o600


def test_by_command(cached_reply):
    assert "Out of reach: recorded drives" in cockpit("erase", "--all").stdout and not cached_reply.exists()


@pytest.mark.parametrize(
    ("words", "cached"),
    [
        ("I'm a bit cold", True),
        ("打开后排车窗", True),
        ("In 10 minutes open the sunroof", True),
        ("In 10 minutes navigate to Quince Lane", False),
        ("十分钟后导航去青枫路", False),
        ("Play Medlar by Quince", False),
        ("Call 2025550134", False),
        ("Turn on the quince machine", False),
    ],
)
def test_only_the_cars_own_wording_is_cached_as_sound(words, cached):
    reply = VirtualCab(rulebook()).say(words)
    assert OwnWords(rulebook()).cover(reply) == cached, reply
