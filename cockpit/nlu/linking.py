"""What one clause takes from its neighbours: a verb, a device, a zone, a time or a doubt."""

from collections.abc import Mapping
from dataclasses import replace

from cockpit.nlu.clauses import Clause
from cockpit.nlu.forms import Control
from cockpit.nlu.frames import FOREIGN, Frame

_SHARED_MARKS = frozenset(
    {"not", "spatial", "bit", "target", "to", "set", "ask", "query", "is", "state", "done", "me", "asked"}
)
_GUARDS = frozenset({"wonder", "hearsay", "condition"})
_BREAKS = frozenset({"pause", "and"})
_OPPOSITE = {"up": "down", "down": "up", "more": "less", "less": "more"}

_Controls = Mapping[str, Control]


def link(clauses: list[Clause], controls: _Controls) -> list[Clause]:
    for clause in clauses:
        clause.frame = _settled(clause.frame)
    clauses = _corrected(clauses)
    for index, clause in enumerate(clauses):
        if not clause.match:
            before = clauses[index - 1].frame if index and not clauses[index - 1].match else None
            after = [later.frame for later in clauses[index + 1 :] if not later.match]
            clause.frame = _completed(clause.frame, before, after, controls)
            if index and _turns_up_what_plays(clause.frame, clauses[index - 1]):
                clause.frame = replace(clause.frame, control="volume", host="volume")
    _spread_guards(clauses)
    _spread_times(clauses)
    return clauses


def _turns_up_what_plays(frame: Frame, before: Clause) -> bool:
    plays = before.match is not None and before.match.sentence.tool == "media_manager"
    return plays and bool(frame.way) and not (frame.control or frame.foreign)


def _settled(frame: Frame) -> Frame:
    if frame.has("particle") and not (frame.verb or frame.way or frame.amount):
        frame = replace(frame, verb="on")
    if frame.verb and frame.words[-1].kind == "set" and not (frame.way or frame.amount or frame.choice):
        # 打开后备箱设置 asks for a page of settings.
        frame = replace(frame, foreign=True)
    if [word.kind for word in frame.words[-2:]] == ["mode", "set"] and frame.control and not frame.acts:
        # 按摩模式换一个 asks for another kind of massage.
        frame = replace(frame, foreign=True)
    if frame.has("too") and frame.has("please") and frame.way and frame.words[0].kind == "not":
        # 别让风这么大 complains of it.
        frame = replace(frame, marks=frame.marks - {"not"})
    if frame.has("too") and (not frame.way or frame.words[-1].kind == "too"):
        frame = replace(frame, marks=frame.marks - {"too"} | {"also"})
    if frame.has("too") and frame.way and not frame.has("feeling"):
        frame = replace(frame, way=_OPPOSITE[frame.way], marks=frame.marks | {"feeling"})
    return frame


def _corrected(clauses: list[Clause]) -> list[Clause]:
    """After "no, I mean", the clause before is dropped, and only fills in what isn't said again."""
    kept: list[Clause] = []
    for clause in clauses:
        new = clause.frame
        if not clause.match and {word.kind for word in new.words} == {"not", "done"}:
            new = Frame(lead=frozenset({"scrap"}))
        if kept and new.lead & {"correction", "scrap"} and not new.has("also"):
            old = kept.pop().frame
            if not new.words:
                clause.frame = replace(new, marks=new.marks | {"withdrawn"})
            elif not clause.match and not old.has("feeling"):
                clause.frame = _overlaid(new, old)
        kept.append(clause)
    return kept


def _overlaid(new: Frame, old: Frame) -> Frame:
    same_thing = new.control in ("", old.control)
    if not new.acts:
        new = _with_action_of(new, old)
    elif same_thing and new.amount and not (new.verb or new.way or new.has("set", "to")):
        new = replace(_with_action_of(new, old), amount=new.amount)
    if not new.control:
        new = replace(new, control=old.control, host=old.host, foreign=new.foreign or old.foreign)
    return replace(new, zones=new.zones or old.zones, time=new.time or old.time)


