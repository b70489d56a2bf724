"""YAML and JSON as plain data, with the line of each entry and within fixed limits.

PyYAML's own loader is not used: it recurses, lets a repeated key win silently, and reads
`say: no` and `power_state: on` as booleans.
"""

import contextlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

MAX_DEPTH = 1_000
MAX_ENTRIES = 1_000_000
_PLACED_DEPTH = 8
_TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH:,}"

Place = tuple[str | int, ...]
Item = tuple[object, Place, dict[Place, int]]
"""A part of a file, its place, and the lines of its entries."""

_LOADER: type[Any] = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS: dict[str, object] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
    **dict.fromkeys((".nan", ".NaN", ".NAN", "NaN"), float("nan")),
    **dict.fromkeys((".inf", ".Inf", ".INF", "+.inf", "Infinity"), float("inf")),
    **dict.fromkeys(("-.inf", "-.Inf", "-.INF", "-Infinity"), float("-inf")),
}
_COMMA = re.compile(r"\s*,\s*")
# A leading zero or plus stays text: it is a phone number.
_INTEGER = re.compile(r"-?(0|[1-9][0-9]{0,399})")
_DECIMAL = re.compile(r"-?(0|[1-9][0-9]*)?(\.[0-9]*)?([eE][-+]?[0-9]+)?")


