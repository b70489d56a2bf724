"""The conversation. It decides what to say and what to ask of the gate and the cloud, and does none of it."""

import functools
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cockpit.core import news
from cockpit.core.calls import NO_DOUBT, REVOKED_RULE, Call, Origin, Receipt
from cockpit.core.intents import DOUBTFUL_BELOW, Answer, Context, Do, Offer, Reading, See, Stop
from cockpit.core.language import Language
from cockpit.core.screen import SCREEN, LeftSensitiveScreen, Searching
from cockpit.core.services import MEMORY
from cockpit.core.sight import CameraChanged, Mode, ScreenCaptured
from cockpit.core.signals import Seat
from cockpit.dialogue import reports
from cockpit.dialogue.asides import is_for_device, is_murmur
from cockpit.dialogue.cloud.briefing import RESUME_NOTE, late_note
from cockpit.dialogue.cloud.turns import CloudSetup, CloudTurns
from cockpit.dialogue.continuation import Sentence, continued
from cockpit.dialogue.emergency import HANG_UP, REFUSALS, Emergencies
from cockpit.dialogue.events import (
    BargeIn,
    Event,
    Heard,
    Hush,
    LookedUp,
    ModelCall,
    No,
    Notice,
    Pressed,
    Say,
    SessionEnded,
    Step,
    Submit,
    Tick,
    Yes,
    reply,
)
from cockpit.dialogue.manual import ManualReading, is_for_manual, look_up
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.dialogue.recent import Recent
from cockpit.dialogue.scenes import Scenes
from cockpit.dialogue.screen import ScreenTask
from cockpit.dialogue.sight.seeing import Seeing
from cockpit.dialogue.stopping import cries_stop, widens
from cockpit.dialogue.timers import Timers
from cockpit.dialogue.turn import Turn
from cockpit.dialogue.turn_end import Ending, ending_of
from cockpit.dialogue.wishes import take_up
from cockpit.dialogue.world import World

_TURNS_KEPT = 64
_PERSONAL = ("navigation", "phone", SCREEN, MEMORY)
_STOP, _UNDO = Do("stop"), Do("undo")


