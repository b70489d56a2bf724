"""The car's own words for its functions and timers, so that a page can show any profile."""

import math

from cockpit.agent.agent import Agent
from cockpit.console import events
from cockpit.dialogue.reports import in_words
from cockpit.skills.timers.schedule import Deferred


def functions_of(agent: Agent) -> dict[str, events.Function]:
    profile, books = agent.rulebook.profile, agent.rulebook.books.items()
    start = profile.at_start()
    return {
        signal: events.Function(
            name={language: book.noun(device.name) for language, book in books},
            choices={
                c: {language: book.amount(device, c) for language, book in books} for c in device.choices
            },
            writable=device.writable,
            start=start.get(signal),
        )
        for signal, device in profile.signals.items()
    }


def timer_of(agent: Agent, timer: Deferred) -> events.Timer:
    return events.Timer(
        number=timer.number,
        action={language: in_words(book, timer.effects) for language, book in agent.rulebook.books.items()},
        seconds_left=None if timer.due_at is None else max(0, math.ceil(timer.due_at - agent.world.now())),
        when=timer.when,
    )
