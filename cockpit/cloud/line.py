"""The agent's line to the cloud model, and the bill for it."""

import asyncio
import contextlib
import logging
import math
import secrets
from collections import OrderedDict

from cockpit.cloud.chat.client import ChatClient
from cockpit.cloud.chat.service import ChatService
from cockpit.cloud.plan import CloudPlan
from cockpit.cloud.realtime.client import RealtimeClient
from cockpit.core import cloud
from cockpit.core.bus import Listener
from cockpit.core.clock import Clock
from cockpit.core.sound import Samples
from cockpit.dialogue.cloud.steps import AnswerCalls, AskModel, Configure, ShowModel, TellModel, ToModel
from cockpit.dialogue.events import DriverChanged, Permitted, SessionEnded
from cockpit.store.costs import CostLedger
from cockpit.store.database import StoreUnavailable

log = logging.getLogger(__name__)

_RECOUNT_S = 30.0
_TASKS_KEPT = 64


class CloudLine:
    def __init__(self, plan: CloudPlan, ledger: CostLedger, clock: Clock, post: Listener) -> None:
        self.run_id = secrets.token_hex(8)
        self.mode = plan.mode
        self.service = plan.service
        self.client: cloud.Cloud
        self._speech: cloud.SpeechCloud | None = None
        if isinstance(plan.service, ChatService):
            self.client = ChatClient(plan.service, self._hear)
        else:
            self.client = self._speech = RealtimeClient(plan.service, self._hear)
        self._held: list[Samples] = []
        self.has_answered = False
        self.pictures_shown = 0
        self.prices = plan.prices
        self._plan = plan
        self._ledger = ledger
        self._clock = clock
        self._post = post
        self._tasks: OrderedDict[int, int] = OrderedDict()
        self._used, self._counted_at = 0.0, -math.inf
        self._unrecorded = 0.0
        self._down = False
        self._on = True
        self._changing: asyncio.Task[None] | None = None
        self._to_forget = False

    def open(self) -> None:
        self._change()

    def follow(self, event: object) -> None:
        if isinstance(event, Permitted) and event.cloud != self._on:
            self._on = event.cloud
            self._change()
        elif isinstance(event, SessionEnded | DriverChanged):
            self._to_forget = True
            self._change()

    def upload(self, samples: Samples | None, at_once: bool = False) -> None:
        """Unless `at_once`, it stays in the car until the model is asked. None takes it all back."""
        if samples is not None:
            self._held.append(samples)
        elif self._speech:
            self._held.clear()
            self._speech.discard_audio()
        if at_once:
            self._send_held()

    def _send_held(self) -> None:
        held, self._held = self._held, []
        for samples in held:
            if self._speech:
                self._speech.append_audio(samples)

    async def close(self) -> None:
        self._on = False
        if self._changing:
            await self._changing
        await self.client.close()

    def _change(self) -> None:
        async def change(earlier: asyncio.Task[None] | None) -> None:
            if earlier:
                await earlier
            await self.client.close()
            if self._to_forget:
                self._to_forget = False
                self.client.forget()
            if self._on:
                self.client.start()

        self._post(cloud.CloudClosed())
        self._changing = asyncio.create_task(change(self._changing))

    def take(self, step: ToModel) -> None:
        match step:
            case Configure(instructions, tools):
                self.client.configure(instructions, tools)
            case TellModel(text, key):
                self.client.note(text, key)
            case ShowModel(jpegs, caption) if self._speech:
                self.pictures_shown += len(jpegs)
                self._speech.show(jpegs, caption)
            case AnswerCalls(turn, outputs, respond, fleeting):
                self.client.answer_calls(turn, outputs, respond, fleeting)
            case AskModel(turn, text, follows):
                self._tasks[turn] = next(reversed(self._tasks.values()), turn) if follows else turn
                if len(self._tasks) > _TASKS_KEPT:
                    self._tasks.popitem(last=False)
                if text is None and self._speech:
                    self._send_held()
                    self._speech.commit_audio(turn)
                else:
                    self.client.send_text(turn, text or "")

    def budget_used(self) -> float:
        if self._plan.budgets and self._clock.now() - self._counted_at > _RECOUNT_S:
            self._counted_at = self._clock.now()
            shares = []
            for seconds, limit in self._plan.budgets.items():
                spent = self._unrecorded
                with contextlib.suppress(StoreUnavailable):
                    spent += self._ledger.spent(seconds, self.prices.currency)
                shares.append(spent / limit)
            self._used = max(shares)
        return self._used

    def _hear(self, event: cloud.CloudEvent) -> None:
        self.has_answered |= isinstance(event, cloud.CloudUp | cloud.CloudDown)
        if isinstance(event, cloud.Usage):
            self._record(event)
        elif isinstance(event, cloud.CloudDown):
            self._down = True
        elif isinstance(event, cloud.CloudUp) and self._down:
            self._down = False
            log.info("The cloud is back.")
        self._post(event)

    def _record(self, usage: cloud.Usage) -> None:
        cost, task = self.prices.cost(usage.tokens), str(self._tasks.get(usage.turn, usage.turn))
        self._counted_at = -math.inf
        try:
            self._ledger.record(self.run_id, usage.turn, task, self.service.model, usage.tokens, cost)
        except StoreUnavailable as error:
            # It still counts against the budget, for as long as the daemon runs.
            self._unrecorded += cost.total
            log.error("A cost could not be recorded. %s", error)
