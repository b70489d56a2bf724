"""Accounts for every word of a sentence that asks for something, and says what the rest may mean.

Only a few kinds of word count as explained: those of a plain command, and whole clauses that are known to be
harmless. Anything else is left over, so a word that nobody thought of makes a hazard ask, and never act.
"""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from cockpit.core import intents
from cockpit.core.calls import Doubt, Reference
from cockpit.core.intents import Context
from cockpit.nlu.clauses import Clause
from cockpit.nlu.forms import Talk
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.tags import Token
from cockpit.nlu.text import PAUSE, QUESTION_MARK, Text

Weight = Literal["unknown", "hedge", "postpones", "retracts"]
"""Left-over words may be anything; may mean "not now"; name another time; or take the request back."""

ACTING = (intents.Do, intents.Later, intents.Scene, intents.Prefer, intents.Remember, intents.Forget)
_NOT_IN_A_COMMAND = frozenset({"me", "is", "state", "like", "unit", "query"})
_TIMES = frozenset({"when", "delay"})
_OPEN_SLOTS = ("keyword", "poi_name", "poi_category", "via", "contact", "value", "name", "what", "_")
_NAMED_KINDS = ("style", "anything", "source", "place", "category", "kin")
_HOURS_ON_A_DIAL = 12.59


@dataclass(frozen=True)
class Rest:
    start: int
    end: int
    weight: Weight = "unknown"


