"""Servers for the two designs in oem/."""

import contextlib
import functools
import math
import subprocess
import sys
import tempfile
from pathlib import Path

import grpc
from google.protobuf import descriptor_pb2, descriptor_pool, message_factory
from grpc_reflection.v1alpha import reflection

from cockpit.vehicle.backends.fields import MessageClasses
from tests.vehicle.backends.bridge import CORNERS, serving

FOLDER = Path(__file__).parent / "oem"
PARTS = {"window": "GLASS", "sunroof": "ROOF", "sunshade": "BLIND", "trunk": "TAILGATE"}
PARTS |= {"door_open": "DOOR", "occupant": "SEAT_SENSOR"}
SITTERS = {"empty": "VACANT", "adult": "GROWN_UP", "child": "MINOR", "unknown": "UNSURE"}
LEVERS = {"P": "PARK", "R": "REVERSE", "N": "NEUTRAL", "D": "DRIVE"}
LEVELS = ("ac_fan", "seat_heat", "seat_vent", "seat_massage")
CLASSES = MessageClasses()


@functools.cache
def compiled(name):
    with tempfile.NamedTemporaryFile() as out:
        protoc = [sys.executable, "-m", "grpc_tools.protoc", f"-I{FOLDER}", f"-o{out.name}", f"{name}.proto"]
        subprocess.run([*protoc, "--include_imports"], check=True)
        raw = Path(out.name).read_bytes()
    pool = descriptor_pool.DescriptorPool()
    for file in descriptor_pb2.FileDescriptorSet.FromString(raw).file:
        pool.Add(file)
    return raw, pool


def install(server, pool, service, servicer):
    """A method gives a dict of its answer's fields."""
    handlers = {}
    for method in pool.FindServiceByName(service).methods:
        CLASSES.keep(method)
        request, answer = map(message_factory.GetMessageClass, (method.input_type, method.output_type))
        kind = (
            grpc.unary_stream_rpc_method_handler
            if method.server_streaming
            else grpc.unary_unary_rpc_method_handler
        )
        handlers[method.name] = kind(
            getattr(servicer, method.name),
            request.FromString,
            lambda fields, a=answer: a(**fields).SerializeToString(),
        )
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(service, handlers)])


class BodyBus:
    def __init__(self, bridge):
        self.bridge, self.orders = bridge, []

    def item(self, signal):
        (name, _, zone), value = signal.partition("."), self.bridge.values[signal]
        if name not in PARTS:
            is_flag = self.bridge.vehicle.profile.signals[signal].kind == "switch"
            return {"part": "FLAG", "name": signal, "active": value} if is_flag else None
        item = {"part": PARTS[name], "corner": "R{}_{}".format(*CORNERS[zone]) if zone else "NOWHERE"}
        if value is None or isinstance(value, bool):
            return item | {"active": value}
        return item | (
            {"sitter": SITTERS[value]} if name == "occupant" else {"shut_permille": 1000 - 10 * value}
        )

    def signal(self, item):
        zone = ["", *CORNERS][item.corner]
        return item.name or ".".join(filter(None, [[*PARTS][item.part - 1], zone]))

    async def Events(self, request, context):
        async for signals in self.bridge.changes(context):
            if items := list(filter(None, map(self.item, signals))):
                yield {"items": items}

    async def Ping(self, request, context):
        await self.bridge.answering(context)
        return {}

    async def Command(self, order, context):
        self.orders.append(order)
        item = order.item
        target = item.active if item.HasField("active") else 100 - item.shut_permille / 10
        taken = await self.bridge.write(context, self.signal(item), target, order.request_id)
        return {"code": "TAKEN" if taken else "DENIED"}

    async def Freeze(self, item, context):
        return {"code": "TAKEN" if await self.bridge.write(context, self.signal(item), None) else "DENIED"}


class Globex:
    def __init__(self, bridge):
        self.bridge, self.values = bridge, bridge.values

    async def GetMotion(self, request, context):
        await self.bridge.answering(context)
        speed, sequence = self.values["speed_kmh"], round(1000 * self.bridge.times["speed_kmh"])
        wheels = None if speed is None else {"mph": speed / 1.609344, "sequence": sequence}
        return {"wheels": wheels, "lever": LEVERS.get(self.values["gear"])}

    async def GetCabin(self, request, context):
        await self.bridge.answering(context)
        values, zones = self.values, []
        for zone in CORNERS:
            celsius = values[f"ac_temp.{zone}"]
            tenths = None if celsius is None or math.isnan(celsius) else round(celsius * 18 + 320)
            zones.append(
                {"zone": zone, "fahrenheit_tenths": tenths, **{n: values[f"{n}.{zone}"] for n in LEVELS}}
            )
        settings = {signal: value for signal, value in values.items() if isinstance(value, str)}
        return {
            "zones": zones,
            "settings": settings,
            "volume": values["volume"],
            "map_limit": values["speed_limit_kmh"],
        }

    async def SetZone(self, zone, context):
        field, value = zone.ListFields()[-1]
        if field.name == "fahrenheit_tenths":
            return await self._set(context, f"ac_temp.{zone.zone}", (value - 320) / 18)
        return await self._set(context, f"{field.name}.{zone.zone}", value)

    async def SetSetting(self, setting, context):
        return await self._set(context, setting.key, setting.text)

    async def SetVolume(self, request, context):
        return await self._set(context, "volume", request.volume)

    async def _set(self, context, signal, target):
        if not await self.bridge.write(context, signal, target):
            await context.abort(grpc.StatusCode.INVALID_ARGUMENT, "no")
        return {}


@contextlib.asynccontextmanager
async def two_suppliers(bridge, folder, comfort_bridge=None):
    (descriptors, body), (_, comfort) = compiled("body"), compiled("comfort")
    bridge.bus = BodyBus(bridge)

    def globex(server):
        for service in (services := ["globex.v2.Chassis", "globex.v2.Comfort"]):
            install(server, comfort, service, Globex(comfort_bridge or bridge))
        reflection.enable_server_reflection(services, server, comfort)

    async with serving(
        lambda server: install(server, body, "acme.body.BodyBus", bridge.bus), globex
    ) as addresses:
        profile = (FOLDER / "profile.yaml").read_text()
        (folder / "profile.yaml").write_text(
            profile.replace("BODY", addresses[0]).replace("COMFORT", addresses[1])
        )
        (folder / "body.pb").write_bytes(descriptors)
        yield folder / "profile.yaml"
