"""HTTP to the endpoint, through the openai package. Whatever goes wrong with it is a Fault."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncGenerator, Iterator, Mapping, Sequence
from typing import Any, cast
from urllib.parse import parse_qsl, urlsplit

import httpx2
import openai

from cockpit.cloud.chat.history import Message
from cockpit.cloud.chat.service import ChatService
from cockpit.cloud.faults import Fault, Refusal, account_fault, http_fault, without_keys
from cockpit.cloud.fields import Fields
from cockpit.core.address import is_loopback
from cockpit.core.cloud import Tool

_CONNECT_S, _SILENT_S = 4.0, 120.0
_ABOUT_THE_REQUEST = (400, 408, 413, 422, 429, 500)
_NOT_SERVING = (502, 503, 504)

# At their lower levels they print what was said.
for _library in ("openai", "httpx2"):
    logging.getLogger(_library).setLevel(logging.WARNING)


class Endpoint:
    """Slow to import and to make, so both belong in a thread."""

    def __init__(self, service: ChatService) -> None:
        self._service, self._key = service, ""
        self._client = openai.AsyncOpenAI(
            base_url=service.base_url,
            api_key="none",
            max_retries=0,
            default_query=dict(parse_qsl(urlsplit(service.url).query)),
            timeout=httpx2.Timeout(_SILENT_S, connect=_CONNECT_S),
            # The key is for the configured host alone.
            http_client=httpx2.AsyncClient(follow_redirects=False, trust_env=not is_loopback(service.url)),
        )
        self._completions, self._models = self._client.chat.completions, self._client.models

    async def read_key(self) -> None:
        if source := self._service.key:
            self._client.api_key = self._key = await asyncio.to_thread(source.read)

    async def knock(self) -> None:
        """Not every server lists its models, but any answer shows that it is there."""
        with self._as_fault():
            try:
                await self._models.with_raw_response.list(timeout=_CONNECT_S)
            except openai.APIStatusError as error:
                if error.status_code in (401, *_NOT_SERVING) or error.status_code < 400:
                    raise

    async def chunks(self, messages: Sequence[Message], tools: Sequence[Tool]) -> AsyncGenerator[Fields]:
        """Also raises Refusal."""
        functions = [
            {
                "type": "function",
                "function": {
                    "name": t.name,
                    "description": t.description,
                    "parameters": _portable(t.parameters),
                },
            }
            for t in tools
        ]
        with self._as_fault():
            stream = await self._completions.create(
                model=self._service.model,
                messages=cast(Any, messages),
                tools=cast(Any, functions) or openai.omit,
                stream=True,
                stream_options={"include_usage": True},
            )
            async with stream:
                async for chunk in stream:
                    yield Fields(chunk.to_dict(warnings=False))

    async def aclose(self) -> None:
        await self._client.close()

    @contextlib.contextmanager
    def _as_fault(self) -> Iterator[None]:
        try:
            yield
        except openai.APIStatusError as error:
            fault = http_fault(error.status_code, without_keys(error.response.text, self._key))
            if error.status_code in _ABOUT_THE_REQUEST and fault.cause in ("network", "refused"):
                raise Refusal(fault.detail) from None
            raise fault from None
        except (openai.APIConnectionError, httpx2.HTTPError, OSError) as error:
            raise Fault("network", f"the endpoint can't be reached: {type(error).__name__}") from None
        except openai.APIError as error:
            text = without_keys(f"{error.code}: {error.message}", self._key)
            raise account_fault(text) or Refusal(text) from None
        except (ValueError, AttributeError, RecursionError):
            raise Refusal("the answer is not a chat completion") from None


def _portable(schema: object) -> object:
    """llama.cpp compiles a schema to a grammar, and refuses most patterns. The gate still checks them."""
    if isinstance(schema, Mapping):
        kept = ((key, part) for key, part in schema.items() if key != "pattern" or not isinstance(part, str))
        return {key: _portable(part) for key, part in kept}
    return list(map(_portable, schema)) if isinstance(schema, list) else schema
