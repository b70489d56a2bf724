"""Prometheus metrics. Their labels come from fixed lists, so they hold nothing that anyone said."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import Any

import prometheus_client as prometheus

from cockpit.agent.running import Running
from cockpit.core.bus import LogLine
from cockpit.core.errors import BadInput
from cockpit.daemon.logs import known_tool

_BUCKETS_S = (0.05, 0.1, 0.25, 0.5, 1, 2, 5)
_LOOK_EVERY_S = 1.0


class _Metrics:
    def __init__(self, running: Running) -> None:
        self.registry = registry = prometheus.CollectorRegistry()
        prometheus.ProcessCollector(registry=registry)
        own: dict[str, Any] = {"namespace": "cockpit", "registry": registry}
        self._turns = prometheus.Counter("turns", "Turns that were meant for the car.", **own)
        self._calls = prometheus.Counter("calls", "Tool calls.", ("tool", "verdict", "status"), **own)
        self._cost = prometheus.Counter("cloud_cost", "What the cloud has cost.", ("currency",), **own)
        self._reply = prometheus.Histogram(
            "reply_seconds", "From the words to the reply.", buckets=_BUCKETS_S, **own
        )
        self._up = prometheus.Gauge("part_up", "Whether a part that should work does.", ("part",), **own)
        self._agent, self._tools = running.agent, {tool.name for tool in running.agent.rulebook.tools}
        self._heard_at: float | None = None

    def note(self, line: object) -> None:
        if not isinstance(line, LogLine):
            return
        if (event := line.event)["type"] == "heard":
            self._turns.inc()
            self._heard_at = event["t"]
        elif event["type"] == "said" and self._heard_at is not None:
            self._reply.observe(max(0, event["t"] - self._heard_at))
            self._heard_at = None
        elif event["type"] == "call":
            self._calls.labels(known_tool(event, self._tools), event["verdict"], event["status"]).inc()
        elif event["type"] == "cost":
            self._cost.labels(event["currency"]).inc(event["amount"])

    async def keep_looking(self) -> None:
        """On the loop, as the server's thread must not touch the agent."""
        agent = self._agent
        while True:
            turns = agent.speech.turns if agent.speech else None
            parts = {
                "vehicle": agent.signals.reachable and not agent.signals.is_stale,
                "journal": agent.gate.journals,
            }
            parts |= {"cloud": not agent.status().cloud_outage} if agent.line else {}
            parts |= (
                {"microphone": turns.microphone_works, "voice": not turns.playout.unheard} if turns else {}
            )
            parts |= {
                f"{role}_camera": state not in ("dead", "stale")
                for role, state in agent.world.sights().states.items()
            }
            for part, works in parts.items():
                self._up.labels(part).set(works)
            await asyncio.sleep(_LOOK_EVERY_S)


@contextlib.asynccontextmanager
async def serving_metrics(running: Running, address: str) -> AsyncIterator[int]:
    """Gives the port."""
    metrics, (host, _, port) = _Metrics(running), address.rpartition(":")
    try:
        server, _ = prometheus.start_http_server(int(port), host.strip("[]"), metrics.registry)
    except OSError as error:
        raise BadInput(f"The metrics cannot be served on {address}: {error.strerror}") from None
    running.agent.bus.observe(metrics.note)
    looking = asyncio.create_task(metrics.keep_looking())
    try:
        yield server.server_port
    finally:
        looking.cancel()
        await asyncio.to_thread(server.shutdown)
        server.server_close()
