"""Timers, by voice: set, list, change and cancel."""

import math
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, timedelta

from cockpit.core import intents
from cockpit.core.calls import DEFAULT_RULE, Decision
from cockpit.core.hazards import WAYS_OUT
from cockpit.core.intents import Context, Intent, Reading
from cockpit.dialogue import reports
from cockpit.dialogue.conversation import Conversation
from cockpit.dialogue.events import SessionEnded, Step, Tick, TickAfter
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.dialogue.prompt import Rank
from cockpit.dialogue.turn import Turn
from cockpit.dialogue.world import World
from cockpit.nlu.languages import Languages, Reviser
from cockpit.nlu.tags import Token
from cockpit.nlu.text import Text, units_of
from cockpit.nlu.tokens import tokenise
from cockpit.skills.skill import Parts, Skill
from cockpit.skills.timers.schedule import MAX_DELAY_S, MAX_TIMERS, Deferred, Schedule

_JUST_SET_S = 30.0


class Deferring(Skill):
    name, intents = "timers", (intents.Later, intents.Timers)

    def __init__(self, conversation: Conversation, parts: Parts) -> None:
        super().__init__(conversation, parts)
        self._schedule = Schedule()
        self._last_set: tuple[Turn | None, float] = None, -math.inf

    @classmethod
    def reviser(cls, languages: Languages) -> Reviser:
        def revise(words: Text, reading: Reading, context: Context) -> Reading:
            """Just after a timer was set, "cancel that" and "make that five" are about it."""
            if not (context.timer_just_set and (found := languages.intent(cls.name, words))):
                return reading
            if found.name == "timers.cancel":
                return reading.meaning(intents.Timers("cancel", place=-1))
            grammar, units = languages.grammars[reading.language], units_of(found.slots.get("length", ""))
            match [t for t in tokenise(units, grammar.alphabet.spell(units), grammar) if t.kind != "tail"]:
                case [Token("span" | "delay", number=seconds)]:
                    return reading.meaning(intents.Timers("change", length_s=seconds, place=-1))
                case [Token("amount", "", number=minutes)]:
                    return reading.meaning(intents.Timers("change", length_s=60 * minutes, place=-1))
            return reading

        return revise

    def add_to(self, context: Context) -> Context:
        turn, at = self._last_set
        fresh = turn is self.talk.latest and self.world.now() - at < _JUST_SET_S and self.talk.prompt is None
        return replace(context, timer_just_set=fresh and bool(self._schedule.waiting))

    def take_up(self, turn: Turn, intent: Intent) -> None:
        before = list(self._schedule.waiting)
        if isinstance(intent, intents.Later):
            _set_timer(turn, intent, self._schedule, self.world)
        elif isinstance(intent, intents.Timers):
            (_change if intent.action == "change" else _list_or_cancel)(
                turn, intent, self._schedule, self.world
            )
        if any(timer not in before for timer in self._schedule.waiting):
            self._last_set = turn, self.world.now()

    def handle(self, event: object) -> list[Step]:
        if isinstance(event, SessionEnded):
            self._schedule = Schedule()
        return self._fire() if isinstance(event, Tick) and self._schedule.waiting else []

    def status(self) -> Mapping[str, object]:
        return {"timers": tuple(self._schedule.waiting)}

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
    book, time_of_day = turn.book, ""
    if later.at_minutes:
        now = datetime.now()
        midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
        times = (
            midnight + timedelta(days=day, minutes=minute) for day in (0, 1) for minute in later.at_minutes
        )
        due = min(time for time in times if time > now)
        # By timestamps, so that a change to summer time counts.
        later, time_of_day = replace(later, after_s=due.timestamp() - now.timestamp()), book.time_of_day(due)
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
        timer = Deferred(later.calls, tuple(effects), due_at, when, *how, asks, later.after_s, time_of_day)
        timers.waiting.append(timer)
        turn.steps.append(TickAfter(later.after_s or 0))
        turn.remarks.append(book.say("timer_set", timer=_in_words(book, timer, world)))


def _change(turn: Turn, request: intents.Timers, timers: Schedule, world: World) -> None:
    book, length_s = turn.book, request.length_s or 0
    found = [timer for timer in timers.matching(request) if turn.seat in ("driver", "unknown", timer.seat)]
    if not found:
        return turn.remarks.append(book.say("timer_not_yours" if timers.matching(request) else "timer_none"))
    if not 0 < length_s <= MAX_DELAY_S:
        return turn.remarks.append(book.say("timer_limit", timers=MAX_TIMERS, hours=MAX_DELAY_S // 3600))
    timer = replace(found[0], due_at=world.now() + length_s, when=None, length_s=length_s, time_of_day="")
    timers.waiting[timers.waiting.index(found[0])] = timer
    turn.steps.append(TickAfter(length_s))
    return turn.remarks.append(book.say("timer_set", timer=_in_words(book, timer, world)))


def _list_or_cancel(turn: Turn, request: intents.Timers, timers: Schedule, world: World) -> None:
    book = turn.book
    found = timers.matching(request)
    if request.action == "cancel":
        # Like windows and seats, another seat's timers are not a passenger's to touch.
        theirs = [timer for timer in found if turn.seat in ("driver", "unknown", timer.seat)]
        if found and not theirs:
            return turn.remarks.append(book.say("timer_not_yours"))
        found = theirs
        timers.waiting = [timer for timer in timers.waiting if timer not in found]
    if not found:
        return turn.remarks.append(book.say("timer_none"))
    listed = book.listed(_in_words(book, timer, world) for timer in found)
    return turn.remarks.append(book.say(f"timer_{request.action}", timers=listed))


def _never_allowed(decision: Decision) -> bool:
    """A refusal that no change in the car could lift isn't put off with a promise."""
    return decision.verdict == "invalid" or (decision.verdict == "block" and decision.rule == DEFAULT_RULE)


def _in_words(book: Phrasebook, timer: Deferred, world: World) -> str:
    action = reports.in_words(book, timer.effects)
    if timer.due_at is None:
        return book.say(f"timer_when_{timer.when}", action=action)
    if timer.time_of_day:
        return book.say("timer_at", action=action, time=timer.time_of_day)
    return book.say(
        "timer_after",
        action=action,
        time=_duration(book, max(1, math.ceil(timer.due_at - world.now() - 0.01))),
    )


def _duration(book: Phrasebook, seconds: int) -> str:
    """Exact for a length that anyone would ask for, and to the minute for what is left of a long one."""
    if seconds < 120 and seconds != 60:
        counts = {"second": seconds}
    else:
        seconds = round(seconds / 60) * 60 if seconds % 5 else seconds
        counts = {"hour": seconds // 3600, "minute": seconds // 60 % 60, "second": seconds % 60}
    return " ".join(
        book.say(unit + "s" * (count != 1), count=count) for unit, count in counts.items() if count
    )
