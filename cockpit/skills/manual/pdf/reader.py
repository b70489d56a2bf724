"""Opens a PDF, and names its paragraphs as headings, text and rows."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import pypdfium2
from pypdfium2 import raw

from cockpit.core.errors import BadInput
from cockpit.skills.manual.blocks import SAYS_NOTHING, Block, Contents, is_contents_entry, row_text
from cockpit.skills.manual.pdf.grid import Grid, grids_among
from cockpit.skills.manual.pdf.layout import Cell, Paragraph, Table, lay_out
from cockpit.skills.manual.pdf.lines import Font, Line, lines_on
from cockpit.skills.manual.pdf.margins import Page, strip_margins
from cockpit.skills.manual.pdf.tables import TableReader, legend_in
from cockpit.skills.manual.sentences import BULLET, ENDS, STEP, length, tidy

MAX_PAGES = 5_000
MAX_LETTERS = 12_000_000
MAX_LINES_A_PAGE = 3_000
_LONGEST_HEADING = 90
_CHAPTER = -1000
_WORD = re.compile(r"[a-z]+(?:-[a-z]+)*")


def read_pdf(path: Path, progress: Callable[[int, int], None]) -> Contents:
    contents, pages, letters = Contents(), [], 0
    with closing(_opened(path)) as document:
        if len(document) > MAX_PAGES:
            raise BadInput(f"{path}: has {len(document):,} pages, and the limit is {MAX_PAGES:,}")
        for number in range(1, len(document) + 1):
            try:
                with closing(document[number - 1]) as page:
                    lines, rules, height = lines_on(page)
                    if unread := _is_unreadable(page, lines):
                        contents.unread_pages.append(number)
                    pages.append(Page(height, [] if unread else lines, rules))
            except pypdfium2.PdfiumError:
                raise BadInput(f"{path}: page {number} is damaged") from None
            letters += sum(len(line.text) for line in lines)
            if letters > MAX_LETTERS:
                raise BadInput(
                    f"{path}: page {number}: the text has passed the limit of {MAX_LETTERS:,} letters"
                )
            progress(number, len(document))
        strip_margins(pages)
        for number, page in enumerate(pages):
            page.printed = page.printed or document.get_page_label(number) or None
    setting = _Setting([line for page in pages for line in page.lines])
    chapters: list[str] = []
    for number, page in enumerate(pages, 1):
        # Left and right pages have their own headers, and one may be misspelt.
        if page.chapter and not get_close_matches(page.chapter, chapters[-2:], cutoff=0.85):
            chapters.append(page.chapter)
            contents.blocks.append(Block("heading", page.chapter, level=_CHAPTER))
        if not _is_a_list_of_pages(page.lines):
            for block in setting.blocks(page):
                _append(contents.blocks, replace(block, page=number, printed_page=page.printed), setting)
    return contents


def _opened(path: Path) -> Any:
    try:
        return pypdfium2.PdfDocument(path)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise BadInput(f"{path}: is encrypted; save a copy that opens with no password") from None
        raise BadInput(f"{path}: is damaged, or is not a PDF") from None


def _is_unreadable(page: Any, lines: Sequence[Line]) -> bool:
    text = "".join(line.text for line in lines)
    if len(lines) > MAX_LINES_A_PAGE or len(tidy(text)) < len(text) / 2 - 20:
        return True
    if length(text) > 60:
        return False
    pictures = (picture.get_bounds() for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in pictures)
    return bool(covered > 0.5 * page.get_width() * page.get_height())


def _is_a_list_of_pages(lines: Sequence[Line]) -> bool:
    """The table of contents, or the index."""
    entries = (is_contents_entry(line.text) or re.search(r"[a-z)], \d{1,3}$", line.text) for line in lines)
    return sum(map(bool, entries)) > max(4, 0.4 * len(lines))


def _append(blocks: list[Block], block: Block, setting: "_Setting") -> None:
    """A sentence that a column or a page cuts in two is joined again."""
    last = blocks[-1] if blocks else None
    runs_on = block.text[0].islower() or (not block.text[0].isascii() and last and length(last.text) > 45)
    if last and last.kind == block.kind == "paragraph" and runs_on and not ENDS.search(last.text):
        if BULLET.match(block.text) or STEP.match(block.text) or last.look != block.look:
            return blocks.append(block)
        end = None if block.page == last.page else re.search(r"[.!?](?= |$)|[。！？]", block.text)
        cut = end.end() if end else len(block.text)
        blocks[-1] = replace(last, text=setting.joined([last.text, block.text[:cut]]))
        block = replace(block, text=block.text[cut:].strip())
    return blocks.extend([block] * bool(block.text))


class _Setting:
    """How this book is set: its body font, and which of its words really have hyphens."""

    def __init__(self, lines: Sequence[Line]) -> None:
        fonts: Counter[Font] = Counter()
        for line in lines:
            fonts.update(line.fonts)
        self._body = max(fonts, key=fonts.__getitem__, default=Font(10, False, ""))
        self._words = Counter(word for line in lines for word in _WORD.findall(line.text.lower()))
        self._names: list[str] = []
        self._heading = Block("heading", "")
        self._tables = TableReader(self._text)

    def blocks(self, page: Page) -> Iterator[Block]:
        grids, lines = grids_among(
            [line for line in page.lines if not is_contents_entry(line.text)], page.rules
        )
        for place, part in enumerate(lay_out(lines, grids)):
            if isinstance(part, Grid):
                rows = self._tables.rows(part, not place, legend_in([line.text for line in lines]))
                found = [Block("row", text) for text in rows]
            else:
                found = [*self._rows(part, not place)] if isinstance(part, Table) else [self._block(part)]
            yield from (block for block in found if block.text)

    def joined(self, lines: Sequence[str]) -> str:
        text = ""
        for line in lines:
            if text[-2:-1].isalnum() and text.endswith("-"):
                before, after = (
                    re.split("[^a-z]", text[-30:-1].lower())[-1],
                    re.split("[^a-z]", line.lower())[0],
                )
                real = (
                    not (before and after) or self._words[f"{before}-{after}"] > self._words[before + after]
                )
                text = (text if real else text[:-1]) + line
            else:
                text += f" {line}"
        return text.strip()

    def _block(self, paragraph: Paragraph) -> Block:
        text, font = self.joined([line.text for line in paragraph.lines]), paragraph.font
        larger = font.size > 1.12 * self._body.size
        stands_out = larger or (font.bold and not self._body.bold and font.size >= self._body.size - 1)
        title = (
            length(text) < _LONGEST_HEADING
            and not text.endswith((".", "。", ",", "，"))
            and not BULLET.match(text)
        )
        if stands_out and title and re.search(r"[^\W\d]{2}", text):
            self._names = self._names if not larger else []
            self._heading = Block("heading", text, level=-round(2 * font.size) - text.isupper())
            return self._heading
        return Block("paragraph", text, look=(font.name, font.size))

    def _rows(self, table: Table, opens_page: bool) -> Iterator[Block]:
        first = table.rows[0]
        if len(table.rows) == 1 and all(
            len(c.lines) == 1 and c.lines[0].text[0].islower() for c in first[1:]
        ):
            # A line of justified text, whose spaces are as wide as gutters.
            font = first[0].paragraphs[0].font
            yield Block("paragraph", " ".join(map(self._text, first)), look=(font.name, font.size))
            return
        plain_words = not any(re.search(r"\d|[.。]$", self._text(cell)) for cell in first)
        bold = all(cell.paragraphs[0].font.bold for cell in first)
        named = bold or (plain_words and len(first) > 2)
        header = first if named and (len(table.rows) > 1 or (bold and plain_words and len(first) > 2)) else []
        names = list(map(self._text, header))
        if (
            opens_page
            and bold
            and names[:1] not in ([], self._names[:1])
            and not SAYS_NOTHING.fullmatch(names[0])
        ):
            # A new table with no title has nothing to do with the last page's heading.
            yield replace(self._heading, text=names[0])
        self._names = names or self._names
        above: list[Cell] = []
        for row in table.rows[bool(header) :]:
            # A cell that spans several rows is drawn only in the first.
            above = row = [
                *(cell for cell in above if cell.right < row[0].left and cell.bottom > row[0].top - 30),
                *row,
            ]
            # A table that goes on in the next column, or on the next page, may not repeat its header.
            names = self._names if len(row) == len(self._names) else []
            if header and len(row) < len(header):
                names = [self._text(max(header, key=cell.shared_width)) for cell in row]
            yield Block("row", row_text(list(map(self._text, row)), names))

    def _text(self, cell: Cell) -> str:
        return tidy(self.joined([line.text for line in cell.lines]))
