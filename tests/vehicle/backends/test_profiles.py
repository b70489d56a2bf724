"""Drafting a profile, checking it, and what a map does to the guarantees."""

import asyncio
import contextlib
import functools
import sys
import time

import pytest

from cockpit.agent.rulebook import load_rulebook
from cockpit.cli.road_test import _Watcher, check_vehicle
from cockpit.config import defaults
from cockpit.config.settings import Settings
from cockpit.core.errors import BadInput
from cockpit.core.loop_clock import LoopClock
from cockpit.replay.player import play
from cockpit.replay.scenario import load_scenarios
from cockpit.sim.server import serve, stop_serving
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.vehicle.connect import link_for
from cockpit.vehicle.draft import draft_profile
from cockpit.vehicle.link import Write
from cockpit.vehicle.profile import load_profile
from cockpit.vehicle.signals import Signals
from tests.cloud.rig import run, until
from tests.command import cockpit
from tests.vehicle.backends.bridge import Bridge
from tests.vehicle.backends.broker import kuksa
from tests.vehicle.backends.hal import android
from tests.vehicle.backends.oem_services import compiled, two_suppliers

PLUG_IN = """
from cockpit.vehicle.backends import Backend, Point, Reading

class Can(Backend):
    level = 3
    async def describe(self, names):
        return {name: Point("integer", True) for name in names}
    async def watch(self, names, pause):
        while True:
            yield {name: Reading(self.level) for name in names}
            await pause()
    async def write(self, name, value, key, time_to_live_s):
        self.level = value
        return "accepted"
"""


def simulated(**given):
    return Bridge(SimulatedVehicle(load_profile(), LoopClock(), given))


async def findings(file, *to_actuate, **settings):
    found = check_vehicle(Settings(profile=file, **settings), load_profile(file), to_actuate, watch_s=0.7)
    return {about: fault async for about, fault in found}


@contextlib.asynccontextmanager
async def watching(file):
    link = link_for(Settings(profile=file), load_profile(file), clock := LoopClock())
    link.open(signals := Signals(load_profile(file), clock, link))
    try:
        await until(lambda: signals.value("speed_kmh") is not None and signals.value("trunk") is not None)
        yield link, signals, clock
    finally:
        await link.close()


@pytest.mark.long
@pytest.mark.parametrize("back_end", [two_suppliers, kuksa, android])
@run
async def test_each_profile_conforms_and_its_parts_move_and_come_back(back_end, tmp_path):
    async with back_end(bridge := simulated(), tmp_path) as file:
        parts = ("window.rear_left", "ac_temp.passenger", "seat_vent.driver", "airflow", "doors_locked")
        assert await findings(file, *parts) == dict.fromkeys(parts)
        assert bridge.values == load_profile().at_start()


@run
async def test_check_blames_the_service_for_its_silence_and_not_for_a_pause_of_our_own(tmp_path, monkeypatch):
    watch, loop = _Watcher.watch, asyncio.get_running_loop()

    async def found_with(*mishap):
        def disturbed(self, watch_s):
            loop.call_later(0.05, *mishap)
            return watch(self, 2 * watch_s)

        monkeypatch.setattr(_Watcher, "watch", disturbed)
        return await findings(file)

    async with two_suppliers(bridge := simulated(), tmp_path) as file:
        assert await found_with(time.sleep, 1) == {}
        assert "nothing came" in (await found_with(bridge.vehicle.set_fault, "feed_frozen"))["freshness"]


@pytest.mark.long
@run
async def test_check_says_what_to_fix_and_moves_nothing_unless_parked(tmp_path):
    async with android(bridge := simulated(), tmp_path) as file:
        bridge.vehicle.on_arrival.append((writes := []).append)
        bridge.vehicle.set({"gear": "D"})
        assert "only in P" in (await findings(file, "trunk"))["actuation"] and not writes
        bridge.vehicle.set({"gear": "P"})
        bridge.vehicle.set_fault("vehicle_ignores")
        assert "never showed it" in (await findings(file, "volume"))["volume"]
        bridge.vehicle.set_fault("signal_frozen")
        assert "not fresh" in (await findings(file))["speed_kmh"]
        wrong = {"scale: 3.6": "scale: 1", "MIRROR_FOLD": "HEADLIGHTS_SWITCH", "0x21400106": "0x21400177"}
        wrong |= {"ac_temp: {": "ac_temp: {range: [14, 32], "}
        file.write_text(
            functools.reduce(lambda text, pair: text.replace(*pair), wrong.items(), file.read_text())
        )
        found = await findings(file)
    assert "Give scale: 3.6" in found["speed_kmh"] and "type integer" in found["mirrors_folded"]
    assert "does not exist" in found["volume"] and "goes from 16 to 32" in found["ac_temp.driver"]
    assert "does not answer (UNAVAILABLE)" in (await findings(file))["connection"]


