"""A YAML or JSON file that a user wrote, and errors that point into it."""

import difflib
import functools
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from cockpit.config.parsing import Malformed, Place, json_items, parse_json, parse_yaml, yaml_items
from cockpit.config.text import read_text
from cockpit.core.errors import BadInput
from cockpit.core.printable import bounded


class Form(BaseModel):
    """The shape of a file or of a part of one. A key that it doesn't know is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @field_validator("*", mode="before")
    @classmethod
    def _in_any_case(cls, value: object, field: ValidationInfo) -> object:
        """`Block` and `EN` can mean only one thing."""
        if not (isinstance(value, str) and field.field_name):
            return value
        return _keywords_of(cls, field.field_name).get(_folded(value), value)


def _folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word).strip().casefold()


@functools.cache
def _keywords_of(form: type[Form], field: str) -> dict[str, str]:
    """Of a field that takes only fixed words."""
    annotation = form.model_fields[field].annotation
    kinds = get_args(annotation) if get_origin(annotation) in (Union, UnionType) else (annotation,)
    words = (word for kind in kinds if get_origin(kind) is Literal for word in get_args(kind))
    return {} if str in kinds else {_folded(word): word for word in words if isinstance(word, str)}


F = TypeVar("F", bound=Form)


def _first_version(version: int) -> int:
    if version != 1:
        raise ValueError(f"this release reads version 1, not {version}")
    return version


def _as_text(value: object) -> object:
    """`say: 120` and `emergency_contact: 110` are text to the person who wrote them."""
    return str(value).lower() if isinstance(value, int | float) else value


def as_list(value: object) -> list[Any]:
    """Lets one item stand for a list of one."""
    return value if isinstance(value, list) else [value]


Version = Annotated[int, AfterValidator(_first_version)]
Text = Annotated[str, BeforeValidator(_as_text)]


def did_you_mean(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word[:80], sorted(known), n=1)
    return f"; did you mean {close[0]}?" if close else ""


@dataclass(frozen=True)
class Document:
    path: Path
    data: object
    lines: dict[Place, int]

    @classmethod
    def read(cls, path: Path) -> "Document":
        parse = parse_json if path.suffix.lower() == ".json" else parse_yaml
        try:
            return cls(path, *parse(read_text(path)))
        except Malformed as error:
            raise BadInput(f"{path}:{error.line}: {error}") from None

    @classmethod
    def items(cls, path: Path) -> Iterator[tuple["Document", Place]]:
        """A long list, one item at a time. Each document's data is what stands at the place."""
        parse = json_items if path.suffix.lower() == ".json" else yaml_items
        try:
            for data, place, lines in parse(read_text(path)):
                yield cls(path, data, lines), place
        except Malformed as error:
            raise BadInput(f"{path}:{error.line}: {error}") from None

    def line(self, place: Place) -> int:
        known = (place[:length] for length in range(len(place), -1, -1))
        return next((self.lines[part] for part in known if part in self.lines), 1)

    def error(self, place: Place, cause: str) -> BadInput:
        name = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{bounded(part)}" for part in place)
        where = f"{name.lstrip('.')}: " if name else ""
        return BadInput(f"{self.path}:{self.line(place)}: {where}{cause}")

    def fill(self, form: type[F], data: object, place: Place = ()) -> F:
        """Checks `data`, found at `place`, against a form."""
        try:
            return form.model_validate(data)
        except ValidationError as error:
            problems = error.errors(include_url=False, include_input=False)
        # A mistyped key also makes the right one missing, and the typo is the one to show.
        problem = min(problems, key=lambda problem: problem["type"] != "extra_forbidden")
        cause = _CAUSES.get(problem["type"]) or problem["msg"].removeprefix("Value error, ")
        if problem["type"] == "extra_forbidden":
            cause += did_you_mean(str(problem["loc"][-1]), _keys_of(form))
        inside = tuple(part for part in problem["loc"] if part != "[key]")
        raise self.error((*place, *inside), cause.replace("Input should", "should"))


_CAUSES = {
    "extra_forbidden": "is not a known key",
    "missing": "is missing",
    "model_type": "should be a mapping of keys to values",
    "dict_type": "should be a mapping of keys to values",
    "string_type": "should be text",
    "path_type": "should be a path",
    "string_pattern_mismatch": "should be one line of text, and not empty",
}


def _keys_of(form: type[Form]) -> set[str]:
    """Every key that a form or its parts know."""
    schema = form.model_json_schema()
    return {key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", ())}
