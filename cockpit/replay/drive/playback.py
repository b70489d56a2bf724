"""Gives the agent all that reached it on a recorded drive, at the same times, and compares its decisions."""

import contextlib
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from cockpit.agent.rulebook import load_rulebook
from cockpit.config.mcp import McpServer
from cockpit.config.settings import Settings
from cockpit.core import outside
from cockpit.core.bus import Bus, Logged
from cockpit.core.clock import VirtualClock
from cockpit.core.gate_events import Settled
from cockpit.core.screen import SCREEN
from cockpit.core.services import Report
from cockpit.dialogue.events import Chosen, Heard, Permitted
from cockpit.recording import drive_file
from cockpit.replay.cab import Cab
from cockpit.replay.drive import stand_ins
from cockpit.replay.results import ScenarioResult, StepResult
from cockpit.replay.scenario import Scenario
from cockpit.skills.car import Car
from cockpit.vehicle.link import Update

_DECISION = ("tool", "arguments", "verdict", "status", "rule", "effects")


def with_rules_of(drive: Path, settings: Settings) -> Settings:
    """The drive's own rules, but for those that the user has replaced."""
    rules = {
        key: drive.parent / drive_file.RULES / name for key, name in drive_file.start_of(drive).rules.items()
    }
    return settings.with_rule_files(rules | settings.rule_files)


def play_drive(scenario: Scenario, settings: Settings) -> ScenarioResult:
    with contextlib.closing(_Playback(scenario.path, with_rules_of(scenario.path, settings))) as playback:
        for line, at, kind, content in drive_file.read_log(scenario.path):
            try:
                playback.take(line, at, kind, content)
            except (ValueError, TypeError, LookupError, AttributeError):
                raise drive_file.damaged(scenario.path, line) from None
        return ScenarioResult(scenario, playback.compared())


class _Playback:
    def __init__(self, path: Path, settings: Settings) -> None:
        start, self._clock = drive_file.start_of(path), VirtualClock()
        answers = self._answers = stand_ins.Answers(
            drive_file.Surroundings(start.language, start.cloud, "on_event")
        )
        self._turns: list[tuple[StepResult, list[dict[str, Any]]]] = [(StepResult(1), [])]
        car = Car(
            stand_ins.RecordedLink(answers),
            {name: stand_ins.RecordedService(name, answers) for name in start.services},
            lambda: answers.now.contacts,
            lambda: answers.now.activity,
            manual_lookup=stand_ins.recorded_lookup() if start.has_manual else None,
            cameras=stand_ins.RecordedCameras(self._clock, answers),
        )
        if SCREEN in start.services:
            car = car.with_screen(cast(Any, stand_ins.RecordedScreen(SCREEN, answers)))
        servers = (name.removeprefix(outside.PREFIX) for name in start.services if outside.is_outside(name))
        rulebook = load_rulebook(settings.overridden(mcp=dict.fromkeys(servers, McpServer(url="recorded"))))
        cameras = rulebook.cameras.model_copy(update={"suggest_rest": start.suggest_rest})
        rulebook = replace(rulebook, contacts={}, cameras=cameras)
        line = stand_ins.recorded_line(start, answers) if start.cloud != "local" else None
        (bus := Bus()).observe(self._observe)
        self._cab = Cab(bus, self._clock, rulebook, car, start.language, line, start.shadow)
        self._agent, self.close = self._cab.agent, self._cab.close

    def take(self, line: int, at: float, kind: str, content: Any) -> None:
        if kind == "surroundings" and content.get("resumes", 0) > self._clock.resumes():
            self._clock.suspend(max(0, at - self._clock.now()))
        self._clock.advance(max(0, at - self._clock.now()))
        signals = self._agent.signals
        if kind == "update":
            signals.update(drive_file.adapter(Update).validate_python(content))
        elif kind == "connected":
            signals.connected(float(content))
        elif kind == "disconnected":
            signals.disconnected()
        elif kind == "reply":
            self._answers.give(*content)
        elif kind == "report":
            self._answers.give(content[0], content[1], drive_file.adapter(Report).validate_python(content[2]))
        elif kind == "surroundings":
            self._surround(content)
        elif kind == "decided":
            self._turns[-1][1].append({key: content[key] for key in _DECISION})
        # With no manual, the agent answers its own question.
        elif kind in drive_file.FROM_OUTSIDE and (kind != "LookedUp" or self._agent.car.manual_lookup):
            if drive_file.begins_turn(event := drive_file.event_from(kind, content)):
                self._turns.append((StepResult(line), []))
            self._cab.post(event)

    def compared(self) -> list[StepResult]:
        for result, then in self._turns:
            calls = (call | why for call, why in zip(result.calls, result.grounds, strict=True))
            if (now := [{key: call[key] for key in _DECISION} for call in calls]) != then:
                result.fail("decisions", then, now)
        results = [result for n, (result, then) in enumerate(self._turns) if n or then or result.calls]
        results = results or [StepResult(1).give_up("the drive holds no turn")]
        results[-1].note_fault(self._agent.bus)
        return results

    def _surround(self, changed: dict[str, Any]) -> None:
        now = drive_file.adapter(drive_file.Surroundings).validate_python(
            drive_file.plain(self._answers.now) | changed
        )
        self._answers.now, post = now, self._cab.post
        post(
            Chosen(
                now.language if "language" in changed else None,
                now.cloud,
                now.vision if "vision" in changed else None,
            )
        )
        post(Permitted(now.cloud_allowed, now.share_location, not now.microphone_off))
        if "facts" in changed and (driver := self._agent.memory.driver()):
            self._cab.memory.erase(driver)
            for fact in now.facts:
                self._cab.memory.keep(driver, *fact)

    def _observe(self, event: object) -> None:
        result = self._turns[-1][0]
        if isinstance(event, Heard) and event.text:
            result.heard.append(event.text)
        elif isinstance(event, Logged) and event.kind == "said":
            result.said.append(str(event.fields["text"]))
        elif isinstance(event, Settled):
            for receipt in event.receipts:
                result.add(receipt)
                moved = (o for o in receipt.outcomes if o.status == "success" and o.value != o.effect.before)
                result.changed |= {o.effect.signal: o.value for o in moved if o.effect.signal}
