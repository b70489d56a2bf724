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
            said = book.say("clock_time", time=book.time_of_day(now))
        else:
            weekday = book.say("clock_weekdays").split()[now.weekday()]
            month = book.say("clock_months").split()[now.month - 1]
            said = book.say("clock_date", weekday=weekday, month=month, day=now.day)
        turn.remarks.append(said)
