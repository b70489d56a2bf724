"""The index: a manual's chunks, and the meaning of each short stretch of them, in one file."""

import os
import tempfile
import zipfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pydantic import TypeAdapter

from cockpit.core.errors import BadInput
from cockpit.core.manual import Chunk
from cockpit.skills.manual.minilm import MiniLM
from cockpit.skills.manual.sentences import length

VERSION = 1
MAX_PASSAGES = 100_000
_MAX_UNPACKED = 512 * 2**20
_PASSAGE = 220
"""In `length`. The models read this much quickly, and one vector can still stand for it."""


@dataclass(frozen=True)
class Passage:
    chunk: int
    start: int
    end: int
    """In the chunk's sentences, like `start`."""


@dataclass(frozen=True)
class _Contents:
    meaning_model: str
    chunks: list[Chunk]
    passages: list[Passage]


@dataclass(frozen=True)
class Index(_Contents):
    vectors: NDArray[np.float16]
    """One for each passage."""


def text_of(passage: Passage, chunks: Sequence[Chunk]) -> str:
    chunk = chunks[passage.chunk]
    sentences = " ".join(sentence.text for sentence in chunk.sentences[passage.start : passage.end])
    return f"{chunk.section}: {sentences}" if chunk.section else sentences


def build_index(chunks: Sequence[Chunk], models: MiniLM, progress: Callable[[int, int], None]) -> Index:
    # A manual of several variants repeats whole sections.
    distinct = list({(c.content, c.models, c.sentences[0].page): c for c in chunks}.values())
    passages = [passage for number, chunk in enumerate(distinct) for passage in _passages(number, chunk)]
    if len(passages) > MAX_PASSAGES:
        raise BadInput(
            f"{chunks[0].source}: has {len(passages):,} passages, and the limit is {MAX_PASSAGES:,}"
        )
    vectors: list[NDArray[np.float16]] = []
    with ThreadPoolExecutor(2) as pool:
        # In batches, so that Ctrl-C needn't wait for the rest of the book.
        for start in range(0, len(passages), 32):
            texts = [text_of(passage, distinct) for passage in passages[start : start + 32]]
            vectors += [
                vector.astype(np.float16)
                for vector in pool.map(lambda text: models.encode(text).meaning, texts)
            ]
            progress(len(vectors), len(passages))
    return Index(models.fingerprint, distinct, passages, np.stack(vectors))


def _passages(number: int, chunk: Chunk) -> Iterator[Passage]:
    start = size = 0
    for place, sentence in enumerate(chunk.sentences):
        # A table's row stands alone, or its figure would pass for its neighbour's.
        row = any(" — " in near.text for near in chunk.sentences[max(0, place - 1) : place + 1])
        if (row and size) or (size > _PASSAGE / 4 and size + length(sentence.text) > _PASSAGE):
            yield Passage(number, start, place)
            start, size = place, 0
        size += length(sentence.text)
    yield Passage(number, start, len(chunk.sentences))


def is_index(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(37)[30:] == b"version" or path.suffix == ".index"


def save_index(index: Index, path: Path) -> None:
    """Whatever happens, the file is the old index or the new one."""
    contents = _Contents(index.meaning_model, index.chunks, index.passages)
    draft = None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".manual-", delete=False) as file:
            draft = Path(file.name)
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
                archive.writestr("version", str(VERSION))
                archive.writestr("contents.json", TypeAdapter(_Contents).dump_json(contents))
                archive.writestr("vectors.f16", index.vectors.astype("<f2").tobytes(), zipfile.ZIP_STORED)
            file.flush()
            os.fsync(file.fileno())
        draft.chmod(0o644)
        draft.replace(path)
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from None
    finally:
        if draft:
            draft.unlink(missing_ok=True)


def load_index(path: Path) -> Index:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED:
                raise BadInput(f"{path}: unpacks to more than the limit of {_MAX_UNPACKED // 2**20} MiB")
            if (version := int(archive.read("version"))) != VERSION:
                raise BadInput(f"{path}: is an index of version {version}, and this release reads {VERSION}")
            contents = TypeAdapter(_Contents).validate_json(archive.read("contents.json"))
            vectors = np.frombuffer(archive.read("vectors.f16"), "<f2").reshape(len(contents.passages), -1)
        whole = {passage.chunk for passage in contents.passages} == set(range(len(contents.chunks)))
        if not whole or not all(
            0 <= p.start < p.end <= len(contents.chunks[p.chunk].sentences) for p in contents.passages
        ):
            raise ValueError
    except BadInput:
        raise
    except Exception:  # zipfile and zlib have many ways to say it.
        raise BadInput(f"{path}: is a damaged index; run `cockpit manual index` again") from None
    return Index(contents.meaning_model, contents.chunks, contents.passages, vectors)
