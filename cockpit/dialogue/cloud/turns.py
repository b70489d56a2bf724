"""Gives each turn one owner, and keeps the model abreast of the turns that it didn't own."""

from collections import OrderedDict, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from cockpit.core import cloud, intents
from cockpit.core.calls import Receipt
from cockpit.core.intents import DOUBTFUL_BELOW, Reading
from cockpit.core.outside import OutsideTools
from cockpit.core.services import MEMORY
from cockpit.dialogue import events
from cockpit.dialogue.asides import is_for_device
from cockpit.dialogue.cloud import briefing
from cockpit.dialogue.cloud.access import Access
from cockpit.dialogue.cloud.agents import Persona
from cockpit.dialogue.cloud.exchange import CUE_AFTER_S, Exchange
from cockpit.dialogue.cloud.steps import AnswerCalls, AskModel, TellModel
from cockpit.dialogue.events import Address, Heard, LookedUp, Say, Step, TickAfter
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.dialogue.turn import Turn
from cockpit.dialogue.world import World

_EXCHANGES_KEPT = 8
_NOTES_KEPT = 10
_MEANT_FOR_US, _IF_THE_MODEL_ASKED = 0.7, 0.5
"""The chance that a follow-up needs. A miss costs a wake word, and a false hit a private remark."""
_ONLY_THE_DEVICE_CAN = (
    intents.Stop,
    intents.Goodbye,
    intents.Later,
    intents.Timers,
    intents.Remember,
    intents.Recall,
    intents.Forget,
    intents.Prefer,
    intents.See,
    intents.Named,
)


@dataclass(frozen=True)
class CloudSetup:
    run_id: str
    mode: cloud.CloudMode
    persona: Persona
    share_location: bool = False
    takes_pictures: bool = False
    in_sound: bool = True
    """The model hears and speaks. Otherwise it reads and writes, and no sound leaves the car."""


