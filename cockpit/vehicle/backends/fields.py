"""A place in an integrator's own messages: `Service/Method(field=VALUE).list[key=VALUE].field`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from google.protobuf.descriptor import Descriptor, FieldDescriptor, MethodDescriptor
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


@dataclass(frozen=True)
class Place:
    method: MethodDescriptor
    fixed: Mapping[str, object]
    steps: tuple[FieldDescriptor | Mapping[str, object], ...]
    """A field to go into, or the values by which an item is chosen."""
    leaf: FieldDescriptor | None

    @classmethod
    def of(cls, name: str, methods: Mapping[str, MethodDescriptor], to_write: bool) -> "Place":
        """A path is into the request for a write, and else into the answer. Raises ValueError."""
        _, named, fixed, path = split(name)
        found = [method for full, method in methods.items() if f".{full}".endswith(f".{named}")]
        if len(found) != 1:
            short = [full.rpartition(".")[2] for full in methods]
            cause = "in several packages" if found else f"no method{did_you_mean(named, short)}"
            raise ValueError(f"{named} is {cause}")
        method, leaf = found[0], None
        if method.client_streaming or (to_write and method.server_streaming):
            raise ValueError(f"{named} streams in a way that can't be mapped")
        message: Any = method.input_type if to_write else method.output_type
        steps: list[FieldDescriptor | Mapping[str, object]] = []
        for field, chooser in re.findall(r"\.(\w+)|\[([^\]]+)\]", path):
            if field and leaf and leaf.is_repeated and steps[-1] is leaf:
                raise ValueError(f"{leaf.name} is a list: choose an item with [key=VALUE]")
            if chooser and to_write:
                raise ValueError("a write chooses nothing: put fixed fields in ( ) after the method")
            steps.append(_assigned(message, chooser) if chooser else (leaf := _field(message, field)))
            message = leaf.message_type if field and leaf else message
        if (path or not to_write) and (leaf is None or leaf.message_type or leaf.is_repeated):
            raise ValueError(f"{name[:120]} should end at one flag, number, text or enum")
        return cls(method, _assigned(method.input_type, fixed), tuple(steps), leaf)

    def request(self, value: Raw | None = None, others: Mapping[str, object] | None = None) -> Any:
        request = GetMessageClass(self.method.input_type)()
        path = ".".join(step.name for step in self.steps if not isinstance(step, Mapping))
        for dotted, content in {
            **self.fixed,
            **(others or {}),
            **({} if value is None else {path: value}),
        }.items():
            *parents, last = dotted.split(".")
            setattr(get(request, ".".join(parents)), last, content)
        return request

    def read(self, message: Any, stamp_field: str | None) -> Reading | None:
        """None if the message doesn't speak of this place at all."""
        stamp, named = None, False
        for step in self.steps:
            if stamp_field and stamp_field in getattr(
                getattr(message, "DESCRIPTOR", None), "fields_by_name", ()
            ):
                stamp = str(getattr(message, stamp_field))
            if isinstance(step, Mapping):
                message, named = _chosen(message, step), True
                if message is None:
                    return None
            elif step.has_presence and not message.HasField(step.name):
                return Reading(None) if named else None
            else:
                message = getattr(message, step.name)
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


def point_of(field: FieldDescriptor | None, writable: bool) -> Point:
    if field is None or field.cpp_type == field.CPPTYPE_BOOL:
        return Point("flag", writable)
    if field.enum_type or field.cpp_type == field.CPPTYPE_STRING:
        return Point(
            "text", writable, choices=tuple(field.enum_type.values_by_name) if field.enum_type else ()
        )
    return Point("number" if field.cpp_type in _NUMBERS else "integer", writable)


def as_raw(field: FieldDescriptor | None, value: Any) -> Raw | None:
    if field and field.enum_type:
        return getattr(field.enum_type.values_by_number.get(value), "name", None)
    return value if isinstance(value, bool | int | float | str) else None


def get(message: Any, dotted: str) -> Any:
    for name in filter(None, dotted.split(".")):
        message = getattr(message, name)
    return message


def field_at(message: Descriptor | None, dotted: str) -> FieldDescriptor:
    first, _, rest = dotted.partition(".")
    field = _field(message, first)
    return field_at(field.message_type, rest) if rest else field


def leaves(message: Descriptor, depth: int = 0) -> Iterator[tuple[str, FieldDescriptor]]:
    """Each single value's path. A list stands for itself."""
    for field in message.fields:
        if field.is_repeated or not field.message_type:
            yield f".{field.name}", field
        elif depth < _DEEPEST and not field.message_type.full_name.startswith("google.protobuf.Time"):
            yield from (
                (f".{field.name}{path}", leaf) for path, leaf in leaves(field.message_type, depth + 1)
            )


def _field(message: Descriptor | None, name: str) -> FieldDescriptor:
    fields = message.fields_by_name if message else {}
    if name not in fields:
        raise ValueError(
            f"{message.name if message else 'a single value'} has no field {name}{did_you_mean(name, fields)}"
        )
    return fields[name]


def _assigned(message: Descriptor | None, text: str) -> dict[str, object]:
    values: dict[str, object] = {}
    for name, _, written in (part.strip().partition("=") for part in text.split(",") if part.strip()):
        field = field_at(message, name)
        if field.message_type or field.is_repeated:
            raise ValueError(f"{name} is not a single value")
        if field.enum_type and written not in (names := field.enum_type.values_by_name):
            raise ValueError(f"{written} is no value of {field.enum_type.name}{did_you_mean(written, names)}")
        parse: Any = {
            "flag": {"true": True, "false": False}.__getitem__,
            "integer": int,
            "number": float,
            "text": str,
        }
        try:
            values[name] = (
                field.enum_type.values_by_name[written].number
                if field.enum_type
                else parse[point_of(field, False).type](written)
            )
        except (KeyError, ValueError):
            raise ValueError(f"{name} can't be {written!r}") from None
    return values


def _chosen(items: Any, wanted: Mapping[str, object]) -> Any:
    """From a list, a map by its `key`, or a single message that may be about something else."""
    if isinstance(items, Mapping):
        key = wanted.get("key")
        return items.GetEntryClass()(key=key, value=items[key]) if key in items else None  # type: ignore[attr-defined]
    candidates = [items] if hasattr(items, "DESCRIPTOR") else reversed(items)
    return next((item for item in candidates if all(get(item, k) == v for k, v in wanted.items())), None)
