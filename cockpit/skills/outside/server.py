"""One MCP server as a service of the gate's. It connects, and reconnects, in the background."""

import asyncio
import contextlib
import importlib
import json
import logging
import os
import re
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING, Any, cast

from cockpit.config.mcp import McpServer
from cockpit.core import outside
from cockpit.core.address import check_url, is_loopback
from cockpit.core.bus import Listener
from cockpit.core.cloud import Tool
from cockpit.core.services import Order, Report

if TYPE_CHECKING:
    import mcp

log = logging.getLogger(__name__)

MAX_TOOLS, MAX_OUTPUT, MAX_DESCRIPTION, MAX_SCHEMA = 32, 4_000, 1_000, 8_000
CONNECT_S = 30.0
_RETRY_S = (1, 2, 5, 15, 60)


class Server:
    def __init__(self, name: str, settings: McpServer, post: Listener) -> None:
        """Raises BadInput."""
        if settings.url:
            check_url(settings.url, f"mcp.{name}.url", secure="https", plain="http")
        self.name, self.service = name, outside.PREFIX + name
        self.tools: dict[str, outside.OutsideTool] = {}
        self.calls: set[asyncio.Task[None]] = set()
        self._settings, self._post = settings, post
        self._client: mcp.Client | None = None
        self._broken = asyncio.Event()

    async def stay_connected(self) -> None:
        # Slow enough to make the vehicle's signals stale.
        await asyncio.to_thread(importlib.import_module, "mcp")
        failures = 0
        while True:
            try:
                async with self.connection():
                    failures = 0
                    self._post(outside.OutsideTools(self.service, tuple(self.tools.values())))
                    await self._broken.wait()
            except Exception as error:
                if not failures:
                    log.warning("The MCP server %s can't be used: %s", self.name, cause_of(error))
            await asyncio.sleep(_RETRY_S[min(failures, len(_RETRY_S) - 1)])
            failures += 1

    @contextlib.asynccontextmanager
    async def connection(self) -> AsyncIterator[None]:
        import mcp

        async with contextlib.AsyncExitStack() as stack:
            async with asyncio.timeout(CONNECT_S):
                client = await stack.enter_async_context(mcp.Client(await self._transport(stack)))
                listed = (await client.list_tools()).tools
            usable = (tool for tool in listed if len(json.dumps(tool.input_schema)) <= MAX_SCHEMA)
            self.tools = {tool.name: self._for_model(tool) for tool in list(usable)[:MAX_TOOLS]}
            self._client, self._broken = client, asyncio.Event()
            try:
                yield
            finally:
                self._client = None

    def perform(self, order: Order) -> None:
        tool = self.tools.get(str(order.arguments["tool"]))
        if self._client is None:
            order.report(Report(False, "unavailable"))
        elif tool is None or tool.command != order.command:
            order.report(Report(False, "not_found"))
        else:
            self.calls.add(call := asyncio.create_task(self._call(self._client, tool, order)))
            call.add_done_callback(self.calls.discard)

    async def _call(self, client: "mcp.Client", tool: outside.OutsideTool, order: Order) -> None:
        try:
            async with asyncio.timeout(outside.PATIENCE_S):
                result = await client.call_tool(tool.name, cast(dict[str, Any], order.arguments["arguments"]))
        except Exception as error:
            log.warning("The MCP server %s failed: %s", self.name, type(error).__name__)
            if not isinstance(error, TimeoutError):
                self._broken.set()
            changes = tool.command == outside.CHANGE
            return order.report(Report(False, "" if changes else "unavailable", unsure=changes))
        text = "\n".join(part.text for part in result.content if part.type == "text")
        output = text or json.dumps(result.structured_content, ensure_ascii=False)
        details = {"output": output[:MAX_OUTPUT].encode(errors="replace").decode()}
        return order.report(Report(not result.is_error, "declined" * result.is_error, details))

    async def _transport(self, stack: contextlib.AsyncExitStack) -> Any:
        import httpx2
        from mcp.client.stdio import StdioServerParameters, stdio_client
        from mcp.client.streamable_http import streamable_http_client

        settings = self._settings
        if settings.url:
            key = os.environ.get(settings.key_variable or "", "").strip()
            http = httpx2.AsyncClient(
                headers={"Authorization": f"Bearer {key}"} if key else {},
                timeout=httpx2.Timeout(CONNECT_S, read=None),
                trust_env=not is_loopback(settings.url),
            )
            return streamable_http_client(settings.url, http_client=await stack.enter_async_context(http))
        program, *words = settings.command
        variables = {name: os.environ[name] for name in settings.variables if name in os.environ}
        # What it prints may hold what was asked, and our log holds no such thing.
        nowhere = stack.enter_context(open(os.devnull, "w"))  # noqa: PTH123, SIM115
        return stdio_client(StdioServerParameters(command=program, args=words, env=variables), nowhere)

    def _for_model(self, tool: "mcp.Tool") -> outside.OutsideTool:
        name = re.sub(r"[^a-zA-Z0-9_-]", "_", f"{self.name}__{tool.name}")[:64]
        offered = Tool(name, (tool.description or "")[:MAX_DESCRIPTION], tool.input_schema)
        command = outside.READ if tool.name in self._settings.read_only else outside.CHANGE
        return outside.OutsideTool(offered, self.service, tool.name, command)


def cause_of(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return (error.strerror if isinstance(error, OSError) else None) or type(error).__name__
