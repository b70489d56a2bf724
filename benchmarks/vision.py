"""What the cameras get right, and what they cost the processor and the voice."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from benchmarks.figures import Figure, Trial, at_most, percentile
from benchmarks.latency import clips_in, time_ours
from benchmarks.spoken.daemon import running
from benchmarks.spoken.sounds import Sounds, trimmed
from benchmarks.stand_ins.cluster import photographed
from benchmarks.vision_sets import driver, outside
from cockpit.agent.warm_phrases import warm_the_voice
from cockpit.config import defaults
from cockpit.config.settings import Settings
from cockpit.core.language import LANGUAGES
from cockpit.skills.vision.icons import load_icons

_SETTLING_S = 8


def measure(trial: Trial) -> Iterator[Figure]:
    yield from driver.figures(trial)
    yield from outside.figures(trial)
    with tempfile.TemporaryDirectory() as folder:
        cameras = _all_cameras(trial, Path(folder))
        seconds = 5 if trial.quick else 20
        without, with_driver, with_all = (_share(seconds, cameras[:count]) for count in (0, 1, 4))
        yield at_most(
            "driver monitoring at 15 frames a second, with decoding", with_driver - without, 20, "% of a core"
        )
        yield Figure("all four cameras", with_all - without, "% of a core")
        yield from _latency(trial, cameras, Path(folder))


def _all_cameras(trial: Trial, folder: Path) -> list[str]:
    lamps = load_icons(defaults.ICONS)
    cluster = photographed([(lamps[0], "amber"), (lamps[1], "red")], np.random.default_rng(trial.seed))
    cv2.imwrite(str(folder / "cluster.jpg"), cluster)
    sources = {
        "driver": trial.public_set("incluit_driver") / "video2.mp4",
        "cabin": trial.public_set("intel_headpose") / "head-pose-face-detection-female-and-male.gif",
        "cluster": folder / "cluster.jpg",
        "road": trial.public_set("road_signs") / "road196.jpg",
    }
    return [f"--camera={role}={source}" for role, source in sources.items()]


def _share(seconds: int, cameras: list[str]) -> float:
    with running("--typed", *cameras) as daemon:
        daemon.next("ready")
        time.sleep(_SETTLING_S)
        before = daemon.processor_s()
        time.sleep(seconds)
        return 100 * (daemon.processor_s() - before) / seconds


def _latency(trial: Trial, cameras: list[str], folder: Path) -> Iterator[Figure]:
    users, times = Sounds(trial).users, ([list[float](), list[float]()])
    warm_the_voice(Settings())
    for language in LANGUAGES:
        clips = [clip for clip in clips_in(language, trial.quick) if clip.label][::2]
        speech = [trimmed(users.say(clip.text, language, clip.voice)) for clip in clips]
        runs = (time_ours(clips, speech, folder, flags) for flags in ([], cameras))
        for off, on in zip(*runs, strict=True):
            if off.written and on.written:
                times[0].append(off.written)
                times[1].append(on.written)
    off_ms, on_ms = (1000 * percentile(taken, 0.5) for taken in times)
    yield Figure(f"end of speech to the write, {len(times[0])} clips, p50, with no camera", off_ms, "ms")
    yield at_most("with all four, longer by", 100 * (on_ms / off_ms - 1), 15, "%")
