"""Sets a destination, and asks which one where several places fit."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cockpit.core.adb import Adb
from cockpit.core.calls import Receipt
from cockpit.core.intents import Context, Do
from cockpit.core.names import same_name, saved_place, without_article
from cockpit.core.services import Order, Service
from cockpit.dialogue.conversation import Conversation
from cockpit.dialogue.turn import Clarification, Turn
from cockpit.skills.car import Car
from cockpit.skills.memory.driver import DriverMemory
from cockpit.skills.navigation.android import AndroidNavigation
from cockpit.skills.navigation.service import Navigation
from cockpit.skills.skill import Parts, Site, Skill, with_remote

_TOOL = "nav_commander"
_OFFER_LASTS_S = 60.0
_ENDS_AN_OFFER = ("navigate_to", "add_waypoint", "cancel_nav")


class Navigating(Skill):
    name, tools = "navigation", (_TOOL,)

    def __init__(self, conversation: Conversation, parts: Parts) -> None:
        super().__init__(conversation, parts)
        self._offered: tuple[float, tuple[Do, ...]] = -math.inf, ()

    @classmethod
    async def connect(cls, car: Car, site: Site) -> Car:
        if address := site.settings.navigation:
            return with_remote(car, Navigation(site.channel_to(address)), site)
        return (
            with_remote(car, AndroidNavigation(Adb(serial)), site)
            if (serial := site.settings.android)
            else car
        )

    @classmethod
    def service(cls, car: Car, memory: DriverMemory) -> Service | None:
        return _WithSavedPlaces(car.services[cls.name], memory) if cls.name in car.services else None

    def add_to(self, context: Context) -> Context:
        """The list outlives the question, since people ask about it before they pick."""
        at, choices = self._offered
        recent = self.world.now() - at < _OFFER_LASTS_S and context.woken and not context.choices
        other_question = context.asked_about or (context.missing and context.missing.slot != "destination")
        return (
            replace(context, choices=choices)
            if recent and len(choices) > 1 and not other_question
            else context
        )

    def settled(self, turn: Turn, receipts: Sequence[Receipt]) -> None:
        outcomes = (outcome for receipt in receipts for outcome in receipt.outcomes)
        if offer := next((o for o in outcomes if o.choices and o.effect.subject == self.name), None):
            calls = tuple(Do(_TOOL, {"action": offer.effect.change, "poi_name": n}) for n in offer.choices)
            question = turn.book.say("choose", places=turn.book.listed(offer.choices))
            turn.clarification = Clarification(question, {"choices": calls})
            self._offered = self.world.now(), calls
        elif any(e.change in _ENDS_AN_OFFER for receipt in receipts for e in receipt.effects):
            self._offered = -math.inf, ()


@dataclass(frozen=True)
class _WithSavedPlaces:
    """An address is filled in after the gate, so it stays out of calls and the journal."""

    navigation: Service
    memory: DriverMemory

    def perform(self, order: Order) -> None:
        name = str(order.arguments.get("poi_name") or order.arguments.get("poi_category", ""))
        wanted, saved = saved_place(name) or without_article(name), self.memory.known("place")
        if address := next(
            (saved[known] for known in saved if same_name(without_article(known), wanted)), None
        ):
            order = replace(order, arguments={**order.arguments, "poi_name": address})
        self.navigation.perform(order)
