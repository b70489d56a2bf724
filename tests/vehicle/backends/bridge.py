"""What every stand-in server needs of the simulator, with its faults. None uses the product's maps."""

import asyncio
import contextlib
import itertools
import tempfile
from pathlib import Path

import grpc

from cockpit.config.settings import Settings
from cockpit.daemon.devices import simulated_car
from cockpit.vehicle.connect import link_for
from cockpit.vehicle.link import Write
from cockpit.vehicle.profile import load_profile

CORNERS = {
    "driver": (1, "LEFT"),
    "passenger": (1, "RIGHT"),
    "rear_left": (2, "LEFT"),
    "rear_right": (2, "RIGHT"),
}


class Bridge:
    def __init__(self, vehicle):
        self.vehicle, self.values, self.times, self._keys = vehicle, vehicle.values, {}, itertools.count()
        self._streams = []
        vehicle.on_recovery.append(lambda: vehicle.subscribe(self))
        vehicle.subscribe(self)

    def update(self, update):
        self.times |= {signal: sample.source_time for signal, sample in update.samples.items()}
        for stream in self._streams:
            stream.put_nowait(list(update.samples))

    def disconnected(self):
        for stream in self._streams:
            stream.put_nowait(None)

    async def answering(self, context):
        """For a call that reads."""
        while self.vehicle.fault == "feed_frozen":
            await asyncio.sleep(0.02)
        await self.reachable(context)

    async def reachable(self, context):
        if self.vehicle.fault == "vehicle_down":
            await context.abort(grpc.StatusCode.UNAVAILABLE, "down")

    async def changes(self, context):
        await self.answering(context)
        self._streams.append(stream := asyncio.Queue())
        try:
            signals = list(self.values)
            while signals is not None:
                yield signals
                signals = await stream.get()
        finally:
            self._streams.remove(stream)

    async def write(self, context, signal, target, key=None):
        """Whether it was taken up."""
        await self.reachable(context)
        result = self.vehicle.actuate(
            Write(key or str(next(self._keys)), signal, target, self.vehicle.time(), 1)
        )
        if result == "silent":
            await asyncio.Event().wait()
        return result == "accepted"


@contextlib.asynccontextmanager
async def serving(*installers):
    """A server for each, and their addresses."""
    servers, addresses = [grpc.aio.server() for _ in installers], []
    for server, install in zip(servers, installers, strict=True):
        install(server)
        addresses.append(f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}")
        await server.start()
    try:
        yield addresses
    finally:
        for server in servers:
            await server.stop(None)


async def described(backend):
    """As the link does, it asks again: the server shares a busy loop, and can miss the deadline."""
    for _ in range(9):
        with contextlib.suppress(grpc.RpcError, ValueError):
            return await backend.describe(())
    return await backend.describe(())


def wiring_through(back_end):
    """`back_end(bridge, folder)` serves the simulator, and gives a profile file."""

    @contextlib.asynccontextmanager
    async def wiring(vehicle, clock):
        with tempfile.TemporaryDirectory() as folder:
            async with back_end(Bridge(vehicle), Path(folder)) as file:
                link = link_for(Settings(profile=file), load_profile(file), clock)
                try:
                    # Reflection takes longer than the first step would wait, beside many other scenarios.
                    for backend in link.wiring.backends.values():
                        await described(backend)
                    yield simulated_car(link, clock)
                finally:
                    await link.close()
                    vehicle.close()

    return wiring
