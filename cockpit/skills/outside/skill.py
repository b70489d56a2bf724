"""Connects the MCP servers of the config. Only the model calls their tools."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from cockpit.config.settings import Settings
from cockpit.core.services import Health
from cockpit.skills.car import Car
from cockpit.skills.outside.server import Server, cause_of
from cockpit.skills.skill import Site, Skill


def _check(settings: Settings) -> Health:
    async def tools_of(server: Server) -> str:
        async with server.connection():
            listed = ", ".join(f"{tool.name} ({tool.command})" for tool in server.tools.values())
        if absent := set(settings.mcp[server.name].read_only) - server.tools.keys():
            raise OSError(0, f"read_only names {', '.join(sorted(absent))}, and its tools are {listed}")
        return f"{server.name}: {listed}"

    found = []
    for server in (Server(name, one, lambda _: None) for name, one in settings.mcp.items()):
        try:
            found.append(asyncio.run(tools_of(server)))
        except Exception as error:
            return "broken", f"the server {server.name} can't be used: {cause_of(error)}"
    return "ok", "; ".join(found) or "no MCP server is configured"


class Outside(Skill):
    name, checks = "outside", {"outside tools": _check}

    @classmethod
    async def connect(cls, car: Car, site: Site) -> Car:
        servers = [Server(name, settings, site.post) for name, settings in site.settings.mcp.items()]
        for server in servers:
            site.stack.push_async_callback(_end, asyncio.create_task(server.stay_connected()), server)
        return replace(
            car,
            services={**car.services, **{server.service: server for server in servers}},
            awaits_outside=lambda: _any_calling(servers),
        )

    @property
    def busy(self) -> bool:
        return self.parts.car.awaits_outside()


def _any_calling(servers: Sequence[Server]) -> bool:
    return any(server.calls for server in servers)


async def _end(connection: asyncio.Task[None], server: Server) -> None:
    for task in (tasks := (*server.calls, connection)):
        task.cancel()
    await asyncio.wait(tasks)
