"""Decides where turns start and end. Positions are sample numbers on the microphone's clock."""

from dataclasses import dataclass

from cockpit.audio.events import AudioEvent, Paused, Speaking, SpeechStarted, Utterance, Woke
from cockpit.audio.frames import History
from cockpit.audio.tuning import Tuning
from cockpit.audio.voice_activity import CHUNK
from cockpit.audio.wake_word import pause_after_wake_word
from cockpit.core.sound import LISTENING_RATE

_CHUNKS_TO_START = 3
_CHUNKS_TO_START_OVER_PLAYBACK = 5
_HYSTERESIS = 0.5
"""Speech goes on while its probability stays above this share of the threshold."""

_POST_ROLL_S = 0.25
_PIECE = 3 * CHUNK

# In a hurry, one short word ends its turn after a short silence.
_ONE_WORD_S = 0.8
_HURRIED_SILENCE_S = 0.2

# Speech must go on this long to be a command, and not the tail of the wake word.
_COMMAND_AFTER_PAUSE_S = 0.22
_COMMAND_AFTER_WAKING_S = 0.12


def _samples(seconds: float) -> int:
    return round(seconds * LISTENING_RATE)


def _seconds(position: int) -> float:
    return position / LISTENING_RATE


@dataclass
class _Speech:
    start: int
    end: int = 0
    chunks: int = 0
    turn: int | None = None
    """None until it has lasted long enough to be more than a click."""
    over_playback: bool = False
    woke_at: int | None = None
    reported: int = 0
    hurry: bool = False
    patience_s: float | None = None


class Turns:
    def __init__(self, sound: History, tuning: Tuning) -> None:
        self._sound = sound
        self._tuning = tuning
        self._speech: _Speech | None = None
        self._count = 0
        self._previous_end = 0
        self._woken_until = -1

    @property
    def in_speech(self) -> bool:
        return self._speech is not None

    @property
    def in_turn(self) -> bool:
        return self._speech is not None and self._speech.turn is not None

    def wake(self) -> Woke:
        now = self._sound.end
        self._woken_until = now + _samples(self._tuning.wake_window_s)
        if self._speech:
            self._speech.woke_at = now
        return Woke(_seconds(now))

    def time_turn(self, hurry: bool, patience_s: float | None) -> None:
        if self._speech:
            self._speech.hurry, self._speech.patience_s = hurry, patience_s

    def sounds_like_speech(self, probability: float) -> bool:
        return probability >= self._tuning.speech_threshold * (_HYSTERESIS if self._speech else 1)

    def advance(self, now: int, probability: float, over_playback: bool) -> list[AudioEvent]:
        """Take the speech probability of the chunk that ends at `now`."""
        events: list[AudioEvent] = []
        if self.sounds_like_speech(probability):
            self._speech = self._speech or _Speech(start=now - CHUNK)
            events += self._extend(self._speech, now, over_playback)

        if speech := self._speech:
            silent = now - speech.end >= _samples(self._silence_that_ends(speech))
            over = silent or now - speech.start >= _samples(self._tuning.max_utterance_s)
            if (
                self._tuning.report_speech
                and speech.turn is not None
                and (over or now - speech.reported >= _PIECE)
            ):
                events.append(self._piece(speech, speech.turn, now))
            if over:
                self._speech = None
                if speech.turn is not None:
                    events.append(self._finish(speech, speech.turn, now))
            elif (
                self._tuning.report_speech
                and speech.turn
                and 0 <= now - speech.end - _samples(_POST_ROLL_S) < CHUNK
            ):
                events.append(Paused(_seconds(now), self._utterance(speech, speech.turn, now)))
        return events

    def _silence_that_ends(self, speech: _Speech) -> float:
        if speech.hurry and _seconds(speech.end - (speech.woke_at or speech.start)) < _ONE_WORD_S:
            return _HURRIED_SILENCE_S
        return self._tuning.end_silence_s if speech.patience_s is None else speech.patience_s

    def _piece(self, speech: _Speech, turn: int, now: int) -> Speaking:
        first = speech.reported or max(self._previous_end, speech.start - _samples(self._tuning.pre_roll_s))
        speech.reported = now
        woken = speech.woke_at is not None or speech.start <= self._woken_until
        return Speaking(
            _seconds(now), turn, self._sound.between(first, now), _seconds(speech.chunks * CHUNK), woken
        )

    def _extend(self, speech: _Speech, now: int, over_playback: bool) -> list[AudioEvent]:
        speech.end = now
        speech.chunks += 1
        speech.over_playback |= over_playback
        needed = _CHUNKS_TO_START_OVER_PLAYBACK if over_playback else _CHUNKS_TO_START
        if speech.turn is not None or speech.chunks < needed:
            return []
        self._count += 1
        speech.turn = self._count
        return [SpeechStarted(_seconds(self._sound.end), speech.turn, speech.over_playback)]

    def _finish(self, speech: _Speech, turn: int, now: int) -> Utterance:
        utterance = self._utterance(speech, turn, now)
        self._previous_end = min(now, speech.end + _samples(_POST_ROLL_S))
        if not utterance.wake_only:
            self._woken_until = -1
        return utterance

    def _utterance(self, speech: _Speech, turn: int, now: int) -> Utterance:
        start, wake_only = speech.start, False
        first = max(self._previous_end, start - _samples(self._tuning.pre_roll_s))
        last = min(now, speech.end + _samples(_POST_ROLL_S))
        if speech.woke_at is not None:
            cut = pause_after_wake_word(self._sound, speech.woke_at)
            if cut is None:
                wake_only = _seconds(speech.end - speech.woke_at) < _COMMAND_AFTER_WAKING_S
            elif _seconds(speech.end - cut) < _COMMAND_AFTER_PAUSE_S:
                wake_only = True
            else:
                first = start = cut

        woken = speech.woke_at is not None or speech.start <= self._woken_until
        return Utterance(
            at=_seconds(self._sound.end),
            turn=turn,
            samples=self._sound.between(first, last),
            start=_seconds(start),
            end=_seconds(speech.end),
            woken=woken,
            wake_only=wake_only,
            over_playback=speech.over_playback,
        )
