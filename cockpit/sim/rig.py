"""The simulator as a test rig, for `cockpit replay --hook`."""

from typing import Any, cast, get_args

import grpc

from cockpit.services.contracts import rig_pb2 as proto
from cockpit.services.contracts.rig_pb2_grpc import RigServicer
from cockpit.sim.vehicle import Fault, SimulatedVehicle
from cockpit.vehicle.settings import checked_value

_Context = grpc.aio.ServicerContext[Any, Any]


class SimulatedRig(RigServicer):
    def __init__(self, vehicle: SimulatedVehicle) -> None:
        self._vehicle = vehicle

    async def Reset(self, request: proto.ResetRequest, context: _Context) -> proto.Done:
        self._vehicle.set_fault("none")
        self._vehicle.set(self._vehicle.profile.at_start())
        return proto.Done()

    async def Set(self, request: proto.SetRequest, context: _Context) -> proto.Done:
        values = {}
        for signal, value in request.values.items():
            kind = value.WhichOneof("kind")
            given = None if kind in (None, "null_value") else getattr(value, kind or "")
            try:
                values[signal] = checked_value(self._vehicle.profile, signal, given)
            except ValueError as error:
                await context.abort(grpc.StatusCode.INVALID_ARGUMENT, f"{signal[:80]} {error}")
        self._vehicle.set(values)
        return proto.Done()

    async def Fault(self, request: proto.FaultRequest, context: _Context) -> proto.Done:
        if request.name not in get_args(Fault):
            await context.abort(grpc.StatusCode.UNIMPLEMENTED, "there is no such fault")
        self._vehicle.set_fault(cast(Fault, request.name), request.signal or None)
        return proto.Done()
