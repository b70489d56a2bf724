"""Who has the loudspeakers: directions first, then the phone, then the agent, then media."""

from typing import Literal

from cockpit.core.bus import Logged
from cockpit.core.signals import SignalView
from cockpit.dialogue.status import Status
from cockpit.turns.events import DuckMedia, Emit
from cockpit.turns.playout import Playout

Holder = Literal["navigation", "phone", "agent", "media"]

_LONGEST_WAIT_S = 10.0
"""A signal that sticks mustn't silence the agent for good."""


class AudioFocus:
    def __init__(self, signals: SignalView, playout: Playout, emit: Emit) -> None:
        self._value = signals.value
        self._playout = playout
        self._emit = emit
        self._holder: Holder = "media"
        self._engaged = False
        self._no_prompt_at = self._attentive_at = 0.0

    def update(self, now: float, listening: bool, status: Status) -> None:
        playout, directions = self._playout, self._value("guidance_speaking") is True
        engaged = listening or status.busy or status.expects_answer or playout.busy
        if engaged != self._engaged:
            self._engaged = engaged
            self._emit(DuckMedia(engaged))
        if not directions:
            self._no_prompt_at = now
        distracted = self._value("attention_state") == "distracted" and self._value("gear") != "P"
        if not (distracted and playout.busy):
            self._attentive_at = now
        playout.mind_driver(distracted and now - self._attentive_at < _LONGEST_WAIT_S)
        holder: Holder = "agent" if engaged else "media"
        if directions and now - self._no_prompt_at < _LONGEST_WAIT_S:
            holder = "navigation"
        elif status.in_call:
            holder = "phone"
        if holder != self._holder:
            self._holder = holder
            self._emit(Logged("focus", {"holder": holder}))
            playout.softly = holder == "phone"
            (playout.pause if holder == "navigation" else playout.carry_on)("directions")
