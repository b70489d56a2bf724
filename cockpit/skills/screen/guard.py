"""Where the hand stops, by the fixed rules of guardrails/screen.yaml. Pure, and the whole of it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from cockpit.core.calls import Decision, Phrase
from cockpit.skills.screen.model import Element, Screen, plain

_SLOP = 8
"""A touch this near a button may be given to it."""
_LONGEST_LABEL = 60
_BUTTON_TEXTS = 4
_KEYS_OF_A_PAD = 9
_TITLE_BAND = 0.15


@dataclass(frozen=True)
class Signs:
    fields: re.Pattern[str]
    beside_a_field: re.Pattern[str]
    texts: re.Pattern[str]
    titles: re.Pattern[str]
    buttons: re.Pattern[str]
    ids: re.Pattern[str]
    apps: re.Pattern[str]


@dataclass(frozen=True)
class Guard:
    sensitive: Mapping[str, Signs]
    pay_buttons: Signs
    off_limits: Signs
    keyboards: Signs
    video: Signs
    phrases: Mapping[str, Phrase]

    def sensitive_kind(self, screen: Screen) -> str | None:
        texts = [*_texts(screen.labelled), *(text for e in screen.elements if (text := _wording(screen, e)))]
        fields = [e for e in screen.elements if e.role == "field" or e.password]
        has_keypad = len({text for text in texts if len(text) == 1 and text.isdigit()}) >= _KEYS_OF_A_PAD
        ids = {_id_words(e) for e in screen.elements if e.resource_id}
        for kind, signs in self.sensitive.items():
            if (
                _any(signs.texts, texts)
                or _any(signs.fields, _texts(fields))
                or ((fields or has_keypad or screen.read_by_ocr) and _any(signs.beside_a_field, texts))
                or _any(signs.ids, ids)
                or _any(signs.apps, {e.app.casefold() for e in screen.elements})
            ):
                return kind
        return "password" if any(element.password for element in fields) else None

    def on_screen(self, screen: Screen, only_leaves: bool) -> Decision | None:
        """For any action at all. `only_leaves` is for back, home and looking."""
        if kind := self.sensitive_kind(screen):
            return self._refusal(kind)
        signs, top = self.off_limits, _TITLE_BAND * screen.bounds.bottom
        titles = [
            plain(screen.title),
            *_texts(e for e in screen.labelled if e.bounds.top < top and not e.clickable),
        ]
        barred = signs.apps.search(screen.app.casefold()) or _any(signs.titles, titles)
        barred = barred or _any(signs.texts, _texts(screen.labelled))
        return self._refusal("off_limits") if barred and not only_leaves else None

    def at_point(self, screen: Screen, x: int, y: int) -> Decision | None:
        """For a finger that comes down here. Whatever lies under it counts, not only what is on top."""
        texts, touched = _touched(screen, x, y)
        ids = (_id_words(e) for e in touched if e.resource_id and (e.clickable or e.names))
        if _any(self.pay_buttons.texts, texts) or _any(self.pay_buttons.ids, ids):
            return self._refusal("payment")
        apps = {element.app.casefold() for element in screen.at(x, y) if element.clickable or element.names}
        barred = _any(self.off_limits.buttons, texts) or _any(self.off_limits.apps, apps)
        return self._refusal("off_limits") if barred else None

    def amounts_to(self, screen: Screen, x: int, y: int) -> list[str]:
        """The effects that a tap here may have, beyond being a tap."""
        texts, touched = _touched(screen, x, y)
        apps = {element.app.casefold() for element in touched}
        keys = [e for e in screen.labelled if len(e.label) == 1 and e.label.isascii() and e.label.isalpha()]
        types = _any(self.keyboards.apps, apps) or (len(keys) >= 20 and any(e in keys for e in touched))
        plays = _any(self.video.apps, apps) or _any(self.video.buttons, texts)
        plays = plays or any(element.role == "video" for element in screen.elements)
        return ["screen.input_text"] * types + ["video_playing.on"] * plays

    def _refusal(self, kind: str) -> Decision:
        reason = "only the driver may do this, by hand; the car has said so. Stop."
        return Decision("block", f"screen-{kind.replace('_', '-')}", phrase=self.phrases[kind], reason=reason)


def _any(pattern: re.Pattern[str], texts: Iterable[str]) -> bool:
    return any(map(pattern.search, texts))


def _texts(elements: Iterable[Element]) -> list[str]:
    return [plain(name)[: 2 * _LONGEST_LABEL] for element in elements for name in element.names]


def _wording(screen: Screen, element: Element) -> str:
    """A button's words, which may be split among the views in it."""
    if not element.clickable:
        return ""
    parts = [plain(inner.label) for inner in screen.inside(element)[:40] if inner.names]
    return "".join(parts)[:_LONGEST_LABEL] if 1 < len(parts) <= _BUTTON_TEXTS else ""


def _touched(screen: Screen, x: int, y: int) -> tuple[list[str], Sequence[Element]]:
    """What is at the point, and what is written on the buttons that would get the touch."""
    near = screen.at(x, y, _SLOP)
    buttons = [element for element in near if element.clickable]
    outer = {above.number for button in screen.at(x, y) if button.clickable for above in screen.above(button)}
    faces, wordings = list[Element](), list[str]()
    for button in (button for button in buttons if button.number not in outer):
        # A button within a row has its own touch, so it doesn't bar the row.
        own = [e for e in screen.inside(button) if _nearest_button(screen, e) is button and e.names]
        faces += own if button.bounds.area < screen.bounds.area / 2 else []
        wordings += ["".join(plain(element.label) for element in own)] * (len(own) <= _BUTTON_TEXTS)
    return [*_texts([*near, *faces]), *wordings], [*near, *faces]


def _nearest_button(screen: Screen, element: Element) -> Element | None:
    return next((e for e in (element, *screen.above(element)) if e.clickable), None)


def _id_words(element: Element) -> str:
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", element.resource_id.rpartition("/")[2])
    return " ".join(re.findall("[a-z]+", name.lower()))
