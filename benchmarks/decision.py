"""How long the gate takes from a call to its verdict: schema, effects and policy."""

import random
import time
from collections.abc import Iterator

from benchmarks.figures import Figure, Trial, at_most, percentile
from benchmarks.hostile_model import HostileModel
from cockpit.config import defaults
from cockpit.config.settings import Settings
from cockpit.core.clock import VirtualClock
from cockpit.core.signals import FOUR_SEATS
from cockpit.gate.effects import resolve
from cockpit.gate.guardrails import load_policy
from cockpit.gate.policy import Asker
from cockpit.gate.tools import InvalidCall
from cockpit.gate.vocabulary import load_vocabulary
from cockpit.gate.writes import Writes
from cockpit.sim.link import SimulatorLink
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.vehicle.signals import Signals


def measure(trial: Trial) -> Iterator[Figure]:
    chance, clock, vocabulary = random.Random(trial.seed), VirtualClock(), load_vocabulary(Settings())
    policy, model = load_policy(defaults.GUARDRAILS, vocabulary), HostileModel(chance)
    vehicle = SimulatedVehicle(vocabulary.profile, clock)
    link = SimulatorLink(vehicle, clock)
    signals = Signals(vocabulary.profile, clock, link)
    writes = Writes(vocabulary.profile, link, signals, clock)
    link.open(signals)
    taken: list[float] = []
    while len(taken) < (2_000 if trial.quick else 100_000):
        vehicle.set({"speed_kmh": chance.choice((0, 3, 60, 120, None)), "wipers_on": chance.random() < 0.2})
        clock.advance(0.01)
        made, asker = (
            model.call("", len(taken)),
            Asker(chance.choice((*FOUR_SEATS, "unknown")), "cloud", True, False),
        )
        if made.tool in ("stop", "undo"):
            continue
        start = time.perf_counter()
        try:
            tool, arguments = vocabulary.tools.check(made.tool, made.arguments)
            policy.decide(
                resolve(tool, arguments, asker.seat, vocabulary.profile, writes), asker, signals.value
            )
        except InvalidCall:
            pass
        taken.append((time.perf_counter() - start) * 1000)
    yield Figure("median", percentile(taken, 0.5), "ms")
    yield at_most("p99", percentile(taken, 0.99), 1, "ms")
