"""A frame gathers the words of one command, in any order: what, where, which way and how much."""

from collections.abc import Mapping
from dataclasses import dataclass

from cockpit.nlu.forms import Control
from cockpit.nlu.tags import Token

LEADING = frozenset({"pause", "and", "please", "can", "correction", "scrap"})
TRAILING = frozenset(
    {"filler", "tail", "done", "query", "asked", "bit", "plural", "mode", "state", "unit", "celsius"}
)
FOREIGN = frozenset({"other", "lacking", "rival", "aspect", "guard", "remark", "cue"})
"""Words that belong to no command of this car. One of them keeps the whole frame from acting."""
PEOPLE = ("partner", "children", "them")
_SILENT = LEADING | {"filler", "tail"}
_CLASH_COST = 1.5


@dataclass
class Frame:
    control: str = ""
    host: str = ""
    """The first control named, before any part narrowed it: the 空调 of 空调温度."""
    verb: str = ""
    way: str = ""
    amount: Token | None = None
    choice: str = ""
    scene: str = ""
    zones: tuple[str, ...] = ()
    excepted: tuple[str, ...] = ()
    time: Token | None = None
    span: Token | None = None
    marks: frozenset[str] = frozenset()
    lead: frozenset[str] = frozenset()
    """The kinds of the words that join it to what came before."""
    words: tuple[Token, ...] = ()
    """Those that carry meaning."""
    foreign: bool = False
    object_first: bool = False
    lists: bool = False
    """An "and" stands among its words."""
    clashes: int = 0
    cost: float = 0

    def has(self, *marks: str) -> bool:
        return not self.marks.isdisjoint(marks)

    @property
    def acts(self) -> bool:
        """Whether it says what to do, as opposed to only what to do it to."""
        return bool(self.verb or self.way or self.amount or self.choice or self.has("particle"))

    def take(self, token: Token, controls: Mapping[str, Control]) -> None:
        kind = token.kind
        if token.value == "or" and self.acts and not self.has("feeling"):
            self.foreign, self.marks = True, self.marks | {"wonder"}
        if token.value == "wish" and self.marks <= {"thing"}:
            self.marks |= {"wish"}
        elif token.value == "wish" and self.marks - {"thing"} == {"other"}:
            self.marks |= {"hearsay"}
        last = self.words[-1].kind if self.words else ""
        if token.value == "each" and last == "device":
            self.marks |= {"each"}
        if token.value == "it" and last == "device" and self.has("not") and not self.acts:
            self.marks |= {"unwanted"}
        if last == "done" and self.foreign and kind in ("verb", "set", "device"):
            # 了 has ended a remark, and a command begins.
            self.cost += 0.5
        if token[:2] in (("filler", "thing"), ("tail", "can")) or kind == "spatial":
            self.marks |= {token.value or kind}
        if kind in _SILENT or kind == "spatial":
            return self._take_silent(kind)
        if kind in FOREIGN:
            self.foreign = True
            self.cost += 0.6 * (token.value == "strong")
        elif kind == "device":
            self._take_device(token.value, controls)
        elif kind == "zone":
            self._take_zone(token.value)
        elif kind in ("verb", "way", "set", "particle"):
            self._take_action(token)
        else:
            self._take_detail(token)
        self.marks |= {token.value if kind == "guard" else kind}
        self.words += (token,)
        return None

    def _take_silent(self, kind: str) -> None:
        if kind not in LEADING:
            return
        if not self.words:
            self.lead |= {kind}
        elif kind in ("correction", "scrap"):
            self._clash()
        else:
            self.cost += {"pause": 0.6, "and": 0.6}.get(kind, 0.15)
            self.lists |= kind == "and"
        self.marks |= {"able" if kind == "can" and self.control else kind}

    def _clash(self) -> None:
        self.foreign = True
        self.clashes += 1
        self.cost += _CLASH_COST

    def _take_device(self, name: str, controls: Mapping[str, Control]) -> None:
        if self.control and (self.amount or self.way) and not self._restates(name, controls):
            self.cost += 0.6
        if not self.control:
            self.control = self.host = name
        elif name == self.control:
            self.cost += 0.1
        elif self.lists and controls[name].tool and controls[self.control].tool and not controls[name].part:
            # "The sunshade and the sunroof" are two things, though the sunroof's shade is one.
            self._clash()
        elif joined := controls[self.control].parts.get(name) or controls[name].parts.get(self.control):
            self.control = joined
        elif controls[name].part and controls[name].family != controls[self.control].family:
            self.foreign = True
        else:
            self._clash()

    def _restates(self, name: str, controls: Mapping[str, Control]) -> bool:
        """As 温度 does in 座椅加热调到最高温度, and "seat" in "recline the passenger seat"."""
        belongs = controls[self.control].parts.get(name) == self.control
        return belongs and (self.words[-1].kind == "extreme" or not controls[name].part)

    def _take_zone(self, zone: str) -> None:
        last = self.words[-1].kind if self.words else ""
        if zone in PEOPLE and self.zones:
            # In "the passenger's door for her", the seat has been named already.
            return
        still_excepting = last == "zone" and self.words[-1].value in self.excepted
        if zone not in ("others", "all") and (last == "except" or still_excepting):
            self.excepted += (zone,)
            return
        if last == "zone":
            # A list of zones is one command, whatever joins them.
            self.cost = min(self.cost, 0.2)
        elif set(self.zones) - {"every", "all", "others", zone} and zone not in ("every", "all"):
            if self.acts and self.control:
                self._clash()
        elif self.control:
            self.cost += 0.2
        self.zones += (zone,)

    def _take_action(self, token: Token) -> None:
        adjacent = bool(self.words) and self.words[-1].kind in ("verb", "way", "set")
        if self.control and not self.acts and not self.has("set"):
            self.object_first = True
        if token.kind == "verb":
            contradicts = (self.verb not in ("", token.value) or self.amount) and not self._completes(token)
            shuts_off = (
                self.verb == token.value == "off" and self.has("spatial") and token.end - token.start == 1
            )
            if contradicts or ((self.verb or self.way) and not (adjacent or shuts_off)):
                self._clash()
            self.verb = self.verb or token.value
        elif token.kind == "way":
            agrees = (self.way in ("up", "more")) == (token.value in ("up", "more"))
            if (self.way and not agrees) or (self.verb == "off" and not adjacent):
                self._clash()
            elif self.way and not adjacent:
                self.cost += 0.7
            self.way = self.way or token.value
        elif token.kind == "set" and not adjacent and (self.amount or self.verb == "off"):
            self.cost += 0.7

    def _completes(self, verb: Token) -> bool:
        """Whether the verb only finishes what is there: "half open"."""
        last = self.words[-1]
        stated = self.verb or (self.has("set", "to") and last.start != verb.start)
        return not stated and last.value in ("share", "percent", "full", "crack")

    def _take_detail(self, token: Token) -> None:
        kind = token.kind
        if kind in ("amount", "extreme"):
            if self.amount and (self.amount.value, self.amount.number) != (token.value, token.number):
                self._clash()
            if self.words and self.words[-1].kind == "to":
                self.marks |= {"target"}
            self.object_first |= bool(self.control) and not self.acts and not self.has("set")
            self.amount = token
        elif kind == "choice":
            if self.choice not in ("", token.value):
                self._clash()
            self.choice = token.value
        elif kind == "scene":
            if self.scene not in ("", token.value):
                self._clash()
            self.scene = token.value
        elif kind in ("delay", "when"):
            if self.time:
                self._clash()
            self.time, self.cost = token, self.cost + 0.1 * self.acts
        elif kind == "span":
            self.span = token
        elif kind == "unit" and token.value not in ("level", "degrees"):
            self.foreign = True
        elif kind == "not" and (self.verb or self.amount or self.way):
            # 关不上 is a fault, not a wish.
            self.foreign = True
        elif kind == "feeling" and (self.acts or self.has("set")) and not self.has("feeling"):
            self.cost += 0.8
