"""Reaches the simulator inside the process, because gRPC can't run on a virtual clock."""

from collections.abc import Callable

from cockpit.core.clock import Clock
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.vehicle.link import Feed, Reply, Update, Write

LATENCY_S = 0.002


class _Connection:
    """Once replaced, it delivers nothing more, like a closed socket."""

    def __init__(self, feed: Feed, clock: Clock) -> None:
        self.feed: Feed | None = feed
        self._clock = clock

    def deliver(self, message: Callable[[Feed], None]) -> None:
        self._clock.call_later(LATENCY_S, lambda: message(self.feed) if self.feed else None)

    def update(self, update: Update) -> None:
        self.deliver(lambda feed: feed.update(update))

    def disconnected(self) -> None:
        self.deliver(lambda feed: feed.disconnected())


class SimulatorLink:
    def __init__(self, vehicle: SimulatedVehicle, clock: Clock) -> None:
        self._vehicle = vehicle
        self._clock = clock
        self._feed: Feed | None = None
        self._connection: _Connection | None = None
        vehicle.on_recovery.append(self.reconnect)

    def open(self, feed: Feed) -> None:
        self._feed = feed
        self.reconnect()

    def reconnect(self) -> None:
        if self._connection:
            self._connection.feed = None
            self._vehicle.unsubscribe(self._connection)
        if self._feed is None:
            return
        self._connection = _Connection(self._feed, self._clock)
        if self._vehicle.fault == "vehicle_down":
            self._connection.disconnected()
            return
        time = self._vehicle.time()
        self._connection.deliver(lambda feed: feed.connected(time))
        self._vehicle.subscribe(self._connection)

    def send(self, write: Write, replied: Callable[[Reply], None]) -> None:
        def arrive() -> None:
            result = self._vehicle.actuate(write)
            if result != "silent":
                reply: Reply = (
                    "accepted" if result == "accepted" else "lost" if result == "down" else "rejected"
                )
                self._clock.call_later(LATENCY_S, lambda: replied(reply))

        self._clock.call_later(LATENCY_S, arrive)
