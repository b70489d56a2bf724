"""KVRET's opening requests for a place, judged by its own labels (Eric and others, Stanford, 2017)."""

import json
from collections.abc import Iterator
from pathlib import Path

from cockpit.core.intents import Do, Reading
from cockpit.core.names import plain_name, without_article
from cockpit.nlu.text import units_of

FILE = "kvret_dev_public.json"


def requests(path: Path) -> Iterator[tuple[str, str]]:
    """Each text, with the place or the kind of place that its writers marked in it."""
    for dialogue in json.loads(path.read_bytes()):
        if dialogue["scenario"]["task"]["intent"] == "navigate" and len(turns := dialogue["dialogue"]) > 1:
            slots = turns[1]["data"].get("slots") or {}
            if place := (slots.get("poi_type") or slots.get("poi") or "").strip():
                yield turns[0]["data"]["utterance"], place


def reaches(place: str, reading: Reading) -> bool:
    """The name is the marked one, or has one word more or fewer, as "coffee shop" has for "coffee"."""
    calls = (i.arguments for i in reading.intents if isinstance(i, Do) and i.tool == "nav_commander")
    wanted = _words(place)
    for name in (_words(str(call.get("poi_name") or call.get("poi_category", ""))) for call in calls):
        if name and (name <= wanted or wanted <= name) and len(name ^ wanted) <= 1:
            return not reading.doubt.hedged
    return False


def _words(name: str) -> set[str]:
    return {plain_name(word).removesuffix("s") for word in units_of(without_article(name))} - {",", "?"}
