"""Follows each turn from its first sound to its words: times its end, and passes it on."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import Literal

import numpy as np

from cockpit.audio import FrontEnd, Speaking, SpeechStarted, Utterance
from cockpit.config.settings import AudioSettings
from cockpit.core.intents import Goodbye
from cockpit.core.sound import LISTENING_RATE, Samples
from cockpit.daemon.agent import Agent
from cockpit.daemon.attention import Attention
from cockpit.daemon.barge_in import Floor
from cockpit.daemon.mouth import Mouth
from cockpit.daemon.transcript import Transcript
from cockpit.daemon.turn import SpokenTurn
from cockpit.daemon.uplink import Uplink
from cockpit.daemon.wake_phrase import WakePhrase
from cockpit.daemon.words import Words
from cockpit.dialogue.events import Heard, Notice
from cockpit.dialogue.turn_end import SILENCE_S
from cockpit.speech import Transcript as Recognised

log = logging.getLogger(__name__)

_STALE_S = 8.0
"""A command that has waited this long for the recogniser is no longer what the speaker expects."""
_SERVER_PATIENCE_S = 2.0
BREATH_S = 0.3
"""Ends a wake word said alone. It also cuts overheard talk into phrases, each of which might wake."""


class Ears:
    def __init__(
        self,
        agent: Agent,
        front_end: FrontEnd,
        mouth: Mouth,
        words: Words,
        transcript: Transcript,
        settings: AudioSettings,
        always_woken: bool,
    ) -> None:
        self.microphone_works = True
        self.keep_sound: Callable[[Samples], None] = lambda _: None
        self._agent = agent
        self._front_end = front_end
        self._mouth = mouth
        self._words = words
        self._transcript = transcript
        self._hears_directions = not (settings.loopback or "loopback" in settings.channels)
        self._cloud = agent.conversation.cloud
        self._attention = Attention(agent, mouth, settings, always_woken)
        self._floor = Floor(agent, mouth)
        self._phrase = WakePhrase(settings.wake_phrase, words)
        self._uplink = Uplink(agent.line.client) if agent.line else None
        self._server_ends_turns = bool(agent.line and agent.line.service.turn_detection == "server")
        self._server_has_ended = False
        self._turn: SpokenTurn | None = None
        self._waiting: deque[tuple[SpokenTurn, Utterance, asyncio.Future[Recognised]]] = deque()
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    @property
    def listening(self) -> bool:
        """Someone is speaking to us, or is about to."""
        turns = [*(turn for turn, _, _ in self._waiting), *filter(None, [self._turn])]
        addressed = any(turn.address != "overheard" for turn in turns)
        return addressed or self._attention.awaits_command(self._front_end.now())

    @property
    def openness(self) -> Literal["button", "wake_word", "listening"]:
        # While something moves, anyone's words are searched for "stop", and after dialling for "cancel".
        if (
            self.listening
            or self._attention.needs_no_wake_word(self._front_end.now())
            or self._agent.conversation.heeds_anyone
        ):
            return "listening"
        return "wake_word" if self._attention.wakes_by_voice else "button"

    @property
    def caption(self) -> str:
        return self._turn.caption if self._turn and self._turn.address != "overheard" else ""

    @property
    def overhearing(self) -> bool:
        """The turn under way is talk among the occupants, as far as anything shows."""
        return self._turn is not None and not self._worth_recognising(self._turn)

    @property
    def recognising(self) -> bool:
        return self.busy or bool(self._turn and self._turn.pause and self._turn.address != "overheard")

    @property
    def needs_processor(self) -> bool:
        return self.listening or bool(self._tasks) or bool(self._turn and self._turn.may_hold_phrase)

    # The ways in.

    def wake_word(self, at: float) -> None:
        if self._attention.wakes_by_voice:
            self._wake(self._turn, "wake_word", at)
            if self._turn is None:
                self._front_end.cue()

    def button(self, down: bool) -> None:
        """A tap wakes, as the wake word does. While it is held, no pause ends the turn."""
        was_down, self._attention.button_down, turn = self._attention.button_down, down, self._turn
        if down and not was_down and self.microphone_works and not self._attention.muted:
            if turn and turn.address == "overheard":
                # What was said before the press, perhaps to a caller, is not for us.
                self._front_end.start_afresh()
                turn.before_button, turn = True, None
            self._wake(turn, "button")
            self._front_end.cue()
        elif was_down and not down and turn and turn.pause:
            self.paused(turn.pause)

    def _wake(self, turn: SpokenTurn | None, by: str, at: float | None = None) -> None:
        self._transcript.note("woke", at, by=by)
        self._attention.wake(self._front_end.now())
        if turn:
            turn.address, turn.woke = "woken", True
        self._floor.give(turn)

    def _await_command(self, turn: SpokenTurn) -> None:
        self._attention.wake(self._front_end.now(), turn.seat)
        self._front_end.cue()

    def _take_off_phrase(self, turn: SpokenTurn, words: Recognised) -> Recognised | None:
        """None if the wake phrase was all that was said."""
        rest = self._phrase.after(words.text) if not turn.private else None
        if rest is None:
            return words
        if turn.address != "woken":
            self._wake(turn, "wake_phrase")
            if self._uplink and turn is self._turn and not self._uplink.holds(turn.number):
                self._uplink.next_utterance()
                self._upload(turn, np.concatenate(turn.pieces))
        return replace(words, text=rest) if rest else None

    # A turn, in order.

    def started(self, speech: SpeechStarted) -> None:
        turn = self._turn = SpokenTurn(
            speech.turn, speech.start, "end" if self._mouth.nearly_done else "middle"
        )
        self._server_has_ended = False
        self._attention.begin(turn, speech.seat)
        self._floor.offer(turn, speech.at)
        if self._uplink:
            self._uplink.next_utterance()

    def speaking(self, piece: Speaking) -> None:
        turn = self._turn
        assert turn is not None
        if not turn.pieces:
            turn.sound_from = piece.at - len(piece.samples) / LISTENING_RATE
        turn.pieces.append(piece.samples)
        turn.voiced_s = piece.voiced_s
        turn.private |= not self._attention.wakes_by_voice
        # Half a sentence, cut by the mute, mustn't be acted on once it is lifted.
        turn.before_button |= self._attention.muted
        turn.over_directions |= self._agent.value("guidance_speaking") is True
        if turn.pause and piece.voiced_until > turn.pause.end:
            turn.pause = None
            self._words.speech_went_on()
        self._upload(turn, piece.samples)
        self._floor.follow(turn)
        if not turn.pause and self._takes_phrase_search(turn):
            self._start(self._phrase.search(turn))

    def paused(self, so_far: Utterance) -> None:
        """Recognises while the silence is still being timed. Nothing comes of it until the turn has ended."""
        turn = self._turn
        assert turn is not None
        turn.pause = so_far
        self._attention.review(turn, so_far.seat)
        if (held_s := self._held_for(turn)) is not None:
            self._front_end.time_pause(so_far.end, held_s)
        elif so_far.wake_only:
            self._front_end.time_pause(so_far.end, BREATH_S)
        if not so_far.wake_only:
            self._start(self._judge_pause(turn, so_far))

    def server_heard_end(self) -> None:
        if self._turn and self._uplink and self._uplink.has_sent(self._turn.number):
            self._server_has_ended = True
            if self._turn.pause:
                self.paused(self._turn.pause)

    def hear(self, utterance: Utterance) -> None:
        turn, self._turn = self._turn, None
        assert turn is not None
        self._attention.review(turn, utterance.seat)
        if utterance.wake_only and turn.woke and not self._attention.muted:
            self._await_command(turn)
        if utterance.wake_only or not self._worth_recognising(turn):
            self._words.speech_went_on()
            return self._release(turn, used=False)
        mouth = self._mouth
        turn.too_early = mouth.busy or mouth.unheard or utterance.start < mouth.quiet_since
        turn.too_early |= self.busy or not self._agent.conversation.awaiting_consent
        self._waiting.append((turn, utterance, self._words.final(utterance)))
        if len(self._waiting) == 1:
            self._start(self._work())
        return None

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    # Its end, and its words.

    def _takes_phrase_search(self, turn: SpokenTurn) -> bool:
        if due := not turn.private and self._phrase.is_due(turn):
            turn.searched_s = turn.voiced_s
        return due

    def _worth_recognising(self, turn: SpokenTurn) -> bool:
        """Talk among the occupants isn't even recognised, unless it might be "stop" or the wake phrase."""
        wanted = turn.address != "overheard" or turn.may_hold_phrase or self._agent.conversation.heeds_anyone
        return wanted and not (self._attention.muted or turn.before_button)

    def _held_for(self, turn: SpokenTurn) -> float | None:
        """The silence that ends the turn, where that is for the button or the server to say."""
        if self._attention.button_down and turn.address == "woken":
            return math.inf
        by_server = self._server_ends_turns and self._cloud.may_upload(turn.address)
        return _SERVER_PATIENCE_S if by_server and not self._server_has_ended else None

    async def _judge_pause(self, turn: SpokenTurn, so_far: Utterance) -> None:
        def still_paused() -> bool:
            return turn is self._turn and turn.pause is so_far

        if self._takes_phrase_search(turn):
            await self._phrase.search(turn)
        silence_s = None if self._phrase.may_be_half_said(turn) else BREATH_S
        if still_paused() and self._worth_recognising(turn):
            heard = await self._words.so_far(so_far)
            if still_paused() and (words := self._take_off_phrase(turn, heard)):
                ending = self._agent.conversation.ending_of(self._heard(turn, so_far, words))
                turn.caption = words.text
                self._transcript.note("pause", began=so_far.end, noticed=so_far.at, ending=ending)
                if ending == "urgent" or (turn.address != "overheard" and self._held_for(turn) is None):
                    silence_s = SILENCE_S.get(ending, self._front_end.usual_silence_s)
                elif turn.address != "overheard":
                    return
        if silence_s is not None and still_paused():
            self._front_end.time_pause(so_far.end, silence_s)

    async def _work(self) -> None:
        while self._waiting:
            turn, utterance, words = self._waiting[0]
            asked = self._agent.line.questions if self._agent.line else 0
            try:
                self._pass_on(turn, utterance, await words)
            except Exception:
                log.exception("An utterance could not be handled.")
            self._waiting.popleft()
            self._release(turn, used=bool(self._agent.line and self._agent.line.questions > asked))

    def _pass_on(self, turn: SpokenTurn, utterance: Utterance, recognised: Recognised) -> None:
        if self._front_end.now() - utterance.at > _STALE_S:
            log.warning("An utterance was dropped: recognition has fallen %g s behind.", _STALE_S)
            return self._agent.handle(Notice("say_again")) if turn.address == "woken" else None
        if (words := self._take_off_phrase(turn, recognised)) is None:
            return self._await_command(turn)
        heard, conversation = self._heard(turn, utterance, words), self._agent.conversation
        matters = words.text or heard.uploaded or self._agent.closing()
        if matters and not self._floor.is_own_echo(turn, utterance, words.text):
            self._agent.handle(heard)
            if heard.address == "woken" or conversation.took:
                self.keep_sound(utterance.samples)
            if conversation.took and conversation.took.intents == (Goodbye(),):
                self._attention.dismiss()
            elif conversation.took or (turn.address == "woken" and words.text):
                self._attention.spoken_to(utterance.end, turn.seat)
        return None

    def _heard(self, turn: SpokenTurn, utterance: Utterance, words: Recognised) -> Heard:
        asked = self._agent.conversation.awaiting_consent
        unsure = utterance.over_playback or turn.over_directions or (turn.too_early and asked)
        # With no loopback, directions are speech like anyone's, and "turn right" is no follow-up.
        drowned = turn.over_directions and turn.address == "follow_up" and self._hears_directions
        return Heard(
            text=words.text,
            seat=turn.seat,
            address="overheard" if drowned else turn.address,
            channel="loudspeaker" if unsure else "voice",
            recognised=True,
            # Its end wasn't heard, so nothing may move on it without a question.
            confidence=0.0 if utterance.cut_short else words.confidence,
            uploaded=bool(self._uplink and self._uplink.has_sent(turn.number)),
            overlap=turn.overlap,
            breaks_off=words.breaks_off,
            continues=turn.address != "overheard" and not drowned and self._attention.continues(turn),
            guesses=words.guesses,
        )

    def _upload(self, turn: SpokenTurn, samples: Samples) -> None:
        if self._uplink:
            follows_model = turn.address == "follow_up" and self._cloud.in_conversation
            addressed = turn.address == "woken" or follows_model
            self._uplink.hear(turn.number, samples, addressed, self._cloud.may_upload(turn.address))

    def _release(self, turn: SpokenTurn, used: bool) -> None:
        if self._uplink:
            self._uplink.release(turn.number, used)
        if not self._waiting and (self._turn is None or self._turn.address == "overheard"):
            self._floor.take_back()

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
