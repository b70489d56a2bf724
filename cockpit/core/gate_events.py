"""What the gate tells the dialogue. Speech about actions comes from these alone."""

from dataclasses import dataclass

from cockpit.core.calls import Call, Outcome, Receipt


@dataclass(frozen=True)
class InProgress:
    """A request is taking long enough for the speaker to wonder."""

    turn: int
    sent: bool
    """False while the gate is still waiting for fresh signals."""


@dataclass(frozen=True)
class Settled:
    """Every call of a request has its receipt. Those that need consent are now the open question."""

    receipts: tuple[Receipt, ...]


@dataclass(frozen=True)
class Late:
    """An outcome that was failed or unknown has turned out otherwise."""

    call: Call
    outcome: Outcome


@dataclass(frozen=True)
class NotConsent:
    """A yes that doesn't count, and why."""

    cause: str


@dataclass(frozen=True)
class QuestionClosed:
    """No question is open any more."""


GateEvent = InProgress | Settled | Late | NotConsent | QuestionClosed
