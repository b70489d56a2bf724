"""Answers from what the cameras see, and speaks up about a drowsy driver or a failed camera."""

import functools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from cockpit.core.intents import Context, Do, Reading, See
from cockpit.core.signals import Value
from cockpit.core.vision import MODES, CameraChanged, ScreenCaptured, Telltale
from cockpit.dialogue.conversation import Conversation
from cockpit.dialogue.events import Chosen, Heard, Permitted, Say, SessionEnded, SkillStep, Step, Tick, reply
from cockpit.dialogue.prompt import Prompt, Rank
from cockpit.dialogue.turn import Turn
from cockpit.nlu.languages import Languages, Reviser
from cockpit.skills.car import Car
from cockpit.skills.skill import Parts, Site, Skill
from cockpit.skills.vision.child_presence import ChildPresence
from cockpit.skills.vision.connect import check_cameras, check_child_alert, with_cameras
from cockpit.skills.vision.reading import revise
from cockpit.skills.vision.sharing import CaptureScreen, Pictures
from cockpit.skills.vision.speed_limit import limit_in_words
from cockpit.skills.vision.telltale_answers import about_lights, chosen, explained

_CHOICE_LASTS_S = 30.0
_BETWEEN_SUGGESTIONS_S = 900.0


@dataclass(frozen=True)
class SwitchCameras(SkillStep):
    on: bool


