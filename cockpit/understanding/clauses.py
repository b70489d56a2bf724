"""Cuts an utterance into clauses. Speech has no punctuation, so every cut is weighed against the rest."""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from cockpit.understanding.frames import FOREIGN, LEADING, TRAILING, Frame
from cockpit.understanding.grammar import Grammar
from cockpit.understanding.joins import may_follow
from cockpit.understanding.tags import Token
from cockpit.understanding.templates import Match

_MOST_WORDS = 16
_MOST_CLASHES = 2
_SKIPPED_BEFORE = LEADING | {"filler", "tail", "me", "again", "also"}
_SKIPPED_AFTER = frozenset({"tail", "asked", "pause"})
_OPENS_A_SENTENCE = LEADING | {"cue", "verb", "again", "not", "device", "set", "ask"}
_ENDS_A_SENTENCE = _OPENS_A_SENTENCE | {"zone", "way", "delay", "when", "lacking", "feeling", "too"}


@dataclass
class Clause:
    start: int
    end: int
    frame: Frame
    cost: float
    match: Match | None = None
    total: float = 0
    before: "Clause | None" = field(default=None, repr=False)


def cut(tokens: Sequence[Token], spelling: str, grammar: Grammar) -> list[Clause]:
    """The cheapest way to read all the tokens, or nothing if there is none."""
    cuts = _cuts(tokens)
    ending: dict[int, list[Clause]] = {end: [] for end in cuts}
    for start in cuts[:-1]:
        if start and not ending[start]:
            continue
        earlier = sorted(ending[start], key=lambda clause: clause.total)
        for clause in (
            *_sentences(tokens, start, cuts, spelling, grammar),
            *_frames(tokens, start, cuts, grammar),
        ):
            fitting = (
                c for c in earlier if may_follow(c.frame, c.match, clause.frame, clause.match, grammar)
            )
            clause.before = next(fitting, None)
            if clause.before or not start:
                clause.total = clause.cost + (clause.before.total if clause.before else 0)
                ending[clause.end].append(clause)
    last = min(ending[len(tokens)], key=lambda clause: clause.total, default=None)
    clauses: list[Clause] = []
    while last:
        clauses.insert(0, last)
        last = last.before
    return clauses


def _cuts(tokens: Sequence[Token]) -> list[int]:
    cuts, joining = [0], True
    for index, token in enumerate(tokens):
        same_word = index and tokens[index - 1].start == token.start and token.kind != "pause"
        if not (joining or same_word or token.kind in TRAILING):
            cuts.append(index)
        joining = token.kind in LEADING or (joining and token.kind in ("filler", "tail"))
    return [*cuts, len(tokens)]


def _frames(tokens: Sequence[Token], start: int, cuts: list[int], grammar: Grammar) -> Iterator[Clause]:
    frame = Frame()
    for end in range(start + 1, len(tokens) + 1):
        frame.take(tokens[end - 1], grammar.controls)
        if frame.clashes > _MOST_CLASHES or len(frame.words) > _MOST_WORDS:
            return
        if end in cuts:
            yield Clause(start, end, copy.copy(frame), frame.cost + _oddness(frame, grammar))


def _oddness(frame: Frame, grammar: Grammar) -> float:
    if frame.foreign:
        # Known commands are not swallowed cheaply.
        return 1 + 0.05 * bool(frame.control)
    if not frame.words:
        return 0
    if frame.time and len(frame.words) == 1:
        return 0.05
    if frame.scene:
        return 2 if frame.control else -0.1
    if frame.control and (frame.acts or frame.has("ask", "query", "usual", "is", "state")):
        hostless = not grammar.controls[frame.control].tool and not grammar.controls[frame.control].instead
        return -0.1 + 0.25 * frame.object_first + hostless
    if frame.control:
        return 0.7
    return 0.8 if frame.acts else 1.2


def _sentences(
    tokens: Sequence[Token], start: int, cuts: list[int], spelling: str, grammar: Grammar
) -> Iterator[Clause]:
    if start and tokens[start].kind not in _OPENS_A_SENTENCE:
        return
    first = start
    while first < len(tokens) - 1 and tokens[first].kind in _SKIPPED_BEFORE:
        first += 1
    for end in cuts:
        if end <= start or (end < len(tokens) and tokens[end].kind not in _ENDS_A_SENTENCE):
            continue
        if found := _match(tokens, range(min(first, end - 1), start - 1, -1), end, spelling, grammar):
            opening, match = found
            lead = frozenset(token.kind for token in tokens[start:opening]) & LEADING
            frame = Frame(lead=lead, marks=lead, words=tuple(tokens[opening:end]))
            yield Clause(start, end, frame, _swallowed(match, frame.words), match)


def _match(
    tokens: Sequence[Token], openings: range, end: int, spelling: str, grammar: Grammar
) -> tuple[int, Match] | None:
    last = end - 1
    while last > openings[0] and tokens[last].kind in _SKIPPED_AFTER:
        last -= 1
    for closing in dict.fromkeys((last, end - 1 - (tokens[end - 1].kind == "asked" and end > 1))):
        for opening in openings:
            if match := grammar.templates.match(spelling, tokens[opening].start, tokens[closing].end):
                return opening, match
    return None


def _swallowed(match: Match, words: Sequence[Token]) -> float:
    """A slot takes any words, but pays for those that look like another command."""
    if not match.slots:
        return 0.5 if match.sentence.means == "missing" else -0.3
    cost = 0.3 if match.sentence.means in ("nothing", "unsupported") else 0.1
    for start, end in match.slots.values():
        inside = [token for token in words if start < token.start < end]
        for token, following in zip(inside, inside[1:], strict=False):
            plain_verb = token.kind == "verb" and token.end - token.start > 1
            if token.kind in ("correction", "scrap", "delay", "when"):
                cost += 1.3
            elif plain_verb and following.kind in FOREIGN | {"zone"}:
                cost += 1.1
            elif token.kind == "pause" or token[:2] == ("cue", "strong"):
                cost += 0.3
        cost += 0.2 * bool(inside and inside[-1].kind in ("delay", "when", "scrap"))
    return cost
