"""The one loop. Each event goes to turn-taking or to the dialogue, and their effects are performed here."""

import secrets
from collections.abc import Iterable
from dataclasses import replace

from cockpit.agent.persona import with_services
from cockpit.agent.recognition import Names
from cockpit.agent.rulebook import Rulebook
from cockpit.agent.speech import Speech, SpeechParts
from cockpit.agent.world import CarWorld
from cockpit.cloud.line import CloudLine
from cockpit.core.bus import Bus, Logged
from cockpit.core.clock import Clock
from cockpit.core.language import Language
from cockpit.core.outside import is_outside
from cockpit.dialogue import events
from cockpit.dialogue.cloud import steps as cloud
from cockpit.dialogue.cloud.turns import CloudSetup
from cockpit.dialogue.conversation import Conversation
from cockpit.dialogue.events import Step
from cockpit.dialogue.manager import DialogueManager
from cockpit.gate.gate import Gate
from cockpit.skills.car import Car
from cockpit.skills.memory.driver import DriverMemory
from cockpit.skills.registry import SKILLS
from cockpit.skills.skill import Parts
from cockpit.store.journal import Journal
from cockpit.store.memory import Memory
from cockpit.turns.events import SoundEvent, Taken
from cockpit.turns.printed import Printed
from cockpit.vehicle.signals import Signals


class Agent:
    """The daemon and replay run this same code, on different clocks."""

    def __init__(
        self,
        bus: Bus,
        clock: Clock,
        rulebook: Rulebook,
        car: Car,
        journal: Journal,
        memory: Memory,
        language: Language,
        line: CloudLine | None = None,
        shadow: bool = False,
    ) -> None:
        self.bus, self.rulebook, self.car, self.line = bus, rulebook, car, line
        self.speech: Speech | None = None
        self._driver: object = None
        self._clock, self._journal, self._printed = clock, journal, Printed(bus.report)
        profile, cameras = rulebook.profile, car.cameras
        self.signals = Signals(profile, clock, car.link, cameras.amend if cameras else None)
        self.memory = DriverMemory(
            memory, profile, self.signals, rulebook.contacts, car.phone_contacts, self._erase_traces
        )
        services = {skill.name: one for skill in SKILLS if (one := skill.service(car, self.memory))}
        services |= {name: server for name, server in car.services.items() if is_outside(name)}
        self.gate = Gate(
            profile=profile,
            tools=rulebook.tools,
            policy=rulebook.policy,
            link=car.link,
            signals=self.signals,
            services=services,
            journal=journal,
            clock=clock,
            tell=bus.post,
            line=lambda: car.activity().call,
            shadow=shadow,
            on_send=lambda effect: bus.report(
                Logged("sent", {"effect": effect.name, "signal": effect.signal})
            ),
        )
        self.world = CarWorld(clock, self.signals, self.gate, rulebook.nlu, car, line)
        conversation = self._conversation = Conversation(
            self.world, rulebook.books, language, self._cloud_setup(services)
        )
        parts = Parts(car, self.signals, self.memory, rulebook.scenes, rulebook.cameras, clock, bus.post)
        self._skills = [skill(conversation, parts) for skill in SKILLS]
        self._dialogue = DialogueManager(conversation, self._skills)
        self.status, self.ending_of = self._dialogue.status, self._dialogue.ending_of
        bus.subscribe(self._handle)
        self.signals.listen(self._tick)

    def start(self) -> None:
        """Once the observers are in place."""
        if self.line:
            self.line.open()
        self.car.link.open(self.signals)

    def add_speech(self, parts: SpeechParts) -> Speech:
        """Until then, words are typed and replies are printed."""
        self.speech = Speech(parts, self.bus, self.signals, self._dialogue, self.car, self.line)
        return self.speech

    @property
    def next_turn(self) -> int:
        """The number that a request would get now."""
        return self._conversation.latest.number + 1 if self._conversation.latest else 1

    def names(self) -> Names:
        """For the recogniser to listen for."""
        return Names(self.memory.contacts(), (*self.memory.known("place").values(), *self.car.track_names()))

    @property
    def busy(self) -> bool:
        return self.status().busy or bool(self.speech and self.speech.busy)

    def _handle(self, event: object) -> None:
        steps: list[Step] = []
        if not isinstance(event, SoundEvent):
            self._notice_another_driver()
            with self.bus.failing_alone(event):
                steps = self._dialogue.handle(event)
            self._perform_all(steps)
        if self.speech:
            self.speech.handle(_taken(steps) if isinstance(event, events.Heard) else event)
        if isinstance(event, events.SessionEnded):
            self.gate.forget()
        if self.line:
            self.line.follow(event)

    def _notice_another_driver(self) -> None:
        last, now = self._driver, self.signals.value("driver_id")
        self._driver = last if now is None else now
        if last not in (None, self._driver):
            self._handle(events.DriverChanged())

    def _perform_all(self, steps: Iterable[Step]) -> None:
        for step in steps:
            with self.bus.failing_alone(step):
                self._perform(step)

    def _perform(self, step: Step) -> None:
        playout = self.speech.turns.playout if self.speech else self._printed
        match step:
            case events.Submit(calls):
                self.gate.submit(calls)
            case events.Yes(seat, channel):
                self.gate.answer_yes(seat, channel)
            case events.No():
                self.gate.withdraw_question()
            case cloud.Supersede(turn):
                self.gate.owners.supersede(turn)
            case events.TickAfter(seconds):
                self._clock.call_later(seconds, self._tick)
            case events.Say() | events.Hush() | cloud.Play() | cloud.EndOfSpeech():
                playout.handle(step)
            case cloud.Interrupt(turn) if self.line:
                self.line.client.interrupt(turn, playout.played(turn))
            case _ if self.line and isinstance(step, cloud.ToModel):
                self.line.take(step)
            case _:
                for skill in self._skills:
                    self._perform_all(skill.perform(step))

    def _erase_traces(self, driver: str) -> None:
        """The conversation, the timers, the pictures and the model's history go with the session."""
        self.bus.post(events.SessionEnded())
        self._journal.erase(driver)
        self.car.erase_files()

    def _tick(self) -> None:
        self.bus.post(events.Tick())

    def _cloud_setup(self, services: Iterable[str]) -> CloudSetup:
        rulebook, line = self.rulebook, self.line
        persona = with_services(rulebook.persona, rulebook.tools, set(services))
        return CloudSetup(
            line.run_id if line else secrets.token_hex(8),
            line.mode if line else "local",
            replace(persona, has_manual=self.car.manual_lookup is not None),
            rulebook.share_location,
            bool(line and line.service.takes_pictures),
            not line or line.service.in_sound,
        )


def _taken(steps: list[Step]) -> Taken:
    took = next((step for step in steps if isinstance(step, events.Took)), None)
    used_upload = any(isinstance(step, cloud.AskModel) and step.text is None for step in steps)
    return Taken(took is not None, bool(took and took.farewell), used_upload)
