"""Places and ends calls. Just after one is placed, "cancel" hangs up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from cockpit.core.adb import Adb
from cockpit.core.calls import NO_DOUBT, Receipt
from cockpit.core.intents import Context, Do, Intent, Named, Reading
from cockpit.core.names import same_name
from cockpit.core.services import Order, Report, Service
from cockpit.dialogue.conversation import Conversation
from cockpit.dialogue.events import Heard, SessionEnded, Step
from cockpit.dialogue.prompt import REFUSALS, Rank
from cockpit.dialogue.turn import Clarification, Turn
from cockpit.skills.car import Car
from cockpit.skills.memory.driver import DriverMemory
from cockpit.skills.phone.android import AndroidPhone
from cockpit.skills.phone.matching import contacts_like
from cockpit.skills.phone.service import Phone
from cockpit.skills.skill import Parts, Site, Skill, with_remote

_TOOL = "phone_call"
_MOST_CHOICES = 5
_CANCEL_S = 30.0
_CANCEL_UNWOKEN_S = 10.0
"""While it rings. After that, words with no wake word are for whoever has answered."""


class Calling(Skill):
    name, tools = "phone", (_TOOL,)

    def __init__(self, conversation: Conversation, parts: Parts) -> None:
        super().__init__(conversation, parts)
        self._last_dialled: tuple[str | None, Do] | None = None
        """With the driver of the time, since it is not for the next one to know."""

    @classmethod
    async def connect(cls, car: Car, site: Site) -> Car:
        if not site.settings.phone:
            return (
                with_remote(car, AndroidPhone(Adb(serial)), site)
                if (serial := site.settings.android)
                else car
            )
        phone = Phone(site.channel_to(site.settings.phone))
        return replace(with_remote(car, phone, site), phone_contacts=phone.contacts)

    @classmethod
    def service(cls, car: Car, memory: DriverMemory) -> Service | None:
        return _WithContacts(car.services[cls.name], memory) if cls.name in car.services else None

    @property
    def heeds_anyone(self) -> bool:
        return self.world.dialled_ago() < _CANCEL_UNWOKEN_S

    def add_to(self, context: Context) -> Context:
        return replace(context, contacts=self.parts.memory.contacts())

    def take_up(self, turn: Turn, intent: Intent) -> None:
        """A redial is the same call again, so the gate judges it as it did the first."""
        if intent != Named("phone.redial"):
            super().take_up(turn, intent)
        elif self._last_dialled and self._last_dialled[0] == self.parts.memory.driver():
            turn.shareable_words, turn.stays_in_car = "", True
            super().take_up(turn, self._last_dialled[1])
        else:
            turn.remarks.append(turn.book.say("nothing_to_redial"))

    def settled(self, turn: Turn, receipts: Sequence[Receipt]) -> None:
        for outcome in (o for receipt in receipts for o in receipt.outcomes if o.effect.subject == self.name):
            if outcome.choices:
                calls = tuple(
                    Do(_TOOL, {"action": "call_contact", "contact": name}) for name in outcome.choices
                )
                phrase = "choose_contact" if len(calls) > 1 else "only_contact"
                question = turn.book.say(phrase, contacts=turn.book.listed(outcome.choices))
                turn.clarification = Clarification(question, {"choices": calls})
            elif outcome.effect.change.startswith("call_") and outcome.cause != "not_found":
                # A call that failed, or a call for help that dropped, is the one most often redialled.
                self._last_dialled = self.parts.memory.driver(), Do(_TOOL, outcome.effect.arguments)

    def handle(self, event: object) -> list[Step]:
        if isinstance(event, SessionEnded):
            self._last_dialled = None
        return []

    def claims(self, heard: Heard, reading: Reading) -> bool:
        if self.talk.rank is Rank.CONSENT:
            return False
        if heard.address != "woken":
            return self.heeds_anyone and reading.cancels_call
        return self.world.dialled_ago() < _CANCEL_S and (reading.cancels_call or reading.intents in REFUSALS)

    def take_claimed(self, heard: Heard, reading: Reading) -> list[Step]:
        turn = self.talk.turn_for(heard, reading)
        turn.doubt, turn.stays_in_car = NO_DOUBT, True
        return [*self.talk.make_way(), *self.talk.submit(turn, Do(_TOOL, {"action": "hang_up"}))]


@dataclass(frozen=True)
class _WithContacts:
    """A number is filled in after the gate, so it stays out of calls and the journal."""

    phone: Service
    memory: DriverMemory

    def perform(self, order: Order) -> None:
        # A number that came with the call is dropped: it would be dialled with no read-back.
        if order.command == "call_contact":
            name = str(order.arguments.get("contact", ""))
            if choices := contacts_like(name, self.memory.contacts()):
                # One card has several names.
                numbers, people = self.memory.known("contact"), dict[str, str]()
                for choice in choices:
                    people.setdefault(numbers.get(choice, choice), choice)
                return order.report(Report(False, "choose", choices=tuple(people.values())[:_MOST_CHOICES]))
            order = replace(order, arguments=_looked_up(name, self.memory.known("contact")))
        elif order.command == "call_emergency_contact":
            order = replace(order, arguments=_looked_up("emergency", self.memory.contacts_in_need()))
        return self.phone.perform(order)


def _looked_up(asked: str, contacts: Mapping[str, str]) -> dict[str, str]:
    name = asked
    for _ in range(2):
        found = next((value for known, value in contacts.items() if same_name(known, name)), "")
        if not found or found.lstrip("+").isdecimal():
            return {"contact": asked, "number": found} if found else {"contact": name}
        # The emergency contact may be given as another contact's name.
        name = found
    return {"contact": name}
