"""One turn that the cloud owns: its responses, their calls, and which of its words may be heard.

Before any call, speech plays as it arrives, and is cut at a claim of an action. After a call the car
says the outcome itself, and the model's speech waits until all of it is known to agree with that.
"""

import json
from collections.abc import Callable, Sequence

from cockpit.core import cloud
from cockpit.core.calls import Call, Receipt
from cockpit.core.intents import Ask
from cockpit.core.signals import SignalView
from cockpit.core.sound import SPEAKING_RATE
from cockpit.dialogue.answers import answer
from cockpit.dialogue.cloud import briefing
from cockpit.dialogue.cloud.agents import HAND_OFF, Persona
from cockpit.dialogue.cloud.claims import Claim, Claims
from cockpit.dialogue.cloud.steps import AnswerCalls, EndOfSpeech, Interrupt, Play, Supersede, TellModel
from cockpit.dialogue.events import Say, Step, Submit, TickAfter
from cockpit.dialogue.turn import Turn

CUE_AFTER_S = 0.8
MAX_RESPONSES = 6
MAX_SPEECH_S = 120
_WAIT_FOR_CALL_S = 1.5
"""After a claim is cut off, the call that would make it true may still be on its way."""
_WORDS_CHECKED = 400


class Exchange:
    def __init__(
        self,
        turn: Turn,
        persona: Persona,
        claims: Claims,
        signals: SignalView,
        now: Callable[[], float],
        run_id: str,
    ) -> None:
        self.turn = turn
        self.role = persona.first
        self.active = True
        self.answered = False
        """Whether the driver has heard anything of this turn, or the gate has."""
        self._persona = persona
        self._claims = claims
        self._signals = signals
        self._now = now
        self._run_id = run_id
        self._cue_at: float | None = now() + CUE_AFTER_S
        self._responses = 1
        self._superseded = False
        self._receipts: list[Receipt] = []
        self._awaited: dict[str, str] = {}
        self._outputs: dict[str, str] = {}
        self._unsaid: list[Step] = []
        self._start_response()

    @property
    def acted(self) -> bool:
        return bool(self._receipts)

    def _start_response(self) -> None:
        self._words: dict[str, str] = {}
        self._held: list[Play] = []
        self._samples = 0
        self._calls: Sequence[cloud.ToolCall] = ()
        self._silenced = False
        self._claim: Claim | None = None
        self._claimed_at = 0.0
        self._responding = True

    def handle(self, event: cloud.CloudEvent) -> list[Step]:
        if isinstance(event, cloud.ToolCalls) and not (self.active and self._responding):
            stale = briefing.refusal("the driver has moved on, so this was not done")
            return [AnswerCalls(self.turn.number, {call.call_id: stale for call in event.calls}, False)]
        if not (self.active and self._responding):
            return []
        match event:
            case cloud.ReplyAudio(_, item, samples):
                return self._audio(Play(self.turn.number, item, samples))
            case cloud.ReplyWords(_, item, delta):
                return self._more_words(item, delta)
            case cloud.CallAnnounced():
                self._silenced = True
            case cloud.ToolCalls(_, calls):
                self._calls = calls
            case cloud.ReplyEnded(_, status):
                self._responding = False
                return self._call() if self._calls else self._finish(status == "completed")
        return []

    def tick(self) -> list[Step]:
        book, now = self.turn.book, self._now() + 0.005
        if self.active and self._cue_at is not None and now >= self._cue_at:
            self._cue_at = None
            return [Say(book.sentence([book.say("one_moment")]), book.language, filler=True)]
        if self.active and self._responding and self._claim and now >= self._claimed_at + _WAIT_FOR_CALL_S:
            return self._finish(completed=True)
        return []

    def supersede(self) -> list[Step]:
        """The driver has spoken again. What was sent to the car still gets its receipt."""
        if self._superseded:
            return []
        was_active, self._superseded, self.active = self.active, True, False
        correction = self._correction(self._claim) if was_active and self._claim and not self._awaited else []
        return [*self._cut(), Supersede(self.turn.number), *correction]

    def awaits(self, receipts: Sequence[Receipt]) -> bool:
        return receipts[0].call.key in self._awaited

    def settled(self, receipts: Sequence[Receipt], report: list[Step], may_go_on: bool) -> list[Step]:
        """`report` is the car's own account of the receipts."""
        self._receipts += receipts
        self._outputs |= {self._awaited.pop(r.call.key): briefing.tool_result(r) for r in receipts}
        asking = any(receipt.status == "pending_confirmation" for receipt in receipts)
        # The model may yet correct an invalid call, and then the driver needn't hear of it.
        if all(receipt.decision.verdict == "invalid" for receipt in receipts):
            self._unsaid, report = report, []
        else:
            self._unsaid = []
        return [*report, *self._answer(may_go_on and not asking)]

    def _audio(self, play: Play) -> list[Step]:
        self._samples += len(play.samples)
        if self._samples > MAX_SPEECH_S * SPEAKING_RATE:
            self._silenced = True
        if self._silenced:
            return []
        self._words.setdefault(play.item, "")
        if self._receipts:
            self._held.append(play)
            return []
        self.answered, self._cue_at = True, None
        return [play]

    def _more_words(self, item: str, delta: str) -> list[Step]:
        self._words[item] = self._words.get(item, "") + delta
        if self._receipts or self._claim:
            return []
        recent = self._words[item][-_WORDS_CHECKED - len(delta) :]
        self._claim = next((claim for claim in self._claims.find(recent) if claim.tense == "done"), None)
        if self._claim is None:
            return []
        self._silenced, self._claimed_at = True, self._now()
        return [EndOfSpeech(self.turn.number, dict(self._words), cut=True), TickAfter(_WAIT_FOR_CALL_S)]

    def _call(self) -> list[Step]:
        turn = self.turn
        steps = (
            self._cut()
            if self._claim
            else [EndOfSpeech(turn.number, {} if self._receipts else dict(self._words))]
        )
        calls = []
        for wanted in self._calls:
            if wanted.name == HAND_OFF:
                steps += self._hand_off(wanted)
            elif self._persona.may_call(self.role, wanted.name) or not self._persona.may_call(
                self._persona.first, wanted.name
            ):
                # The gate explains, and journals, a tool that doesn't exist.
                key = f"{self._run_id}-{wanted.call_id}"
                self._awaited[key] = wanted.call_id
                calls.append(
                    Call(wanted.name, wanted.arguments, key, turn.number, "cloud", turn.seat, turn.woken)
                )
            else:
                self._outputs[wanted.call_id] = briefing.refusal(
                    f"the {self.role} agent doesn't have this tool"
                )
        if not calls:
            return [*steps, *self._answer(True)]
        self.answered, self._cue_at = True, None
        return [*steps, Submit(tuple(calls))]

    def _hand_off(self, call: cloud.ToolCall) -> list[Step]:
        wanted = call.arguments.get("agent") if isinstance(call.arguments, dict) else None
        others = self._persona.neighbours(self.role)
        if wanted not in others:
            self._outputs[call.call_id] = briefing.refusal(f"agent: should be one of {', '.join(others)}")
            return []
        self.role = str(wanted)
        self._outputs[call.call_id] = json.dumps(
            {"status": "success", "msg": f"you are now the {wanted} agent"}
        )
        return [self._persona.configuration(self.role)]

    def _answer(self, go_on: bool) -> list[Step]:
        outputs, self._outputs = self._outputs, {}
        self._responses += 1
        go_on = go_on and self.active and self._responses <= MAX_RESPONSES
        steps: list[Step] = [AnswerCalls(self.turn.number, outputs, go_on)]
        if go_on:
            self._start_response()
            return steps
        self.active = False
        return [*steps, *self._unsaid]

    def _finish(self, completed: bool) -> list[Step]:
        self.active = False
        text, book = " ".join(self._words.values()), self.turn.book
        if self._receipts:
            outcomes = [outcome for receipt in self._receipts for outcome in receipt.outcomes]
            last = [receipt for receipt in self._receipts if receipt.decision.verdict != "invalid"]
            all_done = not self._unsaid and all(receipt.status == "success" for receipt in last)
            if completed and all_done and self._claims.adds_something(text, [o.effect for o in outcomes]):
                return [*self._held, EndOfSpeech(self.turn.number, dict(self._words))]
            # Words that the driver never heard are taken out of the model's history.
            return [Interrupt(self.turn.number), *self._unsaid]
        if claim := self._claim or next(iter(self._claims.find(text)), None):
            self.answered = True
            return [*self._cut(), *self._correction(claim)]
        if completed and text.strip() and not self._samples:
            self.answered = True
            return [Say(text[:_WORDS_CHECKED], book.language, personal=True)]
        return [EndOfSpeech(self.turn.number, dict(self._words))]

    def _cut(self) -> list[Step]:
        heard_so_far = {} if self._receipts else dict(self._words)
        return [EndOfSpeech(self.turn.number, heard_so_far, cut=True), Interrupt(self.turn.number)]

    def _correction(self, claim: Claim) -> list[Step]:
        book = self.turn.book
        devices = [name for name in claim.subjects if name in book.profile.devices][:2]
        facts = [
            fact for name in devices for fact in answer(book, Ask(name, "all"), self.turn.seat, self._signals)
        ]
        said = book.sentence([book.say("nothing_done"), *facts])
        note = f"[car] Your words were cut off: you called no tool, so nothing was done. The car said: {said}"
        return [Say(said, book.language), TellModel(note)]
