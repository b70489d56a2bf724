"""What happened in a step, and how that differs from what was expected."""

import json
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from cockpit.core.bus import Bus
from cockpit.core.call_log import call_grounds, call_summary
from cockpit.core.calls import Receipt
from cockpit.core.printable import bounded, printable
from cockpit.core.signals import Value
from cockpit.replay.forms import ACTIVITY, Expect, ExpectedCall
from cockpit.replay.scenario import Scenario

Record = dict[str, Any]
"""A scenario's result as plain JSON: what `--results` keeps, and what every report is made from."""

_FOR_REPORTS = ("key", "version", "file", "line", "tags", "asked", "sound", "timed", "number", "fault")


@dataclass
class StepResult:
    line: int = 0
    asked: str = ""
    heard: list[str] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    calls: list[dict[str, Any]] = field(default_factory=list)
    grounds: list[dict[str, Any]] = field(default_factory=list)
    changed: dict[str, Value | None] = field(default_factory=dict)
    state: dict[str, Value | None] = field(default_factory=dict)
    taps: list[tuple[int, int]] = field(default_factory=list)
    pictures_sent: int = 0
    interrupted: bool = False
    latency_ms: dict[str, int] = field(default_factory=dict)
    timed: bool = False
    """The latency is printed, though it may differ from run to run."""
    failures: list[str] = field(default_factory=list)
    not_performed: bool = False
    sound: str = ""
    """What the microphone got, as Ogg in base64. Kept only for a failure."""

    def add(self, receipt: Receipt) -> None:
        self.calls.append(call_summary(receipt))
        self.grounds.append(call_grounds(receipt))

    def note_time(self, what: str, seconds: float) -> None:
        self.latency_ms.setdefault(what, max(0, round(seconds * 1000)))

    def note_fault(self, bus: Bus) -> None:
        if fault := bus.last_fault:
            bus.last_fault = ""
            self.failures.append(f"the agent crashed: {fault}")

    def note_activity(self, activity: Mapping[str, Any]) -> None:
        self.state = {name: activity[key] for name, key in ACTIVITY.items()}

    def give_up(self, why: str) -> "StepResult":
        self.not_performed = True
        self.failures.append(printable(f"not performed: {why}"))
        return self

    def check(self, expect: Expect, value_of: Callable[[str], Value | None]) -> None:
        if expect.changed is not None and _typed(expect.changed) != _typed(self.changed):
            self.fail("changed", expect.changed, self.changed)
        if expect.state is not None:
            self.state |= {name: value_of(name) for name in expect.state if name not in ACTIVITY}
            if _typed(expect.state) != _typed(state := {name: self.state[name] for name in expect.state}):
                self.fail("state", expect.state, state)
        self._check_speech(expect)
        self._check_calls(expect)
        if expect.taps is not None and expect.taps != self.taps:
            self.fail("taps", expect.taps, self.taps)
        if expect.pictures_sent not in (None, self.pictures_sent):
            self.fail("pictures_sent", expect.pictures_sent, self.pictures_sent)
        for what, limit in (("reply", expect.reply_within_ms), ("write", expect.write_within_ms)):
            self.timed |= limit is not None
            if limit is not None and self.latency_ms.get(what, limit + 1) > limit:
                self.fail(f"{what}_within_ms", round(limit), self.latency_ms.get(what, f"no {what}"))

    def _check_speech(self, expect: Expect) -> None:
        for name, wanted, actual in (("said", expect.said, self.said), ("heard", expect.heard, self.heard)):
            if wanted is not None and _plain(wanted) != _plain("".join(actual)):
                self.fail(name, wanted, _joined(actual))
        said = _plain("".join(self.said)).casefold()
        for name, parts in (("said_has", expect.said_has), ("said_lacks", expect.said_lacks)):
            if any((_plain(part).casefold() in said) != (name == "said_has") for part in parts or ()):
                self.fail(name, parts, _joined(self.said))
        if expect.interrupted not in (None, self.interrupted):
            self.fail("interrupted", expect.interrupted, self.interrupted)
        if expect.silent not in (None, not said):
            self.fail("silent", expect.silent, _joined(self.said))

    def _check_calls(self, expect: Expect) -> None:
        calls = [{**call, "rule": why["rule"]} for call, why in zip(self.calls, self.grounds, strict=True)]
        if expect.calls is not None and not (
            len(expect.calls) == len(calls) and all(map(_fits, expect.calls, calls))
        ):
            self.fail("calls", bounded([call.model_dump(exclude_none=True) for call in expect.calls]), calls)
        if expect.verdict and {call["verdict"] for call in calls} != {expect.verdict}:
            self.fail("verdict", expect.verdict, [call["verdict"] for call in calls] or "no call")

    def fail(self, name: str, wanted: object, actual: object) -> None:
        shown = [json.dumps(value, ensure_ascii=False) for value in (wanted, actual)]
        self.failures.append(printable(f"{name}: expected {shown[0]}, got {shown[1]}"))

    def as_record(self) -> Record:
        record = {
            "heard": printable(_joined(self.heard)),
            "said": _joined(self.said),
            "calls": self.calls,
            "changed": {signal: bounded(value) for signal, value in self.changed.items()},
            "taps": self.taps,
            "state": {name: bounded(value) for name, value in self.state.items()},
            "grounds": self.grounds,
            "failures": self.failures,
            "line": self.line,
            "asked": bounded(self.asked),
            "latency_ms": self.latency_ms,
        }
        return record | {
            key: value
            for key in ("not_performed", "interrupted", "timed", "sound")
            if (value := getattr(self, key))
        }


