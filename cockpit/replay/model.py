"""The model that a scenario talks to: the scripted service, or with `--live` the user's own."""

import asyncio
import contextlib
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from cockpit.cloud.line import CloudLine, CloudPlan
from cockpit.cloud.realtime.keys import FileKey
from cockpit.cloud.realtime.prices import published_prices
from cockpit.cloud.realtime.service import Service
from cockpit.core.bus import Listener
from cockpit.core.clock import Clock
from cockpit.core.cloud import CloudMode
from cockpit.replay.forms import Step
from cockpit.sim.cloud.script import Outage, Response
from cockpit.sim.cloud.server import ScriptedCloud
from cockpit.store.costs import CostLedger

KEY = "scripted-key"
_CONNECT_S = 10.0


@dataclass
class Model:
    line: CloudLine
    server: ScriptedCloud | None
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
        elif change == "expired":
            server.expire_session()
        else:
            server.go_down(change)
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
    mode: CloudMode, live: CloudPlan | None, clock: Clock, post: Listener
) -> AsyncIterator[Model | None]:
    if live:
        async with _line(live if mode != "cloud" else replace(live, mode=mode), clock, post) as line:
            yield Model(line, None)
    elif mode != "local":
        async with scripted_cloud(mode, clock, post) as (server, line):
            yield Model(line, server)
    else:
        yield None


@contextlib.asynccontextmanager
async def scripted_cloud(
    mode: CloudMode, clock: Clock, post: Listener
) -> AsyncIterator[tuple[ScriptedCloud, CloudLine]]:
    with tempfile.TemporaryDirectory() as folder:
        (key_file := Path(folder) / "key").write_text(KEY)
        async with ScriptedCloud(key=KEY) as server:
            service = Service(url=server.url, key=FileKey(key_file))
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
