"""The whole agent in a simulated car, on a virtual clock, with its speech printed."""

from dataclasses import replace

from cockpit.core.clock import VirtualClock
from cockpit.daemon.agent import Agent
from cockpit.daemon.cars import simulated_car
from cockpit.daemon.loudspeaker import Printed
from cockpit.dialogue.events import Heard
from cockpit.sim.link import SimulatorLink
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.store.journal import Journal
from cockpit.store.memory import Memory
from tests.cloud.rig import rulebook


class Cab:
    def __init__(self, given=None, observe=lambda _: None, **services):
        self.clock, self.said = VirtualClock(), []
        vehicle = SimulatedVehicle(rulebook().profile, self.clock, given)
        car = simulated_car(SimulatorLink(vehicle, self.clock), self.clock)
        self.values, self.car = vehicle.values, replace(car, services={**car.services, **services})
        speaker = Printed(self.said.append)
        self.agent = Agent(
            rulebook(), self.car, Journal(None), Memory(None), self.clock, "en", speaker, observe
        )
        self.clock.advance(0.01)

    def start(self, text, **how):
        self.agent.handle(Heard(text, **how))

    def say(self, text, **how):
        self.start(text, **how)
        while self.agent.busy:
            self.clock.advance(0.1)
        return self.said[-1]

    @property
    def line(self):
        return self.car.activity().call
