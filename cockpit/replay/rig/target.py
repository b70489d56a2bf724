"""A running daemon as the target, seen only through its console."""

import contextlib
import math
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from cockpit.config.settings import Settings
from cockpit.console.client import Console, Message
from cockpit.core.errors import BadInput, CockpitError
from cockpit.core.language import has_han
from cockpit.core.signals import Profile, Value, tidy
from cockpit.models import ModelStore
from cockpit.replay.cases import Case
from cockpit.replay.conditions import Condition
from cockpit.replay.forms import Step
from cockpit.replay.results import Record, ScenarioResult, StepResult
from cockpit.replay.rig.hooks import BenchHook, Hook, NoHook, NotPerformed, Values
from cockpit.replay.rig.voices import AcousticVoice, LentVoice, Voice
from cockpit.replay.scenario import Scenario
from cockpit.replay.stand import record_of
from cockpit.replay.talker import Take, Talker

_READ_BACK_S, _TO_HEAR_S, _TO_SETTLE_S = 5.0, 6.0, 120.0
_CALL = ("tool", "arguments", "verdict", "status")
_GROUNDS = ("rule", "read", "reason", "effects", "outcomes")
_CUTS_THE_FEED = ("vehicle_down", "feed_frozen")


@dataclass(frozen=True)
class Rig:
    hook: Hook | None
    acoustic: bool
    microphone: str | None
    loudspeaker: str | None
    may_actuate: bool
    live: bool


def on_daemon(
    cases: Iterable[Case], console: Console, rig: Rig, settings: Settings, profile: Profile
) -> Iterator[Record]:
    with contextlib.closing(_Driver(console, rig, settings, profile)) as driver:
        for case in cases:
            yield record_of(case, driver.play(case))


