"""YAML and JSON as plain data, with the line of each entry and within fixed limits.

PyYAML composes the nodes, but doesn't construct the data: it would let a repeated key win silently,
and read `say: no` and `power_state: on` as booleans.
"""

import contextlib
import itertools
import json
import re
import sys
from collections.abc import Iterator
from typing import Any

import yaml
from yaml.composer import Composer

MAX_DEPTH = 1_000
MAX_ENTRIES = 1_000_000
_PLACED_DEPTH = 8
_TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH:,}"

Place = tuple[str | int, ...]
Item = tuple[object, Place, dict[Place, int]]
"""A part of a file, its place, and the lines of its entries."""

_LOADER: type[Any] = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN = "?"
"""YAML's tag for a scalar with no quotes and no tag of its own."""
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


def parse_json(text: str) -> tuple[object, dict[Place, int]]:
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise Malformed(error.lineno, f"is not valid JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        # The other parser goes as deep as the limit, and knows the line of a repeated key.
        return parse_yaml(text.replace("\t", " "))
    return data, _lines_in(text)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("repeated key")
    return mapping


def parse_yaml(text: str) -> tuple[object, dict[Place, int]]:
    [(data, _, lines)] = yaml_items(text, split=False)
    return data, lines


def yaml_items(text: str, split: bool = True) -> Iterator[Item]:
    """Each item of a list at the top, which is then forgotten. Anything else is one item."""
    try:
        yield from _Reader(text).items(split)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting depth" in str(error.problem):
            raise Malformed(line, _TOO_DEEP) from None
        hint = " (indent with spaces, not tabs)" if "\t" in "".join(text.split("\n")[line - 1 : line]) else ""
        raise Malformed(line, f"is not valid YAML: {error.problem}{hint}") from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise Malformed(line, "holds a control character") from None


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


def _scalar(text: str) -> object:
    if text in _WORDS:
        return _WORDS[text]
    if _INTEGER.fullmatch(text):
        return int(text)
    if _DECIMAL.fullmatch(text):
        with contextlib.suppress(ValueError):
            return float(text)
    return text


def _line(part: Any) -> int:
    return int(part.start_mark.line) + 1


def _data(node: yaml.Node, place: Place, lines: dict[Place, int]) -> object:
    if len(place) <= _PLACED_DEPTH:
        lines.setdefault(place, _line(node))
    if isinstance(node, yaml.ScalarNode):
        return _scalar(node.value) if node.tag == _PLAIN else node.value
    if len(place) >= MAX_DEPTH:
        raise Malformed(_line(node), _TOO_DEEP)
    if isinstance(node, yaml.SequenceNode):
        return [_data(item, (*place, n), lines) for n, item in enumerate(node.value)]
    mapping: dict[str, object] = {}
    merged: list[object] = []
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise Malformed(_line(key), "a key must be plain text")
        if key.value in mapping:
            raise Malformed(_line(key), f"the key {key.value[:60]!r} is given twice")
        if len(place) <= _PLACED_DEPTH:
            lines[*place, key.value] = _line(key)
        mapping[key.value] = data = _data(value, (*place, key.value), lines)
        if key.value == "<<":
            merged += data if isinstance(data, list) else [data]
            del mapping["<<"]
    for source in merged:
        if not isinstance(source, dict):
            raise Malformed(_line(node), "<< needs a mapping")
        mapping |= {key: value for key, value in source.items() if key not in mapping}
    return mapping


class _Reader(_LOADER, Composer):  # type: ignore[misc]
    """PyYAML's composer over its C parser. The C composer can't stop at a limit, or after one item."""

    def __init__(self, text: str) -> None:
        _LOADER.__init__(self, text)
        Composer.__init__(self)
        self._entries = 0
        self._sizes: dict[str, int] = {}

    def items(self, split: bool) -> Iterator[Item]:
        if not self._at_content():
            yield None, (), {}
        elif split and self.check_event(yaml.SequenceStartEvent):
            self.get_event()
            for n in itertools.count():
                if self.check_event(yaml.SequenceEndEvent):
                    break
                yield self._item((n,))
        else:
            yield self._item(())
        if self._at_content():
            raise Malformed(_line(self.peek_event()), "holds a second document; write one list instead")

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        event, before = self.peek_event(), self._entries
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._sizes:
                raise Malformed(_line(event), f"*{event.anchor} refers to nothing above it")
            # An alias counts as all that it stands for, so a few lines can't unfold into millions.
            self._entries += self._sizes[event.anchor]
            node: yaml.Node = super().compose_node(parent, index)
        else:
            # YAML lets an anchor be defined again, which PyYAML refuses.
            self.anchors.pop(event.anchor, None)
            self._sizes.pop(event.anchor, None)
            # A key has no index, and is not an entry of its own.
            self._entries += index is not None
            node = super().compose_node(parent, index)
            if event.anchor:
                self._sizes[event.anchor] = max(1, self._entries - before)
            if isinstance(event, yaml.ScalarEvent) and not (event.style or event.tag):
                node.tag = _PLAIN
        if self._entries > MAX_ENTRIES:
            raise Malformed(_line(event), f"holds more than the limit of {MAX_ENTRIES:,} entries")
        return node

    def _at_content(self) -> bool:
        """Passes over the marks between documents, and over empty ones."""
        while event := self.peek_event():
            empty = isinstance(event, yaml.ScalarEvent) and not (event.value or event.style)
            if isinstance(event, yaml.NodeEvent) and not empty:
                return True
            self.get_event()
        return False

    def _item(self, place: Place) -> Item:
        lines: dict[Place, int] = {}
        usual = sys.getrecursionlimit()
        # The composer recurses, with three calls for each level.
        sys.setrecursionlimit(max(usual, 5 * MAX_DEPTH))
        try:
            return _data(self.compose_node(None, 0), place, lines), place, lines
        except RecursionError:
            raise Malformed(_line(self.peek_event()), _TOO_DEEP) from None
        finally:
            sys.setrecursionlimit(usual)
