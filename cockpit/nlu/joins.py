"""Where one clause may end and the next begin when no word or pause says so.

These rules keep unknown words attached to the device that they qualify: 冰箱温度 is not a remark
about a fridge followed by a command about the cabin.
"""

from cockpit.nlu.frames import FOREIGN, Frame
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.templates import Match

_VERBS = ("verb", "way", "set")
_PREDICATES = ("set", "way", "amount", "extreme")


def may_follow(
    before: Frame, matched_before: Match | None, after: Frame, matched: Match | None, grammar: Grammar
) -> bool:
    if not after.words:
        return True
    if not after.lead.isdisjoint(("pause", "and", "correction", "scrap")):
        return not (matched_before and matched_before.slots) or _leaves_slot(after, matched)
    if matched and not matched_before and not after.lead and before.words and before.words[-1].kind == "me":
        # 我放行李 tells what I am doing.
        return False
    if not matched and _cuts_a_phrase(None if matched_before else before, after):
        return False
    if matched_before and matched_before.sentence.means == "unsupported" and not (matched or after.lead):
        # The 调小 of 导航音量调小 isn't for whatever is named next.
        first = after.words[0].kind
        if first in _PREDICATES and not (first == "set" and matched_before.slots):
            return False
    if matched_before:
        return _leaves_slot(after, matched) and (bool(matched) or not after.foreign or _opens_well(after))
    if not matched and not after.lead and _takes_the_tail(before, after, grammar):
        return False
    if before.foreign:
        return _follows_foreign(before, after, matched, grammar)
    if matched:
        announced = after.words[0][:2] == ("cue", "strong") and not before.has("not", "is", "ask")
        return bool(
            announced or before.acts or before.time or before.scene or (before.control and after.lead)
        )
    if after.has("feeling") and not after.lead and _names_an_activity(before):
        return False
    if after.words[0].kind == "not" and not (after.control or after.lead):
        return False
    if after.foreign:
        # 后备箱开启 | 高度… is one long noun, where 打开氛围灯 | 亮度… is two requests.
        qualifies = before.object_first and after.words[0].kind == "aspect" and not after.lead
        # In 自然风打开设置页, the verb is the mode's.
        qualifies |= bool(before.choice) and not (before.verb or before.has("set") or after.lead)
        return (before.acts or bool(before.scene)) and not qualifies and _opens_well(after)
    if after.control and not after.acts and before.control and _is_part(after, grammar):
        return grammar.controls[after.control].family == grammar.controls[before.control].family
    return bool(after.control or after.acts or after.scene or after.time) or after.has("also")


def _cuts_a_phrase(before: Frame | None, after: Frame) -> bool:
    """A verb keeps its object, and "set to" its value."""
    kinds, first = [word.kind for word in before.words] if before else [], after.words[0].kind
    if kinds == ["verb"] and first in ("device", "zone", "choice"):
        return True
    dangling = kinds[-1:] in (["set"], ["to"])
    return first == "particle" or (dangling and first in ("amount", "extreme", "choice", "to", "way"))


def _takes_the_tail(before: Frame, after: Frame, grammar: Grammar) -> bool:
    """Whether the next clause would begin with what belongs to the thing just named."""
    first = after.words[0]
    if not before.words or before.words[-1].kind not in ("device", "lacking", "rival"):
        return False
    if first.kind == "device":
        # 后视镜加热 is one thing, whatever follows it.
        control = grammar.controls[first.value]
        kin = not before.foreign and grammar.controls[before.control].family == control.family
        return control.suffix and not kin
    verb_follows = any(word.kind == "verb" and word.start >= first.end for word in after.words[1:2])
    if first.kind in ("amount", "extreme") and verb_follows and not before.amount:
        # 打开车窗一半 | 关闭天窗.
        return True
    # In 风量调最大后排空调…, the 最大 is the fan's, however the rest is garbled.
    return _is_part(before, grammar) and not before.acts and first.kind in _PREDICATES


def _names_an_activity(frame: Frame) -> bool:
    """开窗太吵了 is a remark about open windows."""
    first = frame.words[0] if frame.words else None
    return bool(first and first[:2] == ("verb", "on") and first.end - first.start == 1 and not frame.lead)


def _is_part(frame: Frame, grammar: Grammar) -> bool:
    return bool(frame.control) and grammar.controls[frame.host].part and frame.host == frame.control


def _leaves_slot(after: Frame, matched: Match | None) -> bool:
    """Only a clear command ends a name: 冬天好冷 may be a song."""
    if matched:
        return (
            bool(after.lead) or after.words[0].kind in ("cue", "verb", "set", "device") or not matched.slots
        )
    if not after.lead and _reads_as_a_title(after):
        return False
    if after.foreign:
        return after.acts and (after.has("lacking", "rival") or after.words[0].kind == "verb")
    if after.time or not after.lead.isdisjoint(("correction", "scrap", "pause")):
        return True
    turns_it = "and" in after.lead and after.has("set") and bool(after.way)
    return turns_it or (bool(after.control) and after.acts and not after.has("feeling"))


def _reads_as_a_title(frame: Frame) -> bool:
    """The end of 芝麻开门 or 回不去的门 is too slight to be a command of its own."""
    first = frame.words[0]
    if first.kind in ("also", "me", "state") or (first.kind == "not" and first.end - first.start == 1):
        return True
    slight = all(word.end - word.start == 1 for word in frame.words)
    return slight and bool(frame.control) and not frame.amount


def _opens_well(frame: Frame) -> bool:
    """Whether words that the car doesn't know are a request of their own."""
    first = next((word for word in frame.words if word.kind not in ("zone", "again")), frame.words[0])
    if frame.lead:
        return not frame.has("wonder")
    if first.kind in _VERBS or first[:2] == ("cue", "strong"):
        return len(frame.words) > 1 and first.end - first.start + (frame.words[1].kind != "other") > 1
    if first.kind in ("lacking", "rival", "remark"):
        return frame.acts or frame.has("set", "mode", "ask", "remark")
    if first.kind == "aspect":
        return not frame.control and (frame.has("to") or bool(frame.way or frame.amount))
    return first.kind == "device" and (frame.acts or frame.has("set"))


def _follows_foreign(before: Frame, after: Frame, matched: Match | None, grammar: Grammar) -> bool:
    last = before.words[-1]
    if after.has("wish") and not before.acts and last.kind not in ("done", "remark"):
        return False
    if after.foreign or after.lead or last.kind in ("done", "remark", "query"):
        return True
    if matched:
        return after.words[0][:2] == ("cue", "strong") or (
            before.words[0].kind == "verb" and last.kind == "lacking"
        )
    if not (before.acts or before.has("set")) or not (after.acts or after.scene) or last.kind == "guard":
        return False
    if after.words[0].kind in _VERBS:
        return any(word.kind in FOREIGN for word in before.words) or bool(before.control)
    # The verb before may reach this far: 调高 | 车外扬声器 | 音量.
    finished = before.verb in ("on", "off") or last.kind not in FOREIGN or before.has("to")
    return finished and bool(after.control or after.scene) and not after.has("feeling")
