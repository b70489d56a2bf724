"""What every skill is. Its folder may also have `phrases/` and `replies/`, with a file for each language."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

import grpc

from cockpit.config.cameras import CameraSettings
from cockpit.config.settings import ManualPlace, Settings
from cockpit.core.bus import Listener
from cockpit.core.calls import Receipt
from cockpit.core.clock import Clock
from cockpit.core.intents import Context, Reading
from cockpit.core.services import Health, Service
from cockpit.dialogue.conversation import Conversation
from cockpit.dialogue.events import Step
from cockpit.dialogue.handler import Handler
from cockpit.nlu.languages import Languages, Reviser
from cockpit.nlu.text import Text
from cockpit.services.remote import Remote
from cockpit.skills.car import Car
from cockpit.skills.controls.scenes import Scenes
from cockpit.skills.memory.driver import DriverMemory
from cockpit.vehicle.signals import Signals


@dataclass(frozen=True)
class Site:
    """What a skill needs to connect its back end. Whatever it opens is closed with `stack`."""

    settings: Settings
    clock: Clock
    post: Listener
    stack: AsyncExitStack
    manual: ManualPlace | None = None

    def channel_to(self, address: str) -> grpc.aio.Channel:
        channel = self.settings.endpoint(address).aio_channel()
        self.stack.push_async_callback(channel.close, None)
        return channel


@dataclass(frozen=True)
class Parts:
    car: Car
    signals: Signals
    memory: DriverMemory
    scenes: Scenes
    cameras: CameraSettings
    clock: Clock
    post: Listener


class Skill(Handler):
    checks: ClassVar[Mapping[str, Callable[[Settings], Health]]] = {}
    """Its lines in `cockpit doctor`."""

    def __init__(self, conversation: Conversation, parts: Parts) -> None:
        self.talk, self.world, self.parts = conversation, conversation.world, parts

    @classmethod
    def folder(cls) -> Path:
        return Path(inspect.getfile(cls)).parent

    @classmethod
    def reviser(cls, languages: Languages) -> Reviser:
        """Has its say on every reading. By default, an utterance that is one of its `intents` means that."""

        def revise(words: Text, reading: Reading, _: Context) -> Reading:
            found = languages.intent(cls.name, words)
            return reading.meaning(found) if found else reading

        return revise

    @classmethod
    async def connect(cls, car: Car, site: Site) -> Car:
        """Gives the car with this skill's real back end in it."""
        return car

    @classmethod
    def service(cls, car: Car, memory: DriverMemory) -> Service | None:
        """What the gate sends its commands to."""
        return car.services.get(cls.name)

    def perform(self, step: Step) -> list[Step]:
        """Does the I/O of a step that is its own, and gives the steps that follow at once."""
        return []

    def concerns(self, receipts: Sequence[Receipt]) -> bool:
        return any(effect.subject == self.name for receipt in receipts for effect in receipt.effects)


def with_remote(car: Car, service: Remote, site: Site) -> Car:
    """It takes the place of a simulated service."""
    site.stack.push_async_callback(service.close)
    others, services = car.activity, {**car.services, service.name: service}
    return replace(car, services=services, activity=lambda: replace(others(), **service.activity()))
