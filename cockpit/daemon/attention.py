"""Who is speaking, and whether to us: woken, in a follow-up, or not at all. Times are the microphone's."""

import math

from cockpit.config.settings import AudioSettings
from cockpit.core.signals import ZONES, Seat
from cockpit.daemon.agent import Agent
from cockpit.daemon.mouth import Mouth
from cockpit.daemon.turn import SpokenTurn
from cockpit.dialogue.events import Address

_WAKE_WINDOW_S = 6.0
"""After the wake word alone, speech counts as woken if it starts this soon."""
_CONTINUATION_S = 1.5
"""Speech that starts this soon after a command may be more of the same sentence."""
_CONVERSATION_S = 150.0
"""A reply that comes later than this, as a timer's does, invites no follow-up."""


class Attention:
    def __init__(self, agent: Agent, mouth: Mouth, settings: AudioSettings, always_woken: bool) -> None:
        self.button_down = False
        self._agent = agent
        self._mouth = mouth
        self._settings = settings
        self._always_woken = always_woken
        self._woken_until = self._spoken_to_at = -math.inf
        self._partner: Seat | None = None
        """None is anyone: a button doesn't say who pressed it."""

    @property
    def muted(self) -> bool:
        access = self._agent.conversation.cloud.access
        return access.microphone_muted or access.microphone_off

    @property
    def wakes_by_voice(self) -> bool:
        """During a call, only the button does."""
        return not self.muted and (self._always_woken or not self._agent.conversation.cloud.access.in_call)

    def wake(self, at: float, seat: Seat = "unknown") -> None:
        self._woken_until, self._partner = at + _WAKE_WINDOW_S, None if seat == "unknown" else seat

    def awaits_command(self, now: float) -> bool:
        return now <= self._woken_until

    def spoken_to(self, end: float, seat: Seat) -> None:
        self._woken_until, self._spoken_to_at, self._partner = -math.inf, end, seat

    def dismiss(self) -> None:
        self._woken_until = self._spoken_to_at = -math.inf

    def begin(self, turn: SpokenTurn, by_microphone: Seat | None) -> None:
        turn.seat = self._seat(by_microphone) or self._settings.seat
        turn.address = self._address(turn)

    def review(self, turn: SpokenTurn, by_microphone: Seat | None) -> None:
        """The seat was first guessed from a tenth of a second."""
        seat = self._seat(by_microphone) or turn.seat
        if seat != turn.seat and not turn.before_button:
            # A DSP's hint that changes in mid-turn has named two talkers.
            turn.seat = "unknown" if by_microphone is None and turn.seat != self._settings.seat else seat
            turn.address = turn.address if turn.woke else self._address(turn)

    def continues(self, turn: SpokenTurn) -> bool:
        return turn.start - self._spoken_to_at < _CONTINUATION_S and self._partner in (None, turn.seat)

    def needs_no_wake_word(self, now: float) -> bool:
        invited = self._agent.conversation.expects_answer or self._follows(now)
        return self._always_woken or self.button_down or (invited and self.wakes_by_voice)

    def _follows(self, time: float) -> bool:
        replying = self._mouth.busy or self._agent.busy
        quiet_for_s = 0 if replying else max(0, time - self._mouth.quiet_since)
        return quiet_for_s < self._settings.follow_up_s and time - self._spoken_to_at < _CONVERSATION_S

    def _seat(self, by_microphone: Seat | None) -> Seat | None:
        by_dsp = next((zone for zone in ZONES if zone == self._agent.value("talker_seat")), None)
        return "unknown" if by_dsp and by_microphone not in (by_dsp, None) else by_microphone or by_dsp

    def _address(self, turn: SpokenTurn) -> Address:
        same_seat = self._partner in (None, turn.seat)
        woken = self._always_woken or self.button_down or (self.awaits_command(turn.start) and same_seat)
        if woken and not self.muted:
            return "woken"
        # Anyone may try to answer a question: the gate decides whose answer counts, and says so.
        invited = (
            self._agent.conversation.expects_answer
            or self.continues(turn)
            or (self._follows(turn.start) and same_seat)
        )
        return "follow_up" if invited and self.wakes_by_voice else "overheard"
