"""The scripted service: its socket, its key, its script and its outages."""

import asyncio
import itertools
import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Self

from websockets import http11
from websockets.asyncio.server import Server, ServerConnection, serve

from cockpit.cloud.realtime.service import Provider
from cockpit.core.sound import Samples
from cockpit.sim.cloud import rules
from cockpit.sim.cloud.connection import Connection
from cockpit.sim.cloud.performance import tone
from cockpit.sim.cloud.records import Records
from cockpit.sim.cloud.script import Outage, Response
from cockpit.sim.cloud.scripted import Scripted

_SILENT = logging.Logger("websockets", logging.CRITICAL + 1)
_NO_QUOTA = {"type": "insufficient_quota", "code": "insufficient_quota", "message": "The quota is used up."}
_EXPIRED = {"type": "invalid_request_error", "code": "session_expired", "message": "60 minutes have passed."}
_IDLE = {"type": "invalid_request_error", "code": "response_idle_timeout", "message": "Idle for 180 s."}
_FORBIDDEN = {"type": "request_forbidden", "code": "unsupported_country_region_territory", "message": "No."}


class ScriptedCloud(Scripted):
    """`async with ScriptedCloud() as cloud`, then connect to `cloud.url`.

    With no `key`, any key will do. `voice` turns words into samples at SPEAKING_RATE, in a thread.
    """

    def __init__(
        self,
        dialect: Provider = "openai",
        key: str | None = None,
        voice: Callable[[str], Samples] | None = None,
        port: int = 0,
    ) -> None:
        super().__init__()
        self._manner = rules.MANNERS[dialect]
        self._key = key
        self._voice = voice
        self._port = port
        self._serial = itertools.count(1)
        self._outage: Outage | None = None
        self._back = asyncio.Event()
        self._live: set[Connection] = set()
        self._server: Server | None = None

    async def __aenter__(self) -> Self:
        await asyncio.to_thread(rules.event_types, self._manner.flat)
        self._server = await serve(
            self._serve,
            "127.0.0.1",
            self._port,
            process_request=self._admit,
            compression=None,
            ping_interval=None,
            close_timeout=0.5,
            max_size=32 * 1024 * 1024,
            logger=_SILENT,
        )
        self.url = f"ws://127.0.0.1:{next(iter(self._server.sockets)).getsockname()[1]}/v1/realtime"
        return self

    async def __aexit__(self, *exception: object) -> None:
        self.go_down("network")
        if self._server:
            self._server.close()
            await self._server.wait_closed()

    def go_down(self, kind: Outage = "network") -> None:
        self._outage = kind
        if kind == "silent":
            self._back.clear()
        else:
            self._back.set()
        for connection in self._live:
            self._afflict(connection, kind, self._key or "")

    def come_back(self) -> None:
        """Connections that had fallen silent are found to be dead."""
        if self._outage == "silent":
            self.go_down("network")
        self._outage = None

    def expire_session(self) -> None:
        for connection in self._live:
            connection.end(*((_IDLE, 1007) if self._manner.qwen else (_EXPIRED, 1001)))

    @staticmethod
    def _afflict(connection: Connection, kind: Outage, key: str) -> None:
        match kind:
            case "network":
                connection.abort()
            case "silent":
                connection.fall_silent()
            case "no_quota":
                connection.end(_NO_QUOTA, 1013)
            case "refused":
                connection.end(_FORBIDDEN, 1008)
            case "bad_key":
                # It echoes the whole key, to show up a client that repeats what it is told.
                message = f"Incorrect API key provided: {key}."
                connection.end(
                    {"type": "invalid_request_error", "code": "invalid_api_key", "message": message}, 3000
                )

    def _key_of(self, request: http11.Request) -> str:
        bearer = request.headers.get("Authorization", "").removeprefix("Bearer ")
        return request.headers.get("api-key", bearer) if self._manner.azure else bearer

    def _accepts(self, key: str) -> bool:
        return bool(key) and self._key in (None, key) and self._outage != "bad_key"

    async def _admit(self, socket: ServerConnection, request: http11.Request) -> http11.Response | None:
        if self._outage == "silent":
            await self._back.wait()
        if self._outage == "network":
            socket.transport.abort()
            return socket.respond(503, "")
        if self._outage == "refused":
            return socket.respond(403, str(_FORBIDDEN["code"]))
        # OpenAI completes the handshake first, and objects to the key afterwards.
        if self._manner != rules.MANNERS["openai"] and not self._accepts(key := self._key_of(request)):
            return socket.respond(401, f"Access denied for {key}")
        return None

    async def _serve(self, socket: ServerConnection) -> None:
        assert socket.request
        key = self._key_of(socket.request)
        outage = self._outage if self._accepts(key) else "bad_key"
        records = Records() if outage else self
        # Azure's preview endpoint speaks the older dialect.
        preview = self._manner.azure and socket.request.path.startswith("/openai/realtime")
        manner = replace(self._manner, flat=True) if preview else self._manner
        connection = Connection(socket, manner, records, self._new_id, self.next_response, self._sounds)
        self._live.add(connection)
        try:
            if outage:
                self._afflict(connection, outage, key)
                await socket.wait_closed()
            else:
                self.connections += 1
                await connection.serve()
        finally:
            self._live.discard(connection)

    def _new_id(self, kind: str) -> str:
        return f"{kind}_{next(self._serial):06}"

    async def _sounds(self, script: Response) -> dict[str, Samples]:
        sounds = {}
        for text in filter(None, (script.before, script.say)):
            seconds = script.seconds if text == (script.say or script.before) else None
            if self._voice and seconds is None:
                sounds[text] = await asyncio.to_thread(self._voice, text)
            else:
                sounds[text] = tone(text, seconds)
        return sounds
