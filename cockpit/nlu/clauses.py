"""Cuts an utterance into clauses. Speech has no punctuation, so every cut is weighed against the rest."""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from cockpit.core.intents import Intent
from cockpit.nlu.frames import FOREIGN, LEADING, TRAILING, Frame
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.joins import may_follow
from cockpit.nlu.tags import Token
from cockpit.nlu.templates import Match

_MOST_WORDS = 16
_MOST_CLASHES = 2
_BEAM = 6
_SKIPPED_BEFORE = LEADING | {"filler", "tail", "again", "also"}
_SKIPPED_AFTER = frozenset({"tail", "asked", "pause", "please"})
_OPENS_A_SENTENCE = LEADING | {"cue", "verb", "again", "not", "device", "set", "to", "ask"}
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
    intents: Sequence[Intent] = ()
    """What it has come to mean."""


def cut(tokens: Sequence[Token], spelling: str, grammar: Grammar) -> list[Clause]:
    """The cheapest way to read all the tokens, or nothing if there is none."""
    cuts = _cuts(tokens)
    ending: dict[int, list[Clause]] = {end: [] for end in cuts}
    for start in cuts[:-1]:
        earlier = sorted(ending[start], key=lambda clause: clause.total)[:_BEAM]
        if start and not earlier:
            continue
        sentences = _sentences(tokens, start, cuts, spelling, grammar)
        for clause in (*sentences, *_frames(tokens, start, cuts, grammar)):
            clause.total = clause.cost
            if not start or _attach(clause, earlier, grammar):
                ending[clause.end].append(clause)
    last = min(ending[len(tokens)], key=lambda clause: clause.total, default=None)
    clauses: list[Clause] = []
    while last:
        clauses.insert(0, last)
        last = last.before
    return clauses


def _attach(clause: Clause, earlier: list[Clause], grammar: Grammar) -> bool:
    for before in earlier:
        if may_follow(before.frame, before.match, clause.frame, clause.match, grammar):
            # 继续播放收音机 is one sentence, though both its halves are sentences too.
            run_on = before.match and clause.match and not clause.frame.lead & {"pause", "and"}
            clause.before, clause.total = before, before.total + clause.cost + 0.65 * bool(run_on)
            return True
    return False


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
    """How unlike a whole command the frame is."""
    if frame.foreign:
        # Dearer when it holds what might have been a command.
        devices = min(2, sum(word.kind == "device" for word in frame.words))
        actionless = not (frame.acts or frame.has("set"))
        return 1 + 0.35 * devices + 0.1 * frame.object_first + 0.2 * actionless
    if not frame.words:
        return 0
    if frame.time and len(frame.words) == 1:
        return 0.05
    if frame.scene:
        return 2 if frame.control else 0.02
    if not frame.control:
        return 0.8 if frame.acts else 1.2
    control = grammar.controls[frame.control]
    if not (frame.acts or frame.has("ask", "query", "usual", "is", "state")):
        return 0.4 if control.bare and frame.has("set", "not") else 0.5 if control.bare else 0.7
    only_switched = control.instead.keys() == {"switch"} and (
        frame.amount or frame.way or frame.verb != "off"
    )
    vague = not (control.tool or control.members or (control.instead and not only_switched))
    switched_dial = control.dial and frame.verb and not (frame.way or frame.amount)
    measured_switch = control.bare and not control.parts and frame.amount and frame.amount.kind == "amount"
    # 打开歌曲三 names a song, not a volume.
    numbered = frame.host == "player" == frame.control and frame.amount and not frame.has("set", "to", "way")
    return (
        0.02
        + 0.2 * frame.object_first
        + (vague or bool(numbered))
        + 0.7 * bool(switched_dial or measured_switch)
    )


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
            runs_on = end < len(tokens) and tokens[end].kind not in ("pause", "and")
            if match.sentence.means == "nothing" or (match.sentence.alone and runs_on):
                continue
            lead = frozenset(token.kind for token in tokens[start:opening]) & LEADING
            if match.sentence.means == "ask" and start and not lead:
                # In 座椅加热开的几档, the last words are no question about the gear.
                continue
            frame = Frame(lead=lead, marks=lead, words=tuple(tokens[opening:end]))
            yield Clause(start, end, frame, _swallowed(match, frame.words), match)


def _match(
    tokens: Sequence[Token], openings: range, end: int, spelling: str, grammar: Grammar
) -> tuple[int, Match] | None:
    last = end - 1
    while last > openings[0] and tokens[last].kind in _SKIPPED_AFTER:
        last -= 1
    for closing in dict.fromkeys((last, end - 1 - (tokens[end - 1].kind == "asked" and end > 1))):
        tried = (
            (n, grammar.templates.match(spelling, tokens[n].start, tokens[closing].end)) for n in openings
        )
        if found := [(opening, match) for opening, match in tried if match]:
            return min(found, key=lambda pair: pair[1].rank)
    if last > openings[0] and tokens[last][:2] == ("filler", "now"):
        return _match(tokens, openings, last, spelling, grammar)
    return None


def _swallowed(match: Match, words: Sequence[Token]) -> float:
    """A slot takes any words, but pays for those that look like another command."""
    if not match.slots:
        return 0.5 if match.sentence.means == "missing" else -0.3
    cost = 0.3 if match.sentence.means == "unsupported" else 0.1
    for start, end in (span for slot, span in match.slots.items() if slot != "station"):
        opens = start == words[0].start
        inside = [token for token in words if start - opens < token.start < end]
        cost += 0.1 * opens
        kinds = {token.kind for token in inside}
        cost += 0.5 * (
            "device" in kinds and not kinds.isdisjoint(("verb", "set", "way", "amount", "extreme"))
        )
        # 座椅加热来一个 asks for no song.
        cost += opens and kinds == {"device"} and len(inside) > 1
        cost += sum(map(_strangeness, inside, [*inside[1:], None]))
    return cost


def _strangeness(token: Token, following: Token | None) -> float:
    if token.kind in ("correction", "scrap", "delay", "when"):
        return 1.5
    if token.kind == "verb" and token.end - token.start > 1 and following:
        return 1.1 if following.kind in FOREIGN | {"zone"} else 0
    if token.kind == "and" and following and following.kind == "set":
        return 1.1
    if token[:2] == ("cue", "strong"):
        return 0.8
    return (
        0.3 if token.kind == "pause" or (token.kind == "and" and following and following.kind == "cue") else 0
    )
