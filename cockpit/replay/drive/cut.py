"""Turns a stretch of a recorded drive into a scenario for the simulator."""

import asyncio
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cockpit.agent.rulebook import load_rulebook
from cockpit.config.document import Document
from cockpit.config.settings import Settings
from cockpit.core import cloud
from cockpit.core.errors import BadInput
from cockpit.core.signals import Profile, Value, tidy
from cockpit.dialogue.events import Heard, Pressed
from cockpit.recording import drive_file
from cockpit.replay.drive.playback import with_rules_of
from cockpit.replay.player import play
from cockpit.replay.scenario import ScenarioReader
from cockpit.vehicle.settings import checked_value

Values = dict[str, Value | None]
_WORTH_A_WAIT_S = 1.0


@dataclass
class Turn:
    event: Heard | Pressed
    began_at: float
    before: Values
    """Empty while the vehicle can't be reached."""
    surroundings: dict[str, Any]
    ended_at: float
    moving: set[str]
    said: list[str] = field(default_factory=list)
    decided: list[dict[str, Any]] = field(default_factory=list)
    model: list[dict[str, Any]] = field(default_factory=list)

    @property
    def words(self) -> str:
        return self.event.text if isinstance(self.event, Heard) else f"({self.event.button})"


def turns_of(drive: Path) -> list[Turn]:
    path = _log_in(drive)
    drive_file.start_of(path)
    values: Values = {}
    moving: set[str] = set()
    surroundings: dict[str, Any] = {}
    turn, turns = None, list[Turn]()
    for line, at, kind, content in drive_file.read_log(path):
        try:
            event = drive_file.event_from(kind, content) if kind in drive_file.FROM_OUTSIDE else None
            if kind == "update":
                for signal, (value, _, motion) in content[1].items():
                    values[signal] = tidy(value) if isinstance(value, float) else value
                    (moving.discard if motion == "still" else moving.add)(signal)
            elif kind == "disconnected":
                values.clear()
            elif kind == "surroundings":
                surroundings = surroundings | content
            elif isinstance(event, Heard | Pressed) and drive_file.begins_turn(event):
                turns.append(turn := Turn(event, at, dict(values), surroundings, at, set(moving)))
            elif turn and kind == "said":
                turn.said.append(str(content))
            elif turn and kind == "decided":
                own = turns[-1 - _turns_ago(content)]
                own.decided.append(content)
                own.ended_at = own.ended_at if content["origin"] == "timer" else at
            elif turn and event:
                _follow_model(turn.model, event)
        except (ValueError, TypeError, LookupError, AttributeError):
            raise drive_file.damaged(path, line) from None
    return turns


def _turns_ago(call: dict[str, Any]) -> int:
    """A call that a later turn has halted ends in that turn, on the simulator too."""
    halted = any(outcome["cause"] in ("stopped", "superseded") for outcome in call["outcomes"])
    return 0 if halted or call["origin"] == "timer" else int(call.get("turns_ago", 0))


def cut_scenario(
    drive: Path, first: int, last: int | None, settings: Settings
) -> tuple[dict[str, Any], list[str]]:
    """Also gives where the simulator differs from the drive."""
    every = turns_of(drive)
    if not first <= (last := last or len(every)) <= len(every):
        raise BadInput(f"{drive}: has {len(every)} turns, so none from {first} to {last}")
    rulebook = load_rulebook(with_rules_of(_log_in(drive), settings))
    turns, world = every[first - 1 : last], _World(rulebook.profile)
    given: dict[str, Any] = world.changes_to(turns[0])
    for kind, name, value in turns[0].surroundings.get("facts", ()):
        given.setdefault("memory", {}).setdefault(kind, {})[name] = value
    steps = world.link_steps(turns[0])
    for turn, after in zip(turns, [*turns[1:], None], strict=True):
        steps += _steps(turn, after, world)
    scenario = {
        "name": f"{_log_in(drive).resolve().parent.name}, turns {first} to {last}",
        "language": turns[0].surroundings.get("language", "en"),
        "given": given,
        "steps": steps,
    }
    checked = ScenarioReader(rulebook.profile, rulebook.tools).scenario(Document(drive, scenario, {}), ())
    played = asyncio.run(play(checked, rulebook)).steps
    return scenario, [f"step {n}: {failure}" for n, step in enumerate(played, 1) for failure in step.failures]


