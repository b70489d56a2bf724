"""One suite for every way of reaching a vehicle, and the errors of the contract on the wire."""

import asyncio
import contextlib

import grpc
import pytest

from cockpit.config.connections import Endpoint
from cockpit.core.errors import BadInput
from cockpit.core.loop_clock import LoopClock
from cockpit.sim.link import SimulatorLink
from cockpit.sim.server import serve
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.vehicle import vehicle_pb2 as proto
from cockpit.vehicle import wire
from cockpit.vehicle.grpc_link import GrpcLink
from cockpit.vehicle.link import Write
from cockpit.vehicle.profile import load_profile
from cockpit.vehicle.signals import Signals
from cockpit.vehicle.vehicle_pb2_grpc import VehicleStub

PROFILE = load_profile()


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.005)


class Linked:
    def __init__(self, vehicle, link, clock):
        self.vehicle, self.link = vehicle, link
        self.signals = Signals(PROFILE, clock, link)
        link.open(self.signals)

    async def write(self, signal, target, key="key", age=0):
        reply = asyncio.get_running_loop().create_future()
        self.link.send(Write(key, signal, target, self.vehicle.time() - age, 30), reply.set_result)
        return await reply


@contextlib.asynccontextmanager
async def linked(kind):
    clock = LoopClock()
    vehicle = SimulatedVehicle(PROFILE, clock)
    server, address = await serve(vehicle, "127.0.0.1:0")
    link = GrpcLink(Endpoint(address)) if kind == "grpc" else SimulatorLink(vehicle, clock)
    car = Linked(vehicle, link, clock)
    await until(lambda: car.signals.value("gear"))
    yield car
    if kind == "grpc":
        await link.close()
    await server.stop(None)


def over_each_link(test):
    @pytest.mark.parametrize("kind", ["grpc", "in process"])
    def run(kind):
        async def go():
            async with linked(kind) as car:
                await test(car)

        asyncio.run(go())

    return run


@over_each_link
async def test_a_connection_starts_with_every_signal_in_its_own_type(car):
    seen = {signal: car.signals.value(signal) for signal in PROFILE.signals}
    assert seen == PROFILE.at_start() and seen["ac_power"] is True and seen["muted"] is False


@over_each_link
async def test_writes_of_each_type_are_read_back(car):
    targets = {"ac_temp.driver": 23.5, "ac_fan.driver": 0, "ac_power": False, "airflow": "feet"}
    for signal, target in targets.items():
        assert await car.write(signal, target, key=signal) == "accepted"
    await until(lambda: all(car.signals.value(signal) == target for signal, target in targets.items()))


@over_each_link
async def test_a_window_takes_time_and_can_be_halted(car):
    await car.write("trunk", 100)
    await until(lambda: car.signals.value("trunk"))
    assert car.signals.sample("trunk").motion == "moving"
    await car.write("trunk", None, key="halt")
    await until(lambda: (sample := car.signals.sample("trunk")) and sample.motion == "still")
    assert 0 < car.vehicle.values["trunk"] < 100


@over_each_link
async def test_a_repeated_key_does_nothing(car):
    await car.write("volume", 50)
    car.vehicle.set({"volume": 10})
    assert (await car.write("volume", 50), car.vehicle.values["volume"]) == ("accepted", 10)


@over_each_link
async def test_an_expired_or_overtaken_write_is_rejected(car):
    assert await car.write("volume", 1, key="old", age=31) == "rejected"
    await car.write("volume", 2, key="new")
    assert (await car.write("volume", 3, key="slow", age=10), car.vehicle.values["volume"]) == ("rejected", 2)


@over_each_link
async def test_an_outage_voids_everything_and_is_recovered_from(car):
    epoch = car.signals.epoch
    car.vehicle.set_fault("vehicle_down")
    await until(lambda: not car.signals.reachable)
    assert (car.signals.value("gear"), await car.write("volume", 1)) == (None, "lost")
    car.vehicle.set({"gear": "D", "wipers_on": None})
    car.vehicle.set_fault("none")
    await until(lambda: car.signals.value("gear") == "D")
    assert car.signals.epoch > epoch and car.signals.value("wipers_on") is None


@pytest.mark.parametrize(
    ("write", "code"),
    [
        (Write("k", "fridge", 1, 1e9, 1), "NOT_FOUND"),
        (Write("k", "speed_kmh", 0, 1e9, 1), "PERMISSION_DENIED"),
        (Write("k", "volume", 101, 1e9, 1), "INVALID_ARGUMENT"),
        (Write("k", "volume", True, 1e9, 1), "INVALID_ARGUMENT"),
        (Write("k", "volume", float("nan"), 1e9, 1), "INVALID_ARGUMENT"),
        (Write("k", "volume", None, 1e9, 1), "INVALID_ARGUMENT"),
        (Write("", "volume", 1, 1e9, 1), "INVALID_ARGUMENT"),
        (Write("k", "volume", 1, 0, 1), "OUT_OF_RANGE"),
    ],
)
def test_the_simulator_gives_the_errors_that_the_contract_lists(write, code):
    async def go():
        async with linked("grpc") as car, grpc.aio.insecure_channel(car.link.address) as channel:
            stub = VehicleStub(channel)
            assert len((await stub.Describe(proto.DescribeRequest())).signals) == len(PROFILE.signals)
            with pytest.raises(grpc.aio.AioRpcError) as error:
                await stub.Actuate(wire.pack_write(write))
            assert error.value.code().name == code

    asyncio.run(go())


@pytest.mark.parametrize(
    ("signal", "message"),
    [
        ("fridge: {kind: level}", "profile.yaml:4: signals.fridge: needs a range"),
        ("fridge: {kind: level, range: [2, 8], start: 9}", "start should be a number from 2 to 8"),
        ("fridge: {kind: dial}", "signals.fridge.kind: should be 'switch'"),
        ("fridge.door: {kind: switch}", "only small letters"),
        ("mode: {kind: choice}", "needs its choices"),
        ("gear: {kind: switch}", "must be a choice, as in the reference vehicle"),
    ],
)
def test_a_bad_profile_names_the_line(tmp_path, signal, message):
    (tmp_path / "profile.yaml").write_text(f"version: 1\nname: van\nsignals:\n  {signal}\n")
    with pytest.raises(BadInput, match=message):
        load_profile(tmp_path / "profile.yaml")
