"""A command that names no device: "a bit more", "passenger too", "24 degrees", "turn it off"."""

from dataclasses import replace

from cockpit.core.intents import Do, Intent, Missing, Stop, Unsupported
from cockpit.nlu.devices import Devices
from cockpit.nlu.frames import Frame
from cockpit.nlu.mood import Mood
from cockpit.nlu.zones import grouped, opposite, seats_in

_PLAYER = {"off": "pause", "on": "resume"}


def follow_up(frame: Frame, mood: Mood, devices: Devices, what: str) -> list[Intent]:
    context = devices.context
    pending = context.missing.partial if context.missing else None
    about_another = frame.zones and (frame.has("also") or "them" in frame.zones)
    calls = (pending,) if pending and pending.tool else (about_another and context.latest) or context.previous
    subjects = [subject for call in calls if (subject := devices.subject_of(call))]
    subjects = [subject for subject in subjects if subject.control == subjects[-1].control]
    if _is_a_temperature(frame, subjects, devices) and not _is_climate(subjects, devices):
        subjects = [Frame("ac_temp", "ac_temp")]
    if mood == "question":
        return _question(frame, subjects, devices, what)
    if mood == "preference":
        return devices.preference(replace(frame, control=subjects[-1].control), what) if subjects else []
    if frame.choice:
        return _chosen(frame, subjects, devices, what)
    if frame.verb == "lock" and not frame.zones and not _is_a_lock(subjects, devices):
        return devices.command(replace(frame, control="doors_locked"), what)
    if frame.has("thing") and frame.verb and not (frame.way or frame.amount or frame.zones):
        # "The car" is no pronoun.
        return [Stop()] if frame.verb == "halt" else [Unsupported(what)] * (mood == "request")
    if frame.verb == "halt":
        return [Stop()]
    if frame.zones and not frame.acts and not frame.has("again"):
        invited = frame.has("also") or frame.lead or pending or context.correcting
        return _elsewhere(frame, calls, devices) if invited else []
    if not subjects:
        return _without_subject(frame, calls, mood, devices)
    if frame.amount and not (pending or frame.amount.value or frame.way or frame.has("set", "to", "verb")):
        if not context.correcting:
            return []
        # After "up two degrees", a 3 is another step, and a 25 is where to go.
        frame = replace(
            frame, way="" if devices.holds(subjects[-1].control, frame.amount.number) else subjects[-1].way
        )
    if context.asked_about and _only_insists(frame, subjects):
        return [*context.asked_about]
    return [intent for subject in subjects for intent in _continued(frame, subject, devices, what)]


def _question(frame: Frame, subjects: list[Frame], devices: Devices, what: str) -> list[Intent]:
    """ "What is it set to now?", or "and the passenger's?"."""
    if frame.acts or not (frame.zones or frame.has("set")):
        return []
    if (asked := devices.context.last_question) and asked.device in devices.grammar.controls:
        return devices.question(replace(frame, control=asked.device), what)
    if not subjects:
        return []
    return devices.question(
        replace(frame, control=subjects[-1].control, zones=frame.zones or subjects[-1].zones), what
    )


def _chosen(frame: Frame, subjects: list[Frame], devices: Devices, what: str) -> list[Intent]:
    """ "Make it sport" is for the last device if that has such a choice, or else for the usual one."""
    intents = [intent for subject in subjects for intent in _continued(frame, subject, devices, what)]
    if any(isinstance(intent, Do) for intent in intents):
        return intents
    if not frame.has("mode", "set", "verb"):
        return []
    control = devices.with_choice(frame.choice)
    return devices.command(replace(frame, control=control), what) if control else [Unsupported(what)]


def _is_a_lock(subjects: list[Frame], devices: Devices) -> bool:
    return bool(subjects) and devices.grammar.controls[subjects[-1].control].family == "lock"


def _only_insists(frame: Frame, subjects: list[Frame]) -> bool:
    """ "Just open it", to a question about opening it a crack, asks for the crack again."""
    bare = frame.verb == "on" and not (frame.way or frame.amount or frame.zones or frame.has("bit"))
    return bare and all(subject.verb != "off" and subject.way != "less" for subject in subjects)


def _is_a_temperature(frame: Frame, subjects: list[Frame], devices: Devices) -> bool:
    """ "Set my side to nineteen" can mean little else, with nothing spoken of before."""
    if not frame.amount:
        return False
    for_a_seat = bool(frame.zones) and not (subjects or frame.amount.value or frame.way)
    fits = for_a_seat and devices.holds("ac_temp", frame.amount.number)
    return fits or frame.amount.value in ("degrees", "fahrenheit")


def _is_climate(subjects: list[Frame], devices: Devices) -> bool:
    return bool(subjects) and subjects[-1].control == "ac_temp"


def _continued(frame: Frame, subject: Frame, devices: Devices, what: str) -> list[Intent]:
    frame = replace(frame, control=subject.control, host="", zones=_within(frame, subject, devices))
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


def _within(frame: Frame, subject: Frame, devices: Devices) -> tuple[str, ...]:
    """After the rear windows, "the left one" is the rear left, and "the other one" is beside the last."""
    if frame.zones == ("opposite",) or (frame.zones == ("others",) and devices.context.correcting):
        return tuple(map(opposite, subject.zones))
    narrows = set(frame.zones) <= {"left", "right"} and subject.zones in (("front",), ("rear",))
    return (*subject.zones, *frame.zones) if narrows else frame.zones or subject.zones


def _elsewhere(frame: Frame, calls: tuple[Do, ...], devices: Devices) -> list[Intent]:
    """The last calls again, for other seats."""
    intents: list[Intent] = []
    for call in calls:
        if (subject := devices.subject_of(call)) is None:
            continue
        there = replace(frame, zones=_within(frame, subject, devices))
        if subject.zones:
            zones = grouped(seats_in(there, devices.context, devices.profile), devices.profile)
            intents += [Do(call.tool, {**call.arguments, "zone": zone}) for zone in zones]
        elif devices.meant(moved := replace(subject, zones=frame.zones)) != [subject.control]:
            # The rear defroster is a device of its own.
            intents += devices.command(moved, "")
    return intents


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
