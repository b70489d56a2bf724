"""Gathers blocks under their headings, and sees through the headings that a converter has made up."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from cockpit.skills.manual.blocks import Block
from cockpit.skills.manual.sentences import BULLET, label_of, length, sentences_in, tidy

_RUNNING = 4
_STOCK_TITLE = 3
"""A title that stands this often, such as "Limitations", needs the one before it to make sense."""
_LONG_ROW = 200
_NO_TITLE = re.compile(r"[。：][ /]*$|^0\d |(?:\S+ ){6}\S+\.$")
_ROW = re.compile(r"(.{2,90}?)(?: — |: |：)(.+)")


@dataclass
class Section:
    title: str = ""
    within: str = ""
    blocks: list[Block] = field(default_factory=list)


def sections_of(blocks: Sequence[Block]) -> Iterator[Section]:
    blocks = _without_running_headers([as_meant(block) for block in blocks if block.text.strip()])
    headings = [block for block in blocks if block.kind == "heading"]
    titles, levels = Counter(h.text for h in headings), Counter(h.level for h in headings)
    section, above, last_own = Section(), list[Block](), ""
    for block in blocks:
        if block.kind == "heading":
            yield section
            title = tidy(BULLET.sub("", block.text)).rstrip(" /")
            # A level with one heading is the book's title. One with nothing under it stands over the next.
            parents = [h for h in above if h.level < block.level and levels[h.level] > 1]
            parents = parents or above[-1:] * (not section.blocks)
            stock = titles[block.text] >= _STOCK_TITLE
            section = Section(title, tidy(parents[-1].text) if parents else last_own * stock)
            above, last_own = [*parents, block], last_own if stock else title
        elif row := _is_an_article(block):
            yield section
            yield Section(row[1], section.title, [replace(block, kind="paragraph", text=row[2])])
            section = Section(section.title, section.within)
        else:
            section.blocks.append(block)
    yield section


def as_meant(block: Block) -> Block:
    """A step, a sentence or the word WARNING is no heading, however it is set."""
    text = block.text.strip()
    label = label_of(tidy(BULLET.sub("", text)))
    demoted = block.kind == "heading" and (_NO_TITLE.search(text) or (label and label[1] > len(text) - 4))
    return replace(block, text=text, kind="paragraph" if demoted else block.kind)


def _without_running_headers(blocks: Sequence[Block]) -> list[Block]:
    """Such a heading comes again and again, and at times with nothing under it."""
    seen = Counter(block.text for block in blocks)
    bare = Counter(
        a.text for a, b in pairwise(blocks) if a.kind == b.kind == "heading" and a.level >= b.level
    )
    return [block for block in blocks if not bare[block.text] or seen[block.text] < _RUNNING]


def _is_an_article(block: Block) -> re.Match[str] | None:
    """A row of several sentences, such as a warning lamp's, is a subject of its own."""
    long = block.kind == "row" and length(block.text) > _LONG_ROW and len(sentences_in(block.text)) > 1
    return _ROW.fullmatch(block.text) if long else None
