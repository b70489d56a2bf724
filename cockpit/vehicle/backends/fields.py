"""A place in an integrator's own messages: `Service/Method(field=VALUE).list[key=VALUE].field`."""

import functools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from google.protobuf.descriptor import Descriptor, FieldDescriptor, MethodDescriptor, OneofDescriptor
from google.protobuf.message_factory import GetMessageClass

from cockpit.config.document import did_you_mean
from cockpit.vehicle.backends import Point, Raw, Reading

_NAME = re.compile(
    r"(?P<call>(?P<method>[\w.]+/\w+)(?:\((?P<fixed>[^()]*)\))?)(?P<path>(?:\.\w+|\[[^\[\]]+\])*)"
)
_NUMBERS = (FieldDescriptor.CPPTYPE_FLOAT, FieldDescriptor.CPPTYPE_DOUBLE)
_DEEPEST = 4


def split(name: str) -> tuple[str, str, str, str]:
    """The call, its method, its fixed fields, and the path."""
    if not (match := _NAME.fullmatch(name)):
        raise ValueError(f"{name[:120]!r} should be like Service/Method(field=VALUE).list[key=VALUE].field")
    return match["call"], match["method"], match["fixed"] or "", match["path"]


Leaf = FieldDescriptor | OneofDescriptor
"""A oneof stands for the name of whichever member is set."""
Assigned = Sequence[tuple[str, object]]
"""Dotted fields and their values. A list's field may come several times."""


@dataclass(frozen=True)
class Place:
    method: MethodDescriptor
    fixed: Assigned
    steps: tuple[Leaf | Assigned, ...]
    """A field to go into, or the values by which an item is chosen, or with which it is added."""
    leaf: Leaf | None

    @classmethod
    def of(cls, name: str, methods: Mapping[str, MethodDescriptor], to_write: bool) -> "Place":
        """A path is into the request for a write, and else into the answer. Raises ValueError."""
        _, named, fixed, path = split(name)
        found = [method for full, method in methods.items() if f".{full}".endswith(f".{named}")]
        if len(found) != 1:
            short = [full.rpartition(".")[2] for full in methods]
            cause = "in several packages" if found else f"no method{did_you_mean(named, short)}"
            raise ValueError(f"{named} is {cause}")
        method = found[0]
        if method.client_streaming or (to_write and method.server_streaming):
            raise ValueError(f"{named} streams in a way that can't be mapped")
        message: Any = method.input_type if to_write else method.output_type
        leaf: Any = None
        steps: list[Leaf | Assigned] = []
        for field, chooser in re.findall(r"\.(\w+)|\[([^\]]+)\]", path):
            if field and _is_list(leaf) and isinstance(steps[-1], FieldDescriptor) and not to_write:
                raise ValueError(f"{leaf.name} is a list: choose an item with [key=VALUE]")
            steps.append(_assigned(message, chooser) if chooser else (leaf := _field(message, field)))
            message = getattr(leaf, "message_type", None) if field else message
        # A write may end at a message, which is then sent empty.
        if not to_write and (leaf is None or message or _is_list(leaf)):
            raise ValueError(f"{name[:120]} should end at one flag, number, text, enum or oneof")
        return cls(method, _assigned(method.input_type, fixed), tuple(steps), None if message else leaf)

    def request(self, others: Mapping[str, object] | None = None) -> Any:
        request = GetMessageClass(self.method.input_type)()
        _fill(request, [*self.fixed, *(others or {}).items()])
        return request

    def order(self, value: Raw | None, others: Mapping[str, object]) -> Any:
        """The request that writes this value."""
        message = request = self.request(others)
        for step in self.steps:
            if isinstance(step, Sequence):
                _fill(message, step)
            elif self.leaf and step is self.leaf:
                _fill(message, [(self.leaf.name, value)] * (value is not None))
            else:
                message = _into(message, step.name)
        return request

    def read(self, message: Any, stamp_field: str | None) -> Reading | None:
        """None if the message doesn't speak of this place at all."""
        stamp, named = None, False
        for step in self.steps:
            if stamp_field and stamp_field in getattr(
                getattr(message, "DESCRIPTOR", None), "fields_by_name", ()
            ):
                stamp = str(getattr(message, stamp_field))
            if isinstance(step, Sequence):
                message, named = _chosen(message, dict(step)), True
                if message is None:
                    return None
            elif getattr(step, "has_presence", True) and not message.HasField(step.name):
                return Reading(None) if named else None
            else:
                message = get(message, step.name)
        return Reading(as_raw(self.leaf, message), stamp)


class MessageClasses:
    """Keeps alive the classes of methods' messages, nested ones too.

    protobuf caches them weakly, and hands out one that another thread is collecting: a segmentation fault.
    """

    def __init__(self) -> None:
        self._kept: dict[Descriptor, type] = {}

    def keep(self, method: MethodDescriptor) -> None:
        waiting: list[Any] = [method.input_type, method.output_type]
        while waiting:
            if (message := waiting.pop()) not in self._kept:
                self._kept[message] = GetMessageClass(message)
                waiting += [field.message_type for field in message.fields if field.message_type]


