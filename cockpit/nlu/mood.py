"""Whether a frame asks for something, asks about it, or is only talk."""

from typing import Literal

from cockpit.nlu.frames import Frame

Mood = Literal["request", "complaint", "question", "refusal", "preference", "conditional", "talk"]


def mood_of(frame: Frame, spoken: bool) -> Mood:
    if frame.has("wonder", "hearsay"):
        return "talk"
    if frame.has("condition"):
        return "conditional" if frame.acts and not _asks(frame, spoken) else "talk"
    if _asks(frame, spoken):
        capability = frame.has("able", "feeling") or (frame.has("me") and frame.acts and not frame.has("ask"))
        return "talk" if capability else "question"
    if frame.has("not"):
        return _negated(frame)
    if frame.has("remember", "usual"):
        return "preference"
    if frame.has("like"):
        return "preference" if frame.amount else "talk"
    if frame.has("feeling"):
        return "complaint"
    return "talk" if _reports(frame) else "request"


def _asks(frame: Frame, spoken: bool) -> bool:
    if frame.has("ask") or (frame.words and frame.words[0][:2] == ("is", "") and not frame.has("feeling")):
        return not (frame.has("borrowed") and frame.words[0].kind == "is" and frame.lead & {"correction"})
    polite = frame.has("can", "please") or (frame.has("able") and frame.has("bit"))
    # A recogniser guesses its punctuation, so its question mark only lowers the confidence.
    marked = frame.has("query") or (frame.has("asked") and not spoken)
    return marked and (not polite or frame.has("done", "state"))


def _negated(frame: Frame) -> Mood:
    kinds = [word.kind for word in frame.words if word.kind in ("verb", "not")]
    # 空调不制冷 tells of a fault.
    if kinds[:2] == ["verb", "not"] or ([word.kind for word in frame.words] == ["device", "not", "device"]):
        return "talk"
    if frame.has("feeling", "is", "state") or not (frame.control or frame.acts or frame.scene):
        return "talk"
    # 不用加热了 asks for it to stop.
    no_longer = frame.has("done") and frame.control and not frame.acts
    # So does 不需要按摩把它关了.
    return "request" if no_longer or (frame.has("unwanted") and frame.verb == "off") else "refusal"


def _reports(frame: Frame) -> bool:
    if frame.has("reverse") and not (frame.control or frame.acts):
        # "That's too much" is about what was just done.
        return False
    if frame.has("please", "can"):
        return frame.has("state") or (frame.has("me") and frame.has("done"))
    if frame.has("is", "state", "me"):
        return not frame.lead & {"correction"}
    # 空调关了 is how people ask, but 车窗打开了 is how they tell.
    return frame.has("done") and frame.verb != "off" and frame.verb != "lock"
