"""Follows each spoken turn from its first sound to its words. Events go in, and effects come out."""

import math
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Literal

import numpy as np

from cockpit.asr.recogniser import Transcript
from cockpit.audio import events as audio
from cockpit.config.settings import AudioSettings
from cockpit.core.bus import Logged
from cockpit.core.clock import Timepiece
from cockpit.core.cloud import ServerHeardEnd
from cockpit.core.gate_events import QuestionClosed
from cockpit.core.signals import SignalView
from cockpit.core.sound import LISTENING_RATE, Samples
from cockpit.dialogue.endpointing import SILENCE_S
from cockpit.dialogue.events import Heard, Notice, Tick
from cockpit.dialogue.status import Status
from cockpit.nlu.wake_phrase import after_wake_phrase
from cockpit.turns import events
from cockpit.turns.addressing import Addressing
from cockpit.turns.barge_in import Floor
from cockpit.turns.focus import AudioFocus
from cockpit.turns.playout import Playout
from cockpit.turns.spoken_turn import SpokenTurn, State, as_heard
from cockpit.turns.uplink import Uplink
from cockpit.turns.wake_phrase import may_be_half_said, search_due

_STALE_S = 8.0
"""A command that has waited this long for the recogniser is no longer what the speaker expects."""
_SERVER_PATIENCE_S = 2.0
_LONE_WORD_S = 0.7
_WAKE_WORD_TAIL_S = 0.3
BREATH_S = 0.3
"""Ends a wake word said alone. It also cuts overheard talk into phrases, each of which might wake."""


