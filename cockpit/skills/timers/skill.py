"""Timers, by voice: set, list and cancel."""

import math
from collections.abc import Mapping

from cockpit.core import intents
from cockpit.core.calls import DEFAULT_RULE, Decision
from cockpit.core.hazards import WAYS_OUT
from cockpit.core.intents import Intent
from cockpit.dialogue import reports
from cockpit.dialogue.conversation import Conversation
from cockpit.dialogue.events import SessionEnded, Step, Tick, TickAfter
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.dialogue.prompt import Rank
from cockpit.dialogue.turn import Turn
from cockpit.dialogue.world import World
from cockpit.skills.skill import Parts, Skill
from cockpit.skills.timers.schedule import MAX_DELAY_S, MAX_TIMERS, Deferred, Schedule


class Deferring(Skill):
    name, intents = "timers", (intents.Later, intents.Timers)

    def __init__(self, conversation: Conversation, parts: Parts) -> None:
        super().__init__(conversation, parts)
        self._schedule = Schedule()

    def take_up(self, turn: Turn, intent: Intent) -> None:
        if isinstance(intent, intents.Later):
            _set_timer(turn, intent, self._schedule, self.world)
        elif isinstance(intent, intents.Timers):
            _list_or_cancel(turn, intent, self._schedule, self.world)

    def handle(self, event: object) -> list[Step]:
        if isinstance(event, SessionEnded):
            self._schedule = Schedule()
        return self._fire() if isinstance(event, Tick) and self._schedule.waiting else []

    def status(self) -> Mapping[str, object]:
        return {"timers": len(self._schedule.waiting)}

    def _fire(self) -> list[Step]:
        talk, world = self.talk, self.world
        self._schedule.lapse(world.now(), world)
        # One thing at a time, so that a yes can never be meant for another question.
        if talk.rank > Rank.ORDINARY or world.acting():
            return []
        if (timer := self._schedule.take_due(world.now(), world, may_ask=not talk.cloud.busy)) is None:
            return []
        talk.cloud.change_subject()
        turn = talk.new_turn(timer.seat, timer.language)
        turn.woken, turn.doubtful, turn.doubt = timer.woken, timer.doubtful, timer.doubt
        turn.calls = [(call, "timer") for call in timer.calls]
        return talk.carry_out(turn)


def _set_timer(turn: Turn, later: intents.Later, timers: Schedule, world: World) -> None:
    book = turn.book
    previews = [world.preview(call.tool, call.arguments, turn.seat) for call in later.calls]
    effects = [effect for preview in previews for effect in preview.effects]
    if refused := [preview for preview in previews if _never_allowed(preview.decision)]:
        turn.remarks += reports.report(book, refused)
    elif world.value("power_state") == "off":
        turn.remarks.append(book.say("timer_car_off"))
    elif not effects or len(timers.waiting) >= MAX_TIMERS or (later.after_s or 0) > MAX_DELAY_S:
        turn.remarks.append(book.say("timer_limit", timers=MAX_TIMERS, hours=MAX_DELAY_S // 3600))
    else:
        # A red light is a stop, and no place to get out.
        lets_out = any(
            book.profile.hazard_of(effect.subject, effect.change) in WAYS_OUT for effect in effects
        )
        when = "parked" if later.when and lets_out else later.when
        due_at = None if when else world.now() + (later.after_s or 0)
        asks = any(preview.decision.verdict != "allow" for preview in previews)
        how = (turn.seat, book.language, turn.woken, turn.doubtful, turn.doubt)
        timer = Deferred(later.calls, due_at, when, *how, asks)
        timers.waiting.append(timer)
        turn.steps.append(TickAfter(later.after_s or 0))
        turn.remarks.append(book.say("timer_set", timer=_in_words(book, timer, world)))


def _list_or_cancel(turn: Turn, request: intents.Timers, timers: Schedule, world: World) -> None:
    book = turn.book
    found = timers.matching(request.devices)
    if request.action == "cancel":
        # Like windows and seats, another seat's timers are not a passenger's to touch.
        found = [timer for timer in found if turn.seat in ("driver", "unknown", timer.seat)]
        timers.waiting = [timer for timer in timers.waiting if timer not in found]
    if not found:
        return turn.remarks.append(book.say("timer_none"))
    listed = book.listed(_in_words(book, timer, world) for timer in found)
    return turn.remarks.append(book.say(f"timer_{request.action}", timers=listed))


def _never_allowed(decision: Decision) -> bool:
    """A refusal that no change in the car could lift isn't put off with a promise."""
    return decision.verdict == "invalid" or (decision.verdict == "block" and decision.rule == DEFAULT_RULE)


def _in_words(book: Phrasebook, timer: Deferred, world: World) -> str:
    previews = [world.preview(call.tool, call.arguments, timer.seat) for call in timer.calls]
    action = reports.in_words(book, [effect for preview in previews for effect in preview.effects])
    if timer.due_at is None:
        return book.say(f"timer_when_{timer.when}", action=action)
    seconds = max(1, math.ceil(timer.due_at - world.now() - 0.01))
    unit, count = ("second", seconds) if seconds < 120 and seconds != 60 else ("minute", round(seconds / 60))
    unit, count = ("hour", count // 60) if unit == "minute" and count % 60 == 0 else (unit, count)
    return book.say("timer_after", action=action, time=book.say(unit + "s" * (count != 1), count=count))
