"""What a benchmark is given, and what it reports."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cockpit.core.errors import CockpitError


class Skipped(CockpitError):
    """Something that the benchmark needs is not on this machine."""


@dataclass(frozen=True)
class Trial:
    data: Path
    seed: int = 1
    quick: bool = False
    recordings: Path | None = None
    """Clones of the real recordings, and your own `music/` and `talk/`."""
    manuals: Path | None = None

    def public_set(self, name: str) -> Path:
        if not (self.data / name).is_dir():
            raise Skipped(
                f"{self.data / name}: the public set is absent. Give its parent folder with --data."
            )
        return self.data / name


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    target: str = ""
    met: bool | None = None
    """None for a figure that has no target."""

    def __str__(self) -> str:
        value = f"{self.value:,}" if isinstance(self.value, int) else f"{self.value:.3g}"
        judged = f" (target {self.target}: {'met' if self.met else 'MISSED'})" if self.target else ""
        return f"{self.name}: {value}{' ' * bool(self.unit)}{self.unit}{judged}"


def at_most(name: str, value: float, limit: float, unit: str = "") -> Figure:
    return Figure(name, value, unit, f"at most {limit:g}", value <= limit)


def at_least(name: str, value: float, limit: float, unit: str = "") -> Figure:
    return Figure(name, value, unit, f"at least {limit:g}", value >= limit)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]
