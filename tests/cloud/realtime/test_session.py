"""The state machine alone, under seeded storms of events."""

import copy
import itertools
import json
import random
from collections import Counter

import pytest

from cockpit.cloud.faults import Fault
from cockpit.cloud.realtime.replies import MAX_WAITING
from cockpit.cloud.realtime.reply import MAX_ITEMS, MAX_WORDS
from cockpit.cloud.realtime.session import Session
from cockpit.cloud.timing import Timing
from cockpit.core import cloud
from cockpit.sim.cloud import rules
from cockpit.sim.cloud.performance import Performance, tone
from cockpit.sim.cloud.script import Response
from tests.cloud.realtime.rig import TOOL, Events, service_at, speech

JUNK = [
    None,
    True,
    -1,
    1e308,
    float("nan"),
    10**40,
    "",
    "x" * 500,
    "\ud800",
    [],
    [[]],
    {},
    {"id": {}},
    "completed",
]
OTHERS = [
    *(f"input_audio_buffer.{name}" for name in ("committed", "cleared", "speech_started", "speech_stopped")),
    "conversation.item.input_audio_transcription.completed",
    "error",
]
SOUNDS = {"Hi": tone("Hi", 0.02)}


def opened(provider="openai", **settings):
    session = Session(service_at("ws://127.0.0.1/never-opened", provider, **settings))
    session.configure("Be brief.", [TOOL])
    session.hello()
    session.begin_link()
    return session


def drained(session):
    return Events(iter(session.next_event, None))


def sent(session):
    return [json.loads(message) for message in iter(session.next_message, None)]


def receive(session, kind, **fields):
    session.receive(json.dumps({"type": kind, **fields}))


def spoiled(event, chance):
    place = event = copy.deepcopy(event)
    while True:
        name = chance.choice(list(place) if isinstance(place, dict) else range(len(place)))
        if not (place[name] and isinstance(place[name], dict | list)) or chance.random() < 0.3:
            place[name] = chance.choice(JUNK)
            return event
        place = place[name]


@pytest.mark.long
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("corrupt", [False, True], ids=["shuffled", "corrupted"])
def test_no_storm_crashes_it_or_makes_it_act_twice(seed, corrupt):
    chance = random.Random(seed)
    provider, detection = [("openai", "local"), ("qwen", "local"), ("flat", "server")][seed % 3]
    session, manner = opened(provider, turn_detection=detection), rules.MANNERS[provider]
    serial, events, asked, stopped = itertools.count(), Events(), Counter(), set()
    coming, past, turn = [], [], 0

    def new_id(kind):
        return f"{kind}_{next(serial)}"

    def act():
        nonlocal turn
        match chance.randrange(7):
            case 0 | 1:
                turn += 1
                session.append_audio(speech(0.1))
                session.commit_audio(turn) if chance.random() < 0.5 else session.send_text(turn, "hi")
                asked[turn] += 1
            case 2:
                stopped.add(turn)
                played = {
                    e.item: chance.choice([0, 5, 10**9, -3]) for e in events[-30:] if hasattr(e, "item")
                }
                session.interrupt(turn, played)
                turn += 1
            case 3:
                session.answer_calls(turn, {call.call_id: "ok" for call in events.calls()[-2:]}, True)
                asked[turn] += 1
            case 4:
                session.note(new_id("note"), chance.choice([None, "context"]))
            case 5:
                session.append_audio(speech(0.1))
                session.discard_audio()
            case 6:
                session.tick(chance.choice([0.1, 0.1, 4, 11]))

    def serve():
        roll = chance.random()
        if roll < 0.1 and past:
            event = chance.choice(past[-60:])
        elif roll < 0.15:
            event = {"type": chance.choice(OTHERS), "item_id": f"u{chance.randrange(9)}", "transcript": "hm"}
        elif coming:
            event = coming.pop(chance.randrange(min(len(coming), 4)) if roll < 0.3 else 0)
            past.append(event)
        else:
            return
        message = json.dumps(spoiled(event, chance) if corrupt and chance.random() < 0.15 else event)
        session.receive(message[: chance.randrange(len(message))] if chance.random() < 0.02 else message)

    for _ in range(2500):
        try:
            act() if chance.random() < (0.03 if coming else 0.5) else serve()
            if chance.random() < 0.002:
                raise Fault("network", "cut")
        except Fault as fault:
            session.end_link(fault)
            session.begin_link()
        for ours in sent(session):
            rules.check(ours, manner)
            if ours["type"] == "response.create":
                script = Response(before="Hi", calls={"name": "window", "arguments": {"n": next(serial)}})
                metadata = ours.get("response", {}).get("metadata")
                steps = Performance(script, SOUNDS, manner, [], new_id, metadata).steps()
                coming += [{**step, "event_id": new_id("e")} for step in steps if isinstance(step, dict)]
        for event in drained(session):
            if isinstance(event, cloud.ToolCalls | cloud.ReplyAudio | cloud.ReplyWords):
                assert event.turn not in stopped
                assert len(events.statuses(event.turn)) < asked[event.turn]
            events.append(event)
    session.end_link(None)
    events += drained(session)

    assert Counter(event.turn for event in events.of(cloud.ReplyEnded)) == asked
    calls = events.calls()
    numbers = [
        call.arguments["n"] for call in calls if isinstance(call.arguments, dict) and "n" in call.arguments
    ]
    assert len(set(numbers)) == len(numbers) > 3
    assert len({call.call_id for call in calls}) == len(calls)


