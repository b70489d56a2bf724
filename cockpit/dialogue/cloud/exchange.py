"""One turn that the cloud owns: its responses, and which of the model's words may be heard.

Before any call, each sentence plays once it has been checked, and a claim of an action ends the speech.
After a call the car says the outcome itself, and the model's speech plays only once all of it is known to be
about other things. An answer about the car's upkeep plays only once its figures are found in the manual.
"""

import math
from collections.abc import Sequence

from cockpit.core import cloud
from cockpit.core.calls import Receipt
from cockpit.core.screen import GUI_TOOL
from cockpit.dialogue.cloud import briefing
from cockpit.dialogue.cloud.agents import Persona
from cockpit.dialogue.cloud.calls import TurnCalls, is_a_finding
from cockpit.dialogue.cloud.citations import Citations
from cockpit.dialogue.cloud.draft import MAX_SPEECH_S, Draft
from cockpit.dialogue.cloud.steps import AnswerCalls, EndOfSpeech, Interrupt, Supersede
from cockpit.dialogue.cloud.watch import ClaimWatch
from cockpit.dialogue.events import LookedUp, Say, Step, Submit, TickAfter
from cockpit.dialogue.quoting import look_up
from cockpit.dialogue.turn import Turn
from cockpit.dialogue.world import World

CUE_AFTER_S = 0.8
STALL_S = 8.0
MAX_RESPONSES = 6
MAX_RESPONSES_ON_SCREEN = 16
_WAIT_FOR_CALL_S = 3.0
"""After a claim, the call that would make it true may still be on its way."""


class Exchange:
    def __init__(self, turn: Turn, persona: Persona, world: World, run_id: str, in_sound: bool) -> None:
        self.turn = turn
        self.calls = TurnCalls(turn, persona, world, run_id)
        self.active = True
        self.answered = False
        """Whether the driver has heard anything of this turn, or the gate has."""
        self.ending: cloud.ReplyStatus | None = None
        self.stalled = self.from_manual = self._has_spoken = False
        self._in_sound = in_sound
        self._watch = ClaimWatch(turn, world)
        self._citations = Citations(turn.heard.text, world.enquiry(turn.heard.text))
        self._now = world.now
        self._cue_at = world.now() + CUE_AFTER_S
        self._responses = 1
        self._superseded = False
        self._unsaid: list[Step] = []
        self._start_response()

    def _start_response(self) -> None:
        self._draft = Draft(self.turn.number, self.turn.book.language, self._in_sound)
        self._wanted: Sequence[cloud.ToolCall] = ()
        self._calling = self._was_cut = False
        self._responding = True
        self._started_at = self._progress_at = self._now()
        self._call_due_at = math.inf

    @property
    def has_asked(self) -> bool:
        return self._draft.text.rstrip().endswith(("?", "？"))

    def handle(self, event: cloud.CloudEvent) -> list[Step]:
        listening = self.active and self._responding
        match event:
            case cloud.ToolCalls(_, calls) if not listening:
                stale = briefing.refusal("the driver has moved on, so this was not done")
                return [AnswerCalls(self.turn.number, {call.call_id: stale for call in calls}, False)]
            case cloud.ToolCalls(_, calls):
                self._wanted = calls
            case cloud.ReplyAudio(_, item, samples) if listening:
                self._draft.add_sound(item, samples)
                return self._speak()
            case cloud.ReplyWords(_, item, delta) if listening and delta:
                self._draft.add_words(item, delta)
                return self._speak()
            case cloud.CallAnnounced() if listening:
                steps = self._speak_to_the_end()
                self._calling, self._call_due_at = True, math.inf
                return steps
            case cloud.ReplyEnded(_, status) if listening:
                self._responding = False
                steps = self._speak_to_the_end() if status == "completed" else []
                return [*steps, *(self._call() if self._wanted else self._finish(status))]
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
        # What an outside tool has found is the model's to tell.
        if all(map(is_a_finding, receipts)):
            self._unsaid, self._cue_at = [], self._now() + CUE_AFTER_S
            self.answered = self._has_spoken or bool(self.calls.receipts)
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

    def _speak(self) -> list[Step]:
        self._progress_at = self._now()
        if self._calling or self._was_cut:
            return []
        for sentence in self._draft.to_check():
            if self._citations.catches(sentence) and not self.calls.receipts:
                self._was_cut = True
                return [self._end_of_speech(cut=True)]
            if not (self.calls.receipts or self.calls.quotations) and self._watch.catches(sentence):
                self._was_cut, self._call_due_at = True, self._now() + _WAIT_FOR_CALL_S
                return [TickAfter(_WAIT_FOR_CALL_S), self._end_of_speech(cut=True)]
        if steps := [] if self._holding else self._draft.release():
            self.answered, self._has_spoken, self._cue_at = True, True, math.inf
        return steps

    def _speak_to_the_end(self) -> list[Step]:
        self._draft.end()
        return self._speak()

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
        fleeting = frozenset(self.calls.quotations | self.calls.screens | self.calls.outside)
        go_on = go_on and self.active and self._responses <= most and not self.calls.repeating
        steps: list[Step] = [AnswerCalls(self.turn.number, self.calls.take_outputs(), go_on, fleeting)]
        if go_on:
            self._start_response()
            return [*steps, TickAfter(CUE_AFTER_S), TickAfter(STALL_S)]
        self.active, self.ending = False, "completed"
        return [*steps, *self._unsaid, *self._watch.correction()]

    def _finish(self, status: cloud.ReplyStatus) -> list[Step]:
        self.active, self.ending = False, status
        text = self._draft.text
        if self._citations.searched or (self._citations.required and not self.calls.receipts):
            return [*self._cited_answer(text, status), *self._unsaid, *self._watch.correction()]
        if self.calls.receipts:
            judged = [receipt for receipt in self.calls.receipts if receipt.decision.verdict != "invalid"]
            all_done = not self._unsaid and all(receipt.status == "success" for receipt in judged)
            harmless = self._watch.is_beside_the_point(text)
            harmless &= not self._citations.required or self._citations.support(text)
            if status == "completed" and all_done and harmless:
                return self._held_speech()
            # Words that the driver never heard are taken out of the model's history.
            return [Interrupt(self.turn.number), *self._unsaid, *self._watch.correction()]
        if correction := self._watch.correction():
            self.answered = True
            return [*self._cut(), *correction]
        return [self._end_of_speech()]

    def _cited_answer(self, text: str, status: cloud.ReplyStatus) -> list[Step]:
        """The model's answer if the manual bears it out, and else the manual's own."""
        book, number = self.turn.book, self.turn.number
        sound = (
            status == "completed" and text.strip() and not self._was_cut and self._watch.finds_no_claim(text)
        )
        if not (sound and self._citations.support(text)):
            return [Interrupt(number), *self._from_manual()]
        self.answered = True
        return [*self._held_speech(), *self._citations.afterword(text, book)]

    def _held_speech(self) -> list[Step]:
        return [*self._draft.release(), EndOfSpeech(self.turn.number, self._draft.checked)]

    def _from_manual(self) -> list[Step]:
        self.answered = self.from_manual = True
        return [look_up(self.turn.number, self._citations.question, self.turn.book)]

    def _end_of_speech(self, cut: bool = False) -> Step:
        return EndOfSpeech(self.turn.number, {} if self._holding else self._draft.checked, cut)

    def _cut(self) -> list[Step]:
        return [self._end_of_speech(cut=True), Interrupt(self.turn.number)]
