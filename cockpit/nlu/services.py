"""A matched sentence to intents: media, navigation, calls, timers and memory."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from cockpit.core import intents
from cockpit.core.intents import Context, Do, Intent, MemoryKind, Missing, Slot, Unsupported
from cockpit.core.names import saved_place
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.names import NAME_SLOTS, name_in, picked
from cockpit.nlu.sounds import closest_name
from cockpit.nlu.tags import Token
from cockpit.nlu.templates import Match
from cockpit.nlu.text import PAUSE, QUESTION_MARK, Text

_LONGEST_NAME = 120
_NUMBER_DIGITS = range(3, 21)
_CONTACT, _PLACE = "contact", "poi_name"

_RENAMED = {"category": "poi_category", "style": "keyword", "station": "keyword"}
_TALK = frozenset({"me", "is", "not", "can", "guard", "pause", "please", "too"})

_Span = tuple[int, int]


@dataclass(frozen=True)
class Services:
    grammar: Grammar
    context: Context
    text: Text

    def intents_of(self, match: Match, words: Sequence[Token]) -> list[Intent]:
        sentence = match.sentence
        fixed = {name: str(value) for name, value in sentence.arguments.items()}
        match sentence.means:
            case "call":
                return self._calls(match) if _holds_names(match, words) else []
            case "unsupported":
                return [Unsupported(self._quote(match.slots["what"]) if "what" in match.slots else "")]
            case "missing":
                slot = cast(Slot, fixed.pop("slot"))
                return [Missing(slot, Do(sentence.tool, fixed) if sentence.tool else None)]
            case "timers":
                return [self._timers(fixed["action"] == "list", words)]
            case "remember" | "recall" | "forget":
                return [self._memory(match, fixed, words)]
            case "ask":
                return [intents.Ask(fixed.get("device", ""))]
        plain: dict[str, Intent] = {"leave": intents.Leave(), "help": intents.Help(), "stop": intents.Stop()}
        return [plain[sentence.means]] if sentence.means in plain else []

    def call_with(self, tool: str, arguments: dict[str, object], slot: str, span: _Span) -> list[Intent]:
        """The call, with one slot filled from the words, and whatever else they asked for in vain."""
        if slot == "number":
            return [self._phone_call(tool, slot, span)]
        name = name_in(self.text, self._trimmed(span), slot, self.grammar)
        left = [Unsupported(self._quote(name.wish))] if name.wish else []
        if slot == _CONTACT:
            return [self._phone_call(tool, slot, name.span), *left]
        if slot.startswith("poi") and (meant := self._offered(tool, arguments, name.span)):
            return [meant]
        is_a_stop = arguments.get("action") == "add_waypoint"
        slot = "poi_category" if slot == _PLACE and name.any_of_its_kind and not is_a_stop else slot
        return [Do(tool, arguments | self._argument(slot, name.span)), *left]

    def _offered(self, tool: str, arguments: dict[str, object], span: _Span) -> Intent | None:
        """ "That" and "the first one" are no names of places."""
        units = self._units(span)
        if choice := picked(units, self.grammar, self.context):
            return Do(tool, {**choice.arguments, **arguments})
        pointing = (self.grammar.name_of(kind, units) is not None for kind in ("pick", "pronoun"))
        return Missing("destination", Do(tool, arguments)) if any(pointing) else None

    def _calls(self, match: Match) -> list[Intent]:
        tool, slots = match.sentence.tool, dict(match.slots)
        arguments: dict[str, object] = dict(match.sentence.arguments)
        via = slots.pop("via", None)
        stops = self.call_with(tool, {"action": "add_waypoint"}, _PLACE, via) if via else []
        left = [Unsupported(self._quote(slots["_left"]))] if "_left" in slots else []
        name = next((slot for slot in slots if slot in (*NAME_SLOTS, "number")), None)
        for slot, span in slots.items():
            if slot != name and not slot.startswith("_"):
                arguments |= self._argument(slot, span)
        calls = self.call_with(tool, arguments, name, slots[name]) if name else [Do(tool, arguments)]
        return [*calls, *stops, *left]

    def _timers(self, listing: bool, words: Sequence[Token]) -> Intent:
        length_s = next((word.number for word in words if word.kind in ("span", "delay")), None)
        places = self.grammar.names_among("which", self.text.units[words[0].start : words[-1].end])
        place = int(places[0]) if places else None
        return intents.Timers("list" if listing else "cancel", self._devices(words), length_s, place)

    def _argument(self, slot: str, span: _Span) -> dict[str, object]:
        words, units = self._quote(span), self._units(span)
        if slot in _RENAMED:
            return {_RENAMED[slot]: words}
        if slot == _PLACE:
            if saved := self.grammar.name_of("place", units):
                return {slot: saved}
            if self.grammar.name_of("category", units) is not None:
                return {"poi_category": words}
        if slot == "poi_category" and (saved := self.grammar.name_of("place", units)):
            return {_PLACE: saved}
        if slot in ("keyword", "source"):
            if source := self.grammar.name_of("source", units):
                return {"source": source}
            if slot == "source" or self.grammar.name_of("anything", units) is not None:
                return {}
        return {slot: words}

    def _phone_call(self, tool: str, slot: str, span: _Span) -> Intent:
        digits = self._digits(span)
        if digits is not None and len(digits.lstrip("+")) in _NUMBER_DIGITS:
            return Do(tool, {"action": "call_number", "number": digits})
        if slot == "number" or (digits and self._quote(span).isdecimal()):
            return Missing("number", Do(tool, {"action": "call_number"}))
        if number := self.grammar.name_of("service", self._units(span)):
            return Do(tool, {"action": "call_number", "number": number})
        if self.grammar.name_of("emergency", self._units(span)) is not None:
            return Do(tool, {"action": "call_emergency_contact"})
        return Do(tool, {"action": "call_contact", _CONTACT: self._contact(span)})

    def _contact(self, span: _Span) -> str:
        name, known = self._quote(span), self.context.contacts
        if exact := next((c for c in known if c.casefold() == name.casefold()), None):
            return exact
        if kin := self.grammar.name_of("kin", self._units(span)):
            same = (c for c in known if self.grammar.name_of("kin", Text.of(c).units) == kin)
            return next(same, name)
        return closest_name(name, known, self.context.spoken) or name

    def _digits(self, span: _Span) -> str | None:
        digits, times = "", 1
        for unit in self._units(span):
            digit = unit if unit.isascii() and unit.isdecimal() else self.grammar.name_of("digit", [unit])
            if digit in ("double", "triple"):
                times = 2 if digit == "double" else 3
            elif digit:
                digits, times = digits + digit * times, 1
            elif unit == "+" and not digits:
                digits = unit
            elif unit not in (PAUSE, "-", "."):
                return None
        return digits

    def _memory(self, match: Match, fixed: dict[str, str], words: Sequence[Token]) -> Intent:
        kind, slots = cast(MemoryKind | None, fixed.get("kind")), match.slots
        name = fixed.get("name") or (self._quote(slots["name"]) if "name" in slots else None)
        name = name and re.sub("['’]s$", "", name)
        if kind == "place" and "name" in slots:
            saved = self.grammar.name_of("place", self._units(slots["name"]))
            name = (saved and saved_place(saved)) or name
        if kind == "preference":
            name = next(iter(self._devices(words)), None)
        if match.sentence.means != "remember":
            return (intents.Recall if match.sentence.means == "recall" else intents.Forget)(kind, name)
        span = slots.get("number") or slots.get("value")
        if not (kind and name and span):
            return Unsupported()
        digits = self._digits(span) if kind == "contact" else None
        return intents.Remember(kind, name, digits or self._quote(span))

    def _devices(self, words: Sequence[Token]) -> tuple[str, ...]:
        """The `device` arguments that the words could mean."""
        controls = self.grammar.controls
        names = [word.value for word in words if word.kind == "device"]
        if len(names) > 1 and (joined := controls[names[0]].parts.get(names[1])):
            names = [joined]
        names += [other for name in names for other in controls[name].instead.values()]
        return tuple(dict.fromkeys(controls[n].device or n for n in names if controls[n].tool))

    def _trimmed(self, span: _Span) -> _Span:
        start, end = span
        marks = (PAUSE, QUESTION_MARK)
        return start + (self.text.units[start] in marks), end - (self.text.units[end - 1] in marks)

    def _units(self, span: _Span) -> Sequence[str]:
        return self.text.units[slice(*self._trimmed(span))]

    def _quote(self, span: _Span) -> str:
        return self.text.quote(*self._trimmed(span))[:_LONGEST_NAME].strip()


def _holds_names(match: Match, words: Sequence[Token]) -> bool:
    """A song can be called anything, but a place or a person is not a question or a whole sentence."""
    for slot, (start, end) in match.slots.items():
        if any(word.kind == "pause" and word.start == start for word in words) and slot == "keyword":
            return False
        kinds = [word.kind for word in words if start <= word.start < end]
        # 了 and a pause end a remark.
        if slot in NAME_SLOTS and ("done", "pause") in itertools.pairwise(kinds):
            return False
        inside = [word for word in words if start <= word.start < end and slot.startswith(("poi", _CONTACT))]
        asks = (word for word in inside if word.kind == "ask" or word.value == "wonder")
        if any(word.end - word.start > 1 for word in asks) or sum(word.kind in _TALK for word in inside) > 1:
            return False
        if inside and (inside[-1].kind in ("query", "done") or inside[0].kind == "query"):
            return False
    return True
