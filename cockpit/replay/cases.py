"""A run's work: each scenario, under each condition, so many times. It waits on disk, not in memory."""

import hashlib
import pickle
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cockpit.config.document import did_you_mean
from cockpit.config.paths import stamp
from cockpit.core.errors import BadInput
from cockpit.replay.conditions import Condition
from cockpit.replay.scenario import Scenario


@dataclass(frozen=True)
class Case:
    scenario: Scenario
    condition: Condition | None = None
    repeat: int | None = None
    key: str = ""
    """Another scenario, file, rule or condition gives another key."""

    @property
    def is_quick(self) -> bool:
        steps = self.scenario.steps
        return not self.condition and self.scenario.mode == "local" and not any(step.file for step in steps)


@dataclass(frozen=True)
class Filter:
    tags: Sequence[str] = ()
    skip_tags: Sequence[str] = ()
    names: Sequence[str] = ()

    def takes(self, scenario: Scenario) -> bool:
        tags, name = {*scenario.tags, scenario.language}, scenario.name.casefold()
        named = not self.names or any(part.casefold() in name for part in self.names)
        return named and tags.issuperset(self.tags) and tags.isdisjoint(self.skip_tags)


class Cases:
    """Reads and checks every scenario at once, so that bad input stops a run before it has begun."""

    def __init__(
        self, scenarios: Iterable[Scenario], wanted: Filter, conditions: Sequence[Condition], repeats: int
    ) -> None:
        self._conditions, self._repeats = conditions, repeats
        self._spool = tempfile.TemporaryFile()  # noqa: SIM115 (`close` closes it)
        self._scenarios = self._count = 0
        self.has_sound = bool(conditions)
        self.files: set[Path] = set()
        """All that were read, even for scenarios that aren't played."""
        tags, digest = {"en", "zh"}, hashlib.sha256()
        for scenario in scenarios:
            tags.update(scenario.tags)
            self.files.update([scenario.path, *(Path(step.file) for step in scenario.steps if step.file)])
            if wanted.takes(scenario):
                files = (
                    [scenario.path] if scenario.is_drive else [Path(s.file) for s in scenario.steps if s.file]
                )
                key = hashlib.sha256(f"{scenario!a}{list(map(stamp, files))}".encode()).hexdigest()
                pickle.dump((scenario, key), self._spool)
                digest.update(key.encode())
                self._scenarios += 1
                self._count += len(self._variants(scenario))
                self.has_sound |= any(step.audio for step in scenario.steps)
        self.digest = digest.hexdigest()
        for tag in {*wanted.tags, *wanted.skip_tags} - tags:
            raise BadInput(f"No scenario has the tag {tag[:80]!r}{did_you_mean(tag, tags) or '.'}")
        if not self._count:
            raise BadInput("No scenario is left after --tag, --skip-tag and --name.")

    def __len__(self) -> int:
        return self._count

    def under(self, setup_key: str) -> Iterator[Case]:
        self._spool.seek(0)
        for _ in range(self._scenarios):
            scenario, key = pickle.load(self._spool)
            for condition, repeat in self._variants(scenario):
                whole = hashlib.sha256(f"{setup_key}{key}{condition!a}{repeat}".encode()).hexdigest()
                yield Case(scenario, condition, repeat, whole[:20])

    def close(self) -> None:
        self._spool.close()

    def _variants(self, scenario: Scenario) -> list[tuple[Condition | None, int | None]]:
        spoken = self._conditions and any(step.say or step.audio for step in scenario.steps)
        conditions: Sequence[Condition | None] = self._conditions if spoken else [None]
        repeats: Sequence[int | None] = range(1, self._repeats + 1) if self._repeats > 1 else [None]
        return [(condition, repeat) for condition in conditions for repeat in repeats]
