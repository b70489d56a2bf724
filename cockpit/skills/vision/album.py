"""The numbered snapshots and clips of this drive. They are kept in memory, and nowhere else."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal

from cockpit.core.vision import ShotKind

MOST_KEPT = 20
Source = Literal["road", "screen"]


@dataclass(frozen=True)
class Shot:
    source: Source
    taken_at: float
    jpegs: tuple[str, ...] = field(repr=False)
    kind: ShotKind = "snapshot"
    number: int | None = None
    """None for one that only serves a question."""


class Album:
    def __init__(self) -> None:
        self.shots: list[Shot] = []
        self._last: Counter[ShotKind] = Counter()

    @property
    def room(self) -> int:
        return MOST_KEPT - len(self.shots)

    def keep(self, shot: Shot) -> Shot:
        """A number is never given twice, so it can't come to mean another picture."""
        self._last[shot.kind] += 1
        self.shots.append(replace(shot, number=self._last[shot.kind]))
        return self.shots[-1]

    def find(self, kind: ShotKind, number: int | None) -> list[Shot]:
        return [shot for shot in self.shots if shot.kind == kind and number in (None, shot.number)]

    def had(self, kind: ShotKind, number: int | None) -> bool:
        return 0 < (number or 0) <= self._last[kind]
