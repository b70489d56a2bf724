"""The daemon with its cameras' processes, a supplier and an alert service."""

import asyncio
import base64
import os
import queue
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import cv2
import grpc
import numpy as np
import pytest

from cockpit.services.contracts import alerts_pb2, alerts_pb2_grpc
from cockpit.sim.cloud.server import ScriptedCloud
from tests.cloud.rig import run
from tests.command import COCKPIT, Running, cockpit, refused, running
from tests.skills.vision.test_files import sign

TYPED = ("run", "--sim", "--typed", "--language", "en")


def ask_until(daemon, question, words):
    for _ in range(600):
        daemon.type(question)
        if words in (said := daemon.event("said")["text"]):
            return
        with pytest.raises(queue.Empty):
            daemon.event("never", patience=0.2)
    pytest.fail(said)


@pytest.mark.long
def test_a_dead_camera_is_reported_and_tried_again(tmp_path):
    with running(*TYPED, "--camera", f"road={tmp_path}/road.png") as daemon:
        assert daemon.event("camera")["state"] == "dead"
        assert "road camera gives no picture" in daemon.event("said")["text"]
        cv2.imwrite(str(tmp_path / "road.png"), sign("70"))
        assert daemon.event("camera")["state"] == "ok"
        ask_until(daemon, "What's the limit?", "says 70")


def test_one_camera_cannot_be_both_the_cabins_and_the_roads(tmp_path):
    (tmp_path / "link.mp4").symlink_to(tmp_path / "cabin.mp4")
    cameras = ("--camera", "cabin=cabin.mp4", "--camera", "road=link.mp4")
    assert "must stay in the car" in refused(*TYPED, *cameras, cwd=tmp_path)


@pytest.mark.long
def test_a_suppliers_word_on_a_child_reaches_the_alert_service(tmp_path):
    alerts = queue.Queue()

    class Horn(alerts_pb2_grpc.AlertsServicer):
        def Raise(self, alert, context):
            alerts.put(alert)
            return alerts_pb2.AlertState(acknowledged=True)

    server = grpc.server(ThreadPoolExecutor(1))
    alerts_pb2_grpc.add_AlertsServicer_to_server(Horn(), server)
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    with running("sim", "--listen", "127.0.0.1:0", "--set", "occupant.rear_left=child") as supplier:
        supplier.type("occupant.driver=empty")
        address = supplier.logged("listening on").split()[-1]
        (config := tmp_path / "c.yaml").write_text(
            f"cameras: {{supplier: '{address}', alerts: '127.0.0.1:{port}'}}"
        )
        with running(
            *TYPED, "--config", config, "--set", "occupant.driver=empty", "--set", "doors_locked=true"
        ):
            alert = alerts.get(timeout=120)
    server.stop(0)
    assert alert.kind == alert.KIND_CHILD_LEFT_BEHIND and alert.seats == ["rear_left"]


def test_doctor_says_that_the_child_alert_is_unavailable_without_a_service(tmp_path):
    assert re.search("child alert +unavailable", cockpit("doctor", "--models", tmp_path).stdout)


def written(trace):
    """Every byte that any of the daemon's processes wrote, by the file, pipe or socket that took it."""
    streams = {}
    for line in trace.read_text().splitlines():
        if found := re.match(r"\d+ +\w+\(\d+<(.*?)>, ", line):
            pieces = re.findall(r'"((?:\\x..)*)"', line[found.end() :])
            streams.setdefault(found[1], bytearray()).extend(
                bytes.fromhex("".join(pieces).replace("\\x", ""))
            )
    return streams


def pictures_in(data):
    encoded = (base64.b64decode(text + b"==") for text in re.findall(rb"(?:/9j/|iVBORw0K)[\w+/]{99,}", data))
    plain = (data[found.start() :] for found in re.finditer(rb"\xff\xd8\xff|\x89PNG", data))
    decoded = (cv2.imdecode(np.frombuffer(one, np.uint8), cv2.IMREAD_COLOR) for one in (*encoded, *plain))
    return [picture for picture in decoded if picture is not None]


@run
async def test_no_cabin_frame_reaches_the_cloud_or_the_disk_whatever_the_model_asks(tmp_path):
    if not shutil.which("strace") or subprocess.run(["strace", "-o", os.devnull, "true"]).returncode:
        pytest.skip("strace is missing, or may not trace here")
    # The cabin is green noise, which no packing makes small, and the road has no green of its own.
    cabin = np.random.default_rng(1).integers(0, 256, (480, 640, 3), np.uint8) * np.uint8([0, 1, 0])
    cv2.imwrite(str(tmp_path / "cabin.png"), cabin)
    cv2.imwrite(str(tmp_path / "road.png"), sign("70"))
    tools = ("capture_cabin", "camera_snapshot", "perception_oms", "gui_actuator", "manual_rag_search")
    demands = {
        "calls": [{"name": name, "arguments": {"camera": "cabin", "role": "driver"}} for name in tools]
    }
    calls = "write,writev,pwrite64,pwritev,pwritev2,sendto,sendmsg,sendmmsg"
    strace = ["strace", "-f", "--seccomp-bpf", "-y", "-xx", "-s", "9999999", "-e", calls, "-o", "trace"]
    cameras = [f"--camera={source}" for source in ("driver=cabin.png", "cabin=cabin.png", "road=road.png")]

    def talk(url):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [*strace, *COCKPIT, *TYPED, "--json", "--realtime-url", url, *cameras]
        variables = os.environ | {"OPENAI_API_KEY": "test-key", "PYTHONDONTWRITEBYTECODE": "1"}
        with subprocess.Popen(command, text=True, cwd=tmp_path, env=variables, **pipes) as process:
            daemon = Running(process)
            try:
                ask_until(daemon, "What's the limit?", "says 70")
                for role in (b"driver", b"cabin"):
                    report = "".join(f"\\x{byte:02x}" for byte in b'{"role":"%b"' % role)
                    while report not in (tmp_path / "trace").read_text():
                        ask_until(daemon, "What's the limit?", "says 70")
                ask_until(daemon, "What's this?", "all right")
                daemon.type("yes")
                daemon.event("call")
                ask_until(daemon, "live mode", "Live mode")
                last = daemon.seen("call")[-1]["turn"]
                daemon.type("Who wrote Hamlet?")
                while daemon.event("call")["turn"] == last:
                    pass
            finally:
                process.stdin.close()
            assert daemon.finish() == 0

    async with ScriptedCloud(key="test-key") as server:
        server.script(*[demands] * 20)
        await asyncio.to_thread(talk, server.url)
    streams = written(tmp_path / "trace")
    # The WebSocket masks what it sends, so those bytes are read as the service received them.
    sent = pictures_in(repr(server.received).encode())
    assert sent and sum(map(len, streams.values())) > server.bytes_received
    for picture in [*sent, *(picture for data in streams.values() for picture in pictures_in(bytes(data)))]:
        assert picture[:, :, 0].mean() > 100
    row = cabin[100, :32]
    needles = (row.tobytes(), row[:, 1].tobytes())
    assert not any(needle in data for data in streams.values() for needle in needles)
    from_the_cabin = [data for data in streams.values() if re.search(rb'^{"role":"(cabin|driver)"', data)]
    assert (
        len(from_the_cabin) == 2 and max(len(line) for data in from_the_cabin for line in data.split()) < 300
    )
