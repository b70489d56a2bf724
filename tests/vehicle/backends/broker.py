"""A databroker on the official stubs, with the real VSS 6.0 tree and our overlay, before the simulator."""

import contextlib
import functools
import json

import grpc
import yaml
from kuksa.val.v2 import types_pb2 as types
from kuksa.val.v2 import val_pb2 as val
from kuksa.val.v2 import val_pb2_grpc

from cockpit.config import defaults
from tests.public_data import public_set
from tests.vehicle.backends.bridge import serving

PROFILE = defaults.PROFILE.with_name("vss_6.yaml")
SEATS = {
    "driver": "Row1.Driver",
    "passenger": "Row1.Passenger",
    "rear_left": "Row2.Driver",
    "rear_right": "Row2.Passenger",
}
FIELDS = {"boolean": "bool", "int8": "int32", "int16": "int32", "uint8": "uint32", "uint16": "uint32"}
SAME = (lambda value: value,) * 2


def table(**pairs):
    return pairs.get, {theirs: ours for ours, theirs in pairs.items()}.get


def flag(off, on):
    return (lambda value: on if value else off), (lambda raw: raw != off)


def percent(top):
    return (lambda value: round(100 * value / top)), (lambda raw: round(raw * top / 100))


def _paths():
    """Each path's signal, and the ways there and back."""
    plain = """speed_kmh Speed|steering_angle Chassis.SteeringWheel.Angle|latitude CurrentLocation.Latitude
    |longitude CurrentLocation.Longitude|driver_id Occupant.Row1.DriverSide.Identifier.Subject
    |sunroof Cabin.Sunroof.Position|sunshade Cabin.Sunroof.Shade.Position|trunk Body.Trunk.Rear.Position
    |child_lock Cabin.Door.Row2.DriverSide.IsChildLockActive|child_lock Voice.IsChildLockRequested
    |child_lock Cabin.Door.Row2.PassengerSide.IsChildLockActive
    |window_lock Cabin.IsWindowChildLockEngaged|ac_power Cabin.HVAC.IsAirConditioningActive
    |recirculation Cabin.HVAC.IsRecirculationActive|defrost_front Cabin.HVAC.IsFrontDefrosterActive
    |defrost_rear Cabin.HVAC.IsRearDefrosterActive|headlights Body.Lights.Beam.Low.IsOn
    |fog_lights Body.Lights.Fog.Front.IsOn|position_lights Body.Lights.Parking.IsOn
    |mirrors_folded Body.Mirrors.DriverSide.IsFolded|mirrors_folded Body.Mirrors.PassengerSide.IsFolded
    |volume Cabin.Infotainment.Media.Volume|attention_state Voice.Attention|speed_limit_kmh Voice.SpeedLimit
    |microphone_muted Voice.IsMicrophoneMuted|in_call Voice.IsInCall|push_to_talk Voice.IsButtonDown
    |airflow Voice.Airflow|fragrance Voice.IsFragranceOn|regen Voice.Regeneration|suspension Voice.Suspension
    |muted Voice.IsMediaMuted|video_playing Voice.IsVideoPlaying"""
    paths = {path: (signal, *SAME) for signal, path in map(str.split, plain.split("|"))}
    paths["Powertrain.Transmission.SelectedGear"] = ("gear", *table(P=126, N=0, R=-1, D=127))
    paths["LowVoltageSystemState"] = ("power_state", *table(on="ON", off="OFF"))
    paths["Body.Windshield.Front.Wiping.Mode"] = ("wipers_on", *flag("OFF", "FAST"))
    paths["Chassis.SteeringWheel.HeatingCooling"] = ("steering_heat", *flag(0, 100))
    for zone, seat in SEATS.items():
        paths |= {
            f"Cabin.Door.{seat}Side.Window.Position": (f"window.{zone}", *SAME),
            f"Cabin.Door.{seat}Side.IsOpen": (f"door_open.{zone}", *SAME),
            f"Cabin.Door.{seat}Side.IsLocked": ("doors_locked", *SAME),
            f"Cabin.HVAC.Station.{seat}.Temperature": (f"ac_temp.{zone}", *SAME),
            f"Cabin.HVAC.Station.{seat}.FanSpeed": (f"ac_fan.{zone}", *percent(7)),
            f"Cabin.Seat.{seat}Side.HeatingCooling": (f"seat_heat.{zone}", *percent(3)),
            f"Cabin.Seat.{seat}Side.Massage.Level": (f"seat_massage.{zone}", *percent(3)),
            f"Cabin.Light.AmbientLight.{seat}Side.IsLightOn": ("ambient_light", *SAME),
            f"Cabin.Light.Spotlight.{seat}Side.IsLightOn": (f"reading_light.{zone}", *SAME),
            f"Voice.Occupant{seat.replace('.', '')}Side": (f"occupant.{zone}", *SAME),
        }
    return {f"Vehicle.{path}": how for path, how in paths.items()}


