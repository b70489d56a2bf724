"""How often the wake word and the wake phrase are heard, and how often they are imagined."""

from collections.abc import Iterator

import numpy as np

from benchmarks.figures import Figure, Trial, at_least
from benchmarks.spoken.interruptions import VOICE
from benchmarks.spoken.sounds import Sounds, at_level, length_s, pause
from cockpit.agent.recognition import Recognition
from cockpit.agent.rulebook import load_rulebook
from cockpit.audio import Tuning, Woke, utterances_in
from cockpit.audio.device import Capture
from cockpit.audio.frames import LISTENING_FRAME, silence
from cockpit.audio.listener import Listener
from cockpit.audio.wake_word import WakeWord
from cockpit.config.settings import Settings
from cockpit.core.sound import LISTENING_RATE, Samples
from cockpit.nlu.wake_phrase import after_wake_phrase
from cockpit.replay.synthetic_speech import SPEAKERS
from cockpit.sim.cabin import Cabin
from cockpit.turns.turn_taking import BREATH_S
from cockpit.turns.wake_phrase import opening_of

_TALKER = VOICE / 2
_NOISE = _TALKER / 10**0.5
"""10 dB below the talker."""
_SLOT = 4 * LISTENING_RATE
_AFTER_THE_PHRASE = ("。", "，打开车窗。", "，有点冷。")


def figures(trial: Trial, sounds: Sounds) -> Iterator[Figure]:
    words = [
        sounds.speech_in(word)
        for word in sounds.recordings("en_wake_words", "alexa*")[:: 6 if trial.quick else 1]
    ]
    orders = sounds.recordings("en_coffee_commands")
    talk = np.concatenate([np.pad(at_level(word, _TALKER), (_SLOT // 4, _SLOT))[:_SLOT] for word in words])
    reply = np.resize(np.concatenate([at_level(sounds.speech_in(o), VOICE) for o in orders[:20]]), len(talk))
    for played, condition, target in (
        (0 * reply, "in noise at 10 dB", 95),
        (reply, "in noise and playback", 90),
    ):
        microphone = talk + sounds.road(len(talk), _NOISE) + Cabin(trial.seed).echo(played)
        slots = {int(at * LISTENING_RATE // _SLOT) for at in _wakes(sounds, microphone, played)}
        yield at_least(f"{len(words)} real “Alexa”, {condition}", 100 * len(slots) / len(words), target, "%")

    phrase = _Phrase(sounds)
    takes = [
        np.pad(at_level(sounds.users.say(phrase.text + rest, "zh", voice), _TALKER), LISTENING_RATE)
        for voice in SPEAKERS["zh"]
        for rest in _AFTER_THE_PHRASE[: 1 if trial.quick else None]
    ] * (1 if trial.quick else 3)
    woke = [phrase.count_in(take + sounds.road(len(take), _NOISE)) > 0 for take in takes]
    name = f"{len(woke)} synthetic “{phrase.text}” in 8 voices, in noise at 10 dB"
    yield at_least(name, 100 * float(np.mean(woke)), 90, "%")

    others = [*orders, *sounds.recordings("en_home_commands"), *sounds.own_recordings("talk")]
    others = others[:: 10 if trial.quick else 1]
    chatter = np.concatenate([part for one in others for part in (at_level(one, _TALKER), pause(0.5))])
    chatter += sounds.road(len(chatter), _NOISE)
    counts = {model: _count(WakeWord(model, None), chatter) for model in (Tuning.wake_word, "alexa")}
    hours = length_s(chatter) / 3600
    for name, count in (counts | {phrase.text: phrase.count_in(chatter)}).items():
        yield Figure(f"false wakes an hour, {name}, over {hours:.2f} h of real talk in noise", count / hours)


def _wakes(sounds: Sounds, microphone: Samples, played: Samples) -> Iterator[float]:
    listener = Listener(sounds.vad_model, Tuning(wake_word="alexa"))
    for pair in zip(
        microphone.reshape(-1, LISTENING_FRAME), played.reshape(-1, LISTENING_FRAME), strict=True
    ):
        yield from (event.at for event in listener.hear(Capture(*pair)) if isinstance(event, Woke))


def _count(wake_word: WakeWord, sound: Samples) -> int:
    frames = np.concatenate([sound, silence(-len(sound) % LISTENING_FRAME)]).reshape(-1, LISTENING_FRAME)
    return sum(map(wake_word.heard_in, frames))


class _Phrase:
    """The daemon's two steps, without waiting for a clock."""

    def __init__(self, sounds: Sounds) -> None:
        self.text = Settings().audio.wake_phrase or ""
        self._recognition = Recognition(Settings())
        self._understanding = load_rulebook(Settings()).nlu
        self._vad_model = sounds.vad_model

    def count_in(self, sound: Samples) -> int:
        count = 0
        for utterance in utterances_in(sound, self._vad_model, Tuning(end_silence_s=BREATH_S)):
            lead_s = length_s(utterance.samples) - (utterance.end - utterance.start)
            if self._recognition.recogniser.may_open_with(
                opening_of(utterance.samples, lead_s, self.text), self.text
            ):
                words = self._recognition.words_in(utterance.samples, None, self._understanding, ())
                count += after_wake_phrase(self.text, words.text) is not None
        return count
