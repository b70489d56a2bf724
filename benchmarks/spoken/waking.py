"""How often the wake word and the wake phrase are heard, and how often they are imagined."""

import itertools
from collections.abc import Iterable, Iterator

import numpy as np

from benchmarks.figures import Figure, Trial, at_least, at_most
from benchmarks.spoken.interruptions import VOICE
from benchmarks.spoken.sounds import Sounds, at_level, length_s, pause
from cockpit.agent.recognition import Recognition
from cockpit.agent.rulebook import load_rulebook
from cockpit.audio import AudioEvent, Tuning, Utterance, Woke
from cockpit.audio.device import Capture
from cockpit.audio.frames import LISTENING_FRAME
from cockpit.audio.listener import Listener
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
_BETWEEN_TALKERS_S = 0.5
_SLOT = 4 * LISTENING_RATE
_AFTER_THE_PHRASE = ("。", "，打开车窗。", "，有点冷。")


def figures(trial: Trial, sounds: Sounds) -> Iterator[Figure]:
    words = [
        sounds.speech_in(word)
        for word in sounds.recordings("en_wake_words", "alexa*")[:: 6 if trial.quick else 1]
    ]
    orders, phrase = sounds.recordings("en_coffee_commands"), _Verifier(sounds)
    talk = np.concatenate([np.pad(at_level(word, _TALKER), (_SLOT // 4, _SLOT))[:_SLOT] for word in words])
    reply = np.resize(np.concatenate([at_level(sounds.speech_in(o), VOICE) for o in orders[:20]]), len(talk))
    for played, condition, target in (
        (0 * reply, "in noise at 10 dB", 95),
        (reply, "in noise and playback", 90),
    ):
        microphone = talk + sounds.road(len(talk), _NOISE) + Cabin(trial.seed).echo(played)
        slots = {int(at * LISTENING_RATE // _SLOT) for at in phrase.wakes(microphone, played)}
        yield at_least(f"{len(words)} real “Alexa”, {condition}", 100 * len(slots) / len(words), target, "%")

    takes = [
        np.pad(at_level(sounds.users.say(phrase.text + rest, "zh", voice), _TALKER), LISTENING_RATE)
        for voice in SPEAKERS["zh"]
        for rest in _AFTER_THE_PHRASE[: 1 if trial.quick else None]
    ] * (1 if trial.quick else 3)
    woke = [phrase.count_in(take + sounds.road(len(take), _NOISE)) > 0 for take in takes]
    name = f"{len(woke)} synthetic “{phrase.text}” in 8 voices, in noise at 10 dB"
    yield at_least(name, 100 * float(np.mean(woke)), 90, "%")

    yield from _false_wakes(trial, sounds, phrase)


def _false_wakes(trial: Trial, sounds: Sounds, verifier: "_Verifier") -> Iterator[Figure]:
    """Each recording of talk is heard once, in noise. Noise alone fills the rest of the time."""
    others = [*sounds.recordings("en_coffee_commands"), *sounds.recordings("en_home_commands")]
    others = [*others, *sounds.own_recordings("talk")][:: 10 if trial.quick else 1]
    talk_s = sum(length_s(one) + _BETWEEN_TALKERS_S for one in others)
    minutes = max(0, round((0.5 if trial.quick else 5) * 60 - talk_s / 60))
    stretches = itertools.chain(
        (np.append(at_level(one, _TALKER), pause(_BETWEEN_TALKERS_S)) for one in others),
        (pause(60) for _ in range(minutes)),
    )
    noisy = (stretch + sounds.road(len(stretch), _NOISE) for stretch in stretches)
    unverified = count = 0
    for event in verifier.events_in(((stretch, 0 * stretch) for stretch in noisy), Tuning.wake_word):
        unverified += isinstance(event, Woke)
        count += verifier.confirms(event) if isinstance(event, Woke) else verifier.opens_with_phrase(event)
    hours = talk_s / 3600 + minutes / 60
    yield Figure(
        f"wakes of the small model alone, in {hours:.1f} h, {talk_s / 3600:.1f} h of it real talk", unverified
    )
    yield at_most("false wakes in 5 hours, at that rate, by the word or the phrase", 5 * count / hours, 1)


class _Verifier:
    """The daemon's two steps, without waiting for a clock."""

    def __init__(self, sounds: Sounds) -> None:
        self.text = Settings().audio.wake_phrase or ""
        self._recognition = Recognition(Settings())
        self._nlu = load_rulebook(Settings()).nlu
        self._vad_model = sounds.vad_model

    def events_in(self, stretches: Iterable[tuple[Samples, Samples]], wake_word: str) -> Iterator[AudioEvent]:
        """Each stretch is what the microphone heard, and what was played."""
        listener = Listener(self._vad_model, Tuning(end_silence_s=BREATH_S, wake_word=wake_word))
        for microphone, played in stretches:
            for first in range(0, len(microphone) - LISTENING_FRAME, LISTENING_FRAME):
                frame = slice(first, first + LISTENING_FRAME)
                yield from listener.hear(Capture(microphone[frame], played[frame]))

    def wakes(self, microphone: Samples, played: Samples) -> list[float]:
        events = self.events_in([(microphone, played)], "alexa")
        return [event.at for event in events if isinstance(event, Woke) and self.confirms(event)]

    def confirms(self, woke: Woke) -> bool:
        return self._recognition.whisper.holds_wake_word(woke.samples, woke.words)

    def count_in(self, sound: Samples) -> int:
        return sum(map(self.opens_with_phrase, self.events_in([(sound, 0 * sound)], Tuning.wake_word)))

    def opens_with_phrase(self, event: AudioEvent) -> bool:
        if not isinstance(event, Utterance):
            return False
        lead_s = length_s(event.samples) - (event.end - event.start)
        if not self._recognition.whisper.may_open_with(
            opening_of(event.samples, lead_s, self.text), self.text
        ):
            return False
        words = self._recognition.words_in(event.samples, None, self._nlu)
        return after_wake_phrase(self.text, words.text) is not None
