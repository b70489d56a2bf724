"""Opens a manual in whatever form it is given. One that isn't an index yet is indexed once, and cached."""

import contextlib
import hashlib
import logging
from collections.abc import Callable, Sequence
from pathlib import Path

from cockpit.core.errors import BadInput
from cockpit.manual.index import Index, build_index, is_index, load_index, save_index
from cockpit.manual.minilm import MiniLM
from cockpit.manual.search import Manual, applies_to
from cockpit.manual.sources import SUFFIXES, check_file, read_source
from cockpit.models import ModelStore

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


def index_files(files: Sequence[Path], models: MiniLM, progress: Progress) -> Index:
    chunks = []
    for file in files:
        source = read_source(file, lambda done, pages: progress("reading pages", done, pages))
        chunks += source.chunks
        if source.notice:
            log.warning("%s", source.notice)
    return build_index(chunks, models, lambda done, passages: progress("indexing passages", done, passages))


def open_manual(
    path: Path, store: ModelStore, cache: Path, car_model: str | None, progress: Progress = lambda *_: None
) -> Manual:
    files, models = files_in([path]), MiniLM(store)
    index = (
        load_index(path) if files == [path] and is_index(path) else _cached(files, models, cache, progress)
    )
    if index.meaning_model != models.fingerprint:
        index = build_index(
            index.chunks, models, lambda done, total: progress("indexing passages", done, total)
        )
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
