"""The signal path: frames in, events out, with no thread and no clock."""

import math
from pathlib import Path

import numpy as np

from cockpit.audio.aec import AUDIBLE, Aec
from cockpit.audio.cue import CueFilter
from cockpit.audio.device import Capture
from cockpit.audio.events import AudioEvent, Utterance
from cockpit.audio.frames import FRAMES_PER_SECOND, LISTENING_FRAME, History, padded, silence
from cockpit.audio.seats import Seats
from cockpit.audio.segmenter import Segmenter
from cockpit.audio.tuning import Tuning
from cockpit.audio.vad import CHUNK, Vad
from cockpit.audio.wake_word import WakeWord
from cockpit.core.sound import LISTENING_RATE, Samples

_WAKE_WORD_LENGTH = round(0.8 * LISTENING_RATE)

_ECHO_OVER = 36 * CHUNK
_UNNOTICED = 12 * CHUNK
"""A talker may have begun this long before they stood out from the echo."""

_SETTLING = round(0.4 * LISTENING_RATE)
"""By this long after a sound, both models have had their say about it."""


class Listener:
    def __init__(self, vad_model: Path, tuning: Tuning | None = None) -> None:
        self._tuning = tuning = tuning or Tuning()
        kept_s = tuning.max_utterance_s + tuning.pre_roll_s + 2
        self._sound = History(kept_s)
        self._seats = Seats(self._sound, kept_s)
        self._echo = Aec()
        self._wake_word = WakeWord(tuning.wake_word, tuning.wake_threshold)
        self._activity = Vad(vad_model)
        self._turns = Segmenter(self._sound, self._seats, tuning)
        self._spoke_at = -math.inf
        self._cue_filters = CueFilter(), CueFilter(), CueFilter()
        self._cue_frames = 0
        self._judged = 0
        self.notices = self._echo.notices if tuning.cancel_echo else []

    @property
    def now(self) -> float:
        return self._sound.end / LISTENING_RATE

    def done_with(self, time: float) -> bool:
        """Whether everything said before `time` has been reported."""
        return self._sound.end >= time * LISTENING_RATE + _SETTLING and not self._turns.in_speech

    @property
    def hears_speech(self) -> bool:
        return self._turns.in_speech

    @property
    def someone_is_starting(self) -> bool:
        return self._turns.just_begun

    def time_pause(self, began_at: float, silence_s: float) -> None:
        self._turns.time_pause(began_at, silence_s)

    def forget_wake(self) -> None:
        self._turns.forget_wake()

    def start_afresh(self) -> None:
        self._turns.start_afresh()

    def expect_cue(self) -> None:
        self._cue_filters = CueFilter(), CueFilter(), CueFilter()
        self._cue_frames = FRAMES_PER_SECOND

    def hear(self, capture: Capture) -> list[AudioEvent]:
        microphone, ours, loopback = capture.microphone, capture.loudspeaker, capture.loopback
        if self._cue_frames:
            self._cue_frames -= 1
            microphone = self._cue_filters[0].apply(microphone)
            ours = self._cue_filters[1].apply(ours)
            loopback = None if loopback is None else self._cue_filters[2].apply(loopback)
        played = ours if loopback is None else loopback
        cleaned = self._echo.clean(microphone, played if self._tuning.cancel_echo else silence(len(played)))
        self._sound.add(cleaned.fully)
        self._seats.add(capture.seats)
        if np.abs(ours).max() > AUDIBLE:
            self._spoke_at = self.now

        events: list[AudioEvent] = []
        if self._wake_word.heard_in(cleaned.gently) and not self._echo.is_residue(_WAKE_WORD_LENGTH):
            events.append(self._turns.wake(self._wake_word.words))
        if self._sound.end - self._judged >= CHUNK:
            self._judged += CHUNK
            events += self._judge(self._sound.between(self._judged - CHUNK, self._judged))
        events += self._turns.end_if_due(self._judged)
        if any(isinstance(event, Utterance) and not event.cut_short for event in events):
            self._activity.forget_talker()
        return events

    def _judge(self, chunk: Samples) -> list[AudioEvent]:
        probability = self._activity.probability(chunk)
        if self._turns.sounds_like_speech(probability) and self._is_own_voice():
            probability = 0
        self._mend_first_word(pauses=not self._turns.sounds_like_speech(probability))
        over_playback = self.now - self._spoke_at <= self._tuning.echo_tail_s
        return self._turns.advance(self._judged, probability, over_playback)

    def _mend_first_word(self, pauses: bool) -> None:
        """At an interruption's first pauses, or once the echo has died away."""
        if (interruption := self._turns.interruption) is None:
            return
        start, end = interruption
        age = self._judged - start
        due = age == _ECHO_OVER or (pauses and age < _ECHO_OVER and end == self._judged - CHUNK)
        if due and (mended := self._echo.in_hindsight(self._sound.end - start + _UNNOTICED)) is not None:
            self._sound.add_ending_at(self._sound.end, mended)

    def _is_own_voice(self) -> bool:
        return self._echo.is_residue(2 * CHUNK) or (not self._turns.in_turn and self._echo.is_leaking())


def utterances_in(
    samples: Samples, vad_model: Path, tuning: Tuning | None = None, loopback: Samples | None = None
) -> list[Utterance]:
    """Run a recording through the front end at once. `loopback` is what else the car played meanwhile."""
    listener = Listener(vad_model, tuning)
    events: list[AudioEvent] = []
    position = 0
    while not listener.done_with(len(samples) / LISTENING_RATE):
        frame = padded(samples[position : position + LISTENING_FRAME], LISTENING_FRAME)
        played = None if loopback is None else padded(loopback[position:][:LISTENING_FRAME], LISTENING_FRAME)
        events += listener.hear(Capture(frame, silence(LISTENING_FRAME), played))
        position += LISTENING_FRAME
    return [event for event in events if isinstance(event, Utterance)]
