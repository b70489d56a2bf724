"""What understanding makes of an utterance. Reading it has no side effects."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from cockpit.core.calls import NO_DOUBT, Doubt
from cockpit.core.language import Language
from cockpit.core.signals import Seat, SignalView
from cockpit.core.vision import ShotKind


@dataclass(frozen=True)
class Do:
    """A tool call, as in tools_schema/."""

    tool: str
    arguments: Mapping[str, object] = field(default_factory=dict)
    private: Mapping[str, str] = field(default_factory=dict, repr=False)
    """What the service needs, and no journal, log or model may see."""


@dataclass(frozen=True)
class Ask:
    """A question about a device of the profile. The zone is a zone or a group; None is the speaker's."""

    device: str
    zone: str | None = None


@dataclass(frozen=True)
class Answer:
    """The whole utterance is a clear yes or a clear no."""

    yes: bool


@dataclass(frozen=True)
class Stop:
    """A bare "stop": halt what moves, else what speaks or plays."""


@dataclass(frozen=True)
class Scene:
    name: str


@dataclass(frozen=True)
class Later:
    """Calls for after a delay, for a time of day, or for when the car has stopped or is parked."""

    calls: tuple[Do, ...]
    after_s: float | None = None
    when: Literal["stopped", "parked"] | None = None
    at_minutes: tuple[int, ...] = ()
    """A time of day, from midnight. "Six o'clock" has two, and the next is meant."""


@dataclass(frozen=True)
class Timers:
    action: Literal["list", "cancel", "change"]
    devices: tuple[str, ...] = ()
    """Only timers on these `device` arguments. Empty means all."""
    length_s: float | None = None
    """Only timers that were set for so long. For a change, the new length."""
    place: int | None = None
    """Only this one, as a list counts them: 0 is the first that was set, and -1 the last."""


MemoryKind = Literal["place", "contact", "preference"]


@dataclass(frozen=True)
class Remember:
    """Places are named `home`, `work` or freely, contacts by name (or `emergency`), preferences by device."""

    kind: MemoryKind
    name: str
    value: str


@dataclass(frozen=True)
class Recall:
    kind: MemoryKind | None = None
    name: str | None = None


@dataclass(frozen=True)
class Forget:
    kind: MemoryKind | None = None
    name: str | None = None


@dataclass(frozen=True)
class Prefer:
    """Set a device as this driver likes it: "my usual temperature"."""

    device: str


Slot = Literal["device", "value", "zone", "action", "destination", "contact", "number", "time"]


@dataclass(frozen=True)
class Missing:
    """Something needed wasn't said. The next utterance may complete `partial`."""

    slot: Slot
    partial: Do | None = None


@dataclass(frozen=True)
class Unsupported:
    """A request for something that this car, or the device alone, can't do."""

    what: str = ""
    """A few of the speaker's own words for it, such as 冰箱. May be empty."""
    timed: bool = False
    """It is for a time, or on a condition, that no timer can wait for."""
    topic: str = ""
    """The kind of thing that is lacking, such as `weather`. The replies have a phrase for each."""
    device: str = ""
    """It works, but not in the way that was asked."""


@dataclass(frozen=True)
class Offer:
    """An emergency that was described, or a call for help that isn't certain. One yes makes the call."""

    call: Do


@dataclass(frozen=True)
class Leave:
    """A request not to act: "don't open the trunk"."""


@dataclass(frozen=True)
class Help:
    """A question about what the agent can do."""


@dataclass(frozen=True)
class Goodbye:
    """The conversation is over: no follow-up is to be listened for."""


@dataclass(frozen=True)
class See:
    """A question for a camera, or a request about the cameras or their pictures."""

    what: Literal["light", "limit", "this", "earlier", "take", "refer", "delete", "mode", "cameras", "rest"]
    on_screen: bool = False
    kind: ShotKind = "snapshot"
    number: int | None = None
    setting: str = ""


@dataclass(frozen=True)
class Named:
    """An entry of `intents` in a skill's phrases, such as `clock.time`, with the words of its slots."""

    name: str
    slots: Mapping[str, str] = field(default_factory=dict)


Intent = (
    Do | Ask | Answer | Stop | Scene | Later | Timers | Remember | Recall | Forget | Prefer
    | Missing | Unsupported | Leave | Help | Goodbye | See | Offer | Named
)  # fmt: skip

DOUBTFUL_BELOW = 0.6
"""A reading with less confidence is doubtful, and the policy asks before anything moves."""


@dataclass(frozen=True)
class Reading:
    language: Language
    intents: tuple[Intent, ...] = ()
    """In the order spoken. Empty for a remark, or for anything not understood."""
    confidence: float = 1.0
    whole: bool = True
    """False if some of the words ask for something that no intent stands for, such as a joke."""
    unfinished: bool = False
    """The words break off where no sentence ends, as in "open the window and"."""
    link: Literal["adds", "defers"] | None = None
    """How the words would bear on a command just before them: "the passenger too", "when we're home"."""
    doubt: Doubt = NO_DOUBT
    withheld: frozenset[str] = frozenset()
    """The devices and tools of commands that were spoken, but not as requests for now."""
    emergency: bool = False
    """It asks for help, or describes an emergency."""
    alarm: Literal["cry", "outburst"] | None = None
    """What it would mean while something moves: pain or a warning, or a few unknown words."""
    cancels_call: bool = False
    """What it would mean just after a call was placed."""
    corrects: bool = False
    """It takes the place of the last request: "no, I said 20"."""
    learned: bool = False
    """The grammar made nothing of the words, and a model proposed this."""
    units: Mapping[str, str] = field(default_factory=dict)
    """For each of the car's units, the one that the speaker used in its place."""

    def meaning(self, intent: Intent) -> "Reading":
        """The same words, once a skill has explained all of them as this."""
        sure = Reading(self.language, (intent,))
        return replace(sure, unfinished=self.unfinished, link=self.link, cancels_call=self.cancels_call)


@dataclass(frozen=True)
class Context:
    """What the conversation so far adds to the words."""

    language: Language
    """Used where the words themselves don't tell."""
    seat: Seat = "driver"
    signals: SignalView | None = None
    previous: tuple[Do, ...] = ()
    """The last turn's calls, for "a bit more" and "passenger too"."""
    previous_is_old: bool = False
    latest: tuple[Do, ...] = ()
    """The last calls from any seat, for "me too"."""
    last_question: Ask | None = None
    correcting: bool = False
    """The words are what follows "no, I said"."""
    timer_just_set: bool = False
    can_repeat: bool = False
    """The last reply was our own, and not a model's."""
    units: Mapping[str, str] = field(default_factory=dict)
    asked_about: tuple[Do, ...] = ()
    """The calls that an open question holds back."""
    missing: Missing | None = None
    choices: tuple[Do, ...] = ()
    """The places or people just offered, in order, each as the call that picks it."""
    contacts: tuple[str, ...] = ()
    screen: tuple[str, ...] | None = None
    """What it shows. None if there is none."""
    seeing: bool = False
    """The talk was just about a picture."""
    spoken: bool = False
    """The text came from a recogniser, so words may be wrong but sound right."""
    guesses: tuple[str, ...] = ()
    """What else the recogniser thought that it might have heard."""
    cursory: bool = False
    """The text is one of many guesses at an utterance, so there is no time for a neural model."""
    may_pinch: bool = False
    """Something is closing, or has just closed."""
    offered: bool = False
    """We have just offered to call for help."""
    woken: bool = True
    """False in a follow-up, where the words may well be meant for another occupant."""
