"""How the gate meets media, navigation, the phone and the screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from cockpit.core.calls import Decision

MEMORY = "memory"
"""The service, and its tool, that replaces and erases what a driver has asked to be remembered."""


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


class Service(Protocol):
    def perform(
        self, command: str, arguments: Mapping[str, object], reported: Callable[[Report], None]
    ) -> None:
        """Never blocks. `reported` is called at most once."""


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
