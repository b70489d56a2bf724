"""What the daemon adds to the cloud's latency, and what it uploads. The service is the scripted one."""

import asyncio
import json
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.figures import Figure, Skipped, Trial, at_most, percentile
from cockpit.config.settings import voice_cache_folder
from cockpit.core.sound import LISTENING_RATE
from cockpit.models import ModelStore
from cockpit.replay.synthetic_speech import SyntheticUsers
from cockpit.sim.cloud.server import ScriptedCloud

_QUESTIONS = (
    "Could you tell me why the sky turns red in the evening, but not at noon?",
    "Who was the first person to sail all the way around the world alone?",
    "I have always wondered how bees find their way back to the hive.",
)
_TURNS_AN_HOUR = 30
_PAUSE_S = 4.5
_IDLE_S = 30


def measure(trial: Trial) -> Iterator[Figure]:
    turns = 4 if trial.quick else _TURNS_AN_HOUR
    users = SyntheticUsers(ModelStore(), voice_cache_folder() / "synthetic")
    questions = [users.say(question, "en") for question in _QUESTIONS]
    pause = np.zeros(round(_PAUSE_S * LISTENING_RATE), np.float32)
    parts = [part for turn in range(turns) for part in (questions[turn % len(questions)], pause)]
    with tempfile.TemporaryDirectory() as folder:
        sound = np.concatenate([*parts, np.zeros((_IDLE_S + 2) * LISTENING_RATE, np.float32)])
        soundfile.write(Path(folder) / "in.wav", sound, LISTENING_RATE)
        added, in_turns, idle_rate, asked = asyncio.run(_drive(folder, turns, "hybrid", _IDLE_S))
        streamed = asyncio.run(_drive(folder, turns, "cloud", 0))[3]
    yield Figure(
        "transcript to the reply's sound in hybrid mode, median", percentile(asked, 0.5) * 1000, "ms"
    )
    yield Figure("the same when streamed, in cloud mode", percentile(streamed, 0.5) * 1000, "ms")
    yield Figure("turns", len(added))
    yield Figure("first audio to loudspeaker, median", percentile(added, 0.5) * 1000, "ms")
    yield at_most("first audio to loudspeaker, p95", percentile(added, 0.95) * 1000, 50, "ms")
    yield Figure("sent for each turn", in_turns / turns / 1e6, "MB")
    yield Figure("sent while idle", idle_rate, "bytes/s")
    hour = in_turns / turns * _TURNS_AN_HOUR + idle_rate * 3600
    yield at_most("sent in 30 turns and an hour of idling", hour / 1e6, 50, "MB")


async def _drive(
    folder: str, turns: int, mode: str, idle_s: int
) -> tuple[list[float], int, float, list[float]]:
    async with ScriptedCloud() as server:
        # Every third reply is slow, so that it has to cut the cue short.
        server.script(
            *({"say": "An answer.", "seconds": 1, "delay": (0.3, 0.5, 1)[n % 3]} for n in range(turns))
        )
        relay = _CountingRelay(server.url)
        command = [
            "-m",
            "cockpit",
            "run",
            "--sim",
            "--json",
            "--no-wake",
            f"--mode={mode}",
            "--language",
            "en",
            "--input",
            "in.wav",
        ]
        own = {"OPENAI_API_KEY": "scripted", "XDG_STATE_HOME": folder, "XDG_CONFIG_HOME": folder}
        environment = {name: value for name, value in os.environ.items() if name != "COCKPIT_CONFIG"} | own
        pipe = asyncio.subprocess.PIPE
        daemon = await asyncio.create_subprocess_exec(
            sys.executable,
            *command,
            "--realtime-url",
            await relay.start(),
            cwd=folder,
            env=environment,
            stdout=pipe,
            stderr=pipe,
        )
        assert daemon.stdout is not None
        offsets: list[float] = []
        played: list[float] = []
        heard: list[float] = []
        while len(played) < turns and (line := await daemon.stdout.readline()):
            event = json.loads(line)
            if event["type"] == "heard":
                # Relates the daemon's clock to ours. Any error in this makes the figure worse.
                offsets.append(time.monotonic() - event["t"])
                heard.append(event["t"])
            played += [event["t"]] * (event.get("by") == "model")
        in_turns = relay.sent
        await asyncio.sleep(idle_s if len(played) == turns else 0)
        if not idle_s:
            daemon.terminate()
        idle_rate = (relay.sent - in_turns) / _IDLE_S
        complaint = (await daemon.communicate())[1]
        relay.close()
    if len(played) < turns:
        raise Skipped(f"only {len(played)} of {turns} turns were answered: {complaint.decode().strip()}")
    return (
        [at + min(offsets) - sent for at, sent in zip(played, server.first_audio_at, strict=True)],
        in_turns,
        idle_rate,
        [at - max(one for one in heard if one < at) for at in played],
    )


class _CountingRelay:
    """Counts every byte that the daemon puts on the socket, pings included."""

    def __init__(self, url: str) -> None:
        self.sent = 0
        self._port = int(url.split(":")[2].split("/")[0])
        self._url = url

    async def start(self) -> str:
        self._server = await asyncio.start_server(self._join, "127.0.0.1", 0)
        return self._url.replace(f":{self._port}/", f":{self._server.sockets[0].getsockname()[1]}/")

    def close(self) -> None:
        self._server.close()

    async def _join(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        await asyncio.gather(
            self._copy(reader, far_writer, 1), self._copy(far_reader, writer, 0), return_exceptions=True
        )

    async def _copy(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, weight: int) -> None:
        try:
            while data := await reader.read(1 << 16):
                self.sent += weight * len(data)
                writer.write(data)
        finally:
            writer.close()