class Vision(Skill):
    name = "vision"
    checks = {"cameras": check_cameras, "child alert": check_child_alert}

    def __init__(self, conversation: Conversation, parts: Parts) -> None:
        super().__init__(conversation, parts)
        self._pictures = Pictures(conversation, parts.cameras.mode)
        if parts.car.raise_alert:
            # Straight from the signals, so that no fault in the dialogue can keep the alarm back.
            seats = conversation.book.profile.seats
            parts.signals.listen(ChildPresence(parts.signals, parts.clock, parts.car.raise_alert, seats).look)
        self._suggest_rest = parts.cameras.suggest_rest
        self._suggested_at = -math.inf
        self._told_of_spell = False
        self._driver: Value | None = None
        self._captures = 0

    @classmethod
    def reviser(cls, languages: Languages) -> Reviser:
        return functools.partial(revise, languages)

    @classmethod
    async def connect(cls, car: Car, site: Site) -> Car:
        return with_cameras(car, site)

    @property
    def busy(self) -> bool:
        return self._captures > 0

    def status(self) -> Mapping[str, object]:
        pictures = self._pictures
        return {
            "vision_mode": pictures.mode,
            "picture_in_use": pictures.in_mind,
            "shots": pictures.album.shots,
        }

    def add_to(self, context: Context) -> Context:
        return replace(context, seeing=self._pictures.in_mind)

    def before_cloud(self, turn: Turn) -> list[Step]:
        return self._pictures.beside(turn)

    def answer(self, turn: Turn, reading: Reading) -> list[Step] | None:
        if not (request := next((intent for intent in reading.intents if isinstance(intent, See)), None)):
            return None
        book, sights, pictures = turn.book, self.world.sights(), self._pictures
        match request.what:
            case "light":
                steps, offered = about_lights(turn, sights)
                if offered:
                    hear_choice = functools.partial(self._hear_choice, turn, offered)
                    self.talk.open(Prompt(self, self.world.now() + _CHOICE_LASTS_S, hear_choice))
                return steps
            case "limit":
                on_map, unit = self.world.value("speed_limit_kmh"), self.parts.signals.profile.road_signs
                return [Say(limit_in_words(book, sights, on_map, unit == "mph"), book.language)]
            case "this":
                return pictures.look(turn, turn.heard, request)
            case "earlier":
                return pictures.earlier(turn, turn.heard)
            case "take":
                return pictures.take(turn, turn.heard, request)
            case "refer":
                return pictures.refer(turn, turn.heard, request)
            case "delete":
                return pictures.delete(book, request)
        return self._set(turn, request)

    def perform(self, step: Step) -> list[Step]:
        car, post = self.parts.car, self.parts.post
        if isinstance(step, SwitchCameras) and car.cameras:
            car.cameras.switch(step.on)
            post(step)
        elif isinstance(step, CaptureScreen) and car.screen:
            self._captures += 1
            car.screen.photograph(lambda jpeg: post(ScreenCaptured(step.turn, jpeg)))
        return []

    def handle(self, event: object) -> list[Step]:
        pictures, book = self._pictures, self.talk.book
        match event:
            case Tick():
                return [*pictures.tick(), *self._watch_cabin()]
            case ScreenCaptured():
                self._captures -= 1
                return pictures.captured(event)
            case CameraChanged(role, state):
                self.talk.cloud.change_subject()
                if state == "off":
                    return pictures.stop_sharing("road")
                told = book.say(f"camera_is_{state}", camera=book.say(f"camera_of_{role}"))
                return reply(book, [told]) if self.world.value("power_state") != "off" else []
            case Permitted(camera=camera, screen=screen):
                if self.parts.car.cameras and camera is not None:
                    self.parts.car.cameras.switch(camera)
                withdrawn = pictures.forget_the_road() if camera is False else []
                return withdrawn + (pictures.stop_sharing("screen") if screen is False else [])
            case Chosen(vision=mode) if mode:
                pictures.mode = mode
            case SessionEnded():
                return pictures.clear()
        return []

    def _hear_choice(
        self, turn: Turn, offered: Sequence[Telltale], heard: Heard, reading: Reading
    ) -> list[Step] | None:
        commands = any(isinstance(intent, Do) and "device" in intent.arguments for intent in reading.intents)
        if heard.address == "overheard" or commands or not (telltale := chosen(heard.text, offered)):
            return None
        self.talk.close_prompt()
        return explained(turn, telltale)

    def _watch_cabin(self) -> list[Step]:
        talk, world, steps = self.talk, self.world, list[Step]()
        driver = world.value("driver_id") or self._driver
        if self._driver not in (None, driver) and self.parts.car.cameras:
            self.parts.car.cameras.start_afresh()
        if world.value("power_state") == "off" or driver != self._driver:
            # Leave to share, like the pictures themselves, is for one driver's drive.
            self._driver = driver
            steps += self._pictures.clear()
        attention = world.sights().driver.attention_state
        self._told_of_spell &= attention in ("drowsy", "unknown")
        if (
            attention != "drowsy"
            or self._told_of_spell
            or not self._suggest_rest
            or world.value("gear") == "P"
        ):
            return steps
        asking = talk.rank > Rank.ORDINARY or talk.prompt_of(self._pictures)
        too_soon = world.now() - self._suggested_at < _BETWEEN_SUGGESTIONS_S
        if not (asking or too_soon or talk.cloud.busy or talk.cloud.access.in_call):
            self._suggested_at, self._told_of_spell = world.now(), True
            steps += talk.say("rest_suggestion")
        return steps

    def _set(self, turn: Turn, request: See) -> list[Step]:
        book, steps = turn.book, list[Step]()
        # Anyone may ask not to be filmed.
        if turn.seat not in ("driver", "unknown") and (request.what, request.setting) != ("cameras", "off"):
            return reply(book, [book.say("sight_driver_only")])
        if request.what == "cameras" and not self.world.sights().states:
            return reply(book, [book.say("camera_absent")])
        if request.what == "cameras":
            steps.append(SwitchCameras(request.setting == "on"))
        elif request.what == "rest":
            self._suggest_rest = request.setting == "on"
        else:
            self._pictures.mode = next(mode for mode in MODES if mode == request.setting)
            steps += self._pictures.stop_sharing("road", "screen") if request.setting == "voice_only" else []
        return steps + reply(book, [book.say(f"sight_{request.what}_{request.setting}")])
