"""The present driver's facts and contacts."""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import cast

from cockpit.core.errors import CockpitError
from cockpit.core.intents import Forget, MemoryKind, Remember
from cockpit.core.services import Order, Report
from cockpit.core.signals import Profile
from cockpit.store.memory import Memory
from cockpit.vehicle.signals import Signals

log = logging.getLogger(__name__)

GUESTS = ("", "guest")
"""The values of `driver_id` for which nothing is kept."""
Fact = tuple[MemoryKind, str, str]


class DriverMemory:
    """It is also the gate's service for the changes that lose something."""

    def __init__(
        self,
        memory: Memory,
        profile: Profile,
        signals: Signals,
        filed_contacts: Mapping[str, str],
        phone_contacts: Callable[[], Sequence[str]],
        erase_traces: Callable[[str], None],
    ) -> None:
        self._memory, self._signals, self._filed, self._on_phone = (
            memory,
            signals,
            filed_contacts,
            phone_contacts,
        )
        self._erase_traces = erase_traces
        self._tells_drivers_apart = "driver_id" in profile.signals
        self._last_driver: str | None = None
        signals.listen(self._note_driver)

    def driver(self) -> str | None:
        """None for a guest, or while the car doesn't say who drives."""
        driver = self._signals.value("driver_id") if self._tells_drivers_apart else "owner"
        return driver if isinstance(driver, str) and driver not in GUESTS else None

    def facts(self, driver: str | None = None) -> Sequence[Fact] | None:
        """None if the memory can't be read."""
        try:
            return self._memory.facts(whose) if (whose := driver or self.driver()) else []
        except CockpitError:
            return None

    def known(self, kind: MemoryKind, driver: str | None = None) -> Mapping[str, str]:
        remembered = {name: value for its_kind, name, value in self.facts(driver) or () if its_kind == kind}
        # A guest sees no contacts, but can still call the car's emergency contact.
        filed = (name for name in self._filed if kind == "contact" and name not in remembered)
        shown = filed if driver or self.driver() else (name for name in filed if name == "emergency")
        return remembered | {name: self._filed[name] for name in shown}

    def contacts(self) -> tuple[str, ...]:
        return tuple(name for name in (*self.known("contact"), *self._on_phone()) if name != "emergency")

    def contacts_in_need(self) -> Mapping[str, str]:
        """A lost link changes no driver, so their emergency contact is still theirs."""
        return self.known("contact", self._last_driver if self._signals.value("driver_id") is None else None)

    def change(self, driver: str, change: Remember | Forget) -> bool:
        try:
            if isinstance(change, Remember):
                self._memory.keep(driver, change.kind, change.name, change.value)
            else:
                self._memory.erase(driver, change.kind, change.name)
                if not (change.kind or change.name):
                    self._erase_traces(driver)
        except CockpitError as error:
            log.error("%s", error)
            return False
        return True

    def perform(self, order: Order) -> None:
        given = order.arguments
        kind, name = cast(MemoryKind | None, given.get("kind")), str(given.get("name", ""))
        replaces = order.command == "replace"
        change = (
            Remember(kind, name, str(given["value"])) if replaces and kind else Forget(kind, name or None)
        )
        done = self.change(str(given["driver"]), change)
        cause = "memory_failed" if kind or name else "erase_failed"
        order.report(Report(done, "" if done else cause))

    def _note_driver(self) -> None:
        if self._signals.value("driver_id") is not None:
            self._last_driver = self.driver()
