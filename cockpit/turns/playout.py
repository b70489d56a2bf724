"""Plays the car's replies and the model's, one at a time and in order, and knows what was heard."""

import itertools
import math
from collections import Counter, deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Literal

from cockpit.audio.events import PlaybackEnded, PlaybackStarted
from cockpit.core.bus import Logged
from cockpit.core.clock import Timepiece
from cockpit.core.language import has_han
from cockpit.core.sound import SPEAKING_RATE, Samples
from cockpit.dialogue.cloud.steps import EndOfSpeech, Play
from cockpit.dialogue.events import Hush, Say
from cockpit.turns import events
from cockpit.turns.printed import milliseconds

_CHARACTERS_A_SECOND = {True: 5, False: 16}
"""By whether the text is Mandarin. It places a cut in a transcript whose audio never all came."""
_BESIDE_A_CALL = 0.5
_STALE_S = 15.0
"""A reply whose sound comes later than this is about something else by then."""
_ECHO_GONE_S = 1.0
"""Words that we said longer ago than this are the talker's own, if they are heard again."""

Reason = Literal["talker", "directions", "distraction"]


@dataclass(eq=False)
class _Reply:
    """One of ours has `say`. One of the model's has `turn`, and `say` too if our voice speaks it."""

    id: int
    say: Say | None = None
    turn: int | None = None
    pieces: deque[tuple[str, Samples]] = field(default_factory=deque)
    whole: bool = False
    samples: Counter[str] = field(default_factory=Counter)
    words: dict[str, str] = field(default_factory=dict)
    started_at: float | None = None
    wanted_at: float = 0.0