@run
async def test_our_own_contract_is_checked_for_units_and_expiry(tmp_path):
    (file := tmp_path / "mph.yaml").write_text(
        defaults.PROFILE.read_text().replace("unit: km/h", "unit: mph", 1)
    )
    vehicle = SimulatedVehicle(load_profile(file), LoopClock())
    server, address = await serve(vehicle, "127.0.0.1:0")
    assert await findings(None, vehicle=address) == {"speed_kmh": "is in mph. Serve it in km/h"}
    assert await findings(file, "volume", vehicle=address) == {"volume": None}
    vehicle._refusal = lambda write: None
    assert "time to live" in (await findings(file, "volume", vehicle=address))["volume"]
    await stop_serving(server, vehicle)


@run
async def test_a_draft_keeps_what_the_car_has_at_the_cars_own_resolution(tmp_path):
    async def drafted(kind, address):
        (file := tmp_path / "draft.yaml").write_text(
            await draft_profile(kind, address, None, "left", Settings())
        )
        assert await findings(file) == {}
        return file, load_profile(file).devices

    async with android(bridge := simulated(), tmp_path, travel=10):
        assert (await drafted("vhal", bridge.address))[1]["window"].resolution == 10
    async with kuksa(bridge := simulated(), tmp_path, with_overlay=False):
        file, devices = await drafted("kuksa", bridge.address)
    assert (
        "window" in devices and "# suspension: this car has no Vehicle.Voice.Suspension" in file.read_text()
    )

    rulebook = load_rulebook(Settings(profile=file))
    offered = {tool.name: tool for tool in rulebook.persona.roles[rulebook.persona.first].tools}
    assert "suspension" not in offered["body_control"].parameters["properties"]["device"]["enum"]
    (tmp_path / "s.yaml").write_text(
        "steps: [{say: Turn on the fragrance, expect: {changed: {}, said_has: cannot help with “fragrance”}}]"
    )
    result = await play(load_scenarios([tmp_path / "s.yaml"], rulebook.profile)[0], rulebook)
    assert result.passed, result.as_text()

    async with two_suppliers(bridge := simulated(), tmp_path) as file:
        address = file.read_text().split("comfort: {kind: grpc, address: ")[1].partition(",")[0]
        file, _ = await drafted("grpc", address)
        assert (
            await findings(file, "volume") != {"volume": None}
            and "speed_kmh: the gate needs" in file.read_text()
        )
    assert "Comfort/SetVolume.volume" in file.read_text()


@run
async def test_one_endpoint_fails_alone_and_a_write_carries_its_key_and_expiry(tmp_path):
    body, comfort = simulated(), simulated()
    async with two_suppliers(body, tmp_path, comfort) as file, watching(file) as (link, signals, clock):
        for fault in ("vehicle_down", "feed_frozen"):
            comfort.vehicle.set_fault(fault)
            await until(lambda: signals.value("speed_kmh") is None and signals.value("trunk") == 0)
            comfort.vehicle.set_fault("none")
            await until(lambda: signals.value("speed_kmh") == 0)
        replies = []
        for key, age_s in (("old", 11), ("new", 0)):
            link.send(Write(key, "headlights", True, clock.now() - age_s, 10), replies.append)
        await until(lambda: len(replies) == 2)
    ((key, valid_ms),) = [(order.request_id, order.valid_ms) for order in body.bus.orders]
    assert replies == ["rejected", "accepted"] and key == "new" and 0 < valid_ms <= 10_000


@run
async def test_the_official_client_works_against_the_same_broker_and_its_clock_may_jump(tmp_path):
    from kuksa_client.grpc.aio import VSSClient

    async with kuksa(bridge := simulated(speed_kmh=42), tmp_path) as file, watching(file) as (_, signals, _):
        host, port = bridge.address.split(":")
        async with VSSClient(host, int(port), ensure_startup_connection=False) as client:
            values = await anext(aiter(client.subscribe_current_values(["Vehicle.Speed"])))
        assert values["Vehicle.Speed"].value == signals.value("speed_kmh") == 42
        bridge.broker.clock_error_s -= 1e8
        await asyncio.sleep(1.2)
        await until(lambda: signals.value("speed_kmh") == 42)


