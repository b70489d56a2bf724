"""A running agent, as the console, the keyboard and the metrics see it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from cockpit.agent.agent import Agent
from cockpit.agent.session import Session
from cockpit.agent.sound import Sound
from cockpit.core.signals import Value


class Bench(Protocol):
    """A tester's hands on the car. Only a simulator has them, and its methods raise BadInput."""

    faults: Sequence[str]

    @property
    def fault(self) -> str: ...

    @property
    def values(self) -> Mapping[str, Value | None]: ...

    def is_moving(self, signal: str) -> bool: ...

    def change(self, values: Mapping[str, object], fault: str | None, signal: str | None) -> None: ...

    def set_typed(self, setting: str) -> None: ...


@dataclass(frozen=True)
class Running:
    agent: Agent
    session: Session
    sound: Sound
    bench: Bench | None
