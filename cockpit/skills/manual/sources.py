"""Reads any kind of manual into chunks."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from cockpit.core.errors import BadInput
from cockpit.core.manual import Chunk
from cockpit.skills.manual.chunk_file import read_chunks
from cockpit.skills.manual.chunks import cut_into_chunks
from cockpit.skills.manual.markdown import read_markdown

MAX_BYTES = 256 * 2**20
_CHUNK_FILES = (".jsonl", ".ndjson", ".json")
_TEXT_FILES = (".md", ".markdown", ".txt")
SUFFIXES = (".pdf", *_TEXT_FILES, *_CHUNK_FILES)


@dataclass(frozen=True)
class Source:
    chunks: list[Chunk]
    notice: str = ""
    """What could not be read."""


def check_file(path: Path) -> None:
    try:
        if not path.is_file():
            raise BadInput(f"{path}: {'is not a file' if path.exists() else 'does not exist'}")
        size = path.stat().st_size
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}") from None
    if not size:
        raise BadInput(f"{path}: is empty")
    if size > MAX_BYTES:
        raise BadInput(f"{path}: is larger than the limit of {MAX_BYTES // 2**20} MiB")


def read_source(path: Path, progress: Callable[[int, int], None] = lambda *_: None) -> Source:
    """`progress` hears of a PDF's pages: done, and in all."""
    check_file(path)
    suffix, unread = path.suffix.lower(), list[int]()
    with path.open("rb") as file:
        is_pdf = file.read(5) == b"%PDF-" or suffix == ".pdf"
    if is_pdf:
        from cockpit.skills.manual.pdf.reader import read_pdf

        contents = read_pdf(path, progress)
        chunks, unread = list(cut_into_chunks(path.name, contents.blocks)), contents.unread_pages
    elif suffix in _CHUNK_FILES:
        chunks = list(read_chunks(path))
    elif suffix in _TEXT_FILES:
        chunks = list(cut_into_chunks(path.name, read_markdown(path).blocks))
    else:
        raise BadInput(f"{path}: is not a PDF, Markdown (.md) or chunks (.jsonl)")
    scans = f"{_pages(unread)} scanned, or with no text that can be read; run OCR on the file first" * bool(
        unread
    )
    if not chunks:
        raise BadInput(f"{path}: holds no text{': ' * bool(scans)}{scans}")
    return Source(chunks, f"{path}: left out: {scans}" * bool(scans))


def _pages(numbers: list[int]) -> str:
    known = set(numbers)
    firsts, lasts = ([n for n in numbers if n + step not in known] for step in (-1, 1))
    runs = ", ".join(str(a) if a == b else f"{a}-{b}" for a, b in zip(firsts, lasts, strict=True))
    return f"page {runs} is" if len(numbers) == 1 else f"pages {runs} are"
