"""Turns each intent of a turn that the device owns into calls, or into something to say."""

from cockpit.core import intents
from cockpit.dialogue import deferring
from cockpit.dialogue.answers import answer
from cockpit.dialogue.events import Hush
from cockpit.dialogue.remembering import use_memory
from cockpit.dialogue.scenes import Scenes, fitting_variant
from cockpit.dialogue.timers import Timers
from cockpit.dialogue.turn import Turn
from cockpit.dialogue.world import World


def take_up(turn: Turn, wish: intents.Intent, world: World, scenes: Scenes, timers: Timers) -> None:
    book = turn.book
    # A number may be spoken in words, which no pattern would mask.
    if any(call and call.tool == "phone_call" for call in _calls_in(wish)):
        turn.shareable_words = ""
    match wish:
        case intents.Do():
            turn.calls.append((wish, "device"))
        case intents.Ask():
            turn.remarks += answer(book, wish, turn.seat, world)
        case intents.Scene(name):
            if variant := fitting_variant(scenes, name, world):
                first_scene = all(origin != "scene" for _, origin in turn.calls)
                turn.scene_phrase = variant.say if first_scene else None
                turn.calls += [(call, "scene") for call in variant.calls_for(turn.seat)]
            else:
                turn.remarks.append(book.say("unsupported"))
        case intents.Later():
            deferring.set_timer(turn, wish, timers, world)
        case intents.Timers():
            deferring.list_or_cancel(turn, wish, timers, world)
        case intents.Remember() | intents.Recall() | intents.Forget() | intents.Prefer():
            turn.shareable_words, turn.personal = "", True
            use_memory(turn, wish, world)
        case intents.Missing():
            turn.missing = turn.missing or wish
        case intents.Unsupported(timed=True):
            turn.remarks.append(book.say("not_now"))
        case intents.Unsupported(what):
            turn.remarks.append(
                book.say("unsupported_named", what=what[:40]) if what else book.say("unsupported")
            )
        case intents.Stop():
            # Nothing moves, so it is the sound that should stop.
            turn.steps.append(Hush())
            turn.calls.append((intents.Do("media_manager", {"intent": "pause"}), "device"))
        case intents.Answer(yes):
            turn.remarks.append(book.say("consent_no_question" if yes else "leave"))
        case intents.Leave():
            turn.remarks.append(book.say("leave"))
        case intents.Help():
            turn.remarks.append(book.say("help"))
        case intents.Goodbye():
            turn.remarks.append(book.say("goodbye"))


def _calls_in(wish: intents.Intent) -> tuple[intents.Do | None, ...]:
    if isinstance(wish, intents.Later):
        return wish.calls
    return (
        wish.partial if isinstance(wish, intents.Missing) else wish if isinstance(wish, intents.Do) else None,
    )