class TurnTaking:
    """All times are on `clock`, which is the microphone's."""

    def __init__(
        self,
        clock: Timepiece,
        signals: SignalView,
        status: Callable[[], Status],
        emit: events.Emit,
        settings: AudioSettings,
        always_woken: bool = False,
        server_endpointing: bool = False,
    ) -> None:
        self.playout = Playout(clock, emit)
        self.microphone_works = True
        self._now, self._value, self._status, self._emit = clock.now, signals.value, status, emit
        self._phrase = settings.wake_phrase or ""
        self._usual_silence_s = settings.end_of_turn_ms / 1000
        self._hears_directions = not (settings.loopback or "loopback" in settings.channels)
        self._server_endpointing = server_endpointing
        self._addressing = Addressing(signals, self.playout, settings, always_woken)
        self._floor = Floor(self.playout, emit)
        self._focus = AudioFocus(signals, self.playout, emit)
        self._uplink = Uplink(emit)
        self._turns: dict[int, SpokenTurn] = {}
        self._console_button = False
        self._unverified: deque[tuple[SpokenTurn | None, int]] = deque()
        """For each wake word that is being verified: its turn, and the number of the latest one then."""

    def handle(self, event: object) -> None:
        match event:
            case audio.SpeechStarted():
                self._begin(event)
            case audio.Speaking() | audio.Utterance() | events.PhraseSearched():
                self._advance(self._turns.get(event.turn), event)
            case audio.Paused(_, of) | events.Recognised(of) | events.EndingJudged(of):
                self._advance(self._turns.get(of.turn), event)
            case ServerHeardEnd():
                self._advance(self._live, event)
            case events.Taken():
                self._advance(next(iter(self._turns.values()), None), event)
            case audio.Woke() if self._addressing.wakes_by_voice(self._status()):
                self._unverified.append((self._live, max(self._turns, default=0)))
                self._emit(events.VerifyWake(event))
            case events.WakeVerified():
                self._wake_if_verified(event)
            case QuestionClosed() if not self._status().question:
                self.playout.drop_unbegun_question()
            case events.TalkButton(down):
                self._console_button = down
            case audio.MicrophoneLost() | audio.MicrophoneBack():
                self.microphone_works = isinstance(event, audio.MicrophoneBack)
            case _:
                self.playout.handle(event)
        # Not after every event: between a turn and its reply, the music would come back for an instant.
        if isinstance(event, audio.AudioEvent | events.TalkButton | events.WakeVerified | Tick):
            self._button(self._console_button or self._value("push_to_talk") is True)
            self._focus.update(self._now(), self.listening, self._status())

    def _advance(self, turn: SpokenTurn | None, event: object) -> None:
        if turn and (action := TRANSITIONS.get((turn.state, type(event)))):
            action(self, turn, event)

    # What others may look at.

    @property
    def busy(self) -> bool:
        return any(turn is not self._live for turn in self._turns.values())

    @property
    def listening(self) -> bool:
        """Someone is speaking to us, or is about to."""
        addressed = any(turn.address != "overheard" for turn in self._turns.values())
        return addressed or self._addressing.awaits_command(self._now())

    @property
    def openness(self) -> Literal["button", "wake_word", "listening"]:
        status = self._status()
        if self.listening or status.heeds_anyone or self._addressing.needs_no_wake_word(self._now(), status):
            return "listening"
        return "wake_word" if self._addressing.wakes_by_voice(status) else "button"

    @property
    def caption(self) -> str:
        return turn.caption if (turn := self._live) and turn.address != "overheard" else ""

    @property
    def overhearing(self) -> bool:
        """The turn under way is talk among the occupants, as far as anything shows."""
        return self._live is not None and not self._worth_recognising(self._live)

    @property
    def recognising(self) -> bool:
        turn = self._live
        return self.busy or bool(turn and turn.state is State.PAUSED and turn.address != "overheard")

    @property
    def needs_processor(self) -> bool:
        working = (t.searches or t.recognising or t.may_hold_phrase for t in self._turns.values())
        return self.listening or bool(self._unverified) or any(working)

    @property
    def _live(self) -> SpokenTurn | None:
        turn = next(reversed(self._turns.values()), None)
        return turn if turn and turn.state in (State.SPEAKING, State.PAUSED) else None

    # The transitions, in the order in which a turn meets them.

    def _begin(self, speech: audio.SpeechStarted) -> None:
        turn = SpokenTurn(speech.turn, speech.start, "end" if self.playout.nearly_done else "middle")
        self._turns[turn.number] = turn
        self._addressing.begin(turn, speech.seat, self._status())
        self._floor.offer(turn, speech.at)
        self._uplink.next_utterance()

    def _follow(self, turn: SpokenTurn, piece: audio.Speaking) -> None:
        status = self._status()
        if not turn.pieces:
            turn.sound_from = piece.at - len(piece.samples) / LISTENING_RATE
        turn.pieces.append(piece.samples)
        turn.voiced_s = piece.voiced_s
        turn.private |= not self._addressing.wakes_by_voice(status)
        # Half a sentence, cut by the mute, mustn't be acted on once it is lifted.
        turn.before_button |= status.muted
        turn.over_directions |= self._value("guidance_speaking") is True
        self._upload(turn, piece.samples)
        self._floor.follow(turn, status)
        if turn.state is State.SPEAKING:
            self._search_for_phrase(turn)

    def _go_on_or_wait(self, turn: SpokenTurn, piece: audio.Speaking) -> None:
        if turn.utterance and piece.voiced_until > turn.utterance.end:
            turn.state = State.SPEAKING
            self._abandon_recognition(turn)
        self._follow(turn, piece)

    def _pause(self, turn: SpokenTurn, paused: audio.Paused) -> None:
        """Recognises while the silence is still being timed. Nothing comes of it until the turn has ended."""
        pause = paused.so_far
        turn.state, turn.utterance = State.PAUSED, pause
        self._addressing.review(turn, pause.seat, self._status())
        if (held_s := self._held_for(turn)) is not None:
            self._emit(events.TimePause(pause.end, held_s))
        elif pause.wake_only:
            self._emit(events.TimePause(pause.end, BREATH_S))
        if not (pause.wake_only or self._search_for_phrase(turn)):
            self._recognise_so_far(turn, pause)

    def _note_server_end(self, turn: SpokenTurn, _: ServerHeardEnd) -> None:
        if self._uplink.has_sent(turn.number):
            turn.server_has_ended = True
            self._pause_anew(turn)

    def _note_search(self, turn: SpokenTurn, search: events.PhraseSearched) -> None:
        turn.searches -= 1
        turn.may_hold_phrase |= search.found
        if turn.state is State.PAUSED and search.pause and search.pause is turn.utterance:
            self._recognise_so_far(turn, search.pause)
        elif turn.state is State.HELD and turn.utterance:
            self._end(turn, turn.utterance)

    def _judge_ending(self, turn: SpokenTurn, recognised: events.Recognised) -> None:
        pause = turn.utterance
        if pause is None or recognised.utterance is not turn.recognising:
            return
        turn.transcript = recognised.transcript
        if words := self._take_off_phrase(turn, recognised.transcript):
            turn.caption = words.text
            self._emit(events.JudgeEnding(pause, self._heard(turn, pause, words)))
        else:
            self._allow_a_breath(turn, pause)

    def _time_pause(self, turn: SpokenTurn, judged: events.EndingJudged) -> None:
        pause, ending = judged.pause, judged.ending
        self._emit(Logged("pause", {"began": pause.end, "noticed": pause.at, "ending": ending}))
        if ending == "urgent" or (turn.address != "overheard" and self._held_for(turn) is None):
            self._emit(events.TimePause(pause.end, SILENCE_S.get(ending, self._usual_silence_s)))
        elif turn.address == "overheard":
            self._allow_a_breath(turn, pause)

    def _end(self, turn: SpokenTurn, utterance: audio.Utterance) -> None:
        if self._unverified or turn.searches:
            turn.state, turn.utterance = State.HELD, utterance
            return None
        status, playout = self._status(), self.playout
        others_wait = any(other.number < turn.number for other in self._turns.values())
        turn.state, turn.utterance = State.ENDED, utterance
        self._addressing.review(turn, utterance.seat, status)
        if utterance.wake_only and turn.woke and not status.muted:
            self._await_command(turn)
        if utterance.wake_only or not self._worth_recognising(turn):
            self._abandon_recognition(turn)
            return self._release(turn)
        turn.too_early = playout.busy or playout.unheard or utterance.start < playout.quiet_since
        turn.too_early |= others_wait or not status.awaiting_consent
        return self._recognise(turn, utterance)

    def _keep_words(self, turn: SpokenTurn, recognised: events.Recognised) -> None:
        if recognised.utterance is turn.recognising:
            turn.transcript = recognised.transcript

    def _deliver(self, turn: SpokenTurn, recognised: events.Recognised) -> None:
        utterance, status = turn.utterance, self._status()
        if utterance is None or recognised.utterance is not turn.recognising:
            return None
        if self._now() - utterance.at > _STALE_S:
            self._emit(Logged("dropped", {"behind_s": round(self._now() - utterance.at, 1)}))
            if turn.address == "woken":
                self._emit(Notice("say_again"))
        elif (words := self._take_off_phrase(turn, recognised.transcript)) is None:
            self._await_command(turn)
        elif not self._floor.is_own_echo(turn, utterance, words.text, status) and (
            words.text or self._uplink.has_sent(turn.number) or status.closing
        ):
            turn.state, turn.caption = State.DELIVERED, words.text
            return self._emit(self._heard(turn, utterance, words))
        return self._release(turn)

    def _finish(self, turn: SpokenTurn, taken: events.Taken) -> None:
        assert turn.utterance is not None
        if turn.address == "woken" or taken.meant_for_us:
            self._emit(events.SpokenToUs(turn.utterance.samples))
        if taken.farewell:
            self._addressing.dismiss()
        elif taken.meant_for_us or (turn.address == "woken" and turn.caption):
            self._addressing.spoken_to(turn.utterance.end, turn.seat)
        self._release(turn, taken.used_upload)

    # Waking.

    def _button(self, down: bool) -> None:
        """A tap wakes, as the wake word does. While it is held, no pause ends the turn."""
        was_down, self._addressing.button_down, turn = self._addressing.button_down, down, self._live
        if down and not was_down and self.microphone_works and not self._status().muted:
            if turn and turn.address == "overheard":
                # What was said before the press, perhaps to a caller, is not for us.
                self._emit(events.CutTurn())
                turn.before_button, turn = True, None
            self._wake(turn, "button")
            self._emit(events.SoundCue())
        elif was_down and not down and turn:
            self._pause_anew(turn)

    def _wake(self, turn: SpokenTurn | None, by: str, at: float | None = None) -> None:
        self._emit(Logged("woke", {"by": by}, at))
        self._addressing.wake(self._now())
        if turn:
            turn.address, turn.woke = "woken", True
        self._floor.give(turn)

    def _wake_if_verified(self, verified: events.WakeVerified) -> None:
        """The turns that have ended meanwhile go on from where they were held."""
        waking, latest = self._unverified.popleft()
        woke = verified.found and self._addressing.wakes_by_voice(self._status())
        was_overheard = (live := self._live) is not None and live.address == "overheard"
        if woke:
            self._wake(waking, "wake_word", verified.at)
            if waking is None:
                self._emit(events.SoundCue())
        elif not verified.found:
            self._emit(events.ForgetWake())
        for turn in list(self._turns.values()):
            if woke and turn.number > latest:
                self._addressing.address_anew(turn, self._status())
            if turn.state is State.HELD and turn.utterance:
                # What came before a false wake word has been cut off.
                lost = turn.utterance.woken and not verified.found
                self._end(turn, replace(turn.utterance, cut_short=True) if lost else turn.utterance)
        if live and was_overheard and live.address != "overheard":
            self._upload_from(live, verified.at - _WAKE_WORD_TAIL_S)
            self._pause_anew(live)

    def _await_command(self, turn: SpokenTurn) -> None:
        self._addressing.wake(self._now(), turn.seat)
        self._emit(events.SoundCue())

    def _search_for_phrase(self, turn: SpokenTurn) -> bool:
        if search := search_due(self._phrase, turn):
            turn.searched_s = turn.voiced_s
            turn.searches += 1
            self._emit(search)
        return search is not None

    def _take_off_phrase(self, turn: SpokenTurn, words: Transcript) -> Transcript | None:
        """None if the wake phrase was all that was said."""
        rest = None if turn.private else after_wake_phrase(self._phrase, words.text)
        if rest is None:
            return words
        if turn.address != "woken":
            self._wake(turn, "wake_phrase")
            if turn is self._live:
                self._upload_from(turn, turn.sound_from)
        return replace(words, text=rest) if rest else None

    # Endpointing and recognition.

    def _pause_anew(self, turn: SpokenTurn) -> None:
        """Whatever held the turn open has let go."""
        if turn.state is State.PAUSED and turn.utterance:
            self._pause(turn, audio.Paused(self._now(), turn.utterance))

    def _held_for(self, turn: SpokenTurn) -> float | None:
        """The silence that ends the turn, where that is for the button or the server to say."""
        if self._addressing.button_down and turn.address == "woken":
            return math.inf
        by_server = self._server_endpointing and self._streams(turn)
        return _SERVER_PATIENCE_S if by_server and not turn.server_has_ended else None

    def _allow_a_breath(self, turn: SpokenTurn, pause: audio.Utterance) -> None:
        if not may_be_half_said(self._phrase, turn):
            self._emit(events.TimePause(pause.end, BREATH_S))

    def _worth_recognising(self, turn: SpokenTurn) -> bool:
        """Talk among the occupants isn't even recognised, unless it might be "stop" or the wake phrase."""
        status = self._status()
        wanted = turn.address != "overheard" or turn.may_hold_phrase or status.heeds_anyone
        return wanted and not (status.muted or turn.before_button)

    def _recognise_so_far(self, turn: SpokenTurn, pause: audio.Utterance) -> None:
        (self._recognise if self._worth_recognising(turn) else self._allow_a_breath)(turn, pause)

    def _recognise(self, turn: SpokenTurn, utterance: audio.Utterance) -> None:
        """The words of the last pause serve for the whole turn, if nothing has been said since."""
        asked = turn.recognising
        if asked is None or (asked.end, asked.woken) != (utterance.end, utterance.woken):
            self._abandon_recognition(turn)
            turn.recognising = utterance
            status = self._status()
            brief = status.expects_answer and turn.voiced_s < _LONE_WORD_S
            self._emit(events.Recognise(utterance, status.language if brief else None, status.closing))
        elif turn.transcript:
            self._advance(turn, events.Recognised(asked, turn.transcript))

    def _abandon_recognition(self, turn: SpokenTurn) -> None:
        if turn.recognising:
            self._emit(events.AbandonRecognition())
        turn.recognising = turn.transcript = None

    def _heard(self, turn: SpokenTurn, utterance: audio.Utterance, words: Transcript) -> Heard:
        too_early = turn.too_early and self._status().awaiting_consent
        # With no loopback, directions are speech like anyone's, and "turn right" is no follow-up.
        drowned = turn.over_directions and turn.address == "follow_up" and self._hears_directions
        ours = utterance.over_playback or turn.over_directions or too_early
        heard = Heard(
            "",
            seat=turn.seat,
            address="overheard" if drowned else turn.address,
            channel="loudspeaker" if ours else "voice",
            uploaded=self._uplink.has_sent(turn.number),
            overlap=turn.overlap,
            continues=turn.address != "overheard" and not drowned and self._addressing.continues(turn),
        )
        # Its end wasn't heard, so nothing may move on it without a question.
        return as_heard(replace(words, confidence=0.0) if utterance.cut_short else words, heard)

    def _upload(self, turn: SpokenTurn, samples: Samples) -> None:
        status = self._status()
        addressed = turn.address == "woken" or (turn.address == "follow_up" and status.model_has_floor)
        self._uplink.hear(
            turn.number, samples, addressed, turn.address in status.uploads, self._streams(turn)
        )

    def _streams(self, turn: SpokenTurn) -> bool:
        """Otherwise its sound leaves only once the dialogue has given the turn to the model."""
        status = self._status()
        return status.cloud_mode == "cloud" and turn.address == "woken" and turn.address in status.uploads

    def _upload_from(self, turn: SpokenTurn, time: float) -> None:
        """What was held back until the turn was known to be for us."""
        if turn.pieces and not self._uplink.holds(turn.number):
            self._uplink.next_utterance()
            first = max(0, round((time - turn.sound_from) * LISTENING_RATE))
            self._upload(turn, np.concatenate(turn.pieces)[first:])

    def _release(self, turn: SpokenTurn, used_upload: bool = False) -> None:
        del self._turns[turn.number]
        self._uplink.release(turn.number, used_upload)
        if not self.busy and (self._live is None or self._live.address == "overheard"):
            self._floor.take_back()


