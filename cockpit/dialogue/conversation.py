"""The conversation. It decides what to ask of the gate and what to say, and does neither itself."""

from collections import OrderedDict
from collections.abc import Mapping, Sequence

from cockpit.core import intents, news
from cockpit.core.calls import Call, Origin, Receipt
from cockpit.core.intents import DOUBTFUL_BELOW, Answer, Context, Do, Intent, Missing, Stop
from cockpit.core.language import Language
from cockpit.core.signals import Seat
from cockpit.dialogue import deferring, reports
from cockpit.dialogue.answers import answer
from cockpit.dialogue.events import Event, Heard, Hush, ModelCall, No, Notice, Say, Step, Submit, Tick, Yes
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.dialogue.recent import Recent
from cockpit.dialogue.remembering import use_memory
from cockpit.dialogue.scenes import Scenes, fitting_variant
from cockpit.dialogue.timers import Timers
from cockpit.dialogue.turn import Turn
from cockpit.dialogue.world import World

_TURNS_KEPT = 64


class Conversation:
    def __init__(
        self,
        world: World,
        books: Mapping[Language, Phrasebook],
        scenes: Scenes,
        language: Language,
        run_id: str,
    ) -> None:
        self.language = language
        self.awaiting_consent = False
        self._world = world
        self._books = books
        self._scenes = scenes
        self._run_id = run_id
        self._turns: OrderedDict[int, Turn] = OrderedDict()
        self._unsettled: set[int] = set()
        self._recent = Recent()
        self._timers = Timers()

    def handle(self, event: Event) -> list[Step]:
        match event:
            case Heard():
                return self._heard(event)
            case ModelCall(tool, arguments):
                turn = self._new_turn("driver")
                return self._submit(turn, [self._call(turn, 0, tool, arguments, "cloud")])
            case Tick():
                return self._tick()
            case Notice(phrase):
                return self._say(self._books[self.language], phrase)
            case news.Settled(receipts):
                return self._settled(receipts)
            case news.InProgress(number, sent):
                book = self._turn(number).book
                return [
                    Say(
                        book.sentence([book.say("in_progress" if sent else "one_moment")]),
                        book.language,
                        True,
                    )
                ]
            case news.Late(call, outcome):
                book = self._turn(call.turn).book
                late = [
                    book.say("late", outcome=clause.removeprefix(book.say("okay")))
                    for clause in reports.tell(book, [outcome])
                ]
                return self._reply(book, late)
            case news.NotConsent(cause):
                return self._say(self._books[self.language], f"consent_{cause}")
            case news.QuestionClosed():
                self.awaiting_consent = False
                return []

    def _heard(self, heard: Heard) -> list[Step]:
        context = Context(
            self.language, heard.seat, self._world, contacts=self._world.contacts(), spoken=heard.recognised
        )
        reading = self._world.read(heard.text, self._recent.add_to(context, self._world.now()))
        wishes = reading.intents
        if Stop() in wishes and self._world.stoppable():
            # From anyone, with no wake word, even over our own voice.
            turn = self._new_turn(heard.seat, reading.language)
            return [Hush(), *self._submit(turn, [self._call(turn, 0, "stop", {}, "device")])]
        if wishes == (Answer(True),) and self.awaiting_consent:
            if min(heard.confidence, reading.confidence) < DOUBTFUL_BELOW:
                return [No(), *self._say(self._books[self.language], "consent_unclear")]
            return [Yes(heard.seat, heard.channel)]
        declined = wishes in ((Answer(False),), (Stop(),), (intents.Leave(),), ())
        unmeant = not wishes or not (declined or heard.address == "woken")
        if self.awaiting_consent and heard.channel == "loudspeaker" and unmeant:
            # A murmur over the question, or its echo, neither answers it nor closes it.
            return []
        steps: list[Step] = [No()] if self.awaiting_consent else []
        if declined and (self.awaiting_consent or (wishes and self._recent.asking(self._world.now()))):
            self._recent.forget_question()
            phrase = "cancelled" if wishes else "consent_unclear"
            return [*steps, Hush(), *self._say(self._books[self.language], phrase)]
        if heard.address == "overheard" or (heard.address == "follow_up" and not _is_request(wishes, heard)):
            return steps
        self.language = reading.language
        turn = self._new_turn(heard.seat)
        turn.woken = heard.address == "woken"
        turn.doubtful = min(heard.confidence, reading.confidence) < DOUBTFUL_BELOW
        for wish in wishes:
            self._take_up(turn, wish)
        if not wishes:
            turn.remarks.append(turn.book.say("not_understood"))
        return [*steps, *self._carry_out(turn)]

    def _take_up(self, turn: Turn, wish: Intent) -> None:
        book = turn.book
        match wish:
            case Do():
                turn.calls.append((wish, "device"))
            case intents.Ask():
                turn.remarks += answer(book, wish, turn.seat, self._world)
            case intents.Scene(name):
                if variant := fitting_variant(self._scenes, name, self._world):
                    turn.calls += [(call, "scene") for call in variant.calls_for(turn.seat)]
                    turn.scene_phrase = None if turn.scene_phrase else variant.say
                else:
                    turn.remarks.append(book.say("unsupported"))
            case intents.Later():
                deferring.set_timer(turn, wish, self._timers, self._world)
            case intents.Timers():
                deferring.list_or_cancel(turn, wish, self._timers, self._world)
            case intents.Remember() | intents.Recall() | intents.Forget() | intents.Prefer():
                use_memory(turn, wish, self._world)
            case Missing():
                turn.missing = turn.missing or wish
            case intents.Unsupported(what):
                turn.remarks.append(
                    book.say("unsupported_named", what=what[:40]) if what else book.say("unsupported")
                )
            case Stop():
                # Nothing moves, so it is the sound that should stop.
                turn.steps.append(Hush())
                turn.calls.append((Do("media_manager", {"intent": "pause"}), "device"))
            case Answer(yes):
                turn.remarks.append(book.say("consent_no_question" if yes else "leave"))
            case intents.Leave():
                turn.remarks.append(book.say("leave"))
            case intents.Help():
                turn.remarks.append(book.say("help"))

    def _carry_out(self, turn: Turn) -> list[Step]:
        self._recent.note_turn(turn, self._world.now())
        calls = [
            self._call(turn, n, do.tool, dict(do.arguments), origin)
            for n, (do, origin) in enumerate(turn.calls)
        ]
        if calls:
            return [*turn.steps, *self._submit(turn, calls)]
        return [*turn.steps, *self._reply(turn.book, turn.remarks, self._missing_question(turn))]

    def _settled(self, receipts: Sequence[Receipt]) -> list[Step]:
        turn = self._turn(receipts[0].call.turn)
        book = turn.book
        self._unsettled.discard(turn.number)
        clauses = reports.report(book, receipts)
        in_scene = [receipt for receipt in receipts if receipt.call.origin == "scene"]
        if turn.scene_phrase and in_scene and all(receipt.status == "success" for receipt in in_scene):
            others = [receipt for receipt in receipts if receipt.call.origin != "scene"]
            clauses = [turn.scene_phrase[book.language], *reports.report(book, others)]
        if not any(receipt.effects or receipt.decision.verdict != "allow" for receipt in receipts):
            clauses = [book.say("nothing_moving")]
        question = self._missing_question(turn)
        if held := [receipt for receipt in receipts if receipt.decision.verdict == "confirm"]:
            self.awaiting_consent = True
            self._recent.forget_question()
            clauses += [book.say("rest_again")] * bool(question)
            question = reports.consent_question(book, held)
        elif offer := next((outcome for r in receipts for outcome in r.outcomes if outcome.choices), None):
            self._recent.note_choices(offer, self._world.now())
            question = book.say("choose", places=book.listed(offer.choices))
        # After a yes the same turn settles again, and must not repeat itself.
        remarks, turn.remarks, turn.missing, turn.scene_phrase = turn.remarks, [], None, None
        return self._reply(book, [*clauses, *remarks], question)

    def _tick(self) -> list[Step]:
        if not self._timers.waiting:
            return []
        self._timers.lapse(self._world.now(), self._world)
        # One thing at a time, so that a yes can never be meant for another question.
        busy = self.awaiting_consent or self._unsettled
        timer = None if busy else self._timers.take_due(self._world.now(), self._world)
        if timer is None:
            return []
        turn = self._new_turn(timer.seat, timer.language)
        turn.woken, turn.doubtful = timer.woken, timer.doubtful
        turn.calls = [(call, "timer") for call in timer.calls]
        return self._carry_out(turn)

    def _new_turn(self, seat: Seat, language: Language | None = None) -> Turn:
        number = next(reversed(self._turns), 0) + 1
        self._turns[number] = Turn(number, self._books[language or self.language], seat)
        if len(self._turns) > _TURNS_KEPT:
            self._turns.popitem(last=False)
        return self._turns[number]

    def _turn(self, number: int) -> Turn:
        return self._turns.get(number) or Turn(number, self._books[self.language])

    def _call(self, turn: Turn, place: int, tool: object, arguments: object, origin: Origin) -> Call:
        key = f"{self._run_id}-{turn.number}-{place}"
        return Call(tool, arguments, key, turn.number, origin, turn.seat, turn.woken, turn.doubtful)

    def _submit(self, turn: Turn, calls: Sequence[Call]) -> list[Step]:
        self._unsettled.add(turn.number)
        return [Submit(tuple(calls))]

    def _missing_question(self, turn: Turn) -> str:
        return turn.book.say(f"missing_{turn.missing.slot}") if turn.missing else ""

    def _say(self, book: Phrasebook, phrase: str) -> list[Step]:
        return self._reply(book, [book.say(phrase)])

    def _reply(self, book: Phrasebook, clauses: Sequence[str], question: str = "") -> list[Step]:
        text = book.say("space").join(
            filter(None, [book.sentence(clauses), question[:1].upper() + question[1:]])
        )
        return [Say(text, book.language)] if text else []


def _is_request(wishes: Sequence[Intent], heard: Heard) -> bool:
    """With no wake word, talk among the occupants and our own echo get no reply."""
    idle = (Answer, Missing, intents.Unsupported, intents.Leave)
    return heard.channel != "loudspeaker" and any(not isinstance(wish, idle) for wish in wishes)
