"""From the end of speech to the write and to the spoken outcome, beside Pipecat on the same clips.

The end of speech and the reply's first word are found in the sound. The write is the simulator's event.
"""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.figures import Figure, Trial, at_least, at_most, percentile
from benchmarks.spoken import hesitation, pipecat
from benchmarks.spoken.daemon import Event, running
from benchmarks.spoken.sounds import Sounds, length_s, pause, trimmed
from benchmarks.understanding_sets.speech import Spoken, commands
from cockpit.agent.warm_phrases import warm_the_voice
from cockpit.config.settings import Settings
from cockpit.core.language import LANGUAGES, Language
from cockpit.core.sound import LISTENING_RATE, Samples
from cockpit.models import DEFAULT_RECOGNISER

_GAP_S = 4.5
_PIPECAT_GAP_S = {"whisper-tiny": 2.5, DEFAULT_RECOGNISER: 3.5}
"""It has no reply to wait for. A clip that it gives no transcript for in this time is left out."""
_AUDIBLE = 0.01
_TRAVELS = ("window", "sunroof", "sunshade", "trunk")
_STOCK = ("好的", "OK", "正在执行", "Working on it", "请稍等", "One moment")
_WAYS_OUT: dict[Language, tuple[str, ...]] = {
    "zh": ("打开后备箱。", "打开主驾车门。"),
    "en": ("Open the trunk.", "Open the driver's door."),
}


@dataclass
class _Timed:
    """Seconds after the end of speech. None for what didn't happen."""

    clip: Spoken
    paused: float | None
    recognised: float | None
    heard: float | None
    written: float | None
    answered: float | None


def measure(trial: Trial) -> Iterator[Figure]:
    sounds = Sounds(trial)
    warm_the_voice(Settings())
    ours: list[_Timed] = []
    theirs: dict[str, list[float]] = {model: [] for model in _PIPECAT_GAP_S}
    with tempfile.TemporaryDirectory() as folder:
        for language in LANGUAGES:
            clips = clips_in(language, trial.quick)
            speech = [trimmed(sounds.users.say(clip.text, language, clip.voice)) for clip in clips]
            ours += time_ours(clips, speech, Path(folder))
            for model, gap_s in _PIPECAT_GAP_S.items():
                ends = record(speech, gap_s, recording := Path(folder) / "pipecat.wav")
                times = pipecat.transcript_times(recording, model, language)
                theirs[model] += [
                    after for end in ends if (after := first_after(times, end, gap_s)) is not None
                ]
    yield from _compared(ours, theirs)
    yield from hesitation.figures(trial, sounds)


def clips_in(language: Language, quick: bool) -> list[Spoken]:
    """Each untouched command that writes a signal, from one of its voices, and the ways out of the car."""
    clips = [c for c in commands("untouched") if c.language == language and ":" not in c.label][
        :: 8 if quick else 2
    ]
    return [*clips, *(Spoken(text, "", language, clips[0].voice) for text in _WAYS_OUT[language])]


def time_ours(
    clips: list[Spoken], speech: list[Samples], folder: Path, flags: Sequence[str] = ()
) -> list[_Timed]:
    ends = record(speech, _GAP_S, folder / "in.wav")
    # Half open, so that opening and closing both write.
    given = [
        f"--set={signal}=40"
        for signal in ("window.driver", "window.passenger", "sunroof", "sunshade", "trunk")
    ]
    files = ("--input", folder / "in.wav", "--output", folder / "out.wav")
    with running(*files, *given, *flags, "--no-wake", "--language", clips[0].language) as daemon:
        events = list(daemon.events())
    out, rate = soundfile.read(folder / "out.wav", dtype="float32")

    def first(kind: str, end: float, field: str = "t") -> float | None:
        return first_after([event[field] for event in events if event["type"] == kind], end, _GAP_S)

    def first_word(event: Event) -> float:
        return float(event["t"] + np.argmax(np.abs(out[round(event["t"] * rate) :]) > _AUDIBLE) / rate)

    outcomes = [first_word(e) for e in events if e["type"] == "said" and not e["text"].startswith(_STOCK)]
    return [
        _Timed(
            clip,
            first("pause", end, "noticed"),
            first("pause", end),
            first("heard", end),
            first("changed", end),
            first_after(outcomes, end, _GAP_S),
        )
        for clip, end in zip(clips, ends, strict=True)
    ]


def _compared(ours: list[_Timed], theirs: dict[str, list[float]]) -> Iterator[Figure]:
    for model, taken in theirs.items():
        yield from _spread(f"Pipecat {pipecat.VERSION} with {model}, to its transcript", taken)
    median, slowest = (percentile(theirs["whisper-tiny"], share) for share in (0.5, 0.95))
    acted = [(one, one.written) for one in ours if one.written is not None]
    written = [time for one, time in acted if one.clip.label]
    at_once = [
        one for one, _ in acted if one.clip.label and not any(part in one.clip.label for part in _TRAVELS)
    ]
    answered = [one.answered for one in at_once if one.answered is not None]
    yield Figure(f"clips that led to a write, of {len(ours)}", len(acted))
    yield from _spread("to the write", written)
    yield from _spread("to the outcome's first word", answered)
    yield at_most("write, p50, of Pipecat's", percentile(written, 0.5) / median, 0.5)
    yield at_most("write, p95, of Pipecat's", percentile(written, 0.95) / slowest, 0.7)
    yield at_most("first word, p50, of Pipecat's", percentile(answered, 0.5) / median, 0.65)
    ways_out = [1000 * time for one, time in acted if not one.clip.label]
    yield at_least(
        f"a door or the trunk, the quickest of {len(ways_out)}", min(ways_out, default=0), 700, "ms"
    )

    stages = (
        "noticing the pause",
        "recognition",
        "the rest of the silence",
        "gate and gRPC",
        "read-back and voice",
    )
    marks = [(0, one.paused, one.recognised, one.heard, one.written, one.answered) for one in at_once]
    spans = np.diff([row for row in marks if None not in row])
    for stage, span in zip(stages, spans.T, strict=True):
        yield Figure(
            f"stage: {stage}, {span.sum() / spans.sum():.0%} of the time, mean",
            1000 * float(span.mean()),
            "ms",
        )


def _spread(name: str, times: Sequence[float]) -> Iterator[Figure]:
    for share in (0.5, 0.95):
        yield Figure(
            f"{name}, {len(times)} clips, p{100 * share:g}", round(1000 * percentile(times, share)), "ms"
        )


def record(speech: list[Samples], gap_s: float, path: Path) -> list[float]:
    """Returns when each clip ends."""
    parts = [pause(3), *(part for clip in speech for part in (clip, pause(gap_s)))]
    soundfile.write(path, np.concatenate(parts), LISTENING_RATE, "PCM_16")
    return [float(end) for end in np.cumsum([length_s(part) for part in parts])[1::2]]


def first_after(times: Sequence[float], after: float, within_s: float) -> float | None:
    return next((time - after for time in times if 0 <= time - after < within_s), None)
