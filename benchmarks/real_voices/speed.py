"""From the end of real speech to the write, beside Pipecat's time to a transcript of the same clips."""

import math
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.figures import Figure, at_most, percentile
from benchmarks.latency import first_after, record
from benchmarks.real_voices.clips import Clip
from benchmarks.real_voices.stage import Stage
from benchmarks.spoken import pipecat
from benchmarks.spoken.daemon import running
from cockpit.core.language import LANGUAGES, Language
from cockpit.core.sound import Samples

_GAP_S = 3.0


def figures(stage: Stage, clips: Sequence[Clip]) -> Iterator[Figure]:
    """A clip that one system misses counts as never for it. One that both miss is left out."""
    pairs: list[tuple[float, float]] = []
    for language in LANGUAGES:
        if speech := [stage.speech_in(clip) for clip in clips if clip.language == language]:
            pairs += zip(*times(stage, speech, language), strict=True)
    ours, theirs = zip(*(pair for pair in pairs if min(pair) < math.inf), strict=True)
    for name, taken in (("our write", ours), (f"Pipecat {pipecat.VERSION}'s transcript", theirs)):
        yield Figure(f"{name}, p50 of {len(taken)} real clips", 1000 * percentile(taken, 0.5), "ms")
    yield at_most("write, p50, of Pipecat's", percentile(ours, 0.5) / percentile(theirs, 0.5), 0.4)


def times(stage: Stage, speech: list[Samples], language: Language) -> tuple[list[float], list[float]]:
    with tempfile.TemporaryDirectory() as folder:
        ends = record(speech, _GAP_S, recording := Path(folder) / "in.wav")
        flags = ("--input", recording, "--no-wake", "--language", language)
        with running(*flags, "--config", stage.config_in(Path(folder))) as daemon:
            events = list(daemon.events())
        # A service's command, or a setting that is right already, changes no signal.
        acts = (
            e for e in events if e["type"] == "changed" or (e["type"] == "call" and e["verdict"] == "allow")
        )
        moments = (
            [event["t"] for event in acts],
            pipecat.transcript_times(recording, "whisper-tiny", language),
        )
    ours, theirs = ([first_after(each, end, _GAP_S) or math.inf for end in ends] for each in moments)
    return ours, theirs
