"""Decides where turns start and end. Positions are sample numbers on the microphone's clock."""

from dataclasses import dataclass, replace

from cockpit.audio.double_talk import SPAN, stands_out
from cockpit.audio.events import AudioEvent, Paused, Speaking, SpeechStarted, Utterance, Woke
from cockpit.audio.frames import History
from cockpit.audio.seats import Seats
from cockpit.audio.tuning import Tuning
from cockpit.audio.vad import CHUNK
from cockpit.audio.wake_word import pause_after_wake_word
from cockpit.core.sound import LISTENING_RATE

_CHUNKS_TO_START = 3
_CHUNKS_TO_START_OVER_PLAYBACK = 5
_CHUNKS_TO_START_IF_FAINT = 16
"""Half a second outlasts a gust, so a talker who is no louder than the wind is still heard."""
_SURE = 0.9
"""Real talkers reach this probability, nearly all by their fifth chunk. Horns and gusts hover below it."""
_CHUNKS_TO_START_IF_UNSURE = 32
_HYSTERESIS = 0.5
"""Speech goes on while its probability stays above this share of the threshold."""
_FIRST_SOUND = 0.75
"""A lone word is over before the model is sure of it."""

_GAP = 8 * CHUNK
"""Longer than the dip before a word's soft last syllable."""
_PIECE = 3 * CHUNK
_CLICK_SILENCE_S = 0.3
"""Silence after which a sound that never became a turn is forgotten."""
_FIRST_SIGN_S = 0.5
_LATE_OVER_PLAYBACK_S = 0.3
_LONGEST_WAKE_WORD_S = 1.5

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
    sure: bool = False
    turn: int | None = None
    """None until it has lasted long enough to be more than a click."""
    over_playback: bool = False
    woke_at: int | None = None
    reported: int = 0
    silence_s: float | None = None
    """What the words so far call for. It lapses when the speech goes on."""
    cut_short: bool = False