class _Driver:
    def __init__(self, console: Console, rig: Rig, settings: Settings, profile: Profile) -> None:
        self._console, self._rig, self._settings, self._profile = console, rig, settings, profile
        self._has_bench = console.latest["hello"]["bench"]
        self._hook = rig.hook or (BenchHook(console, profile) if self._has_bench else NoHook())
        self._result = StepResult()
        self._arrivals: dict[str, float] = {}
        self._written: set[str] = set()
        self._feed_is_cut = False
        self._refuse_a_real_vehicle()
        self._voice: Voice | None = AcousticVoice(rig.microphone, rig.loudspeaker) if rig.acoustic else None
        console.listeners.append(self._note)

    def close(self) -> None:
        if self._voice:
            self._voice.close()

    def play(self, case: Case) -> ScenarioResult:
        """After a step that wasn't performed none is: the rig is not as the next one assumes."""
        scenario = case.scenario
        condition = case.condition or (Condition() if self._rig.acoustic else None)
        talker = Talker(ModelStore(self._settings.models).folder, condition, case.repeat or 0)
        if scenario.is_drive:
            return ScenarioResult(scenario, [StepResult(1).give_up("cut a scenario from the drive first")])
        results = [
            StepResult(n, s.say or "", timed=True)
            for s, n in zip(scenario.steps, scenario.lines, strict=True)
        ]
        failing = results[0]
        try:
            for step, failing in zip(scenario.steps, results, strict=True):  # noqa: B007
                if why := self._cannot(step, talker):
                    raise NotPerformed(why)
            failing = results[0]
            self._prepare(scenario)
            for step, failing, after in zip(
                scenario.steps, results, (*scenario.steps[1:], None), strict=True
            ):
                self._take(step, failing, scenario, talker, cut_in=bool(after and after.barge_in))
        except (NotPerformed, BadInput) as why:
            failing.give_up(str(why))
        return ScenarioResult(scenario, results)

    @property
    def _status(self) -> Message:
        return self._console.latest["status"]

    @property
    def _vehicle_lost(self) -> bool:
        return any(limit["what"] == "vehicle" for limit in self._status["limits"])

    def _value(self, signal: str) -> Value | None:
        value: Value | None = self._console.latest["signals"]["values"].get(signal)
        return tidy(value) if isinstance(value, float) else value

    def _refuse_a_real_vehicle(self) -> None:
        if not (self._rig.may_actuate or self._status["simulated"] or self._status["shadow"]):
            raise CockpitError(
                "The daemon's vehicle doesn't say that it is a simulator, so real parts would move. "
                "Make sure that nobody is near them, and add --actuate-real-vehicle."
            )

    def _cannot(self, step: Step, talker: Talker) -> str:
        spoken = talker.speaks(step)
        lacks = {
            "`speak` and `interrupted` need the simulator target": step.speak
            or step.expect.interrupted is not None,
            "`call` needs the simulator target": step.call,
            "`screen` and `taps` need the simulator target": step.screen or step.expect.taps is not None,
            "`camera` and `pictures_sent` need the simulator target": step.camera
            or step.expect.pictures_sent is not None,
            "a daemon's model can't be scripted; --live uses it as it is": step.cloud and not self._rig.live,
            "this daemon's network can't be changed so": step.network
            and not (
                self._has_bench and step.network in ("up", "network") and self._status["cloud"] != "absent"
            ),
            "a seat can be given only to typed words": spoken and step.seat != "driver",
            "`woken`, `continues` and `barge_in` need speech: add --voices 1": not spoken
            and (step.continues or step.barge_in or not step.woken),
        }
        return next((why for why, applies in lacks.items() if applies), "")

    def _prepare(self, scenario: Scenario) -> None:
        if scenario.facts:
            raise NotPerformed("a daemon's contacts and memory are its driver's, and are not replaced")
        self._result = StepResult()
        self._refuse_a_real_vehicle()
        self._console.ask("session", action="end")
        self._hook.reset()
        self._feed_is_cut = False
        if not self._console.until(lambda: not self._vehicle_lost, _READ_BACK_S):
            raise NotPerformed("the daemon cannot reach its vehicle")
        if scenario.given and not isinstance(self._hook, NoHook):
            self._hook.set(scenario.given)
        self._read_back(scenario.given)
        self._settle()
        self._console.ask("mode", language=scenario.language)
        self._console.ask("session", action="start")
        self._console.until(lambda: self._status["cloud"] != "paused", _READ_BACK_S)

    def _read_back(self, values: Values) -> None:
        def wrong() -> list[str]:
            due = {s: None if isinstance(v, float) and not math.isfinite(v) else v for s, v in values.items()}
            return [f"{s} reads {self._value(s)}, not {v}" for s, v in due.items() if self._value(s) != v]

        # With the feed cut on purpose, there is nothing to read.
        if not self._console.until(lambda: not wrong() or self._feed_is_cut, _READ_BACK_S):
            raise NotPerformed("; ".join(wrong()[:4]) + "; give --hook" * isinstance(self._hook, NoHook))

    def _take(self, step: Step, result: StepResult, scenario: Scenario, talker: Talker, cut_in: bool) -> None:
        self._refuse_a_real_vehicle()
        take = self._speech(step, scenario, talker) if talker.speaks(step) else None
        self._console.ask("ping")
        before = {signal: self._value(signal) for signal in self._profile.signals}
        self._result, self._arrivals, self._written = result, {}, set()
        began_at = time.monotonic()
        if take and self._voice:
            began_at = self._voice.say(take.microphone, self._wait) + take.speech_ends_s
            heard = self._console.until(lambda: bool(result.heard), _TO_HEAR_S)
            if not heard and step.say and step.woken:
                self._settle()
                result.failures += ["the daemon heard nothing"] * (not result.heard)
        else:
            self._perform(step)
        if step.lasts is not None:
            self._wait(step.lasts)
            self._console.ask("ping")
        else:
            self._settle(lambda: cut_in and bool(result.said))
        for what, arrived_at in self._arrivals.items():
            result.note_time(what, arrived_at - began_at)
        result.changed = {s: self._value(s) for s in sorted(self._written) if self._value(s) != before.get(s)}
        result.note_activity(self._console.latest["activity"])
        result.check(step.expect, self._value)
        if take and self._voice and result.failures:
            recording = self._voice.recording()
            result.sound = (take if recording is None else take._replace(microphone=recording)).encoded()
        self._result = StepResult()

    def _settle(self, enough: Callable[[], bool] = bool) -> None:
        """A ping's ack follows every view, so the status and the signals are then of one moment."""
        deadline = time.monotonic() + _TO_SETTLE_S
        while True:
            self._console.ask("ping")
            if enough() or not (self._status["busy"] or self._console.latest["signals"]["moving"]):
                return
            if time.monotonic() > deadline:
                raise NotPerformed(f"the daemon or its vehicle was still busy after {_TO_SETTLE_S:g} s")
            self._wait(0.05)

    def _speech(self, step: Step, scenario: Scenario, talker: Talker) -> Take:
        """A recording has no wake word, so the button stands in for it."""
        if not self._rig.acoustic and "microphone" not in self._status["stand_ins"]:
            for device in ("loudspeaker", "microphone"):
                self._console.ask("stand_in", device=device, on=True)
            self._voice = self._voice or LentVoice(self._console)
            self._console.until(lambda: self._status["microphone"] != "off", _READ_BACK_S)
        audio, wakes = self._settings.audio, step.woken and not step.continues
        by_phrase = audio.wake_phrase and has_han(step.say or "")
        opening = (
            f"{audio.wake_phrase}，" if by_phrase else f"{Path(audio.wake_word).stem.replace('_', ' ')}, "
        )
        by_voice = wakes and self._rig.acoustic and bool(step.say)
        take = talker.take(step, scenario.language, opening * by_voice)
        if wakes and not by_voice:
            for down in (True, False):
                self._console.ask("talk", down=down)
        return take

    def _perform(self, step: Step) -> None:
        ask, status = self._console.ask, self._status
        if step.say is not None and step.say.strip():
            ask("text", text=step.say, seat=step.seat)
        elif step.touch == "stop":
            ask("stop")
        elif step.touch == "undo":
            ask("undo", turn=status["undo"] or 0)
        elif step.touch:
            ask("consent", question=(status["question"] or {"id": 0})["id"], yes=step.touch == "yes")
        elif step.wait is not None:
            self._wait(step.wait)
        elif step.set is not None:
            self._hook.set(step.set)
            self._read_back(step.set)
        elif step.network:
            ask("bench", network=step.network == "up")
            if not self._console.until(lambda: (self._status["cloud"] == "up") == (step.network == "up"), 30):
                raise NotPerformed(f"the cloud is still {self._status['cloud']}")
        elif step.fault:
            self._hook.fault(step.fault, step.signal)
            self._feed_is_cut = step.fault in _CUTS_THE_FEED
            if not self._console.until(lambda: self._vehicle_lost == self._feed_is_cut, _READ_BACK_S):
                raise NotPerformed(f"the daemon sees no sign of the fault {step.fault}")

    def _note(self, message: Message) -> None:
        result, kind = self._result, message["type"]
        if kind == "heard":
            result.heard.append(message["text"])
        elif kind == "said":
            result.said.append(message["text"])
        elif kind == "call":
            result.calls.append({key: message[key] for key in _CALL})
            result.grounds.append({key: message[key] for key in _GROUNDS})
            self._written.update(filter(None, (outcome["signal"] for outcome in message["outcomes"])))
        elif kind == "sent" and message["signal"]:
            self._written.add(message["signal"])
        if what := {"said": "reply", "sent": "write"}.get(kind):
            self._arrivals.setdefault(what, time.monotonic())

    def _wait(self, seconds: float) -> None:
        self._console.until(lambda: False, seconds)
