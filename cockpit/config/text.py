"""Reads a text file however it was saved."""

import codecs
from pathlib import Path

from cockpit.core.errors import BadInput

MAX_BYTES = 8 * 1024 * 1024

# UTF-32 comes first: its little-endian mark begins like UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}") from None
    if len(raw) > MAX_BYTES:
        raise BadInput(f"{path}: is larger than the limit of {MAX_BYTES // 2**20} MiB")
    return raw


def read_text(path: Path) -> str:
    text = decode(read_bytes(path))
    if text is None or "\0" in text:
        raise BadInput(f"{path}: is not text in UTF-8, UTF-16 or GB18030; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode(raw: bytes) -> str | None:
    marked = [encoding for mark, encoding in _MARKS if raw.startswith(mark)]
    for encoding in marked[:1] or ("utf-8", "gb18030"):
        try:
            return raw.decode(encoding).lstrip("\ufeff")
        except UnicodeDecodeError:
            continue
    return None
