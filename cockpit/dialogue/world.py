"""What the conversation may look at. Looking changes nothing."""

from collections.abc import Mapping
from typing import Protocol

from cockpit.core.calls import Receipt
from cockpit.core.intents import Context, Reading
from cockpit.core.manual import Enquiry
from cockpit.core.screen import Glimpse
from cockpit.core.signals import Seat, Value
from cockpit.core.statements import Statement
from cockpit.core.vision import Sights


class World(Protocol):
    def now(self) -> float: ...

    def value(self, signal: str) -> Value | None: ...

    def read(self, text: str, context: Context) -> Reading: ...

    def statement(self, sentence: str) -> Statement:
        """For one of the model's."""

    def chance_it_is_for_us(self, follow_up: str) -> float: ...

    def enquiry(self, text: str) -> Enquiry: ...

    def preview(self, tool: str, arguments: Mapping[str, object], seat: Seat) -> Receipt: ...

    def stoppable(self) -> bool:
        """Whether something is moving, or about to."""

    def closing(self) -> bool:
        """Whether something that could pinch is closing, or about to."""

    def just_closed(self) -> bool:
        """Whether a voice has closed something that any voice may still reopen."""

    def dialled_ago(self) -> float:
        """Seconds since a voice placed the call that is under way. Infinite if there is none."""

    def calling_for_help(self) -> bool: ...

    def consent_expires_at(self) -> float: ...

    def acting(self) -> bool:
        """Whether any call is still waiting for its receipt."""

    def can_undo(self, turn: int) -> bool:
        """Whether "undo" would put back what this turn changed, and not an earlier one."""

    def glimpse(self) -> Glimpse | None:
        """None if no screen is connected."""

    def screen_for_model(self, in_full: bool) -> Mapping[str, object] | None:
        """None for a screen that mustn't leave the car."""

    def sights(self) -> Sights: ...

    def in_call(self) -> bool: ...

    def budget_used(self) -> float:
        """The largest share of any cloud budget that has been spent. 0 with no budget."""
