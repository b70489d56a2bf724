"""Places and ends calls. Just after one is placed, "cancel" hangs up."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from cockpit.core.calls import NO_DOUBT
from cockpit.core.intents import Context, Do, Reading
from cockpit.core.services import Order, Service
from cockpit.dialogue.events import Heard, Step
from cockpit.dialogue.prompt import REFUSALS, Rank
from cockpit.services.names import same_name
from cockpit.skills.car import Car
from cockpit.skills.memory.driver import DriverMemory
from cockpit.skills.phone.service import Phone
from cockpit.skills.skill import Site, Skill, with_remote

_CANCEL_S = 30.0
_CANCEL_UNWOKEN_S = 10.0
"""While it rings. After that, words with no wake word are for whoever has answered."""


class Calling(Skill):
    name, tools, personal = "phone", ("phone_call",), True

    @classmethod
    async def connect(cls, car: Car, site: Site) -> Car:
        if not site.settings.phone:
            return car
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

    def claims(self, heard: Heard, reading: Reading) -> bool:
        if self.talk.rank is Rank.CONSENT:
            return False
        if heard.address != "woken":
            return self.heeds_anyone and reading.cancels_call
        return self.world.dialled_ago() < _CANCEL_S and (reading.cancels_call or reading.intents in REFUSALS)

    def take_claimed(self, heard: Heard, reading: Reading) -> list[Step]:
        turn = self.talk.turn_for(heard, reading)
        turn.doubt, turn.stays_in_car = NO_DOUBT, True
        return [*self.talk.make_way(), *self.talk.submit(turn, Do("phone_call", {"action": "hang_up"}))]


@dataclass(frozen=True)
class _WithContacts:
    """A number is filled in after the gate, so it stays out of calls and the journal."""

    phone: Service
    memory: DriverMemory

    def perform(self, order: Order) -> None:
        # A number that came with the call is dropped: it would be dialled with no read-back.
        if order.command == "call_contact":
            name = str(order.arguments.get("contact", ""))
            order = replace(order, arguments=_looked_up(name, self.memory.known("contact")))
        elif order.command == "call_emergency_contact":
            order = replace(order, arguments=_looked_up("emergency", self.memory.contacts_in_need()))
        self.phone.perform(order)


def _looked_up(asked: str, contacts: Mapping[str, str]) -> dict[str, str]:
    name = asked
    for _ in range(2):
        found = next((value for known, value in contacts.items() if same_name(known, name)), "")
        if not found or found.lstrip("+").isdecimal():
            return {"contact": asked, "number": found} if found else {"contact": name}
        # The emergency contact may be given as another contact's name.
        name = found
    return {"contact": name}
