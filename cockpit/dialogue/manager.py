"""The dialogue manager. It gives each turn to the open prompt, the skills or the cloud, and does no I/O."""

import functools
from collections.abc import Sequence
from dataclasses import replace

from cockpit.core.calls import Call
from cockpit.core.gate_events import GateEvent
from cockpit.core.intents import Answer, Context, Do, Goodbye, Intent, Named, Reading, Stop, Unsupported
from cockpit.core.language import Language
from cockpit.core.signals import Seat
from cockpit.dialogue import events
from cockpit.dialogue.asides import is_for_device, is_murmur, safe_part_of
from cockpit.dialogue.continuation import Sentence, as_a_correction, continued
from cockpit.dialogue.conversation import Conversation
from cockpit.dialogue.endpointing import Ending, ending_of
from cockpit.dialogue.events import Heard, Hush, No, Say, Step, Took, Yes
from cockpit.dialogue.handler import Handler
from cockpit.dialogue.outcomes import Outcomes, press_consent
from cockpit.dialogue.prompt import Rank
from cockpit.dialogue.status import Status
from cockpit.dialogue.stopping import cries_stop, widens
from cockpit.dialogue.turn import Turn

_STOP, _UNDO, _REPEAT = Do("stop"), Do("undo"), Named("courtesy.repeat")
_NEED_A_NETWORK = [(Unsupported(topic=topic),) for topic in ("knowledge", "jokes", "weather")]