@dataclass(frozen=True)
class ScenarioResult:
    scenario: Scenario
    steps: list[StepResult]

    def __post_init__(self) -> None:
        if (
            self.scenario.steps
            and self.passed
            and all(step.expect == Expect() for step in self.scenario.steps)
        ):
            self.steps[-1].failures.append("expects nothing, so it can't pass")

    @property
    def passed(self) -> bool:
        return not any(step.failures for step in self.steps)

    def as_record(self) -> Record:
        return {
            "name": printable(self.scenario.name),
            "passed": self.passed,
            "steps": [
                step.as_record() | place for step, place in zip(self.steps, self._places(), strict=False)
            ],
            "file": printable(str(self.scenario.path)),
            "tags": list(map(printable, self.scenario.tags)),
        }

    def _places(self) -> Iterator[Record]:
        """Each step's number, and the fault that was in force."""
        fault = "none"
        for number, step in enumerate(self.scenario.steps or [None] * len(self.steps), 1):
            fault = (step and step.fault) or fault
            yield {"number": number} | ({"fault": fault} if fault != "none" else {})

    def as_text(self) -> str:
        return as_text(self.as_record())


def as_json(record: Record) -> Record:
    """What `--json` prints. On the simulator it is the same in every run."""

    def shown(part: Record) -> Record:
        hidden = (*_FOR_REPORTS, *["latency_ms"] * (not part.get("timed")))
        return {key: value for key, value in part.items() if key not in hidden}

    return shown(record) | {"steps": list(map(shown, record["steps"]))}


def title_of(record: Record) -> str:
    details = [*filter(None, record.get("condition", {}).values())]
    details += [f"run {record['repeat']}"] if "repeat" in record else []
    return str(record["name"]) + f" [{', '.join(details)}]" * bool(details)


def failures_of(record: Record) -> list[str]:
    lines = []
    for step in (step for step in record["steps"] if step["failures"]):
        lines += [f"{record['file']}:{step['line']}: {failure}" for failure in step["failures"]]
        if "number" in step:
            asked = f" {json.dumps(step['asked'], ensure_ascii=False)}" * bool(step["asked"])
            fault = f", with the fault {step['fault']}" if "fault" in step else ""
            lines.append(printable(f"in step {step['number']}{asked}{fault}"))
        if step.get("sound"):
            lines.append(f"it heard {json.dumps(step['heard'], ensure_ascii=False)}")
        for call, why in zip(step["calls"], step["grounds"], strict=True):
            read = "".join(f" {signal}={json.dumps(value)}" for signal, value in why["read"].items())
            lines.append(
                printable(f"the gate said {call['verdict']} by {why['rule']}{read} {why['reason']}").strip()
            )
            lines += [
                f"{outcome['signal'] or outcome['effect']}: {outcome['status']} {outcome['cause']}".strip()
                for outcome in why["outcomes"]
            ]
    return lines


def as_text(record: Record) -> str:
    verdict = "pass" if record["passed"] else "FAIL"
    return "\n      ".join([f"{verdict}  {title_of(record)}", *failures_of(record)])


def _joined(parts: list[str]) -> str:
    return "".join(part + " " * part[-1:].isascii() for part in parts).strip()


def _plain(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).split())


def _typed(values: Mapping[str, Value | None]) -> dict[str, tuple[bool, Value | None]]:
    """Python takes 1 for true, and a car doesn't."""
    return {signal: (isinstance(value, bool), value) for signal, value in values.items()}


def _fits(expected: ExpectedCall, call: Mapping[str, object]) -> bool:
    return all(_same(bounded(wanted), call[key]) for key, wanted in expected if wanted is not None)


def _same(wanted: object, found: object) -> bool:
    if isinstance(wanted, Mapping) and isinstance(found, Mapping):
        return wanted.keys() == found.keys() and all(_same(wanted[key], found[key]) for key in wanted)
    return wanted == found and isinstance(wanted, bool) == isinstance(found, bool)
