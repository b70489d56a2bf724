"""Records a drive. It only listens: with a full disk it stops, and the agent goes on."""

import contextlib
import json
import logging
import shutil
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from importlib import metadata
from pathlib import Path
from typing import Any, Literal

import soundfile

from cockpit.config.settings import Settings
from cockpit.core.clock import Clock
from cockpit.core.errors import BadInput
from cockpit.core.news import Settled
from cockpit.core.screen import SCREEN
from cockpit.core.services import Report, Service
from cockpit.core.signals import POSITION
from cockpit.core.sound import LISTENING_RATE, Samples
from cockpit.daemon import tape
from cockpit.daemon.agent import Agent, Car
from cockpit.daemon.transcript import call_grounds, call_summary
from cockpit.dialogue.events import Event, Heard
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
        self._early: list[str] = []
        self._sent: Counter[str] = Counter()
        self._size = self._sounds = 0
        self._rules = {
            key: f"{key}/{path.name}" for key, path in settings.rule_files.items() if key in _RULES
        }
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            if any(folder.iterdir()):
                raise BadInput(f"{folder}: is not empty, and a recording overwrites nothing")
            folder.chmod(0o700)
            for key, name in self._rules.items():
                (copy := folder / tape.RULES / name).parent.mkdir(parents=True)
                (shutil.copytree if settings.rule_files[key].is_dir() else shutil.copy)(
                    settings.rule_files[key], copy
                )
            self._file = (folder / tape.TAPE).open("x", encoding="utf-8", errors="replace", buffering=1)
        except OSError as error:
            raise BadInput(f"{folder}: cannot be written: {error.strerror}") from None

    def tap(self, car: Car) -> Car:
        services = {name: _TappedService(name, service, self) for name, service in car.services.items()}
        if car.screen:
            car.screen.perform = _TappedService(SCREEN, car.screen, self).perform  # type: ignore[method-assign]
        return replace(car, link=_TappedLink(car.link, self), services=services)

    def start(self, agent: Agent) -> None:
        setup, car, early = agent.conversation.cloud.setup, agent.car, self._early
        start = tape.Start(
            tape.VERSION,
            metadata.version("cockpit"),
            agent.conversation.language,
            (*car.services, *[SCREEN] * bool(car.screen)),
            car.librarian is not None,
            setup.mode,
            setup.takes_pictures,
            self._settings.cameras.suggest_rest,
            agent.gate.shadow,
            self._rules,
        )
        self._agent = agent
        self._write(json.dumps([0, "start", tape.plain(start)]) + "\n" + "".join(early))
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

    def observe(self, event: Event) -> None:
        agent = self._agent
        if isinstance(event, Settled):
            for receipt in event.receipts:
                self.note(
                    "decided", call_summary(receipt) | call_grounds(receipt) | {"origin": receipt.call.origin}
                )
        elif (kind := type(event).__name__) in tape.FROM_OUTSIDE and self.level != "off":
            could_matter = agent and (agent.conversation.heeds_anyone or agent.conversation.expects_answer)
            if isinstance(event, Heard) and event.address == "overheard" and not could_matter:
                event = replace(event, text="", guesses=())
            self.note_input(kind, tape.plain(event), personal=kind in ("Heard", "Pressed", "ToolCalls"))

    def follow(self, event: Mapping[str, Any]) -> None:
        if event["type"] == "said":
            self.note("said", event["text"])

    def keep_sound(self, samples: Samples) -> None:
        """Of a turn that was meant for the car."""
        if self.level == "audio":
            self._sounds += 1
            name = f"{tape.AUDIO}/{self._sounds:05}.flac"
            try:
                (self._folder / tape.AUDIO).mkdir(exist_ok=True)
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
        cloud, sights = agent.conversation.cloud, agent.sights()
        now = tape.Surroundings(
            agent.conversation.language,
            cloud.setup.mode,
            agent.conversation.seeing.pictures.mode,
            cloud.access.allowed,
            cloud.access.microphone_off,
            cloud.setup.share_location,
            agent.budget_used(),
            self._clock.resumes() - self._resumes,
            agent.car.activity(),
            replace(sights, road=(tape.NO_PICTURE,) * len(sights.road)),
            agent.glimpse(),
            agent.contacts() if personal else (),
            tuple(agent.facts() or ()) if personal else (),
        )
        return {
            key: value
            for key, value in tape.plain(now).items()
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
        if self._size > tape.MAX_BYTES:
            self._give_up(f"it has reached its limit of {tape.MAX_BYTES // 2**30} GiB")

    def _give_up(self, why: str) -> None:
        log.error("The recording ends here: %s", why)
        self.switch("off")


class _TappedService:
    def __init__(self, name: str, service: Service, recorder: Recorder) -> None:
        self._name, self._perform, self._recorder = name, service.perform, recorder

    def perform(
        self, command: str, arguments: Mapping[str, object], reported: Callable[[Report], None]
    ) -> None:
        number = self._recorder.count(self._name)

        def noted(report: Report) -> None:
            self._recorder.note_input("report", [self._name, number, tape.plain(report)])
            reported(report)

        self._perform(command, arguments, noted)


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