@run
async def test_with_the_wheel_on_the_right_each_word_and_each_point_is_the_right_seat(tmp_path):
    async with android(simulated(**{"window.passenger": 30}), tmp_path) as file:
        file.write_text(file.read_text() + "wheel: right\n")
        async with watching(file) as (_, signals, _):
            assert (signals.value("window.driver"), signals.value("window.passenger")) == (30, 0)
    rulebook = load_rulebook(Settings(profile=file))
    for words, seats in {
        "打开左前车窗": ["passenger"],
        "Open the windows on the right": ["driver", "rear_right"],
        "Open the window behind the driver": ["rear_right"],
    }.items():
        (tmp_path / "s.yaml").write_text(f"steps: [{{say: {words}}}]")
        (step,) = (await play(load_scenarios([tmp_path / "s.yaml"], rulebook.profile)[0], rulebook)).steps
        assert sorted(step.changed) == [f"window.{seat}" for seat in seats]


def test_a_plug_in_is_found_by_its_entry_point(tmp_path, monkeypatch):
    (tmp_path / "can_bus.py").write_text(PLUG_IN)
    (info := tmp_path / "can_bus-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: can-bus\nVersion: 1")
    (info / "entry_points.txt").write_text("[cockpit.backends]\ncan = can_bus:Can")
    profile = "version: 1\nname: van\nbased_on: reference\nbackends: {can: {}}\n"
    profile += "signals: {volume: {map: {at: v, scale: 10}}}"
    (tmp_path / "van.yaml").write_text(profile)
    monkeypatch.setenv("PYTHONPATH", ":".join([str(tmp_path), *sys.path]))
    result = cockpit("run", "--typed", "--profile", tmp_path / "van.yaml", typed="Turn it up\nCall 112\n")
    assert "volume to 40" in result.stdout and "unavailable" in result.stdout, result


@pytest.mark.parametrize(
    ("signal", "message"),
    [
        ("trunk: {}", r":7: signals.trunk: has no map"),
        ("trunk: {map: BodyBus/Evnts.items}", "did you mean BodyBus/Events"),
        ("trunk: {map: BodyBus/Events.items.active}", "is a list"),
        ("trunk: {map: 'BodyBus/Events.items[part=TAILGAT].active'}", "did you mean TAILGATE"),
        ("trunk: {map: {at: a, scal: 2}}", "did you mean scale"),
        ("trunk: {map: {at: a, scale: 0}}", "every value the same"),
        ("gear: {map: {at: a, values: {X: 1}}}", "should be one of P, R, N, D"),
        ("occupant: {map: 'BodyBus/Events.items[part=DOOR].sitter'}", "same point for several zones"),
    ],
)
@run
async def test_a_mistake_in_a_map_is_named_with_its_line(tmp_path, signal, message):
    (tmp_path / "body.pb").write_bytes(compiled("body")[0])
    head = "version: 1\nname: x\nbased_on: reference\nbackends:\n"
    head += f"  grpc: {{address: 'unix:{tmp_path}/s', descriptors: body.pb}}\n"
    (file := tmp_path / "p.yaml").write_text(f"{head}signals:\n  {signal}\n")
    with pytest.raises(BadInput, match=message):
        link_for(Settings(profile=file), load_profile(file), LoopClock())


@run
async def test_a_dead_providers_values_go_stale_and_its_writes_are_refused(tmp_path):
    async with kuksa(bridge := simulated(), tmp_path) as file, watching(file) as (link, signals, clock):
        bridge.broker.has_provider, replies = False, []
        link.send(Write("key", "volume", 40, clock.now(), 10), replies.append)
        await until(lambda: replies and signals.value("gear") is None)
        assert replies == ["rejected"] and signals.value("occupant.rear_left") is None
        bridge.broker.has_provider = True
        await until(lambda: signals.value("gear") == "P")


@run
async def test_the_hal_gets_power_first_in_every_area_and_tells_of_the_voice_button(tmp_path):
    async with android(bridge := simulated(), tmp_path) as file, watching(file) as (link, signals, clock):
        bridge.vehicle.set({"ac_power": False})
        await until(lambda: signals.value("ac_power") is False)
        assert signals.value("ac_temp.driver") == 22
        for signal, target in (("ac_power", True), ("ac_temp.driver", 24), ("fog_lights", True)):
            link.send(Write(signal, signal, target, clock.now(), 10), lambda _: None)
        await until(lambda: signals.value("ac_temp.driver") == 24 and signals.value("fog_lights"))
        assert sum(number == 354419984 for number, _ in bridge.proxy.written) == 5
        bridge.vehicle.set({"push_to_talk": True})
        await until(lambda: signals.value("push_to_talk"))


@run
async def test_check_names_a_misspelt_guard_field(tmp_path):
    async with two_suppliers(simulated(), tmp_path) as file:
        file.write_text(file.read_text().replace("key_field: request_id", "key_field: requestid"))
        assert "no mapped method has requestid" in str(await findings(file))