@dataclass(frozen=True)
class Accounts:
    """`clauses` are all of the sentence's, with those that a correction replaced."""

    clauses: Sequence[Clause]
    tokens: Sequence[Token]
    text: Text
    grammar: Grammar
    context: Context

    def rests(self) -> list[Rest]:
        acting = [clause for clause in self.clauses if is_acting(clause)]
        if not acting:
            return []
        found = [rest for clause in acting for rest in self._within(clause, acting)]
        for explained, run in itertools.groupby(self.clauses, lambda c: self._is_explained(c, acting)):
            found += () if explained else (self._beside(list(run), acting),)
        return sorted((*found, *self._last_words()), key=lambda rest: rest.start)

    def doubt(self, rests: Sequence[Rest]) -> Doubt:
        words = dict.fromkeys(self.text.quote(rest.start, rest.end) for rest in rests)
        return Doubt(" … ".join(words), any(rest.weight != "unknown" for rest in rests), self._reference())

    # Inside a clause that acts.

    def _within(self, clause: Clause, acting: Sequence[Clause]) -> Iterator[Rest]:
        words, (start, end) = self.tokens[clause.start : clause.end], self._span(clause)
        if clause is self.clauses[0] and words[0][:2] == ("and", "afterwards"):
            yield Rest(start, words[0].end, "hedge")
        if self._is_quoted(clause) or (
            clause.frame.has("feeling") and self._leads_into_a_command(clause, acting)
        ):
            yield Rest(start, end, "hedge")
        if _starts_music(clause) and any(_adjoins(clause, command) for command in acting):
            # "Put on the song Open the Door".
            yield Rest(start, end)
        if _asks_about_music(clause) and any(_adjoins(command, clause) for command in acting):
            # "Call Mum who sings that".
            yield Rest(start, end)
        talk = (other for other in self.clauses if other.frame.words and not other.intents)
        if _is_a_bare_name(clause) and any(_adjoins(clause, other) for other in talk):
            # 除霜用冷风还是热风: with no verb and no pause, it may be what the next words are about.
            yield Rest(start, end)
        if clause.match:
            yield from self._in_slots(clause, acting)
            words = [word for word in words if word.start < clause.frame.words[0].start]
        for place, word in enumerate(words):
            if weight := self._stray(word, words[:place], words[place + 1 :], clause):
                yield Rest(word.start, word.end, weight)

    def _stray(
        self, word: Token, before: Sequence[Token], after: Sequence[Token], clause: Clause
    ) -> Weight | None:
        frame = clause.frame
        previous, following = before[-1] if before else None, after[0] if after else None
        ahead = not any(other.kind in ("verb", "set", "way", "device") for other in before)
        before_a_verb = ahead and following is not None and following.kind in ("verb", "please")
        match word.kind, word.value:
            case "filler", _:
                return self._stray_filler(word, previous, following, ahead, clause)
            case "amount", "" | "share":
                return self._stray_number(word, previous, clause)
            case "done", _:
                return self._stray_aspect(word, before, clause)
            case "after", value:
                # "In" is also the "in" of "tuck in".
                return "hedge" if value != "in" or (following and following.kind == "amount") else None
            case "to", "until" if ahead:
                return "hedge"
            case "set", "ongoing":
                return None if frame.has("can") else "hedge"
            case "particle", "on" if following and following[:2] == ("verb", "off"):
                return "hedge"
            case "particle", "on" if previous and previous[:2] == ("verb", "off") and not following:
                return "hedge"
            case "particle", _:
                return "hedge" if ahead and following and following.value == "article" else None
            case "bit" | "way", _ if before_a_verb and self.grammar.language == "zh":
                # 一点开窗 is at one o'clock, and 少开窗 is advice.
                return None if frame.amount or (word.kind == "way" and frame.has("bit")) else "hedge"
            case "again", "loose":
                return "unknown" if frame.verb else None
            case "zone", _:
                return "unknown" if self._has_no_such_zone(word, clause) else None
            case "can", _:
                permits = frame.has("query", "asked", "bit") or (frame.has("done") and frame.verb == "off")
                return "unknown" if frame.has("able") and not permits else None
            case "query", _ if frame.has("can", "please"):
                return None
        return "unknown" if word.kind in _NOT_IN_A_COMMAND and not frame.has("feeling") else None

    def _stray_filler(
        self, word: Token, previous: Token | None, following: Token | None, ahead: bool, clause: Clause
    ) -> Weight | None:
        frame = clause.frame
        if frame.has("feeling"):
            return None
        if word.value == "speech":
            about_sound = frame.control and self.grammar.controls[frame.control].family == "sound"
            return None if about_sound else "hedge" if ahead else "unknown"
        if word.value == "while":
            return "hedge" if ahead else "unknown"
        invited = ahead and (
            "correction" in frame.lead or (self.grammar.language == "en" and frame.has("please"))
        )
        # "The open door" and 打开的车门 name a thing, and ask for nothing.
        describes = (word.value == "article" and following and following.kind == "verb") or (
            word.value == "of" and previous and previous.kind == "verb" and not frame.way and not frame.amount
        )
        return "hedge" if describes else "unknown" if word.value == "loose" and not invited else None

    def _stray_number(self, word: Token, previous: Token | None, clause: Clause) -> Weight | None:
        """With no unit, a number may be an hour, or a seat, or a street."""
        frame, control = clause.frame, self.grammar.controls.get(clause.frame.control)
        opens = control and control.family == "opening"
        told_what = frame.verb or frame.choice or frame.has("particle")
        after_at = previous and previous[:2] == ("to", "at")
        if word.value == "share":
            return "hedge" if after_at and told_what and not opens else None
        if after_at and told_what and word.number <= _HOURS_ON_A_DIAL:
            # "Fan on at three" may well be a level.
            return "postpones" if frame.verb or frame.choice else "hedge"
        if frame.choice or (frame.verb == "off" and not opens):
            return "hedge"
        aimed = previous and previous[:2] in (("to", ""), ("to", "tenths"))
        return "unknown" if opens and not aimed else None

    def _stray_aspect(self, word: Token, before: Sequence[Token], clause: Clause) -> Weight | None:
        """把车窗关了 is an order, and 车窗关了 may be news. So may 你把车窗关了."""
        frame = clause.frame
        if frame.has("feeling", "not", "can", "able"):
            return None
        if word.value == "urging":
            # 车锁了吧 mostly checks that it was done.
            return "unknown" if frame.verb == "lock" and not frame.has("please") else None
        told = any(other[:2] == ("filler", "you") for other in before)
        ordered = any(other[:2] in (("please", ""), ("please", "it")) for other in before)
        if frame.verb in ("off", "lock", "fold"):
            return None if ordered and not told else "hedge" if told else "unknown"
        return "hedge" if told or not ordered else "unknown"

    def _has_no_such_zone(self, word: Token, clause: Clause) -> bool:
        """The front trunk is not the trunk."""
        control = self.grammar.controls.get(clause.frame.control)
        return bool(control and control.only_at and word.value not in (*control.only_at, "all", "every"))

    def _in_slots(self, clause: Clause, acting: Sequence[Clause]) -> Iterator[Rest]:
        assert clause.match is not None
        for slot, (start, end) in clause.match.slots.items():
            if slot not in _OPEN_SLOTS or self._is_a_known_name(start, end):
                continue
            # A name has no edges that a grammar could know, so a command beside it may be more of it.
            joins_the_last = (
                clause is not acting[0] and not clause.frame.lead and start == self._span(clause)[0]
            )
            if slot != "value" and self._holds_a_hedge(slot, start, end):
                yield Rest(start, end, "hedge")
            elif slot != "_" and (clause is not acting[-1] or joins_the_last):
                yield Rest(start, end, "hedge" if self._leads_into_a_command(clause, acting) else "unknown")

    def _holds_a_hedge(self, slot: str, start: int, end: int) -> bool:
        """A song can be called "Wake Me Up When September Ends", so it is given more room than a place."""
        if any(word.kind in _TIMES for word in self.tokens if start < word.start < end):
            return True
        pauses = [place for place in range(start, end) if self.text.units[place] == PAUSE]
        tails = (self._bare(place, end) for place in pauses)
        if any(self._is(tail, "hedges", "retracts", "consequent") for tail in tails):
            return True
        return self._is(self._bare(start, end), "name_ends_badly" if slot == "keyword" else "holds_a_time")

    def _is_a_known_name(self, start: int, end: int) -> bool:
        said = self.text.quote(start, end).casefold()
        listed = (self.grammar.name_of(kind, self._bare(start, end)) for kind in _NAMED_KINDS)
        return any(name is not None for name in listed) or said in map(str.casefold, self.context.contacts)

    def _is_quoted(self, clause: Clause) -> bool:
        words = clause.frame.words[:1] if clause.match else clause.frame.words
        return any(self.text.is_quoted(word.start) for word in words)

    # The other clauses.

    def _is_explained(self, clause: Clause, acting: Sequence[Clause]) -> bool:
        frame, words = clause.frame, self.tokens[clause.start : clause.end]
        if is_acting(clause):
            return True
        if clause.match:
            return bool(clause.intents) and not clause.match.slots
        if all(word.kind == "asked" for word in frame.words):
            return not any(
                word.kind == "filler" and word.value in ("loose", "while", "speech") for word in words
            )
        if frame.time and len(frame.words) == 1:
            return any(other.frame.time == frame.time for other in acting)
        if frame.has("condition", "hearsay", "wonder", "after", "when", "other", "cue"):
            return False
        if self._leads_into_a_command(clause, acting):
            return False
        if frame.has("remark"):
            # In "it's nice with the windows down", what has no verb of its own is the rest of the remark.
            goes_on = any(_adjoins(clause, c) and not (c.frame.verb or c.frame.has("set")) for c in acting)
            return not goes_on and all(word.kind in ("remark", "done", "is") for word in frame.words)
        if frame.has("feeling") or frame.scene:
            return not frame.has("to")
        if intents.Stop() in clause.intents:
            stands_apart = clause.end <= acting[0].start and not _adjoins(clause, acting[0])
            return stands_apart or (_names_a_device(clause) and not _adjoins(clause, acting[0]))
        if not (_names_a_device(clause) or frame.has("lacking", "rival")) or self._runs_on(clause, acting):
            return False
        if frame.has("not") and not frame.has("is", "state"):
            # "Not the sunroof" leaves the window alone, and "don't open the window" takes it back.
            return all((frame.control, frame.zones) != (c.frame.control, c.frame.zones) for c in acting)
        return not any(isinstance(intent, intents.Missing) for intent in clause.intents)

    def _runs_on(self, clause: Clause, acting: Sequence[Clause]) -> bool:
        """Whether the next command may be the end of this clause, as in 把家里的大 | 门锁好."""
        command = next((other for other in acting if other.start == clause.end), None)
        if command is None or command.frame.lead or command.match:
            return False
        return not _names_a_device(command) or (
            command.frame.object_first and not clause.frame.verb and not clause.frame.amount
        )

    def _leads_into_a_command(self, clause: Clause, acting: Sequence[Clause]) -> bool:
        """With 再 or 就 before the command, 到了 is not news but a condition."""
        command = next((other for other in acting if other.start >= clause.end), None)
        frame = clause.frame
        if command is None or (frame.acts and not frame.has("done", "state", "feeling", "other")):
            return False
        start, end = self._span(command)
        is_event = frame.has("remark") and self._is(self._units_of(clause), "event")
        opens_with_then = any(self._is(self._bare(first, end), "consequent") for first in (start - 1, start))
        once_more = command.frame.has("again") and (command.frame.has("bit") or command.frame.lead)
        return (opens_with_then and not once_more) or (is_event and _adjoins(clause, command))

    def _beside(self, run: Sequence[Clause], acting: Sequence[Clause]) -> Rest:
        start, end = self._span(run[0])[0], self._span(run[-1])[1]
        parts = [self._bare(start, end), *map(self._units_of, run)]
        start += self.text.units[start] in (PAUSE, QUESTION_MARK) and end - start > 1
        if run[0].start >= acting[-1].end and any(self._is(part, "retracts") for part in parts):
            return Rest(start, end, "retracts")
        kinds = {word.kind for word in self.tokens[run[0].start : run[-1].end]}
        hedges = kinds & {*_TIMES, "span", "scrap"} or any(
            self._is(part, "hedges", "retracts") for part in parts
        )
        # Words that run into a command, and are no request or news themselves, say who or when.
        stands_alone = any(clause.intents or clause.frame.has("done", "feeling", "remark") for clause in run)
        qualifies = not stands_alone and any(
            _adjoins(run[-1], command, ("pause", "and")) for command in acting
        )
        doubtful = hedges or qualifies or self._leads_into_a_command(run[-1], acting)
        return Rest(start, end, "hedge" if doubtful else "unknown")

    def _last_words(self) -> Iterator[Rest]:
        """After a command, "cancel" takes it back, however else the grammar could read the word."""
        last, (start, end) = self.clauses[-1], self._span(self.clauses[-1])
        pauses = [word.end for word in self.tokens[:-1] if word.kind == "pause" and word.start >= start]
        verbs = [word.start for word in last.frame.words if word.kind == "verb"]
        start = max([start, *pauses, *verbs[1:]])
        named = any(word.kind == "device" for word in self.tokens if word.start >= start)
        if start and not (last.match or named) and self._is(self._bare(start, end), "retracts"):
            yield Rest(start, end, "retracts")

    def _reference(self) -> Reference:
        commands = [c for c in self.clauses if is_acting(c) and not (c.match or c.frame.scene)]
        if any(not command.frame.control for command in commands) and not self.context.missing:
            subjects = {(call.tool, call.arguments.get("device")) for call in self.context.previous}
            return "guessed" if len(subjects) > 1 or self.context.previous_is_old else "inferred"
        return "named" if all(map(_names_a_device, commands)) else "inferred"

    def _is(self, units: Sequence[str], *kinds: Talk) -> bool:
        return any(self.grammar.is_talk(kind, units) for kind in kinds)

    def _span(self, clause: Clause) -> tuple[int, int]:
        return self.tokens[clause.start].start, self.tokens[clause.end - 1].end

    def _units_of(self, clause: Clause) -> list[str]:
        return self._bare(*self._span(clause))

    def _bare(self, start: int, end: int) -> list[str]:
        return [unit for unit in self.text.units[start:end] if unit not in (PAUSE, QUESTION_MARK)]


def is_acting(clause: Clause) -> bool:
    return any(isinstance(intent, ACTING) for intent in clause.intents)


def _names_a_device(clause: Clause) -> bool:
    return any(word.kind == "device" for word in clause.frame.words)


def _is_a_bare_name(clause: Clause) -> bool:
    frame = clause.frame
    return not (clause.match or frame.acts or frame.scene or frame.has("feeling", "set", "please", "can"))


def _adjoins(clause: Clause, command: Clause, breaks: Sequence[str] = ("pause", "and", "please")) -> bool:
    return command.start == clause.end and command.frame.lead.isdisjoint(breaks)


def _starts_music(clause: Clause) -> bool:
    if clause.match:
        return clause.match.sentence.arguments.get("intent") == "play_music"
    return (clause.frame.host, clause.frame.verb) == ("player", "on")


def _asks_about_music(clause: Clause) -> bool:
    return clause.match is not None and clause.match.sentence.arguments.get("intent") == "now_playing"
