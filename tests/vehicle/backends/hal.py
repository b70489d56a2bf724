"""A vehicle HAL's proxy, from Android's published field numbers and decimal property ids, not stubs."""

import contextlib
import re
import struct

import grpc
from google.protobuf.empty_pb2 import Empty
from google.protobuf.unknown_fields import UnknownFieldSet

from cockpit.config import defaults
from tests.vehicle.backends.bridge import serving
from tests.vehicle.backends.broker import SAME, flag, table

PROFILE = defaults.PROFILE.with_name("android_hal.yaml")
SEATS = {"driver": 0x1, "passenger": 0x4, "rear_left": 0x10, "rear_right": 0x40}
WINDOWS = {"driver": 0x10, "passenger": 0x40, "rear_left": 0x100, "rear_right": 0x400}
CLIMATE_AREAS, ROOF_TOP_1, REAR = (0x1, 0x4, 0x10, 0x20, 0x40), 0x10000, 0x20000000
WINDOW_POS, WINDOW_MOVE, DOOR_POS, DOOR_MOVE = 322964416, 322964417, 373295872, 373295873
SPEED, KEY_INPUT, POWERED_OFF = 291504647, 289475088, 6
NEED_POWER = ("ac_temp", "ac_fan", "airflow", "recirculation")
BIT = flag(0, 1)
SENSORS = ("speed_kmh", "gear", "power_state", "occupant", "attention_state", "speed_limit_kmh", "driver_id")

# What the golden sets need beyond Android's own properties.
VENDOR = """
  occupant: {map: {at: "0x25400101@ROW_{row}_{SIDE}", values: {empty: 0, adult: 1, child: 2, unknown: 3}}}
  suspension: {map: {at: "0x21400102", values: {comfort: 0, standard: 1, sport: 2}}}
  attention_state: {map: "0x21100103"}
  driver_id: {map: "0x21100104"}
  speed_limit_kmh: {map: "0x21400105"}
  volume: {map: "0x21400106"}
  fragrance: {map: "0x21200107"}
  video_playing: {map: "0x21200108"}
  muted: {map: "0x21200109"}
  position_lights: {map: "0x2120010a"}
"""


def properties(travel):
    """By property and area: the signal, the ways there and back, the range. `travel` is a window's top."""
    moved = (lambda value: round(value * travel / 100)), (lambda raw: raw * 100 / travel)
    found = {
        (291504647, 0): ("speed_kmh", lambda kmh: kmh / 3.6, None, None),
        (289408000, 0): ("gear", *table(N=1, R=2, P=4, D=8), None),
        (289408009, 0): ("power_state", *table(off=2, on=4), None),
        (WINDOW_POS, ROOF_TOP_1): ("sunroof", *moved, (-travel, travel)),
        (DOOR_POS, REAR): ("trunk", *moved, (0, travel)),
        (320865540, 1): ("defrost_front", *BIT, None),
        (320865540, 2): ("defrost_rear", *BIT, None),
        (289408269, 0): ("steering_heat", *BIT, (0, 1)),
        (289410576, 0): ("headlights", *BIT, None),
        (0x11400F3C, 0): ("fog_lights", *BIT, None),
        (289410818, 0): ("ambient_light", *BIT, None),
        (322964423, 1): ("wipers_on", *flag(1, 9), None),
        (287312709, 0): ("mirrors_folded", *BIT, None),
        (289408012, 0): ("regen", *table(low=1, standard=2, high=3), (0, 3)),
        (0x21400102, 0): ("suspension", *table(comfort=0, standard=1, sport=2), None),
    }
    for area in CLIMATE_AREAS:
        found |= {
            (354419984, area): ("ac_power", *BIT, None),
            (356517121, area): ("airflow", *table(face=1, feet=2, face_feet=3, windshield=4), None),
            (354419976, area): ("recirculation", *BIT, None),
        }
    found[KEY_INPUT, 0] = ("push_to_talk", *BIT, None)
    vendor = {
        0x21100103: "attention_state",
        0x21100104: "driver_id",
        0x21400105: "speed_limit_kmh",
        0x21400106: "volume",
    }
    found |= {(number, 0): (signal, *SAME, None) for number, signal in vendor.items()}
    flags = enumerate(("fragrance", "video_playing", "muted", "position_lights"), 0x21200107)
    found |= {(number, 0): (signal, *BIT, None) for number, signal in flags}
    for zone, seat in SEATS.items():
        found |= {
            (WINDOW_POS, WINDOWS[zone]): (f"window.{zone}", *moved, (0, travel)),
            (DOOR_POS, seat): (f"door_open.{zone}", *BIT, (0, 1)),
            (371198722, seat): ("doors_locked", *BIT, None),
            (371198723, seat): ("child_lock", *BIT, None),
            (358614275, seat): (f"ac_temp.{zone}", float, float, (16.0, 32.0)),
            (356517120, seat): (f"ac_fan.{zone}", *SAME, (0, 7)),
            (356517131, seat): (f"seat_heat.{zone}", *SAME, (0, 3)),
            (356517139, seat): (f"seat_vent.{zone}", *SAME, (0, 3)),
            (356519684, seat): (f"reading_light.{zone}", *BIT, None),
            (356518832, seat): (f"occupant.{zone}", lambda who: 1 if who == "empty" else 2, None, None),
            (0x25400101, seat): (f"occupant.{zone}", *table(empty=0, adult=1, child=2, unknown=3), None),
        }
    movers = {WINDOW_POS: WINDOW_MOVE, DOOR_POS: DOOR_MOVE}
    halts = (lambda _: 0), (lambda _: None), (-1, 1)
    return found | {(movers[p], area): (how[0], *halts) for (p, area), how in found.items() if p in movers}