def _with_action_of(frame: Frame, donor: Frame) -> Frame:
    return replace(
        frame,
        verb=donor.verb,
        way=donor.way,
        amount=donor.amount,
        choice=donor.choice if frame.control in ("", donor.control) else "",
        time=frame.time or donor.time,
        marks=frame.marks | (donor.marks & (_SHARED_MARKS | _GUARDS | {"please", "can"})) | {"borrowed"},
    )


def _completed(frame: Frame, before: Frame | None, after: list[Frame], controls: _Controls) -> Frame:
    if frame.scene or not frame.words or frame.has("withdrawn"):
        return frame
    if before and (whole := _completing_part(frame, before, controls)):
        return replace(frame, control=whole, zones=frame.zones or before.zones)
    if before and _owned_by(frame, before, controls):
        return replace(frame, foreign=True)
    joined = before and (before.has("borrowed") or not before.acts or "and" in frame.lead)
    ends_a_list = before and before.control and joined
    if frame.has("each") and not (ends_a_list or frame.has("feeling")):
        frame = replace(frame, marks=frame.marks | {"plural"})
    frame = _with_part_of(frame, after, controls)
    if after and not (before or frame.control) and frame.amount and frame.amount.value == "degrees":
        frame = replace(frame, control="ac_temp", host="ac_temp")
    listed = frame.control or frame.zones or (frame.has("lacking", "rival") and "and" in frame.lead)
    if listed and not frame.acts and not frame.has("not", "ask", "query", "usual", "is", "state"):
        frame = _listed(frame, before, after, controls)
    if before and not frame.foreign and (frame.acts or frame.has("again")):
        frame = _with_subject_of(frame, before, controls)
    return frame


def _completing_part(frame: Frame, before: Frame, controls: _Controls) -> str | None:
    """In 方向盘冰手，加热一下, the heating is the wheel's."""
    bare_part = (
        frame.control == frame.host != "" and controls[frame.host].suffix and not controls[frame.host].tool
    )
    if not (bare_part and before.control and before.foreign):
        return None
    return controls[before.host].parts.get(frame.control)


def _owned_by(frame: Frame, before: Frame, controls: _Controls) -> bool:
    """Whether a bare "temperature" belongs to the fridge just named."""
    if not frame.control or not controls[frame.host].part:
        return False
    if controls[frame.host].owned and frame.host == frame.control and (before.control or before.foreign):
        return not _related(frame, before, controls)
    if not before.foreign:
        absent = before.control and controls[before.control].parts.get(frame.host) == "absent"
        return bool(absent) and not (before.acts or frame.lead & _BREAKS)
    if any(word.kind == "rival" and word.value == frame.control for word in before.words):
        return True
    topic = not (before.acts or before.has("set", "done", "remark")) and before.words[-1].kind in FOREIGN
    return topic and (before.has("lacking", "rival") or not frame.lead & _BREAKS)


def _with_part_of(frame: Frame, after: list[Frame], controls: _Controls) -> Frame:
    """In 座椅和方向盘加热 the seat takes its heating from the wheel."""
    if frame.control and not controls[frame.control].tool and after and "and" in after[0].lead:
        for word in after[0].words:
            if word.kind == "device" and (joined := controls[frame.control].parts.get(word.value)):
                return replace(frame, control=joined)
    return frame


def _listed(frame: Frame, before: Frame | None, after: list[Frame], controls: _Controls) -> Frame:
    """One of a list shares the list's verb, which stands before its first item or after its last."""
    closing = next((later for later in after if later.acts), None)
    if closing and not (closing.object_first and not closing.has("feeling")):
        closing = None
    opening = before if before and before.acts and not before.has("feeling") else None
    if opening and ((opening.foreign and "and" not in frame.lead) or {"pause", "please"} <= frame.lead):
        opening = None
    donor = (
        closing if closing and (not opening or "please" in frame.lead or opening.object_first) else opening
    )
    if donor is None:
        return frame
    run_on = donor is before and donor.object_first and not frame.lead & _BREAKS
    if run_on and donor.amount and frame.control not in ("", donor.control):
        # In 风量最大后排空调 nothing says that the amount is for both.
        return frame
    if frame.control and controls[frame.control].bare and (donor.amount or donor.way or donor.choice):
        kin = donor.control and controls[donor.control].family == controls[frame.control].family == "seat"
        if not (kin and controls[frame.control].parts):
            # A plain switch shares the verb, but not the amount.
            return replace(frame, verb=donor.verb) if kin else frame
    zones = frame.zones or (donor.zones if donor is before else ())
    if frame.control != donor.control and "and" in frame.lead and not frame.zones:
        zones = zones if _related(frame, donor, controls) else ()
    if not zones and donor.zones == ("all",) and controls[frame.control or "unclear"].lowers_to_open:
        # 车窗天窗全部关闭.
        zones = donor.zones if _related(frame, donor, controls) else ()
    frame = replace(_with_action_of(frame, donor), zones=zones, object_first=donor.object_first)
    if frame.control or frame.foreign:
        return frame
    return replace(frame, control=donor.control, host=donor.host, foreign=donor.foreign)


