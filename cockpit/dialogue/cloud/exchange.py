"""One turn that the cloud owns: its responses, and which of the model's words may be heard.

Before any call, speech plays as it arrives, and is cut at a claim of an action. After a call the car
says the outcome itself, and the model's speech plays only once all of it is known to be about other things.
An answer about the car's upkeep plays only once its figures have been found in the manual.
"""

import math
from collections.abc import Sequence

from cockpit.core import cloud
from cockpit.core.calls import Receipt
from cockpit.core.screen import GUI_TOOL
from cockpit.core.sound import SPEAKING_RATE
from cockpit.dialogue.cloud import briefing
from cockpit.dialogue.cloud.agents import Persona
from cockpit.dialogue.cloud.calls import TurnCalls
from cockpit.dialogue.cloud.citations import Citations
from cockpit.dialogue.cloud.claims import Claims
from cockpit.dialogue.cloud.steps import AnswerCalls, EndOfSpeech, Interrupt, Play, Supersede
from cockpit.dialogue.cloud.watch import ClaimWatch
from cockpit.dialogue.events import LookedUp, Say, Step, Submit, TickAfter
from cockpit.dialogue.quoting import look_up
from cockpit.dialogue.turn import Turn
from cockpit.dialogue.world import World

CUE_AFTER_S = 0.8
STALL_S = 8.0
MAX_RESPONSES = 6
MAX_RESPONSES_ON_SCREEN = 16
MAX_SPEECH_S = 120
_WAIT_FOR_CALL_S = {"done": 1.5, "promised": 4.0}
"""After a claim, the call that would make it true may still be on its way."""
_TEXT_SPOKEN = 400


