"""What understanding tells a recogniser: which words mean the same, and what else they may have been."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

Kind = Literal["command", "named", "partial", "talk"]
"""Every word is explained; the same, but any words would do as its name; some are; or none."""


class Sense(NamedTuple):
    kind: Kind
    meaning: str
    """Equal for words that would have the same effect. Names count as equal if they sound so."""
    frame: str
    """The same, with the names left out, unless they are contacts."""
    rarity: float
    """How odd a way it is to speak to a car. Each word adds about 1, and a rare or unknown one more."""
    calls: frozenset[str] = frozenset()
    refrains: bool = False
    """It is a no or a stop, or names a request that is not for now."""
    emergency: bool = False


class Proposal(NamedTuple):
    text: str
    distances: dict[str, float]
    """From each guess that suggested it. A wrong tone adds 0.5, and a wrong consonant 1 or 2."""


class Understanding(Protocol):
    def sense_of(self, text: str) -> Sense: ...

    def near(self, guesses: Sequence[str]) -> list[Proposal]:
        """Requests that sound like the guesses."""