def _related(one: Frame, other: Frame, controls: _Controls) -> bool:
    return (
        bool(one.control and other.control) and controls[one.control].family == controls[other.control].family
    )


def _with_subject_of(frame: Frame, before: Frame, controls: _Controls) -> Frame:
    if frame.zones == ("them",) and before.zones:
        frame = replace(frame, zones=before.zones)
    if not frame.control:
        if frame.amount and frame.amount.value == "degrees" and not before.foreign:
            climate = before.control and controls[before.control].family == "climate"
            return replace(
                frame, control="ac_temp", host="ac_temp", zones=frame.zones or before.zones * bool(climate)
            )
        if before.foreign and (before.control or before.acts or before.has("lacking", "rival")):
            return replace(frame, foreign=True)
        zones = frame.zones or before.zones
        return replace(frame, control=before.control, host=before.control, zones=zones)
    if before.has("feeling") and not before.foreign:
        return replace(frame, zones=frame.zones or before.zones)
    if (
        frame.zones
        or before.foreign
        or not controls[frame.host].part
        or not _related(frame, before, controls)
    ):
        return frame
    # 副驾温度二十度风量三挡 is about one seat, but "all" is only as wide as the thing that it was said of.
    everywhere = {"all", "every"} & set(before.zones) and controls[before.host].part
    return frame if everywhere else replace(frame, zones=before.zones)


def _spread_guards(clauses: list[Clause]) -> None:
    """A condition or a report covers the commands that hang on it."""
    for index, clause in enumerate(clauses):
        frame = clause.frame
        if clause.match:
            continue
        guards = frame.marks & _GUARDS
        if frame.has("not") and not (frame.control or frame.acts or frame.has("done")):
            guards |= (
                {"hearsay"}
                if index + 1 < len(clauses) and not clauses[index + 1].frame.lead & _BREAKS
                else set()
            )
        for later in clauses[index + 1 :] if guards else ():
            fresh_start = "pause" in later.frame.lead and not later.frame.has("borrowed")
            if fresh_start and "condition" not in guards and not frame.has("quoting"):
                break
            later.frame = replace(later.frame, marks=later.frame.marks | guards)
        trailing = guards - {"hearsay"} if not frame.control or "condition" in guards else frozenset()
        if index and trailing and index == len(clauses) - 1:
            earlier = clauses[index - 1]
            earlier.frame = replace(earlier.frame, marks=earlier.frame.marks | trailing)


def _spread_times(clauses: list[Clause]) -> None:
    """A time covers what follows it, or, when it ends a clause, the list that it closes."""
    for index, clause in enumerate(clauses):
        frame, time = clause.frame, clause.frame.time
        if time is None or time not in frame.words:
            continue
        alone, last = len(frame.words) == 1, index == len(clauses) - 1
        closes = (alone and (last or (index > 0 and not frame.lead & _BREAKS))) or frame.has("borrowed")
        if index and closes and (not alone or last or "and" in clauses[index + 1].frame.lead):
            for earlier in reversed(clauses[:index]):
                earlier.frame = replace(earlier.frame, time=earlier.frame.time or time)
                if not earlier.frame.has("borrowed"):
                    break
        elif alone or frame.words[-1] != time:
            for later in clauses[index + 1 :]:
                if later.frame.time:
                    break
                later.frame = replace(later.frame, time=time)
