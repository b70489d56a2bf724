"""The model that a scenario talks to: the scripted service, or with `--live` the user's own."""

import asyncio
import contextlib
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from cockpit.cloud.chat.service import ChatService
from cockpit.cloud.keys import FileKey
from cockpit.cloud.line import CloudLine
from cockpit.cloud.plan import CloudPlan
from cockpit.cloud.prices import published_prices
from cockpit.cloud.realtime.service import Service
from cockpit.core.bus import Listener
from cockpit.core.clock import Clock
from cockpit.core.cloud import CloudMode
from cockpit.replay.forms import Step
from cockpit.sim.cloud.chat import ScriptedChat
from cockpit.sim.cloud.script import Outage, Response
from cockpit.sim.cloud.scripted import Scripted
from cockpit.sim.cloud.server import ScriptedCloud
from cockpit.store.costs import CostLedger

KEY = "scripted-key"
_CONNECT_S = 10.0


@dataclass
class Model:
    line: CloudLine
    server: Scripted | None
    reached: bool = True

    def cannot(self, step: Step) -> str:
        if not self.reached:
            return "the live model cannot be reached; try `cockpit doctor`"
        if self.server is None and step.network not in (None, "up", "network"):
            return f"a live service can't be made {step.network}"
        return ""

    def script(self, responses: Sequence[Response]) -> None:
        if self.server:
            self.server.pending.clear()
            self.server.script(*responses)

    async def change_network(self, change: Literal["up", "expired", Outage] | None) -> None:
        """Waits until the agent has noticed, but for a silent link, which it finds out in its own time."""
        server, client, start = self.server, self.line.client, time.monotonic()
        connections = server.connections if server else 0
        if server is None:
            client.unplugged = change == "network"
        elif change == "up" or change is None:
            server.come_back()
        elif change != "expired":
            server.go_down(change)
        elif isinstance(server, ScriptedCloud):
            server.expire_session()
        # A text model has no session to expire, and its outage shows only at the next request.
        if isinstance(server, ScriptedChat) and change not in ("up", None):
            return None
        # Spares the scenario the wait for the next attempt.
        if change == "up" and not client.up:
            await client.close()
            client.start()
        while change != "silent" and time.monotonic() < start + _CONNECT_S:
            await asyncio.sleep(0.01)
            renewed = change != "expired" or (server and server.connections > connections)
            if renewed and client.up == (change in ("up", "expired", None)):
                return await asyncio.sleep(0.05)
        self.reached = server is not None
        return None


@contextlib.asynccontextmanager
async def model_for(
    mode: CloudMode, live: CloudPlan | None, clock: Clock, post: Listener, in_sound: bool = True
) -> AsyncIterator[Model | None]:
    if live:
        async with _line(live if mode != "cloud" else replace(live, mode=mode), clock, post) as line:
            yield Model(line, None)
    elif mode != "local":
        async with scripted_cloud(mode, clock, post, in_sound) as (server, line):
            yield Model(line, server)
    else:
        yield None


@contextlib.asynccontextmanager
async def scripted_cloud(
    mode: CloudMode, clock: Clock, post: Listener, in_sound: bool = True
) -> AsyncIterator[tuple[Scripted, CloudLine]]:
    with tempfile.TemporaryDirectory() as folder:
        (key_file := Path(folder) / "key").write_text(KEY)
        async with (ScriptedCloud if in_sound else ScriptedChat)(key=KEY) as server:
            service = (Service if in_sound else ChatService)(url=server.url, key=FileKey(key_file))
            async with _line(CloudPlan(mode, service, published_prices(service), {}), clock, post) as line:
                yield server, line


@contextlib.asynccontextmanager
async def _line(plan: CloudPlan, clock: Clock, post: Listener) -> AsyncIterator[CloudLine]:
    with contextlib.closing((ledger := CostLedger(None)).database):
        line = CloudLine(plan, ledger, clock, post)
        try:
            yield line
        finally:
            await line.close()
