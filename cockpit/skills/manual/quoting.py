"""Picks the sentences to say. They are the manual's own, and nothing is reworded."""

import re
from collections.abc import Sequence

from cockpit.core.manual import Chunk, Sentence
from cockpit.skills.manual.glossary import Glossary
from cockpit.skills.manual.index import Passage
from cockpit.skills.manual.question import Question
from cockpit.skills.manual.relevance import weight_of
from cockpit.skills.manual.sentences import BULLET, ENDS, STEP, length
from cockpit.skills.manual.words import WordSearch

LONGEST_ANSWER = 330
"""In `length`: about 20 s of speech. A second sentence that would pass it waits for "go on"."""
_CAPTION = 40
_IN_TITLE = 0.25
_FIRST_STEP = re.compile(r"0?1(?:[.)、）]| (?=[\u3400-\u9fff]))(?!\d)")
_COMMANDS = re.compile(
    r"\b(?:never|do not|don't|must|always|only)\b|切勿|请勿|严禁|禁止|不得|务必|必须", re.IGNORECASE
)


def quote(
    question: Question,
    chunk: Chunk,
    passage: Passage,
    around: tuple[Sequence[Chunk], Sequence[Chunk]],
    risky: bool,
    glossary: Glossary,
    manual: WordSearch,
) -> tuple[tuple[Sentence, ...], Sentence | None, tuple[Sentence, ...]]:
    """The answer, its warning, and what is left to read. `around` is the section before and after."""
    title = set(glossary.read(chunk.section)[0])
    total = sum(weight_of(word, manual) for word in question.words) or 1.0

    def fit(sentence: Sentence) -> float:
        terms = set(glossary.read(sentence.text)[0])
        found = (word for word in question.words if word.is_in(terms))
        # Every sentence of a section is about its title, so those words tell them apart least.
        return (
            sum(weight_of(word, manual) * (_IN_TITLE if word.is_in(title) else 1) for word in found) / total
        )

    def merit(place: int) -> float:
        sentence = chunk.sentences[place]
        figure = question.has_figure(f"{chunk.section} {STEP.sub('', sentence.text)}")
        placed = (
            0.15 * (passage.start <= place < passage.end)
            + 0.15 / (1 + place)
            + 0.1 * (sentence.tone == "text")
        )
        return fit(sentence) + 0.4 * figure + placed - 0.5 * _is_a_caption(sentence)

    first = max(range(len(chunk.sentences)), key=merit)
    earlier, later = ([sentence for more in side for sentence in more.sentences] for side in around)
    section, place = [*earlier, *chunk.sentences, *later], len(earlier) + first
    after = section[place if question.unit else _first_step(section, place) :]
    answer, warning = after[:1], None
    if risky and chunk.warnings and answer[0].tone != "warning":
        warning = max(
            chunk.warnings, key=lambda s: fit(s) + 0.1 * bool(_COMMANDS.search(s.text)) - _leads_in(s)
        )
    if len(after) > 1 and (_leads_in(after[0]) or (not warning and _goes_with(*after[:2]))):
        answer = after[:2]
    if question.has_figure(chunk.section) and re.search(r"\d", chunk.section):
        # As under "Every 30,000 miles", the figure is in the heading.
        opening, *others = _to_say(answer)
        answer = [opening._replace(text=f"{chunk.section}: {opening.text}"), *others]
    skipped = [sentence for sentence in chunk.sentences[:first] if sentence.tone == "warning"]
    rest = [sentence for sentence in (*after[len(answer) :], *skipped) if sentence != warning]
    return _to_say(answer), _to_say([warning])[0] if warning else None, _to_say(rest)


def _first_step(section: Sequence[Sentence], place: int) -> int:
    """A procedure that is begun in the middle skips what makes it safe."""
    step = STEP.match(section[place].text)
    if not step or not step[0][0].isdecimal():
        return place
    return next((n for n in range(place, -1, -1) if _FIRST_STEP.match(section[n].text)), place)


def _is_a_caption(sentence: Sentence) -> bool:
    return length(sentence.text) < _CAPTION and not re.search(r"[.。:：—]", STEP.sub("", sentence.text))


def _leads_in(sentence: Sentence) -> bool:
    return sentence.text.endswith((":", "："))


def _goes_with(first: Sentence, second: Sentence) -> bool:
    """The next row of a table is about something else."""
    prose = bool(ENDS.search(first.text)) and not _leads_in(second) and not _is_a_caption(second)
    return prose and first.tone == second.tone and length(first.text + second.text) <= LONGEST_ANSWER


def _to_say(sentences: Sequence[Sentence]) -> tuple[Sentence, ...]:
    return tuple(s._replace(text=STEP.sub("", BULLET.sub("", s.text)) or s.text) for s in sentences)
