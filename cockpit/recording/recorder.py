"""Records a drive. It only listens: with a full disk it stops, and the agent goes on."""

import contextlib
import json
import logging
import shutil
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import replace
from importlib import metadata
from pathlib import Path
from typing import Any, Literal

import soundfile

from cockpit.agent.agent import Agent
from cockpit.config.settings import Settings
from cockpit.core.bus import Logged
from cockpit.core.call_log import call_grounds, call_summary
from cockpit.core.calls import Receipt
from cockpit.core.clock import Clock
from cockpit.core.errors import BadInput
from cockpit.core.gate_events import Settled
from cockpit.core.services import Order, Report, Service, SlowService
from cockpit.core.signals import POSITION
from cockpit.core.sound import LISTENING_RATE, Samples
from cockpit.dialogue.events import Heard, Permitted
from cockpit.recording import drive_file
from cockpit.skills.car import Car
from cockpit.turns.events import SpokenToUs
from cockpit.vehicle.link import Feed, Reply, Update, VehicleLink, Write

log = logging.getLogger(__name__)

Level = Literal["off", "decisions", "audio"]
_RULES = ("profile", "guardrails", "tools", "phrases", "cloud.persona")


class Recorder:
    def __init__(self, folder: Path, with_audio: bool, settings: Settings, clock: Clock) -> None:
        self.level: Level = "audio" if with_audio else "decisions"
        self._folder, self._settings, self._clock = folder, settings, clock
        self._began_at, self._resumes = clock.now(), clock.resumes()
        self._agent: Agent | None = None
        self._seen: dict[str, Any] = {}
        self._permitted = Permitted(cloud=True, location=False, microphone=True)
        self._early: list[str] = []
        self._sent: Counter[str] = Counter()
        self._size = self._sounds = self._asked_in = 0
        self._turns: deque[int] = deque(maxlen=16)
        self._rules = {
            key: f"{key}/{path.name}" for key, path in settings.rule_files.items() if key in _RULES
        }
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            if any(folder.iterdir()):
                raise BadInput(f"{folder}: is not empty, and a recording overwrites nothing")
            folder.chmod(0o700)
            for key, name in self._rules.items():
                (copy := folder / drive_file.RULES / name).parent.mkdir(parents=True)
                (shutil.copytree if settings.rule_files[key].is_dir() else shutil.copy)(
                    settings.rule_files[key], copy
                )
            self._file = (folder / drive_file.LOG).open("x", encoding="utf-8", errors="replace", buffering=1)
        except OSError as error:
            raise BadInput(f"{folder}: cannot be written: {error.strerror}") from None

    def tap(self, car: Car) -> Car:
        services = {name: _tapped(name, service, self) for name, service in car.services.items()}
        return replace(car, link=_TappedLink(car.link, self), services=services)

    def start(self, agent: Agent) -> None:
        status, car, line, early = agent.status(), agent.car, agent.line, self._early
        start = drive_file.Start(
            drive_file.VERSION,
            metadata.version("cockpit"),
            status.language,
            tuple(car.services),
            car.manual_lookup is not None,
            status.cloud_mode,
            bool(line and line.service.takes_pictures),
            self._settings.cameras.suggest_rest,
            agent.gate.shadow,
            self._rules,
            not line or line.service.in_sound,
        )
        self._agent = agent
        agent.bus.observe(self._observe)
        self._write(json.dumps([0, "start", drive_file.plain(start)]) + "\n" + "".join(early))
        log.warning(
            "This drive is being recorded to %s, %s audio.",
            self._folder,
            "with" if self.level == "audio" else "with no",
        )

    def switch(self, level: Level) -> None:
        if self.level == "off" and level != "off":
            raise BadInput("The recording has ended. With a gap, it would not replay.")
        self.level = level
        if level == "off":
            with contextlib.suppress(OSError):
                self._file.close()

    def _observe(self, event: object) -> None:
        agent = self._agent
        if isinstance(event, Permitted):
            self._permitted = event
        elif isinstance(event, SpokenToUs):
            self._keep_sound(event.samples)
        elif isinstance(event, Logged) and event.kind == "said":
            self.note("said", event.fields["text"])
        elif isinstance(event, Settled):
            for receipt in event.receipts:
                about = {"origin": receipt.call.origin, "turns_ago": self._turns_ago(receipt)}
                self.note("decided", call_summary(receipt) | call_grounds(receipt) | about)
        elif (kind := type(event).__name__) in drive_file.FROM_OUTSIDE and self.level != "off":
            could_matter = agent and (agent.status().heeds_anyone or agent.status().expects_answer)
            if isinstance(event, Heard) and event.address == "overheard" and not could_matter:
                event = replace(event, text="", guesses=())
            if agent and drive_file.begins_turn(event):
                self._turns.append(agent.next_turn)
            self.note_input(kind, drive_file.plain(event), personal=kind in ("Heard", "Pressed", "ToolCalls"))

    def _turns_ago(self, receipt: Receipt) -> int:
        """A door's receipt may come after the next turn has begun. One that needed a yes is the yes's."""
        later = sum(number > receipt.call.turn for number in self._turns)
        answered = receipt.call.turn == self._asked_in and receipt.status != "pending_confirmation"
        if receipt.status == "pending_confirmation":
            self._asked_in = receipt.call.turn
        return max(0, later - answered)

    def _keep_sound(self, samples: Samples) -> None:
        if self.level == "audio":
            self._sounds += 1
            name = f"{drive_file.AUDIO}/{self._sounds:05}.flac"
            try:
                (self._folder / drive_file.AUDIO).mkdir(exist_ok=True)
                soundfile.write(self._folder / name, samples, LISTENING_RATE)
            except (OSError, soundfile.SoundFileError) as error:
                return self._give_up(str(error))
            self._size += len(samples)
            self.note("audio", name)
        return None

    def count(self, part: str) -> int:
        """Which write or command to this part it is, so that its answer can be matched."""
        self._sent[part] += 1
        return self._sent[part]

    def note_input(self, kind: str, content: object, personal: bool = False) -> None:
        if self._agent and self.level != "off":
            now = self._surroundings(self._agent, personal)
            if changed := {key: value for key, value in now.items() if self._seen.get(key, ...) != value}:
                self._seen |= changed
                self.note("surroundings", changed)
        self.note(kind, content)

    def note(self, kind: str, content: object) -> None:
        at = round(self._clock.now() - self._began_at, 6)
        line = json.dumps([at, kind, content], ensure_ascii=False, separators=(",", ":")) + "\n"
        (self._write if self._agent else self._early.append)(line)

    def may_keep(self, signal: str) -> bool:
        return signal not in POSITION or bool(self._seen.get("share_location"))

    def _surroundings(self, agent: Agent, personal: bool) -> dict[str, Any]:
        status, world, permitted = agent.status(), agent.world, self._permitted
        sights = world.sights()
        now = drive_file.Surroundings(
            status.language,
            status.cloud_mode,
            status.skills["vision_mode"],
            permitted.cloud,
            not permitted.microphone,
            permitted.location,
            world.budget_used(),
            self._clock.resumes() - self._resumes,
            agent.car.activity(),
            replace(sights, road=(drive_file.NO_PICTURE,) * len(sights.road)),
            world.glimpse(),
            agent.memory.contacts() if personal else (),
            tuple(agent.memory.facts() or ()) if personal else (),
        )
        return {
            key: value
            for key, value in drive_file.plain(now).items()
            if personal or key not in ("contacts", "facts")
        }

    def _write(self, text: str) -> None:
        if self.level == "off":
            return
        self._size += len(text)
        try:
            self._file.write(text)
        except OSError as error:
            self._give_up(str(error.strerror))
        if self._size > drive_file.MAX_BYTES:
            self._give_up(f"it has reached its limit of {drive_file.MAX_BYTES // 2**30} GiB")

    def _give_up(self, why: str) -> None:
        log.error("The recording ends here: %s", why)
        self.switch("off")


