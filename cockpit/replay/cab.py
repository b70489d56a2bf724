"""The whole agent in a simulated car, with nothing on disk. Scenarios, tests and benchmarks sit in it."""

from collections.abc import Mapping
from typing import Any

from cockpit.agent.agent import Agent
from cockpit.agent.rulebook import Rulebook
from cockpit.cloud.line import CloudLine
from cockpit.core.bus import Bus, Logged
from cockpit.core.calls import Receipt
from cockpit.core.clock import Clock, VirtualClock
from cockpit.core.gate_events import Settled
from cockpit.core.language import Language
from cockpit.core.signals import Value
from cockpit.daemon.devices import simulated_car
from cockpit.dialogue.events import Heard
from cockpit.sim.link import SimulatorLink
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.skills.car import Car
from cockpit.store.journal import Journal
from cockpit.store.memory import Memory


class Cab:
    def __init__(
        self,
        bus: Bus,
        clock: Clock,
        rulebook: Rulebook,
        car: Car,
        language: Language,
        line: CloudLine | None = None,
        shadow: bool = False,
    ) -> None:
        self.said: list[str] = []
        self.receipts: list[Receipt] = []
        self.post, self.journal, self.memory = bus.post, Journal(None), Memory(None)
        self.agent = Agent(bus, clock, rulebook, car, self.journal, self.memory, language, line, shadow)
        bus.observe(self._observe)
        self.agent.start()

    def close(self) -> None:
        self.journal.database.close()
        self.memory.database.close()

    def _observe(self, event: object) -> None:
        if isinstance(event, Settled):
            self.receipts += event.receipts
        elif isinstance(event, Logged) and event.kind == "said":
            self.said.append(str(event.fields["text"]))


class VirtualCab(Cab):
    """On a virtual clock, with the simulator in this process."""

    def __init__(
        self, rulebook: Rulebook, given: Mapping[str, Value] | None = None, language: Language = "en"
    ) -> None:
        self.clock, self.bus = VirtualClock(), Bus()
        self.vehicle = SimulatedVehicle(rulebook.profile, self.clock, given)
        car = self.fitted(simulated_car(SimulatorLink(self.vehicle, self.clock), self.clock), rulebook)
        super().__init__(self.bus, self.clock, rulebook, car, language)
        self.clock.advance(0.01)

    def fitted(self, car: Car, rulebook: Rulebook) -> Car:
        """A subclass may add to the car."""
        return car

    def take(self, event: object) -> None:
        """Returns once all that it sets off has settled."""
        self.post(event)
        while self.agent.busy:
            self.clock.advance(0.1)

    def say(self, text: str, **how: Any) -> str:
        """Gives the latest reply."""
        self.take(Heard(text, **how))
        return self.said[-1] if self.said else ""
