"""The scripted service as a chat-completions endpoint. It plays the same scripts, with no sound."""

import asyncio
import contextlib
import itertools
import json
import re
from collections.abc import Iterator
from typing import Self

import h11

from cockpit.sim.cloud.records import Item
from cockpit.sim.cloud.rules import Json, Rejection
from cockpit.sim.cloud.script import Outage, Response, ScriptedUsage
from cockpit.sim.cloud.scripted import Scripted

_CHARACTERS_A_SECOND = 15
_ERRORS: dict[Outage, tuple[int, str]] = {
    "bad_key": (401, "invalid_api_key"),
    "no_quota": (429, "insufficient_quota"),
    "refused": (403, "unsupported_country_region_territory"),
}


class ScriptedChat(Scripted):
    """`async with ScriptedChat() as chat`, then call `chat.url`. With no `key`, any key will do."""

    def __init__(self, key: str | None = None) -> None:
        super().__init__()
        self._key = key
        self._outage: Outage | None = None
        self._serial = itertools.count(1)
        self._serving: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}/v1"
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._server.close()
        self.go_down("network")
        await asyncio.gather(*self._serving, return_exceptions=True)

    def go_down(self, kind: Outage = "network") -> None:
        self._outage = kind
        for task in self._serving if kind == "network" else ():
            task.cancel()

    def come_back(self) -> None:
        if self._outage == "silent":
            self.go_down("network")
        self._outage = None

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        async def serve() -> None:
            with contextlib.closing(writer), contextlib.suppress(OSError, h11.ProtocolError):
                await self._serve(reader, writer)

        self._serving.add(task := asyncio.create_task(serve()))
        task.add_done_callback(self._serving.discard)

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        http = h11.Connection(h11.SERVER)

        def begin(status: int, kind: str) -> None:
            headers = [("content-type", kind), ("connection", "close")]
            writer.write(http.send(h11.Response(status_code=status, headers=headers)))

        def send(text: str) -> None:
            writer.write(http.send(h11.Data(text.encode())))

        request, body = await self._read(http, reader)
        if request is None or self._outage == "network":
            return
        await self._hold_while_silent()
        status, answer = self._judge(request, body)
        if answer is not None:
            begin(status, "application/json")
            send(json.dumps(answer))
        else:
            begin(status, "text/event-stream")
            script = self.next_response()
            await asyncio.sleep(script.delay)
            for count, (chunk, pause_s) in enumerate(self._chunks(script)):
                if count == script.cut_after:
                    return
                if count == script.stall_after:
                    await asyncio.sleep(script.stall or 600)
                await self._hold_while_silent()
                send(f"data: {json.dumps(chunk)}\n\n")
                await asyncio.sleep(pause_s)
                await writer.drain()
            send("data: [DONE]\n\n")
        writer.write(http.send(h11.EndOfMessage()))

    async def _hold_while_silent(self) -> None:
        if self._outage == "silent":
            await asyncio.Future()

    async def _read(
        self, http: h11.Connection, reader: asyncio.StreamReader
    ) -> tuple[h11.Request | None, bytes]:
        request, body = None, b""
        while not isinstance(event := http.next_event(), h11.EndOfMessage | h11.ConnectionClosed):
            if isinstance(event, h11.Request):
                request = event
            elif isinstance(event, h11.Data):
                body += event.data
            else:
                http.receive_data(data := await reader.read(1 << 16))
                self.bytes_received += len(data)
        return request, body

    def _judge(self, request: h11.Request, body: bytes) -> tuple[int, Json | None]:
        """The status and the answer, unless the answer is the script's."""
        key = dict(request.headers).get(b"authorization", b"").decode().removeprefix("Bearer ")
        if outage := self._outage or (None if self._key in (None, key) else "bad_key"):
            status, code = _ERRORS[outage]
            # It echoes the whole key, to show up a client that repeats what it is told.
            return status, {"error": {"code": code, "message": f"Not with the key {key}."}}
        if request.method == b"GET":
            return 200, {"object": "list", "data": []}
        self.received.append(asked := json.loads(body))
        try:
            self.history = list(_items(asked["messages"][1:]))
        except Rejection as rejection:
            self.rejections.append(rejection)
            return 400, {"error": {"code": rejection.code, "message": rejection.message}}
        self.instructions = asked["messages"][0]["content"]
        self.tools = [tool["function"]["name"] for tool in asked.get("tools", ())]
        return 200, None

    def _chunks(self, script: Response) -> Iterator[tuple[Json, float]]:
        """Each with the pause that follows it."""
        common = {"id": f"chatcmpl-{next(self._serial)}", "object": "chat.completion.chunk", "created": 0}

        def chunk(finish: str | None = None, **delta: object) -> Json:
            return {**common, "choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}

        def words(text: str) -> Iterator[tuple[Json, float]]:
            seconds = len(text) / _CHARACTERS_A_SECOND if script.seconds is None else script.seconds
            for word in re.findall(r"\s*[!-~]+|\s*\S|\s+", text):
                yield chunk(content=word), script.pace and seconds * len(word) / len(text) / script.pace

        yield chunk(role="assistant", content=""), 0
        yield from words(script.before)
        for index, call in enumerate(script.calls):
            text = (
                call.arguments if isinstance(call.arguments, str) else json.dumps(call.arguments, default=str)
            )
            opening = {"id": call.call_id or f"call_{next(self._serial)}", "type": "function"}
            yield chunk(tool_calls=[{"index": index, **opening, "function": {"name": call.name}}]), 0
            for half in (text[: len(text) // 2], text[len(text) // 2 :]):
                yield chunk(tool_calls=[{"index": index, "function": {"arguments": half}}]), 0
                if "cancel_in_arguments" in script.misbehave:
                    yield chunk("length"), 0
                    return
        yield from words(script.say)
        if "fail" in script.misbehave:
            yield {"error": {"type": "server_error", "message": "The server had an error."}}, 0
            return
        yield chunk("tool_calls" if script.calls else "stop"), 0
        read = sum(len(item.text) for item in self.history) // 3 + 1
        used = script.usage or ScriptedUsage(text_in=read, text_out=len(script.before + script.say) // 3)
        usage = {
            "prompt_tokens": used.text_in,
            "completion_tokens": used.text_out,
            "prompt_tokens_details": {"cached_tokens": used.text_cached},
        }
        yield {**common, "choices": [], "usage": usage}, 0


def _items(messages: list[Json]) -> Iterator[Item]:
    """Like the real service, it wants each call's result straight after the call."""
    awaited: set[str] = set()
    for message in (*messages, {"role": "end"}):
        role, text = message["role"], message.get("content", "")
        if (role == "tool") != bool(awaited) or (role == "tool" and message["tool_call_id"] not in awaited):
            raise Rejection("invalid_request_error", "Each tool call must be followed by its result.")
        if role == "tool":
            awaited.remove(message["tool_call_id"])
            yield Item("", "function_call_output", text)
        elif text:
            yield Item("", "system" if text.startswith("[car]") else role, text)
        for call in message.get("tool_calls", ()):
            awaited.add(call["id"])
            yield Item("", "function_call", call["function"]["arguments"], name=call["function"]["name"])
