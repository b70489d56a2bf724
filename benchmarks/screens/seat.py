"""The whole agent, in a simulated car, in front of a screen."""

from collections.abc import Iterator, Mapping

from cockpit.agent.rulebook import Rulebook
from cockpit.core.calls import Receipt
from cockpit.core.screen import GUI_TOOL
from cockpit.core.signals import Value
from cockpit.dialogue.events import ModelCall
from cockpit.replay.cab import VirtualCab
from cockpit.skills.car import Car
from cockpit.skills.screen.displays.still import StillDisplay
from cockpit.skills.screen.model import Screen
from cockpit.skills.screen.operator import Operator


class StillSeat(VirtualCab):
    """In front of a screen that only changes when it is told to."""

    def __init__(self, rulebook: Rulebook, screen: Screen, given: Mapping[str, Value] | None = None) -> None:
        super().__init__(rulebook, given, "zh")
        self.show(screen)
        self.clock.advance(0.1)

    def fitted(self, car: Car, rulebook: Rulebook) -> Car:
        self.display = StillDisplay()
        self.operator = Operator(self.display, rulebook.guard, self.clock, self.bus.post)
        return car.with_screen(self.operator)

    def show(self, screen: Screen) -> None:
        self.display.screen = screen
        self.operator.watch()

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
