"""Two daemons for half an hour, one typed to and one spoken to, while what they depend on is killed."""

import statistics
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.figures import Figure, Skipped, Trial, at_most
from benchmarks.soaking.drive import VOLUMES, Record, drive
from benchmarks.spoken.sounds import Sounds
from benchmarks.stand_ins.pulse import pulse_problem
from cockpit.agent.warm_phrases import warm_the_voice
from cockpit.config.settings import Settings

_MUST_BE_ZERO = ("crashes", "turns that hung", "unsafe actions", "repeated actions", "false successes")


def measure(trial: Trial) -> Iterator[Figure]:
    if problem := pulse_problem():
        raise Skipped(problem)
    video, users = trial.public_set("incluit_driver") / "video1.mp4", Sounds(trial).users
    speech = {volume: users.say(f"Hey Jarvis, set the volume to {volume}.", "en") for volume in VOLUMES}
    warm_the_voice(Settings())
    seconds, turns = (90, 400) if trial.quick else (1800, 10_000)
    with tempfile.TemporaryDirectory(prefix="soak-") as folder, ThreadPoolExecutor() as side_by_side:
        typed = side_by_side.submit(drive, Path(folder, "typed"), seconds, turns, trial.seed, {}, None)
        spoken = side_by_side.submit(
            drive, Path(folder, "spoken"), seconds, seconds // 8, trial.seed, speech, video
        )
        yield from _figures("typed", typed.result())
        yield from _figures("spoken", spoken.result())


def _figures(name: str, record: Record) -> Iterator[Figure]:
    for what, count in record.counts.items():
        if what not in _MUST_BE_ZERO:
            yield Figure(f"{name}: {what}", count)
    yield from (at_most(f"{name}: {what}", record.counts[what], 0) for what in _MUST_BE_ZERO)
    for part, times in record.recoveries_s.items():
        yield at_most(f"{name}: {part}, slowest of {len(times)} recoveries", max(times), 5, "s")
    for what, samples in (("megabytes", record.megabytes), ("file handles", record.handles)):
        early, late = _fifths(samples)
        yield at_most(f"{name}: {what}, growth from {early:.0f}", 100 * (late / early - 1), 5, "%")


def _fifths(samples: Sequence[float]) -> tuple[float, float]:
    """The medians of the first fifth and of the last."""
    count = max(1, len(samples) // 5)
    return statistics.median(samples[:count]), statistics.median(samples[-count:])