TRANSITIONS: Mapping[tuple[State, type], Callable[[TurnTaking, SpokenTurn, Any], None]] = {
    (State.SPEAKING, audio.Speaking): TurnTaking._follow,
    (State.SPEAKING, events.PhraseSearched): TurnTaking._note_search,
    (State.SPEAKING, ServerHeardEnd): TurnTaking._note_server_end,
    (State.SPEAKING, audio.Paused): TurnTaking._pause,  # To PAUSED.
    (State.SPEAKING, audio.Utterance): TurnTaking._end,  # To ENDED or HELD, or it is let go.
    (State.PAUSED, audio.Speaking): TurnTaking._go_on_or_wait,  # To SPEAKING, if there is a voice in it.
    (State.PAUSED, audio.Paused): TurnTaking._pause,
    (State.PAUSED, events.PhraseSearched): TurnTaking._note_search,
    (State.PAUSED, ServerHeardEnd): TurnTaking._note_server_end,
    (State.PAUSED, events.Recognised): TurnTaking._judge_ending,
    (State.PAUSED, events.EndingJudged): TurnTaking._time_pause,
    (State.PAUSED, audio.Utterance): TurnTaking._end,  # To ENDED or HELD, or it is let go.
    (State.HELD, events.PhraseSearched): TurnTaking._note_search,
    (State.HELD, events.Recognised): TurnTaking._keep_words,
    (State.ENDED, events.Recognised): TurnTaking._deliver,  # To DELIVERED, or it is let go.
    (State.DELIVERED, events.Taken): TurnTaking._finish,  # It is let go.
}
"""A turn begins in SPEAKING. An event with no row for its turn's state has come too late, and is dropped.

A HELD turn also goes on once its wake word has been verified.
"""
