"""The JSON Schema of a scenario file, for editors."""

from typing import Any

from cockpit.core.signals import Device, Profile
from cockpit.replay.forms import ACTIVITY, Known, ScenarioForm

_ONE_OR_MORE = {
    "Step": ("cloud",),
    "Response": ("calls", "misbehave"),
    "Expect": ("said_has", "said_lacks"),
    "Scenario": ("tags",),
}


def scenario_schema(profile: Profile) -> dict[str, Any]:
    scenario, known = _plain(ScenarioForm.model_json_schema()), _plain(Known.model_json_schema())
    parts = scenario.pop("$defs") | {"Scenario": scenario}
    signals = {signal: {"$ref": f"#/$defs/{device.name}"} for signal, device in profile.signals.items()}
    parts |= {name: _values_of(device) for name, device in profile.devices.items()}
    parts["Signals"] = {"type": "object", "properties": signals}

    def signals_and(others: dict[str, Any]) -> dict[str, Any]:
        return {"$ref": "#/$defs/Signals", "properties": others, "unevaluatedProperties": False}

    scenario["properties"]["given"] = signals_and(known["properties"])
    parts["Step"]["properties"]["set"] = parts["Expect"]["properties"]["changed"] = signals_and({})
    parts["Expect"]["properties"]["state"] = signals_and({name: {} for name in ACTIVITY})
    for name, keys in _ONE_OR_MORE.items():
        for key in keys:
            several = parts[name]["properties"][key]
            parts[name]["properties"][key] = {"anyOf": [several, several["items"]]}
    one = {"$ref": "#/$defs/Scenario"}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Cockpit scenarios, version 1, for the {profile.name} vehicle",
        "anyOf": [one, {"type": "array", "items": one}],
        "$defs": parts,
    }


def _values_of(device: Device) -> dict[str, Any]:
    if device.kind in ("switch", "choice"):
        return {"enum": [*(device.choices or (True, False, "on", "off", "yes", "no")), None]}
    if device.kind == "text":
        return {"type": ["string", "null"]}
    return {"type": ["number", "null"], "minimum": device.low, "maximum": device.high}


def _plain(part: Any, is_properties: bool = False) -> Any:
    """Without the titles and the "or null" that tell a tester nothing. A number may stand for text."""
    if isinstance(part, list):
        return [_plain(item) for item in part]
    if not isinstance(part, dict):
        return part
    if is_properties:
        return {key: _plain(value) for key, value in part.items()}
    plain = {
        key: _plain(value, key == "properties")
        for key, value in part.items()
        if key not in ("title", "default")
    }
    if len(others := [option for option in plain.get("anyOf", ()) if option != {"type": "null"}]) == 1:
        return others[0]
    return (
        plain | {"type": ["string", "number"]}
        if plain.get("type") == "string" and "enum" not in plain
        else plain
    )
