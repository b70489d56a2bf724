"""The cars that an agent can be connected to."""

import contextlib
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import replace

from cockpit.config.connections import Endpoint
from cockpit.config.settings import Settings
from cockpit.core.clock import Clock
from cockpit.core.services import Activity, Report, Service
from cockpit.core.signals import Profile
from cockpit.daemon.agent import Car
from cockpit.sim.server import serve, stop_serving
from cockpit.sim.services import SimulatedMedia, SimulatedNavigation, SimulatedPhone
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.vehicle.connect import link_for
from cockpit.vehicle.grpc_link import GrpcLink
from cockpit.vehicle.link import VehicleLink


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
    """A vehicle that isn't up yet may turn out to be the simulator."""
    with contextlib.suppress(Exception):
        if not (await link.describe()).simulator:
            return Car(link)

    def is_simulated() -> bool:
        return bool(link.description and link.description.simulator)

    simulated = simulated_car(link, clock)
    services = {name: _BesideSimulator(one, is_simulated) for name, one in simulated.services.items()}
    return replace(simulated, services=services, is_simulated=is_simulated)


class _BesideSimulator:
    """In a real car, a simulated phone would claim to have called for help."""

    def __init__(self, service: Service, is_simulated: Callable[[], bool]) -> None:
        self._service = service
        self._is_simulated = is_simulated

    def perform(
        self, command: str, arguments: Mapping[str, object], reported: Callable[[Report], None]
    ) -> None:
        if self._is_simulated():
            self._service.perform(command, arguments, reported)
        else:
            reported(Report(False, "unavailable"))
