"""Whether a talker who hesitates in mid-command is cut off."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.figures import Figure, Trial, at_most
from benchmarks.spoken.sounds import Sounds, length_s, level, pause, trimmed
from benchmarks.understanding_sets.labels import table
from cockpit.agent.recognition import Recognition
from cockpit.agent.rulebook import load_rulebook
from cockpit.audio import Paused, Tuning, Utterance
from cockpit.audio.device import Capture
from cockpit.audio.frames import LISTENING_FRAME, silence
from cockpit.audio.listener import Listener
from cockpit.config.settings import Settings
from cockpit.core.language import Language
from cockpit.core.sound import Samples
from cockpit.dialogue.endpointing import SILENCE_S
from cockpit.replay.cab import VirtualCab
from cockpit.replay.synthetic_speech import SPEAKERS
from cockpit.turns.spoken_turn import as_heard

_HESITATION_S = 0.6
_FITTED_TO = 50


def figures(trial: Trial, sounds: Sounds) -> Iterator[Figure]:
    judge, cut = Judge(sounds), []
    for number, (name, text) in enumerate(
        table("hesitations.tsv", Path(__file__).parent)[:: 5 if trial.quick else 1]
    ):
        language: Language = "zh" if name == "zh" else "en"
        voice = SPEAKERS[language][number % len(SPEAKERS[language])]
        start, rest = map(trimmed, sounds.users.say_in_parts(text.split("|"), language, voice))
        quiet = np.concatenate([pause(0.5), start, pause(_HESITATION_S), rest])
        for sound in (quiet, quiet + sounds.road(len(quiet), level(rest) / 10**0.5)):
            cut.append(judge.first_end(sound, language) < length_s(quiet))
    name = f"cut off by a 600 ms hesitation, of {len(cut)} synthetic commands, half in noise"
    yield at_most(name, 100 * float(np.mean(cut)), 2, "%")
    if unseen := cut[2 * _FITTED_TO :]:
        yield Figure(f"of the {len(unseen)} that no rule was fitted to", 100 * float(np.mean(unseen)), "%")


class Judge:
    """The daemon's front end, recogniser and judgement, with recognition taking no time: the worst case."""

    def __init__(self, sounds: Sounds) -> None:
        self._vad_model = sounds.vad_model
        self._rulebook, self._recognition = load_rulebook(Settings()), Recognition(Settings())
        self._agent = VirtualCab(self._rulebook, language="zh").agent

    def first_end(self, sound: Samples, language: Language) -> float:
        listener = Listener(self._vad_model, Tuning(report_speech=True))
        for frame in np.concatenate([sound, silence(-len(sound) % LISTENING_FRAME)]).reshape(
            -1, LISTENING_FRAME
        ):
            for event in listener.hear(Capture(frame, silence(LISTENING_FRAME))):
                if isinstance(event, Utterance):
                    return event.at
                if isinstance(event, Paused):
                    words = self._recognition.words_in(event.so_far.samples, language, self._rulebook.nlu)
                    ending = self._agent.ending_of(as_heard(words))
                    listener.time_pause(event.so_far.end, SILENCE_S.get(ending, Tuning.end_silence_s))
        return float("inf")
