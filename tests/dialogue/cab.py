"""The shipped agent in a simulated car, on a virtual clock."""

from dataclasses import replace

from cockpit.dialogue.events import Heard
from cockpit.replay.cab import VirtualCab
from tests.cloud.rig import rulebook


class Cab(VirtualCab):
    def __init__(self, given=None, **services):
        self._services = services
        super().__init__(rulebook(), given)
        self.values = self.vehicle.values

    def fitted(self, car, rulebook):
        return replace(car, services={**car.services, **self._services})

    def start(self, text, **how):
        self.post(Heard(text, **how))

    @property
    def line(self):
        return self.agent.car.activity().call
