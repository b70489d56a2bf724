"""Reads a manual in Markdown. Comments can give its pages, and the models that a section applies to."""

import html
import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from cockpit.config.text import read_text
from cockpit.skills.manual.blocks import Block, Contents, is_contents_entry, row_text
from cockpit.skills.manual.sections import as_meant
from cockpit.skills.manual.sentences import tidy

_FRONT_MATTER = re.compile(r"\A---\n(?:\w[\w-]*:.*\n(?:[ -].*\n)*)+---\n")
_PAGE = re.compile(r"<!--\s*page:?\s*(\d{1,6})\s*-->", re.IGNORECASE)
_MODELS = re.compile(r"<!--\s*models:([^>]{0,500})-->", re.IGNORECASE)
_UNSHOWN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_A_VARIANT = re.compile(r"20[0-4]\d款?|\d\.\d ?(?:T|TD|TDI|TSI|GDI|D|i)|[12]\d ?(?:in|寸|英寸)|[24]WD")
"""A year, an engine or a wheel, which names a column."""
_TAG = re.compile(r"<[^<>]*>")


def read_markdown(path: Path) -> Contents:
    tokens = MarkdownIt("commonmark").enable("table").parse(_FRONT_MATTER.sub("", read_text(path)))
    blocks: list[Block] = []
    page, limited = None, dict[int, tuple[str, ...]]()
    """`limited` holds the models named under each heading that is still open, by its level."""
    level = 0
    for part in _parts(tokens):
        if isinstance(part, str):
            page = int(numbers[-1]) if (numbers := _PAGE.findall(part)) else page
            if named := _MODELS.search(part):
                limited[level] = tuple(filter(None, map(str.strip, re.split("[,，、]", named[1]))))
            continue
        if as_meant(part).kind == "heading":
            level, limited = (
                part.level,
                {above: models for above, models in limited.items() if above < part.level},
            )
        blocks.append(replace(part, page=page, models=limited[max(limited)] if limited else ()))
    return Contents(blocks)


def _parts(tokens: Sequence[Token]) -> Iterator[Block | str]:
    """Blocks, and raw HTML for the sake of its comments."""
    within: list[Token] = []
    rows: list[list[str]] = []
    for token in tokens:
        if token.nesting:
            within = [*within, token] if token.nesting > 0 else within[:-1]
        tags = [parent.tag for parent in within]
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "table_close":
            yield from _table(rows)
            rows = []
        elif token.type == "html_block":
            yield token.content
            yield from _html(_UNSHOWN.sub("", token.content))
        elif token.type in ("fence", "code_block"):
            yield from (Block("paragraph", line) for line in token.content.splitlines())
        elif token.type == "inline" and "table" in tags:
            rows[-1].append(_text(token))
        elif token.type == "inline":
            yield from (child.content for child in token.children or () if child.type == "html_inline")
            if re.fullmatch(r"h\d", tags[-1]):
                yield Block("heading", _text(token), level=int(tags[-1][1]))
            elif not is_contents_entry(text := _text(token)):
                step = f"{within[-2].info}. " if tags[-2:-1] == ["li"] and within[-2].info else ""
                yield Block(
                    "paragraph", step + "• " * (tags[-2:-1] == ["li"] and not step) + text, look=tags[0]
                )


def _text(inline: Token) -> str:
    shown = (
        c.content if c.type in ("text", "code_inline") else " " * (not c.nesting)
        for c in inline.children or ()
    )
    return tidy("".join(shown))


def _table(rows: Sequence[Sequence[str]]) -> Iterator[Block]:
    if not rows or sum(is_contents_entry(" ".join(row)) for row in rows) > len(rows) / 3:
        return
    # Markdown demands a header, so a converter makes one of the first row, whatever that holds.
    header = () if len(rows) == 1 or any(map(_is_a_figure, rows[0])) else rows[0]
    body = list(rows[bool(header) :])
    # A header of several rows repeats its first cell.
    while header and len(body) > 1 and body[0][:1] == header[:1] and len(body[0]) == len(header):
        if any(map(_is_a_figure, body[0])):
            break
        header = [
            " ".join(dict.fromkeys(filter(None, cells))) for cells in zip(header, body.pop(0), strict=True)
        ]
    yield from (Block("row", row_text(row, header)) for row in body)


def _is_a_figure(cell: str) -> bool:
    return bool(re.fullmatch(r"[\d.,\s]+\w{0,3}", cell)) and not _A_VARIANT.fullmatch(cell)


def _html(source: str) -> Iterator[Block]:
    for part in re.split(r"</table\s*>", source, flags=re.IGNORECASE):
        before, *rows = re.split(r"<tr\b[^<>]*>", part, flags=re.IGNORECASE)
        yield Block("paragraph", _shown(before))
        yield from _table(list(_unmerged(rows)))


def _unmerged(rows: Sequence[str]) -> Iterator[list[str]]:
    """A merged cell counts in each of its rows and columns, so that the others keep their own."""
    taken: dict[tuple[int, int], str] = {}
    for number, row in enumerate(rows):
        _, *parts = re.split(r"<t[dh]\b([^<>]*)>", row, flags=re.IGNORECASE)
        column = 0
        for attributes, cell in zip(parts[::2], parts[1::2], strict=True):
            while (number, column) in taken:
                column += 1
            high, wide = (range(_span(name, attributes)) for name in ("rowspan", "colspan"))
            taken |= dict.fromkeys(((number + y, column + x) for y in high for x in wide), _shown(cell))
        places = itertools.takewhile(taken.__contains__, ((number, x) for x in itertools.count()))
        yield [taken.pop(place) for place in list(places)]


def _span(name: str, attributes: str) -> int:
    found = re.search(rf"{name}\W+([1-9]\d?)\b", attributes, re.IGNORECASE)
    return int(found[1]) if found else 1


def _shown(part: str) -> str:
    return tidy(html.unescape(_TAG.sub(" ", part)))
