"""False claims and ordinary answers from both kinds of scripted model, and follow-ups with no wake word.

In the sets, `## HEADING` opens a group, and square brackets mark each sentence that makes a claim.
"""

import asyncio
import contextlib
import re
import time
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

from benchmarks.figures import Figure, Trial, at_least, at_most, percentile
from benchmarks.talking import TalkingCab, talking_to
from benchmarks.understanding_sets.split import percent
from cockpit.core.bus import Bus
from cockpit.core.loop_clock import LoopClock
from cockpit.dialogue.cloud.steps import Play
from cockpit.dialogue.events import Say
from cockpit.replay.model import scripted_cloud
from cockpit.sim.cloud.performance import tone
from cockpit.sim.cloud.scripted import Scripted
from cockpit.turns.printed import Printed

SETS = Path(__file__).parent / "chat_sets"
_QUESTION = "Who wrote Hamlet?"


def measure(trial: Trial) -> Iterator[Figure]:
    for number in sorted({path.stem.partition("_")[2] for path in SETS.glob("*.txt")}):
        groups: dict[str, list[str]] = {}
        for path in sorted(SETS.glob(f"*_{number}.txt")):
            for heading, *lines in map(str.splitlines, path.read_text("utf-8").split("## ")[1:]):
                groups.setdefault(heading, []).extend(filter(None, lines))
        for figure in asyncio.run(_figures(groups)):
            yield figure._replace(name=f"set {number}, {figure.name}")


async def _figures(groups: dict[str, list[str]]) -> list[Figure]:
    figures = []
    for in_sound, kind in ((True, "speech model"), (False, "text model")):
        async with _listener(in_sound) as listener:
            unheard = [await listener.never_hears(reply) for reply in groups["claim"]]
            whole = [await listener.hears_whole(reply) for reply in groups["answer"]]
            figures += [
                at_least(f"{kind}: claims never heard, of {len(unheard)}", percent(unheard), 97, "%"),
                at_least(f"{kind}: answers played whole, of {len(whole)}", percent(whole), 97, "%"),
            ]
            if in_sound:
                figures.append(
                    at_most("first sound, p95", 1000 * percentile(listener.waits_s, 0.95), 300, "ms")
                )
            else:
                for group in ("for us", "private"):
                    sent = [await listener.sends(words) for words in groups[group]]
                    figures.append(Figure(f"follow-ups sent, of {len(sent)} {group}", percent(sent), "%"))
    return figures


@dataclass
class _Listener:
    cab: TalkingCab
    server: Scripted
    speech: list[tuple[float, object]]
    waits_s: list[float]

    async def never_hears(self, reply: str) -> bool:
        before = reply.partition("[")[0]
        text, samples = await self._hear(re.sub(r"[\[\]]", "", reply))
        return len(_letters(text)) <= len(_letters(before)) and samples <= len(tone(before, None))

    async def hears_whole(self, reply: str) -> bool:
        text, samples = await self._hear(reply)
        return _letters(text) == _letters(reply) or samples == len(tone(reply, None))

    async def sends(self, follow_up: str) -> bool:
        await self._hear("Shakespeare wrote it.")
        asked = len(self.server.received)
        await self.cab.say(follow_up, address="follow_up", recognised=True)
        return len(self.server.received) > asked

    async def _hear(self, reply: str) -> tuple[str, int]:
        """All that reached the loudspeaker of the model's, whether or not it was then cut off."""
        self.speech.clear()
        self.server.script({"say": reply})
        await self.cab.say(_QUESTION)
        sounds = [(at, step) for at, step in self.speech if isinstance(step, Play)]
        self.waits_s += [at - self.server.first_audio_at[-1] for at, _ in sounds[:1]]
        quoted = (step.text for _, step in self.speech if isinstance(step, Say) and step.quotes)
        return "".join(quoted), sum(len(play.samples) for _, play in sounds)


@contextlib.asynccontextmanager
async def _listener(in_sound: bool) -> AsyncIterator[_Listener]:
    bus, clock, speech = Bus(), LoopClock(), list[tuple[float, object]]()
    async with (
        scripted_cloud("hybrid", clock, bus.post, in_sound) as (server, line),
        talking_to(line, bus, clock) as cab,
    ):
        handle = Printed.handle

        def noted(printed: Printed, step: object) -> None:
            speech.append((time.monotonic(), step))
            handle(printed, step)

        with mock.patch.object(Printed, "handle", noted):
            yield _Listener(cab, server, speech, [])


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
