"""Cuts a manual into chunks. One never spans two sections or two pages, and it keeps its warnings."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from cockpit.core.manual import Chunk, Sentence, Tone
from cockpit.skills.manual.blocks import Block
from cockpit.skills.manual.sections import sections_of
from cockpit.skills.manual.sentences import BULLET, ENDS, STEP, label_of, length, sentences_in, tidy

_LONGEST = 1000
"""In `length`: about 170 words, or 330 Chinese characters."""


def cut_into_chunks(source: str, blocks: Sequence[Block]) -> Iterator[Chunk]:
    for section in sections_of(blocks):
        for models, same in groupby(section.blocks, key=lambda block: block.models):
            parts = _parts(list(sentences_of(list(same))))
            for number, part in enumerate(parts):
                warnings = _warnings(parts, number)
                content = _joined([*part, *(warning for warning in warnings if warning not in part)])
                titled = f"{section.title}\n{content}".strip()
                yield Chunk(source, section.title, tuple(part), titled, warnings, section.within, models)


def sentences_of(blocks: Sequence[Block]) -> Iterator[Sentence]:
    """A warning runs from its label for as long as the text is set in the same way."""
    tone: Tone = "text"
    body_look = notice_look = awaited = object()
    for block in blocks:
        listed = bool(BULLET.match(block.text))
        text = tidy(BULLET.sub("", block.text))
        if label := label_of(text):
            tone, text, notice_look = label[0], text[label[1] :], awaited
        if not re.search(r"[^\W\d]|\d{3}\D+\d", text):
            continue
        if notice_look is awaited:
            notice_look = block.look
        elif block.look != notice_look or STEP.match(text) or (notice_look == body_look and not listed):
            tone = "text"
        body_look = block.look if tone == "text" else body_look
        for sentence in sentences_in(text) if block.kind != "row" or length(text) > 520 else [text]:
            if inner := label_of(sentence):
                tone, sentence = inner[0], sentence[inner[1] :]
            if re.search(r"\w", sentence):
                yield Sentence(sentence, block.page, block.printed_page, tone)


def _parts(sentences: Sequence[Sentence]) -> list[list[Sentence]]:
    parts = []
    for _, on_page in groupby(sentences, key=lambda sentence: sentence.page):
        rest = list(on_page)
        total = sum(length(sentence.text) for sentence in rest)
        # Even parts, so that no last sentence is left on its own.
        share, room = total / -(-total // _LONGEST), 0.0
        for sentence in rest:
            if room <= 0:
                parts.append(list[Sentence]())
                room += share
            parts[-1].append(sentence)
            room -= length(sentence.text)
    return parts


def _warnings(parts: Sequence[Sequence[Sentence]], number: int) -> tuple[Sentence, ...]:
    """Its own, those that follow straight on, and those that open the section."""

    def opening(part: Sequence[Sentence]) -> list[Sentence]:
        return next((list(run) for tone, run in groupby(part, key=lambda s: s.tone) if tone != "note"), [])

    following = opening(parts[number + 1]) if number + 1 < len(parts) else []
    near = (*parts[number], *following, *opening(parts[0])[:2])
    return tuple(dict.fromkeys(sentence for sentence in near if sentence.tone == "warning"))


def _joined(sentences: Sequence[Sentence]) -> str:
    lines = []
    for tone, run in groupby(sentences, key=lambda sentence: sentence.tone):
        spaced = "".join(sentence.text + (" " if ENDS.search(sentence.text) else "\n") for sentence in run)
        text = "\n".join(map(tidy, spaced.splitlines()))
        mandarin = length(text) > 2 * len(text)
        lines.append(("警告：" if mandarin else "WARNING: ") * (tone == "warning") + text)
    return "\n".join(lines)
