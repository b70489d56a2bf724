"""Calls for help, which come before all else: the call, the offer of one, and cancelling a call just made."""

from dataclasses import dataclass

from cockpit.core.calls import Receipt
from cockpit.core.intents import Answer, Do, Leave, Reading, Stop
from cockpit.dialogue import reports
from cockpit.dialogue.events import Heard, Step, reply
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.dialogue.world import World

OFFER_S = 30.0
_CANCEL_S = 30.0
_CANCEL_UNWOKEN_S = 10.0
"""While it rings. After that, words with no wake word are for whoever has answered."""
HANG_UP = Do("phone_call", {"action": "hang_up"})
REFUSALS = ((Answer(False),), (Stop(),), (Leave(),))


@dataclass(frozen=True)
class OpenOffer:
    call: Do
    book: Phrasebook
    text: str
    closes_at: float


class Emergencies:
    """An offer is not the gate's question: anyone's yes counts, whatever the link does."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._offer: OpenOffer | None = None

    @property
    def offer(self) -> OpenOffer | None:
        return self._offer if self._offer and self._world.now() < self._offer.closes_at else None

    @property
    def listens_for_cancel(self) -> bool:
        return self._world.dialled_ago() < _CANCEL_UNWOKEN_S

    def make_offer(self, call: Do, book: Phrasebook) -> list[Step]:
        if self._world.calling_for_help():
            return reply(book, [book.say("help_on_the_line")])
        action = reports.in_words(book, self._world.preview(call.tool, call.arguments, "driver").effects)
        text = book.say("offer_help", action=action)
        self._offer = OpenOffer(call, book, text, self._world.now() + OFFER_S)
        return reply(book, [], text)

    def close_offer(self) -> None:
        self._offer = None

    def after(self, receipts: tuple[Receipt, ...], book: Phrasebook) -> list[Step]:
        """Where the emergency contact can't be reached, the emergency services still can."""
        tried = (o for receipt in receipts for o in receipt.outcomes if o.status != "success")
        if not any(outcome.effect.name == "phone.call_emergency_contact" for outcome in tried):
            return []
        number = book.profile.emergency_number(book.say("emergency_number"))
        return self.make_offer(Do("phone_call", {"action": "call_number", "number": number}), book)

    def cancels_call(self, heard: Heard, reading: Reading) -> bool:
        if heard.address == "woken":
            return self._world.dialled_ago() < _CANCEL_S and (
                reading.cancels_call or reading.intents in REFUSALS
            )
        return self.listens_for_cancel and reading.cancels_call
