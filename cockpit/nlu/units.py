"""Notices which units a speaker thinks in."""

from collections.abc import Sequence

from cockpit.core.intents import Do, Intent
from cockpit.nlu.devices import FAHRENHEIT
from cockpit.nlu.parsing import Parser
from cockpit.nlu.text import Text

_MILES = {"km": "mi", "km/h": "mph"}
_MEANS = {
    # Whoever says Fahrenheit drives in miles, though not the other way round.
    "fahrenheit": {"°C": "°F", **_MILES},
    "celsius": {"°C": "°C"},
    "miles": _MILES,
    "kilometres": {unit: unit for unit in _MILES},
    **{unit.lower(): {"kPa": unit} for unit in ("kPa", "psi", "bar")},
}
_LEAST_CELSIUS, _MOST_CELSIUS = 16, 32


def units_used(text: Text, intents: Sequence[Intent], parser: Parser) -> dict[str, str]:
    calls = [intent.arguments for intent in intents if isinstance(intent, Do)]
    if not intents or any("keyword" in call or "contact" in call for call in calls):
        return {}
    named = parser.grammar.names_among("unit", text.units)
    if not named and any((call.get("device"), call.get("action")) == ("ac_temp", "set") for call in calls):
        for token in parser.tokens(text):
            if token.kind == "amount" and token.value in ("", "degrees"):
                named += ["fahrenheit"] * (
                    parser.grammar.language == "en" and FAHRENHEIT[0] <= token.number <= FAHRENHEIT[1]
                )
                named += ["celsius"] * (_LEAST_CELSIUS <= token.number <= _MOST_CELSIUS)
    return {ours: theirs for name in named for ours, theirs in _MEANS.get(name, {}).items()}
