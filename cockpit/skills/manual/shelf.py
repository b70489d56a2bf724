"""Opens a manual in whatever form it is given. One that isn't an index yet is indexed once, and cached."""

import contextlib
import functools
import hashlib
import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from cockpit.config.settings import ManualPlace, manual_cache_folder
from cockpit.core.errors import BadInput
from cockpit.models import ModelStore, default_folder
from cockpit.skills.manual.index import Index, build_index, is_index, load_index, save_index
from cockpit.skills.manual.minilm import MiniLM
from cockpit.skills.manual.search import Manual, applies_to
from cockpit.skills.manual.sources import SUFFIXES, check_file, read_source

log = logging.getLogger(__name__)

Progress = Callable[[str, int, int], None]
"""What is being done, how much of it is done, and how much there is."""
_CACHED = 8


def files_in(paths: Sequence[Path]) -> list[Path]:
    files = []
    for path in paths:
        inside = (
            sorted(f for f in path.glob("[!.]*") if f.suffix.lower() in SUFFIXES) if path.is_dir() else [path]
        )
        if not inside:
            raise BadInput(f"{path}: holds no manual ({', '.join(SUFFIXES)})")
        files += inside
    for file in files:
        check_file(file)
    return files


def index_files(
    files: Sequence[Path], models: MiniLM, progress: Progress, for_models: Sequence[str] = ()
) -> Index:
    chunks = []
    for file in files:
        source = read_source(file, functools.partial(progress, "reading pages"))
        chunks += [replace(chunk, models=chunk.models or tuple(for_models)) for chunk in source.chunks]
        if source.notice:
            log.warning("%s", source.notice)
    return build_index(chunks, models, functools.partial(progress, "indexing passages"))


def open_manual(place: ManualPlace, progress: Progress = lambda *_: None) -> Manual:
    path, car_model = place.path, place.car_model
    files, models = files_in([path]), MiniLM(ModelStore(place.models or default_folder()))
    indexed = files == [path] and is_index(path)
    index = load_index(path) if indexed else _cached(files, models, manual_cache_folder(), progress)
    if index.meaning_model != models.fingerprint:
        index = build_index(index.chunks, models, functools.partial(progress, "indexing passages"))
    if car_model and not any(applies_to(car_model, chunk) for chunk in index.chunks):
        raise BadInput(f"{path}: has nothing for the model {car_model[:80]}")
    return Manual(index, models, car_model)


def _cached(files: Sequence[Path], models: MiniLM, cache: Path, progress: Progress) -> Index:
    digest = hashlib.sha256(models.fingerprint.encode())
    # A release that reads manuals better must read them again.
    for file in (*files, *sorted(Path(__file__).parent.rglob("*.py"))):
        with file.open("rb") as stream:
            digest.update(file.name.encode(errors="replace") + hashlib.file_digest(stream, "sha256").digest())
    kept = cache / f"{digest.hexdigest()[:32]}.index"
    with contextlib.suppress(BadInput):
        return load_index(kept)
    index = index_files(files, models, progress)
    with contextlib.suppress(BadInput, OSError):
        save_index(index, kept)
        for old in sorted(cache.glob("*.index"), key=lambda file: -file.stat().st_mtime)[_CACHED:]:
            old.unlink()
    return index
