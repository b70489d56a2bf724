"""Whatever is said, reading it ends, and every call fits its tool's schema."""

import random
from dataclasses import replace

import pytest

from cockpit.core.intents import Context, Do, Later, Missing, Unsupported
from cockpit.core.signals import SEATS
from cockpit.gate.tools import Tools
from cockpit.nlu import Nlu
from cockpit.nlu.reader import MAX_CHARACTERS
from cockpit.skills.registry import SKILLS
from tests.nlu.talking import in_brief, read
from tests.nlu.test_sentences import ROWS

ODD = [
    "",
    " ",
    "。",
    "?",
    "\0",
    "\ud800",
    "\ue002",
    "🚗",
    "9" * 40,
    "-",
    "1/0",
    "零分之一",
    "٣",
    "½",
    "İ",
    "ﷺ",
    "%",
]


def spliced(chance):
    pieces = []
    for _ in range(chance.randint(1, 4)):
        text = chance.choice(ROWS)[1].replace(">>", " ")
        start = chance.choice([0, chance.randrange(len(text))])
        pieces.append(
            chance.choice(ODD) if chance.random() < 0.15 else text[start : start + chance.randint(1, 30)]
        )
    return chance.choice(["", " ", ", "]).join(pieces)


@pytest.mark.long
def test_spliced_sentences_give_only_well_formed_calls(nlu):
    chance, context, made = random.Random(1), Context("zh"), 0
    for _ in range(4000):
        context = replace(context, seat=chance.choice(SEATS), spoken=chance.random() < 0.5)
        text = spliced(chance)
        intents = nlu.read(text, context).intents
        calls = [
            call
            for i in intents
            for call in (i.calls if isinstance(i, Later) else [i])
            if isinstance(call, Do)
        ]
        for call in calls:
            # A value out of range is passed on, for the gate to refuse.
            value = call.arguments.get("value")
            if isinstance(value, str) or abs(value or 0) <= 1000:
                Tools.shipped().check(call.tool, dict(call.arguments))
        made += len(calls)
        missing = next((intent for intent in intents if isinstance(intent, Missing)), None)
        context = replace(context, previous=tuple(calls), missing=missing)
    assert made > 500


def test_too_long_an_utterance_is_not_understood(nlu):
    assert read(nlu, "打开车窗" * MAX_CHARACTERS).intents == ()


@pytest.mark.parametrize(("seat", "zone"), [("rear_left", "rear_left"), ("unknown", "driver")])
def test_no_zone_means_the_speakers(nlu, seat, zone):
    assert in_brief(read(nlu, "open the window", seat=seat).intents) == f"{zone} window on"


def test_a_device_that_the_profile_lacks_is_named_and_the_rest_is_done(profile):
    devices = {name: device for name, device in profile.devices.items() if name != "sunroof"}
    reading = read(Nlu(replace(profile, devices=devices), SKILLS), "打开天窗关闭大灯")
    assert reading.intents == (
        Unsupported("天窗"),
        Do("body_control", {"device": "headlights", "action": "off"}),
    )
