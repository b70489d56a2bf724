"""Sets the car's functions, answers from its signals, and takes whatever no other skill has taken."""

from cockpit.core import intents
from cockpit.core.intents import Intent
from cockpit.core.signals import Value, own_zone
from cockpit.dialogue.answers import answer, left_open
from cockpit.dialogue.turn import Clarification, Turn
from cockpit.skills.controls.scenes import fitting_variant
from cockpit.skills.skill import Skill

_REMARKS: dict[Intent, str] = {
    intents.Answer(True): "consent_no_question",
    intents.Answer(False): "leave",
    intents.Leave(): "leave",
    intents.Help(): "help",
    intents.Goodbye(): "goodbye",
}


class Controls(Skill):
    name = "controls"

    def takes(self, turn: Turn, intent: Intent) -> bool:
        return True

    def take_up(self, turn: Turn, intent: Intent) -> None:
        book = turn.book
        match intent:
            case intents.Do():
                turn.calls.append((intent, "device"))
            case intents.Ask():
                turn.remarks += answer(book, intent, turn.seat, self.world)
            case intents.Scene(name) if variant := fitting_variant(self.parts.scenes, name, self.world):
                first_scene = all(origin != "scene" for _, origin in turn.calls)
                turn.scene_phrase = variant.say if first_scene else None
                turn.calls += [(call, "scene") for call in variant.calls_for(turn.seat)]
            case intents.Named("controls.name"):
                turn.remarks.append(book.say("introduction", name=book.say("own_name")))
            case intents.Named("controls.units"):
                turn.remarks.append(book.say("units_changed"))
            case intents.Named("controls.anything_open"):
                turn.remarks += left_open(book, self.world)
            case intents.Named("controls.sync") if isinstance(
                own := self._own_temperature(turn), int | float
            ):
                arguments = {"zone": "all", "device": "ac_temp", "action": "set", "value": own}
                turn.calls.append((intents.Do("hvac_seat_control", arguments), "device"))
            case intents.Missing(slot):
                asked = Clarification(book.say(f"missing_{slot}"), {"missing": intent})
                turn.clarification = turn.clarification or asked
            case intents.Unsupported(topic=topic) if topic:
                turn.remarks.append(book.say(f"lacks_{topic}"))
            case intents.Unsupported(device=device) if device:
                turn.remarks.append(book.about(device, (), "cannot_adjust"))
            case intents.Unsupported(timed=True):
                turn.remarks.append(book.say("not_now"))
            case intents.Unsupported(what) if what:
                turn.remarks.append(book.say("unsupported_named", what=what[:40]))
            case intents.Answer() | intents.Leave() | intents.Help() | intents.Goodbye():
                turn.remarks.append(book.say(_REMARKS[intent]))
            case _:
                turn.remarks.append(book.say("unsupported"))

    def _own_temperature(self, turn: Turn) -> Value | None:
        return self.world.value(f"ac_temp.{own_zone(turn.seat)}")
