"""Speech with timing and no models, so that turn-taking can be played on a virtual clock.

The segmenter and the player are the real ones. The script takes the place of the VAD, the wake word's model,
the ASR and the TTS.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from cockpit.asr.recogniser import Transcript
from cockpit.audio.events import AudioEvent, Woke
from cockpit.audio.frames import FRAME_S, LISTENING_FRAME, History
from cockpit.audio.playback import Player
from cockpit.audio.seats import Seats
from cockpit.audio.segmenter import Segmenter
from cockpit.audio.tuning import Tuning
from cockpit.audio.vad import CHUNK
from cockpit.core.bus import Listener
from cockpit.core.clock import Clock
from cockpit.core.language import has_han
from cockpit.core.sound import LISTENING_RATE, SPEAKING_RATE, Samples
from cockpit.dialogue.events import Say
from cockpit.turns.events import (
    PhraseSearched,
    Recognise,
    Recognised,
    SearchPhrase,
    Synthesised,
    SynthesisEnded,
    WakeVerified,
)

_PIECE = re.compile(
    r"\[(?P<pause>\d+(?:\.\d+)?)\]|(?:(?P<wake>hey jarvis)|[\u3400-\u9fff])[^\w\[]*|[^\s\[]+\s*",
    re.IGNORECASE,
)
_WORD_S, _SYLLABLE_S, _WAKE_WORD_S = 0.3, 0.2, 0.7
_ASR_S, _TTS_S = 0.153, 0.053
"""Off the grid of frames, so that no answer ties with one."""
_LOUD, _QUIET = 0.1, 0.001


class _Word(NamedTuple):
    text: str
    start: float
    end: float
    wakes: bool


def words_of(script: str, start: float = 0) -> list[_Word]:
    """A number in square brackets is a pause of so many seconds."""
    words = []
    for piece in _PIECE.finditer(script):
        spoken_s = _WAKE_WORD_S if piece["wake"] else _SYLLABLE_S if has_han(piece[0]) else _WORD_S
        end = start + (float(piece["pause"]) if piece["pause"] else spoken_s)
        words += [_Word(piece[0], start, end, bool(piece["wake"]))] * (not piece["pause"])
        start = end
    return words


class ScriptedFront:
    def __init__(self, clock: Clock, post: Listener, tuning: Tuning) -> None:
        self.words: list[_Word] = []
        self._clock, self._post, self._tuning = clock, post, tuning
        self._sound = History(tuning.max_utterance_s + 3)
        self._segmenter = Segmenter(self._sound, Seats(self._sound, 1), tuning)
        self._player, self._noise = Player(), np.random.default_rng(0)
        self.time_pause, self.start_afresh = self._segmenter.time_pause, self._segmenter.start_afresh
        self.pause_playback, self.forget_wake = self._player.pause, self._segmenter.forget_wake
        self._judged, self._played_at = 0, -tuning.echo_tail_s - 1
        self._began_at, self._timer = clock.now(), clock.call_later(FRAME_S, self._keep_up)

    @property
    def busy(self) -> bool:
        return self._segmenter.in_speech or bool(self.words and self.now() <= self.words[-1].end)

    def speak(self, script: str) -> float:
        """Gives the seconds that it will take."""
        self.words += words_of(script, self.now())
        return self.words[-1].end - self.now()

    def now(self) -> float:
        return self._sound.end / LISTENING_RATE

    def play(self, id: int, samples: Samples) -> None:
        self._player.play(id, samples)

    def stop_playback(self) -> None:
        self._player.stop(self.now())

    def attend(self, closely: bool) -> None:
        """Every frame is taken at once here."""

    def cue(self) -> None:
        """Nobody is there to hear it."""

    def close(self) -> None:
        self._timer.cancel()

    def _keep_up(self) -> None:
        """A real clock's timers run late, and the sound mustn't."""
        self._timer = self._clock.call_later(FRAME_S, self._keep_up)
        while self.now() + FRAME_S / 2 < self._clock.now() - self._began_at:
            self._next_frame()

    def _next_frame(self) -> None:
        now = self.now()
        if self._player.next_frame(now).any():
            self._played_at = now
        word = next((word for word in reversed(self.words) if word.start <= now < word.end), None)
        self._sound.add(self._noise.normal(0, _LOUD if word else _QUIET, LISTENING_FRAME).astype(np.float32))
        events: list[AudioEvent] = self._player.events
        self._player.events = []
        if word and word.wakes and self.now() >= word.end:
            events.append(self._segmenter.wake(word.text))
        if self._sound.end - self._judged >= CHUNK:
            self._judged += CHUNK
            over_playback = now - self._played_at <= self._tuning.echo_tail_s
            events += self._segmenter.advance(self._judged, float(word is not None), over_playback)
        for event in (*events, *self._segmenter.end_if_due(self._judged)):
            self._post(event)


class ScriptedAsr:
    def __init__(self, front: ScriptedFront, clock: Clock, post: Listener) -> None:
        self._front, self._clock, self._post = front, clock, post

    def recognise(self, request: Recognise) -> None:
        utterance = request.utterance
        text = self.said_between(utterance.start, utterance.end)
        words = Transcript(text, "zh" if has_han(text) else "en", 0.9)
        self._later(lambda: Recognised(utterance, words))

    def abandon(self) -> None:
        """Its answer is ignored."""

    def search(self, search: SearchPhrase) -> None:
        found = self.said_between(search.start, self._front.now()).startswith(search.phrase)
        self._later(lambda: PhraseSearched(search.turn, search.pause, found))

    def verify(self, woke: Woke) -> None:
        """The script's wake words are all real."""
        self._post(WakeVerified(woke.at, found=True))

    def said_between(self, start: float, end: float) -> str:
        inside = (word for word in self._front.words if start <= (word.start + word.end) / 2 <= end)
        return "".join(word.text for word in inside).strip()

    def _later(self, event: Callable[[], object]) -> None:
        self._clock.call_later(_ASR_S, lambda: self._post(event()))


class ScriptedTts:
    def __init__(self, clock: Clock, post: Listener) -> None:
        self._clock, self._post = clock, post

    def synthesise(self, reply: int, say: Say) -> None:
        def deliver() -> None:
            self._post(Synthesised(reply, voiced(say.text)))
            self._post(SynthesisEnded(reply))

        self._clock.call_later(_TTS_S, deliver)

    def abandon(self, reply: int) -> None:
        """Its sound is ignored."""

    def hold(self, on: bool) -> None:
        """It has no other work."""


def voiced(text: str) -> Samples:
    return np.full(round(SPEAKING_RATE * max((w.end for w in words_of(text)), default=0)), _LOUD, np.float32)
