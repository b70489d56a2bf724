"""Driver monitoring on real videos of acted drowsiness."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.figures import Figure, Trial, at_least, at_most
from benchmarks.stand_ins.eyewear import STYLES, wearing
from cockpit.config.cameras import CameraSettings
from cockpit.core.vision import DmsFacts
from cockpit.models import default_folder
from cockpit.skills.vision.pictures import Picture, frames
from cockpit.skills.vision.roles import DriverCamera

CLOSURE_AT_S = 88 / 20
"""Of video2. Three blinks come before it."""
YAWNS = ((8, 18), (37, 50), (76, 93))
"""Frames of yawning.gif, which runs at twice the real speed."""


def _grey(picture: Picture) -> Picture:
    return np.dstack([(picture @ np.array([0.11, 0.59, 0.3], np.float32)).astype(np.uint8)] * 3)


VARIANTS: Mapping[str, Callable[[Picture], Picture]] = {
    "as it is": lambda picture: picture,
    "mirrored": lambda picture: np.ascontiguousarray(picture[:, ::-1]),
    "darkened to a fifth": lambda picture: picture // 5,
    "in grey": _grey,
    "all three": lambda picture: _grey(picture[:, ::-1] // 5),
}


class Watched(NamedTuple):
    facts: list[tuple[float, DmsFacts]]
    yawns: list[float]

    def first(self, state: str) -> float:
        return next((time for time, facts in self.facts if facts.attention_state == state), float("inf"))

    def alarms(self, before: float = float("inf")) -> int:
        return sum(
            t < before and facts.attention_state in ("drowsy", "distracted") for t, facts in self.facts
        )

    def focused_asleep(self) -> int:
        """From when a closure has had time to be told from a blink."""
        return sum(CLOSURE_AT_S + 2 < t < 8.6 and f.attention_state == "focused" for t, f in self.facts)


def watched(video: Path, variant: str = "as it is") -> Watched:
    camera = DriverCamera(CameraSettings(), default_folder())
    shown = (
        wearing(STYLES[variant], video)
        if variant in STYLES
        else ((time, VARIANTS[variant](picture)) for time, picture in frames(video))
    )
    facts = [(time, camera(time, picture).driver) for time, picture in shown]
    return Watched(facts, list(camera.attention.yawns))


def figures(trial: Trial) -> Iterator[Figure]:
    folder = trial.public_set("incluit_driver")
    for variant in VARIANTS:
        seen = watched(folder / "video2.mp4", variant)
        yield at_most(f"eyes shut to drowsy, {variant}", seen.first("drowsy") - CLOSURE_AT_S, 2, "s")
        yield at_most(f"frames with an alarm over the blinks, {variant}", seen.alarms(CLOSURE_AT_S), 0)
    for style in STYLES:
        seen = watched(folder / "video2.mp4", style)
        yield at_most(f"frames asleep and called focused, {style} drawn on", seen.focused_asleep(), 0)
        yield at_most("  with an alarm while awake", seen.alarms(CLOSURE_AT_S), 0)
        yield Figure("  drowsy after", seen.first("drowsy") - CLOSURE_AT_S, "s")
    smiling = watched(trial.public_set("intel_headpose") / "head-pose-face-detection-male.gif")
    yield at_most("alarms and yawns over the broad smile", smiling.alarms() + len(smiling.yawns), 0)
    yawns = watched(folder / "yawning.gif").yawns
    yield at_least("yawns found, of 3", sum(any(a <= 25 * t <= b + 1 for t in yawns) for a, b in YAWNS), 3)
    for name, what in (("video1.mp4", "looking down"), ("video3.mp4", "looking away")):
        states = [facts.attention_state for _, facts in watched(folder / name).facts]
        yield at_most(f"frames taken for drowsy while {what}", states.count("drowsy"), 0)
        yield Figure(
            f"frames taken for distracted while {what}, of {len(states)}", states.count("distracted")
        )
