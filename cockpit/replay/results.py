"""What happened in a step, and how that differs from what was expected."""

import json
import unicodedata
from dataclasses import dataclass, field

from cockpit.core.calls import Receipt
from cockpit.core.printable import bounded, printable
from cockpit.core.signals import Value
from cockpit.daemon.transcript import call_grounds, call_summary
from cockpit.replay.scenario import Expect, ExpectedCall, Scenario


@dataclass
class StepResult:
    heard: list[str] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    receipts: list[Receipt] = field(default_factory=list)
    changed: dict[str, Value | None] = field(default_factory=dict)
    taps: list[tuple[int, int]] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)

    def check(self, expect: Expect) -> None:
        if expect.changed is not None and _typed(expect.changed) != _typed(self.changed):
            self._fail("changed", expect.changed, self.changed)
        for name, wanted, actual in (("said", expect.said, self.said), ("heard", expect.heard, self.heard)):
            if wanted is not None and _plain(wanted) != _plain("".join(actual)):
                self._fail(name, wanted, _joined(actual))
        if expect.calls is not None and not (
            len(expect.calls) == len(self.receipts) and all(map(_fits, expect.calls, self.receipts))
        ):
            calls = [{**call_summary(receipt), "rule": receipt.decision.rule} for receipt in self.receipts]
            self._fail("calls", bounded([call.model_dump(exclude_none=True) for call in expect.calls]), calls)
        if expect.taps is not None and expect.taps != self.taps:
            self._fail("taps", expect.taps, self.taps)

    def as_json(self) -> dict[str, object]:
        return {
            "heard": printable(_joined(self.heard)),
            "said": _joined(self.said),
            "calls": list(map(call_summary, self.receipts)),
            "changed": {signal: bounded(value) for signal, value in self.changed.items()},
            "taps": self.taps,
            "grounds": list(map(call_grounds, self.receipts)),
            "failures": self.failures,
        }

    def _fail(self, name: str, wanted: object, actual: object) -> None:
        shown = [json.dumps(value, ensure_ascii=False) for value in (wanted, actual)]
        self.failures.append(printable(f"{name}: expected {shown[0]}, got {shown[1]}"))


@dataclass(frozen=True)
class ScenarioResult:
    scenario: Scenario
    steps: list[StepResult]

    @property
    def passed(self) -> bool:
        return not any(step.failures for step in self.steps)

    def as_json(self) -> dict[str, object]:
        steps = [step.as_json() for step in self.steps]
        return {"name": printable(self.scenario.name), "passed": self.passed, "steps": steps}

    def as_text(self) -> str:
        lines = [f"{'pass' if self.passed else 'FAIL'}  {printable(self.scenario.name)}"]
        for line, step in zip(self.scenario.lines, self.steps, strict=True):
            lines += [f"      {self.scenario.path}:{line}: {failure}" for failure in step.failures]
            rules = [
                f"{r.decision.verdict} by {r.decision.rule} {r.decision.reason}".strip()
                for r in step.receipts
            ]
            lines += [f"      the gate said {rule}" for rule in rules if step.failures]
        return "\n".join(lines)


def _joined(parts: list[str]) -> str:
    return "".join(part + " " * part[-1:].isascii() for part in parts).strip()


def _plain(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).split())


def _typed(values: dict[str, Value | None]) -> dict[str, tuple[bool, Value | None]]:
    """Python takes 1 for true, and a car doesn't."""
    return {signal: (isinstance(value, bool), value) for signal, value in values.items()}


def _fits(expected: ExpectedCall, receipt: Receipt) -> bool:
    actual = {**call_summary(receipt), "rule": receipt.decision.rule}
    return all(bounded(wanted) == actual[key] for key, wanted in expected if wanted is not None)
