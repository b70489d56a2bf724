"""Gives each turn one owner, and keeps the model abreast of the turns that it didn't own."""

from collections import OrderedDict, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cockpit.core import cloud, intents
from cockpit.core.calls import Receipt
from cockpit.core.intents import DOUBTFUL_BELOW, Reading
from cockpit.dialogue.cloud import briefing
from cockpit.dialogue.cloud.access import Access, Mode
from cockpit.dialogue.cloud.agents import Persona
from cockpit.dialogue.cloud.claims import Claims
from cockpit.dialogue.cloud.exchange import CUE_AFTER_S, Exchange
from cockpit.dialogue.cloud.steps import AnswerCalls, AskModel, TellModel
from cockpit.dialogue.events import Heard, Say, Step, TickAfter
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.dialogue.turn import Turn
from cockpit.dialogue.world import World

_EXCHANGES_KEPT = 8
_NOTES_KEPT = 10
_ONLY_THE_DEVICE_CAN = (
    intents.Stop,
    intents.Later,
    intents.Timers,
    intents.Remember,
    intents.Recall,
    intents.Forget,
    intents.Prefer,
)


@dataclass(frozen=True)
class CloudSetup:
    mode: Mode
    persona: Persona
    claims: Claims
    share_location: bool = False


class CloudTurns:
    def __init__(self, world: World, setup: CloudSetup, run_id: str) -> None:
        self.access = Access(world, setup.mode)
        self.in_conversation = False
        """The last turn was the cloud's, so a follow-up with no wake word is probably for it too."""
        self._world = world
        self._setup = setup
        self._run_id = run_id
        self._exchanges: OrderedDict[int, Exchange] = OrderedDict()
        self._latest: Exchange | None = None
        self._fall_back: Callable[[], list[Step]] = list
        self._role = ""
        self._context = ""
        self._notes: deque[str] = deque(maxlen=_NOTES_KEPT)

    @property
    def busy(self) -> bool:
        return self._latest is not None and self._latest.active

    def may_upload(self, address: str) -> bool:
        return (address == "woken" or (address == "follow_up" and self.in_conversation)) and self.access.open

    def wants(self, heard: Heard, reading: Reading) -> bool:
        wishes = reading.intents
        if not self.may_upload(heard.address) or not (heard.uploaded or heard.text):
            return False
        if any(isinstance(wish, _ONLY_THE_DEVICE_CAN) or self._is_emergency(wish, heard) for wish in wishes):
            return False
        unsure = min(heard.confidence, reading.confidence) < DOUBTFUL_BELOW or not reading.whole
        # A bare yes or no, with no question of ours open, answers the model's.
        open_ended = (intents.Unsupported, intents.Answer, intents.Leave, intents.Help)
        return (
            self._setup.mode == "cloud"
            or unsure
            or not wishes
            or any(isinstance(w, open_ended) for w in wishes)
        )

    def begin(self, turn: Turn, heard: Heard, fall_back: Callable[[], list[Step]]) -> list[Step]:
        """`fall_back` gives the turn to the device, if the cloud fails before anything came of it."""
        steps = [*self.interrupt(), *self._brief(turn.book)]
        setup, world = self._setup, self._world
        self._latest = Exchange(turn, setup.persona, setup.claims, world, world.now, self._run_id)
        self._exchanges[turn.number] = self._latest
        if len(self._exchanges) > _EXCHANGES_KEPT:
            self._exchanges.popitem(last=False)
        self._fall_back, self.in_conversation = fall_back, True
        return [
            *steps,
            AskModel(turn.number, None if heard.uploaded else heard.text, not turn.woken),
            TickAfter(CUE_AFTER_S),
        ]

    def interrupt(self) -> list[Step]:
        return self._latest.supersede() if self._latest else []

    def tick(self) -> list[Step]:
        if not self.busy or self._latest is None:
            self.access.watch()
            return []
        return self.interrupt() if self.access.private else self._latest.tick()

    def handle(self, event: cloud.CloudEvent, book: Phrasebook) -> list[Step]:
        if isinstance(event, cloud.CloudUp):
            self.access.link_up()
            return self._configure()
        if isinstance(event, cloud.CloudDown):
            self.access.link_down(event.cause)
            return []
        exchange = self._exchanges.get(getattr(event, "turn", 0))
        if exchange is None:
            return []
        was_active = exchange.active
        steps = exchange.handle(event)
        if was_active and isinstance(event, cloud.ReplyEnded) and not exchange.active:
            steps += self._after(exchange, event.status)
        return steps

    def settled(self, receipts: Sequence[Receipt], turn: Turn, report: list[Step]) -> list[Step]:
        exchange = self._exchanges.get(turn.number)
        if exchange is None or not exchange.awaits(receipts):
            return [*report, *self.device_did(turn, receipts)]
        steps = exchange.settled(receipts, report, may_go_on=self.access.open)
        if self.access.private:
            # Even a result waits until the call or the sensitive screen is over.
            self._notes.append(briefing.device_note("", receipts))
            return [step for step in steps if not isinstance(step, AnswerCalls)]
        return steps if exchange.active else [*steps, *self.news(turn.book)]

    def device_did(self, turn: Turn, receipts: Sequence[Receipt]) -> list[Step]:
        if not (receipts or turn.shareable_words):
            return []
        return self.tell(
            briefing.device_note(turn.shareable_words, receipts), at_once=bool(turn.shareable_words)
        )

    def tell(self, note: str, at_once: bool = False) -> list[Step]:
        """Nothing goes up before the wake word, so unless the driver has just spoken, it waits."""
        if self._setup.mode != "local":
            self._notes.append(note)
        return self._pending_notes() if at_once and self.access.open else []

    def news(self, book: Phrasebook) -> list[Step]:
        phrase = self.access.news()
        return [Say(book.sentence([book.say(phrase)]), book.language)] if phrase else []

    def _after(self, exchange: Exchange, status: cloud.ReplyStatus) -> list[Step]:
        book = exchange.turn.book
        if not exchange.answered:
            self.in_conversation = False
            return self._fall_back()
        news = self.news(book)
        if status != "completed" and not news and not exchange.acted:
            return [Say(book.sentence([book.say("reply_cut_short")]), book.language)]
        return news

    def _brief(self, book: Phrasebook) -> list[Step]:
        steps = [*self._configure(), *self._pending_notes()]
        context = briefing.context_note(book.profile, self._world, self._setup.share_location)
        if context != self._context:
            self._context = context
            steps.append(TellModel(context, key="context"))
        return steps

    def _configure(self) -> list[Step]:
        """Back to the first agent, unless a turn is under way."""
        first = self._setup.persona.first
        handed_off = self._latest is not None and self._latest.role != first
        if self.busy or (self._role == first and not handed_off):
            return []
        self._role = first
        return [self._setup.persona.configuration(first)]

    def _pending_notes(self) -> list[Step]:
        steps: list[Step] = [TellModel(note) for note in self._notes]
        self._notes.clear()
        return steps

    def _is_emergency(self, wish: intents.Intent, heard: Heard) -> bool:
        if not isinstance(wish, intents.Do):
            return False
        effects = self._world.preview(wish.tool, wish.arguments, heard.seat).effects
        return any(effect.name.startswith("phone.call_emergency") for effect in effects)
