"""Opens the link that the settings describe."""

from cockpit.config.settings import Settings
from cockpit.core.clock import Clock
from cockpit.core.errors import BadInput
from cockpit.core.signals import Profile
from cockpit.vehicle.grpc_link import GrpcLink
from cockpit.vehicle.mapped_link import MappedLink
from cockpit.vehicle.wiring import has_backends, load_wiring


def has_vehicle(settings: Settings) -> bool:
    return bool(settings.vehicle) or has_backends(settings.profile)


def link_for(settings: Settings, profile: Profile, clock: Clock) -> GrpcLink | MappedLink:
    if settings.profile and has_backends(settings.profile):
        return MappedLink(load_wiring(settings.profile, profile, settings.endpoint, settings.vehicle), clock)
    if not settings.vehicle:
        raise BadInput("There is no vehicle: give its address, or a profile with back ends.")
    return GrpcLink(settings.endpoint(settings.vehicle))
