"""The model's calls in one turn: which go to the gate, and the result that each gets."""

import json
from collections.abc import Sequence

from cockpit.core.calls import Call, Doubt, Effect, Receipt
from cockpit.core.cloud import ToolCall
from cockpit.core.intents import Do
from cockpit.core.manual import Finding
from cockpit.core.outside import READ, is_outside
from cockpit.core.screen import GUI_TOOL, SCREEN
from cockpit.dialogue.cloud import briefing
from cockpit.dialogue.cloud.agents import HAND_OFF, MANUAL_SEARCH, Persona
from cockpit.dialogue.events import Step
from cockpit.dialogue.quoting import look_up
from cockpit.dialogue.turn import Turn
from cockpit.dialogue.world import World

_SEARCHES_AT_ONCE = 3


class TurnCalls:
    def __init__(self, turn: Turn, persona: Persona, world: World, run_id: str) -> None:
        self.role = persona.first
        self.receipts: list[Receipt] = []
        self.repeating = False
        """The model has asked again for what it already asked, so it is given no further response."""
        self._turn = turn
        self._persona = persona
        self._world = world
        self._run_id = run_id
        self._awaited: dict[str, str] = {}
        self._outputs: dict[str, str] = {}
        self._asked: set[str] = set()
        self.searching: set[str] = set()
        self.quotations: set[str] = set()
        """The calls whose results hold the manual's text, like `screens` and `outside` for theirs."""
        self.screens: set[str] = set()
        self.outside: set[str] = set()

    @property
    def has_called(self) -> bool:
        return bool(self._awaited or self.receipts)

    def sort(self, wanted: Sequence[ToolCall]) -> tuple[list[Step], list[Call]]:
        """The steps of any hand-off or search, and the calls for the gate."""
        steps: list[Step] = []
        calls = []
        persona, turn = self._persona, self._turn
        for call in wanted:
            if call.name == HAND_OFF:
                steps += self._hand_off(call)
            elif call.name == MANUAL_SEARCH.name and persona.has_manual:
                steps += self._search(call, alone=all(c.name in (call.name, HAND_OFF) for c in wanted))
            elif self.quotations:
                # Whatever a manual says, it can't have anything done.
                self._outputs[call.call_id] = briefing.refusal("nothing can be done after reading the manual")
            elif self.screens and call.name != GUI_TOOL:
                self._outputs[call.call_id] = briefing.refusal(
                    "after reading the screen, only that is operated"
                )
            elif self.outside and call.name == GUI_TOOL:
                self._outputs[call.call_id] = briefing.refusal("the screen can't follow an outside tool")
            elif persona.may_call(persona.first, call.name) and not persona.may_call(self.role, call.name):
                self._outputs[call.call_id] = briefing.refusal(
                    f"the {self.role} agent doesn't have this tool"
                )
            elif self._is_repeat(call := self._for_gate(call)):
                self.repeating = True
                self._outputs[call.call_id] = briefing.refusal("this was already asked for in this turn")
            else:
                # Even a tool that doesn't exist: the gate explains that, and journals it.
                key = f"{self._run_id}-{call.call_id}"
                self._awaited[key] = call.call_id
                # Anyone may have written the app or sign that the model has read, so the car asks first.
                has_read = turn.with_picture or self._world.glimpse() is not None
                how = (turn.seat, turn.woken, has_read and call.name != GUI_TOOL, self._doubt(call))
                calls.append(Call(call.name, call.arguments, key, turn.number, "cloud", *how))
        return steps, calls

    def awaits(self, receipts: Sequence[Receipt]) -> bool:
        return receipts[0].call.key in self._awaited

    def settled(self, receipts: Sequence[Receipt]) -> None:
        self.receipts += (receipt for receipt in receipts if not is_a_finding(receipt))
        for receipt in receipts:
            call_id = self._awaited.pop(receipt.call.key)
            self._outputs[call_id] = briefing.tool_result(receipt)
            if is_outside(receipt.call.tool) and any("output" in o.details for o in receipt.outcomes):
                self.outside.add(call_id)
                self._outputs[call_id] = briefing.outside_result(receipt)
            if receipt.call.tool == GUI_TOOL and receipt.effects and self._world.glimpse():
                self.screens.add(call_id)
                self._outputs[call_id] = briefing.screen_result(receipt, self._world.screen_for_model(True))
                # On a new screen, the same call is another step.
                if receipt.status == "success" and receipt.effects[0].change != "screenshot":
                    self._asked = {gist for gist in self._asked if not gist.startswith(f"{SCREEN}.")}
            # What surely didn't happen may be tried again, for as long as the breaker lets it.
            self._asked -= {
                _gist(outcome.effect) for outcome in receipt.outcomes if outcome.status == "failed"
            }

    def searched(self, call_id: str, finding: Finding | None) -> None:
        self.searching.discard(call_id)
        self.quotations |= {call_id} if finding and finding.found else set()
        self._outputs[call_id] = briefing.search_result(finding)

    def take_outputs(self) -> dict[str, str]:
        outputs, self._outputs = self._outputs, {}
        return outputs

    def _for_gate(self, call: ToolCall) -> ToolCall:
        tool = self._persona.outside.get(call.name)
        return ToolCall(call.call_id, tool.service, tool.for_gate(call.arguments)) if tool else call

    def _doubt(self, call: ToolCall) -> Doubt:
        """The model only proposes. What the device didn't find in the words itself is a guess."""
        turn, reading = self._turn, self._turn.reading
        if self.outside:
            # Anyone may have written what an outside tool has said, so nothing follows from it unasked.
            return Doubt(hedged=True, reference="guessed")
        if reading is None or not isinstance(call.arguments, dict):
            return Doubt(reference="guessed")
        effects = self._world.preview(call.name, call.arguments, turn.seat).effects
        asked = (intent for intent in reading.intents if isinstance(intent, Do))
        heard = (
            e
            for intent in asked
            for e in self._world.preview(intent.tool, intent.arguments, turn.seat).effects
        )
        if set(map(_aim, effects)) <= set(map(_aim, heard)):
            return turn.doubt
        withheld = not reading.withheld.isdisjoint((call.name, *(effect.subject for effect in effects)))
        return Doubt(turn.doubt.leftover, turn.doubt.hedged or withheld, "guessed")

    def _is_repeat(self, call: ToolCall) -> bool:
        """A new call_id doesn't make "two degrees warmer" a new request."""
        if not isinstance(call.arguments, dict):
            return False
        effects = self._world.preview(call.name, call.arguments, self._turn.seat).effects
        gists = {_gist(effect) for effect in effects if effect.change != "halt"}
        if gists & self._asked:
            return True
        self._asked |= gists
        return False

    def _search(self, call: ToolCall, alone: bool) -> list[Step]:
        query = call.arguments.get("query") if isinstance(call.arguments, dict) else None
        if not (isinstance(query, str) and query.strip()):
            self._outputs[call.call_id] = briefing.refusal("query: should be a question")
        elif not alone or len(self.searching) >= _SEARCHES_AT_ONCE:
            self._outputs[call.call_id] = briefing.refusal("search once your other calls have their results")
        else:
            self.searching.add(call.call_id)
            query = query[:1000].encode(errors="replace").decode()
            return [look_up(self._turn.number, query, self._turn.book, call.call_id)]
        return []

    def _hand_off(self, call: ToolCall) -> list[Step]:
        wanted = call.arguments.get("agent") if isinstance(call.arguments, dict) else None
        others = self._persona.neighbours(self.role)
        if wanted not in others:
            self._outputs[call.call_id] = briefing.refusal(f"agent: should be one of {', '.join(others)}")
            return []
        self.role = str(wanted)
        self._outputs[call.call_id] = json.dumps(
            {"status": "success", "msg": f"you are now the {wanted} agent"}
        )
        return [self._persona.configuration(self.role)]


def is_a_finding(receipt: Receipt) -> bool:
    """An outside tool has looked something up, which changes nothing that the car should tell of."""
    return is_outside(receipt.call.tool) and receipt.status == "success" and receipt.effects[0].change == READ


def _aim(effect: Effect) -> tuple[object, ...]:
    return effect.name, effect.signal, effect.target, effect.arguments.get("contact")


def _gist(effect: Effect) -> str:
    if effect.verb == "undo":
        return "undo"
    aim = effect.verb if effect.verb in ("increase", "decrease") else effect.target
    return f"{effect.signal or effect.name} {aim} {sorted(effect.arguments.items())}"
