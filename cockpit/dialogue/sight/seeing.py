"""Gives each question about what can be seen to its part, and speaks up about the driver and the cameras."""

import math
from collections.abc import Sequence

from cockpit.core.intents import Do, Reading, See
from cockpit.core.sight import MODES, CameraChanged, Light, Mode
from cockpit.core.signals import Value
from cockpit.dialogue.cloud.turns import CloudTurns
from cockpit.dialogue.events import Heard, Say, Step, SwitchCameras, reply
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.dialogue.sight.lights import about_lights, chosen, explained
from cockpit.dialogue.sight.limits import limit_in_words
from cockpit.dialogue.sight.pictures import Pictures
from cockpit.dialogue.turn import Turn
from cockpit.dialogue.world import World

_CHOICE_LASTS_S = 30.0
_BETWEEN_SUGGESTIONS_S = 900.0


class Seeing:
    def __init__(self, world: World, cloud: CloudTurns, mode: Mode, suggest_rest: bool) -> None:
        self.pictures = Pictures(world, cloud, mode)
        self._world = world
        self._suggest_rest = suggest_rest
        self._suggested_at = -math.inf
        self._told_of_spell = False
        self._offer: tuple[Turn, Sequence[Light], float] | None = None
        self._driver: Value | None = None

    def take_up(self, turn: Turn, heard: Heard, wish: See) -> list[Step]:
        book, sights, pictures = turn.book, self._world.sights(), self.pictures
        match wish.what:
            case "light":
                steps, offered = about_lights(turn, sights)
                self._offer = (turn, offered, self._world.now()) if offered else None
                return steps
            case "limit":
                return [
                    Say(limit_in_words(book, sights, self._world.value("speed_limit_kmh")), book.language)
                ]
            case "this":
                return pictures.look(turn, heard, wish)
            case "earlier":
                return pictures.earlier(turn, heard)
            case "take":
                return pictures.take(turn, heard, wish)
            case "refer":
                return pictures.refer(turn, heard, wish)
            case "delete":
                return pictures.delete(book, wish)
            case _:
                return self._set(turn, wish)

    def as_answer(self, heard: Heard, reading: Reading) -> list[Step] | None:
        """None if the words answer no question of ours."""
        offer = self._offer
        is_open = offer and self._world.now() - offer[2] < _CHOICE_LASTS_S and heard.address != "overheard"
        commands = any(isinstance(wish, Do) and "device" in wish.arguments for wish in reading.intents)
        if offer and is_open and not commands and (light := chosen(heard.text, offer[1])):
            self._offer = None
            return explained(offer[0], light)
        return self.pictures.as_answer(heard, reading)

    def new_subject(self) -> None:
        self._offer = None
        self.pictures.new_subject()

    def set_mode(self, mode: Mode) -> list[Step]:
        self.pictures.mode = mode
        return self.pictures.stop_sharing("road", "screen") if mode == "voice_only" else []

    def tick(self, book: Phrasebook, may_speak: bool) -> list[Step]:
        world, steps = self._world, self.pictures.tick()
        driver = world.value("driver_id") or self._driver
        if world.value("power_state") == "off" or driver != self._driver:
            # Leave to share, like the pictures themselves, is for one driver's drive.
            self._driver = driver
            steps += self.pictures.clear()
        attention = world.sights().driver.attention_state
        self._told_of_spell &= attention in ("drowsy", "unknown")
        due = attention == "drowsy" and self._suggest_rest and not self._told_of_spell
        rested = world.now() - self._suggested_at >= _BETWEEN_SUGGESTIONS_S
        if due and rested and may_speak and world.value("gear") != "P" and not self.pictures.question:
            self._suggested_at, self._told_of_spell = world.now(), True
            steps += reply(book, [book.say("rest_suggestion")])
        return steps

    def camera_changed(self, book: Phrasebook, news: CameraChanged) -> list[Step]:
        if news.state == "off":
            return self.pictures.stop_sharing("road")
        told = book.say(f"camera_is_{news.state}", camera=book.say(f"camera_of_{news.role}"))
        return reply(book, [told]) if self._world.value("power_state") != "off" else []

    def _set(self, turn: Turn, wish: See) -> list[Step]:
        book, steps = turn.book, list[Step]()
        # Anyone may ask not to be filmed.
        if turn.seat not in ("driver", "unknown") and (wish.what, wish.setting) != ("cameras", "off"):
            return reply(book, [book.say("sight_driver_only")])
        if wish.what == "cameras" and not self._world.sights().states:
            return reply(book, [book.say("camera_absent")])
        if wish.what == "cameras":
            steps.append(SwitchCameras(wish.setting == "on"))
        elif wish.what == "rest":
            self._suggest_rest = wish.setting == "on"
        else:
            steps += self.set_mode(next(mode for mode in MODES if mode == wish.setting))
        return steps + reply(book, [book.say(f"sight_{wish.what}_{wish.setting}")])
