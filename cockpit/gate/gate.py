"""The way from a call to a receipt. Nothing else in the daemon holds anything that acts.

submit → schema → effects → policy → limits → journal → fresh signals → policy again → send
"""

import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from cockpit.core.calls import REVOKED_RULE, Call, Decision, Effect, Outcome, Receipt
from cockpit.core.clock import Clock, Timer
from cockpit.core.gate_events import GateEvent, InProgress, Late, NotConsent, QuestionClosed, Settled
from cockpit.core.outside import is_outside
from cockpit.core.services import Service
from cockpit.core.signals import Profile, Seat
from cockpit.gate.commands import Commands
from cockpit.gate.consent import EXPIRES_AFTER_S, Channel, Question
from cockpit.gate.effects import change_of, closes, resolve
from cockpit.gate.judgement import Judge
from cockpit.gate.lasting import Lasting
from cockpit.gate.ledger import Ledger
from cockpit.gate.limits import MAX_CALLS_PER_TURN, Limits
from cockpit.gate.owners import Owners
from cockpit.gate.policy import Policy
from cockpit.gate.request import Action, Request
from cockpit.gate.tools import InvalidCall, Tools
from cockpit.gate.undo import History
from cockpit.gate.vocabulary import EMERGENCY_CALL
from cockpit.gate.writes import Writes
from cockpit.store.journal import Journal
from cockpit.vehicle.link import VehicleLink
from cockpit.vehicle.signals import STALE_AFTER_S, Signals

IN_PROGRESS_AFTER_S = 0.25
_FEED_LATE_S = 0.15

_REASONS = {
    "duplicate": "a call with this key was already made; it is not made twice",
    "not-your-turn": "this turn was answered by someone else, or the user has moved on",
    "call-cap": f"a turn may make {MAX_CALLS_PER_TURN} calls; stop, and tell the user",
    "breaker": "this keeps failing, or may have happened already; stop, and tell the user",
    "journal": "the journal cannot be written, so only actions that protect someone are taken",
    "withdrawn": "the user stopped or replaced this before it was sent",
    "link-reset": "the link to the vehicle was reset before this was sent",
}
_STOP = Decision("allow", "stop-always", essential=True)


