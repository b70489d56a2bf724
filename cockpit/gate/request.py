"""The gate's record of calls that are under way."""

from dataclasses import dataclass, field

from cockpit.core.calls import Call, Decision, Effect, Outcome, Receipt
from cockpit.core.clock import Timer


@dataclass(eq=False, slots=True)
class Request:
    """Calls that were asked for together, and are answered together."""

    actions: list["Action"] = field(default_factory=list)
    progress: Timer | None = None


@dataclass(eq=False, slots=True)
class Action:
    request: Request
    call: Call
    started_at: float
    epoch: int
    consented: Decision | None = None
    """The decision that the user said yes to."""
    effects: tuple[Effect, ...] = ()
    decision: Decision = field(default=Decision("block", "undecided"))
    entry: int | None = None
    deadline: Timer | None = None
    sent: bool = False
    outcomes: dict[int, Outcome] = field(default_factory=dict)
    """By the place of the effect."""
    settled: bool = False

    def receipt(self) -> Receipt:
        outcomes = tuple(outcome for _, outcome in sorted(self.outcomes.items()))
        return Receipt(self.call, self.decision, self.effects, outcomes)
