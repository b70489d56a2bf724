"""All that anything outside the dialogue may know of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cockpit.core.cloud import CloudMode
from cockpit.core.language import Language
from cockpit.dialogue.events import Address


@dataclass(frozen=True)
class Status:
    language: Language
    busy: bool
    """A call, the model or a skill has yet to answer."""
    question: str
    """What a display should show with a yes and a no. It may be empty."""
    question_closes_at: float
    expects_answer: bool
    awaiting_consent: bool
    heeds_anyone: bool
    """Even words that aren't addressed to us may be "stop", or "cancel"."""
    stoppable: bool
    closing: bool
    muted: bool
    muted_by_car: bool
    in_call: bool
    cloud_mode: CloudMode
    cloud_open: bool
    cloud_outage: str
    cloud_busy: bool
    model_has_floor: bool
    """The last turn was the model's, so a follow-up is probably for it too."""
    uploads: tuple[Address, ...]
    """Speech that is addressed in these ways may go to the cloud."""
    skills: Mapping[str, Any]
    """What the skills tell of themselves."""
