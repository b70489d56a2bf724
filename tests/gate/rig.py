"""The real gate, the shipped policy and the reference vehicle, on a virtual clock."""

import functools
import itertools

from cockpit.config import defaults
from cockpit.config.settings import Settings
from cockpit.core.calls import Call
from cockpit.core.clock import VirtualClock
from cockpit.core.gate_events import Settled
from cockpit.daemon.devices import simulated_car
from cockpit.gate.gate import Gate
from cockpit.gate.guardrails import load_policy
from cockpit.gate.vocabulary import load_vocabulary
from cockpit.sim.link import SimulatorLink
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.store.journal import Journal
from cockpit.vehicle.signals import Signals

_KEYS = itertools.count()


@functools.cache
def shipped():
    vocabulary = load_vocabulary(Settings())
    return vocabulary, load_policy(defaults.GUARDRAILS, vocabulary)


def hvac(device, action, value=None, zone="driver"):
    arguments = {"zone": zone, "device": device, "action": action}
    return "hvac_seat_control", arguments if value is None else {**arguments, "value": value}


def body(device, action, **more):
    return "body_control", {"device": device, "action": action, **more}


STOP, UNDO = ("stop", {}), ("undo", {})
EMERGENCY = ("phone_call", {"action": "call_number", "number": "120"})


class Rig:
    def __init__(self, given=None, journal=None):
        vocabulary, policy = shipped()
        self.clock = VirtualClock()
        self.vehicle = SimulatedVehicle(vocabulary.profile, self.clock, given)
        self.values = self.vehicle.values
        self.writes, self.news = [], []
        self.vehicle.on_arrival.append(self.writes.append)
        link = SimulatorLink(self.vehicle, self.clock)
        self.signals = Signals(vocabulary.profile, self.clock, link)
        self.services = dict(simulated_car(link, self.clock).services)
        self.journal = journal or Journal(None)
        self.gate = Gate(
            profile=vocabulary.profile,
            tools=vocabulary.tools,
            policy=policy,
            link=link,
            signals=self.signals,
            services=self.services,
            journal=self.journal,
            clock=self.clock,
            tell=self.news.append,
        )
        link.open(self.signals)
        self.turn = 0
        self.wait(0.01)

    def wait(self, seconds):
        self.clock.advance(seconds)

    def set(self, **values):
        self.vehicle.set({signal.replace("__", "."): value for signal, value in values.items()})
        self.wait(0.01)

    def fault(self, fault, signal=None):
        self.vehicle.set_fault(fault, signal)
        self.wait(0.01)

    def start(self, *requests, same_turn=False, key=None, **how):
        self.turn += not same_turn
        self.gate.submit(
            [Call(*request, key or f"key-{next(_KEYS)}", self.turn, **how) for request in requests]
        )

    def call(self, *requests, **how):
        self.start(*requests, **how)
        return self.settle()

    def yes(self, seat="driver", channel="voice"):
        """The receipt, or the cause for which it didn't count."""
        self.gate.answer_yes(seat, channel)
        return getattr(self.news[-1], "cause", None) or self.settle()

    def settle(self):
        while self.gate.busy:
            self.wait(0.01)
        return self.told(Settled)[-1].receipts[-1]

    def told(self, kind):
        return [news for news in self.news if isinstance(news, kind)]
