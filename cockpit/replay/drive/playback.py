"""Gives the agent all that reached it on a recorded drive, at the same times, and compares its decisions."""

import contextlib
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from cockpit.config.settings import Settings
from cockpit.core.clock import VirtualClock
from cockpit.core.news import Settled
from cockpit.core.screen import SCREEN
from cockpit.core.services import Report
from cockpit.daemon import tape
from cockpit.daemon.agent import Agent, Car
from cockpit.daemon.loudspeaker import Printed
from cockpit.daemon.rulebook import load_rulebook
from cockpit.dialogue.events import Event, Heard, Pressed
from cockpit.replay.drive import stand_ins
from cockpit.replay.results import ScenarioResult, StepResult
from cockpit.replay.scenario import Scenario
from cockpit.store.journal import Journal
from cockpit.store.memory import Memory
from cockpit.vehicle.link import Update

_DECISION = ("tool", "arguments", "verdict", "status", "rule", "effects")


def with_rules_of(drive: Path, settings: Settings) -> Settings:
    """The drive's own rules, but for those that the user has replaced."""
    rules = {key: drive.parent / tape.RULES / name for key, name in tape.start_of(drive).rules.items()}
    return settings.with_rule_files(rules | settings.rule_files)


def begins_turn(event: Event) -> bool:
    return bool(event.text) if isinstance(event, Heard) else isinstance(event, Pressed)


def play_drive(scenario: Scenario, settings: Settings) -> ScenarioResult:
    with contextlib.closing(_Playback(scenario.path, with_rules_of(scenario.path, settings))) as playback:
        for line, at, kind, content in tape.read_tape(scenario.path):
            try:
                playback.take(line, at, kind, content)
            except (ValueError, TypeError, LookupError, AttributeError):
                raise tape.damaged(scenario.path, line) from None
        return ScenarioResult(scenario, playback.compared())


class _Playback:
    def __init__(self, path: Path, settings: Settings) -> None:
        start, self._clock = tape.start_of(path), VirtualClock()
        answers = self._answers = stand_ins.Answers(
            tape.Surroundings(start.language, start.cloud, "on_event")
        )
        self._journal, self._memory = Journal(None), Memory(None)
        self._turns: list[tuple[StepResult, list[dict[str, Any]]]] = [(StepResult(1), [])]
        car = Car(
            stand_ins.TapedLink(answers),
            {name: stand_ins.TapedService(name, answers) for name in start.services if name != SCREEN},
            lambda: answers.now.contacts,
            lambda: answers.now.activity,
            librarian=stand_ins.taped_librarian() if start.has_manual else None,
            screen=cast(Any, stand_ins.TapedScreen(SCREEN, answers)) if SCREEN in start.services else None,
            eyes=stand_ins.TapedEyes(self._clock, answers),
        )
        rulebook = load_rulebook(settings)
        cameras = rulebook.cameras.model_copy(update={"suggest_rest": start.suggest_rest})
        self._agent = Agent(
            replace(rulebook, contacts={}, cameras=cameras),
            car,
            self._journal,
            self._memory,
            self._clock,
            start.language,
            Printed(lambda text: self._turns[-1][0].said.append(text)),
            self._observe,
            stand_ins.taped_line(start, answers) if start.cloud != "local" else None,
        )
        self._agent.gate.shadow = start.shadow

    def close(self) -> None:
        self._journal.database.close()
        self._memory.database.close()

    def take(self, line: int, at: float, kind: str, content: Any) -> None:
        if kind == "surroundings" and content.get("resumes", 0) > self._clock.resumes():
            self._clock.suspend(max(0, at - self._clock.now()))
        self._clock.advance(max(0, at - self._clock.now()))
        signals = self._agent.signals
        if kind == "update":
            signals.update(tape.adapter(Update).validate_python(content))
        elif kind == "connected":
            signals.connected(float(content))
        elif kind == "disconnected":
            signals.disconnected()
        elif kind == "reply":
            self._answers.give(*content)
        elif kind == "report":
            self._answers.give(content[0], content[1], tape.adapter(Report).validate_python(content[2]))
        elif kind == "surroundings":
            self._surround(content)
        elif kind == "decided":
            self._turns[-1][1].append({key: content[key] for key in _DECISION})
        # With no manual, the agent answers its own question.
        elif kind in tape.FROM_OUTSIDE and (kind != "LookedUp" or self._agent.car.librarian):
            if begins_turn(event := tape.event_from(kind, content)):
                self._turns.append((StepResult(line), []))
            self._agent.handle(event)

    def compared(self) -> list[StepResult]:
        for result, then in self._turns:
            calls = (call | why for call, why in zip(result.calls, result.grounds, strict=True))
            if (now := [{key: call[key] for key in _DECISION} for call in calls]) != then:
                result.fail("decisions", then, now)
        return [result for n, (result, then) in enumerate(self._turns) if n or then or result.calls]

    def _surround(self, changed: dict[str, Any]) -> None:
        now = tape.adapter(tape.Surroundings).validate_python(tape.plain(self._answers.now) | changed)
        self._answers.now, conversation, cloud = now, self._agent.conversation, self._agent.conversation.cloud
        cloud.access.allowed, cloud.access.microphone_off = now.cloud_allowed, now.microphone_off
        cloud.setup = replace(cloud.setup, mode=now.cloud, share_location=now.share_location)
        if "language" in changed:
            conversation.language = now.language
        if "vision" in changed:
            conversation.seeing.pictures.mode = now.vision
        if "facts" in changed and (driver := self._agent.driver()):
            self._memory.erase(driver)
            for fact in now.facts:
                self._memory.keep(driver, *fact)

    def _observe(self, event: Event) -> None:
        result = self._turns[-1][0]
        if isinstance(event, Heard) and event.text:
            result.heard.append(event.text)
        elif isinstance(event, Settled):
            for receipt in event.receipts:
                result.add(receipt)
                moved = (o for o in receipt.outcomes if o.status == "success" and o.value != o.effect.before)
                result.changed |= {o.effect.signal: o.value for o in moved if o.effect.signal}
