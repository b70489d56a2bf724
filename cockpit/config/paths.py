"""A path in a config file."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator

from cockpit.core.errors import BadInput
from cockpit.core.paths import expanded

_Form = TypeVar("_Form", bound=BaseModel)


def _not_empty(value: object) -> object:
    if isinstance(value, str) and (not value.strip() or "\0" in value):
        raise ValueError("should be a path")
    return value


UserPath = Annotated[Path, BeforeValidator(_not_empty), AfterValidator(expanded)]


def stamp(path: Path) -> list[tuple[int, int]]:
    """Changes when the file, or any file in the folder, does."""
    files = sorted(path.rglob("*")) if path.is_dir() else [path]
    return [(file.stat().st_size, file.stat().st_mtime_ns) for file in files if file.is_file()]


def relative_to(form: _Form, folder: Path) -> _Form:
    return form.model_copy(update={key: folder / value for key, value in form if isinstance(value, Path)})


def refuse_to_overwrite(output: Path, inputs: Iterable[Path]) -> None:
    """An input may be a folder, and a file may have two names."""
    real = output.resolve()
    for path in inputs if not output.is_char_device() else ():
        same = path.resolve() == real or (path.exists() and output.exists() and path.samefile(output))
        if same or (output.exists() and path.resolve() in real.parents):
            raise BadInput(f"{output}: is given twice, or is read by this command, and would be overwritten")
