"""Dials at once for a request, and offers to dial for an emergency that is only described."""

from collections.abc import Sequence
from functools import partial

from cockpit.core.calls import Receipt
from cockpit.core.intents import Answer, Do, Intent, Offer, Reading
from cockpit.core.signals import Seat
from cockpit.dialogue import reports
from cockpit.dialogue.events import Heard, Step, reply
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.dialogue.prompt import REFUSALS, Prompt, Rank
from cockpit.dialogue.turn import Turn
from cockpit.nlu.languages import Languages, Reviser
from cockpit.skills.emergency.reading import HelpFirst
from cockpit.skills.skill import Skill

_OFFER_S = 30.0


class Emergency(Skill):
    name = "emergency"

    @classmethod
    def reviser(cls, languages: Languages) -> Reviser:
        return HelpFirst(languages).revise

    def takes(self, turn: Turn, intent: Intent) -> bool:
        comes_first = bool(turn.reading and turn.reading.emergency and intent is turn.reading.intents[0])
        return comes_first and isinstance(intent, Do | Offer)

    def take_up(self, turn: Turn, intent: Intent) -> None:
        if isinstance(intent, Do) and turn.heard.address != "overheard":
            turn.steps += self._dial(intent, turn.seat)
        elif isinstance(intent, Do | Offer):
            turn.steps += self._offer(intent if isinstance(intent, Do) else intent.call, turn.book)

    def settled(self, turn: Turn, receipts: Sequence[Receipt]) -> None:
        """Where the emergency contact can't be reached, the emergency services still can."""
        tried = (o for receipt in receipts for o in receipt.outcomes if o.status != "success")
        if any(outcome.effect.name == "phone.call_emergency_contact" for outcome in tried):
            number = turn.book.profile.emergency_number(turn.book.say("emergency_number"))
            call = Do("phone_call", {"action": "call_number", "number": number})
            turn.afterwards += self._offer(call, turn.book)

    def _dial(self, call: Do, seat: Seat) -> list[Step]:
        """In a turn of its own, so that doubtful words hold back only the rest of the sentence."""
        turn = self.talk.new_turn(seat)
        turn.stays_in_car = True
        return self.talk.submit(turn, call)

    def _offer(self, call: Do, book: Phrasebook) -> list[Step]:
        """It is not the gate's question: anyone's yes counts, whatever the link does."""
        if self.world.calling_for_help():
            return reply(book, [book.say("help_on_the_line")])
        action = reports.in_words(book, self.world.preview(call.tool, call.arguments, "driver").effects)
        text, closes_at = book.say("offer_help", action=action), self.world.now() + _OFFER_S
        answer, press = partial(self._hear_answer, call, book), partial(self._decide, call, book)
        self.talk.open(Prompt(self, closes_at, answer, Rank.URGENT, text, press, {"offered": True}))
        return reply(book, [], text)

    def _hear_answer(self, call: Do, book: Phrasebook, heard: Heard, reading: Reading) -> list[Step] | None:
        if reading.intents == (Answer(True),):
            return self._decide(call, book, True, heard.seat)
        if reading.intents in REFUSALS:
            return [*self._decide(call, book, False), *self.talk.say("cancelled")]
        if reading.intents or heard.address == "overheard":
            return None
        return [] if heard.channel == "loudspeaker" else self._offer(call, book)

    def _decide(self, call: Do, book: Phrasebook, yes: bool, seat: Seat = "driver") -> list[Step]:
        self.talk.language = book.language
        return [*self.talk.make_way(), *(self._dial(call, seat) if yes else ())]
