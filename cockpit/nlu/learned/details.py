"""What the grammar keeps for itself when a model proposes a request: the seats, the amount and the colour."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cockpit.nlu.frames import PEOPLE, Frame
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.tags import Token
from cockpit.nlu.text import Text

_ALSO_OTHER_WORDS = (
    "back",
    "right",
    "left",
    "front",
    "other",
    "others",
    "each",
    "every",
    "all",
    "副",
    "前",
    "左",
    "右",
    "全",
)
"""As in "my back aches" and "all right"."""
_BEFORE_AN_AMOUNT = ("to", "way", "set", "verb", "device")


@dataclass(frozen=True)
class Details:
    zones: tuple[str, ...]
    amount: Token | None
    only_number: Token | None
    """Wherever it stands, it is the value of a request that needs one."""
    choice: str
    marks: frozenset[str]
    stray_number: bool
    """There is a number that doesn't seem to be the amount."""

    @classmethod
    def among(cls, text: Text, tokens: Sequence[Token], grammar: Grammar) -> "Details":
        plain = (
            token
            for token, following in zip(tokens, [*tokens[1:], None], strict=True)
            if token.kind == "zone"
            and (
                " ".join(text.units[token.start : token.end]) not in _ALSO_OTHER_WORDS
                or (following and following.kind == "device")
            )
        )
        zones = [token.value for token in plain] or grammar.names_among("person", text.units)[:1]
        said = [token for token in _without_remarks(tokens) if token.kind != "filler"]
        amounts = [
            (before, token)
            for before, token in zip([None, *said], said, strict=False)
            if token.kind in ("amount", "extreme")
        ]
        before, amount = next(
            ((b, t) for b, t in amounts if t.kind == "extreme" or (b and b.kind in _BEFORE_AN_AMOUNT)),
            (None, None),
        )
        marks = {token.kind for token in tokens} & {"bit", "plural", "celsius"}
        marks |= {"target"} if before and before.kind == "to" else set()
        choice = next((token.value for token in reversed(tokens) if token.kind == "choice"), "")
        strays = any(token.kind == "amount" and token is not amount for _, token in amounts)
        return cls(
            tuple(dict.fromkeys(zones)),
            amount,
            amounts[0][1] if len(amounts) == 1 else None,
            choice,
            frozenset(marks),
            strays,
        )

    def onto(self, frame: Frame) -> Frame:
        needs_value = not frame.acts and frame.has("set")
        return replace(
            frame,
            zones=frame.zones
            or tuple(zone for zone in self.zones if zone not in PEOPLE or frame.verb != "unlock"),
            amount=frame.amount
            or (None if frame.choice else self.amount or (self.only_number if needs_value else None)),
            choice=frame.choice or self.choice * needs_value,
            marks=frame.marks | self.marks,
        )

    def seats_only(self) -> "Details":
        return replace(self, amount=None, only_number=None, choice="")


def _without_remarks(tokens: Sequence[Token]) -> list[Token]:
    """A number in a stretch that names no device and no action belongs to a reason."""
    stretches = [list(run) for _, run in itertools.groupby(tokens, lambda token: token.kind == "pause")]
    return [
        token
        for stretch in stretches
        for token in stretch
        if any(t.kind in _BEFORE_AN_AMOUNT for t in stretch)
        or all(t.kind != "other" for t in stretch)
        or len(stretches) == 1
    ]
