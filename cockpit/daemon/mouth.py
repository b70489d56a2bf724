"""Plays the car's replies and the model's, one at a time and in order, and knows what was heard."""

import asyncio
import itertools
import logging
import math
from collections import Counter, deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Literal

from cockpit.audio import FrontEnd, PlaybackEnded, PlaybackStarted
from cockpit.core.errors import CockpitError
from cockpit.core.language import has_han
from cockpit.core.sound import SPEAKING_RATE, Samples
from cockpit.daemon.loudspeaker import Speech, milliseconds
from cockpit.daemon.transcript import Transcript
from cockpit.dialogue.cloud.steps import EndOfSpeech, Play
from cockpit.dialogue.events import Hush, Say
from cockpit.speech import Voice

log = logging.getLogger(__name__)

_CHARACTERS_A_SECOND = {True: 5, False: 16}
"""By whether the text is Mandarin. It places a cut in a transcript whose audio never all came."""
_BESIDE_A_CALL = 0.5
_ECHO_GONE_S = 1.0
"""Words that we said longer ago than this are the talker's own, if they are heard again."""

Reason = Literal["talker", "directions", "distraction"]


@dataclass(eq=False)
class _Reply:
    """One of ours has `say`. One of the model's has `turn`, and its sound arrives in pieces."""

    say: Say | None = None
    turn: int | None = None
    pieces: deque[tuple[str, Samples]] = field(default_factory=deque)
    whole: bool = False
    samples: Counter[str] = field(default_factory=Counter)
    words: dict[str, str] = field(default_factory=dict)
    started_at: float | None = None
    making: asyncio.Task[None] | None = None