def _log_in(drive: Path) -> Path:
    return drive / drive_file.LOG if drive.is_dir() else drive


def _follow_model(responses: list[dict[str, Any]], event: object) -> None:
    if isinstance(event, cloud.ReplyStarted):
        responses.append({})
    elif responses and isinstance(event, cloud.ReplyWords):
        responses[-1]["say"] = responses[-1].get("say", "") + event.delta
    elif responses and isinstance(event, cloud.ToolCalls):
        before = {"before": responses[-1]["say"]} if "say" in responses[-1] else {}
        responses[-1] = before | {"calls": [{"name": c.name, "arguments": c.arguments} for c in event.calls]}


def _steps(turn: Turn, after: Turn | None, world: "_World") -> list[dict[str, Any]]:
    event, step = turn.event, dict[str, Any]()
    if isinstance(event, Heard):
        step = {"say": event.text} | ({"seat": event.seat} if event.seat != "driver" else {})
        step |= {"woken": False} if event.address != "woken" else {}
        step |= {"continues": True} if event.continues else {}
        step |= {"barge_in": True} if event.channel == "loudspeaker" else {}
    else:
        step = {"touch": event.button} if isinstance(event.button, str) else {"wait": 0}
    step |= {"cloud": turn.model} if turn.model else {}
    own = [call for call in turn.decided if call["origin"] != "timer"]
    timed = [call for call in turn.decided if call["origin"] == "timer"]
    if after and after.moving and not own:
        # The next turn cuts in, so this one has no outcome of its own.
        return [step | {"lasts": round(after.began_at - turn.began_at, 1)}]
    step["expect"] = world.expectation(own)
    if len(turn.said) == 1 and not timed:
        step["expect"]["said_has"] = turn.said[0]
    if after is None:
        return [step]
    between = world.link_steps(after)
    later = world.expectation(timed)
    between += [{"set": changes}] if (changes := world.changes_to(after)) else []
    if (gap := after.began_at - turn.ended_at) >= _WORTH_A_WAIT_S or timed:
        between.append({"wait": round(gap, 1)} | ({"expect": later} if timed else {}))
    return [step, *between]


class _World:
    """The simulator as the scenario will have left it, so that only the differences are set."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._values, self._down = profile, profile.at_start(), False

    def changes_to(self, turn: Turn) -> Values:
        changes: Values = {}
        for signal in (s for s in turn.before if s in self._profile.signals and s not in turn.moving):
            try:
                value = checked_value(self._profile, signal, turn.before[signal])
            except ValueError:
                value = None
            if value != self._values[signal]:
                changes[signal] = self._values[signal] = value
        return changes

    def link_steps(self, turn: Turn) -> list[dict[str, Any]]:
        was, self._down = self._down, not turn.before
        return [{"fault": "vehicle_down" if self._down else "none"}] if was != self._down else []

    def expectation(self, decided: list[dict[str, Any]]) -> dict[str, Any]:
        calls = [{key: call[key] for key in ("tool", "verdict", "status", "rule")} for call in decided]
        outcomes = [outcome for call in decided for outcome in call["outcomes"] if outcome["signal"]]
        # Where a halted part came to rest depends on the motor.
        if not all(o["status"] == "success" and not o["effect"].endswith(".halt") for o in outcomes):
            return {"calls": calls}
        changed = {o["signal"]: o["value"] for o in outcomes if o["value"] != self._values.get(o["signal"])}
        self._values |= changed
        return {"calls": calls, "changed": changed}