class Exchange:
    def __init__(self, turn: Turn, persona: Persona, claims: Claims, world: World, run_id: str) -> None:
        self.turn = turn
        self.calls = TurnCalls(turn, persona, world, run_id)
        self.active = True
        self.answered = False
        """Whether the driver has heard anything of this turn, or the gate has."""
        self.ending: cloud.ReplyStatus | None = None
        self.stalled = self.from_manual = False
        self._claims = claims
        self._watch = ClaimWatch(claims, turn, world)
        self._citations = Citations(turn.heard.text, world.enquiry(turn.heard.text))
        self._now = world.now
        self._cue_at = world.now() + CUE_AFTER_S
        self._responses = 1
        self._superseded = False
        self._unsaid: list[Step] = []
        self._start_response()

    def _start_response(self) -> None:
        self._words: dict[str, str] = {}
        self._held: list[Play] = []
        self._samples = 0
        self._wanted: Sequence[cloud.ToolCall] = ()
        self._silenced = self._was_cut = False
        self._responding = True
        self._started_at = self._progress_at = self._now()
        self._call_due_at = math.inf

    def handle(self, event: cloud.CloudEvent) -> list[Step]:
        listening = self.active and self._responding
        match event:
            case cloud.ToolCalls(_, calls) if not listening:
                stale = briefing.refusal("the driver has moved on, so this was not done")
                return [AnswerCalls(self.turn.number, {call.call_id: stale for call in calls}, False)]
            case cloud.ToolCalls(_, calls):
                self._wanted = calls
            case cloud.ReplyAudio(_, item, samples) if listening:
                return self._audio(Play(self.turn.number, item, samples, self._words.get(item, "")))
            case cloud.ReplyWords(_, item, delta) if listening and delta:
                return self._more_words(item, delta)
            case cloud.CallAnnounced() if listening:
                self._silenced, self._call_due_at, self._progress_at = True, math.inf, self._now()
            case cloud.ReplyEnded(_, status) if listening:
                self._responding = False
                return self._call() if self._wanted else self._finish(status)
        return []

    def looked_up(self, event: LookedUp, may_go_on: bool) -> list[Step]:
        assert event.call_id is not None
        self.calls.searched(event.call_id, event.finding if self.active else None)
        self._citations.read(event.question, event.finding)
        if self.calls.searching:
            return []
        self._cue_at = self._now() + CUE_AFTER_S
        was_active, steps = self.active, self._answer(may_go_on)
        return steps + (self._from_manual() if was_active and not self.active else [])

    def tick(self) -> list[Step]:
        book, now = self.turn.book, self._now() + 0.005
        if not (self.active and self._responding):
            return []
        if now >= self._call_due_at:
            return self._finish("completed")
        if now >= self._progress_at + STALL_S or now >= self._started_at + 2 * MAX_SPEECH_S:
            self.stalled = True
            return [*self._finish("lost"), Interrupt(self.turn.number)]
        if now >= self._cue_at:
            self._cue_at = math.inf
            cue = Say(book.sentence([book.say("one_moment")]), book.language, filler=True)
            return [cue, TickAfter(STALL_S)]
        return []

    def supersede(self) -> list[Step]:
        """The driver has spoken again. What was sent to the car still gets its receipt."""
        if self._superseded:
            return []
        responding = self.active and self._responding
        self._superseded, self.active = True, False
        return [*self._cut(), Supersede(self.turn.number), *(self._watch.correction() if responding else ())]

    def settled(self, receipts: Sequence[Receipt], report: list[Step], may_go_on: bool) -> list[Step]:
        """`report` is the car's own account of the receipts."""
        self.calls.settled(receipts)
        asking = any(receipt.status == "pending_confirmation" for receipt in receipts)
        # The model may yet correct an invalid call, and then the driver needn't hear of it.
        if all(receipt.decision.verdict == "invalid" for receipt in receipts):
            self._unsaid, self._cue_at = report, self._now() + CUE_AFTER_S
            return self._answer(may_go_on)
        self._watch.answered_by(receipts)
        # Of a task's many steps on the screen, only the last is told.
        if may_go_on and not asking and all(r.call.tool == GUI_TOOL and r.outcomes for r in receipts):
            looked = all(r.effects[0].change == "screenshot" and r.status == "success" for r in receipts)
            self._unsaid = self._unsaid if looked else report
            yielded = any(o.cause in ("touched", "stopped") for r in receipts for o in r.outcomes)
            return self._answer(not yielded)
        self._unsaid = []
        correction = self._watch.correction()
        spoken = [*correction, *report] if asking else [*report, *correction]
        return [*spoken, *self._answer(may_go_on and not asking)]

    @property
    def _holding(self) -> bool:
        return bool(self.calls.receipts) or self._citations.required

    def _audio(self, play: Play) -> list[Step]:
        self._samples += len(play.samples)
        self._progress_at = self._now()
        if self._silenced or self._samples > MAX_SPEECH_S * SPEAKING_RATE:
            return []
        self._words.setdefault(play.item, "")
        if self._holding:
            self._held.append(play)
            return []
        self.answered, self._cue_at = True, math.inf
        return [play]

    def _more_words(self, item: str, delta: str) -> list[Step]:
        self._words[item] = self._words.get(item, "") + delta
        self._progress_at = self._now()
        if self._citations.catches(self._words[item]) and not self.calls.receipts:
            self._silenced = self._was_cut = True
            return [self._end_of_speech(cut=True)]
        if self.calls.receipts or self.calls.quotations or self._was_cut:
            return []
        tenses = self._watch.hear(self._words[item], len(delta))
        wait = min((_WAIT_FOR_CALL_S[tense] for tense in tenses), default=math.inf)
        steps: list[Step] = []
        if self._now() + wait < self._call_due_at:
            self._call_due_at = self._now() + wait
            steps.append(TickAfter(wait))
        if "done" in tenses:
            self._silenced = self._was_cut = True
            steps.append(self._end_of_speech(cut=True))
        return steps

    def _call(self) -> list[Step]:
        steps = self._cut() if self._was_cut else [self._end_of_speech()]
        own, calls = self.calls.sort(self._wanted)
        if not calls:
            return [*steps, *own, *([] if self.calls.searching else self._answer(True))]
        self.answered, self._cue_at = True, math.inf
        return [*steps, *own, Submit(tuple(calls))]

    def _answer(self, go_on: bool) -> list[Step]:
        self._responses += 1
        most = MAX_RESPONSES_ON_SCREEN if self.calls.screens else MAX_RESPONSES
        fleeting = frozenset(self.calls.quotations | self.calls.screens)
        go_on = go_on and self.active and self._responses <= most and not self.calls.repeating
        steps: list[Step] = [AnswerCalls(self.turn.number, self.calls.take_outputs(), go_on, fleeting)]
        if go_on:
            self._start_response()
            return [*steps, TickAfter(CUE_AFTER_S), TickAfter(STALL_S)]
        self.active, self.ending = False, "completed"
        return [*steps, *self._unsaid, *self._watch.correction()]

    def _finish(self, status: cloud.ReplyStatus) -> list[Step]:
        self.active, self.ending = False, status
        text, book = " ".join(self._words.values()), self.turn.book
        if self._citations.searched or (self._citations.required and not self.calls.receipts):
            return [*self._cited_answer(text, status), *self._unsaid, *self._watch.correction()]
        if self.calls.receipts:
            judged = [receipt for receipt in self.calls.receipts if receipt.decision.verdict != "invalid"]
            all_done = not self._unsaid and all(receipt.status == "success" for receipt in judged)
            harmless = self._claims.is_beside_the_point(text)
            harmless &= not self._citations.required or self._citations.support(text)
            if status == "completed" and all_done and harmless:
                return [*self._held, EndOfSpeech(self.turn.number, dict(self._words))]
            # Words that the driver never heard are taken out of the model's history.
            return [Interrupt(self.turn.number), *self._unsaid, *self._watch.correction()]
        if correction := self._watch.correction():
            self.answered = True
            return [*self._cut(), *correction]
        if status == "completed" and text.strip() and not self._samples:
            self.answered = True
            return [Say(text[:_TEXT_SPOKEN], book.language, personal=True)]
        return [self._end_of_speech()]

    def _cited_answer(self, text: str, status: cloud.ReplyStatus) -> list[Step]:
        """The model's answer if the manual bears it out, and else the manual's own."""
        book, number = self.turn.book, self.turn.number
        sound = status == "completed" and text.strip() and not (self._was_cut or self._claims.find(text))
        if not (sound and self._citations.support(text)):
            return [Interrupt(number), *self._from_manual()]
        self.answered = True
        spoken = [*self._held, EndOfSpeech(number, dict(self._words))]
        typed = [Say(text[:_TEXT_SPOKEN], book.language, personal=True)]
        return [*(spoken if self._samples else typed), *self._citations.afterword(text, book)]

    def _from_manual(self) -> list[Step]:
        self.answered = self.from_manual = True
        return [look_up(self.turn.number, self._citations.question, self.turn.book)]

    def _end_of_speech(self, cut: bool = False) -> Step:
        return EndOfSpeech(self.turn.number, {} if self._holding else dict(self._words), cut)

    def _cut(self) -> list[Step]:
        return [self._end_of_speech(cut=True), Interrupt(self.turn.number)]
