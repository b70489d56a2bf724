"""Linked clauses to intents, in the order spoken."""

from dataclasses import dataclass, replace
from typing import TypeGuard

from cockpit.core.intents import Context, Do, Intent, Later, Leave, Missing, Scene, Stop, Unsupported
from cockpit.nlu.clauses import Clause
from cockpit.nlu.devices import Devices
from cockpit.nlu.follow_ups import follow_up
from cockpit.nlu.frames import FOREIGN, Frame
from cockpit.nlu.leftover import ACTING
from cockpit.nlu.mood import Mood, mood_of
from cockpit.nlu.numbers import DAY
from cockpit.nlu.services import Services
from cockpit.nlu.text import Text

_NOUNS = (FOREIGN | {"device", "choice", "mode"}) - {"guard", "remark"}
_LONGEST_QUOTE = 10


@dataclass(frozen=True)
class Meaning:
    devices: Devices
    services: Services
    context: Context
    text: Text

    def of(self, clauses: list[Clause]) -> list[Intent]:
        moods = [mood_of(clause.frame, self.context.spoken) for clause in clauses]
        commands = [
            clause.frame
            for clause, mood in zip(clauses, moods, strict=True)
            if mood in ("request", "preference") and clause.frame.control and not clause.frame.foreign
        ]
        alone = not any(clause.frame.foreign or clause.match for clause in clauses)
        intents: list[Intent] = []
        torn = self._torn(commands)
        for clause, mood in zip(clauses, moods, strict=True):
            if clause.frame in torn:
                intents += [Unsupported()] * (clause.frame is torn[0])
                continue
            if mood == "complaint" and any(self._answers(command, clause.frame) for command in commands):
                continue
            clause.intents = found = self._timed(clause.frame, self._clause(clause, mood, alone))
            # People repeat themselves, and mean it once.
            intents += [intent for intent in found if intent not in intents[-len(found) :]]
        if any(_commands(intent, "navigate_to") for intent in intents):
            # A new route is the quickest already.
            intents = [intent for intent in intents if not _commands(intent, "another_route")]
        if any(_plays(intent) and "keyword" in intent.arguments for intent in intents):
            # 有没有她的歌，放一首 is one request.
            intents = [i for i in intents if not (_plays(i) and i.arguments.keys() == {"intent"})]
        if any(isinstance(intent, Do | Later) for intent in intents):
            return [intent for intent in intents if not isinstance(intent, Leave)]
        return intents

    def withheld(self, clauses: list[Clause]) -> frozenset[str]:
        """The devices and tools of the commands that were spoken, but not as requests for now."""
        names: set[str] = set()
        for clause in clauses:
            frame = clause.frame
            held = frame.time or frame.has(
                "condition", "hearsay", "wonder", "not", "withdrawn", "state", "after"
            )
            if not held or frame.has("feeling") or any(isinstance(intent, Do) for intent in clause.intents):
                continue
            if clause.match:
                names.add(clause.match.sentence.tool)
            elif frame.control and frame.acts:
                controls = self.devices.grammar.controls
                names |= {controls[name].signal or name for name in self.devices.meant(frame)}
        return frozenset(names)

    def _torn(self, commands: list[Frame]) -> list[Frame]:
        """Commands that want something shared on for one seat and off for another."""
        controls = self.devices.grammar.controls
        shared = [f for f in commands if f.zones and f.verb and controls[self.devices.meant(f)[0]].whole_car]
        return [
            one
            for one in shared
            if any(o.control == one.control and o.verb != one.verb and o.zones != one.zones for o in shared)
        ]

    def _answers(self, command: Frame, complaint: Frame) -> bool:
        """Whether a command takes the place of the complaint that led to it."""
        controls = self.devices.grammar.controls
        about_sound = bool(complaint.control) and controls[complaint.control].family == "sound"
        return about_sound == (controls[command.control].family == "sound")

    def _clause(self, clause: Clause, mood: Mood, alone: bool) -> list[Intent]:
        frame = clause.frame
        if clause.match:
            if frame.has("condition", "hearsay", "wonder"):
                return [Unsupported(timed=True)] if frame.has("condition") else []
            return self.services.intents_of(clause.match, frame.words)
        if frame.has("withdrawn") or (mood == "refusal" and (frame.verb or not frame.foreign)):
            return [Leave()]
        if mood in ("talk", "refusal"):
            return []
        if frame.foreign or mood == "conditional":
            wanted = mood in ("request", "conditional") and _is_request(frame)
            timed = mood == "conditional" and not frame.has("lacking", "rival", "aspect")
            return [self._declined(frame, timed)] if wanted else []
        if frame.scene:
            return [Unsupported()] if frame.verb == "off" else [Scene(frame.scene)] * (mood != "question")
        return self._known(frame, mood, alone)

    def _declined(self, frame: Frame, timed: bool) -> Unsupported:
        """A device that works is never named as what is lacking."""
        what, nouns = self._what(frame), [word for word in frame.words if word.kind in _NOUNS]
        only_a_device = what and all(word.kind == "device" for word in nouns) and not timed
        return (
            Unsupported(device=frame.control)
            if only_a_device and frame.control in self.devices.profile.devices
            else Unsupported(what, timed)
        )

    def _known(self, frame: Frame, mood: Mood, alone: bool) -> list[Intent]:
        what = self._what(frame)
        if not frame.control:
            return follow_up(frame, mood, self.devices, what) if alone or frame.choice else []
        if mood == "question":
            return self.devices.question(frame, what)
        if mood == "preference":
            return self.devices.preference(frame, what)
        if frame.has("not"):
            frame = replace(frame, verb="off")
        elif not (frame.acts or alone or frame.has("set", "please")) and frame.has("pause", "and"):
            # Amid other talk, a device's name alone asks for nothing.
            return []
        elif not frame.acts:
            frame = self._unstated(frame)
        if self._travels(frame) and (frame.verb == "halt" or mood == "complaint"):
            # 天窗好大 may be praise.
            return [Stop()] if frame.verb == "halt" else []
        intents = self.devices.command(frame, what)
        return [i for i in intents if not isinstance(i, Unsupported)] if mood == "complaint" else intents

    def _unstated(self, frame: Frame) -> Frame:
        """A device with no verb: the answer to "which one?", "the sunroof too", or "more air"."""
        missing = self.context.missing
        if missing and missing.slot == "device" and missing.partial:
            action = str(missing.partial.arguments.get("action", ""))
            return (
                replace(frame, way=action)
                if action in ("up", "down", "more", "less")
                else replace(frame, verb=action)
            )
        last = self.devices.subject_of(self.context.previous[-1]) if self.context.previous else None
        if last and (frame.has("also") or "and" in frame.lead or self.context.correcting):
            return replace(frame, verb=last.verb, way=last.way)
        if frame.has("again", "reverse"):
            return replace(frame, way="less" if frame.has("reverse") else "more")
        return frame

    def _travels(self, frame: Frame) -> bool:
        name = self.devices.grammar.controls[frame.control].signal or frame.control
        device = self.devices.profile.devices.get(name)
        return device is not None and (device.kind == "position" or name == "door_open")

    def _timed(self, frame: Frame, intents: list[Intent]) -> list[Intent]:
        calls = tuple(intent for intent in intents if isinstance(intent, Do))
        rest = [intent for intent in intents if not isinstance(intent, (*ACTING, Stop))]
        if frame.time and len(rest) < len(intents):
            if not calls or frame.time.number < 0:
                return [*rest, Unsupported(timed=True)]
            if frame.time.value == "clock":
                either_half, minute = divmod(int(frame.time.number), DAY)
                return [*rest, Later(calls, at_minutes=(minute, minute + DAY // 2)[: 1 + either_half])]
            if frame.time.value == "sometime":
                return [*rest, Missing("time", calls[0] if len(calls) == 1 else None)]
            if frame.time.kind == "delay":
                return [*rest, Later(calls, after_s=frame.time.number)]
            return [*rest, Later(calls, when="parked" if frame.time.value == "parked" else "stopped")]
        if frame.span and calls:
            back = replace(frame, verb="on" if frame.verb == "off" else "off", way="", amount=None)
            undoing = (
                tuple(i for i in self.devices.command(back, "") if isinstance(i, Do)) if frame.control else ()
            )
            switched = undoing and not (frame.way or frame.amount)
            return [*intents, Later(undoing, after_s=frame.span.number)] if switched else [Unsupported()]
        return intents

    def _what(self, frame: Frame) -> str:
        nouns = [word for word in frame.words if word.kind in _NOUNS]
        if not nouns:
            return ""
        if nouns[-1].end - nouns[0].start > _LONGEST_QUOTE or any(
            word.kind in ("verb", "set", "way") and nouns[0].start < word.start < nouns[-1].start
            for word in frame.words
        ):
            nouns = [word for word in nouns if word.kind in ("lacking", "rival")][:1]
        return self.text.quote(nouns[0].start, nouns[-1].end) if nouns else ""


def _commands(intent: Intent, action: str) -> bool:
    return isinstance(intent, Do) and intent.arguments.get("action") == action


def _plays(intent: Intent) -> TypeGuard[Do]:
    return isinstance(intent, Do) and intent.arguments.get("intent") == "play_music"


def _is_request(frame: Frame) -> bool:
    """Whether words that the car can't act on still ask it for something."""
    if frame.has("lacking", "rival"):
        return frame.acts or frame.has("set", "please", "can", "mode")
    if frame.control or frame.has("aspect", "mode"):
        return frame.acts or frame.has("set")
    first = frame.words[0]
    return first.kind == "verb" and (first.end - first.start > 1 or frame.has("please"))
