"""Chooses the car and the sound device: real, from files, or simulated."""

import contextlib
import logging
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, replace

from cockpit.audio import Device, FileDevice, SoundCard, sound_card_problem
from cockpit.config.connections import Endpoint
from cockpit.config.settings import AudioSettings, Settings
from cockpit.core.clock import Clock
from cockpit.core.errors import CockpitError
from cockpit.core.services import Activity, Order, Report, Service
from cockpit.core.signals import Profile
from cockpit.daemon.options import RunOptions
from cockpit.sim.cabin import Cabin
from cockpit.sim.server import serve, stop_serving
from cockpit.sim.services import SimulatedMedia, SimulatedNavigation, SimulatedPhone
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.skills.car import Car
from cockpit.vehicle.connect import link_for
from cockpit.vehicle.grpc_link import GrpcLink
from cockpit.vehicle.link import VehicleLink

log = logging.getLogger(__name__)


def simulated_car(link: VehicleLink, clock: Clock) -> Car:
    phone, media, navigation = SimulatedPhone(clock), SimulatedMedia(clock), SimulatedNavigation(clock)

    def activity() -> Activity:
        return Activity(media.playing, media.title, navigation.destination, phone.line)

    services = {"media": media, "navigation": navigation, "phone": phone}
    return Car(link, services, phone.contacts, activity, media.duck, is_simulated=lambda: True)


@contextlib.asynccontextmanager
async def simulator_over_grpc(vehicle: SimulatedVehicle, clock: Clock) -> AsyncIterator[Car]:
    server, address = await serve(vehicle, "127.0.0.1:0")
    link = GrpcLink(Endpoint(address))
    try:
        yield simulated_car(link, clock)
    finally:
        await link.close()
        await stop_serving(server, vehicle)


@contextlib.asynccontextmanager
async def real_car(settings: Settings, profile: Profile, clock: Clock) -> AsyncIterator[Car]:
    link = link_for(settings, profile, clock)
    try:
        yield await _perhaps_simulated(link, clock) if isinstance(link, GrpcLink) else Car(link)
    finally:
        await link.close()


async def _perhaps_simulated(link: GrpcLink, clock: Clock) -> Car:
    """Simulated services go only to a vehicle that has said, by now, that it is the simulator."""

    def is_simulated() -> bool:
        return bool(link.description and link.description.simulator)

    with contextlib.suppress(Exception):
        if (await link.describe()).simulator:
            car = simulated_car(link, clock)
            services = {name: _WhileSimulated(one, is_simulated) for name, one in car.services.items()}
            return replace(car, services=services, is_simulated=is_simulated)
    return Car(link, is_simulated=is_simulated)


@dataclass(frozen=True)
class _WhileSimulated:
    """A real car may take over the address. There, a simulated phone would claim to have called for help."""

    service: Service
    is_simulated: Callable[[], bool]

    def perform(self, order: Order) -> None:
        if self.is_simulated():
            self.service.perform(order)
        else:
            order.report(Report(False, "unavailable"))


def sound_card(settings: AudioSettings) -> SoundCard:
    return SoundCard(
        settings.microphone, settings.loudspeaker, layout=settings.channels, loopback=settings.loopback
    )


def has_sound(options: RunOptions, settings: AudioSettings) -> bool:
    if options.input or options.output or options.typed_only:
        return bool(options.input or options.output)
    problem = sound_card_problem(sound_card(settings))
    if problem and settings.names_devices:
        raise CockpitError(problem)
    if problem:
        log.warning(
            "No sound card can be used, so until there is one commands are typed and replies are printed: %s",
            problem,
        )
    return not problem


def open_device(options: RunOptions, settings: AudioSettings) -> Device:
    if options.input or options.output:
        return FileDevice(options.input, options.output, Cabin() if options.echo else None, settings.channels)
    return sound_card(settings)
