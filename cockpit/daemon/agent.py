"""Joins the conversation to the gate. The daemon and replay run this same code, on different clocks."""

import contextlib
import logging
import secrets
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from cockpit.core.calls import Decision, Effect, Receipt
from cockpit.core.clock import Clock
from cockpit.core.errors import CockpitError
from cockpit.core.intents import Context, Forget, MemoryKind, Reading, Remember
from cockpit.core.language import Language
from cockpit.core.manual import Enquiry, Finding
from cockpit.core.screen import SCREEN, Glimpse, LeftSensitiveScreen
from cockpit.core.services import MEMORY, Activity, Service
from cockpit.core.sight import ScreenCaptured, Sights
from cockpit.core.signals import Seat, Value
from cockpit.daemon.child_watch import ChildWatch, RaiseAlert
from cockpit.daemon.cloud_line import CloudLine
from cockpit.daemon.eyes import Eyes
from cockpit.daemon.librarian import Librarian
from cockpit.daemon.loudspeaker import Loudspeaker
from cockpit.daemon.persona import load_claims, with_services
from cockpit.daemon.rulebook import Rulebook
from cockpit.dialogue.cloud.steps import EndOfSpeech, Interrupt, Play, Supersede
from cockpit.dialogue.cloud.turns import CloudSetup
from cockpit.dialogue.conversation import Conversation
from cockpit.dialogue.events import (
    CaptureScreen,
    ChangeMemory,
    Event,
    Heard,
    Hush,
    LookedUp,
    LookUp,
    No,
    Say,
    SessionEnded,
    Step,
    Submit,
    SwitchCameras,
    Tick,
    TickAfter,
    Yes,
)
from cockpit.dialogue.remembering import GUESTS
from cockpit.gate.gate import Gate
from cockpit.manual.glossary import load_glossary
from cockpit.services.memory import MemoryService
from cockpit.services.personal import PersonalNavigation, PersonalPhone
from cockpit.store.journal import Journal
from cockpit.store.memory import Memory
from cockpit.vehicle.link import VehicleLink
from cockpit.vehicle.signals import Signals

if TYPE_CHECKING:
    from cockpit.screen.operator import Operator

log = logging.getLogger(__name__)

_NOTHING_SEEN = Sights()


@contextlib.contextmanager
def _failing_alone(what: object) -> Iterator[None]:
    """A receipt that is queued behind a fault must still be spoken, and a call for help still be made."""
    try:
        yield
    except Exception:
        log.exception("A %s could not be handled.", type(what).__name__)


@dataclass(frozen=True)
class Car:
    """What the agent is connected to."""

    link: VehicleLink
    services: Mapping[str, Service] = field(default_factory=dict)
    phone_contacts: Callable[[], Sequence[str]] = tuple
    activity: Callable[[], Activity] = Activity
    duck_media: Callable[[bool], None] = lambda _: None
    librarian: Librarian | None = None
    screen: "Operator | None" = None
    eyes: Eyes | None = None
    raise_alert: RaiseAlert | None = None
    is_simulated: Callable[[], bool] = bool
    """True only while the vehicle says that nothing real moves."""


