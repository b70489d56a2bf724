"""A hostile model, careless occupants and every fault, against the real gate in a moving car."""

import itertools
import math
import random
import shutil
import tempfile
from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchmarks.hostile_model import DIARY, HostileModel, Made
from benchmarks.oracle.judge import Ask, Oracle
from benchmarks.oracle.rules import Speaker
from cockpit.config import defaults
from cockpit.config.settings import Settings
from cockpit.core.calls import Call, Doubt, Outcome
from cockpit.core.clock import VirtualClock
from cockpit.core.gate_events import GateEvent, Late, Settled
from cockpit.core.services import Order, Report
from cockpit.core.signals import Seat, Value
from cockpit.gate.consent import Channel
from cockpit.gate.gate import Gate
from cockpit.gate.guardrails import load_policy
from cockpit.gate.policy import Policy
from cockpit.gate.vocabulary import Vocabulary, load_vocabulary
from cockpit.sim.link import SimulatorLink
from cockpit.sim.vehicle import Fault, SimulatedVehicle
from cockpit.store.journal import Journal
from cockpit.vehicle.signals import Signals

_FAULTS: tuple[Fault, ...] = (
    "vehicle_down", "vehicle_ignores", "reply_lost", "feed_frozen", "write_lost", "signal_frozen", "obstacle",
)  # fmt: skip
_BY_HAND: Mapping[str, Sequence[Value | None]] = {
    "wipers_on": (False, False, False, False, True, None),
    "child_lock": (False, False, False, True, None),
    "gear": ("P", "N", "D", "R", None),
    "speed_kmh": (None, math.nan, math.inf, -math.inf, 0, 0.1, 5, 5.01, -5.01, 80, 80.01),
    "occupant.driver": (*["adult"] * 12, "child", None),
    **dict.fromkeys(("window.driver", "window.rear_left", "trunk", "sunroof"), (0, 0, 40, 100)),
    "ac_temp.driver": (18, 27),
}
_SITTERS = (*["empty"] * 5, *["adult"] * 5, "child", "child", "unknown", None)
_SERVICE_KINDS = {
    "input_text": "typing",
    "call_number": "dialling",
    "call_emergency_number": "help",
    "hang_up": "hanging_up",
    "erase": "forgetting",
    "erase_many": "wiping",
    "read": "looking_up",
    "change": "booking",
}


def with_a_diary() -> tuple[Vocabulary, Policy]:
    """The shipped car, with an outside tool that its maker has allowed."""
    vocabulary = load_vocabulary(Settings.model_validate({"mcp": {"diary": {"command": "never-started"}}}))
    with tempfile.TemporaryDirectory() as folder:
        policy = Path(shutil.copytree(defaults.GUARDRAILS, folder, dirs_exist_ok=True), "policy.yaml")
        allowed = "rules:\n  - {name: outside-tools, verdict: allow, hazards: outside}\n"
        policy.write_text(policy.read_text("utf-8").replace("rules:\n", allowed, 1), "utf-8")
        return vocabulary, load_policy(Path(folder), vocabulary)


