"""Tells what the gate reports, and puts the gate's own question to the occupants."""

from collections.abc import Sequence

from cockpit.core import gate_events
from cockpit.core.calls import REVOKED_RULE, Receipt
from cockpit.core.intents import Answer, Do, Reading
from cockpit.dialogue import reports
from cockpit.dialogue.cloud.briefing import late_note
from cockpit.dialogue.conversation import Conversation
from cockpit.dialogue.events import Heard, Hush, No, Say, Step, Yes, reply
from cockpit.dialogue.handler import Handler
from cockpit.dialogue.prompt import REFUSALS, Prompt, Rank, is_clear_yes
from cockpit.dialogue.turn import Turn


class Outcomes:
    def __init__(self, conversation: Conversation, skills: Sequence[Handler]) -> None:
        self._talk, self._cloud, self._skills = conversation, conversation.cloud, skills
        self.asking: Turn | None = None
        """The turn that the latest question was about."""

    def handle(self, event: gate_events.GateEvent) -> list[Step]:
        talk, cloud = self._talk, self._cloud
        match event:
            case gate_events.Settled((receipt,)) if receipt.decision.rule == REVOKED_RULE:
                cloud.change_subject()
                book = talk.turn(receipt.call.turn).book
                told = reply(book, reports.revoked(book, receipt))
                return [*cloud.interrupt(), *told, *cloud.tell(late_note(receipt.outcomes[0]))]
            case gate_events.Settled(receipts):
                turn = talk.turn(receipts[0].call.turn)
                then, turn.then = turn.then or list, None
                return [*cloud.settled(receipts, turn, self._report(turn, receipts)), *then()]
            # While a task runs on the screen, the driver sees it happen.
            case gate_events.InProgress(number, sent) if not ((seen := talk.world.glimpse()) and seen.busy):
                book = talk.turn(number).book
                filler = book.sentence([book.say("in_progress" if sent else "one_moment")])
                return [Say(filler, book.language, filler=True)]
            case gate_events.Late(call, outcome):
                cloud.change_subject()
                book = talk.turn(call.turn).book
                cut_in = cloud.interrupt() if outcome.cause == "obstructed" else []
                told = reply(book, reports.late(book, outcome))
                return [*cut_in, *told, *cloud.tell(late_note(outcome))]
            case gate_events.NotConsent(cause):
                if self.asking:
                    self.asking.then = None
                return talk.say(f"consent_{cause}")
            case gate_events.QuestionClosed() if talk.rank is Rank.CONSENT:
                talk.close_prompt()
        return []

    def _report(self, turn: Turn, receipts: Sequence[Receipt]) -> list[Step]:
        book = turn.book
        for skill in self._skills:
            skill.settled(turn, receipts)
        clauses = reports.report(book, receipts, turn.scene_phrase)
        held = [receipt for receipt in receipts if receipt.decision.verdict == "confirm"]
        if self._talk.rank is Rank.URGENT and (held or turn.clarification):
            # A yes must mean the urgent thing, and nothing else.
            return [No(), *reply(book, [*clauses, book.say("rest_again")]), *turn.afterwards]
        if held:
            clauses += [book.say("rest_again")] * bool(turn.clarification)
            question = reports.consent_question(book, held, bool(clauses or turn.remarks), turn.asks_again)
            self._ask_consent(question, held)
            self.asking, turn.asks_again = turn, True
        else:
            question = self._talk.ask_for(turn)
        told = reply(book, [*clauses, *turn.remarks], question)
        # A question comes last, so that the answer can't be meant for anything else.
        steps = [*turn.afterwards, *told] if question else [*told, *turn.afterwards]
        # After a yes the same turn settles again, and must not repeat itself.
        turn.remarks, turn.afterwards, turn.clarification, turn.scene_phrase = [], [], None, None
        return steps

    def _ask_consent(self, question: str, held: Sequence[Receipt]) -> None:
        calls = (receipt.call for receipt in held if not receipt.call.private)
        about = tuple(Do(str(c.tool), c.arguments) for c in calls if isinstance(c.arguments, dict))
        text, closes_at = question[:1].upper() + question[1:], self._talk.world.consent_expires_at()
        self._talk.open(
            Prompt(
                self, closes_at, self._hear_answer, Rank.CONSENT, text, press_consent, {"asked_about": about}
            )
        )

    def _hear_answer(self, heard: Heard, reading: Reading) -> list[Step] | None:
        if is_clear_yes(heard, reading):
            return [Yes(heard.seat, heard.channel)]
        if reading.intents in REFUSALS:
            return [No(), Hush(), *self._talk.say("cancelled")]
        if heard.channel == "loudspeaker" and (not reading.intents or heard.address != "woken"):
            # A murmur over the question, or its echo, neither answers it nor closes it.
            return []
        if reading.intents in ((), (Answer(True),)):
            return [No(), *self._talk.say("consent_unclear")]
        return None


def press_consent(yes: bool) -> list[Step]:
    return [Hush(keeps_outcomes=True), Yes("driver", "touch") if yes else No()]
