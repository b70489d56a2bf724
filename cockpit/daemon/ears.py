"""Decides which utterances are meant for us, and has those recognised, one at a time."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Awaitable, Callable
from difflib import SequenceMatcher

from cockpit.audio import FrontEnd, Utterance
from cockpit.config.settings import AudioSettings
from cockpit.core.sound import Samples
from cockpit.daemon.agent import Agent
from cockpit.daemon.mouth import Mouth
from cockpit.dialogue.events import Address, Heard
from cockpit.speech import Transcript

log = logging.getLogger(__name__)

_STALE_S = 8.0
"""A command that has waited this long for the recogniser is no longer what the speaker expects."""
_CONVERSATION_S = 30.0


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
        self._addressed_at = -math.inf
        self._waiting: deque[tuple[Utterance, Address, bool]] = deque()
        self._worker: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def hear(self, utterance: Utterance) -> None:
        address = self._address(utterance)
        # Talk among the occupants isn't even recognised, unless it might be "stop".
        if utterance.wake_only or (address == "overheard" and not self._agent.gate.stoppable):
            return
        mouth = self._mouth
        before_question_ended = mouth.busy or mouth.unheard or utterance.start < mouth.quiet_since
        too_early = self._agent.conversation.awaiting_consent and before_question_ended
        # A yes that was spoken before its question even existed is no answer to it.
        too_early |= self.busy or self._agent.gate.busy
        self._waiting.append((utterance, address, too_early))
        if len(self._waiting) == 1:
            self._worker = asyncio.create_task(self._work())

    def close(self) -> None:
        if self._worker:
            self._worker.cancel()

    def _address(self, utterance: Utterance) -> Address:
        if utterance.woken or self._always_woken:
            self._addressed_at = utterance.end
            return "woken"
        in_conversation = utterance.start - self._addressed_at < _CONVERSATION_S
        soon = self._mouth.busy or utterance.start - self._mouth.quiet_since < self._settings.follow_up_s
        listening = in_conversation and self._settings.follow_up_s > 0 and (soon or self.busy)
        return "follow_up" if listening or self._agent.conversation.awaiting_consent else "overheard"

    async def _work(self) -> None:
        while self._waiting:
            utterance, address, too_early = self._waiting[0]
            try:
                if self._front_end.now() - utterance.at > _STALE_S:
                    log.warning("An utterance was dropped: recognition has fallen %g s behind.", _STALE_S)
                    continue
                words = await self._recognise(utterance.samples)
                if words.text and not (utterance.over_playback and self._is_own_echo(words.text)):
                    unsure = utterance.over_playback or (
                        too_early and self._agent.conversation.awaiting_consent
                    )
                    self._agent.handle(
                        Heard(
                            words.text,
                            self._settings.seat,
                            address,
                            "loudspeaker" if unsure else "voice",
                            True,
                            words.confidence,
                        )
                    )
            except Exception:
                log.exception("An utterance could not be handled.")
            finally:
                self._waiting.popleft()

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
