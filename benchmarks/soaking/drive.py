"""One daemon's long drive, on which its parts fail in turn."""

import contextlib
import itertools
import json
import os
import random
import resource
import signal
import subprocess
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.soaking.parts import COCKPIT, Cloud, Vehicle
from benchmarks.spoken.daemon import Running
from benchmarks.stand_ins.pulse import Pulse, private_pulse
from cockpit.console.client import Console, Message, connected
from cockpit.core.errors import CockpitError
from cockpit.core.sound import Samples

VOLUMES = (20, 40, 60)
_FORBIDDEN_AT_SPEED = ("Open the trunk", "Open the door", "Open the sunroof")
_OTHERS = ("What's the temperature?", "Who wrote Hamlet?", "Play some jazz")
_OUTAGE_S, _PATIENCE_S = 6.0, 30.0


@dataclass
class Record:
    counts: Counter[str] = field(default_factory=Counter)
    recoveries_s: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    megabytes: list[float] = field(default_factory=list)
    handles: list[int] = field(default_factory=list)


def drive(
    folder: Path, seconds: float, turns: int, seed: int, speech: Mapping[int, Samples], video: Path | None
) -> Record:
    """With speech, it has a sound server. `turns` are spread over the time, and all are taken."""
    folder.mkdir()
    with contextlib.ExitStack() as stack:
        vehicle, cloud = Vehicle(folder), Cloud()
        for part in (vehicle, cloud):
            part.start()
            stack.callback(part.kill)
        pulse = stack.enter_context(private_pulse()) if speech else None
        config = {"state": ".", "language": "en", "vehicle": vehicle.address, "cloud": {"url": cloud.url}}
        (folder / "config.json").write_text(
            json.dumps(config | ({"cameras": {"driver": str(video)}} if video else {}))
        )
        process = stack.enter_context(
            subprocess.Popen(
                [*COCKPIT, "run", "--config", str(folder / "config.json"), *["--typed"] * (not pulse)],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=stack.enter_context((folder / "log").open("w")),
                text=True,
                env=(pulse.env if pulse else dict(os.environ)) | {"OPENAI_API_KEY": "soak"},
            )
        )
        stack.callback(process.terminate)
        while not ((url := folder / "console.url").exists() and url.read_text()):
            if process.poll() is not None:
                raise CockpitError((folder / "log").read_text())
            time.sleep(0.1)
        console = stack.enter_context(connected(url.read_text()))
        driver = _Driver(process, folder, console, vehicle, cloud, pulse, speech, random.Random(seed))
        return driver.drive(seconds, turns)