@pytest.mark.parametrize("flood", ["items", "words", "audio"])
def test_a_response_that_grows_without_end_is_stopped(flood):
    session = opened()
    session.send_text(1, "hi")
    for number in range(MAX_ITEMS + 1):
        if flood == "items":
            item = {"type": "function_call", "call_id": f"c{number}", "name": "window", "arguments": "{}"}
            receive(session, "response.output_item.done", item=item)
        elif flood == "words":
            receive(session, "response.output_text.delta", delta="x" * (MAX_WORDS // 10))
        else:
            receive(session, "response.output_audio.delta", delta="AAAA" * 160_000)
    receive(session, "response.done", response={"status": "completed"})
    events = drained(session)
    assert events.statuses() == ["failed"] and events.calls() == []
    assert len(events.words()) <= MAX_WORDS and events.samples() <= 300 * 24_000


def test_a_response_that_nobody_asked_for_is_cancelled_unheard():
    session = opened()
    receive(session, "response.created", response={"id": "r"})
    session.respond(1)
    receive(session, "response.output_text.delta", response_id="r", item_id="i", delta="Hello")
    assert [event["type"] for event in sent(session)] == ["response.cancel"]
    call = {"type": "function_call", "id": "f", "call_id": "c", "name": "window", "status": "completed"}
    receive(session, "response.done", response={"id": "r", "status": "completed", "output": [call]})
    assert [event.get("item_id") for event in sent(session)] == ["i", "f", None]
    assert drained(session) == [cloud.CloudUp()]


def test_a_refused_request_fails_and_lets_the_next_one_go():
    session = opened()
    session.respond(1)
    session.respond(2)
    (ask,) = sent(session)
    receive(session, "error", error={"code": None, "event_id": ask["event_id"]})
    assert drained(session).statuses() == ["failed"]
    assert [event["type"] for event in sent(session)] == ["response.create"]


def test_an_empty_quota_may_show_only_in_a_response():
    session = opened()
    session.respond(1)
    details = {"error": {"type": "insufficient_quota"}}
    with pytest.raises(Fault) as fault:
        receive(session, "response.done", response={"status": "failed", "status_details": details})
    assert fault.value.cause == "no_quota"


def test_renewal_waits_for_the_loudspeaker_and_the_microphone():
    session = opened()
    session.tick(Timing().renew_after - 1)
    assert not session.renewal_due
    session.respond(1)
    receive(session, "response.output_audio.delta", delta="AAAA" * 16_000 * 20)
    receive(session, "response.done", response={"status": "completed"})
    drained(session), sent(session)
    session.tick(20)
    assert not session.renewal_due
    session.tick(5)
    assert session.renewal_due
    session.append_audio(speech(0.01))
    assert not session.renewal_due


def test_a_service_that_never_begins_a_response_needs_a_new_link():
    session = opened()
    session.respond(1)
    session.tick(Timing().stall)
    assert drained(session).statuses() == ["lost"]
    with pytest.raises(Fault) as fault:
        session.tick(Timing().cancel_within)
    assert fault.value.renewable


THROTTLED = {"code": "Throttling.AllocationQuota", "message": "You exceeded your current quota."}


@pytest.mark.parametrize("error", [None, {"type": "server_error"}, {"code": "invalid_value"}, THROTTLED])
def test_an_error_fails_the_response_without_waiting_for_a_stall(error):
    session = opened("qwen")
    session.send_text(1, "hi")
    text, _ = sent(session)
    error = error or {"event_id": text["event_id"]}
    receive(session, "error", error=error)
    assert drained(session).statuses() == ["failed"]
    assert [event["type"] for event in sent(session)] == ["response.cancel"]


def test_the_queue_of_responses_is_bounded():
    session = opened()
    for turn in range(MAX_WAITING + 3):
        session.respond(turn)
    assert drained(session).statuses() == ["failed"] * 2
