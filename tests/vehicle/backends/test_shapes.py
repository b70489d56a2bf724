"""A service of awkward shapes, reached by a profile alone."""

import asyncio
import contextlib

import grpc
import pytest
from google.protobuf import message_factory

from cockpit.config.settings import Settings
from cockpit.core.calls import Effect
from cockpit.core.loop_clock import LoopClock
from cockpit.gate.writes import Writes
from cockpit.vehicle.connect import link_for
from cockpit.vehicle.draft import draft_profile
from cockpit.vehicle.profile import load_profile
from cockpit.vehicle.signals import Signals
from tests.cloud.rig import run, until
from tests.vehicle.backends.bridge import serving
from tests.vehicle.backends.oem_services import compiled

PROFILE = """
version: 1
name: van
based_on: reference
backends: {grpc: {address: ADDRESS, descriptors: shapes.pb}}
signals:
  speed_kmh: {map: Van/GetState.speed}
  gear: {map: {at: Van/GetState.lever, values: {P: parked, D: forward}}}
  ac_temp:
    zones: []
    map:
      at: Van/GetState.air.degrees
      named: {LO: 0}
      write: {at: Van/Update(mask=air.degrees).air.degrees}
  seat_heat:
    zones: [driver, passenger]
    range: [0, 1]
    map:
      at: {driver: Van/GetState.left_heat, passenger: Van/GetState.right_heat}
      write: {at: "Van/Heat.heaters[seat={side}].level", values: {0: cold, 1: warm}}
  door_open:
    zones: [rear_left, rear_right]
    travel_s: 30
    map:
      at: "Van/GetState.{side}_door"
      values: {false: SHUT, true: [OPEN, CLOSING]}
      moving: CLOSING
      calls: {true: "Van/OpenDoor(sides={side})", false: "Van/CloseDoor(sides={side})"}
      halt: {at: "Van/StopDoor(sides={side})"}
"""


class Van:
    def __init__(self):
        self.descriptors, pool = compiled("shapes")
        self.service = pool.FindServiceByName("initech.v1.Van")
        self.state = message_factory.GetMessageClass(pool.FindMessageTypeByName("initech.v1.State"))(
            parked={}, air={"degrees": 0}, left_door="OPEN"
        )

    def take(self, name, request):
        if name == "Update" and "air.degrees" in request.mask.paths:
            self.state.air.degrees = request.air.degrees
        for heater in getattr(request, "heaters", ()):
            setattr(self.state, f"{heater.WhichOneof('seat')}_heat", int(heater.HasField("warm")))
        for side in getattr(request, "sides", ()):
            setattr(self.state, f"{side}_door", "CLOSING" if name == "CloseDoor" else "OPEN")
        return self.state.SerializeToString() if name == "GetState" else b""

    def install(self, server):
        def handler(method):
            async def answer(request, context):
                return self.take(method.name, request)

            return grpc.unary_unary_rpc_method_handler(
                answer, message_factory.GetMessageClass(method.input_type).FromString
            )

        handlers = {method.name: handler(method) for method in self.service.methods}
        server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler("initech.v1.Van", handlers)])


@contextlib.asynccontextmanager
async def driven(tmp_path, text=PROFILE):
    (tmp_path / "shapes.pb").write_bytes((van := Van()).descriptors)
    async with serving(van.install) as (address,):
        (file := tmp_path / "van.yaml").write_text(text.replace("ADDRESS", address))
        profile, clock = load_profile(file), LoopClock()
        link = link_for(Settings(profile=file), profile, clock)
        link.open(signals := Signals(profile, clock, link))
        writes = Writes(profile, link, signals, clock)

        def send(signal, target):
            told = asyncio.get_running_loop().create_future()
            effect = Effect(
                signal.partition(".")[0], "halt" if target is None else "set", None, signal, target=target
            )
            writes.send(
                f"{target}",
                effect,
                clock.now(),
                lambda outcome: told.done() or told.set_result(outcome.status),
            )
            return told

        await until(lambda: signals.value("gear") == "P")
        try:
            yield van, signals, send
        finally:
            await link.close()


@run
async def test_masks_lists_oneofs_and_named_values(tmp_path):
    async with driven(tmp_path) as (van, signals, send):
        assert signals.value("ac_temp") == 16
        assert [await send("ac_temp", 21.5), await send("seat_heat.passenger", 1)] == ["success"] * 2
        assert (van.state.air.degrees, van.state.left_heat, van.state.right_heat) == (21.5, 0, 1)
        assert await send("ac_temp", 16) == "success" and van.state.air.degrees == 0


@pytest.mark.parametrize(("tells_motion", "halt"), [(True, "success"), (False, "unknown")])
@run
async def test_a_door_is_awaited_and_halted_and_only_a_reported_halt_is_claimed(tmp_path, tells_motion, halt):
    text = PROFILE if tells_motion else PROFILE.replace("      moving: CLOSING\n", "")
    async with driven(tmp_path, text) as (van, signals, send):
        for ending in ("halt", "latch"):
            closed = send("door_open.rear_left", False)
            await until(
                lambda: van.state.left_door == 2 and signals.sample("door_open.rear_left").motion != "still"
            )
            if ending == "halt":
                assert (await send("door_open.rear_left", None), van.state.left_door) == (halt, 1)
        await asyncio.sleep(2.5)
        van.state.left_door = "SHUT"
        assert await closed == "success"


@run
async def test_a_draft_lists_what_it_leaves_out(tmp_path):
    (file := tmp_path / "shapes.pb").write_bytes(Van().descriptors)
    draft = await draft_profile("grpc", f"unix:{tmp_path}/s", file, "left", Settings())
    assert "choices: [parked, forward]" in draft
    assert all(f"# Van/{name}: name it under" in draft for name in ("Update", "Heat", "StopDoor"))
