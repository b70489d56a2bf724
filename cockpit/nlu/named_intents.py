"""The `intents` of a phrase file: patterns for whole utterances, each under a name that its skill knows."""

import re
from collections.abc import Mapping

from cockpit.core.intents import Named
from cockpit.nlu.notation import Choice, as_pattern
from cockpit.nlu.numbers import numbers_at
from cockpit.nlu.text import MAX_CHARACTERS, OTHER_NUMBER, Alphabet, Text


class NamedIntents:
    def __init__(
        self, alphabet: Alphabet, lists: Mapping[str, Choice], names: Mapping[str, Mapping[str, str]]
    ) -> None:
        self._alphabet, self._lists, self._names = alphabet, lists, names
        self._phrases: dict[str, Choice] = {}
        self._compiled: dict[tuple[str, bool], tuple[re.Pattern[str], list[str]]] = {}

    def add(self, name: str, phrase: Choice) -> None:
        self._phrases[name] = Choice(self._phrases.get(name, Choice(())).options + phrase.options)

    def find(self, family: str, words: Text, polite: bool) -> Named | None:
        if len(words.written) > MAX_CHARACTERS:
            return None
        words = words.without_pauses()
        spelling = self._alphabet.spell(words.units)
        for name in (name for name in self._phrases if f"{name}.".startswith(f"{family}.")):
            pattern, slots = self._pattern(name, polite)
            if found := pattern.fullmatch(spelling):
                spans = {slot: found.span(n) for n, slot in enumerate(slots, 1) if found[n] and slot != "_"}
                values = dict(self._value(slot, words, *span) for slot, span in spans.items())
                return Named(name, values) if values.get("count") != "" else None
        return None

    def _value(self, slot: str, words: Text, start: int, end: int) -> tuple[str, str]:
        units = words.units[start:end]
        if slot == "ordinal":
            return "count", self._names[slot][self._alphabet.spell(units)]
        if slot == "count":
            # "Photo 1, 2" and 照片一二 are no one number.
            whole = (number for number in numbers_at(units, 0) if number.end == len(units))
            return slot, next((f"{n.number:.0f}" for n in whole if len(units) == 1 or n.number >= 10), "")
        # All that is written between its neighbours, as text to be typed may begin or end with a symbol.
        first = words.spans[start - 1][1] if start else 0
        last = words.spans[end][0] if end < len(words.units) else None
        return slot, words.written[first:last].lstrip(" :,").rstrip(" ,.!。").strip("“”‘’「」\"'")

    def _pattern(self, name: str, polite: bool) -> tuple[re.Pattern[str], list[str]]:
        """Compiled at first use, which spares the start."""
        if (name, polite) not in self._compiled:
            slots: list[str] = []
            decimals = "".join(code for code, word in self._alphabet.words().items() if word.isdecimal())
            numerals = re.escape(OTHER_NUMBER + decimals + "".join(self._names.get("numeral", ())))
            known = {"count": f"[{numerals}]+", "ordinal": "|".join(self._names.get("ordinal", ["(?!)"]))}

            def group(slot: str) -> str:
                slots.append(slot)
                return f"({known.get(slot, '.+?')})"

            before, after = (as_pattern(self._lists[end], str) + "*" for end in ("opening", "closing"))
            source = as_pattern(self._phrases[name], group)
            self._compiled[name, polite] = re.compile(before + source + after if polite else source), slots
        return self._compiled[name, polite]
