"""The dialogue's read-only view of the car, the gate and the NLU."""

from collections.abc import Mapping
from dataclasses import dataclass

from cockpit.cloud.line import CloudLine
from cockpit.core.calls import Receipt
from cockpit.core.clock import Clock
from cockpit.core.intents import Context, Reading
from cockpit.core.manual import Enquiry
from cockpit.core.screen import Glimpse
from cockpit.core.signals import Seat, Value
from cockpit.core.statements import Statement
from cockpit.core.vision import Sights
from cockpit.gate.consent import EXPIRES_AFTER_S
from cockpit.gate.gate import Gate
from cockpit.nlu import Nlu
from cockpit.skills.car import Car
from cockpit.skills.manual.glossary import load_glossary
from cockpit.vehicle.signals import Signals


@dataclass(frozen=True)
class CarWorld:
    """`cockpit.dialogue.world.World` says what each method means."""

    _clock: Clock
    _signals: Signals
    _gate: Gate
    _nlu: Nlu
    _car: Car
    _line: CloudLine | None

    def now(self) -> float:
        return self._clock.now()

    def value(self, signal: str) -> Value | None:
        return self._signals.value(signal)

    def read(self, text: str, context: Context) -> Reading:
        return self._nlu.read(text, context)

    def statement(self, sentence: str) -> Statement:
        return self._nlu.chat.statement(sentence)

    def chance_it_is_for_us(self, follow_up: str) -> float:
        return self._nlu.chat.chance_it_is_for_us(follow_up)

    def enquiry(self, text: str) -> Enquiry:
        enquiry = load_glossary().enquiry(text)
        return enquiry if self._car.manual_lookup or enquiry.about_car else Enquiry()

    def preview(self, tool: str, arguments: Mapping[str, object], seat: Seat) -> Receipt:
        return self._gate.preview(tool, arguments, seat)

    def stoppable(self) -> bool:
        return self._gate.stoppable

    def closing(self) -> bool:
        return self._gate.closing

    def just_closed(self) -> bool:
        return bool(self._gate.judge.closings())

    def dialled_ago(self) -> float:
        return self._gate.judge.dialled_ago

    def calling_for_help(self) -> bool:
        return self._gate.judge.calling_for_help

    def consent_expires_at(self) -> float:
        return (question.asked_at if (question := self._gate.question) else self.now()) + EXPIRES_AFTER_S

    def acting(self) -> bool:
        return self._gate.busy

    def can_undo(self, turn: int) -> bool:
        return self._gate.undoable_turn == turn

    def glimpse(self) -> Glimpse | None:
        return self._car.screen.glimpse() if self._car.screen and self._car.screen.allowed else None

    def screen_for_model(self, in_full: bool) -> Mapping[str, object] | None:
        return self._car.screen.for_model(in_full) if self._car.screen else None

    def sights(self) -> Sights:
        return self._car.cameras.sights() if self._car.cameras else Sights()

    def in_call(self) -> bool:
        return bool(self._car.activity().call)

    def budget_used(self) -> float:
        return self._line.budget_used() if self._line else 0
