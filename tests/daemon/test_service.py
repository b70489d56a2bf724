"""The daemon as a fleet runs it: under systemd, with metrics and a JSON log."""

import asyncio
import json
import re
import shutil
import signal
import socket
import subprocess
import threading

import httpx
import pytest
import yaml

from cockpit.audio import FileDevice, FrontEnd
from cockpit.config import defaults
from cockpit.console.client import connected
from cockpit.daemon.systemd import feed_watchdog
from tests.command import COCKPIT, PATIENCE_S, cockpit, json_lines
from tests.replay.test_runs import started
from tests.voices import model_store

DEPLOY = defaults.PACKAGE.parent / "deploy"


@pytest.fixture
def systemd(tmp_path, monkeypatch):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(address := str(tmp_path / "notify"))
        listener.settimeout(PATIENCE_S)
        monkeypatch.setenv("NOTIFY_SOCKET", address)
        monkeypatch.setenv("WATCHDOG_USEC", "2000000")
        yield listener


def until_told(systemd, state):
    while systemd.recv(100) != state:
        pass


@pytest.mark.long
def test_ready_metrics_a_private_log_erase_and_a_reload(systemd, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    settings = {"state": ".", "language": "en", "monitoring": {"metrics": "127.0.0.1:0", "log": "json"}}
    (config := tmp_path / "config.json").write_text(json.dumps(settings))
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}

    def say(*turns):
        with connected((tmp_path / "console.url").read_text()) as console:
            for turn in turns:
                console.ask("text", text=turn) if isinstance(turn, str) else console.ask("bench", set=turn)
                console.until(bool, 0.2)
                list(console.until_idle())
            return console.latest["status"]

    with started(*COCKPIT, "run", "--sim", "--typed", "--config", config, **pipes) as daemon:
        until_told(systemd, b"READY=1")
        until_told(systemd, b"WATCHDOG=1")
        say({"latitude": 39.9123}, "Remember that my home is at 8 Elm Road", "Navigate to Elm Clinic")
        say({"driver_id": "second"}, "Remember that my home is at 2 Oak Lane", "Navigate to Oak Park")
        port = re.search(r"\d+", json.loads(daemon.stderr.readline())["message"])[0]
        metrics = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
        assert 'cockpit_calls_total{status="success",tool="nav_commander",verdict="allow"} 2.0' in metrics
        assert 'cockpit_part_up{part="journal"} 1.0' in metrics and "cockpit_turns_total 4.0" in metrics
        for alert in yaml.safe_load((DEPLOY / "alerts.yaml").read_text())["groups"][0]["rules"]:
            assert all(
                f"\n{name}" in metrics for name in re.findall(r"(?:cockpit|process)_\w+", alert["expr"])
            )

        assert (
            "1 remembered facts, and 1 journal"
            in cockpit("erase", "--driver", "owner", "--config", config).stdout
        )
        stored = b"".join(file.read_bytes() for file in tmp_path.glob("*.sqlite*"))
        assert b"Elm" not in stored and b"Oak Lane" in stored and b"Oak Park" in stored

        # As after a suspend: what was known is old, and then all works again.
        daemon.send_signal(signal.SIGSTOP)
        threading.Event().wait(1.5)
        daemon.send_signal(signal.SIGCONT)
        assert say("Set the volume to 40")["language"] == "en"

        config.write_text(json.dumps(settings | {"languag": "zh"}))
        daemon.send_signal(signal.SIGHUP)
        log = [daemon.stderr.readline()]
        while "did you mean language" not in log[-1]:
            log.append(daemon.stderr.readline())
        config.write_text(json.dumps(settings | {"language": "zh"}))
        daemon.send_signal(signal.SIGHUP)
        for state in (b"RELOADING=1", b"READY=1"):
            until_told(systemd, state)
        assert say()["language"] == "zh"
        daemon.terminate()
        until_told(systemd, b"STOPPING=1")
        log = "".join([*log, *daemon.stderr])
        assert (daemon.wait(), daemon.stdout.read()) == (0, "")
    calls = [line for line in json_lines(log) if line["message"] == "call"]
    assert [call["status"] for call in calls] == ["success"] * 3
    assert not re.search(r"Elm|Oak|39\.9123|token", log + metrics)


def test_the_watchdog_starves_when_the_audio_loop_is_stuck(systemd):
    device, stuck = FileDevice(None), threading.Event()
    front_end = FrontEnd(device, model_store().path("silero-vad"), lambda _: None)

    async def is_fed():
        await asyncio.sleep(1.2)
        return bool(list(iter(received, None)))

    def received():
        try:
            return systemd.recv(100)
        except BlockingIOError:
            return None

    async def watch():
        feeding = asyncio.create_task(feed_watchdog(lambda: front_end.position))
        fed = [await is_fed(), await is_fed()]
        exchange, device.exchange = device.exchange, lambda source: stuck.wait() and exchange(source)
        await is_fed()
        fed.append(await is_fed())
        feeding.cancel()
        return fed

    systemd.setblocking(False)
    front_end.start()
    try:
        assert asyncio.run(watch()) == [True, True, False]
    finally:
        stuck.set()
        front_end.close()


def test_systemd_verifies_the_unit_and_finds_it_hardened(tmp_path):
    if not shutil.which("systemd-analyze"):
        pytest.skip("systemd-analyze is missing")
    # It wants the program to exist.
    unit = (DEPLOY / "cockpit.service").read_text().replace("/opt/cockpit/bin/cockpit", COCKPIT[0])
    (file := tmp_path / "cockpit.service").write_text(unit)
    for check in (["verify"], ["security", "--offline=true", "--threshold=25"]):
        result = subprocess.run(["systemd-analyze", *check, file], capture_output=True, text=True)
        assert result.returncode == 0 and "cockpit.service" not in result.stderr, result