class _TappedService:
    def __init__(self, name: str, service: Service, recorder: Recorder) -> None:
        self._name, self._service, self._recorder = name, service, recorder

    def perform(self, order: Order) -> None:
        number = self._recorder.count(self._name)

        def noted(report: Report) -> None:
            self._recorder.note_input("report", [self._name, number, drive_file.plain(report)])
            order.report(report)

        self._service.perform(replace(order, report=noted))


class _TappedSlowService(_TappedService):
    def __init__(self, name: str, service: SlowService, recorder: Recorder) -> None:
        super().__init__(name, service, recorder)
        self.patience_s, self._slow = service.patience_s, service

    @property
    def busy(self) -> bool:
        return self._slow.busy


def _tapped(name: str, service: Service, recorder: Recorder) -> Service:
    if isinstance(service, SlowService):
        return _TappedSlowService(name, service, recorder)
    return _TappedService(name, service, recorder)


class _TappedLink:
    """Also the feed, as the link sees it."""

    def __init__(self, link: VehicleLink, recorder: Recorder) -> None:
        self._link, self._recorder, self.reconnect = link, recorder, link.reconnect
        self._feed: Feed

    def open(self, feed: Feed) -> None:
        self._feed = feed
        self._link.open(self)

    def send(self, write: Write, replied: Callable[[Reply], None]) -> None:
        number = self._recorder.count(write.signal)

        def noted(reply: Reply) -> None:
            self._recorder.note_input("reply", [write.signal, number, reply])
            replied(reply)

        self._link.send(write, noted)

    def connected(self, vehicle_time: float) -> None:
        self._recorder.note_input("connected", vehicle_time)
        self._feed.connected(vehicle_time)

    def update(self, update: Update) -> None:
        kept = {
            signal: sample for signal, sample in update.samples.items() if self._recorder.may_keep(signal)
        }
        self._recorder.note_input("update", [update.sent_time, kept])
        self._feed.update(update)

    def disconnected(self) -> None:
        self._recorder.note_input("disconnected", None)
        self._feed.disconnected()