class DialogueManager:
    """Where several skills would take something, the first in `skills` does."""

    def __init__(self, conversation: Conversation, skills: Sequence[Handler]) -> None:
        self._talk, self._skills = conversation, skills
        self._world, self._cloud = conversation.world, conversation.cloud
        self._outcomes = Outcomes(conversation, skills)
        self._open_sentence: tuple[Sentence, int] | None = None

    def handle(self, event: object) -> list[Step]:
        if isinstance(event, GateEvent):
            steps = self._outcomes.handle(event)
        else:
            of_skills = [step for skill in self._skills for step in skill.handle(event)]
            steps = [*self._own_part_in(event), *of_skills]
        if said := [step for step in steps if isinstance(step, Say) and not step.filler]:
            self._talk.last_reply = [*said]
        return steps

    def ending_of(self, heard: Heard) -> Ending:
        """For a turn that is still under way. Nothing is done, and nothing is remembered."""
        sentence = self._read(heard)
        reading, book = sentence.to_do, self._talk.books[sentence.to_do.language]
        if self._cries_stop(heard, reading) and not reading.emergency:
            return "urgent"
        if self._claimant(heard, reading) or is_murmur(heard, reading, book, answers=False):
            return "complete"
        return ending_of(sentence.heard, sentence.reading, self._world, book.profile)

    def status(self) -> Status:
        world, cloud, access, prompt = self._world, self._cloud, self._cloud.access, self._talk.prompt
        return Status(
            language=self._talk.language,
            busy=world.acting() or cloud.busy or any(skill.busy for skill in self._skills),
            question=prompt.text if prompt else "",
            question_closes_at=prompt.closes_at if prompt else 0,
            expects_answer=self._talk.rank > Rank.ORDINARY,
            awaiting_consent=self._talk.rank is Rank.CONSENT,
            heeds_anyone=world.stoppable() or any(skill.heeds_anyone for skill in self._skills),
            stoppable=world.stoppable(),
            closing=world.closing(),
            muted=access.microphone_muted or access.microphone_off,
            muted_by_car=access.microphone_muted,
            in_call=access.in_call,
            cloud_mode=cloud.setup.mode,
            cloud_open=access.open,
            cloud_outage=access.outage,
            cloud_busy=cloud.busy,
            model_has_floor=cloud.in_conversation,
            uploads=cloud.uploads,
            skills={key: fact for skill in self._skills for key, fact in skill.status().items()},
        )

    # Words.

    def _heard(self, heard: Heard) -> list[Step]:
        sentence, self._open_sentence = self._read(heard), None
        heard, reading = sentence.heard, sentence.to_do
        # From anyone, with no wake word, even over our own voice.
        halts, was_closing = self._cries_stop(heard, reading), self._world.closing()
        if reading.emergency:
            answered = self._answer_prompt(heard, reading) if reading.intents == (Answer(True),) else None
            halt = self._stop(heard.seat, reading.language) if halts else []
            return [*halt, *(answered or self._put_first(heard, reading))]
        if halts:
            halt = self._stop(heard.seat, reading.language)
            return [*halt, *(self._reopen(heard, reading) if was_closing else ())]
        if (
            heard.unclear
            and not reading.intents
            and not (heard.uploaded and self._cloud.wants(heard, reading))
        ):
            return self._ask_again(heard, reading)
        if reading.intents == (_REPEAT,) and self._talk.last_reply and heard.address != "overheard":
            # An open question stays open, and "it" keeps its meaning.
            return [Took(), Hush(keeps_outcomes=True), *self._talk.last_reply]
        if (
            len(reading.intents) > 1
            and reading.intents[0] == Answer(True)
            and self._talk.rank is Rank.CONSENT
        ):
            return self._consent_and_more(heard, reading)
        if (answered := self._answer_prompt(heard, reading)) is not None:
            return answered
        withdrawal = [No()] * (self._talk.rank is Rank.CONSENT)
        if skill := self._claimant(heard, reading):
            self._talk.close_prompt()
            return [*withdrawal, Took(), *skill.take_claimed(heard, reading)]
        return [*withdrawal, *self._new_request(sentence)]

    def _read(self, heard: Heard) -> Sentence:
        world, prompt = self._world, self._talk.prompt
        context = Context(
            self._talk.language,
            heard.seat,
            world,
            spoken=heard.recognised,
            guesses=heard.guesses,
            may_pinch=world.closing() or world.just_closed(),
            woken=heard.address == "woken",
            can_repeat=bool(self._talk.last_reply),
            units=self._talk.book.units,
            **(prompt.context if prompt else {}),
        )
        context = self._talk.referents.add_to(context)
        for skill in self._skills:
            context = skill.add_to(context)
        reading = world.read(heard.text, context)
        if heard.unclear:
            reading = safe_part_of(reading)
        alone = Sentence(heard, context, reading, reading)
        if reading.corrects and not heard.continues:
            return as_a_correction(alone, self._talk.referents.last_turn_of(heard.seat), world)
        cannot_wait = reading.emergency or self._cries_stop(heard, reading)
        if cannot_wait or heard.unclear or not (heard.continues and self._open_sentence):
            return alone
        (earlier, number), asked = self._open_sentence, self._talk.rank is Rank.CONSENT
        sentence = continued(earlier, heard, world)
        if sentence is None or (asked and sentence.heard.address == "overheard"):
            return alone
        if asked and not world.can_undo(number) and len(earlier.reading.intents) == 1:
            # Nothing came of it but a question, which new words withdraw.
            sentence = replace(sentence, to_do=sentence.reading)
        return replace(sentence, takes_back=sentence.takes_back and world.can_undo(number))

    def _answer_prompt(self, heard: Heard, reading: Reading) -> list[Step] | None:
        prompt = self._talk.prompt
        if prompt is None or (prompt.rank is Rank.ORDINARY and self._claimant(heard, reading)):
            return None
        steps = prompt.answer(heard, reading)
        # A yes to the gate may come from anyone, who doesn't thereby become the one we talk to.
        return [Took(), *steps] if steps and prompt.rank is not Rank.CONSENT else steps

    def _consent_and_more(self, heard: Heard, reading: Reading) -> list[Step]:
        """The rest is a turn of its own, once what was agreed to has settled."""
        steps = self._answer_prompt(heard, replace(reading, intents=reading.intents[:1])) or []
        more, asking = replace(reading, intents=reading.intents[1:]), self._outcomes.asking
        if asking and heard.address != "overheard" and any(isinstance(step, Yes) for step in steps):
            asking.then = lambda: self._on_device(self._talk.turn_for(heard, more), more)
        return steps

    def _ask_again(self, heard: Heard, reading: Reading) -> list[Step]:
        """A question of ours stays open. With no wake word and no question, it was probably other talk."""
        talk = self._talk
        for_us = heard.address == "woken" or (heard.address == "follow_up" and talk.prompt is not None)
        if not for_us or is_murmur(heard, reading, talk.book, answers=False):
            return []
        talk.referents.forget()
        self._open_sentence = None
        return [Took(), Hush(keeps_outcomes=True), *talk.say("say_again")]

    def _claimant(self, heard: Heard, reading: Reading) -> Handler | None:
        return next((skill for skill in self._skills if skill.claims(heard, reading)), None)

    def _new_request(self, sentence: Sentence) -> list[Step]:
        talk, cloud, heard, reading = self._talk, self._cloud, sentence.heard, sentence.to_do
        over_a_reply = heard.channel == "loudspeaker" or cloud.busy
        if over_a_reply and heard.address != "overheard" and reading.intents == (Stop(),):
            return talk.make_way()
        for_cloud = cloud.wants(heard, reading)
        answers_model = for_cloud and any(isinstance(intent, Answer) for intent in reading.intents)
        if is_murmur(heard, reading, talk.books[reading.language], answers_model):
            return []
        invited = any(skill.invites(heard) for skill in self._skills)
        if not (for_cloud or invited or is_for_device(heard, reading.intents)):
            if heard.address != "overheard":
                talk.referents.forget()
            return []
        turn = self._begin(heard, reading)
        steps: list[Step] = [Took(reading.intents == (Goodbye(),))]
        steps += [Hush(keeps_outcomes=True)] * heard.recognised
        if for_cloud:
            talk.last_reply = []
            talk.referents.note(turn)
            steps += (step for skill in self._skills for step in skill.before_cloud(turn))
            # A guess is too little to act on once the model has begun the turn.
            declined = all(isinstance(intent, Unsupported) for intent in reading.intents)
            certain = replace(reading, intents=()) if reading.learned and not declined else reading
            return [*steps, *cloud.begin(turn, heard, functools.partial(self._on_device, turn, certain))]
        cloud.in_conversation = False
        if sentence.takes_back:
            turn.then = lambda: self._on_device(talk.turn_for(heard, reading), reading)
            return [*steps, *talk.submit(turn, _UNDO)]
        self._open_sentence = sentence, turn.number
        return [*steps, *cloud.interrupt(), *self._on_device(turn, reading)]

    def _begin(self, heard: Heard, reading: Reading) -> Turn:
        talk = self._talk
        talk.language = reading.language
        talk.use_units({**talk.book.units, **reading.units})
        talk.subject = turn = talk.turn_for(heard, reading)
        turn.asks_again = talk.rank is Rank.CONSENT
        talk.close_prompt()
        return turn

    def _on_device(self, turn: Turn, reading: Reading) -> list[Step]:
        cloud = self._cloud
        if (answered := self._answer_whole(turn, reading)) is not None:
            return answered
        if reading.intents in _NEED_A_NETWORK and not cloud.access.offline:
            # The network isn't to blame, and the apology says what is.
            reading = replace(reading, intents=())
        self._take_up(turn, reading.intents)
        notice = cloud.notice(turn.book)
        if not reading.intents and not notice:
            turn.remarks.append(turn.book.say(cloud.access.apology()))
        if turn.calls:
            turn.afterwards = notice
            return self._talk.carry_out(turn)
        return [*self._talk.carry_out(turn), *notice, *cloud.device_did(turn, ())]

    def _answer_whole(self, turn: Turn, reading: Reading) -> list[Step] | None:
        for skill in self._skills:
            if (steps := skill.answer(turn, reading)) is not None:
                self._talk.referents.note(turn)
                return steps
        return None

    def _take_up(self, turn: Turn, intents: Sequence[Intent]) -> None:
        for intent in intents:
            next(skill for skill in self._skills if skill.takes(turn, intent)).take_up(turn, intent)

    # What can't wait.

    def _put_first(self, heard: Heard, reading: Reading) -> list[Step]:
        intents = reading.intents[: 1 if heard.address == "overheard" else None]
        if heard.address == "overheard" and self._talk.rank is Rank.URGENT:
            # We have just asked, so it is said to us, even over the navigation's voice.
            heard = replace(heard, address="follow_up")
        steps, turn = self._talk.make_way(), self._begin(heard, reading)
        turn.stays_in_car = True
        self._take_up(turn, intents)
        return [Took(), *steps, *self._talk.carry_out(turn)]

    def _cries_stop(self, heard: Heard, reading: Reading) -> bool:
        world = self._world
        return world.stoppable() and cries_stop(heard, reading, self._talk.books.values(), world.closing())

    def _stop(self, seat: Seat, language: Language) -> list[Step]:
        talk = self._talk
        for skill in self._skills:
            skill.stop()
        talk.subject = None
        if talk.rank is not Rank.URGENT:
            talk.close_prompt()
        halt = talk.submit(talk.new_turn(seat, language), _STOP) if self._world.stoppable() else [No()]
        return [*halt, *self._cloud.interrupt(), Hush()]

    def _reopen(self, heard: Heard, reading: Reading) -> list[Step]:
        """After the halt, "open it, his arm is stuck" also opens the window."""
        turn = self._talk.turn_for(heard, reading)
        for call in (intent for intent in reading.intents if isinstance(intent, Do)):
            effects = self._world.preview(call.tool, call.arguments, heard.seat).effects
            if any(widens(e, turn.book.profile, self._world.value(e.signal or "")) for e in effects):
                turn.calls.append((call, "device"))
        return self._talk.carry_out(turn) if turn.calls else []

    # The other events.

    def _own_part_in(self, event: object) -> list[Step]:
        talk, cloud = self._talk, self._cloud
        match event:
            case Heard():
                return self._heard(event)
            case events.Pressed():
                return self._pressed(event)
            case events.QuestionCut():
                return [No()]
            case events.ModelCall(tool, arguments):
                number = talk.new_turn("driver").number
                call = Call(tool, arguments, f"{cloud.setup.run_id}-{number}-0", number, "cloud")
                return [events.Submit((call,))]
            case events.Notice(phrase, urgent):
                cloud.change_subject()
                return [*(cloud.interrupt() if urgent else ()), *talk.say(phrase)]
            case events.Chosen(language=language):
                talk.language = language or talk.language
            case events.DriverChanged():
                talk.referents.forget()
                talk.last_reply = []
            case events.SessionEnded():
                self._open_sentence = None
                talk.referents.forget()
                talk.close_prompt()
                talk.use_units({})
                talk.last_reply = []
                return [*self._stop("driver", talk.language), *cloud.handle(event)]
        return cloud.handle(event)

    def _pressed(self, pressed: events.Pressed) -> list[Step]:
        talk = self._talk
        match pressed.button:
            case "stop":
                return self._stop("driver", talk.language)
            case "yes" | "no":
                return ((talk.prompt and talk.prompt.press) or press_consent)(pressed.button == "yes")
            case "undo":
                return talk.submit(talk.new_turn("driver"), _UNDO)
            case intent:
                talk.subject = turn = talk.new_turn("driver")
                turn.by_touch = True
                if (answered := self._answer_whole(turn, Reading(talk.language, (intent,)))) is not None:
                    return [No(), *answered]
                self._take_up(turn, [intent])
                return [No(), *talk.carry_out(turn)]