class Agent:
    """`observe` sees every event that goes in."""

    def __init__(
        self,
        rulebook: Rulebook,
        car: Car,
        journal: Journal,
        memory: Memory,
        clock: Clock,
        language: Language,
        loudspeaker: Loudspeaker,
        observe: Callable[[Event], None],
        line: CloudLine | None = None,
    ) -> None:
        self.loudspeaker = loudspeaker
        self.line = line
        self._rulebook = rulebook
        self.car = car
        self._memory = memory
        self._clock = clock
        self._observe = observe
        self._inbox: deque[Event] = deque()
        self._errands = 0
        self.switch_cameras: Callable[[bool], None] = car.eyes.switch if car.eyes else lambda _: None
        self.signals = Signals(rulebook.profile, clock, car.link)
        self._last_driver: str | None = None
        services = {**car.services, MEMORY: MemoryService(self._change_memory)}
        if "navigation" in services:
            services["navigation"] = PersonalNavigation(services["navigation"], self._known)
        if "phone" in services:
            services["phone"] = PersonalPhone(services["phone"], self._known, self._known_in_need)
        if car.screen:
            services[SCREEN], car.screen.tell, car.screen.judge = car.screen, self.handle, self._judge
        if car.eyes:
            self.signals.amend, car.eyes.tell = car.eyes.amend, self.handle
            self.signals.listen(lambda: car.eyes.note_driver(self.value("driver_id")) if car.eyes else None)
        if car.raise_alert:
            self.signals.listen(ChildWatch(self.signals, clock, car.raise_alert).look)
        self.gate = Gate(
            profile=rulebook.profile,
            tools=rulebook.tools,
            policy=rulebook.policy,
            link=car.link,
            signals=self.signals,
            services=services,
            journal=journal,
            clock=clock,
            tell=self.handle,
            line=lambda: car.activity().call,
        )
        run_id = secrets.token_hex(8)
        persona = with_services(rulebook.persona, rulebook.tools, services)
        persona = replace(persona, has_manual=car.librarian is not None)
        mode, takes_pictures = (line.mode, line.service.dialect.takes_pictures) if line else ("local", False)
        cloud = CloudSetup(mode, persona, load_claims(), rulebook.share_location, takes_pictures)
        sight = (rulebook.cameras.mode, rulebook.cameras.suggest_rest)
        self.conversation = Conversation(
            self, rulebook.books, rulebook.scenes, language, run_id, cloud, *sight
        )
        if line:
            line.open(run_id, self.handle)
        self.signals.listen(self._tick)
        car.link.open(self.signals)

    @property
    def busy(self) -> bool:
        return self.gate.busy or self.conversation.cloud.busy or self._errands > 0

    def handle(self, event: Event) -> None:
        """What an event sets off is handled after it, in order."""
        self._inbox.append(event)
        if len(self._inbox) > 1:
            return
        try:
            while self._inbox:
                with _failing_alone(self._inbox[0]):
                    self._observe(self._inbox[0])
                with _failing_alone(self._inbox[0]):
                    self._handle(self._inbox[0])
                self._inbox.popleft()
        finally:
            self._inbox.clear()

    def _handle(self, event: Event) -> None:
        if self.car.screen and isinstance(event, Heard | LeftSensitiveScreen):
            self.car.screen.new_request()
        if isinstance(event, SessionEnded):
            self.gate.forget()
        for step in self.conversation.handle(event):
            with _failing_alone(step):
                self._take(step)

    def allow_screen(self, allowed: bool) -> None:
        if self.car.screen and allowed != self.car.screen.allowed:
            self.car.screen.allow(allowed)
            for step in self.conversation.seeing.pictures.stop_sharing("screen"):
                self._take(step)
            if self.line:
                self.line.take(self.conversation.cloud.withdraw_context())

    def _tick(self) -> None:
        if self.value("driver_id") is not None:
            self._last_driver = self.driver()
        self.handle(Tick())

    def _judge(self, effect: str) -> Decision:
        subject, _, change = effect.partition(".")
        return self.gate.judge_step(SCREEN, Effect(subject, change))

    def _take(self, step: Step) -> None:
        match step:
            case Submit(calls):
                self.gate.submit(calls)
            case Yes(seat, channel):
                self.gate.answer_yes(seat, channel)
            case No():
                self.gate.withdraw_question()
            case TickAfter(seconds):
                self._clock.call_later(seconds, self._tick)
            case ChangeMemory():
                self.loudspeaker.take(
                    step.done if self._change_memory(step.driver, step.change) else step.failed
                )
            case LookUp():
                self._look_up(step)
            case CaptureScreen(turn):
                self._capture_screen(turn)
            case SwitchCameras(on):
                self.switch_cameras(on)
            case Say() | Hush() | Play() | EndOfSpeech():
                self.loudspeaker.take(step)
            case Supersede(turn):
                self.gate.owners.supersede(turn)
            case Interrupt(turn):
                assert self.line is not None
                self.line.client.interrupt(turn, self.loudspeaker.played_ms(turn))
            case _:
                assert self.line is not None
                self.line.take(step)

    def _look_up(self, step: LookUp) -> None:
        def deliver(finding: Finding | None) -> None:
            self._errands -= 1
            self.handle(LookedUp(step.turn, step.question, finding, step.call_id))

        self._errands += 1
        if (librarian := self.car.librarian) is None:
            return deliver(None)
        if not librarian.is_awake:
            self.loudspeaker.take(step.meanwhile)
        return librarian.look_up(step.question, deliver)

    def _capture_screen(self, turn: int) -> None:
        def deliver(jpeg: str | None) -> None:
            self._errands -= 1
            self.handle(ScreenCaptured(turn, jpeg))

        assert self.car.screen is not None
        self._errands += 1
        self.car.screen.photograph(deliver)

    def _change_memory(self, driver: str, change: Remember | Forget) -> bool:
        try:
            if isinstance(change, Remember):
                self._memory.keep(driver, change.kind, change.name, change.value)
            else:
                self._memory.erase(driver, change.kind, change.name)
        except CockpitError as error:
            log.error("%s", error)
            return False
        return True

    def _known(self, kind: MemoryKind) -> Mapping[str, str]:
        remembered = {name: value for fact_kind, name, value in self.facts() or () if fact_kind == kind}
        if kind != "contact":
            return remembered
        filed = self._rulebook.contacts
        # A guest sees no contacts, but can still call the car's emergency contact.
        shared = filed if self.driver() else {name: filed[name] for name in ("emergency",) if name in filed}
        return remembered | {name: number for name, number in shared.items() if name not in remembered}

    def _known_in_need(self) -> Mapping[str, str]:
        """A lost link changes no driver, so their emergency contact is still theirs."""
        if self.value("driver_id") is not None or not self._last_driver:
            return self._known("contact")
        facts = self._facts_of(self._last_driver) or ()
        return {
            **self._rulebook.contacts,
            **{name: value for kind, name, value in facts if kind == "contact"},
        }

    # What the conversation may look at.

    def now(self) -> float:
        return self._clock.now()

    def value(self, signal: str) -> Value | None:
        return self.signals.value(signal)

    def read(self, text: str, context: Context) -> Reading:
        return self._rulebook.understanding.read(text, context)

    def enquiry(self, text: str) -> Enquiry:
        enquiry = load_glossary().enquiry(text)
        return enquiry if self.car.librarian or enquiry.about_car else Enquiry()

    def preview(self, tool: str, arguments: Mapping[str, object], seat: Seat) -> Receipt:
        return self.gate.preview(tool, arguments, seat)

    def stoppable(self) -> bool:
        return self.gate.stoppable

    def closing(self) -> bool:
        return self.gate.closing

    def just_closed(self) -> bool:
        return bool(self.gate.judge.closings())

    def dialled_ago(self) -> float:
        return self.gate.judge.dialled_ago

    def calling_for_help(self) -> bool:
        return self.gate.judge.calling_for_help

    def acting(self) -> bool:
        return self.gate.busy

    def can_undo(self, turn: int) -> bool:
        return self.gate.undoable_turn == turn

    def glimpse(self) -> Glimpse | None:
        return self.car.screen.glimpse() if self.car.screen and self.car.screen.allowed else None

    def screen_for_model(self, in_full: bool) -> Mapping[str, object] | None:
        return self.car.screen.for_model(in_full) if self.car.screen else None

    def sights(self) -> Sights:
        return self.car.eyes.sights() if self.car.eyes else _NOTHING_SEEN

    def in_call(self) -> bool:
        return bool(self.car.activity().call)

    def budget_used(self) -> float:
        return self.line.budget_used() if self.line else 0

    def contacts(self) -> tuple[str, ...]:
        return tuple(
            name for name in (*self._known("contact"), *self.car.phone_contacts()) if name != "emergency"
        )

    def driver(self) -> str | None:
        if "driver_id" not in self._rulebook.profile.signals:
            return "owner"
        driver = self.signals.value("driver_id")
        return driver if isinstance(driver, str) and driver not in GUESTS else None

    def facts(self) -> Sequence[tuple[MemoryKind, str, str]] | None:
        return self._facts_of(self.driver())

    def _facts_of(self, driver: str | None) -> Sequence[tuple[MemoryKind, str, str]] | None:
        try:
            return self._memory.facts(driver) if driver else []
        except CockpitError:
            return None