class Segmenter:
    def __init__(self, sound: History, seats: Seats, tuning: Tuning) -> None:
        self._sound = sound
        self._seats = seats
        self._tuning = tuning
        self._speech: _Speech | None = None
        self._count = 0
        self._previous_end = 0

    @property
    def in_speech(self) -> bool:
        return self._speech is not None

    @property
    def in_turn(self) -> bool:
        return self._speech is not None and self._speech.turn is not None

    @property
    def just_begun(self) -> bool:
        """Someone may have started to speak, and it is too early to say to whom."""
        return self._speech is not None and _seconds(self._sound.end - self._speech.start) < _FIRST_SIGN_S

    @property
    def interruption(self) -> tuple[int, int] | None:
        """Where a turn that began over playback starts, and where it has got to."""
        speech = self._speech
        return (
            (speech.start, speech.end)
            if speech and speech.turn is not None and speech.over_playback
            else None
        )

    def wake(self, words: str) -> Woke:
        first = self._sound.end - _samples(_LONGEST_WAKE_WORD_S)
        if self._speech:
            first = max(first, self._speech.start - _samples(self._tuning.pre_roll_s))
            self._speech.woke_at, self._speech.silence_s = self._sound.end, None
            self._speech.sure = True
        return Woke(_seconds(self._sound.end), words, self._sound.between(first, self._sound.end))

    def forget_wake(self) -> None:
        """It was a false one, so the words before it belong to the turn."""
        if self._speech:
            self._speech.woke_at = None

    def time_pause(self, began_at: float, silence_s: float) -> None:
        if self._speech and _seconds(self._speech.end) == began_at:
            self._speech.silence_s = silence_s

    def start_afresh(self) -> None:
        if self._speech:
            self._speech.cut_short = True

    def sounds_like_speech(self, probability: float) -> bool:
        # Once a pause has begun, noise alone would keep reaching the lower bar, and hold the turn open.
        under_way = self._speech is not None and self._sound.end - self._speech.end < _GAP
        # The model's first half second is unsteady.
        first = self._speech is None and self._sound.end > _samples(_FIRST_SIGN_S)
        share = _HYSTERESIS if under_way else _FIRST_SOUND if first else 1
        return probability >= self._tuning.speech_threshold * share

    def advance(self, now: int, probability: float, over_playback: bool) -> list[AudioEvent]:
        """Take the speech probability of the chunk that ends at `now`."""
        events: list[AudioEvent] = []
        if self.sounds_like_speech(probability):
            self._speech = self._speech or _Speech(start=now - CHUNK)
            self._speech.sure |= probability >= _SURE
            events += self._extend(self._speech, now, over_playback)
        speech = self._speech
        if speech and speech.turn is not None and self._tuning.report_speech:
            if now - speech.reported >= _PIECE or speech.end == now - CHUNK:
                events.append(self._piece(speech, speech.turn, now))
            # The wake word can be noticed after its pause has begun, which changes what the turn holds.
            if speech.end == now - CHUNK or (speech.end < now and now - CHUNK < (speech.woke_at or 0)):
                events.append(Paused(_seconds(now), self._utterance(speech, speech.turn, now)))
        return events

    def end_if_due(self, now: int) -> list[AudioEvent]:
        speech = self._speech
        if speech is None:
            return []
        usual_s = _CLICK_SILENCE_S if speech.turn is None else self._tuning.end_silence_s
        silent = _seconds(now - speech.end) >= (usual_s if speech.silence_s is None else speech.silence_s)
        if not (silent or speech.cut_short or _seconds(now - speech.start) >= self._tuning.max_utterance_s):
            return []
        self._speech = None
        if speech.turn is None:
            return []
        rest = [self._piece(speech, speech.turn, now)] if self._tuning.report_speech else []
        utterance = self._utterance(speech, speech.turn, now)
        self._previous_end = min(now, speech.end + CHUNK)
        return [*rest, replace(utterance, cut_short=not silent)]

    def _piece(self, speech: _Speech, turn: int, now: int) -> Speaking:
        first = speech.reported or self._lead_in(speech)
        speech.reported = now
        samples, voiced_s = self._sound.between(first, now), _seconds(speech.chunks * CHUNK)
        return Speaking(_seconds(now), turn, samples, voiced_s, _seconds(speech.end))

    def _extend(self, speech: _Speech, now: int, over_playback: bool) -> list[AudioEvent]:
        speech.end, speech.silence_s = now, None
        speech.chunks += 1
        speech.over_playback |= over_playback
        if speech.turn is not None or speech.chunks < _CHUNKS_TO_START:
            return []
        if over_playback and not self._interrupts(speech):
            return []
        self._count += 1
        speech.turn = self._count
        seat = self._seats.talker(speech.start, now)
        at, start = _seconds(self._sound.end), _seconds(speech.start)
        return [SpeechStarted(at, speech.turn, start, speech.over_playback, seat)]

    def _interrupts(self, speech: _Speech) -> bool:
        if not speech.sure:
            return speech.chunks >= _CHUNKS_TO_START_IF_UNSURE
        return speech.chunks >= _CHUNKS_TO_START_IF_FAINT or (
            speech.chunks >= _CHUNKS_TO_START_OVER_PLAYBACK and stands_out(self._sound.last(SPAN))
        )

    def _lead_in(self, speech: _Speech) -> int:
        # Over playback, a first syllable is noticed later still.
        pre_roll_s = self._tuning.pre_roll_s + _LATE_OVER_PLAYBACK_S * speech.over_playback
        return max(self._previous_end, speech.start - _samples(pre_roll_s))

    def _utterance(self, speech: _Speech, turn: int, now: int) -> Utterance:
        start, first, wake_only = speech.start, self._lead_in(speech), False
        last = min(now, speech.end + CHUNK)
        if speech.woke_at is not None:
            cut = pause_after_wake_word(self._sound, speech.woke_at)
            if cut is None:
                wake_only = _seconds(speech.end - speech.woke_at) < _COMMAND_AFTER_WAKING_S
            elif _seconds(speech.end - cut) < _COMMAND_AFTER_PAUSE_S:
                wake_only = True
            else:
                first = start = cut

        # All of the speech, so that one seat's wake word can't lend its rights to another's command.
        seat = self._seats.talker(speech.start, speech.end)
        # The talker's own microphone hears less of the others, but has had no echo taken out.
        own = self._seats.sound_at(seat) if seat and not speech.over_playback else None
        return Utterance(
            at=_seconds(self._sound.end),
            turn=turn,
            samples=(own or self._sound).between(first, last),
            start=_seconds(start),
            end=_seconds(speech.end),
            woken=speech.woke_at is not None,
            wake_only=wake_only,
            over_playback=speech.over_playback,
            seat=seat,
        )
