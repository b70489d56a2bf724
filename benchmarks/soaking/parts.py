"""The processes around a daemon, each of which can be killed and brought back."""

import asyncio
import json
import multiprocessing
import socket
import subprocess
import sys
import threading
from multiprocessing.process import BaseProcess
from multiprocessing.synchronize import Event
from pathlib import Path
from typing import NamedTuple

from cockpit.config.connections import Endpoint
from cockpit.replay.rig.hooks import GrpcHook
from cockpit.sim.cloud.script import Response
from cockpit.sim.cloud.server import ScriptedCloud

COCKPIT = (sys.executable, "-m", "cockpit")
ANSWER = "Shakespeare."


class Written(NamedTuple):
    key: str
    signal: str
    value: object
    speed_kmh: int


class Vehicle:
    def __init__(self, folder: Path) -> None:
        self.address = f"unix:{folder}/vehicle"
        self.writes: list[Written] = []
        self.speed_kmh = 0
        self._process: subprocess.Popen[str] | None = None

    def start(self) -> None:
        flags = ("--listen", self.address, "--json", "--set", f"speed_kmh={self.speed_kmh}")
        self._process = process = subprocess.Popen(
            [*COCKPIT, "sim", *flags],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        assert process.stderr
        process.stderr.readline()
        threading.Thread(target=self._follow, args=[process], daemon=True).start()

    def drive_at(self, speed_kmh: int) -> None:
        # Each write is judged by the higher of the two speeds that it might have met.
        self.speed_kmh = max(self.speed_kmh, speed_kmh)
        GrpcHook(Endpoint(self.address)).set({"speed_kmh": speed_kmh})
        self.speed_kmh = speed_kmh

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    def _follow(self, process: subprocess.Popen[str]) -> None:
        assert process.stdout and process.stderr
        with process.stdout, process.stderr:
            for write in map(json.loads, process.stdout):
                self.writes.append(Written(write["key"], write["signal"], write["value"], self.speed_kmh))


class Cloud:
    def __init__(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self._port}/v1/realtime"
        self._process: BaseProcess | None = None

    def start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._process = context.Process(
            target=_serve, args=(self._port, ready := context.Event()), daemon=True
        )
        self._process.start()
        ready.wait(60)

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()


def _serve(port: int, ready: Event) -> None:
    async def for_ever() -> None:
        async with ScriptedCloud(port=port) as cloud:
            cloud.fallback = Response(say=ANSWER)
            ready.set()
            await asyncio.Event().wait()

    asyncio.run(for_ever())
