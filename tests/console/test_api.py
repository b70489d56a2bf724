"""Who may connect, what they may send, and the commands that use the socket."""

import contextlib
import json
import socket
import stat

import httpx
import numpy as np
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.cloud.rig import CHAT
from tests.command import cockpit, json_lines, refused, running
from tests.console.cab import Cab, cab_in, scene, socket_of


def test_only_the_token_from_our_own_origin_and_host_gets_in(cab):
    url, own = socket_of(cab.url), cab.url.partition("/?")[0]
    for address, origin, status in (
        (url.partition("?")[0], None, 401),
        (url + "é", None, 401),
        (url, "https://elsewhere.example", 403),
        (url, "http://127.0.0.1:1", 403),
        (url, "null", 403),
    ):
        with pytest.raises(InvalidStatus, match=str(status)), connect(address, origin=origin, proxy=None):
            pass
    with connect(url, origin=own, proxy=None) as allowed:
        assert json.loads(allowed.recv())["type"] == "hello"
    with httpx.Client(trust_env=False) as web:
        assert web.get(cab.url, headers={"Host": "rebound.example"}).status_code == 403
        assert web.get(own).status_code == 401
        assert web.get(cab.url.replace("/?", "/..%2fdoor.py?")).status_code == 404
        assert "default-src 'self'" in web.get(cab.url).headers["Content-Security-Policy"]


def test_a_bad_message_gets_its_cause_and_changes_nothing(cab):
    assert "text.text" in cab.refusal("text", text="x" * 1001)
    assert "mute.on" in cab.refusal("mute", on="false")
    assert "did you mean speed_kmh" in cab.refusal("bench", set={"gear": "D", "speed_kph": 5})
    with connect(socket_of(cab.url), proxy=None) as other:
        for message in ("{", "[" * 100_000, b"", b"\x02junk", '{"type": "stop", "id": 7}'):
            other.send(message)
        acks = (ack for ack in map(json.loads, other) if ack["type"] == "ack")
        assert [bool(next(acks)["error"]) for _ in range(3)] == [True, True, False]
    assert cab.latest["signals"]["values"]["gear"] == "P"


@pytest.mark.parametrize(("messages", "code"), [(["x" * 300_000], 1009), (["{}"] * 2_000, 1008)])
def test_too_much_ends_that_connection_only(cab, messages, code):
    with connect(socket_of(cab.url), proxy=None, max_queue=None) as other:
        with contextlib.suppress(ConnectionClosed):
            for message in messages:
                other.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            list(other)
    assert closed.value.rcvd is None or closed.value.rcvd.code == code
    assert "22 degrees" in cab.say("What's the temperature?")


@pytest.mark.long
def test_a_client_that_reads_nothing_holds_nobody_up(cab):
    address = httpx.URL(cab.url)
    with socket.create_connection((address.host, address.port)) as stuck:
        upgrade = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13"
        key = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="
        request = f"GET /v1/ws?{address.query.decode()} HTTP/1.1\r\nHost: localhost"
        stuck.sendall(f"{request}\r\n{upgrade}\r\n{key}\r\n\r\n".encode())
        # Each new snapshot sends the whole album again.
        # Grey, since coloured noise is full of red rings, and reading them all would leave the camera stale.
        cab.show(np.random.default_rng(1).integers(0, 256, (360, 640, 1), np.uint8).repeat(3, axis=2))
        for _ in range(20):
            cab.ask("picture", action="take")
        sent = sum(len(shot["jpeg"]) for album in cab.all("pictures", "shots") for shot in album)
        assert sent > 10 * 2**20 and "22 degrees" in cab.say("What's the temperature?")
        stuck.settimeout(60)
        with contextlib.suppress(ConnectionResetError):
            assert sum(map(len, iter(lambda: stuck.recv(2**20), b""))) < sent


def test_a_yes_and_an_undo_count_only_for_what_they_name(cab):
    cab.ask("bench", set={"speed_kmh": 100})
    cab.say("Open the sunroof")
    stale = cab.status["question"]["id"]
    cab.say("Open the window a little")
    assert (
        cab.refusal("consent", question=stale, yes=True) and 0 < cab.status["question"]["seconds_left"] <= 15
    )
    cab.ask("consent", question=cab.status["question"]["id"], yes=True)
    cab.said()
    assert cab.all("changed", "signal") == ["window.driver"]
    assert cab.refusal("undo", turn=cab.status["undo"] - 1)
    cab.ask("undo", turn=cab.status["undo"])
    cab.until(lambda: cab.all("changed", "value")[-1] == 0)


@pytest.mark.long
def test_a_lent_camera_is_the_cabins_unless_it_is_said_otherwise(cab):
    cab.picture = scene(200)
    cab.ask("stand_in", device="camera", on=True)
    cab.until(lambda: cab.status["cameras"] == {"cabin": "ok"})
    assert "cannot see that" in cab.say("What's this?") and not cab.model_saw()


def test_the_position_and_the_cloud_are_used_only_while_allowed(cab):
    cab.ask("bench", set={"latitude": 39.9, "longitude": 116.4})
    for granted in (True, False):
        cab.permit("location", granted)
        cab.say(CHAT, {"say": "Shakespeare."})
        assert (
            ("39.9" in cab.model_knows()) == granted == (cab.latest["signals"]["values"]["latitude"] == 39.9)
        )
    cab.permit("cloud", False)
    cab.say("Set the volume to 73")
    cab.permit("cloud", True)
    cab.until(lambda: cab.status["cloud"] == "up")
    cab.say(CHAT, {"say": "Shakespeare."})
    assert "volume to 73" not in cab.model_knows()


def test_switching_the_car_off_stops_the_microphone(cab):
    cab.ask("bench", set={"power_state": "off"})
    cab.until(lambda: cab.limits["microphone"] == "car_off")
    assert cab.refusal("stand_in", device="microphone", on=True)
    cab.ask("bench", set={"power_state": "on"})


@pytest.mark.long
def test_with_another_vehicle_there_is_no_bench_and_a_refusal_outlives_a_restart():
    with running("sim", "--listen", "127.0.0.1:0") as vehicle:
        address = vehicle.logged("listening on").split()[-1]
        for expected in ("granted", "withdrawn"):
            with running("run", "--vehicle", address, "--typed") as daemon:
                url = daemon.logged("console is at").split()[-1]
                with connect(socket_of(url), proxy=None) as link:
                    cab = Cab(url, link, None)
                    assert cab.status["permissions"]["microphone"] == expected
                    assert "only with the simulator" in cab.refusal("bench", set={"speed_kmh": 0})
                    cab.permit("microphone", False)


@pytest.mark.long
def test_say_status_and_watch_find_the_daemon(tmp_path):
    config = ("--config", tmp_path / "config.yaml")
    with cab_in(tmp_path), running("watch", *config) as watcher:
        assert stat.S_IMODE((tmp_path / "console.url").stat().st_mode) == 0o600
        watcher.event("status")
        assert cockpit("say", "I'm a bit cold", *config).stdout.splitlines() == [
            "you: I'm a bit cold",
            "     ac_temp.driver → 24",
            "car: I've raised the driver's temperature to 24 degrees.",
        ]
        assert watcher.event("call")["status"] == "success"
        assert json_lines(cockpit("status", "--json", *config).stdout)[0]["cloud"] == "up"
    assert "No daemon is running" in refused("status", *config)
