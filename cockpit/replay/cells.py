"""The cells of a CSV or xlsx file, however Excel saved it."""

import csv
import datetime
import io
import logging
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from defusedxml.ElementTree import iterparse  # type: ignore[import-untyped]

from cockpit.config.text import MAX_BYTES, decode, read_bytes
from cockpit.core.errors import BadInput
from cockpit.core.signals import tidy

log = logging.getLogger(__name__)

MAX_ROWS, MAX_COLUMNS = 100_000, 200
MAX_TITLE_ROWS = 30
_MAX_UNPACKED = 8 * MAX_BYTES


class NotText(str):
    """A date or an error. Excel makes dates of 1-2 and the like, so what was typed is lost."""


Rows = Iterator[tuple[int, list[str]]]
"""Each with its line or row number."""


def tables_in(path: Path, is_header: Callable[[list[str]], bool]) -> Iterator[tuple[str, Rows]]:
    """Each visible sheet's name and rows. A CSV file is one sheet with no name."""
    raw = read_bytes(path)
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInput(f"{path}: is an old or encrypted workbook; save it as .xlsx or CSV, with no password")
    if raw.startswith(b"PK\x03\x04") or path.suffix.lower() == ".xlsx":
        yield from _workbook(path, raw)
    else:
        yield "", _csv(path, _text(path, raw), is_header)


def _text(path: Path, raw: bytes) -> str:
    text = decode(raw)
    if text is not None and "\0" in text:
        raise BadInput(f"{path}: is not text; save it as CSV or .xlsx")
    if text is None or (raw == text.encode("gb18030") and not _is_chinese(text)):
        return raw.decode("cp1252", errors="replace")
    return text


def _is_chinese(text: str) -> bool:
    """Western European bytes often pass for GB18030, as rare characters in the middle of words."""
    foreign = re.findall(r"[^\x00-\x7f]", text)
    common = len("".join(foreign).encode("gb2312", errors="ignore")) / 2
    inside_words = len(re.findall(r"(?<=[A-Za-z])[^\x00-\x7f](?=[A-Za-z])", text))
    return common - inside_words >= 0.7 * len(foreign)


def _csv(path: Path, text: str, is_header: Callable[[list[str]], bool]) -> Rows:
    stated = re.match(r'"?sep=(.)"?[,;\t]*\r?\n', text, re.IGNORECASE)
    # A title may stand above the header, with any punctuation in it.
    lines = [line.replace('"', "") for line in text.splitlines()[:MAX_TITLE_ROWS] if line.strip()]
    header = next((line for line in lines if is_header(re.split("[,;\t]", line))), "".join(lines[:1]))
    # With one column, a comma is part of the sentence.
    delimiter = stated[1] if stated else max("\x1f,;\t", key=header.count)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
    line = 1
    try:
        for cells in reader:
            if not (stated and line == 1):
                yield _within_limits(path, line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadInput(f"{path}:{line}: is not valid CSV: {error}; is a quote left open?") from None


def _workbook(path: Path, raw: bytes) -> Iterator[tuple[str, Rows]]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            unpacked = sum(part.file_size for part in archive.infolist())
        if unpacked > _MAX_UNPACKED:
            raise BadInput(f"{path}: unpacks to more than the limit of {_MAX_UNPACKED // 2**20} MiB")
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=only)
                for only in (True, False)
            )
    except BadInput:
        raise
    except Exception:
        # A damaged workbook fails in whichever of its many parsers meets the damage.
        raise BadInput(f"{path}: is not an .xlsx workbook, or is damaged") from None
    for sheet in values.worksheets:
        if sheet.sheet_state == "visible":
            yield sheet.title, _rows(path, sheet, formulas[sheet.title])
        else:
            log.warning("%s: the sheet %r is hidden, and is left out.", path, sheet.title[:40])


def _rows(path: Path, values: Any, formulas: Any) -> Rows:
    # Some programs write a wrong size, which would hide rows.
    values.reset_dimensions()
    formulas.reset_dimensions()
    try:
        merged, held = _merged(values), dict[int, tuple[int, str]]()
        for row, (cells, written) in enumerate(zip(values.iter_rows(), formulas.values, strict=True), 1):
            for cell, formula in zip(cells, written, strict=True):
                if cell.value is None and formula is not None and cell.data_type == "n":
                    raise BadInput(f"{path}:{row}: a formula has no saved value; open the file and save it")
            texts = _within_limits(path, row, [_shown(cell.value) for cell in cells])[1]
            for place, cell in enumerate(cells[:MAX_COLUMNS]):
                if cell.data_type == "e" or isinstance(cell.value, datetime.date | datetime.time):
                    texts[place] = NotText(cell.coordinate)
            # A merged cell counts for all its rows.
            held = {column: kept for column, kept in held.items() if kept[0] >= row}
            held |= {
                column: (last, texts[column]) for column, last in merged.get(row, ()) if column < len(texts)
            }
            texts += [""] * (max(held, default=-1) + 1 - len(texts))
            yield row, [held[column][1] if column in held else text for column, text in enumerate(texts)]
    except BadInput:
        raise
    except Exception:
        raise BadInput(f"{path}: the sheet {values.title[:40]!r} is damaged") from None


def _merged(sheet: Any) -> dict[int, list[tuple[int, int]]]:
    """By its first row, each range's first column and last row. A streamed sheet doesn't tell them."""
    from openpyxl.utils import range_boundaries

    ranges: dict[int, list[tuple[int, int]]] = {}
    with sheet._get_source() as source:
        for _, element in iterparse(source):
            if element.tag.endswith("}mergeCell"):
                column, first, _, last = range_boundaries(element.get("ref"))
                ranges.setdefault(first or 1, []).append(((column or 1) - 1, last or MAX_ROWS))
            element.clear()
    return ranges


def _shown(value: object) -> str:
    return "" if value is None else str(tidy(value) if isinstance(value, float) else value)


def _within_limits(path: Path, row: int, cells: list[str]) -> tuple[int, list[str]]:
    if row > MAX_ROWS or any(cells[MAX_COLUMNS:]):
        raise BadInput(f"{path}:{row}: is past the limit of {MAX_ROWS:,} rows and {MAX_COLUMNS} columns")
    return row, [cell.replace("\r\n", "\n").strip() for cell in cells[:MAX_COLUMNS]]