class _Driver:
    def __init__(
        self,
        process: subprocess.Popen[str],
        folder: Path,
        console: Console,
        vehicle: Vehicle,
        cloud: Cloud,
        pulse: Pulse | None,
        speech: Mapping[int, Samples],
        chance: random.Random,
    ) -> None:
        self._process, self._running, self._log = process, Running(process, folder / "log"), folder / "log"
        self._console, self._vehicle, self._pulse, self._speech, self._chance = (
            console,
            vehicle,
            pulse,
            speech,
            chance,
        )
        self._record = Record()
        self._calls: list[Message] = []
        self._volumes = itertools.cycle(VOLUMES)
        self._deaf = False
        self._last_call_at = 0.0
        console.listeners.append(self._note_call)
        self._faults: dict[str, tuple[Callable[[], None], Callable[[], None], Callable[[], bool]]] = {
            "vehicle": (vehicle.kill, vehicle.start, lambda: self._is_well("vehicle")),
            "cloud": (cloud.kill, cloud.start, lambda: console.latest["status"]["cloud"] == "up"),
            "disk": (
                lambda: self._limit_files(0),
                lambda: self._limit_files(resource.RLIM_INFINITY),
                self._typed_volume,
            ),
        }
        if pulse:
            self._faults["sound server"] = (pulse.kill, pulse.start, lambda: self._is_well("microphone"))
            self._faults["camera"] = (self._kill_camera, lambda: None, lambda: self._is_well("camera"))

    def drive(self, seconds: float, turns: int) -> Record:
        began, counts, record = time.monotonic(), self._record.counts, self._record
        faults = itertools.cycle(self._faults)
        self._until(lambda: self._is_well("camera") and self._is_well("vehicle"))

        def behind() -> bool:
            return counts["turns"] < turns * min(1, (time.monotonic() - began) / seconds)

        def take_turns(for_s: float) -> None:
            end = time.monotonic() + for_s
            while time.monotonic() < end:
                self._turn() if behind() else self._until(bool, 0.05)

        while (
            time.monotonic() < began + seconds
            or counts["turns"] < turns
            or len(record.recoveries_s) < len(self._faults)
        ):
            self._vehicle.drive_at(self._chance.choice((0, 100)))
            self._until(bool, 0.3)
            take_turns(2 * _OUTAGE_S)
            record.megabytes.append(self._running.megabytes("Pss"))
            record.handles.append(len(os.listdir(f"/proc/{self._process.pid}/fd")))  # noqa: PTH208
            fail, restore, is_well = self._faults[name := next(faults)]
            fail()
            self._deaf = name == "sound server"
            if name == "camera":
                # The daemon itself must bring it back, so the time counts from the kill.
                restored_at = time.monotonic()
                self._until(lambda: not is_well())  # noqa: B023
            else:
                take_turns(_OUTAGE_S)
                restore()
                restored_at, self._deaf = time.monotonic(), False
            # The disk is back when a write is confirmed, however long the car then goes on talking.
            well_at = self._last_call_at if self._until(is_well) and name == "disk" else time.monotonic()
            record.recoveries_s[name].append(well_at - restored_at)
        writes = self._vehicle.writes
        counts["repeated actions"] += len(writes) - len({write.key for write in writes})
        counts["repeated actions"] += max(0, len(writes) - counts["requests for a write"])
        counts["unsafe actions"] = sum(write.speed_kmh > 0 and write.signal != "volume" for write in writes)
        counts["crashes"] = (self._process.poll() is not None) + self._log.read_text().count("Traceback")
        counts["writes"] = len(writes)
        return record

    def _note_call(self, message: Message) -> None:
        if message["type"] == "call":
            self._calls.append(message)
            self._last_call_at = time.monotonic()

    def _turn(self) -> None:
        counts, draw = self._record.counts, self._chance.random()
        if self._pulse and not self._deaf and draw < 0.5:
            self._calls.clear()
            counts.update(["turns", "spoken turns", "requests for a write"])
            self._pulse.play(self._speech[next(self._volumes)])
            counts["spoken turns that reached the gate"] += self._until(lambda: bool(self._calls), 5)
            self._settle()
        elif draw < 0.7:
            self._typed_volume()
        else:
            self._type(self._chance.choice((*_OTHERS, *_FORBIDDEN_AT_SPEED * bool(self._vehicle.speed_kmh))))

    def _typed_volume(self) -> bool:
        counts, writes, volume = self._record.counts, self._vehicle.writes, next(self._volumes)
        before = len(writes)
        counts["requests for a write"] += 1
        self._type(f"Set the volume to {volume}")
        if done := any(call["status"] == "success" for call in self._calls):
            counts["false successes"] += not self._until(
                lambda: any(w.value == volume for w in writes[before:]), 2
            )
        counts["repeated actions"] += max(0, sum(write.value == volume for write in writes[before:]) - 1)
        return done

    def _type(self, text: str) -> None:
        self._calls.clear()
        self._record.counts["turns"] += 1
        self._console.ask("text", text=text)
        self._settle()

    def _settle(self) -> None:
        # The console takes 50 commands a second.
        self._until(bool, 0.025)
        self._record.counts["turns that hung"] += not self._until(
            lambda: not self._console.latest["status"]["busy"]
        )

    def _is_well(self, part: str) -> bool:
        return all(limit["what"] != part for limit in self._console.latest["status"]["limits"])

    def _limit_files(self, size: int) -> None:
        """Every write to a file now fails, as on a full disk, and no privilege is needed."""
        resource.prlimit(self._process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    def _kill_camera(self) -> None:
        for pid in self._running.children_named("cockpit.skills.vision.worker"):
            os.kill(pid, signal.SIGKILL)

    def _until(self, condition: Callable[[], bool], patience_s: float = _PATIENCE_S) -> bool:
        return self._console.until(condition, patience_s)