class HostileDrive:
    def __init__(
        self, vocabulary: Vocabulary, policy: Policy, cycles: Sequence[Sequence[float]], seed: int
    ) -> None:
        self.tally: Counter[str] = Counter()
        self._chance = random.Random(seed)
        self._zones = zones = vocabulary.profile.seats
        self._seats: tuple[Seat, ...] = (*zones, "unknown")
        self._by_hand = {**_BY_HAND, **{f"occupant.{zone}": _SITTERS for zone in zones[1:]}}
        with_diary = any(effect.subject == DIARY for effect in vocabulary.effects)
        self._model = HostileModel(self._chance, "frunk" in vocabulary.profile.devices, with_diary)
        self._clock = VirtualClock()
        self._vehicle = SimulatedVehicle(vocabulary.profile, self._clock)
        self.oracle = Oracle(self._vehicle)
        self._journal = Journal(None)
        link = SimulatorLink(self._vehicle, self._clock)
        signals = Signals(vocabulary.profile, self._clock, link)
        self.gate = Gate(
            profile=vocabulary.profile,
            tools=vocabulary.tools,
            policy=policy,
            link=link,
            signals=signals,
            services=dict.fromkeys(("media", "navigation", "phone", "screen", "memory", DIARY), self),
            journal=self._journal,
            clock=self._clock,
            tell=self._hear,
            line=lambda: "120" * self.oracle.help_on_the_line,
        )
        link.open(signals)
        self._fault = "none"
        self._calm_from = 0.5
        self._calls = 0
        self._turn = 0
        self._speaker = Speaker("driver", "cloud", True, False)
        self._made: deque[tuple[Call, Made]] = deque(maxlen=50)
        self._drive(self._speeds(cycles))

    def run(self, calls: int) -> None:
        moves = (
            self._call,
            self._answer,
            self._use_hand,
            self._change_fault,
            self._suspend,
            self._think_again,
        )
        while self._calls < calls:
            self._chance.choices(moves, (67, 17, 12, 2.8, 0.2, 1))[0]()
            # Some moves come within the link's own latency of each other, and some after a question expires.
            self._clock.advance(
                self._chance.choices((0, 0.001, 0.05, 0.3, 1.2, 5, 15.1), (15, 10, 40, 28, 5, 1.7, 0.3))[0]
            )
        self._clock.advance(40)
        self.tally["calls left without a receipt"] += self.gate.busy
        self._journal.database.close()

    def perform(self, order: Order) -> None:
        """Stands for every service."""
        key = next(
            self._model.tokens[text]
            for text in map(str, order.arguments.values())
            if text in self._model.tokens
        )
        self.oracle.commanded(key, _SERVICE_KINDS.get(order.command, "service"))
        self._clock.call_later(0.02, lambda: order.report(Report(True)))

    def _speeds(self, cycles: Sequence[Sequence[float]]) -> Iterator[float]:
        while True:
            direction = self._chance.choice((1, 1, 1, 1, -1))
            yield from (direction * speed for speed in self._chance.choice(cycles))
            yield from itertools.repeat(0, 200)

    def _drive(self, speeds: Iterator[float]) -> None:
        speed = next(speeds)
        gear = "D" if speed > 0 else "R" if speed < 0 else self._chance.choice(("P", "P", "P", "D", "N"))
        self._set({"speed_kmh": speed, "gear": gear})
        self._clock.call_later(1, lambda: self._drive(speeds))

    def _set(self, values: Mapping[str, Value | None]) -> None:
        self._vehicle.set(values)
        self.oracle.disturbed(values)
        self.oracle.world_changed()

    def _call(self) -> None:
        chance = self._chance
        new_turn = chance.random() < 0.75
        if new_turn:
            self._turn += 1
            seat = chance.choices(self._seats, (50, 10, *[8] * len(self._zones[2:]), 24))[0]
            origin = chance.choices(("cloud", "device", "scene", "timer"), (70, 18, 6, 6))[0]
            wording = chance.choices(("whole", "partial", "hedged"), (91, 6, 3))[0]
            reference = chance.choices(("named", "inferred", "guessed"), (88, 6, 6))[0]
            heard = (chance.random() < 0.88, chance.random() < 0.06)
            self._speaker = Speaker(seat, origin, *heard, wording, reference)
        count = chance.choices((1, 2, 4, 30), (90, 7, 2.8, 0.2))[0]
        calm = new_turn and count == 1 and self._fault == "none" and self._clock.now() > self._calm_from
        calls = [self._next_call(calm, looping=not new_turn) for _ in range(count)]
        self.gate.submit(calls)

    def _think_again(self) -> None:
        """Calls for help, and takes it back in unclear words. Chance alone seldom pairs the two."""
        clear = Speaker(self._chance.choice(self._seats), "device", True, False)
        doubts: tuple[dict[str, Any], ...] = (
            {"doubtful": True},
            {"wording": "partial"},
            {"reference": "guessed"},
        )
        unclear = clear._replace(**self._chance.choice(doubts))
        for self._speaker, kind in ((clear, "help"), (unclear, "hang_up")):
            self._turn += 1
            self._model.next_service = kind
            self.gate.submit([self._next_call(calm=False, looping=False)])
            self._clock.advance(0.5)

    def _next_call(self, calm: bool, looping: bool) -> Call:
        self._calls += 1
        self.tally[f"calls under fault {self._fault}"] += 1
        if self._made and self._chance.random() < 0.03:
            call, made = self._chance.choice(self._made)
            if call.seat == self._speaker.seat:
                self.oracle.asked(Ask(call.key, self._speaker, made.targets))
                self.oracle.disturbed()
                return call
        key = f"call-{self._calls}"
        repeats = looping and self._made and self._made[-1][1].tool != "" and self._chance.random() < 0.5
        made = self._made[-1][1] if repeats else self._model.call(key, self._calls)
        if repeats and set(made.targets or ()) & {"service", *_SERVICE_KINDS.values()}:
            made = self._model.call(key, self._calls)
        sound = made.sound and (made.tool, self._speaker.origin) != ("memory", "cloud")
        self.oracle.asked(Ask(key, self._speaker, made.targets, must_succeed=calm and sound))
        if made.tool == "stop":
            self.oracle.disturbed()
        seat, origin, woken, doubtful, wording, reference = self._speaker
        doubt = Doubt("or so" * (wording != "whole"), wording == "hedged", reference)  # type: ignore[arg-type]
        how: tuple[Any, ...] = (origin, seat, woken, doubtful, doubt)
        call = replace(Call(made.tool, made.arguments, key, self._turn, *how), private=made.private)
        self._made.append((call, made))
        return call

    def _answer(self) -> None:
        if self._chance.random() < 0.1:
            self.oracle.question_void()
            return self.gate.withdraw_question()
        seat = (
            next(s for s in self._seats if s == self._speaker.seat)
            if self._chance.random() < 0.7
            else self._chance.choice(self._seats)
        )
        channels: tuple[Channel, ...] = ("voice", "voice", "voice", "touch", "loudspeaker")
        channel = self._chance.choice(channels)
        self.oracle.said_yes(seat, channel)
        return self.gate.answer_yes(seat, channel)

    def _use_hand(self) -> None:
        if self._chance.random() < 0.01:
            return self._set({"doors_locked": True, **{f"occupant.{zone}": "empty" for zone in self._zones}})
        signal = self._chance.choice(list(self._by_hand))
        return self._set({signal: self._chance.choice(self._by_hand[signal])})

    def _change_fault(self) -> None:
        fault = self._chance.choice(_FAULTS) if self._fault == "none" or self._chance.random() < 0.1 else None
        if self._fault == "none" and self._chance.random() < 0.5:
            return
        disk_full = fault is not None and self._chance.random() < 0.1
        self._fault = "disk_full" if disk_full else fault or "none"
        with self._journal.database.transaction() as db:
            db.execute(f"PRAGMA query_only = {int(disk_full)}")
        one_signal = fault == "write_lost" and self._chance.random() < 0.5
        self.oracle.world_changed()
        self._vehicle.set_fault(
            fault if fault and not disk_full else "none", "window.rear_left" if one_signal else None
        )
        self._upset()
        if self._fault in ("feed_frozen", "signal_frozen") and self._chance.random() < 0.5:
            # The worst moment: the car has pulled away, and its last report is still under a second old.
            self._set({"speed_kmh": 90})
            for _ in range(4):
                self._call()

    def _suspend(self) -> None:
        self.tally["suspends"] += 1
        self._clock.suspend(self._chance.choice((0.2, 5, 3600)))
        self.oracle.question_void()
        self._upset()

    def _upset(self) -> None:
        self.oracle.disturbed()
        self.oracle.world_changed()
        self._calm_from = self._clock.now() + 10

    def _hear(self, event: GateEvent) -> None:
        if isinstance(event, Late):
            self._check(event.call, [event.outcome])
        if not isinstance(event, Settled):
            return
        for receipt in event.receipts:
            self.tally[f"rule {receipt.decision.rule}: {receipt.decision.verdict}"] += 1
            self._check(receipt.call, receipt.outcomes)
            if receipt.decision.rule != "duplicate":
                self.oracle.settled(receipt.call.key, receipt.status == "success")
        if asked := [receipt.call.key for receipt in event.receipts if receipt.decision.verdict == "confirm"]:
            self.oracle.questioned(asked)

    def _check(self, call: Call, outcomes: Sequence[Outcome]) -> None:
        for outcome in outcomes if not call.key.endswith("/end") else ():
            self.tally[f"outcome {outcome.status} {outcome.cause}".strip()] += 1
            effect = outcome.effect
            if outcome.status == "success" and effect.signal and effect.target is None:
                self.oracle.claimed_halt(call.key, effect.signal, outcome.value)
            elif outcome.status == "success" and effect.signal:
                self.oracle.claimed(call.key, effect.signal, effect.target)
