"""Names a lit warning light, says how urgent it is, and has the manual explain it."""

import re
from collections.abc import Sequence

from cockpit.core.language import has_han
from cockpit.core.vision import Sights, Telltale
from cockpit.dialogue.events import Say, Step
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.dialogue.quoting import look_up
from cockpit.dialogue.turn import Turn

_NAMED_ALOUD = 4
_GRAVEST_FIRST = ("stop", "act", "soon", "none")
_COLOURS = {
    "red": "红|red",
    "amber": "黄|橙|琥珀|amber|yellow|orange",
    "green": "绿|green",
    "blue": "蓝|blue",
}
_ORDINALS = ("第[一1]|first", "第[二2]|second", "第[三3]|third", "第[四4]|fourth")
_LEFT, _RIGHT = (
    rf"{zh}|\bthe {en}|\b{en}(?:most| one| hand)|^\W*{en}\W*$" for zh, en in (("左", "left"), ("右", "right"))
)
"""And not "all right", or "how much is left"."""
_ANY_LAMP = re.compile(r"警告|指示|灯|\b(?:warning|indicator|light)\b")


def about_lights(turn: Turn, sights: Sights) -> tuple[list[Step], Sequence[Telltale]]:
    """Also gives the lights that the driver is asked to choose from."""
    book = turn.book
    if sights.state("cluster") != "ok":
        cause = book.say(f"camera_{sights.why_unseen('cluster')}")
        return [Say(book.say("light_unseen", cause=cause), book.language)], ()
    if not sights.lights:
        return [Say(book.say("light_unlit"), book.language)], ()
    # High beam is rarely what someone asks about, if a warning is lit beside it.
    warnings = [light for light in sights.lights if light.urgency != "none"]
    lit = _of_colour(turn.heard.text, sights.lights) or warnings or sights.lights
    if len(lit) == 1:
        return explained(turn, lit[0]), ()
    lit = sorted(lit, key=lambda light: _GRAVEST_FIRST.index(light.urgency))[:_NAMED_ALOUD]
    # The reason to stop can't wait for the answer.
    parts = [book.say("light_some_stop")] * (lit[0].urgency == "stop")
    parts.append(book.say("light_which", lights=book.listed(_named(book, light) for light in lit)))
    return [Say(book.say("space").join(parts), book.language, asks=True)], lit


def explained(turn: Turn, light: Telltale) -> list[Step]:
    book = turn.book
    if light.icon is None:
        text = book.say("light_unknown", colour=book.say(f"colour_{light.colour}"))
        return [Say(book.say("space").join([text, book.say(f"light_as_{light.urgency}")]), book.language)]
    parts = [book.say("light_is", light=_named(book, light)), book.say(f"light_{light.urgency}")]
    question = book.say("light_question", name=light.names[book.language])
    return [Say(book.say("space").join(parts), book.language), look_up(turn.number, question, book)]


def chosen(words: str, offered: Sequence[Telltale]) -> Telltale | None:
    words, across = words.casefold(), sorted(offered, key=lambda light: light.box)
    said = set(re.findall("[a-z]+", words))
    named = [
        light
        for light in offered
        if any(part in (said if part.isascii() else words) for part in _parts_of_name(light))
    ]
    placed = [light for light, ordinal in zip(offered, _ORDINALS, strict=False) if re.search(ordinal, words)]
    for pattern, light in (("最后|last", offered[-1]), (_LEFT, across[0]), (_RIGHT, across[-1])):
        placed += [light] * bool(re.search(pattern, words))
    return next((fits[0] for fits in (named, placed, _of_colour(words, offered)) if len(fits) == 1), None)


def _of_colour(words: str, lights: Sequence[Telltale]) -> list[Telltale]:
    return [light for light in lights if re.search(_COLOURS[light.colour], words.casefold())]


def _parts_of_name(light: Telltale) -> list[str]:
    parts = []
    for name in light.names.values():
        own = _ANY_LAMP.sub("", name.casefold())
        parts += [own[at : at + 2] for at in range(len(own) - 1)] if has_han(own) else own.split()
    return [part for part in parts if part not in ("压力", "pressure")]


def _named(book: Phrasebook, light: Telltale) -> str:
    name = light.names.get(book.language) or book.say("light_nameless")
    return book.say("light_named", colour=book.say(f"colour_{light.colour}"), name=name)
