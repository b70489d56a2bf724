"""A tool call's life: the call, its effects, the gate's decision and the receipt."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from cockpit.core.language import Language
from cockpit.core.signals import Seat, Value, Zone

Origin = Literal["device", "cloud", "scene", "timer"]
ORIGINS: tuple[Origin, ...] = ("device", "cloud", "scene", "timer")
Verdict = Literal["allow", "confirm", "block", "invalid"]
Status = Literal["success", "failed", "pending_confirmation", "unknown"]
Phrase = Mapping[Language, str]

Wording = Literal["whole", "partial", "hedged"]
"""Every word was explained; some were not; or some may say "not now"."""
WORDINGS: tuple[Wording, ...] = ("whole", "partial", "hedged")
Reference = Literal["named", "inferred", "guessed"]
"""The object was named; it is what "it" clearly meant; or it is only likely, or a model chose it."""
REFERENCES: tuple[Reference, ...] = ("named", "inferred", "guessed")
Purpose = Literal["ordinary", "reversal", "rescue"]
"""A reversal takes back what a voice has just done. A rescue is one with a cry in it."""
PURPOSES: tuple[Purpose, ...] = ("ordinary", "reversal", "rescue")

DEFAULT_RULE = "deny-by-default"
REVOKED_RULE = "conditions-ended"


@dataclass(frozen=True, slots=True)
class Doubt:
    """How far the words fall short of a present, direct request. It travels with each call."""

    leftover: str = ""
    """The words that the reading did not explain."""
    hedged: bool = False
    reference: Reference = "named"

    @property
    def wording(self) -> Wording:
        return "hedged" if self.hedged else "partial" if self.leftover else "whole"


NO_DOUBT = Doubt()


@dataclass(frozen=True, slots=True)
class Call:
    """Only `tool` and `arguments` can come from a model. The daemon fills in the rest."""

    tool: object
    arguments: object
    key: str
    turn: int
    origin: Origin = "device"
    seat: Seat = "driver"
    woken: bool = True
    doubtful: bool = False
    """The sound was unclear."""
    doubt: Doubt = NO_DOUBT
    distress: bool = False
    """There was a cry of pain or a warning among the words."""
    private: Mapping[str, str] = field(default_factory=dict)
    """What the service needs, and no journal, log or model may see."""


@dataclass(frozen=True, slots=True)
class Effect:
    """One thing that would happen: a signal goes to an absolute target, or a service gets a command."""

    subject: str
    """A device, such as `window`, or a service, such as `phone`."""
    change: str
    """open, close, on, off, set or halt for a device; the command for a service."""
    zone: Zone | None = None
    signal: str | None = None
    before: Value | None = None
    target: Value | None = None
    """None for a halt, and for a relative change from a value that is unknown."""
    verb: str = ""
    """How it was asked for: on, off, set, increase, decrease, halt or undo. No rule sees this."""
    at_limit: bool = False
    only_from: Value | None = None
    """The write is dropped unless the signal still has this value."""
    arguments: Mapping[str, object] = field(default_factory=dict)
    loud: bool = False
    """It raises a volume past what the profile calls loud."""
    purpose: Purpose = "ordinary"

    @property
    def name(self) -> str:
        return f"{self.subject}.{self.change}"


@dataclass(frozen=True, slots=True)
class Decision:
    verdict: Verdict
    rule: str
    read: Mapping[str, Value | None] = field(default_factory=dict)
    """The signals that the rules read. None is unknown."""
    unknown: tuple[str, ...] = ()
    """The unknown signals that led to the verdict."""
    phrase: Phrase | None = None
    concerns: frozenset[tuple[str, tuple[str, ...]]] = frozenset()
    """Each rule that wants consent, with the signals that it couldn't read."""
    by_touch: bool = False
    essential: bool = False
    reason: str = ""
    """Why, in words that a model or an engineer can act on."""
    about: str = ""
    """The device that an invalid call was about, where that is clear."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """What became of one effect."""

    effect: Effect
    status: Status
    cause: str = ""
    value: Value | None = None
    """The signal as it was last read back."""
    details: Mapping[str, str] = field(default_factory=dict)
    choices: tuple[str, ...] = ()
    gave_up: bool = False
    """The breaker is open for this device and zone."""
    announced: bool = False
    """It was told ahead of its receipt."""
    refusal: Decision | None = None


@dataclass(frozen=True, slots=True)
class Receipt:
    call: Call
    decision: Decision
    effects: tuple[Effect, ...] = ()
    outcomes: tuple[Outcome, ...] = ()

    @property
    def status(self) -> Status:
        if self.decision.verdict == "confirm":
            return "pending_confirmation"
        if self.decision.verdict != "allow":
            return "failed"
        return overall(self.outcomes)


def overall(outcomes: tuple[Outcome, ...]) -> Status:
    """Success only if every zone succeeded."""
    statuses = {outcome.status for outcome in outcomes}
    worst_first: tuple[Status, ...] = ("unknown", "failed", "pending_confirmation")
    return next((status for status in worst_first if status in statuses), "success")
