"""What the model has read of the manual in one turn, and whether its answer keeps to that."""

from cockpit.core.manual import Chunk, Enquiry, Finding
from cockpit.dialogue.cloud.briefing import CHUNKS_CITED
from cockpit.dialogue.cloud.figures import figures_in, gives_upkeep_figure, unsupported
from cockpit.dialogue.events import Say, Step
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.dialogue.quoting import afterword

_WORDS_CHECKED = 300


class Citations:
    def __init__(self, question: str, enquiry: Enquiry) -> None:
        self.question = question
        self.required = enquiry.about_car
        """The model's speech is held until all of it has been checked."""
        self._needs_source = enquiry.needs_source
        self.searched = False
        self._so_far = ""
        self._findings: list[Finding] = []

    def read(self, query: str, finding: Finding | None) -> None:
        self.searched = self.required = self._needs_source = True
        if finding and finding.found:
            self._findings.append(finding)
            self.question = query
        self.question = self.question or query

    def catches(self, sentence: str) -> bool:
        """Whether an answer that has begun to play has turned out to need a source."""
        self._so_far = f"{self._so_far} {sentence}".strip()
        if caught := not self.required and gives_upkeep_figure(self._so_far[-_WORDS_CHECKED:]):
            self.required = self._needs_source = True
            self.question = self.question or self._so_far
        return caught

    def support(self, text: str) -> bool:
        if not self._findings:
            return not (self._needs_source or figures_in(text))
        return not unsupported(text, "\n".join(chunk.content for chunk in self._cited()))

    def afterword(self, text: str, book: Phrasebook) -> list[Step]:
        """The car itself says the warning and the page, which a model might leave out or get wrong."""
        if not self._findings:
            return []
        finding = self._findings[-1]
        best, quoted = finding.chunks[0], finding.answer[0]
        chunk = min(self._cited(), key=lambda chunk: len(unsupported(text, chunk.content)))
        warning = finding.warning or (quoted if finding.risky and quoted.tone == "warning" else None)
        parts = afterword(warning, quoted if chunk is best else chunk.sentences[0], chunk.section, book)
        return [Say(book.say("space").join(parts), book.language)] if parts else []

    def _cited(self) -> list[Chunk]:
        return [chunk for finding in reversed(self._findings) for chunk in finding.chunks[:CHUNKS_CITED]]
