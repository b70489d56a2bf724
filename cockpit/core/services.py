"""How the gate meets media, navigation, the phone and the screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol, runtime_checkable

from cockpit.core.calls import Decision

MEMORY = "memory"
"""The service, and its tool, that replaces and erases what a driver has asked to be remembered."""
NO_NUMBER = "?"
"""Stands for the other end of a call whose number is withheld."""


@dataclass(frozen=True)
class Report:
    """What a service says of its own state after a command."""

    done: bool
    cause: str = ""
    """If not done, such as not_found or unavailable. The replies have a phrase for each."""
    details: Mapping[str, str] = field(default_factory=dict)
    choices: tuple[str, ...] = ()
    unsure: bool = False
    """Something was sent, and what came of it isn't known."""
    refusal: Decision | None = None
    """Only on a closer look could the service tell that a rule forbids this."""


@dataclass(frozen=True)
class Order:
    command: str
    arguments: Mapping[str, object]
    report: Callable[[Report], None]
    """To be called at most once."""
    judge: Callable[[str], Decision]
    """What the policy says now of one step on the way, such as `screen.input_text`, for whoever asked."""


class Service(Protocol):
    def perform(self, order: Order) -> None:
        """Never blocks."""


@runtime_checkable
class SlowService(Service, Protocol):
    """Its commands take many steps. It also takes `halt`."""

    patience_s: float

    @property
    def busy(self) -> bool: ...


@dataclass(frozen=True)
class Activity:
    """What the media player, the navigation and the phone are doing, as far as they tell."""

    playing: bool = False
    title: str = ""
    destination: str = ""
    call: str = ""


Health = tuple[Literal["ok", "limited", "broken"], str]
"""A limited part leaves the daemon usable, and a broken one doesn't."""
