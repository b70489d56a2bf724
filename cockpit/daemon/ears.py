"""Decides which speech is meant for us, makes way for it, and has it recognised, one at a time."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Awaitable, Callable
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np

from cockpit.audio import FrontEnd, Speaking, SpeechStarted, Utterance
from cockpit.config.settings import AudioSettings
from cockpit.core.sound import Samples
from cockpit.daemon.agent import Agent
from cockpit.daemon.mouth import Mouth
from cockpit.daemon.uplink import Uplink
from cockpit.dialogue.events import Address, BargeIn, Channel, Heard, Notice, Overlap
from cockpit.speech import Transcript

log = logging.getLogger(__name__)

_STALE_S = 8.0
"""A command that has waited this long for the recogniser is no longer what the speaker expects."""
_CONVERSATION_S = 150.0
_PAUSE_S = 0.2
_BARGE_IN_S = 1.0
"""Speech that is shorter may be a cough or "uh-huh": the reply pauses for it, and its words decide."""
_SERVER_PATIENCE_S = 2.0


class _Waiting(NamedTuple):
    utterance: Utterance
    address: Address
    too_early: bool
    overlap: Overlap


class Ears:
    def __init__(
        self,
        agent: Agent,
        front_end: FrontEnd,
        mouth: Mouth,
        recognise: Callable[[Samples], Awaitable[Transcript]],
        settings: AudioSettings,
        always_woken: bool,
    ) -> None:
        self._agent = agent
        self._front_end = front_end
        self._mouth = mouth
        self._recognise = recognise
        self._settings = settings
        self._always_woken = always_woken
        self._cloud = agent.conversation.cloud
        self._uplink = Uplink(agent.line.client) if agent.line else None
        self._server_ends_turns = bool(agent.line and agent.line.service.turn_detection == "server")
        self._addressed_at = -math.inf
        self._address: Address = "overheard"
        self._speaking = 0
        self._overlap: Overlap = "middle"
        self._barged_in = self._server_has_ended = False
        self._waiting: deque[_Waiting] = deque()
        self._early: tuple[Utterance, asyncio.Future[Transcript]] | None = None
        self._worker: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    @property
    def muted(self) -> bool:
        return self._cloud.access.microphone_muted

    def woke(self) -> None:
        if self._speaking and not self.muted:
            self._address = "woken"
            self._barge_in()

    def started(self, speech: SpeechStarted) -> None:
        mouth, conversation = self._mouth, self._agent.conversation
        replying = mouth.busy or self.busy or self._agent.busy
        soon = replying or speech.at - mouth.quiet_since < self._settings.follow_up_s
        follows = soon and self._settings.follow_up_s > 0 and speech.at - self._addressed_at < _CONVERSATION_S
        self._address = "follow_up" if follows or conversation.awaiting_consent else "overheard"
        self._speaking, self._barged_in, self._server_has_ended = speech.turn, False, False
        self._overlap = "end" if mouth.nearly_done else "middle"
        if self._uplink:
            self._uplink.next_utterance()

    def speaking(self, piece: Speaking) -> None:
        if piece.woken or self._always_woken:
            self._address = "woken"
        streaming = self._cloud.may_upload(self._address)
        if self._uplink:
            addressed = self._address == "woken" or (
                self._address == "follow_up" and self._cloud.in_conversation
            )
            self._uplink.hear(piece.turn, piece.samples, addressed, streaming)
        # A short "stop" mustn't wait out the pause that a comma needs.
        if not self._server_has_ended:
            waits_for_server = streaming and self._server_ends_turns
            self._front_end.time_turn(
                self._agent.gate.stoppable, _SERVER_PATIENCE_S if waits_for_server else None
            )
        over_model = self._address != "overheard" and (self._mouth.model_is_speaking or self._cloud.busy)
        over_us = (
            self._address == "woken" and self._mouth.busy and not self._agent.conversation.awaiting_consent
        )
        if piece.voiced_s >= _PAUSE_S and (over_model or over_us) and not self.muted:
            self._mouth.pause()
            if piece.voiced_s >= _BARGE_IN_S:
                self._barge_in()

    def paused(self, so_far: Utterance) -> None:
        """Recognises while the silence is still being timed. Nothing comes of it until the turn has ended."""
        meant = so_far.woken or self._always_woken or self._address != "overheard"
        idle = not self.busy and (self._early is None or self._early[1].done())
        if meant and idle and not (so_far.wake_only or self.muted):
            self._early = so_far, asyncio.ensure_future(self._recognise(so_far.samples))

    def server_heard_end(self) -> None:
        if self._uplink and self._uplink.has_sent(self._speaking):
            self._server_has_ended = True
            self._front_end.time_turn(patience_s=0.1)

    def hear(self, utterance: Utterance) -> None:
        address: Address = "woken" if utterance.woken or self._always_woken else self._address
        self._speaking = 0
        mouth = self._mouth
        if address == "woken" or (address == "follow_up" and self._cloud.in_conversation):
            self._addressed_at = utterance.end
        # Talk among the occupants isn't even recognised, unless it might be "stop".
        if self.muted or utterance.wake_only or (address == "overheard" and not self._agent.gate.stoppable):
            return self._release(utterance, used=False)
        before_question_ended = mouth.busy or mouth.unheard or utterance.start < mouth.quiet_since
        # A yes that was spoken before its question was, or even existed, is no answer to it.
        too_early = before_question_ended or not self._agent.conversation.awaiting_consent or self.busy
        self._waiting.append(_Waiting(utterance, address, too_early, self._overlap))
        if len(self._waiting) == 1:
            self._worker = asyncio.create_task(self._work())
        return None

    def close(self) -> None:
        if self._worker:
            self._worker.cancel()

    def _barge_in(self) -> None:
        if not self._barged_in:
            self._barged_in, self._overlap = True, "cut"
            self._agent.handle(BargeIn())
            if self._mouth.make_way():
                # A question that wasn't heard to its end can't be answered.
                self._agent.gate.withdraw_question()

    async def _work(self) -> None:
        while self._waiting:
            utterance = self._waiting[0].utterance
            asked = self._agent.line.questions if self._agent.line else 0
            try:
                await self._pass_on(*self._waiting[0])
            except Exception:
                log.exception("An utterance could not be handled.")
            self._waiting.popleft()
            self._release(utterance, used=bool(self._agent.line and self._agent.line.questions > asked))

    async def _pass_on(
        self, utterance: Utterance, address: Address, too_early: bool, overlap: Overlap
    ) -> None:
        if self._front_end.now() - utterance.at > _STALE_S:
            log.warning("An utterance was dropped: recognition has fallen %g s behind.", _STALE_S)
            return self._agent.handle(Notice("say_again")) if address == "woken" else None
        words = await self._words_in(utterance)
        uploaded = bool(self._uplink and self._uplink.has_sent(utterance.turn))
        if (words.text or uploaded) and not (utterance.over_playback and self._is_own_echo(words.text)):
            unsure = utterance.over_playback or (too_early and self._agent.conversation.awaiting_consent)
            channel: Channel = "loudspeaker" if unsure else "voice"
            seat = self._settings.seat
            self._agent.handle(
                Heard(words.text, seat, address, channel, True, words.confidence, uploaded, overlap)
            )
        return None

    def _words_in(self, utterance: Utterance) -> Awaitable[Transcript]:
        if self._early and np.array_equal(self._early[0].samples, utterance.samples):
            return self._early[1]
        return self._recognise(utterance.samples)

    def _release(self, utterance: Utterance, used: bool) -> None:
        if self._uplink:
            self._uplink.release(utterance.turn, used)
        if not self._waiting and not self._speaking:
            self._mouth.carry_on()

    def _is_own_echo(self, text: str) -> bool:
        """A second line of defence, behind echo cancellation."""
        heard = _letters(text)
        for said in map(_letters, self._mouth.lately):
            shared = SequenceMatcher(None, heard, said, autojunk=False).find_longest_match().size
            # Short words are let through: "stop" must be heard even while we say "stopped".
            if len(heard.encode()) > 8 and shared >= 0.8 * len(heard):
                return True
        return False


def _letters(text: str) -> str:
    return "".join(character for character in text.casefold() if character.isalnum())
