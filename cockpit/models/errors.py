"""What can go wrong with a model's files."""

from cockpit.core.errors import BadInput, CockpitError


class UnknownModel(BadInput):
    """The name is not in the catalogue."""


class MissingModel(CockpitError):
    """The model has not been fetched, or is no longer whole."""


class DamagedModel(CockpitError):
    """The model is there, but its content is wrong."""


class FetchFailed(CockpitError):
    """The network, the server or the disk stopped a fetch."""
