"""How the gate meets media, navigation and the phone."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol


@dataclass(frozen=True)
class Report:
    """What a service says of its own state after a command."""

    done: bool
    cause: str = ""
    """If not done: not_found, not_saved, no_route, no_call, nothing_playing, choose, unavailable or error."""
    details: Mapping[str, str] = field(default_factory=dict)
    choices: tuple[str, ...] = ()


class Service(Protocol):
    def perform(
        self, command: str, arguments: Mapping[str, object], reported: Callable[[Report], None]
    ) -> None:
        """Never blocks. `reported` is called at most once."""
