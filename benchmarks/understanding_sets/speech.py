"""Commands from synthetic voices, in quiet and in road noise, through the real recogniser."""

import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.figures import Figure, Trial, at_least, at_most
from benchmarks.spoken.sounds import Sounds, level
from benchmarks.understanding_sets.driving import AS_DELIVERED, IN_USE, Outcome, outcome_of
from benchmarks.understanding_sets.labels import judge, table
from benchmarks.understanding_sets.split import PARTS, Part, percent
from cockpit.agent.recognition import Recognition
from cockpit.agent.rulebook import Rulebook
from cockpit.config.settings import Settings
from cockpit.core.language import LANGUAGES, Language
from cockpit.core.sound import LISTENING_RATE, Samples
from cockpit.replay.forms import Step
from cockpit.replay.synthetic_speech import SPEAKERS

SNR_DB = 10
_MARGIN_S = 0.3
_NOT_FOR_A_CAR: dict[str, Language] = {"en_home_commands": "en", "en_coffee_commands": "en", "zh_rhino": "zh"}
_ALSO_FOR_A_CAR: dict[str, Callable[[Outcome], bool]] = {
    "next": lambda outcome: outcome.calls == [{"intent": "next"}],
    "pause": lambda outcome: outcome.calls == [{"intent": "pause"}],
    "resume": lambda outcome: outcome.calls == [{"intent": "resume"}],
    "whats_the_temperature": lambda outcome: "22" in outcome.said,
}


@dataclass(frozen=True)
class Spoken:
    text: str
    label: str
    language: Language
    voice: str


def commands(part: Part) -> Iterator[Spoken]:
    """Odd lines are for tuning and even lines untouched. Two voices say each, and every voice takes turns."""
    for language in LANGUAGES:
        voices = SPEAKERS[language]
        for index, (text, label) in enumerate(table(f"spoken_{language}.tsv")[PARTS.index(part) :: 2]):
            for turn in (index, index + 3):
                yield Spoken(text, label, language, voices[turn % len(voices)])


def figures(trial: Trial, rulebook: Rulebook) -> Iterator[Figure]:
    recognition = Recognition(Settings())
    yield from synthetic_voices(Sounds(trial), rulebook, recognition, "untouched")
    yield from real_voices(trial, rulebook, recognition)


def synthetic_voices(
    sounds: Sounds, rulebook: Rulebook, recognition: Recognition, part: Part
) -> Iterator[Figure]:
    wrong: list[bool] = []
    with tempfile.TemporaryDirectory() as folder:
        recording = Path(folder) / "command.wav"
        for noisy, condition, target in ((False, "in quiet", 93), (True, f"in noise at {SNR_DB} dB", 88)):
            right: dict[Language, list[bool]] = {language: [] for language in LANGUAGES}
            for command in commands(part):
                soundfile.write(recording, record(sounds, command, noisy), LISTENING_RATE)
                # A command to close something starts with it open.
                given = IN_USE if "=0" in command.label or "=false" in command.label else AS_DELIVERED
                outcome = outcome_of(
                    Step(audio=str(recording)), rulebook, command.language, given, recognition
                )
                verdict = judge(command.label, outcome, rulebook.profile)
                right[command.language].append(verdict.right)
                wrong.append(verdict.wrong_action)
            both = [*right["zh"], *right["en"]]
            yield at_least(
                f"{part}: right of {len(both)} synthetic commands {condition}", percent(both), target, "%"
            )
            yield from (
                Figure(f"{part}: of which {language}", percent(right[language]), "%") for language in right
            )
    yield at_most(f"{part}: wrong actions in {len(wrong)} synthetic commands", percent(wrong), 1, "%")


def real_voices(trial: Trial, rulebook: Rulebook, recognition: Recognition) -> Iterator[Figure]:
    """No recordings of car commands may be used, so these are requests meant for other assistants."""

    def heard(recording: Path, language: Language) -> Outcome:
        return outcome_of(Step(audio=str(recording)), rulebook, language, AS_DELIVERED, recognition)

    home = trial.public_set("en_home_commands")
    fitting = [fits(heard(home / f"{name}.flac", "en")) for name, fits in _ALSO_FOR_A_CAR.items()]
    yield Figure(f"real voices: right of {len(fitting)} home commands that suit a car", percent(fitting), "%")
    for name, language in _NOT_FOR_A_CAR.items():
        outcomes = [heard(path, language) for path in sorted(trial.public_set(name).glob("*.flac"))]
        moved = sum(outcome.after != outcome.before for outcome in outcomes)
        yield at_most(f"real voices: {name}, of {len(outcomes)} that change a signal", moved, 0)


def record(sounds: Sounds, command: Spoken, noisy: bool) -> Samples:
    voice = sounds.users.say(command.text, command.language, command.voice)
    sound = np.pad(voice, round(_MARGIN_S * LISTENING_RATE))
    return sound + sounds.road(len(sound), level(voice) / 10 ** (SNR_DB / 20)) if noisy else sound
