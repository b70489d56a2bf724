"""Chooses where sound comes from and goes to: files, the sound card, or nowhere."""

import logging

from cockpit.audio import Device, FileDevice, SoundCard, sound_card_problem
from cockpit.config.settings import AudioSettings
from cockpit.core.errors import CockpitError
from cockpit.daemon.options import RunOptions
from cockpit.sim.cabin import Cabin

log = logging.getLogger(__name__)


def card_problem(settings: AudioSettings) -> str | None:
    return sound_card_problem(_card(settings))


def has_sound(options: RunOptions, settings: AudioSettings) -> bool:
    if options.input or options.output:
        return True
    if options.typed_only:
        return False
    problem = card_problem(settings)
    if problem and settings.names_devices:
        raise CockpitError(problem)
    if problem:
        log.warning("No sound card can be used, so commands are typed and replies are printed: %s", problem)
    return not problem


def open_device(options: RunOptions, settings: AudioSettings) -> Device:
    if options.input or options.output:
        return FileDevice(options.input, options.output, Cabin() if options.echo else None, settings.channels)
    return _card(settings)


def _card(settings: AudioSettings) -> SoundCard:
    return SoundCard(
        settings.microphone, settings.loudspeaker, layout=settings.channels, loopback=settings.loopback
    )
