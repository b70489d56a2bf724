"""Tries a live text model. It costs two short responses."""

import contextlib
from collections.abc import Sequence

from cockpit.cloud.chat.endpoint import Endpoint
from cockpit.cloud.chat.history import Answer, History
from cockpit.cloud.chat.response import Response
from cockpit.cloud.chat.service import ChatService
from cockpit.cloud.faults import Fault, Refusal
from cockpit.cloud.trial import ADVICE, TEST_TOOL, Finding
from cockpit.core.cloud import ToolCalls, Usage


async def check_chat(service: ChatService) -> list[Finding]:
    findings, history = [], History()
    async with contextlib.aclosing(Endpoint(service)) as endpoint:
        try:
            await endpoint.read_key()
            history.ask(f"Call {TEST_TOOL.name}, then tell me the word.")
            events = await _ask(endpoint, history)
            usage = "with" if any(isinstance(event, Usage) for event in events) else "without"
            findings.append(Finding("connect", True, f"{service.model} answers, {usage} usage figures"))
            calls = [call for event in events if isinstance(event, ToolCalls) for call in event.calls]
            if not calls:
                return [*findings, Finding("tool call", False, "the model answered without calling the tool")]
            history.give_results({call.call_id: '{"word": "maple"}' for call in calls}, ())
            await _ask(endpoint, history)
            return [*findings, Finding("tool call", True, "the model called the tool, and took its result")]
        except (Fault, Refusal) as error:
            advice = ADVICE[error.cause if isinstance(error, Fault) else "refused"]
            return [*findings, Finding("tool call" if findings else "connect", False, f"{advice}: {error}")]


async def _ask(endpoint: Endpoint, history: History) -> Sequence[object]:
    messages, response = history.messages(), Response(Answer(1, "check"))
    history.add(response.answer)
    async with contextlib.aclosing(endpoint.chunks(messages, [TEST_TOOL])) as chunks:
        events = [event async for chunk in chunks for event in response.take(chunk)]
    if response.status == "lost":
        raise Refusal("the answer is not a whole chat completion")
    return [*events, *response.ending()]