class Playout:
    def __init__(self, clock: Timepiece, emit: events.Emit) -> None:
        self.quiet_since = self._interrupted_at = -math.inf
        self.softly = False
        """Our replies are to keep below a phone call."""
        self.unheard = False
        """The latest reply could not be spoken."""
        self._distracted = False
        self._lately: deque[str] = deque(maxlen=3)
        self._reasons: set[Reason] = set()
        self._now, self._emit = clock.now, emit
        self._replies: deque[_Reply] = deque()
        self._from_model: deque[_Reply] = deque(maxlen=16)
        self._read_out: dict[tuple[int, str], int] = {}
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
    def interrupted_ago(self) -> float:
        return self._now() - self._interrupted_at

    @property
    def caption(self) -> str:
        """Of the model's reply, as far as it has been played."""
        if not self._replies or (reply := self._replies[0]).say or reply.started_at is None:
            return ""
        text, played_s = " ".join(reply.words.values()), self._played_s(reply.started_at)
        return text[: max(0, round(played_s * _CHARACTERS_A_SECOND[has_han(text)]))]

    @property
    def model_is_speaking(self) -> bool:
        return any(reply.turn is not None for reply in self._replies)

    def drop_unbegun_question(self) -> None:
        """It has been answered by touch, or has expired."""
        self._drop(
            [r for r in self._replies if r.say and r.say.asks and r.started_at is None and not r.whole]
        )
        self._go_on()

    @property
    def is_asking(self) -> bool:
        return any(reply.say and reply.say.asks for reply in self._replies)

    @property
    def nearly_done(self) -> bool:
        current, started_at = self._piece_started
        played = self._now() - started_at if current in self._sounding else 0
        left = sum(length for _, length in self._sounding.values()) / SPEAKING_RATE - played
        return len(self._replies) <= 1 and all(reply.whole for reply in self._replies) and left < 1

    def handle(self, event: object) -> None:
        match event:
            case Say():
                self._say(event)
            case Play():
                self._play(event)
            case EndOfSpeech():
                self._end(event)
            case Hush(keeps_outcomes):
                self._drop(self._all_but_outcomes() if keeps_outcomes else list(self._replies))
            case events.MakeWay():
                self._drop(self._all_but_outcomes())
            case events.Synthesised() | events.SynthesisEnded():
                self._take_sound(event)
            case PlaybackStarted():
                return self._note_start(event)
            case PlaybackEnded():
                self.quiet_since = event.at
                self._sounding.pop(event.id, None)
            case _:
                return None
        return self._go_on()

    def played(self, turn: int) -> Mapping[str, int]:
        """Of each item: the milliseconds of its sound, or the characters of its text."""
        samples = sum((reply.samples for reply in self._from_model if reply.turn == turn), Counter())
        return milliseconds(samples) | {item: end for (of, item), end in self._read_out.items() if of == turn}

    def has_just_said(self, text: str, short_words_pass: bool) -> bool:
        heard = _letters(text)
        if not heard or (short_words_pass and len(heard.encode()) <= 8):
            return False
        matchers = (SequenceMatcher(None, heard, _letters(said), autojunk=False) for said in self._lately)
        return any(matcher.find_longest_match().size >= 0.8 * len(heard) for matcher in matchers)

    def pause(self, reason: Reason) -> None:
        self._reasons.add(reason)
        if self._paused_at is None:
            self._paused_at = self._now()
            self._emit(events.PausePlayback(True))

    def mind_driver(self, distracted: bool) -> None:
        """Long speech waits while this is so. An outcome or a warning behind it ends the wait."""
        self._distracted = distracted
        waits = distracted and self.busy and all(not r.say or r.say.can_wait for r in self._replies)
        if waits != ("distraction" in self._reasons):
            (self.pause if waits else self.carry_on)("distraction")

    def carry_on(self, reason: Reason) -> None:
        self._reasons.discard(reason)
        if self._paused_at is not None and not self._reasons:
            current, started_at = self._piece_started
            self._piece_started = (current, started_at + self._now() - self._paused_at)
            self._paused_at = None
            self._emit(events.PausePlayback(False))
        self._go_on()

    def _note_start(self, event: PlaybackStarted) -> None:
        if event.id not in self._sounding:
            return
        self._piece_started = (event.id, event.at)
        if (reply := self._replies[0]).started_at is None:
            reply.started_at = event.at
            if reply.say:
                if event.at - self.quiet_since > _ECHO_GONE_S:
                    self._lately.clear()
                self._lately.append(reply.say.text)
                by = {"by": "model"} if reply.say.quotes else {}
                self._emit(Logged("said", {"text": reply.say.text} | by, event.at))

    def _say(self, say: Say) -> None:
        if say.filler and self._replies:
            return
        self._drop([r for r in self._replies if r.say and r.say.filler and r.started_at is None])
        turn = say.quotes.turn if say.quotes else None
        self._replies.append(reply := _Reply(next(self._ids), say, turn, wanted_at=self._now()))
        self._emit(events.Synthesise(reply.id, say))

    def _all_but_outcomes(self) -> list[_Reply]:
        """An outcome that hasn't been begun is still to be said."""
        return [
            r
            for r in self._replies
            if r.started_at is not None or not r.say or r.say.filler or r.say.asks or r.say.quotes
        ]

    def _take_sound(self, made: events.Synthesised | events.SynthesisEnded) -> None:
        for reply in [reply for reply in self._replies if reply.id == made.reply]:
            # A model's sentence waits for those before it, however long they take.
            waited_s = self._now() - max(reply.wanted_at, self._piece_started[1] if reply.turn else 0)
            if reply.started_at is None and not reply.pieces and waited_s > _STALE_S:
                self.unheard = True
                self._drop([reply])
            elif isinstance(made, events.Synthesised):
                reply.pieces.append(("", made.samples * _BESIDE_A_CALL if self.softly else made.samples))
            else:
                reply.whole, self.unheard = True, made.failed

    def _play(self, play: Play) -> None:
        reply = next((r for r in self._replies if r.turn == play.turn and not (r.whole or r.say)), None)
        if reply is None:
            # "One moment" has done its job, and mustn't hold the answer up.
            self._drop([r for r in self._replies if r.say and r.say.filler], quietly=True)
            reply = _Reply(next(self._ids), turn=play.turn)
            self._replies.append(reply)
            self._from_model.append(reply)
        reply.pieces.append((play.item, play.samples))
        reply.samples[play.item] += len(play.samples)
        reply.words[play.item] = play.words

    def _end(self, end: EndOfSpeech) -> None:
        replies = [reply for reply in self._replies if reply.turn == end.turn]
        for reply in (reply for reply in replies if not reply.say):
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
                self._emit(events.PlaySound(number, samples))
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
            if reply.say and not reply.whole:
                self._emit(events.AbandonSynthesis(reply.id))
            self._note_model_words(reply, arrived)
            if reply.started_at is not None and not quietly:
                self._interrupted_at = self._now()
                self._emit(Logged("interrupted", at=self._paused_at))

    def _stop_sounding(self, reply: _Reply) -> None:
        self._emit(events.StopPlayback())
        current, started_at = self._piece_started
        for number, (item, length) in self._sounding.items():
            played = (
                ((self._paused_at or self._now()) - started_at) * SPEAKING_RATE if number == current else 0
            )
            reply.samples[item] -= length - min(length, max(0, round(played)))
        self._sounding.clear()

    def _note_model_words(self, reply: _Reply, arrived: Counter[str] | None) -> None:
        """The model's words are known only after their sound has begun, so they are noted at its end."""
        if reply.started_at is None:
            return
        if reply.say:
            self._note_read_out(reply.say, math.inf if arrived is None else self._played_s(reply.started_at))
            return
        heard = []
        for item, text in reply.words.items():
            if arrived is not None:
                played = max(0, reply.samples[item])
                at_usual_pace = played / SPEAKING_RATE * _CHARACTERS_A_SECOND[has_han(text)]
                text = text[: round(min(len(text) * played / max(1, arrived[item]), at_usual_pace))]
            heard.append(text)
        self._emit(Logged("said", {"text": " ".join(heard).strip(), "by": "model"}, reply.started_at))

    def _note_read_out(self, say: Say, for_s: float) -> None:
        if quoted := say.quotes:
            reached = min(quoted.end, quoted.start + for_s * _CHARACTERS_A_SECOND[has_han(say.text)])
            self._read_out = {key: end for key, end in self._read_out.items() if key[0] == quoted.turn}
            self._read_out[quoted.turn, quoted.item] = round(reached)

    def _played_s(self, started_at: float) -> float:
        return (self._paused_at or self._now()) - started_at


def _letters(text: str) -> str:
    return "".join(character for character in text.casefold() if character.isalnum())