class Malformed(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


@dataclass
class _Open:
    """A list or mapping whose end hasn't been read yet."""

    data: list[object] | dict[str, object]
    place: Place | None
    anchor: str | None
    entries_before: int
    key: str | None = None
    merged: list[object] = field(default_factory=list)


def parse_json(text: str) -> tuple[object, dict[Place, int]]:
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise Malformed(error.lineno, f"is not valid JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        # The other parser doesn't recurse, and knows the line of a repeated key.
        return parse_yaml(text.replace("\t", " "))
    return data, _lines_in(text)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("repeated key")
    return mapping


def parse_yaml(text: str) -> tuple[object, dict[Place, int]]:
    builder = _Builder()
    for event in _events(text):
        builder.take(event)
    return builder.root, builder.lines


def yaml_items(text: str) -> Iterator[Item]:
    """Each item of a list at the top, which is then forgotten. Anything else is one item."""
    builder = _Builder()
    for event in _events(text):
        builder.take(event)
        if item := builder.finished_item():
            yield item
    if not isinstance(builder.root, list):
        yield builder.root, (), builder.lines


def json_items(text: str) -> Iterator[Item]:
    decoder, done = json.JSONDecoder(object_pairs_hook=_without_repeats), 0
    if opening := re.match(r"\s*\[\s*", text):
        start, line = opening.end(), opening[0].count("\n")
        with contextlib.suppress(RecursionError, ValueError):
            while True:
                data, end = decoder.raw_decode(text, start)
                lines = {(done, *place): line + n for place, n in _lines_in(text[start:end]).items()}
                yield data, (done,), lines
                done += 1
                if not (comma := _COMMA.match(text, end)):
                    break
                start, line = comma.end(), line + text.count("\n", start, comma.end())
            if text[end:].strip() == "]":
                return
    # Whatever is unusual or wrong is left to the parser of whole files, which can say where.
    data, lines = parse_json(text)
    if isinstance(data, list):
        yield from ((item, (n,), lines) for n, item in enumerate(data) if n >= done)
    else:
        yield data, (), lines


def _lines_in(json_text: str) -> dict[Place, int]:
    try:
        return parse_yaml(json_text.replace("\t", " "))[1]
    except Malformed:
        return {(): 1}


def _events(text: str) -> Iterator[yaml.Event]:
    try:
        yield from yaml.parse(text, Loader=_LOADER)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting depth" in str(error.problem):
            raise Malformed(line, _TOO_DEEP) from None
        hint = " (indent with spaces, not tabs)" if "\t" in "".join(text.split("\n")[line - 1 : line]) else ""
        raise Malformed(line, f"is not valid YAML: {error.problem}{hint}") from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise Malformed(line, "holds a control character") from None


def _scalar(event: yaml.ScalarEvent) -> object:
    text = event.value
    if event.style or event.tag:
        return text
    if text in _WORDS:
        return _WORDS[text]
    if _INTEGER.fullmatch(text):
        return int(text)
    if _DECIMAL.fullmatch(text):
        with contextlib.suppress(ValueError):
            return float(text)
    return text


class _Builder:
    def __init__(self) -> None:
        self.root: object = None
        self.lines: dict[Place, int] = {}
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[object, int]] = {}
        self._entries = 0
        self._line = 1
        self._forgotten = 0

    def finished_item(self) -> Item | None:
        if len(self._open) != 1 or not (isinstance(self.root, list) and self.root):
            return None
        item: Item = self.root.pop(), (self._forgotten,), self.lines
        self.lines, self._forgotten = {}, self._forgotten + 1
        return item

    def take(self, event: yaml.Event) -> None:
        self._line = event.start_mark.line + 1 if event.start_mark else self._line
        parent = self._open[-1] if self._open else None
        if isinstance(event, yaml.CollectionEndEvent):
            self._close(self._open.pop())
        elif not isinstance(event, yaml.NodeEvent):
            return
        elif parent and isinstance(parent.data, dict) and parent.key is None:
            self._key(parent, event)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise Malformed(self._line, f"*{event.anchor} refers to nothing above it")
            self._add(*self._anchors[event.anchor])
        elif isinstance(event, yaml.ScalarEvent):
            value = _scalar(event)
            self._add(value, 1)
            if event.anchor:
                self._anchors[event.anchor] = (value, 1)
        else:
            if len(self._open) >= MAX_DEPTH:
                raise Malformed(self._line, _TOO_DEEP)
            data: list[object] | dict[str, object] = {} if isinstance(event, yaml.MappingStartEvent) else []
            self._open.append(_Open(data, self._add(data, 1), event.anchor, self._entries - 1))

    def _key(self, parent: _Open, event: yaml.Event) -> None:
        if not isinstance(event, yaml.ScalarEvent):
            raise Malformed(self._line, "a key must be plain text")
        if event.value in parent.data:
            raise Malformed(self._line, f"the key {event.value[:60]!r} is given twice")
        parent.key = event.value
        if parent.place is not None:
            self.lines[(*parent.place, event.value)] = self._line

    def _add(self, value: object, entries: int) -> Place | None:
        # An alias counts as all that it stands for, so a few lines can't unfold into millions.
        self._entries += entries
        if self._entries > MAX_ENTRIES:
            raise Malformed(self._line, f"holds more than the limit of {MAX_ENTRIES:,} entries")
        if not self._open:
            if self.root is not None and value is not None:
                raise Malformed(self._line, "holds a second document; write one list instead")
            self.root = self.root if value is None else value
            self.lines.setdefault((), self._line)
            return ()
        parent = self._open[-1]
        step: str | int
        if isinstance(parent.data, list):
            step = len(parent.data) + self._forgotten * (parent.data is self.root)
            parent.data.append(value)
        else:
            step, parent.key = parent.key or "", None
            if step == "<<":
                parent.merged.append(value)
            else:
                parent.data[step] = value
        if parent.place is None or len(parent.place) >= _PLACED_DEPTH:
            return None
        place = (*parent.place, step)
        self.lines.setdefault(place, self._line)
        return place

    def _close(self, closed: _Open) -> None:
        for merged in closed.merged:
            for source in merged if isinstance(merged, list) else [merged]:
                if not isinstance(source, dict) or not isinstance(closed.data, dict):
                    raise Malformed(self._line, "<< needs a mapping")
                closed.data.update({key: value for key, value in source.items() if key not in closed.data})
        if closed.anchor:
            self._anchors[closed.anchor] = (closed.data, self._entries - closed.entries_before)
