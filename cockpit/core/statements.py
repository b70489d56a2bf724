"""What one of the model's sentences amounts to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Statement:
    claims: bool
    """It says that something was done for the user, or is being done, or will be."""
    subjects: tuple[str, ...] = ()
    """The devices that it names."""
    has_a_setting: bool = False
    """Such as "19 degrees"."""
    is_filler: bool = False
