"""Timers, by voice: set, list and cancel."""

import math

from cockpit.core import intents
from cockpit.core.calls import DEFAULT_RULE, Decision
from cockpit.core.hazards import WAYS_OUT
from cockpit.dialogue import reports
from cockpit.dialogue.events import TickAfter
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.dialogue.timers import MAX_DELAY_S, MAX_TIMERS, Deferred, Timers
from cockpit.dialogue.turn import Turn
from cockpit.dialogue.world import World


def set_timer(turn: Turn, later: intents.Later, timers: Timers, world: World) -> None:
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


def list_or_cancel(turn: Turn, request: intents.Timers, timers: Timers, world: World) -> None:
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
