"""Whether anything may go to the cloud just now, and what the driver is told when it may not."""

from cockpit.core.cloud import CloudMode, DownCause, ReplyStatus
from cockpit.dialogue.world import World

_PRIVATE_WHEN = ("microphone_muted", "muted", "in_call", "screen_sensitive")
_BUDGET_WARNING = 0.8


class Access:
    def __init__(self, world: World, mode: CloudMode) -> None:
        self.mode = mode
        self.allowed = True
        self.microphone_off = False
        """By the console. Typed words may still go up."""
        self._world = world
        self._up = False
        self._down: DownCause | None = None
        self._unanswered = self._stalled = False
        self._told_of_link = self._told_of_budget = ""
        self._private: dict[str, bool] = {}

    def link_up(self) -> None:
        self._up, self._down, self._stalled, self._told_of_link = True, None, False, ""

    def link_down(self, cause: DownCause | None) -> None:
        self._up, self._down = False, cause

    def note_reply(self, status: ReplyStatus, stalled: bool) -> None:
        """A link that is open and says nothing is as dead to the driver as one that has closed."""
        self._unanswered, self._stalled = status in ("lost", "failed", "cancelled"), stalled
        if status == "completed" and self._up:
            self._told_of_link = ""

    def watch(self) -> None:
        """A signal that goes unknown keeps its last value: a lost feed doesn't end a phone call."""
        for signal in _PRIVATE_WHEN:
            if (value := self._world.value(signal)) is not None:
                self._private[signal] = value is True

    @property
    def microphone_muted(self) -> bool:
        self.watch()
        return self._private.get("microphone_muted", False)

    @property
    def in_call(self) -> bool:
        self.watch()
        return self._private.get("in_call", False) or self._world.in_call()

    @property
    def private(self) -> bool:
        self.watch()
        glimpse = self._world.glimpse()
        hidden = any(self._private.values()) or self._world.in_call() or bool(glimpse and glimpse.hands_off)
        return hidden or not self.allowed

    @property
    def outage(self) -> str:
        return self._down or "network" * self._stalled

    @property
    def open(self) -> bool:
        return self.mode != "local" and self._up and not self.private and self._world.budget_used() < 1

    @property
    def offline(self) -> bool:
        return self.mode == "local" or self.outage == "network"

    def apology(self) -> str:
        """The name of the phrase for a turn that neither the device nor the cloud could answer."""
        if self.open:
            return "cloud_no_answer" if self._unanswered else "say_again"
        if self.mode != "local" and not self.allowed:
            return "cloud_off"
        return "cloud_private" if self.mode != "local" and self.private else "not_understood"

    def notice(self) -> str:
        """The name of a phrase that is due, once for each outage or budget limit."""
        link = self.outage and f"cloud_{self.outage}"
        if link and link != self._told_of_link:
            self._told_of_link = link
            return link
        used = self._world.budget_used()
        budget = "budget_spent" if used >= 1 else "budget_low" if used >= _BUDGET_WARNING else ""
        told, self._told_of_budget = self._told_of_budget, budget
        return budget if budget != told else ""
