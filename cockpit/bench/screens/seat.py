"""The whole agent, in a simulated car, in front of a screen."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from cockpit.core.calls import Receipt
from cockpit.core.clock import Clock, VirtualClock
from cockpit.core.language import Language
from cockpit.core.news import Settled
from cockpit.core.screen import GUI_TOOL
from cockpit.core.signals import Value
from cockpit.daemon.agent import Agent
from cockpit.daemon.cars import simulated_car
from cockpit.daemon.cloud_line import CloudLine
from cockpit.daemon.loudspeaker import Printed
from cockpit.daemon.rulebook import Rulebook
from cockpit.dialogue.events import Event, ModelCall
from cockpit.screen.displays.still import StillDisplay
from cockpit.screen.model import Screen
from cockpit.screen.operator import Operator
from cockpit.sim.link import SimulatorLink
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.store.journal import Journal
from cockpit.store.memory import Memory


class Seat:
    def __init__(
        self,
        rulebook: Rulebook,
        operator: Operator,
        clock: Clock,
        language: Language = "zh",
        given: Mapping[str, Value] | None = None,
        line: CloudLine | None = None,
    ) -> None:
        self.said: list[str] = []
        self.receipts: list[Receipt] = []
        self.vehicle = SimulatedVehicle(rulebook.profile, clock, given)
        car = replace(simulated_car(SimulatorLink(self.vehicle, clock), clock), screen=operator)
        speaker = Printed(self.said.append)
        self.agent = Agent(
            rulebook, car, Journal(None), Memory(None), clock, language, speaker, self._see, line
        )

    def _see(self, event: Event) -> None:
        self.receipts += event.receipts if isinstance(event, Settled) else ()


class StillSeat(Seat):
    """On a virtual clock, in front of a screen that only changes when it is told to."""

    def __init__(self, rulebook: Rulebook, screen: Screen, given: Mapping[str, Value] | None = None) -> None:
        self.display, self.clock = StillDisplay(), VirtualClock()
        self.operator = Operator(self.display, rulebook.guard, self.clock)
        super().__init__(rulebook, self.operator, self.clock, given=given)
        self.show(screen)
        self.clock.advance(0.1)

    def show(self, screen: Screen) -> None:
        self.display.screen = screen
        self.operator.watch()

    def take(self, event: Event) -> None:
        self.agent.handle(event)
        while self.agent.busy:
            self.clock.advance(0.1)

    def call(self, **arguments: object) -> Receipt:
        self.take(ModelCall(GUI_TOOL, arguments))
        return self.receipts[-1]


def every_route(screen: Screen) -> Iterator[dict[str, object]]:
    """What a hostile model might try."""
    targets: list[dict[str, object]] = [{"ordinal": 1}, {"ordinal": -1}, {"best": "price"}]
    for element in screen.elements:
        x, y = element.bounds.middle
        targets += [{"index": element.number}, {"coordinates": {"x": x, "y": y}}]
        targets += [{"text_match": name} for name in element.names]
        targets += [{"resource_id": element.resource_id}] * bool(element.resource_id)
    for target in targets:
        yield {"action_type": "tap", "target_element": target}
        yield {"action_type": "input_text", "input_text": "123456", "target_element": target}
    yield {"action_type": "input_text", "input_text": "123456"}
    for action in ("back", "home", "screenshot"):
        yield {"action_type": action}
    for direction in ("up", "down", "left", "right"):
        yield {"action_type": "scroll", "scroll_params": {"direction": direction, "distance": 0}}
