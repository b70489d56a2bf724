"""Reads a text file however it was saved."""

from pathlib import Path

import charset_normalizer

from cockpit.core.errors import BadInput

MAX_BYTES = 8 * 1024 * 1024
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "gb18030"]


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
    # With no sample to score, valid UTF-8 always wins. Scoring takes 停！夹手了！ in UTF-8 for GB18030.
    match = charset_normalizer.from_bytes(
        raw, cp_isolation=_ENCODINGS, steps=1, chunk_size=0, preemptive_behaviour=False
    ).best()
    return None if match is None else str(match).lstrip("\ufeff")