def point_of(field: Leaf | None, writable: bool) -> Point:
    if isinstance(field, OneofDescriptor):
        return Point("text", writable, choices=tuple(member.name for member in field.fields))
    if field is None or field.cpp_type == field.CPPTYPE_BOOL:
        return Point("flag", writable)
    if field.enum_type or field.cpp_type == field.CPPTYPE_STRING:
        return Point(
            "text", writable, choices=tuple(field.enum_type.values_by_name) if field.enum_type else ()
        )
    return Point("number" if field.cpp_type in _NUMBERS else "integer", writable)


def as_raw(field: Leaf | None, value: Any) -> Raw | None:
    if isinstance(field, FieldDescriptor) and field.enum_type:
        return getattr(field.enum_type.values_by_number.get(value), "name", None)
    return value if isinstance(value, bool | int | float | str) else None


def get(message: Any, dotted: str) -> Any:
    for name in filter(None, dotted.split(".")):
        is_oneof = name in message.DESCRIPTOR.oneofs_by_name
        message = message.WhichOneof(name) if is_oneof else getattr(message, name)
    return message


def field_at(message: Descriptor | None, dotted: str) -> Leaf:
    first, _, rest = dotted.partition(".")
    field = _field(message, first)
    return field_at(getattr(field, "message_type", None), rest) if rest else field


def leaves(message: Descriptor, depth: int = 0) -> Iterator[tuple[str, Leaf]]:
    """Each single value's path. A list stands for itself, and so does a message that lies too deep."""
    choices = [one for one in message.oneofs if all(_is_empty(member) for member in one.fields)]
    yield from ((f".{oneof.name}", oneof) for oneof in choices)
    for field in (field for field in message.fields if field.containing_oneof not in choices):
        if field.is_repeated or not field.message_type or _is_empty(field) or depth == _DEEPEST:
            yield f".{field.name}", field
        elif not field.message_type.full_name.startswith("google.protobuf.Time"):
            yield from (
                (f".{field.name}{path}", leaf) for path, leaf in leaves(field.message_type, depth + 1)
            )


def _is_list(field: Leaf | None) -> bool:
    return isinstance(field, FieldDescriptor) and field.is_repeated


def _is_empty(field: FieldDescriptor) -> bool:
    return field.message_type is not None and not field.message_type.fields


def _field(message: Descriptor | None, name: str) -> Leaf:
    fields: dict[str, Leaf] = {**message.oneofs_by_name, **message.fields_by_name} if message else {}
    if name not in fields:
        raise ValueError(
            f"{message.name if message else 'a single value'} has no field {name}{did_you_mean(name, fields)}"
        )
    return fields[name]


def _assigned(message: Descriptor | None, text: str) -> Assigned:
    values: list[tuple[str, object]] = []
    for name, _, written in (part.strip().partition("=") for part in text.split(",") if part.strip()):
        field = field_at(message, name)
        if isinstance(field, FieldDescriptor) and field.message_type:
            if field.message_type.full_name != "google.protobuf.FieldMask":
                raise ValueError(f"{name} is not a single value")
            values.append((f"{name}.paths", written))
        else:
            values.append((name, _parsed(field, written)))
    return values


def _parsed(field: Leaf, written: str) -> object:
    point = point_of(field, False)
    if point.choices and written not in point.choices:
        raise ValueError(
            f"{written} is no value of {field.name}{did_you_mean(written, map(str, point.choices))}"
        )
    if isinstance(field, FieldDescriptor) and field.enum_type:
        return field.enum_type.values_by_name[written].number
    parse: Any = {
        "flag": {"true": True, "false": False}.__getitem__,
        "integer": int,
        "number": float,
        "text": str,
    }
    try:
        return parse[point.type](written)
    except (KeyError, ValueError):
        raise ValueError(f"{field.name} can't be {written!r}") from None


def _fill(request: Any, values: Assigned) -> None:
    for dotted, value in values:
        *parents, last = dotted.split(".")
        message = functools.reduce(_into, parents, request)
        if last in message.DESCRIPTOR.oneofs_by_name:
            _into(message, str(value))
        elif message.DESCRIPTOR.fields_by_name[last].is_repeated:
            getattr(message, last).append(value)
        else:
            setattr(message, last, value)


def _into(message: Any, name: str) -> Any:
    """Makes the inner message, if it isn't there. A request's list gets one item."""
    inner = getattr(message, name)
    if message.DESCRIPTOR.fields_by_name[name].is_repeated:
        return inner[0] if inner else inner.add()
    inner.SetInParent()
    return inner


def _chosen(items: Any, wanted: Mapping[str, object]) -> Any:
    """From a list, a map by its `key`, or a single message that may be about something else."""
    if isinstance(items, Mapping):
        key = wanted.get("key")
        return items.GetEntryClass()(key=key, value=items[key]) if key in items else None  # type: ignore[attr-defined]
    candidates = [items] if hasattr(items, "DESCRIPTOR") else reversed(items)
    return next((item for item in candidates if all(get(item, k) == v for k, v in wanted.items())), None)
