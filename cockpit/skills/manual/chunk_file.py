"""Reads chunks that another tool has cut: JSON Lines, or one JSON list."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, ConfigDict, Field

from cockpit.config.document import Document, Form, Text, as_list
from cockpit.config.parsing import Malformed, parse_json
from cockpit.config.text import read_text
from cockpit.core.errors import BadInput
from cockpit.core.manual import Chunk
from cockpit.skills.manual.blocks import Block
from cockpit.skills.manual.chunks import sentences_of
from cockpit.skills.manual.sentences import tidy

_Name = Annotated[Text, Field(max_length=500)]


class _Metadata(Form):
    # Other tools keep more here, such as an id or a language.
    model_config = ConfigDict(extra="ignore")

    source: _Name | None = None
    page: Annotated[int, Field(ge=0, le=1_000_000)] | None = None
    printed_page: _Name | None = None
    section: _Name | None = None
    applicable_models: Annotated[list[_Name], BeforeValidator(as_list)] | None = None


class _Entry(Form):
    model_config = ConfigDict(extra="ignore")

    content: Annotated[Text, Field(max_length=20_000)]
    metadata: _Metadata = _Metadata()


def read_chunks(path: Path) -> Iterator[Chunk]:
    for entry in _entries(path):
        about = entry.metadata
        lines = entry.content.splitlines()
        # A line that starts in lower case was only wrapped.
        paragraphs = "".join(("\n" if not line[:1].islower() else " ") + line for line in lines).split("\n")
        blocks = [Block("paragraph", text, about.page, about.printed_page) for text in paragraphs]
        if sentences := tuple(sentences_of(blocks)):
            yield Chunk(
                source=tidy(about.source or path.name),
                section=tidy(about.section or ""),
                sentences=sentences,
                content=entry.content.encode(errors="replace").decode(),
                warnings=tuple(sentence for sentence in sentences if sentence.tone == "warning"),
                models=tuple(about.applicable_models or ()),
            )


def _entries(path: Path) -> Iterator[_Entry]:
    text = read_text(path)
    whole = text.lstrip().startswith("[") or text.lstrip().startswith("{\n")
    for before, piece in enumerate([text] if whole else text.split("\n")):
        if not piece.strip():
            continue
        try:
            data, lines = parse_json(piece)
        except Malformed as error:
            raise BadInput(f"{path}:{before + error.line}: {error}") from None
        document = Document(
            path, data, {(): before + 1} | {place: before + line for place, line in lines.items()}
        )
        if isinstance(data, list):
            yield from (document.fill(_Entry, entry, (number,)) for number, entry in enumerate(data))
        else:
            yield document.fill(_Entry, data)
