"""Prints the figures of the Realtime client in docs/figures.md: python -m tests.cloud.realtime.measure"""

import asyncio
import os
import time
from dataclasses import asdict

import numpy as np

from cockpit.cloud.timing import Timing
from cockpit.core.cloud import CloudDown, ReplyAudio
from tests.cloud.realtime.rig import KEY, VARIABLE, connected


async def measure(provider):
    async with connected(provider, **asdict(Timing())) as rig:
        arrivals = {}
        rig.react = lambda event: (
            isinstance(event, ReplyAudio) and arrivals.setdefault(event.turn, time.monotonic())
        )
        for turn in range(30):
            rig.cloud.script({"heard": "Tell me more.", "say": "Here is some more.", "seconds": 5})
            rig.client.note(f"context {turn} " + "x" * 1000, key="context")
            rig.speak(turn, seconds=8)
            await rig.ended(turn)
        delays = 1000 * (np.array(list(arrivals.values())) - rig.cloud.first_audio_at)
        print(f"{provider}: first audio, median and p95: {np.percentile(delays, [50, 95]).round(1)} ms")
        print(f"{provider}: 30 turns of 8 s: {(sent := rig.client.bytes_sent) / 1e6:.1f} MB")
        await asyncio.sleep(20)
        print(f"{provider}: idle: {(rig.client.bytes_sent - sent) * 180 / 1000:.0f} kB an hour")
        await rig.settle()
        rig.cloud.go_down("silent")
        start = time.monotonic()
        await rig.got(CloudDown)
        print(f"{provider}: a silent link is noticed after {time.monotonic() - start:.1f} s")


if __name__ == "__main__":
    os.environ[VARIABLE] = KEY
    for name in ("openai", "qwen"):
        asyncio.run(measure(name))