class Gate:
    def __init__(
        self,
        *,
        profile: Profile,
        tools: Tools,
        policy: Policy,
        link: VehicleLink,
        signals: Signals,
        services: Mapping[str, Service],
        journal: Journal,
        clock: Clock,
        tell: Callable[[GateEvent], None],
        line: Callable[[], str] = str,
        shadow: bool = False,
        on_send: Callable[[Effect], None] = lambda _: None,
    ) -> None:
        """`line` gives whom the phone is connected to. In `shadow`, all is decided and nothing is sent."""
        self.shadow, self._on_send = shadow, on_send
        self.owners = Owners()
        self._profile = profile
        self._tools = tools
        self._signals = signals
        self._clock = clock
        self._tell = tell
        self._writes = Writes(profile, link, signals, clock)
        self.judge = Judge(policy, profile, signals, self._writes, line, clock)
        self._commands = Commands(services, clock)
        self._ledger = Ledger(journal, signals)
        self._limits = Limits()
        self._history = History(profile, signals, clock)
        self._lasting = Lasting(profile, signals, self._writes, self.judge)
        self._requests: list[Request] = []
        self._waiting: list[Action] = []
        self._question: Question | None = None
        self._expiry: Timer | None = None
        signals.listen(self._end_revoked)
        signals.listen(self._release_waiting)

    @property
    def busy(self) -> bool:
        """Nothing in the car waits for an outside tool."""
        waiting = (action for request in self._requests for action in request.actions if not action.settled)
        return any(not is_outside(action.call.tool) for action in waiting)

    @property
    def journals(self) -> bool:
        return self._ledger.is_well

    @property
    def stoppable(self) -> bool:
        return bool(self._waiting or self._writes.moving() or self._commands.halts())

    @property
    def closing(self) -> bool:
        """Whether something that could pinch is closing, or is about to."""
        waiting = (effect for action in self._waiting for effect in action.effects)
        return self._writes.closing() or any(
            effect.signal and closes(effect, self._profile) for effect in waiting
        )

    @property
    def undoable_turn(self) -> int | None:
        return self._history.last_turn

    @property
    def question(self) -> Question | None:
        return self._question

    def submit(self, calls: Sequence[Call]) -> None:
        """Calls of one turn and one seat. Their receipts come together, as `Settled`."""
        self.withdraw_question()
        for action in self._open_request(calls):
            self._admit(action)

    def answer_yes(self, seat: Seat, channel: Channel) -> None:
        question = self._question
        if question is None:
            return self._tell(NotConsent("no_question"))
        child = any(
            self._signals.value(f"occupant.{zone}") not in ("empty", "adult") for zone in self._profile.seats
        )
        hearing = question.hear_yes(seat, channel, self._clock.now(), self._signals.epoch, child)
        if hearing in ("granted", "expired"):
            self.withdraw_question()
        if hearing != "granted":
            return self._tell(NotConsent(hearing))
        for action, held in zip(
            self._open_request([r.call for r in question.held]), question.held, strict=True
        ):
            action.effects, action.consented = held.effects, held.decision
            self._judge(action, over_cap=False)
        return None

    def preview(self, tool: str, arguments: Mapping[str, object], seat: Seat) -> Receipt:
        """What a call would do and what the policy says of it now. Nothing is recorded or sent."""
        call = Call(tool, dict(arguments), "", 0, "timer", seat)
        try:
            effects = self._resolve(call)
        except InvalidCall as error:
            return Receipt(call, Decision("invalid", error.rule, reason=str(error), about=error.about))
        return Receipt(call, self.judge.decide(call, effects), effects)

    def forget(self) -> None:
        """In a new session there is nothing to undo, and no earlier failure counts."""
        self._history.clear()
        self._limits.forget_failures()

    def withdraw_question(self) -> None:
        """A no, silence, anything unclear, or another request."""
        if self._question and self._expiry:
            self._expiry.cancel()
            self._question = None
            self._tell(QuestionClosed())

    # The steps, in order.

    def _admit(self, action: Action) -> None:
        call = action.call
        try:
            action.effects = self._resolve(call)
        except InvalidCall as error:
            self._limits.over_cap(call)
            action.decision = Decision("invalid", error.rule, reason=str(error), about=error.about)
            return self._settle(action)
        if all(effect.change == "halt" for effect in action.effects):
            return self._stop(action, everything=not call.arguments)
        if self._ledger.is_repeat(call.key):
            return self._refuse(action, "duplicate")
        if not self.owners.admits(call):
            return self._refuse(action, "not-your-turn")
        return self._judge(action, self._limits.over_cap(call))

    def _judge_step(self, action: Action, step: str) -> Decision:
        subject, _, change = step.partition(".")
        if action.settled:
            return Decision("block", "withdrawn", reason=_REASONS["withdrawn"])
        return self.judge.decide(action.call, (Effect(subject, change),), action.consented)

    def _resolve(self, call: Call) -> tuple[Effect, ...]:
        tool, arguments = self._tools.check(call.tool, call.arguments)
        if tool.binding.device_only and call.origin == "cloud":
            raise InvalidCall(f"{tool.name} is not a model's to call")
        if tool.binding.builtin == "stop":
            return (*self._writes.halts(), *self._commands.halts())
        if tool.binding.builtin == "undo":
            return self._history.effects(self._writes)
        return resolve(tool, {**arguments, **call.private}, call.seat, self._profile, self._writes)

    def _judge(self, action: Action, over_cap: bool) -> None:
        self._decide(action)
        if action.decision.verdict == "block":
            return self._settle(action)
        if not action.decision.essential:
            if over_cap:
                return self._refuse(action, "call-cap")
            if self._limits.holds(action.call, action.effects):
                return self._refuse(action, "breaker")
        if action.decision.verdict == "confirm":
            return self._settle(action)
        action.entry = self._ledger.enter(action.call, action.decision, action.effects, None)
        protective = all(
            e.name in self.judge.policy.protective or e.purpose != "ordinary" for e in action.effects
        )
        if action.entry is None and not (action.decision.essential or protective):
            return self._refuse(action, "journal")
        self._overtake(action, self._held() + self._waiting)
        if not self._leans_on(action) or not self._signals.reachable:
            return self._send(action)
        # The feed may have died a moment ago, and what we hold only looks fresh. Wait for proof.
        self._waiting.append(action)
        action.deadline = self._clock.call_later(STALE_AFTER_S + 0.01, lambda: self._send(action))
        return None

    def _release_waiting(self) -> None:
        for action in list(self._waiting):
            reset = action.epoch != self._signals.epoch
            if action in self._waiting and (
                reset or self._signals.reported_after(action.started_at, self._leans_on(action))
            ):
                self._send(action)

    def _send(self, action: Action) -> None:
        self._stop_waiting(action)
        checked_at = self._clock.now()
        self._decide(action)
        if action.decision.verdict != "allow":
            return self._settle(action)
        if not action.decision.essential:
            if action.epoch != self._signals.epoch:
                return self._refuse(action, "link-reset")
            if self._limits.holds(action.call, action.effects):
                return self._refuse(action, "breaker")
        return self._dispatch(action, checked_at)

    def _dispatch(self, action: Action, checked_at: float) -> None:
        if self.shadow and action.effects:
            action.outcomes = {
                n: Outcome(effect, "failed", "shadow") for n, effect in enumerate(action.effects)
            }
            return self._settle(action)
        action.sent = True
        for place, effect in enumerate(action.effects):
            tell = functools.partial(self._outcome, action, place)
            self._limits.attempt(action.call, effect)
            if action.decision.rule != REVOKED_RULE:
                self._history.sent(action.call.turn, effect)
            self.judge.sent(action.call, effect)
            self._lasting.sent(action.call, effect)
            self._on_send(effect)
            if effect.signal is None:
                self._commands.send(effect, tell, functools.partial(self._judge_step, action))
            else:
                self._writes.send(action.call.key, effect, checked_at, tell)
        return None

    def _outcome(self, action: Action, place: int, outcome: Outcome) -> None:
        late = place in action.outcomes
        self.judge.ended(outcome, late)
        if outcome.refusal and not late:
            action.decision = outcome.refusal
            return self._settle(action)
        if not late or outcome.status == "success":
            outcome = replace(outcome, gave_up=self._limits.record(action.call, outcome))
        action.outcomes[place] = outcome
        self._history.ended(action.call.turn, outcome)
        if action.settled:
            self._ledger.conclude(action.entry, action.receipt())
        elif len(action.outcomes) == len(action.effects):
            self._settle(action)
        if action.request not in self._requests and late:
            self._tell(Late(action.call, outcome))
        elif action.request in self._requests and outcome.cause == "obstructed":
            # Something may be caught, which can't wait for the rest of the request.
            action.outcomes[place] = replace(outcome, announced=True)
            self._tell(Late(action.call, outcome))
        return None

    def _settle(self, action: Action) -> None:
        action.settled = True
        self._ledger.conclude(action.entry, action.receipt())
        request = action.request
        if not all(other.settled for other in request.actions):
            return
        self._requests.remove(request)
        if request.progress:
            request.progress.cancel()
        receipts = tuple(other.receipt() for other in request.actions)
        if held := tuple(receipt for receipt in receipts if receipt.decision.verdict == "confirm"):
            self._ask(held)
        self._tell(Settled(receipts))

    # Stop passes every rule and queue, and is journalled after it is sent.

    def _stop(self, action: Action, everything: bool) -> None:
        action.decision = _STOP
        self._overtake(action, self._held(), everything)
        self._dispatch(action, self._clock.now())
        self._overtake(action, self._waiting, everything)
        if not action.effects:
            self._settle(action)
        self._enter_once_sent(action)

    def _end_revoked(self) -> None:
        for call, effect, decision in self._lasting.revoked():
            (action,) = self._open_request([Call("stop", {}, f"{call.key}/{effect.signal}/end", call.turn)])
            action.effects, action.decision = (effect,), decision
            self._dispatch(action, self._clock.now())
            self._enter_once_sent(action)

    def _enter_once_sent(self, action: Action) -> None:
        if not action.settled:
            action.entry = self._ledger.enter(action.call, action.decision, action.effects, None)

    # Helpers.

    def _open_request(self, calls: Sequence[Call]) -> list[Action]:
        request = Request()
        request.actions = [Action(request, call, self._clock.now(), self._signals.epoch) for call in calls]

        def still_working() -> None:
            self._tell(InProgress(calls[0].turn, any(action.sent for action in request.actions)))

        if calls:
            request.progress = self._clock.call_later(IN_PROGRESS_AFTER_S, still_working)
            self._requests.append(request)
        return request.actions

    def _decide(self, action: Action) -> None:
        """Judges the action's targets against the car as it is now."""
        effects = tuple(map(self._as_of_now, action.effects))
        action.effects, action.decision = self.judge.at_best(action.call, effects, action.consented)

    def _as_of_now(self, effect: Effect) -> Effect:
        if effect.signal is None or effect.change not in ("open", "close"):
            return effect
        device = self._profile.signals[effect.signal]
        return replace(
            effect, change=change_of(device, effect.target, self._writes.resting_at(effect.signal))
        )

    def _leans_on(self, action: Action) -> list[str]:
        """The signals that must be current for the verdict to be right."""
        signals = [signal for signal in action.decision.read if signal != EMERGENCY_CALL.name]
        # A step from a known value needn't wait, unless the feed has already missed its beat.
        feed_is_late = self._clock.now() - self._signals.proved_at > _FEED_LATE_S
        for effect in action.effects:
            if effect.signal is not None:
                part_way = (
                    effect.change == "close" and effect.target != self._profile.signals[effect.signal].low
                )
                signals += [effect.signal] * (
                    part_way or effect.verb == "undo" or (feed_is_late and effect.only_from is not None)
                )
        return signals

    def _refuse(self, action: Action, rule: str) -> None:
        action.decision = Decision("block", rule, reason=_REASONS[rule])
        self._settle(action)

    def _held(self) -> list[Action]:
        return [
            one for request in self._requests for one in request.actions if one.decision.verdict == "confirm"
        ]

    def _overtake(self, action: Action, olders: Sequence[Action], everything: bool = False) -> None:
        """An older write that waits for signals or consent would be sent after this one, and win."""
        signals = {effect.signal for effect in action.effects if effect.signal}
        for older in list(olders):
            if left := () if everything else tuple(e for e in older.effects if e.signal not in signals):
                older.effects = left
            elif older.settled:
                older.decision = Decision("block", "withdrawn", reason=_REASONS["withdrawn"])
            else:
                self._stop_waiting(older)
                self._refuse(older, "withdrawn")

    def _stop_waiting(self, action: Action) -> None:
        if action.deadline:
            action.deadline.cancel()
            self._waiting.remove(action)

    def _ask(self, held: tuple[Receipt, ...]) -> None:
        self.withdraw_question()
        self._question = Question(held, self._clock.now(), self._signals.epoch)
        self._expiry = self._clock.call_later(EXPIRES_AFTER_S, self.withdraw_question)
