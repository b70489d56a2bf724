"""Plays, pauses and skips."""

from dataclasses import replace

from cockpit.core.adb import Adb
from cockpit.core.intents import Do, Intent, Stop
from cockpit.dialogue.events import Hush
from cockpit.dialogue.turn import Turn
from cockpit.skills.car import Car
from cockpit.skills.media.android import AndroidMedia
from cockpit.skills.skill import Site, Skill, with_remote


class Media(Skill):
    name, intents, tools = "media", (Stop,), ("media_manager",)

    @classmethod
    async def connect(cls, car: Car, site: Site) -> Car:
        if not site.settings.media.player:
            return (
                with_remote(car, AndroidMedia(Adb(serial)), site)
                if (serial := site.settings.android)
                else car
            )
        from cockpit.skills.media.mpris import Mpris

        player = Mpris(site.settings.media, site.settings.playlist_file)
        return replace(
            with_remote(car, player, site), duck_media=player.duck, track_names=lambda: player.names
        )

    def take_up(self, turn: Turn, intent: Intent) -> None:
        if intent == Stop():
            # Nothing moves, so it is the sound that should stop.
            turn.steps.append(Hush())
            if turn.reading and any(isinstance(other, Do) for other in turn.reading.intents):
                # In "stop here, hazards on", it is not the music that is meant.
                return
            intent = Do("media_manager", {"intent": "pause"})
        super().take_up(turn, intent)