class Conversation:
    def __init__(
        self,
        world: World,
        books: Mapping[Language, Phrasebook],
        scenes: Scenes,
        language: Language,
        run_id: str,
        cloud: CloudSetup,
        vision: Mode = "on_event",
        suggest_rest: bool = True,
    ) -> None:
        self.language = language
        self.awaiting_consent = False
        self.consent_question = ""
        self.took: Reading | None = None
        """What was made of the latest words. None if they weren't taken as meant for us."""
        self.cloud = CloudTurns(world, cloud, run_id)
        self.seeing = Seeing(world, self.cloud, vision, suggest_rest)
        self.emergencies = Emergencies(world)
        self._world = world
        self._books = books
        self._scenes = scenes
        self._run_id = run_id
        self._turns: OrderedDict[int, Turn] = OrderedDict()
        self._recent = Recent(world)
        self._asked_about: tuple[Do, ...] = ()
        self._timers = Timers()
        self._screen = ScreenTask(world)
        self._manual = ManualReading(books)
        self._open_sentence: tuple[Sentence, int] | None = None

    @property
    def has_timers(self) -> bool:
        return bool(self._timers.waiting)

    @property
    def expects_answer(self) -> bool:
        return self.awaiting_consent or self.emergencies.offer is not None

    @property
    def heeds_anyone(self) -> bool:
        """Even words that aren't addressed to us may be "stop", or "cancel"."""
        return self._world.stoppable() or self.emergencies.listens_for_cancel

    def handle(self, event: Event) -> list[Step]:
        match event:
            case Heard():
                return self._heard(event)
            case BargeIn():
                return self.cloud.interrupt()
            case Pressed():
                return self._pressed(event)
            case SessionEnded():
                return self._end()
            case ModelCall(tool, arguments):
                number = self._new_turn("driver").number
                return [Submit((Call(tool, arguments, f"{self._run_id}-{number}-0", number, "cloud"),))]
            case LookedUp(call_id=None):
                return self._manual.found(event, self._world.now())
            case LookedUp():
                return self.cloud.looked_up(event)
            case Tick():
                may_speak = not (self.expects_answer or self.cloud.busy or self.cloud.access.in_call)
                seen = self.seeing.tick(self._books[self.language], may_speak)
                return [*self.cloud.tick(), *self._fire_timer(), *seen]
            case CameraChanged():
                self.cloud.change_subject()
                return self.seeing.camera_changed(self._books[self.language], event)
            case ScreenCaptured():
                return self.seeing.pictures.captured(event)
            case Notice(phrase, urgent):
                self.cloud.change_subject()
                return [*(self.cloud.interrupt() if urgent else ()), *self._say(phrase)]
            case news.Settled((receipt,)) if receipt.decision.rule == REVOKED_RULE:
                self.cloud.change_subject()
                book = self._turn(receipt.call.turn).book
                told = reply(book, reports.revoked(book, receipt))
                return [*self.cloud.interrupt(), *told, *self.cloud.tell(late_note(receipt.outcomes[0]))]
            case news.Settled(receipts):
                turn = self._turn(receipts[0].call.turn)
                then, turn.then = turn.then or list, None
                told = self.cloud.settled(receipts, turn, self._report(turn, receipts))
                return [*told, *self.emergencies.after(receipts, turn.book), *then()]
            case Searching():
                return self._screen.filler(event)
            case LeftSensitiveScreen():
                paused = self._screen.resume()
                return (
                    self._resume(paused) if paused and not (self.awaiting_consent or self.cloud.busy) else []
                )
            case news.InProgress() if (glimpse := self._world.glimpse()) and glimpse.busy:
                # The driver sees it happen, and a search has its own line.
                return []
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
                self.cloud.change_subject()
                book = self._turn(call.turn).book
                cut_in = self.cloud.interrupt() if outcome.cause == "obstructed" else []
                return [
                    *cut_in,
                    *reply(book, reports.late(book, outcome), personal=True),
                    *self.cloud.tell(late_note(outcome)),
                ]
            case news.NotConsent(cause):
                return self._say(f"consent_{cause}")
            case news.QuestionClosed():
                self.awaiting_consent = False
                return []
            case _:
                return self.cloud.handle(event)

    def ending_of(self, heard: Heard) -> Ending:
        """For a turn that is still under way. Nothing is done, and nothing is remembered."""
        sentence = self._read(heard)
        reading, book = sentence.to_do, self._books[sentence.to_do.language]
        if self._cries_stop(heard, reading) and not reading.emergency:
            return "urgent"
        if self.emergencies.cancels_call(heard, reading) or is_murmur(heard, reading, book, answers=False):
            return "complete"
        return ending_of(sentence.heard, sentence.reading, self._world, book.profile)

    def _read(self, heard: Heard) -> Sentence:
        world = self._world
        context = Context(
            self.language, heard.seat, world, contacts=world.contacts(), spoken=heard.recognised
        )
        context = replace(self._recent.add_to(context), woken=heard.address == "woken", guesses=heard.guesses)
        context = replace(context, may_pinch=world.closing() or world.just_closed())
        asked_about = self._asked_about if self.awaiting_consent else ()
        context = replace(context, asked_about=asked_about, offered=self.emergencies.offer is not None)
        labels = glimpse.labels if (glimpse := world.glimpse()) else None
        context = replace(context, screen=labels, seeing=self.seeing.pictures.in_mind)
        reading = world.read(heard.text, context)
        alone = Sentence(heard, context, reading, reading)
        if (
            not (heard.continues and self._open_sentence)
            or reading.emergency
            or self._cries_stop(heard, reading)
        ):
            return alone
        earlier, number = self._open_sentence
        sentence = continued(earlier, heard, world)
        if sentence is None or (self.awaiting_consent and sentence.heard.address == "overheard"):
            return alone
        if self.awaiting_consent and not world.can_undo(number) and len(earlier.reading.intents) == 1:
            # Nothing came of it but a question, which new words withdraw.
            sentence = replace(sentence, to_do=sentence.reading)
        return replace(sentence, takes_back=sentence.takes_back and world.can_undo(number))

    def _cries_stop(self, heard: Heard, reading: Reading) -> bool:
        return self._world.stoppable() and cries_stop(
            heard, reading, self._books.values(), self._world.closing()
        )

    def _heard(self, heard: Heard) -> list[Step]:
        world, sentence = self._world, self._read(heard)
        heard, reading = sentence.heard, sentence.to_do
        self._open_sentence = self.took = None
        # From anyone, with no wake word, even over our own voice.
        reopens = self._cries_stop(heard, reading) and world.closing()
        halt = self._stop(heard.seat, reading.language) if self._cries_stop(heard, reading) else []
        if reading.emergency:
            return [*halt, *self._get_help(heard, reading)]
        if halt:
            return [*halt, *(self._reopen(heard, reading) if reopens else ())]
        if (answered := self._about_a_call(heard, reading)) is not None:
            return answered
        if (answered := self._as_answer(heard, reading)) is not None:
            return answered
        if not self.awaiting_consent and (answered := self.seeing.as_answer(heard, reading)) is not None:
            self.took = Reading(reading.language)
            return answered
        steps: list[Step] = [No()] * self.awaiting_consent
        if self._screen.is_told_done(heard, list(self._books.values())):
            self.took = Reading(reading.language)
            if (glimpse := world.glimpse()) and glimpse.hands_off:
                return [*steps, *reply(self._books[self.language], [glimpse.hands_off[self.language]])]
            return [*steps, *self._resume(self._screen.resume())]
        if self._means_be_quiet(heard, reading):
            self.cloud.in_conversation = False
            self._manual.new_subject()
            return [*steps, *self.cloud.interrupt(), Hush()]
        if heard.channel != "loudspeaker" and self._manual.is_asked_for_more(heard, world.now()):
            self.took = Reading(reading.language)
            return [*steps, *self._manual.read_on(world.now())]
        for_cloud = self.cloud.wants(heard, reading)
        answers_model = for_cloud and any(isinstance(wish, Answer) for wish in reading.intents)
        murmur = is_murmur(heard, reading, self._books[reading.language], answers_model)
        if murmur or not (for_cloud or is_for_device(heard, reading.intents) or self._follows_manual(heard)):
            if heard.address != "overheard" and not murmur:
                self._recent.drop_subject()
            return steps
        self.emergencies.close_offer()
        self.language, self.took = reading.language, reading
        steps += [Hush(keeps_news=True)] * heard.recognised
        turn = self._turn_for(heard, reading)
        turn.asks_again = self.awaiting_consent
        self._manual.new_subject(turn.number, reading.language)
        self.seeing.new_subject()
        if for_cloud:
            self._recent.note_turn(turn)
            steps += self.seeing.pictures.beside(turn)
            return [*steps, *self.cloud.begin(turn, heard, functools.partial(self._on_device, turn, reading))]
        self.cloud.in_conversation = False
        if wish := next((wish for wish in reading.intents if isinstance(wish, See)), None):
            self._recent.note_turn(turn)
            return [*steps, *self.cloud.interrupt(), *self.seeing.take_up(turn, heard, wish)]
        if sentence.takes_back:
            turn.then = lambda: self._on_device(self._turn_for(heard, reading), reading)
            return [*steps, *self._submit(turn, _UNDO)]
        self._open_sentence = sentence, turn.number
        return [*steps, *self.cloud.interrupt(), *self._on_device(turn, reading)]

    def _get_help(self, heard: Heard, reading: Reading) -> list[Step]:
        offer, (first, *rest) = self.emergencies.offer, reading.intents
        if isinstance(first, Answer):
            return self._accept_offer(heard.seat)
        self.language, self.took = reading.language, reading
        steps = self._make_way()
        turn = self._turn_for(heard, reading)
        turn.stays_in_car = True
        if isinstance(first, Do) and (heard.address != "overheard" or offer):
            # Unclear or left-over words hold back the rest of the sentence, and never the call.
            steps += self._dial(first, heard.seat)
        elif isinstance(first, Do | Offer):
            steps += self.emergencies.make_offer(first if isinstance(first, Do) else first.call, turn.book)
        for wish in rest if heard.address != "overheard" else ():
            take_up(turn, wish, self._world, self._scenes, self._timers)
        return [*steps, *self._carry_out(turn)]

    def _make_way(self) -> list[Step]:
        self.cloud.in_conversation = False
        self._manual.new_subject()
        self.seeing.new_subject()
        self.emergencies.close_offer()
        return [No(), *self.cloud.interrupt(), Hush()]

    def _dial(self, call: Do, seat: Seat) -> list[Step]:
        turn = self._new_turn(seat)
        turn.stays_in_car = True
        return self._submit(turn, call)

    def _accept_offer(self, seat: Seat) -> list[Step]:
        offer = self.emergencies.offer
        assert offer is not None
        self.language, self.took = offer.book.language, Reading(offer.book.language)
        return [*self._make_way(), *self._dial(offer.call, seat)]

    def _about_a_call(self, heard: Heard, reading: Reading) -> list[Step] | None:
        """None unless the words cancel a call that was just placed, or meet an offer of one."""
        if offer := self.emergencies.offer:
            if reading.intents == (Answer(True),):
                return self._accept_offer(heard.seat)
            if reading.intents in REFUSALS:
                return [*self._make_way(), *self._say("cancelled")]
            if not reading.intents and heard.address != "overheard":
                return (
                    []
                    if heard.channel == "loudspeaker"
                    else self.emergencies.make_offer(offer.call, offer.book)
                )
        if self.awaiting_consent or not self.emergencies.cancels_call(heard, reading):
            return None
        self.took, turn = reading, self._turn_for(heard, reading)
        turn.doubt, turn.stays_in_car = NO_DOUBT, True
        return [*self._make_way(), *self._submit(turn, HANG_UP)]

    def _reopen(self, heard: Heard, reading: Reading) -> list[Step]:
        """ "Open it, his arm is stuck" halts the window, and then opens it."""
        turn = self._turn_for(heard, reading)
        for wish in (wish for wish in reading.intents if isinstance(wish, Do)):
            effects = self._world.preview(wish.tool, wish.arguments, heard.seat).effects
            if any(widens(e, turn.book.profile, self._world.value(e.signal or "")) for e in effects):
                turn.calls.append((wish, "device"))
        return self._carry_out(turn) if turn.calls else []

    def _stop(self, seat: Seat, language: Language) -> list[Step]:
        self._manual.new_subject()
        self._screen.abandon()
        self.seeing.new_subject()
        steps: list[Step] = [No()]
        if self._world.stoppable():
            steps = self._submit(self._new_turn(seat, language), _STOP)
        return [*steps, *self.cloud.interrupt(), Hush()]

    def _pressed(self, pressed: Pressed) -> list[Step]:
        match pressed.button:
            case "stop":
                return self._stop("driver", self.language)
            case "yes" if self.emergencies.offer:
                return self._accept_offer("driver")
            case "no" if self.emergencies.offer:
                return self._make_way()
            case "yes" | "no" if self.seeing.pictures.question and not self.awaiting_consent:
                return [Hush(), *self.seeing.pictures.answer(pressed.button == "yes")]
            case "yes":
                return [Hush(keeps_news=True), Yes("driver", "touch")]
            case "no":
                return [No(), Hush(keeps_news=True)]
            case "undo":
                return self._submit(self._new_turn("driver"), _UNDO)
            case See() as wish:
                return [No(), *self.seeing.take_up(self._new_turn("driver"), Heard(""), wish)]
            case wish:
                turn = self._new_turn("driver")
                turn.by_touch = True
                take_up(turn, wish, self._world, self._scenes, self._timers)
                return [No(), *self._carry_out(turn)]

    def _end(self) -> list[Step]:
        steps = [*self._stop("driver", self.language), *self.seeing.pictures.clear()]
        self._recent, self._timers, self._open_sentence = Recent(self._world), Timers(), None
        self.emergencies.close_offer()
        self.cloud.forget()
        return steps

    def _resume(self, paused: Turn | None) -> list[Step]:
        """The driver has done the private step by hand. Only the model has a task with more steps."""
        ready = functools.partial(self._say, "screen_ready")
        if not (paused and paused.by_model and self.cloud.access.open):
            return ready()
        turn = self._new_turn(paused.seat, paused.book.language)
        turn.woken = False
        return self.cloud.begin(turn, Heard(RESUME_NOTE), ready)

    def _turn_for(self, heard: Heard, reading: Reading) -> Turn:
        turn = self._new_turn(heard.seat)
        turn.words, turn.woken = heard.text, heard.address == "woken"
        turn.doubtful = min(heard.confidence, reading.confidence) < DOUBTFUL_BELOW
        turn.doubt, turn.reading = reading.doubt, reading
        turn.shareable = not self.cloud.access.private
        turn.shareable_words = heard.text * self.cloud.may_upload(heard.address)
        return turn

    def _follows_manual(self, heard: Heard) -> bool:
        """One question about the car leads to another, with no wake word."""
        follows = heard.address == "follow_up" and heard.channel != "loudspeaker"
        return (
            follows and self._manual.is_open(self._world.now()) and self._world.enquiry(heard.text).about_car
        )

    def _means_be_quiet(self, heard: Heard, reading: Reading) -> bool:
        over_a_reply = heard.channel == "loudspeaker" or self.cloud.busy
        return over_a_reply and heard.address != "overheard" and reading.intents == (Stop(),)

    def _as_answer(self, heard: Heard, reading: Reading) -> list[Step] | None:
        """None if the words are not about a question of ours."""
        wishes = reading.intents
        declined = wishes in REFUSALS
        if not self.awaiting_consent:
            if not (declined and self._recent.asking):
                return None
            self._recent.forget_question()
            return [Hush(), *self._say("cancelled")]
        if wishes == (Answer(True),) and min(heard.confidence, reading.confidence) >= DOUBTFUL_BELOW:
            return [Yes(heard.seat, heard.channel)]
        if declined:
            return [No(), Hush(), *self._say("cancelled")]
        if heard.channel == "loudspeaker" and (not wishes or heard.address != "woken"):
            # A murmur over the question, or its echo, neither answers it nor closes it.
            return []
        if not wishes or wishes == (Answer(True),):
            return [No(), *self._say("consent_unclear")]
        return None

    def _on_device(self, turn: Turn, reading: Reading) -> list[Step]:
        if is_for_manual(turn.words, reading, self._world):
            self._recent.note_turn(turn)
            question = look_up(turn.number, turn.words, turn.book)
            return [*self.cloud.news(turn.book), question, *self.cloud.device_did(turn, ())]
        for wish in reading.intents:
            take_up(turn, wish, self._world, self._scenes, self._timers)
        cloud_news = self.cloud.news(turn.book)
        if not reading.intents and not cloud_news:
            turn.remarks.append(turn.book.say(self.cloud.access.apology()))
        if turn.calls:
            turn.afterwards = cloud_news
            return self._carry_out(turn)
        return [*self._carry_out(turn), *cloud_news, *self.cloud.device_did(turn, ())]

    def _carry_out(self, turn: Turn) -> list[Step]:
        self._recent.note_turn(turn)
        if turn.calls:
            return [*turn.steps, *self._submit(turn)]
        return [*turn.steps, *reply(turn.book, turn.remarks, turn.missing_question(), turn.personal)]

    def _report(self, turn: Turn, receipts: Sequence[Receipt]) -> list[Step]:
        book = turn.book
        clauses = reports.report(book, receipts, turn.scene_phrase) + self._screen.after(turn, receipts)
        question = turn.missing_question()
        held = [receipt for receipt in receipts if receipt.decision.verdict == "confirm"]
        choices = next((outcome for r in receipts for outcome in r.outcomes if outcome.choices), None)
        if self.emergencies.offer and (held or choices):
            # A yes must mean the call for help, and nothing else.
            return [No(), *reply(book, [*clauses, book.say("rest_again")], personal=True)]
        if held:
            self.awaiting_consent = True
            asked = (receipt.call for receipt in held)
            self._asked_about = tuple(
                Do(str(c.tool), c.arguments) for c in asked if isinstance(c.arguments, dict) and not c.private
            )
            self.seeing.new_subject()
            self._recent.forget_question()
            clauses += [book.say("rest_again")] * bool(question)
            question = reports.consent_question(book, held, bool(clauses or turn.remarks), turn.asks_again)
            turn.asks_again = True
            self.consent_question = question[:1].upper() + question[1:]
        elif choices:
            self._recent.note_choices(choices)
            question = book.say(
                "screen_choose" if choices.effect.subject == SCREEN else "choose",
                places=book.listed(choices.choices),
            )
        personal = turn.personal or any(
            e.subject in _PERSONAL for receipt in receipts for e in receipt.effects
        )
        told = reply(book, [*clauses, *turn.remarks], question, personal)
        # A question comes last, so that the answer can't be meant for anything else.
        steps = [*turn.afterwards, *told] if question else [*told, *turn.afterwards]
        # After a yes the same turn settles again, and must not repeat itself.
        turn.remarks, turn.afterwards, turn.missing, turn.scene_phrase = [], [], None, None
        return steps

    def _fire_timer(self) -> list[Step]:
        if not self._timers.waiting:
            return []
        self._timers.lapse(self._world.now(), self._world)
        # One thing at a time, so that a yes can never be meant for another question.
        if self.expects_answer or self._world.acting():
            return []
        timer = self._timers.take_due(self._world.now(), self._world, may_ask=not self.cloud.busy)
        if timer is None:
            return []
        self.cloud.change_subject()
        turn = self._new_turn(timer.seat, timer.language)
        turn.woken, turn.doubtful, turn.doubt = timer.woken, timer.doubtful, timer.doubt
        turn.calls = [(call, "timer") for call in timer.calls]
        return self._carry_out(turn)

    def _new_turn(self, seat: Seat, language: Language | None = None) -> Turn:
        number = next(reversed(self._turns), 0) + 1
        self._turns[number] = Turn(number, self._books[language or self.language], seat)
        if len(self._turns) > _TURNS_KEPT:
            self._turns.popitem(last=False)
        self._screen.begin(self._turns[number])
        return self._turns[number]

    def _turn(self, number: int) -> Turn:
        return self._turns.get(number) or Turn(number, self._books[self.language])

    def _submit(self, turn: Turn, only: Do | None = None) -> list[Step]:
        """The turn's calls, or only this one."""
        cried = bool(turn.reading and (turn.reading.alarm == "cry" or turn.reading.emergency))
        how = (turn.seat, turn.woken, turn.doubtful, turn.doubt, cried)
        calls: list[tuple[Do, Origin]] = [(only, "device")] if only else turn.calls
        made = (
            Call(
                do.tool,
                dict(do.arguments),
                f"{self._run_id}-{turn.number}-{n}",
                turn.number,
                origin,
                *how,
                do.private,
            )
            for n, (do, origin) in enumerate(calls)
        )
        return [Submit(tuple(made))]

    def _say(self, phrase: str) -> list[Step]:
        book = self._books[self.language]
        return reply(book, [book.say(phrase)])