def varint(number):
    number &= 2**64 - 1
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def field(number, value):
    if isinstance(value, bytes):
        return varint(number << 3 | 2) + varint(len(value)) + value
    if isinstance(value, float):
        return varint(number << 3 | 5) + struct.pack("<f", value)
    return varint(number << 3) + varint(value)


def fields(raw):
    return [(one.field_number, one.data) for one in UnknownFieldSet(Empty.FromString(raw))]


def requests(raw):
    for _, request in fields(raw):
        request = dict(fields(request))
        value = dict(fields(request[2]))
        yield request[1], (value[3], value.get(2, 0)), value


class Proxy:
    def __init__(self, bridge, travel):
        self.bridge, self.properties = bridge, properties(travel)
        self.subscribed, self.written = False, []

    def is_off(self, signal):
        return signal.startswith(NEED_POWER) and self.bridge.values["ac_power"] is False

    async def Subscribe(self, raw, context):
        self.subscribed |= dict(fields(dict(fields(raw))[1]))[1] == SPEED
        return b""

    async def StartPropertyValuesStream(self, _, context):
        async for signals in self.bridge.changes(context):
            if signals == ["push_to_talk"]:
                action = field(5, int(not self.bridge.values["push_to_talk"]))
                yield field(1, field(3, KEY_INPUT) + action + field(5, 231) + field(5, 0))

    async def GetAllPropertyConfig(self, _, context):
        await self.bridge.reachable(context)
        for wanted in {number for number, _ in self.properties}:
            areas = b""
            for (number, area), (signal, _, _, ends) in self.properties.items():
                if number == wanted:
                    first, access = (
                        6 if ends and isinstance(ends[0], float) else 2,
                        1 if signal.startswith(SENSORS) else 3,
                    )
                    areas += field(
                        4,
                        field(1, area) + (field(first, ends[0]) + field(first + 1, ends[1]) if ends else b""),
                    )
            yield field(1, wanted) + field(2, access) + field(3, 1 + (wanted == SPEED)) + areas

    async def GetValues(self, raw, context):
        await self.bridge.answering(context)
        results = b""
        for number, place, _ in requests(raw):
            signal, there, *_ = self.properties[place]
            if (value := self.bridge.values[signal]) is None or self.is_off(signal):
                results += field(1, field(1, number) + field(2, 3 if value is None else POWERED_OFF))
                continue
            held = there(value)
            held = (
                field(9, held.encode()) if isinstance(held, str) else field(5 + isinstance(held, float), held)
            )
            # The reference HAL stamps the speed anew only for a subscriber.
            stamp = self.bridge.times[signal] * (self.subscribed or place[0] != SPEED)
            head = field(1, round(1e9 * stamp)) + field(2, place[1]) + field(3, place[0])
            results += field(1, field(1, number) + field(3, head + held))
        return results

    async def SetValues(self, raw, context):
        results = b""
        for number, place, value in requests(raw):
            signal, _, back, _ = self.properties[place]
            given = struct.unpack("<f", value[6])[0] if 6 in value else value[5][0]
            self.written.append(place)
            taken = not self.is_off(signal) and await self.bridge.write(context, signal, back(given))
            results += field(
                1, field(1, number) + field(2, 0 if taken else POWERED_OFF if self.is_off(signal) else 2)
            )
        return results


@contextlib.asynccontextmanager
async def android(bridge, folder, travel=100):
    proxy = bridge.proxy = Proxy(bridge, travel)
    handlers = {
        name: grpc.unary_unary_rpc_method_handler(getattr(proxy, name))
        for name in ("GetValues", "SetValues", "Subscribe")
    }
    for name in ("GetAllPropertyConfig", "StartPropertyValuesStream"):
        handlers[name] = grpc.unary_stream_rpc_method_handler(getattr(proxy, name))
    service = grpc.method_handlers_generic_handler(
        "android.hardware.automotive.vehicle.proto.VehicleServer", handlers
    )
    async with serving(lambda server: server.add_generic_rpc_handlers([service])) as (bridge.address,):
        standard = (
            PROFILE.read_text().replace("127.0.0.1:50051", bridge.address).partition("\n  # The HAL can't")[0]
        )
        (folder / "profile.yaml").write_text(re.sub("  volume: .*\n", "", standard) + VENDOR)
        yield folder / "profile.yaml"
