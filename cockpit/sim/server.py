"""Serves a simulated vehicle over real gRPC."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

import grpc

from cockpit.config.address import check_endpoint
from cockpit.core.errors import BadInput
from cockpit.services.contracts.rig_pb2_grpc import add_RigServicer_to_server
from cockpit.sim.rig import SimulatedRig
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.vehicle import vehicle_pb2 as proto
from cockpit.vehicle import wire
from cockpit.vehicle.link import Update
from cockpit.vehicle.vehicle_pb2_grpc import VehicleServicer, add_VehicleServicer_to_server

_BACKLOG = 200
_Context = grpc.aio.ServicerContext[Any, Any]


class _Subscription:
    def __init__(self) -> None:
        self.updates: asyncio.Queue[Update | grpc.StatusCode] = asyncio.Queue()

    def update(self, update: Update) -> None:
        if (waiting := self.updates.qsize()) <= _BACKLOG:
            self.updates.put_nowait(update if waiting < _BACKLOG else grpc.StatusCode.RESOURCE_EXHAUSTED)

    def disconnected(self) -> None:
        self.updates.put_nowait(grpc.StatusCode.UNAVAILABLE)


class _Servicer(VehicleServicer):
    def __init__(self, vehicle: SimulatedVehicle) -> None:
        self._vehicle = vehicle

    async def Describe(self, request: proto.DescribeRequest, context: _Context) -> proto.Description:
        await self._refuse_if_down(context)
        profile = self._vehicle.profile
        signals = [wire.describe_signal(name, device) for name, device in profile.signals.items()]
        time = wire.micros(self._vehicle.time())
        return proto.Description(name=profile.name, simulator=True, time_us=time, signals=signals)

    async def Subscribe(
        self, request: proto.SubscribeRequest, context: _Context
    ) -> AsyncIterator[proto.Update]:
        await self._refuse_if_down(context)
        subscription = _Subscription()
        self._vehicle.subscribe(subscription)
        try:
            while isinstance(update := await subscription.updates.get(), Update):
                yield wire.pack_update(update)
            await context.abort(update, "the subscription has ended")
        finally:
            self._vehicle.unsubscribe(subscription)

    async def Actuate(self, request: proto.ActuateRequest, context: _Context) -> proto.ActuateResponse:
        await self._refuse_if_down(context)
        write = wire.unpack_write(request)
        result = self._vehicle.actuate(write) if write else "bad_target"
        if result == "silent":
            await asyncio.Event().wait()
        if result != "accepted":
            await context.abort(wire.REFUSALS[result], result)
        return proto.ActuateResponse()

    async def _refuse_if_down(self, context: _Context) -> None:
        if self._vehicle.fault == "vehicle_down":
            await context.abort(grpc.StatusCode.UNAVAILABLE, "the vehicle is down")


async def serve(vehicle: SimulatedVehicle, address: str, as_rig: bool = False) -> tuple[grpc.aio.Server, str]:
    """The running server, and its address with port 0 filled in."""
    # Without this, a second simulator would share the port and take some of the calls.
    server = grpc.aio.server(options=[("grpc.so_reuseport", 0)])
    add_VehicleServicer_to_server(_Servicer(vehicle), server)
    if as_rig:
        add_RigServicer_to_server(SimulatedRig(vehicle), server)
    try:
        port = server.add_insecure_port(check_endpoint(address))
    except RuntimeError:
        raise BadInput(
            f"cannot listen on {address}: it is in use, or is no address of this machine"
        ) from None
    starting = asyncio.ensure_future(server.start())
    try:
        # gRPC complains on standard error if its start is cancelled halfway.
        await asyncio.shield(starting)
    except asyncio.CancelledError:
        await starting
        await server.stop(None)
        raise
    return server, address if address.startswith("unix:") else f"{address.rpartition(':')[0]}:{port}"


async def stop_serving(server: grpc.aio.Server, vehicle: SimulatedVehicle) -> None:
    """Ends the subscriptions first: gRPC prints a traceback for one that the loop's end cuts short."""
    vehicle.set_fault("vehicle_down")
    vehicle.close()
    await server.stop(0.2)
    await asyncio.sleep(0.02)
