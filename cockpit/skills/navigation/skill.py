"""Sets a destination, and asks which one where several places fit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cockpit.core.calls import Receipt
from cockpit.core.intents import Do
from cockpit.core.services import Order, Service
from cockpit.dialogue.turn import Clarification, Turn
from cockpit.services.names import saved_place
from cockpit.skills.car import Car
from cockpit.skills.memory.driver import DriverMemory
from cockpit.skills.navigation.service import Navigation
from cockpit.skills.skill import Site, Skill, with_remote

_TOOL = "nav_commander"


class Navigating(Skill):
    name, tools, personal = "navigation", (_TOOL,), True

    @classmethod
    async def connect(cls, car: Car, site: Site) -> Car:
        address = site.settings.navigation
        return with_remote(car, Navigation(site.channel_to(address)), site) if address else car

    @classmethod
    def service(cls, car: Car, memory: DriverMemory) -> Service | None:
        return _WithSavedPlaces(car.services[cls.name], memory) if cls.name in car.services else None

    def settled(self, turn: Turn, receipts: Sequence[Receipt]) -> None:
        super().settled(turn, receipts)
        outcomes = (outcome for receipt in receipts for outcome in receipt.outcomes)
        if offer := next((o for o in outcomes if o.choices and o.effect.subject == self.name), None):
            calls = tuple(Do(_TOOL, {"action": offer.effect.change, "poi_name": n}) for n in offer.choices)
            question = turn.book.say("choose", places=turn.book.listed(offer.choices))
            turn.clarification = Clarification(question, {"choices": calls})


@dataclass(frozen=True)
class _WithSavedPlaces:
    """An address is filled in after the gate, so it stays out of calls and the journal."""

    navigation: Service
    memory: DriverMemory

    def perform(self, order: Order) -> None:
        place = saved_place(str(order.arguments.get("poi_name", "")))
        if place and (address := self.memory.known("place").get(place)):
            order = replace(order, arguments={**order.arguments, "poi_name": address})
        self.navigation.perform(order)
