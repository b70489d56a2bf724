"""What the owner's manual holds, and what a search of it finds."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Tone = Literal["text", "note", "warning"]


class Sentence(NamedTuple):
    """Also a step, an item of a list, or a row of a table."""

    text: str
    page: int | None = None
    """Counted from 1 in the file."""
    printed_page: str | None = None
    tone: Tone = "text"

    @property
    def page_to_say(self) -> str | None:
        return self.printed_page or (None if self.page is None else str(self.page))


@dataclass(frozen=True)
class Chunk:
    source: str
    section: str
    sentences: tuple[Sentence, ...]
    content: str
    """The sentences, with the warnings that go with them."""
    warnings: tuple[Sentence, ...] = ()
    """About this text, though perhaps from the next page."""
    within: str = ""
    """The heading above the section's own."""
    models: tuple[str, ...] = ()
    """Empty if it applies to all."""

    def as_json(self) -> dict[str, object]:
        first = self.sentences[0]
        metadata = {"source": self.source, "page": first.page, "section": self.section}
        more = {"printed_page": first.printed_page, "applicable_models": list(self.models)}
        return {"content": self.content, "metadata": metadata | more}


@dataclass(frozen=True)
class Finding:
    chunks: tuple[Chunk, ...] = ()
    """The best, first, even if none answers the question."""
    relevance: float = 0.0
    risky: bool = False
    answer: tuple[Sentence, ...] = ()
    """Empty if the manual has none."""
    warning: Sentence | None = None
    rest: tuple[Sentence, ...] = ()
    """What else the section says."""
    only_for: tuple[str, ...] = ()
    """The models that the answer applies to, where this car's is not known."""

    @property
    def found(self) -> bool:
        return bool(self.answer)

    def as_json(self, chunks: int | None = None) -> dict[str, object]:
        return {
            "found": self.found,
            "safety_warning": self.risky,
            "relevance_score": round(self.relevance, 3),
            "chunks": [chunk.as_json() for chunk in self.chunks[:chunks]],
        }


@dataclass(frozen=True)
class Enquiry:
    """What an utterance's form shows, before any manual is opened."""

    how_to: bool = False
    about_car: bool = False
    """It asks or complains about a part of the car."""
    needs_source: bool = False
    """It asks for a figure, or about work that can injure."""
    asks_how: bool = False
    """It says "how do I", or names the manual, so it isn't about the car's present state."""
