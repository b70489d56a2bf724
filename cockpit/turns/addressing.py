"""Who is speaking, and whether to us: woken, in a follow-up, or not at all."""

import math

from cockpit.config.settings import AudioSettings
from cockpit.core.signals import ZONES, Seat, SignalView
from cockpit.dialogue.events import Address
from cockpit.dialogue.status import Status
from cockpit.turns.playout import Playout
from cockpit.turns.spoken_turn import SpokenTurn

_WAKE_WINDOW_S = 6.0
"""After the wake word alone, speech counts as woken if it starts this soon."""
_CONTINUATION_S = 1.5
"""Speech that starts this soon after a command may be more of the same sentence."""
_CONVERSATION_S = 150.0
"""A reply that comes later than this, as a timer's does, invites no follow-up."""


class Addressing:
    def __init__(
        self, signals: SignalView, playout: Playout, settings: AudioSettings, always_woken: bool
    ) -> None:
        self.button_down = False
        self._signals = signals
        self._playout = playout
        self._settings = settings
        self._always_woken = always_woken
        self._woken_until = self._spoken_to_at = -math.inf
        self._partner: Seat | None = None
        """None is anyone: a button doesn't say who pressed it."""

    def wakes_by_voice(self, status: Status) -> bool:
        """During a call, only the button does."""
        return not status.muted and (self._always_woken or not status.in_call)

    def wake(self, at: float, seat: Seat = "unknown") -> None:
        self._woken_until, self._partner = at + _WAKE_WINDOW_S, None if seat == "unknown" else seat

    def awaits_command(self, now: float) -> bool:
        return now <= self._woken_until

    def spoken_to(self, end: float, seat: Seat) -> None:
        self._woken_until, self._spoken_to_at, self._partner = -math.inf, end, seat

    def dismiss(self) -> None:
        self._woken_until = self._spoken_to_at = -math.inf

    def begin(self, turn: SpokenTurn, by_microphone: Seat | None, status: Status) -> None:
        turn.seat = self._seat(by_microphone) or self._settings.seat
        turn.address = self._address(turn, status)

    def address_anew(self, turn: SpokenTurn, status: Status) -> None:
        turn.address = "woken" if turn.woke else self._address(turn, status)

    def review(self, turn: SpokenTurn, by_microphone: Seat | None, status: Status) -> None:
        """The seat was first guessed from a tenth of a second."""
        seat = self._seat(by_microphone) or turn.seat
        if seat != turn.seat and not turn.before_button:
            # A DSP's hint that changes in mid-turn has named two talkers.
            turn.seat = "unknown" if by_microphone is None and turn.seat != self._settings.seat else seat
            turn.address = turn.address if turn.woke else self._address(turn, status)

    def continues(self, turn: SpokenTurn) -> bool:
        return turn.start - self._spoken_to_at < _CONTINUATION_S and self._partner in (None, turn.seat)

    def needs_no_wake_word(self, now: float, status: Status) -> bool:
        invited = status.expects_answer or self._follows(now, status)
        return self._always_woken or self.button_down or (invited and self.wakes_by_voice(status))

    def _follows(self, time: float, status: Status) -> bool:
        replying = self._playout.busy or status.busy
        quiet_for_s = 0 if replying else max(0, time - self._playout.quiet_since)
        return quiet_for_s < self._settings.follow_up_s and time - self._spoken_to_at < _CONVERSATION_S

    def _seat(self, by_microphone: Seat | None) -> Seat | None:
        by_dsp = next((zone for zone in ZONES if zone == self._signals.value("talker_seat")), None)
        return "unknown" if by_dsp and by_microphone not in (by_dsp, None) else by_microphone or by_dsp

    def _address(self, turn: SpokenTurn, status: Status) -> Address:
        same_seat = self._partner in (None, turn.seat)
        woken = self._always_woken or self.button_down or (self.awaits_command(turn.start) and same_seat)
        if woken and not status.muted:
            return "woken"
        # Anyone may try to answer a question: the gate decides whose answer counts, and says so.
        follows = self._follows(turn.start, status) and same_seat
        invited = status.expects_answer or self.continues(turn) or follows
        return "follow_up" if invited and self.wakes_by_voice(status) else "overheard"