class Mouth:
    def __init__(self, voice: Voice, front_end: FrontEnd, transcript: Transcript) -> None:
        self.quiet_since = self.interrupted_at = -math.inf
        self.softly = False
        """Our replies are to keep below a phone call."""
        self.unheard = False
        """The latest reply could not be spoken."""
        self._distracted = False
        self._lately: deque[str] = deque(maxlen=3)
        self._reasons: set[Reason] = set()
        self._voice = voice
        self._front_end = front_end
        self._transcript = transcript
        self._replies: deque[_Reply] = deque()
        self._from_model: deque[_Reply] = deque(maxlen=16)
        self._sounding: dict[int, tuple[str, int]] = {}
        self._piece_started: tuple[int, float] = (-1, 0.0)
        self._ids = itertools.count()
        self._paused_at: float | None = None

    @property
    def busy(self) -> bool:
        return bool(self._replies)

    @property
    def sounding(self) -> bool:
        return self.busy and self._replies[0].started_at is not None and self._paused_at is None

    @property
    def caption(self) -> str:
        """Of the model's reply, as far as it has been played."""
        if not self._replies or (reply := self._replies[0]).say or reply.started_at is None:
            return ""
        text, played_s = (
            " ".join(reply.words.values()),
            (self._paused_at or self._front_end.now()) - reply.started_at,
        )
        return text[: max(0, round(played_s * _CHARACTERS_A_SECOND[has_han(text)]))]

    @property
    def model_is_speaking(self) -> bool:
        return any(reply.turn is not None for reply in self._replies)

    @property
    def nearly_done(self) -> bool:
        current, started_at = self._piece_started
        played = self._front_end.now() - started_at if current in self._sounding else 0
        left = sum(length for _, length in self._sounding.values()) / SPEAKING_RATE - played
        return len(self._replies) <= 1 and all(reply.whole for reply in self._replies) and left < 1

    def take(self, speech: Speech) -> None:
        match speech:
            case Say():
                self._say(speech)
            case Play():
                self._play(speech)
            case EndOfSpeech():
                self._end(speech)
            case Hush(keeps_news):
                self._drop(self._not_news() if keeps_news else list(self._replies))
        self._go_on()

    def played_ms(self, turn: int) -> Mapping[str, int]:
        return milliseconds(
            sum((reply.samples for reply in self._from_model if reply.turn == turn), Counter())
        )

    def has_just_said(self, text: str, short_words_pass: bool) -> bool:
        heard = _letters(text)
        if not heard or (short_words_pass and len(heard.encode()) <= 8):
            return False
        matchers = (SequenceMatcher(None, heard, _letters(said), autojunk=False) for said in self._lately)
        return any(matcher.find_longest_match().size >= 0.8 * len(heard) for matcher in matchers)

    def pause(self, reason: Reason) -> None:
        self._reasons.add(reason)
        if self._paused_at is None:
            self._paused_at = self._front_end.now()
            self._front_end.pause_playback(True)

    def mind_driver(self, distracted: bool) -> None:
        """Long speech waits while this is so. An outcome or a warning behind it ends the wait."""
        self._distracted = distracted
        waits = distracted and self.busy and all(not r.say or r.say.can_wait for r in self._replies)
        if waits != ("distraction" in self._reasons):
            (self.pause if waits else self.carry_on)("distraction")

    def make_way(self) -> bool:
        """Someone is speaking to us. Says if a question was lost."""
        self._drop(lost := self._not_news())
        return any(reply.say and reply.say.asks for reply in lost)

    def carry_on(self, reason: Reason) -> None:
        self._reasons.discard(reason)
        if self._paused_at is not None and not self._reasons:
            current, started_at = self._piece_started
            self._piece_started = (current, started_at + self._front_end.now() - self._paused_at)
            self._paused_at = None
            self._front_end.pause_playback(False)
        self._go_on()

    def playback(self, event: PlaybackStarted | PlaybackEnded) -> None:
        if isinstance(event, PlaybackEnded):
            self.quiet_since = event.at
            self._sounding.pop(event.id, None)
            self._go_on()
        elif event.id in self._sounding:
            self._piece_started = (event.id, event.at)
            if (reply := self._replies[0]).started_at is None:
                reply.started_at = event.at
                if reply.say:
                    if event.at - self.quiet_since > _ECHO_GONE_S:
                        self._lately.clear()
                    self._lately.append(reply.say.text)
                    self._transcript.note("said", event.at, text=reply.say.text)

    def _say(self, say: Say) -> None:
        if say.filler and self._replies:
            return
        self._drop([r for r in self._replies if r.say and r.say.filler and r.started_at is None])
        reply = _Reply(say)
        reply.making = asyncio.create_task(self._synthesise(reply, say))
        self._replies.append(reply)

    def _not_news(self) -> list[_Reply]:
        """All but the outcomes that haven't been begun."""
        return [
            r for r in self._replies if r.started_at is not None or not r.say or r.say.filler or r.say.asks
        ]

    async def _synthesise(self, reply: _Reply, say: Say) -> None:
        pieces = self._voice.stream(say.text, say.language, not say.personal)
        try:
            while (samples := await asyncio.to_thread(lambda: next(pieces, None))) is not None:
                reply.pieces.append(("", samples * _BESIDE_A_CALL if self.softly else samples))
                self._go_on()
            self.unheard = False
        except CockpitError as error:
            log.error("A reply could not be spoken: %s", error)
            self.unheard = True
        finally:
            reply.whole = True
        self._go_on()

    def _play(self, play: Play) -> None:
        reply = next((r for r in self._replies if r.turn == play.turn and not r.whole), None)
        if reply is None:
            # "One moment" has done its job, and mustn't hold the answer up.
            self._drop([r for r in self._replies if r.say and r.say.filler], quietly=True)
            reply = _Reply(turn=play.turn)
            self._replies.append(reply)
            self._from_model.append(reply)
        reply.pieces.append((play.item, play.samples))
        reply.samples[play.item] += len(play.samples)
        reply.words[play.item] = play.words

    def _end(self, end: EndOfSpeech) -> None:
        replies = [reply for reply in self._replies if reply.turn == end.turn]
        for reply in replies:
            reply.words |= {item: text for item, text in end.words.items() if item in reply.samples}
            reply.whole = True
        self._lately.extend(filter(None, [" ".join(end.words.values())]))
        self._drop(replies * end.cut)

    def _go_on(self) -> None:
        self.mind_driver(self._distracted)
        while self._replies:
            reply = self._replies[0]
            while reply.pieces:
                item, samples = reply.pieces.popleft()
                number = next(self._ids)
                self._sounding[number] = (item, len(samples))
                self._front_end.play(number, samples)
            if self._sounding or not reply.whole:
                return
            self._note_model_words(self._replies.popleft(), None)

    def _drop(self, replies: list[_Reply], quietly: bool = False) -> None:
        for reply in replies:
            arrived = Counter(reply.samples)
            for item, samples in reply.pieces:
                reply.samples[item] -= len(samples)
            if reply is self._replies[0]:
                self._stop_sounding(reply)
            self._replies.remove(reply)
            reply.pieces.clear()
            if reply.making:
                reply.making.cancel()
            self._note_model_words(reply, arrived)
            if reply.started_at is not None and not quietly:
                self.interrupted_at = self._front_end.now()
                self._transcript.note("interrupted", self._paused_at)

    def _stop_sounding(self, reply: _Reply) -> None:
        self._front_end.stop_playback()
        current, started_at = self._piece_started
        for number, (item, length) in self._sounding.items():
            played = (
                ((self._paused_at or self._front_end.now()) - started_at) * SPEAKING_RATE
                if number == current
                else 0
            )
            reply.samples[item] -= length - min(length, max(0, round(played)))
        self._sounding.clear()

    def _note_model_words(self, reply: _Reply, arrived: Counter[str] | None) -> None:
        """The model's words are known only after their sound has begun, so they are noted at its end."""
        if reply.say or reply.started_at is None:
            return
        heard = []
        for item, text in reply.words.items():
            if arrived is not None:
                played = max(0, reply.samples[item])
                at_usual_pace = played / SPEAKING_RATE * _CHARACTERS_A_SECOND[has_han(text)]
                text = text[: round(min(len(text) * played / max(1, arrived[item]), at_usual_pace))]
            heard.append(text)
        self._transcript.note("said", reply.started_at, text=" ".join(heard).strip(), by="model")


def _letters(text: str) -> str:
    return "".join(character for character in text.casefold() if character.isalnum())
