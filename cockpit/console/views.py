"""Keeps the console's clients up to date. It costs nothing while there are none."""

import asyncio
import dataclasses
import math
from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any

import pydantic_core

from cockpit.agent.running import Running
from cockpit.console import events
from cockpit.console.server import Client
from cockpit.console.status import status_of
from cockpit.console.wording import functions_of, timer_of
from cockpit.core.bus import LogLine
from cockpit.core.session import StandIn
from cockpit.core.signals import POSITION, Value
from cockpit.dialogue.events import SessionEnded
from cockpit.recording.recorder import Recorder

_EVERY_S, _MEMORY_EVERY_S = 0.05, 1.0
_RECENT = 200


class Views:
    def __init__(
        self, running: Running, recorder: Recorder | None, lenders: Mapping[StandIn, Client]
    ) -> None:
        self._running, self._recorder, self._lenders = running, recorder, lenders
        self._clients: set[Client] = set()
        self._recent: deque[dict[str, Any]] = deque(maxlen=_RECENT)
        self._shown: dict[str, events.View] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._memory_read_at = -math.inf
        self._session, self._anothers_route = 0, ""
        self._whose: tuple[object, ...] = ()
        running.agent.bus.observe(self._pass_on)

    def join(self, client: Client) -> None:
        self.refresh(everything=True)
        bench, profile = self._running.bench, self._running.agent.rulebook.profile
        hello = events.Hello(
            vehicle=profile.name,
            units={signal: device.unit for signal, device in profile.signals.items() if device.unit},
            functions=functions_of(self._running.agent),
            seats=list(profile.seats),
            wheel=profile.wheel,
            bench=bench is not None,
            faults=list(bench.faults if bench else ()),
            recent=list(self._recent),
        )
        for view in (hello, *self._shown.values()):
            client.send(view.model_dump_json())
        self._clients.add(client)

    def leave(self, client: Client) -> None:
        self._clients.discard(client)

    def refresh(self, everything: bool = False) -> None:
        if self._timer:
            self._timer.cancel()
        self._forget_for_another()
        if self._clients or everything:
            self._timer = asyncio.get_running_loop().call_later(_EVERY_S, self.refresh)
            for view in self._views(everything):
                if view != self._shown.get(view.type):
                    self._shown[view.type] = view
                    self._send(view.model_dump_json())

    def _pass_on(self, line: object) -> None:
        if isinstance(line, SessionEnded):
            # An erasure ends the conversation too, though the session goes on.
            self._whose = self._whose[:1]
        if not isinstance(line, LogLine):
            return
        event = dict(line.event)
        # The status that this event brings must not wipe it.
        if self._forget_for_another():
            self.refresh()
        self._recent.append(event)
        self._send(pydantic_core.to_json(event, inf_nan_mode="null").decode())

    def _forget_for_another(self) -> bool:
        """What one driver said is not for the next to read."""
        agent, last = self._running.agent, self._whose[0] if self._whose else None
        driver = last if (now := agent.signals.value("driver_id")) is None else now
        if last not in (None, driver):
            self._anothers_route = agent.car.activity().destination
        if changed := (whose := (driver, self._running.session.phase)) != self._whose:
            self._memory_read_at = -math.inf
            self._whose, self._session = whose, self._session + 1
            self._recent.clear()
        return changed

    def _send(self, text: str) -> None:
        for client in self._clients:
            client.send(text)

    def _views(self, everything: bool) -> Iterator[events.View]:
        agent, bench = self._running.agent, self._running.bench
        turns = agent.speech.turns if agent.speech else None
        yield status_of(
            self._running,
            self._recorder.level if self._recorder else "off",
            sorted(self._lenders),
            self._session,
        )
        yield events.Caption(you=turns.caption if turns else "", car=turns.playout.caption if turns else "")
        yield events.Signals(
            values={signal: self._value(signal) for signal in agent.rulebook.profile.signals},
            moving=[signal for signal in agent.rulebook.profile.signals if self._moves(signal)],
            fault=bench.fault if bench else "none",
            network=not (agent.line and agent.line.client.unplugged),
        )
        activity = agent.car.activity()
        if activity.destination == self._anothers_route:
            activity = dataclasses.replace(activity, destination="")
        else:
            self._anothers_route = ""
        yield events.Activity(**dataclasses.asdict(activity))
        skills = agent.status().skills
        yield events.Timers(waiting=[timer_of(agent, timer) for timer in skills["timers"]])
        yield events.Pictures(
            shots=[
                events.Shot(kind=shot.kind, number=shot.number or 0, source=shot.source, jpeg=shot.jpegs[-1])
                for shot in skills["shots"]
            ]
        )
        if everything or agent.world.now() - self._memory_read_at >= _MEMORY_EVERY_S:
            self._memory_read_at, facts = agent.world.now(), agent.memory.facts()
            listed = [events.Fact(kind=kind, name=name, value=value) for kind, name, value in facts or ()]
            yield events.Memory(facts=None if facts is None else listed)

    def _moves(self, signal: str) -> bool:
        if bench := self._running.bench:
            return bench.is_moving(signal)
        sample = self._running.agent.signals.sample(signal)
        return sample is not None and sample.motion != "still"

    def _value(self, signal: str) -> Value | None:
        running = self._running
        if signal in POSITION and not running.session.allows("location"):
            return None
        value = running.bench.values[signal] if running.bench else running.agent.signals.value(signal)
        return None if isinstance(value, float) and not math.isfinite(value) else value
