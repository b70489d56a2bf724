"""The skill as the manager sees it. Each method is a moment at which a skill may have its say."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from cockpit.core.calls import Receipt
from cockpit.core.intents import Context, Do, Intent, Named, Reading
from cockpit.dialogue.events import Heard, Step
from cockpit.dialogue.turn import Turn


class Handler:
    name: ClassVar[str]
    intents: ClassVar[tuple[type, ...]] = ()
    tools: ClassVar[tuple[str, ...]] = ()

    @property
    def busy(self) -> bool:
        """Whether a reply waits for its back end."""
        return False

    @property
    def heeds_anyone(self) -> bool:
        """Whether it wants even the words that aren't addressed to us."""
        return False

    def add_to(self, context: Context) -> Context:
        """What it knows that helps to read the next words."""
        return context

    def claims(self, heard: Heard, reading: Reading) -> bool:
        """Whether these words are its own just now, whatever they would usually mean."""
        return False

    def take_claimed(self, heard: Heard, reading: Reading) -> list[Step]:
        return []

    def invites(self, heard: Heard) -> bool:
        """Whether a follow-up that asks for nothing known is still meant for it."""
        return False

    def answer(self, turn: Turn, reading: Reading) -> list[Step] | None:
        """Takes a whole turn, in place of its intents. None leaves it to others."""
        return None

    def takes(self, turn: Turn, intent: Intent) -> bool:
        if isinstance(intent, Named):
            return intent.name.startswith(f"{self.name}.")
        return isinstance(intent, self.intents) or (isinstance(intent, Do) and intent.tool in self.tools)

    def take_up(self, turn: Turn, intent: Intent) -> None:
        """Adds the intent's calls and remarks to the turn."""
        assert isinstance(intent, Do)
        turn.calls.append((intent, "device"))

    def before_cloud(self, turn: Turn) -> list[Step]:
        """What goes to the model with a turn that it owns."""
        return []

    def settled(self, turn: Turn, receipts: Sequence[Receipt]) -> None:
        """Adds to the turn what should be said with its report."""

    def stop(self) -> None:
        """Someone has said "stop"."""

    def handle(self, event: object) -> list[Step]:
        """Every event but the gate's, such as a tick or its own back end's answer."""
        return []

    def status(self) -> Mapping[str, object]:
        return {}
