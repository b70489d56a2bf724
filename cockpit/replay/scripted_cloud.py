"""A line to the scripted Realtime service. A scenario never reaches the user's own service or key."""

import contextlib
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path

from cockpit.core.clock import Clock
from cockpit.daemon.cloud_line import CloudLine, CloudPlan
from cockpit.dialogue.cloud.access import Mode
from cockpit.realtime.keys import FileKey
from cockpit.realtime.prices import published_prices
from cockpit.realtime.service import Service
from cockpit.sim.cloud.server import ScriptedCloud
from cockpit.store.costs import CostLedger

KEY = "scripted-key"


@contextlib.asynccontextmanager
async def scripted_cloud(mode: Mode, clock: Clock) -> AsyncIterator[tuple[ScriptedCloud, CloudLine]]:
    ledger = CostLedger(None)
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(ledger.database):
        (key_file := Path(folder) / "key").write_text(KEY)
        async with ScriptedCloud(key=KEY) as server:
            service = Service(url=server.url, key=FileKey(key_file))
            line = CloudLine(CloudPlan(mode, service, published_prices(service), {}), ledger, clock)
            try:
                yield server, line
            finally:
                await line.close()
