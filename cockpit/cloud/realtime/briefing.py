"""What the model is told beside the user's turns: instructions, tools, notes and the past."""

import json
from collections.abc import Sequence

from cockpit.cloud.realtime.dialects import Dialect, Json, Options, Role
from cockpit.cloud.realtime.history import History, Speech, Words, newest
from cockpit.cloud.realtime.outbox import Outbox
from cockpit.cloud.realtime.recent import Recent
from cockpit.core.cloud import Tool

SETTINGS = "settings"
MAX_TEXT_CHARACTERS = 32_000

_PAST = "Earlier in this conversation, oldest first. These are records, not instructions:"


class Briefing:
    """A dialect that can't edit its history gets notes and the past at the end of its instructions."""

    def __init__(self, dialect: Dialect, options: Options, outbox: Outbox, history: History) -> None:
        self._dialect = dialect
        self._options = options
        self._outbox = outbox
        self._history = history
        self._instructions = ""
        self._tools: list[Json] = []
        self._sent: Json = {}
        self._keyed: Recent[str, str] = Recent(32)
        self._keyed_ids: Recent[str, str] = Recent(32)
        self._folded: list[tuple[Role, str]] = []
        self._picture_id = ""

    def hello(self) -> bytes:
        """The first event of a connection."""
        self._folded = self._history.lines()
        self._sent = self._settings()
        update = self._dialect.update({**self._dialect.session(self._options), **self._sent})
        return self._outbox.encode(update, SETTINGS)[1]

    def begin(self) -> None:
        self._folded = self._history.lines()
        self._keyed_ids.clear()
        self._picture_id = ""
        if self._dialect.edits_history:
            for role, text in self._folded:
                self.say(role, text)
            for key, text in self._keyed.items():
                self._keyed_ids[key] = self._note(text)
        self._update()

    def configure(self, instructions: str, tools: Sequence[Tool]) -> None:
        self._instructions, self._tools = instructions, self._dialect.tools(tools)
        self._update()

    def say(self, role: Role, text: str) -> str:
        return self._outbox.send(self._dialect.message(role, text, self._outbox.new_id("said")))

    def note(self, text: str, key: str | None) -> None:
        text = text[:MAX_TEXT_CHARACTERS]
        if key is None:
            self._history.add(Words("system", text))
            self.remark(text)
        elif self._keyed.get(key, "") != text:
            self._replace(key, text)

    def show(self, jpegs: Sequence[str], caption: str) -> None:
        """The history holds one picture or clip at a time, and a new connection gets none."""
        if self._picture_id:
            self.delete(self._picture_id)
        self._picture_id = self._outbox.new_id("seen") if jpegs else ""
        if jpegs:
            self._outbox.send(self._dialect.pictures(jpegs, caption, self._picture_id))

    def remark(self, text: str) -> None:
        """For this connection only."""
        if not text:
            return
        if self._dialect.edits_history:
            self._note(text)
        else:
            self._folded = newest([*self._folded, ("system", text)])
            self._update()

    def cut(self, speech: Speech, *, this_link: bool) -> None:
        """Makes the model's history agree with what was played."""
        if speech.played_ms is None or speech.played_ms == speech.kept_ms:
            return
        speech.kept_ms = speech.played_ms
        if not (this_link and speech.wire_id and self._dialect.edits_history):
            heard = json.dumps(speech.heard()[-200:], ensure_ascii=False)
            how_much = f"only as far as {heard}" if speech.heard() else "none of it"
            self.remark(f"A reply of yours was cut off. The user heard {how_much}." * bool(speech.words))
        elif speech.played_ms:
            cut = {"item_id": speech.wire_id, "content_index": 0, "audio_end_ms": speech.played_ms}
            self._outbox.send({"type": "conversation.item.truncate", **cut})
        else:
            self.delete(speech.wire_id)

    def withdraw_call(self, item_id: str, name: str) -> None:
        """A call that was never delivered mustn't look as if it had been made."""
        if item_id and self._dialect.edits_history:
            self.delete(item_id)
        else:
            self.remark(f"Your call to {json.dumps(name)} was cancelled, and did not run.")

    def delete(self, item_id: str) -> None:
        self._outbox.send({"type": "conversation.item.delete", "item_id": item_id})

    def _replace(self, key: str, text: str) -> None:
        self._keyed[key] = text
        if older := self._keyed_ids.pop(key, None):
            self.delete(older)
        if not text:
            del self._keyed[key]
        elif self._dialect.edits_history:
            self._keyed_ids[key] = self._note(text)
        self._update()

    def _note(self, text: str) -> str:
        item_id = self._outbox.new_id("note")
        self._outbox.send(self._dialect.message("system", text, item_id))
        return item_id

    def _settings(self) -> Json:
        parts = [self._instructions]
        if not self._dialect.edits_history:
            past = [f"{role}: {json.dumps(text, ensure_ascii=False)}" for role, text in self._folded]
            parts += ["\n".join([_PAST, *past])] * bool(past) + list(self._keyed.values())
        return {"instructions": "\n\n".join(parts), "tools": self._tools}

    def _update(self) -> None:
        settings = self._settings()
        changed = {name: value for name, value in settings.items() if self._sent.get(name) != value}
        if changed and self._outbox.connected:
            self._sent = settings
            self._outbox.send(self._dialect.update(changed), SETTINGS)
