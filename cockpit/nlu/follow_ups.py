"""A command that names no device: "a bit more", "passenger too", "24 degrees", "turn it off"."""

from dataclasses import replace

from cockpit.core.intents import Do, Intent, Missing, Stop, Unsupported
from cockpit.nlu.devices import Devices
from cockpit.nlu.frames import Frame
from cockpit.nlu.mood import Mood
from cockpit.nlu.zones import grouped, seats_in

_PLAYER = {"off": "pause", "on": "resume"}


def follow_up(frame: Frame, mood: Mood, devices: Devices, what: str) -> list[Intent]:
    context = devices.context
    pending = context.missing.partial if context.missing else None
    calls = (pending,) if pending and pending.tool else context.previous
    subjects = [subject for call in calls if (subject := devices.subject_of(call))]
    subjects = [subject for subject in subjects if subject.control == subjects[-1].control]
    if (
        frame.amount
        and frame.amount.value in ("degrees", "fahrenheit")
        and not _is_climate(subjects, devices)
    ):
        subjects = [Frame("ac_temp", "ac_temp")]
    if mood == "question":
        asks_of_zone = subjects and frame.zones and not frame.acts
        return devices.question(replace(frame, control=subjects[-1].control), what) if asks_of_zone else []
    if mood == "preference":
        return devices.preference(replace(frame, control=subjects[-1].control), what) if subjects else []
    if frame.choice and (frame.has("mode") or not subjects):
        return [Unsupported(what)] if frame.has("mode", "set", "verb") else []
    if frame.has("thing") and frame.verb and not (frame.way or frame.amount or frame.zones):
        # "The car" is no pronoun.
        return [Stop()] if frame.verb == "halt" else [Unsupported(what)] * (mood == "request")
    if frame.verb == "halt":
        return [Stop()]
    if frame.zones and not frame.acts and not frame.has("again"):
        return _elsewhere(frame, calls, devices) if frame.has("also") or frame.lead else []
    if not subjects:
        return _without_subject(frame, calls, mood, devices)
    if frame.amount and not (pending or frame.amount.value or frame.way or frame.has("set", "to", "verb")):
        return []
    if context.asked_about and _only_insists(frame, subjects):
        return [*context.asked_about]
    return [intent for subject in subjects for intent in _continued(frame, subject, devices, what)]


def _only_insists(frame: Frame, subjects: list[Frame]) -> bool:
    """ "Just open it", to a question about opening it a crack, asks for the crack again."""
    bare = frame.verb == "on" and not (frame.way or frame.amount or frame.zones or frame.has("bit"))
    return bare and all(subject.verb != "off" and subject.way != "less" for subject in subjects)


def _is_climate(subjects: list[Frame], devices: Devices) -> bool:
    return bool(subjects) and subjects[-1].control == "ac_temp"


def _continued(frame: Frame, subject: Frame, devices: Devices, what: str) -> list[Intent]:
    frame = replace(frame, control=subject.control, host="", zones=frame.zones or subject.zones)
    by_an_amount = (
        frame.amount and frame.has("again") and not (frame.verb or frame.way or frame.has("target"))
    )
    if not frame.acts or by_an_amount:
        if not frame.has("again", "reverse") or not (subject.way or subject.verb or frame.has("bit")):
            return []
        rising = (subject.way != "less" and subject.verb != "off") != frame.has("reverse")
        frame = replace(frame, way="more" if rising else "less")
    intents = devices.command(frame, what)
    return [intent for intent in intents if not (isinstance(intent, Unsupported) and frame.has("feeling"))]


def _elsewhere(frame: Frame, calls: tuple[Do, ...], devices: Devices) -> list[Intent]:
    """The last calls again, for other seats."""
    zoned = [call for call in calls if (subject := devices.subject_of(call)) and subject.zones]
    zones = grouped(seats_in(frame, devices.context.seat, devices.profile.wheel))
    return [Do(call.tool, {**call.arguments, "zone": zone}) for call in zoned for zone in zones]


def _without_subject(frame: Frame, calls: tuple[Do, ...], mood: Mood, devices: Devices) -> list[Intent]:
    playing = bool(calls) and calls[-1].tool == "media_manager"
    if playing and frame.verb in _PLAYER and not frame.way:
        return [Do("media_manager", {"intent": _PLAYER[frame.verb]})]
    # "Turn it up" is an idiom for the volume, where 调高 could be anything.
    idiom = devices.grammar.language == "en" and frame.has("set") and frame.way in ("up", "down")
    if frame.way and not frame.amount and (playing or idiom):
        return devices.command(replace(frame, control="volume"), "")
    if mood == "request" and (frame.verb or (frame.way and frame.has("set", "bit", "please", "can"))):
        return [Missing("device", None if frame.amount else Do("", {"action": frame.way or frame.verb}))]
    return [Missing("device")] if mood == "request" and frame.amount and frame.has("set") else []
