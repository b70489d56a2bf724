"""A run's figures, counted as its results go by."""

import json
import math
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice, zip_longest

from cockpit.core.printable import printable
from cockpit.replay.results import Record, title_of

_MOST_PRINTED = 10


@dataclass
class Rate:
    passed: int = 0
    played: int = 0

    def add(self, passed: bool) -> None:
        self.passed += passed
        self.played += 1


class Tally:
    def __init__(self, repeats: int = 1) -> None:
        self.total = Rate()
        self.not_performed = 0
        self.latency_ms: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self._repeats = repeats
        self._passes: Counter[int] = Counter()
        """How many cases passed so many of their repeats."""
        self._so_far = 0

    def add(self, record: Record) -> None:
        self.total.add(record["passed"])
        for step in record["steps"]:
            self.not_performed += step.get("not_performed", False)
            for what, milliseconds in step.get("latency_ms", {}).items():
                self.latency_ms[what][milliseconds] += 1
        self._so_far += record["passed"]
        if record.get("repeat", 1) == self._repeats:
            self._passes[self._so_far] += 1
            self._so_far = 0

    def pass_to_the(self, k: int) -> float:
        """The chance that k runs of a scenario all pass, without bias, averaged over the scenarios."""
        ways = sum(count * math.comb(passes, k) for passes, count in self._passes.items())
        return ways / math.comb(self._repeats, k) / max(1, self._passes.total())

    def percentile(self, what: str, share: float) -> int:
        counts, seen = self.latency_ms[what], 0
        return next((ms for ms in sorted(counts) if (seen := seen + counts[ms]) >= share * counts.total()), 0)

    def summary(self) -> list[str]:
        lines = [f"{self.total.passed} of {self.total.played} scenarios passed"]
        lines += [f"{self.not_performed} steps could not be performed"] * bool(self.not_performed)
        if self._repeats > 1:
            shown = sorted({*range(1, min(self._repeats, 5) + 1), self._repeats})
            lines.append(", ".join(f"pass^{k} {self.pass_to_the(k):.1%}" for k in shown))
        return lines


@dataclass
class Comparison:
    """With a baseline run. Cases are matched by their titles, and namesakes in order."""

    tally: Tally = field(default_factory=Tally)
    changes: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    contrasts: dict[str, tuple[str, str]] = field(default_factory=dict)
    """By title, the first step that differs: before and after."""
    _before: dict[str, list[tuple[bool, bytes]]] = field(default_factory=dict)

    @classmethod
    def with_run(cls, baseline: Iterable[Record]) -> "Comparison":
        comparison = cls()
        for record in baseline:
            comparison.tally.add(record)
            comparison._before.setdefault(title_of(record), []).append((record["passed"], _decisions(record)))
        return comparison

    def add(self, record: Record) -> None:
        if not (before := self._before.get(title := title_of(record))):
            return self.changes["new"].append(title)
        passed, decisions = before.pop(0)
        steps = zip_longest(
            *(_unpacked(each) for each in (decisions, _decisions(record))), fillvalue="nothing"
        )
        if contrast := next(((old, new) for old, new in steps if old != new), None):
            self.contrasts[title] = contrast
        if passed != record["passed"]:
            self.changes["newly failing" if passed else "newly passing"].append(title)
        elif contrast:
            self.changes["decided or worded differently"].append(title)
        return None

    def differences(self) -> dict[str, list[str]]:
        gone = [title for title, left in self._before.items() for _ in left]
        order = ("newly failing", "newly passing", "decided or worded differently", "new")
        found = {kind: self.changes[kind] for kind in order} | {"no longer played": gone}
        return {kind: titles for kind, titles in found.items() if titles}

    def summary(self) -> str:
        counts = ", ".join(f"{len(titles)} {kind}" for kind, titles in self.differences().items())
        shown = (
            f"{title}\n  before: {old}\n  after:  {new}\n"
            for title, (old, new) in islice(self.contrasts.items(), _MOST_PRINTED)
        )
        return f"{''.join(shown)}against the baseline: {counts or 'no difference'}"


def _decisions(record: Record) -> bytes:
    """Packed, since a baseline may hold a great many."""
    lines = []
    for number, step in enumerate(record["steps"], 1):
        calls = [
            call | {"rule": why["rule"]} for call, why in zip(step["calls"], step["grounds"], strict=False)
        ]
        facts = {"calls": calls, "changed": step["changed"], "said": step["said"]}
        lines.append(printable(f"step {number} {json.dumps(facts, sort_keys=True, ensure_ascii=False)}"))
    return zlib.compress("\n".join(lines).encode())


def _unpacked(decisions: bytes) -> list[str]:
    return zlib.decompress(decisions).decode().split("\n")
