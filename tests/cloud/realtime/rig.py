"""A client joined to a server on loopback, and the waiting that the tests share."""

import asyncio
import contextlib
import functools
from dataclasses import replace

import numpy as np

from cockpit.cloud.keys import EnvironmentKey
from cockpit.cloud.realtime.client import RealtimeClient
from cockpit.cloud.realtime.service import Service
from cockpit.cloud.timing import Timing
from cockpit.core.cloud import CloudUp, ReplyAudio, ReplyEnded, ReplyWords, Tool, ToolCalls
from cockpit.sim.cloud.server import ScriptedCloud

KEY, VARIABLE = "made-up-Zq81-secret", "COCKPIT_TEST_REALTIME_KEY"
TOOL = Tool("window", "Moves a window.", {"type": "object", "properties": {"to": {"type": "integer"}}})
CALL = {"name": "window", "arguments": {"to": 30}}
# Quick to retry, and too patient for a loaded machine to trip.
TIMING = Timing(tick=0.01, connect=30, pong_within=30, stall=30, retry_first=0.005, retry_longest=0.01)


def in_loop(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


async def until(happened):
    for _ in range(10_000):
        if result := happened():
            return result
        await asyncio.sleep(0.002)
    raise AssertionError("it never happened")


def speech(seconds, level=0.3):
    return (level * np.sin(2 * np.pi * 440 * np.arange(round(seconds * 16_000)) / 16_000)).astype(np.float32)


def service_at(url, provider="openai", **settings):
    return Service(
        provider, url, **{"key": EnvironmentKey(VARIABLE), "transcription_model": "ears", **settings}
    )


class Events(list):
    def of(self, kind, turn=None):
        return [event for event in self if isinstance(event, kind) and (turn is None or event.turn == turn)]

    def statuses(self, turn=None):
        return [event.status for event in self.of(ReplyEnded, turn)]

    def words(self, turn=None):
        return "".join(event.delta for event in self.of(ReplyWords, turn))

    def samples(self, turn=None):
        return sum(len(event.samples) for event in self.of(ReplyAudio, turn))

    def calls(self, turn=None):
        return [call for event in self.of(ToolCalls, turn) for call in event.calls]


class Rig:
    def __init__(self, service, cloud=None, **timing):
        self.cloud = cloud
        self.events = Events()
        self.react = lambda event: None
        self.wire = []
        self.client = RealtimeClient(
            service,
            self._on_event,
            replace(TIMING, **timing),
            lambda event: self.wire.append(event.text("type")),
        )
        self.client.configure("Be brief.", [TOOL])

    def _on_event(self, event):
        self.events.append(event)
        self.react(event)

    async def __aenter__(self):
        self.client.start()
        return self

    async def __aexit__(self, *exception):
        await self.client.close()

    async def got(self, kind, count=1, turn=None):
        await until(lambda: len(self.events.of(kind, turn)) >= count)
        return self.events.of(kind, turn)[count - 1]

    async def ended(self, turn, count=1):
        return (await self.got(ReplyEnded, count, turn)).status

    def speak(self, turn, seconds=0.5):
        for frame in np.array_split(speech(seconds), round(seconds * 100)):
            self.client.append_audio(frame)
        self.client.commit_audio(turn)

    async def settle(self):
        """One more response, after which the server has surely handled all that came before."""
        count = len(self.events.statuses(999)) + 1
        self.client.respond(999)
        assert await self.ended(999, count) == "completed"

    def history(self, *kinds):
        return [item.text for item in self.cloud.history if item.kind in kinds]

    def sent(self, kind):
        return [event for event in self.cloud.received if event["type"] == kind]


@contextlib.asynccontextmanager
async def connected(provider="openai", turn_detection="local", tolerate=(), **timing):
    """The server checks each event against the SDK's types, and none may have been rejected."""
    async with ScriptedCloud(provider, key=KEY) as cloud:
        async with Rig(
            service_at(cloud.url, provider, turn_detection=turn_detection), cloud, **timing
        ) as rig:
            await rig.got(CloudUp)
            yield rig
        assert [rejection for rejection in cloud.rejections if rejection.code not in tolerate] == []
