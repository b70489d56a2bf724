"""Seeded, disorderly drives, each with the events that turn-taking is known to give for it.

A step is a script to speak or signals to set, and then the seconds to wait.
"""

import json
from pathlib import Path

import pytest

from cockpit.agent.speech import SpeechParts
from cockpit.audio import Tuning
from cockpit.config.settings import AudioSettings
from cockpit.core.bus import Logged
from cockpit.dialogue.events import Heard
from cockpit.replay.scripted_cabin import ScriptedAsr, ScriptedFront, ScriptedTts
from tests.dialogue.cab import Cab

TRACES = [json.loads(line) for line in Path(__file__).with_name("traces.jsonl").read_text().splitlines()]


def events_of(steps):
    def note(*event, at=None):
        events.append([front.now() if at is None else at, *event])

    def observe(event):
        if isinstance(event, Heard):
            note(
                "heard", event.text, event.seat, event.address, event.channel, event.overlap, event.continues
            )
        elif isinstance(event, Logged) and event.kind != "sent":
            details = (event.fields[key] for key in ("by", "text", "ending", "holder") if key in event.fields)
            note(event.kind, *details, at=event.at)

    cab, events = Cab({"occupant.passenger": "adult"}), []
    cab.clock.advance(0.0045)  # So that no frame ties with one of the vehicle's reports.
    front = ScriptedFront(cab.clock, cab.post, Tuning(report_speech=True))
    asr, tts = ScriptedAsr(front, cab.clock, cab.post), ScriptedTts(cab.clock, cab.post)
    cab.agent.add_speech(SpeechParts(front, asr, tts, AudioSettings()))
    cab.bus.observe(observe)
    cab.vehicle.on_accept.append(lambda write, _: note("write", write.signal, write.target))
    cab.clock.advance(0.002)  # Nor with the start of a step.
    for what, then_s in steps:
        speaking_s = front.speak(what) if isinstance(what, str) else cab.vehicle.set(what) or 0
        for _ in range(round(100 * (speaking_s + then_s))):
            cab.clock.advance(0.01)
    return events


@pytest.mark.parametrize("number", range(len(TRACES)))
def test_the_same_events_come_at_the_same_times(number):
    found, known = events_of(TRACES[number]["steps"]), TRACES[number]["events"]
    for kind in {event[1] for event in (*found, *known)}:
        ours, theirs = ([event for event in events if event[1] == kind] for events in (found, known))
        assert [event[1:] for event in ours] == [event[1:] for event in theirs]
        assert [e[0] for e in ours] == pytest.approx([e[0] for e in theirs], abs=0.011)
