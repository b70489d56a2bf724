"""Turns the chunks of one streamed response into the conversation's events."""

import re
from collections.abc import Iterator

from cockpit.cloud.chat.history import Action, Answer
from cockpit.cloud.fields import Fields
from cockpit.core import cloud

MAX_CALLS, MAX_CHARACTERS, MAX_ARGUMENT_CHARACTERS = 32, 2_000, 64_000
# Some servers leave a model's reasoning in its answer. The second part is a tag that may yet become that.
_THINKING = re.compile(r"<think>.*?(?:</think>|$)|<t?h?i?n?k?$", re.DOTALL)


class Response:
    def __init__(self, answer: Answer) -> None:
        self.answer = answer
        self.status: cloud.ReplyStatus = "lost"
        """Until the server says that it has ended."""
        self.overgrown = False
        self._content = ""
        self._tokens: cloud.Tokens | None = None
        self._actions: dict[int, Action] = {}

    def take(self, chunk: Fields) -> Iterator[cloud.CloudEvent]:
        for choice in chunk.parts("choices")[:1]:
            delta = choice.part("delta")
            yield from self._words(delta.text("content") or delta.text("refusal"))
            for call in delta.parts("tool_calls"):
                yield from [cloud.CallAnnounced(self.answer.turn)] * (not self._actions)
                self._add_to_call(call)
            if reason := choice.name("finish_reason"):
                whole = reason not in ("length", "content_filter", "error")
                self.status = "completed" if whole else "failed"
        if (tokens := _tokens(chunk.part("usage"))) != cloud.Tokens():
            self._tokens = tokens
        arguments = len(self._content) + sum(len(action.arguments) for action in self._actions.values())
        if (
            len(self._actions) > MAX_CALLS
            or len(self.answer.text) > MAX_CHARACTERS
            or arguments > MAX_ARGUMENT_CHARACTERS
        ):
            self.overgrown, self.status = True, "failed"

    def ending(self) -> Iterator[cloud.CloudEvent]:
        turn, actions = self.answer.turn, [action for action in self._actions.values() if action.name]
        if self._tokens:
            yield cloud.Usage(turn, self._tokens)
        if self.status == "completed" and actions:
            self.answer.actions = actions
            yield cloud.ToolCalls(turn, tuple(cloud.ToolCall(a.call_id, a.name, a.parsed) for a in actions))
        yield cloud.ReplyEnded(turn, self.status)

    def _words(self, delta: str) -> Iterator[cloud.CloudEvent]:
        self._content += delta
        if new := _THINKING.sub("", self._content)[len(self.answer.text) :]:
            self.answer.text += new
            yield cloud.ReplyWords(self.answer.turn, self.answer.item, new)

    def _add_to_call(self, call: Fields) -> None:
        function, wire_id = call.part("function"), call.name("id")
        place = call.count("index")
        if call.raw("index") is None:
            # Some servers number no call, and then a new id begins the next.
            known = (place for place, action in self._actions.items() if wire_id in ("", action.wire_id))
            place = max(known, default=len(self._actions))
        action = self._actions.setdefault(place, Action(f"{self.answer.item}_{place}"))
        action.wire_id = action.wire_id or wire_id
        action.name = action.name or function.name("name")
        action.arguments += function.text("arguments")


def _tokens(usage: Fields) -> cloud.Tokens:
    cached = min(usage.part("prompt_tokens_details").count("cached_tokens"), usage.count("prompt_tokens"))
    return cloud.Tokens(
        text_in=usage.count("prompt_tokens") - cached,
        text_cached=cached,
        text_out=usage.count("completion_tokens"),
    )
