"""The link's types to and from the messages of vehicle.proto."""

import grpc

from cockpit.core.printable import printable
from cockpit.core.signals import Device, Value
from cockpit.vehicle import vehicle_pb2 as proto
from cockpit.vehicle.link import Motion, Sample, Update, Write

REFUSALS = {
    "no_such_signal": grpc.StatusCode.NOT_FOUND,
    "read_only": grpc.StatusCode.PERMISSION_DENIED,
    "bad_target": grpc.StatusCode.INVALID_ARGUMENT,
    "expired": grpc.StatusCode.OUT_OF_RANGE,
    "overtaken": grpc.StatusCode.ABORTED,
    "interlock": grpc.StatusCode.FAILED_PRECONDITION,
}
REFUSING = frozenset({*REFUSALS.values(), grpc.StatusCode.UNAUTHENTICATED})
"""The errors after which nothing moves."""

_MOTIONS: dict[Motion, proto.Sample.Motion.ValueType] = {
    "still": proto.Sample.MOTION_STILL,
    "moving": proto.Sample.MOTION_MOVING,
    "reversing": proto.Sample.MOTION_REVERSING,
}
_MOTION_NAMES = {number: name for name, number in _MOTIONS.items()}


def cause_of(error: Exception) -> str:
    if isinstance(error, grpc.RpcError):
        return str(error.code().name)
    if isinstance(error, TimeoutError | StopAsyncIteration):
        return "it fell silent" if isinstance(error, TimeoutError) else "it ended the stream"
    return printable(f"{type(error).__name__}: {error}"[:200])


def micros(seconds: float) -> int:
    return round(seconds * 1e6)


def pack_value(value: Value | None) -> proto.Value:
    if value is None:
        return proto.Value()
    if isinstance(value, bool):
        return proto.Value(flag=value)
    return proto.Value(text=value) if isinstance(value, str) else proto.Value(number=value)


def unpack_value(message: proto.Value) -> Value | None:
    kind = message.WhichOneof("kind")
    value: Value | None = getattr(message, kind) if kind else None
    return value


def pack_update(update: Update) -> proto.Update:
    samples = [
        proto.Sample(
            signal=signal, value=pack_value(value), source_time_us=micros(time), motion=_MOTIONS[motion]
        )
        for signal, (value, time, motion) in update.samples.items()
    ]
    return proto.Update(sent_time_us=micros(update.sent_time), samples=samples)


def unpack_update(message: proto.Update) -> Update:
    samples = {
        s.signal: Sample(unpack_value(s.value), s.source_time_us / 1e6, _MOTION_NAMES.get(s.motion, "moving"))
        for s in message.samples
    }
    return Update(message.sent_time_us / 1e6, samples)


def pack_write(write: Write) -> proto.ActuateRequest:
    request = proto.ActuateRequest(
        idempotency_key=write.key,
        signal=write.signal,
        issued_time_us=micros(write.issued_time),
        time_to_live_us=micros(write.time_to_live),
    )
    if write.target is None:
        request.halt = True
    else:
        request.target.CopyFrom(pack_value(write.target))
    return request


def unpack_write(message: proto.ActuateRequest) -> Write | None:
    """None if it holds neither a target nor a halt."""
    target = unpack_value(message.target)
    if target is None and not message.halt:
        return None
    issued, time_to_live = message.issued_time_us / 1e6, message.time_to_live_us / 1e6
    return Write(message.idempotency_key, message.signal, target, issued, time_to_live)


def describe_signal(name: str, device: Device) -> proto.SignalInfo:
    info = proto.SignalInfo(name=name, writable=device.writable, periodic=device.periodic, unit=device.unit)
    if device.kind == "switch":
        info.type = proto.SignalInfo.TYPE_FLAG
    elif device.kind in ("choice", "text"):
        info.type = proto.SignalInfo.TYPE_TEXT
        info.choices.extend(device.choices)
    else:
        info.type, info.minimum, info.maximum = proto.SignalInfo.TYPE_NUMBER, device.low, device.high
    return info
