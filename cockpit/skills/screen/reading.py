"""Requests for the head unit's screen. What it shows decides what a name means."""

import unicodedata
from collections.abc import Mapping, Sequence

from cockpit.core.intents import Context, Do, Missing, Named, Reading, Unsupported
from cockpit.core.screen import GUI_TOOL
from cockpit.nlu.languages import Languages
from cockpit.nlu.text import Text

_LONGEST_NAME, _LONGEST_LIST = 120, 1000


class ScreenReader:
    def __init__(self, languages: Languages) -> None:
        self._languages = languages

    def revise(self, words: Text, reading: Reading, context: Context) -> Reading:
        calls = [intent for intent in reading.intents if isinstance(intent, Do)]
        # An order to the car, or an answer to our question, is never for the screen.
        if context.screen is None or any("device" in c.arguments or c in context.choices for c in calls):
            return reading
        if action := self._languages.intent("screen", words):
            arguments = _arguments_for(action)
            return reading.meaning(Do(GUI_TOOL, arguments)) if arguments else reading
        if not (pointing := self._languages.intent("pointing", words)):
            return reading
        name = _letters(self._trimmed(pointing.slots["name"]))
        offered = (choice for choice in context.choices if choice.tool == GUI_TOOL)
        if len(meant := [choice for choice in offered if name in _letters(_label(choice))]) == 1:
            return reading.meaning(meant[0])
        label = self._label_meant(words, pointing, reading, context.screen)[:_LONGEST_NAME].lower()
        return reading.meaning(Do(GUI_TOOL, _tap({"text_match": label}))) if label else reading

    def _label_meant(self, words: Text, pointing: Named, reading: Reading, labels: Sequence[str]) -> str:
        shown, said = {_letters(label) for label in labels}, pointing.slots["name"]
        name, how = self._trimmed(said), pointing.name.removeprefix("pointing.")
        whole = self._languages.intent("pointing.bare", words)
        if whole and _letters(whole.slots["name"]) in shown and _is_only_a_guess(reading):
            return whole.slots["name"]
        if how == "tap":
            return said if _letters(said) in shown else name
        idle = not reading.whole or all(isinstance(one, Unsupported | Missing) for one in reading.intents)
        if how == "choose" and idle:
            return name
        letters = _letters(name)
        singled_out = how != "bare" or name != said
        part_of_one = idle and singled_out and len(letters) > 1 and any(letters in label for label in shown)
        return name if _is_only_a_guess(reading) and (letters in shown or part_of_one) else ""

    def _trimmed(self, name: str) -> str:
        """Without the "the" and "button" of "the Order button"."""
        found = self._languages.intent("label", Text.of(name), polite=False)
        return found.slots["name"] if found else name


def _arguments_for(action: Named) -> Mapping[str, object] | None:
    kind, _, detail = action.name.removeprefix("screen.").partition(".")
    match kind:
        case "back" | "home":
            return {"action_type": kind}
        case "scroll" | "nudge":
            how = {"direction": detail, "distance": 0.6 if kind == "scroll" else 0.25}
            return {"action_type": "scroll", "scroll_params": how}
        case "type":
            field = action.slots.get("field")
            target = {"target_element": {"text_match": field}} if field else {}
            return {"action_type": "input_text", "input_text": action.slots["text"], **target}
        case "best":
            return _tap({"best": detail})
        case "nth" if 0 < (number := int(action.slots.get("count", 1))) < _LONGEST_LIST:
            return _tap({"ordinal": -number if detail == "from_end" else number})
    return None


def _tap(target: Mapping[str, object]) -> Mapping[str, object]:
    return {"action_type": "tap", "target_element": target}


def _is_only_a_guess(reading: Reading) -> bool:
    """Any words may be taken for a place or a song, as in 去结算."""
    return all(
        isinstance(one, Unsupported | Missing)
        or (isinstance(one, Do) and not {"poi_name", "keyword"}.isdisjoint(one.arguments))
        for one in reading.intents
    )


def _label(choice: Do) -> str:
    target = choice.arguments.get("target_element")
    return str(target.get("text_match", "")) if isinstance(target, dict) else ""


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold())) or "\0"
