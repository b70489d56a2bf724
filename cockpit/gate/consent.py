"""The one open question, and whether an answer counts. No call can reach this."""

from dataclasses import dataclass
from typing import Literal

from cockpit.core.calls import Receipt
from cockpit.core.signals import Seat

EXPIRES_AFTER_S = 15.0

Channel = Literal["voice", "touch", "loudspeaker"]
"""`loudspeaker` is speech that may have come from the car itself."""
Hearing = Literal["granted", "no_question", "expired", "not_your_question", "needs_touch", "from_loudspeaker"]


@dataclass(frozen=True)
class Question:
    held: tuple[Receipt, ...]
    """The exact calls, their targets, and the conditions that were asked about."""
    asked_at: float
    epoch: int

    def hear_yes(
        self, seat: Seat, channel: Channel, now: float, epoch: int, child_may_be_aboard: bool
    ) -> Hearing:
        if epoch != self.epoch or now - self.asked_at >= EXPIRES_AFTER_S:
            return "expired"
        if channel == "loudspeaker":
            return "from_loudspeaker"
        if channel == "touch" and seat == "driver" and self.held[0].call.seat == "unknown":
            return "granted"
        if any(receipt.decision.by_touch for receipt in self.held):
            return "granted" if channel == "touch" and seat == "driver" else "needs_touch"
        asked = self.held[0].call.seat
        # A speaker who can't be located is the driver only while no child is aboard.
        same_person = {seat, asked} == {"driver", "unknown"} and not child_may_be_aboard
        return "granted" if seat == asked or same_person else "not_your_question"