class CloudTurns:
    def __init__(self, world: World, setup: CloudSetup) -> None:
        self.access = Access(world, setup.mode)
        self.in_conversation = False
        """The last turn was the cloud's, so a follow-up with no wake word is probably for it too."""
        self._world = world
        self.setup = setup
        self._exchanges: OrderedDict[int, Exchange] = OrderedDict()
        self._latest: Exchange | None = None
        self._fall_back: Callable[[], list[Step]] = list
        self._role = ""
        self._context = ""
        self._notes: deque[Step] = deque(maxlen=_NOTES_KEPT)

    @property
    def busy(self) -> bool:
        return self._latest is not None and self._latest.active

    @property
    def uploads(self) -> tuple[Address, ...]:
        return tuple(way for way in get_args(Address) if self.setup.in_sound and self.may_upload(way))

    def may_upload(self, address: Address) -> bool:
        return self.access.open and (address == "woken" or (address == "follow_up" and self.in_conversation))

    def wants(self, heard: Heard, reading: Reading) -> bool:
        asked = reading.intents
        if not self.may_upload(heard.address) or not (heard.uploaded or heard.text):
            return False
        if MEMORY in reading.withheld or not self._is_meant_for_us(heard, reading):
            return False
        guessed_topic = reading.learned and all(isinstance(intent, intents.Named) for intent in asked)
        if any(isinstance(intent, _ONLY_THE_DEVICE_CAN) for intent in asked) and not guessed_topic:
            return False
        unsure = min(heard.confidence, reading.confidence) < DOUBTFUL_BELOW or not reading.whole
        # A bare yes or no, with no question of ours open, answers the model's.
        open_ended = (intents.Unsupported, intents.Answer, intents.Leave, intents.Help)
        # Only the model knows what "there" or "his songs" are, just after it has spoken.
        unsure |= self.in_conversation and any(map(_may_refer_back, asked))
        return (
            self.setup.mode == "cloud" or unsure or not asked or any(isinstance(w, open_ended) for w in asked)
        )

    def begin(self, turn: Turn, heard: Heard, fall_back: Callable[[], list[Step]]) -> list[Step]:
        """`fall_back` gives the turn to the device, if the cloud fails before anything came of it."""
        steps = [*self.interrupt(), *self._brief(turn.book)]
        setup, world, turn.by_model = self.setup, self._world, True
        self._latest = Exchange(turn, setup.persona, world, setup.run_id, setup.in_sound)
        self._exchanges[turn.number] = self._latest
        if len(self._exchanges) > _EXCHANGES_KEPT:
            self._exchanges.popitem(last=False)
        self._fall_back, self.in_conversation = fall_back, True
        return [
            *steps,
            AskModel(turn.number, None if heard.uploaded else heard.text, not turn.woken),
            TickAfter(CUE_AFTER_S),
        ]

    def withdraw_context(self) -> list[Step]:
        self._context = ""
        return [TellModel("", key="context")] if self.setup.mode != "local" else []

    def change_subject(self) -> None:
        """What is said after the car has spoken up by itself is no follow-up to the model."""
        self.in_conversation &= self.busy

    def interrupt(self) -> list[Step]:
        return self._latest.supersede() if self._latest else []

    def _is_meant_for_us(self, heard: Heard, reading: Reading) -> bool:
        if heard.address == "woken":
            return True
        if heard.unclear or not heard.text:
            return False
        answers = bool(reading.intents) and all(isinstance(one, intents.Answer) for one in reading.intents)
        if answers or (reading.whole and is_for_device(heard, reading.intents)):
            return True
        needed = _IF_THE_MODEL_ASKED if self._latest and self._latest.has_asked else _MEANT_FOR_US
        return self._world.chance_it_is_for_us(heard.text) >= needed

    def _tick(self) -> list[Step]:
        exchange, private = self._latest, self.access.private
        if exchange is None or not exchange.active:
            return []
        if private and not exchange.calls.has_called:
            return [*exchange.supersede(), *_say(exchange.turn.book, "cloud_private")]
        return [*exchange.tick(), *self._after(exchange)]

    def handle(self, event: object) -> list[Step]:
        match event:
            case events.Tick():
                return self._tick()
            case events.BargeIn():
                return self.interrupt()
            case events.Permitted():
                return self._permit(event)
            case events.Chosen(cloud=mode) if mode:
                self.setup = replace(self.setup, mode=mode)
            case events.SessionEnded() | events.DriverChanged():
                self._role = self._context = ""
                self._notes.clear()
            case OutsideTools():
                self.setup, self._role = (
                    replace(self.setup, persona=self.setup.persona.with_outside(event)),
                    "",
                )
            case cloud.CloudUp():
                self.access.link_up()
                return self._configure()
            case cloud.CloudDown(cause):
                self.access.link_down(cause)
            case cloud.CloudClosed():
                self.access.link_down(None)
                self.in_conversation = False
                return self.interrupt()
            case LookedUp(call_id=str()) if exchange := self._exchanges.get(event.turn):
                steps = exchange.looked_up(event, self.access.open)
                return [*self._unless_private(steps), *self._after(exchange)]
            case _ if isinstance(event, cloud.CloudEvent) and hasattr(event, "turn"):
                if exchange := self._exchanges.get(event.turn):
                    return [*self._unless_private(exchange.handle(event)), *self._after(exchange)]
        return []

    def settled(self, receipts: Sequence[Receipt], turn: Turn, report: list[Step]) -> list[Step]:
        exchange = self._exchanges.get(turn.number)
        if exchange is None or not exchange.calls.awaits(receipts):
            return [*report, *self.device_did(turn, receipts)]
        steps = self._unless_private(exchange.settled(receipts, report, may_go_on=self.access.open))
        # A question comes last, so that the answer can't be meant for anything else.
        asks = any(isinstance(step, Say) and step.asks for step in steps)
        return [*self._after(exchange), *steps] if asks else [*steps, *self._after(exchange)]

    def device_did(self, turn: Turn, receipts: Sequence[Receipt]) -> list[Step]:
        receipts = [receipt for receipt in receipts if receipt.call.tool != MEMORY]
        if turn.stays_in_car or not (receipts or turn.shareable_words):
            return []
        if self.setup.mode == "cloud" or turn.by_model:
            note = briefing.device_note(turn.shareable_words, receipts, with_arguments=turn.shareable)
            return self.tell(note, at_once=turn.shareable)
        # Of the device's own turn, the model learns only which settings changed, and only with its next.
        changed = any(outcome.effect.signal for receipt in receipts for outcome in receipt.outcomes)
        return self.tell(briefing.device_note("", receipts, with_arguments=False)) if changed else []

    def tell(self, note: str, at_once: bool = False) -> list[Step]:
        """Nothing goes up before the wake word, so unless the driver has just spoken, it waits."""
        if self.setup.mode != "local":
            self._notes.append(TellModel(note))
        return self._pending_notes() if at_once and self.access.open else []

    def notice(self, book: Phrasebook) -> list[Step]:
        return _say(book, self.access.notice())

    def _permit(self, permitted: events.Permitted) -> list[Step]:
        self.access.allowed, self.access.microphone_off = permitted.cloud, not permitted.microphone
        withdrawn = self.setup.share_location and not permitted.location
        self.setup = replace(self.setup, share_location=permitted.location)
        return self.withdraw_context() if withdrawn else []

    def _unless_private(self, steps: list[Step]) -> list[Step]:
        """Even a call's result waits until the phone call or the sensitive screen is over."""
        if not any(isinstance(step, AnswerCalls | TellModel) for step in steps) or not self.access.private:
            return steps
        self._notes += [step for step in steps if isinstance(step, AnswerCalls | TellModel)]
        return [step for step in steps if not isinstance(step, AnswerCalls | TellModel)]

    def _after(self, exchange: Exchange) -> list[Step]:
        """Once, when an exchange has come to its end by itself."""
        status, exchange.ending, book = exchange.ending, None, exchange.turn.book
        if status is None:
            return []
        self.access.note_reply(status, exchange.stalled)
        if not exchange.answered:
            self.in_conversation = False
            return self._fall_back()
        cut_short = status != "completed" and not (exchange.calls.receipts or exchange.from_manual)
        return self.notice(book) or _say(book, "reply_cut_short" * cut_short)

    def _brief(self, book: Phrasebook) -> list[Step]:
        steps = [*self._configure(), *self._pending_notes()]
        screen = self._world.screen_for_model(in_full=False)
        context = briefing.context_note(
            book.profile, self._world, self.setup.share_location, screen, self._world.sights()
        )
        if context != self._context:
            self._context = context
            steps.append(TellModel(context, key="context"))
        return steps

    def _configure(self) -> list[Step]:
        """Back to the first agent, unless a turn is under way."""
        first = self.setup.persona.first
        handed_off = self._latest is not None and self._latest.calls.role != first
        if self.busy or (self._role == first and not handed_off):
            return []
        self._role = first
        return [self.setup.persona.configuration(first)]

    def _pending_notes(self) -> list[Step]:
        steps = list(self._notes)
        self._notes.clear()
        return steps


def _may_refer_back(intent: intents.Intent) -> bool:
    is_named = isinstance(intent, intents.Do) and "keyword" in intent.arguments
    return is_named or isinstance(intent, intents.Missing)


def _say(book: Phrasebook, phrase: str) -> list[Step]:
    return [Say(book.sentence([book.say(phrase)]), book.language)] if phrase else []