PATHS = _paths()


def packed(datatype, value):
    return types.Value(**{FIELDS.get(datatype, datatype): value})


@functools.cache
def catalogue(with_overlay):
    def leaves(path, node):
        yield from [(path, node)] * ("datatype" in node)
        for name, child in node.get("children", {}).items():
            yield from leaves(f"{path}.{name}", child)

    nodes = dict(
        leaves("Vehicle", json.loads((public_set("vss") / "vss_release_6.0.json").read_text())["Vehicle"])
    )
    nodes |= yaml.safe_load(PROFILE.with_name("vss_overlay.vspec").read_text()) if with_overlay else {}
    entries = {}
    for path, node in nodes.items():
        if "[" not in (kind := node.get("datatype", "[")):
            entries[path] = types.Metadata(
                path=path,
                id=len(entries),
                data_type=f"DATA_TYPE_{kind.upper()}",
                entry_type=f"ENTRY_TYPE_{node['type'].upper()}",
                unit=node.get("unit"),
                allowed_values={"string_array": {"values": node.get("allowed")}}
                if kind == "string"
                else None,
                **{end: packed(kind, node[end]) for end in ("min", "max") if end in node},
            )
    return entries, {path: node.get("datatype") for path, node in nodes.items()}


class Broker(val_pb2_grpc.VALServicer):
    def __init__(self, bridge, with_overlay):
        self.bridge, (self.entries, self.kinds) = bridge, catalogue(with_overlay)
        self.clock_error_s, self.has_provider = 1.7e9, True

    def datapoint(self, path):
        signal, there, _ = PATHS[path]
        values, point = self.bridge.values, types.Datapoint()
        point.timestamp.FromMicroseconds(round(1e6 * (self.bridge.times[signal] + self.clock_error_s)))
        if (value := values[signal]) is not None:
            cooling = values[signal.replace("heat.", "vent.")] if "seat_heat" in signal else 0
            point.value.CopyFrom(packed(self.kinds[path], there(value or -cooling if cooling else value)))
        return point

    async def ListMetadata(self, request, context):
        await self.bridge.reachable(context)
        return val.ListMetadataResponse(
            metadata=[e for p, e in self.entries.items() if p.startswith(request.root)]
        )

    async def GetServerInfo(self, request, context):
        await self.bridge.answering(context)
        return val.GetServerInfoResponse(name="databroker")

    async def GetValue(self, request, context):
        await context.abort(grpc.StatusCode.INTERNAL, "the real one panics where no provider owns the path")

    async def Subscribe(self, request, context):
        if not self.entries.keys() >= set(request.signal_paths):
            await context.abort(grpc.StatusCode.NOT_FOUND, "no such path")
        async for signals in self.bridge.changes(context):
            changed = {signal.replace("seat_vent", "seat_heat") for signal in signals}
            paths = [path for path in request.signal_paths if PATHS[path][0] in changed]
            # A dead provider's values stay, and nobody is told.
            if paths and (self.has_provider or len(signals) == len(self.bridge.values)):
                yield val.SubscribeResponse(entries={path: self.datapoint(path) for path in paths})

    async def Actuate(self, request, context):
        path, field = request.signal_id.path, request.value.WhichOneof("typed_value")
        raw, kind = getattr(request.value, field), self.kinds[path]
        if self.entries[path].entry_type != types.ENTRY_TYPE_ACTUATOR or field != FIELDS.get(kind, kind):
            await context.abort(grpc.StatusCode.INVALID_ARGUMENT, "not an actuator of that type")
        if not self.has_provider:
            missing = f"Provider for vss_id {self.entries[path].id} does not exist"
            await context.abort(grpc.StatusCode.UNAVAILABLE, missing)
        signal, _, back = PATHS[path.replace(".Switch", ".Position")]
        switch = {"INACTIVE": None, "ONE_SHOT_OPEN": 100, "ONE_SHOT_CLOSE": 0}
        writes = {signal: switch[raw] if path.endswith(".Switch") else back(raw)}
        if "seat_heat" in signal and (raw < 0 or self.bridge.values[signal.replace("heat.", "vent.")]):
            vent = signal.replace("heat.", "vent.")
            writes = {signal: max(0, back(raw)), vent: max(0, -back(raw))}
        for signal, target in writes.items():
            if not await self.bridge.write(context, signal, target):
                await context.abort(grpc.StatusCode.INVALID_ARGUMENT, "refused")
        return val.ActuateResponse()


@contextlib.asynccontextmanager
async def kuksa(bridge, folder, with_overlay=True):
    bridge.broker = Broker(bridge, with_overlay)
    async with serving(lambda server: val_pb2_grpc.add_VALServicer_to_server(bridge.broker, server)) as (
        address,
    ):
        bridge.address = address
        (folder / "profile.yaml").write_text(PROFILE.read_text().replace("127.0.0.1:55555", address))
        yield folder / "profile.yaml"
