"""Tells the time and the date, in the head unit's time zone."""

from datetime import datetime

from cockpit.core.intents import Intent, Named
from cockpit.dialogue.turn import Turn
from cockpit.skills.skill import Skill


class TimeAndDate(Skill):
    name = "clock"

    def take_up(self, turn: Turn, intent: Intent) -> None:
        book, now = turn.book, datetime.now()
        if intent == Named("clock.time"):
            half = book.say("clock_halves").split()[now.hour // 12]
            said = book.say("clock_time", hour=now.hour % 12 or 12, minute=f"{now.minute:02}", half=half)
        else:
            weekday = book.say("clock_weekdays").split()[now.weekday()]
            month = book.say("clock_months").split()[now.month - 1]
            said = book.say("clock_date", weekday=weekday, month=month, day=now.day)
        turn.remarks.append(said)
