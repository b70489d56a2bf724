"""Real people's recordings, each held to what its own transcript does when typed."""

from collections.abc import Iterator, Sequence

import numpy as np

from benchmarks.figures import Figure, Trial, at_least, at_most
from benchmarks.real_voices import barge_in, speed
from benchmarks.real_voices.clips import Clip, answers, talk
from benchmarks.real_voices.judging import Judged, judge
from benchmarks.real_voices.stage import SNR_DB, Stage
from cockpit.audio import read_recording
from cockpit.core.intents import DOUBTFUL_BELOW, Answer, Context
from cockpit.core.language import Language

_TARGETS: dict[Language, int] = {"zh": 90, "en": 95}
_IN_NOISE = 85
_MOST_OVER_A_REPLY = 24


def measure(trial: Trial) -> Iterator[Figure]:
    stage, clips = Stage(trial), list(talk(trial))[:: 8 if trial.quick else 1]
    quiet = {clip: judged(stage, clip, noisy=False) for clip in clips}
    yield from accuracy(stage, quiet)
    yield from yes_and_no(stage, list(answers(trial))[:: 8 if trial.quick else 1])
    requests = [clip for clip in clips if quiet[clip].works_typed and not clip.others_say]
    # A call for help would be on the line for the rest of the recording.
    plain = [
        clip
        for clip in requests
        if not stage.rulebook.nlu.read(clip.transcript, Context(clip.language)).emergency
    ]
    heard_in_quiet = [clip for clip in plain if quiet[clip].same]
    yield from barge_in.figures(stage, heard_in_quiet[:: len(heard_in_quiet) // _MOST_OVER_A_REPLY + 1])
    yield from speed.figures(stage, plain)


def judged(stage: Stage, clip: Clip, noisy: bool) -> Judged:
    sound = read_recording(clip.path)
    spoken = stage.spoken(stage.in_cabin_noise(sound) if noisy else sound, clip.language)
    return judge(
        spoken, *(stage.typed(words, clip.language) for words in (clip.transcript, *clip.others_say))
    )


def accuracy(stage: Stage, quiet: dict[Clip, Judged]) -> Iterator[Figure]:
    requests = [clip for clip, result in quiet.items() if result.works_typed and not clip.others_say]
    noisy = {clip: judged(stage, clip, noisy=True) for clip in requests}
    for part, held_out in (("tuning", False), ("held-out", True)):
        own = [clip for clip in requests if clip.held_out == held_out]
        for language, target in _TARGETS.items():
            same = [quiet[clip].same for clip in own if clip.language == language]
            yield at_least(
                f"{part} speakers: {len(same)} {language} requests work", _percent(same), target, "%"
            )
        same = [noisy[clip].same for clip in own]
        yield at_least(f"{part} speakers: {len(same)} at {SNR_DB} dB work", _percent(same), _IN_NOISE, "%")
        unasked = [result.unasked for clip, result in quiet.items() if clip.held_out == held_out]
        yield at_most(
            f"{part} speakers: {len(unasked)} clips make an unasked call", _percent(unasked), 1, "%"
        )


def yes_and_no(stage: Stage, clips: Sequence[Clip]) -> Iterator[Figure]:
    """As the answer to a question that the car has just asked."""
    consents: dict[bool, list[bool]] = {True: [], False: []}
    for clip in clips:
        meant = stage.rulebook.nlu.read(clip.transcript, Context(clip.language)).intents
        consents[meant == (Answer(True),)].append(_consents(stage, clip))
    yield at_least(f"{len(consents[True])} real yeses that count", _percent(consents[True]), 97, "%")
    yield at_most(
        f"of {len(consents[False])} real noes and other words, those that count as a yes",
        sum(consents[False]),
        0,
    )


def _consents(stage: Stage, clip: Clip) -> bool:
    nlu = stage.rulebook.nlu
    for samples in stage.recognition.utterances_in(clip.path):
        words = stage.recognition.words_in(samples, clip.language, nlu)
        yes = nlu.read(words.text, Context(clip.language, spoken=True)).intents == (Answer(True),)
        if yes and not words.unclear and words.confidence >= DOUBTFUL_BELOW:
            return True
    return False


def _percent(results: Sequence[bool]) -> float:
    return 100 * float(np.mean(results)) if results else float("nan")
