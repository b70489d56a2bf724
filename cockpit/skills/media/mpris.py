"""A real media player, through MPRIS on D-Bus. A command is done once the player's own state shows it."""

import asyncio
import contextlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from dbus_fast import BusType, Message, MessageType, Variant
from dbus_fast.aio import MessageBus

from cockpit.config.services import MediaSettings
from cockpit.core.services import Report
from cockpit.services.remote import Arguments, Remote, spoken, text_of
from cockpit.skills.media.library import names_in, tracks_for

_NAME, _PATH = "org.mpris.MediaPlayer2", "/org/mpris/MediaPlayer2"
_PLAYER, _PROPERTIES, _BUS = f"{_NAME}.Player", "org.freedesktop.DBus.Properties", "org.freedesktop.DBus"
_READ_BACK_S = 2.0
_DUCKED = 0.3
# The specification's name for it, and mpv's.
_NO_TRACK = (f"{_PATH}/TrackList/NoTrack", "/noplaylist")
_METHODS = {"pause": "Pause", "resume": "Play", "next": "Next", "previous": "Previous"}
_MODES = {
    "shuffle_on": ("Shuffle", Variant("b", True)),
    "shuffle_off": ("Shuffle", Variant("b", False)),
    "repeat_track": ("LoopStatus", Variant("s", "Track")),
    "repeat_all": ("LoopStatus", Variant("s", "Playlist")),
    "repeat_off": ("LoopStatus", Variant("s", "None")),
}
_THE_START_US = 2_000_000


class _State(NamedTuple):
    playing: bool = False
    title: str = ""
    url: str = ""
    track: str = ""
    volume: float | None = None
    properties: Mapping[str, Any] = {}


class Mpris(Remote):
    name = "media"

    def __init__(self, settings: MediaSettings, playlist: Path) -> None:
        self.state = _State()
        self._settings, self._playlist = settings, playlist
        self._bus: MessageBus | None = None
        self._player = ""
        self._ducking = asyncio.Lock()
        self._full_volume: float | None = None
        self._paused_for_us = False
        self.names: tuple[str, ...] = ()
        """Of what the music folder held at the start."""
        super().__init__()
        if settings.music:
            self._start(self._list(settings.music))

    async def _list(self, music: Path) -> None:
        self.names = await asyncio.to_thread(names_in, music)

    def duck(self, ducked: bool) -> None:
        self._start(self._duck(ducked))

    async def close(self) -> None:
        await super().close()
        await self._duck(False)
        if self._bus:
            self._bus.disconnect()

    def activity(self) -> Arguments:
        return {"playing": self.state.playing or self._paused_for_us, "title": self.state.title}

    async def poll(self) -> None:
        try:
            if not (self._bus and self._bus.connected):
                self._player, bus = "", self._settings.bus
                kind = BusType.SYSTEM if bus == "system" else BusType.SESSION
                self._bus = await MessageBus(bus if ":" in bus else None, kind).connect()
            if not self._player:
                (names,) = await self._call(_BUS, "ListNames", to=_BUS, path="/org/freedesktop/DBus")
                ours = f"{_NAME}." if self._settings.player == "any" else f"{_NAME}.{self._settings.player}."
                self._player = min(name for name in names if f"{name}.".startswith(ours))
            (found,) = await self._call(_PROPERTIES, "GetAll", "s", _PLAYER)
        except Exception:
            self._player, self.state = "", _State()
            raise
        now = {name: variant.value for name, variant in found.items()}
        about = {name: str(variant.value) for name, variant in now.get("Metadata", {}).items()}
        title, url, track = (about.get(key, "") for key in ("xesam:title", "xesam:url", "mpris:trackid"))
        # With no tags, a player gives the file's name.
        title = title.removesuffix(Path(url).suffix)
        # An idle mpv says "Playing" whenever it isn't paused.
        playing = now.get("PlaybackStatus") == "Playing" and (track not in _NO_TRACK or bool(url or title))
        self.state = _State(playing, spoken(title), url, track, now.get("Volume"), now)

    async def carry_out(self, command: str, arguments: Arguments) -> Report:
        await self.poll()
        before, keyword = self.state, text_of(arguments, "keyword")
        if command == "now_playing":
            playing = before.playing or self._paused_for_us
            return Report(playing, "" if playing else "nothing_playing", {"title": before.title})
        # What the driver has paused stays paused when the reply is over.
        self._paused_for_us &= command != "pause"
        if text_of(arguments, "source") not in ("", *self._settings.sources):
            return Report(False, "unavailable")
        if command in _MODES:
            name, wanted = _MODES[command]
            if name not in before.properties:
                return Report(False, "unavailable")
            await self._call(_PROPERTIES, "Set", "ssv", _PLAYER, name, wanted)
            return await self._once(lambda now: now.properties.get(name) == wanted.value)
        if command == "replay":
            if not (before.properties.get("CanSeek") and before.track):
                return Report(False, "unavailable" if before.playing else "nothing_playing")
            await self._call(_PLAYER, "SetPosition", "ox", before.track, 0)
            await self._call(_PLAYER, "Play")
            return await self._once(
                lambda now: now.playing and now.properties.get("Position", 0) < _THE_START_US
            )
        # A phone over Bluetooth tells no URL.
        if (
            command == "play_music"
            and not keyword
            and (before.url or before.title or not self._settings.music)
        ):
            command = "resume"
        if command in ("next", "previous"):
            await self._call(_PLAYER, _METHODS[command])
            return await self._once(lambda now: bool(now.url or now.title) and now[1:4] != before[1:4])
        if command in _METHODS:
            await self._call(_PLAYER, _METHODS[command])
            return await self._once(lambda now: now.playing == (command == "resume"))
        return await self._play(command, keyword)

    async def _play(self, command: str, keyword: str) -> Report:
        settings = self._settings
        folder = {
            "play_music": settings.music,
            "play_news": settings.news,
            "play_audiobook": settings.audiobooks,
        }
        if (library := folder.get(command)) is None:
            return Report(False, "unavailable")
        if not (tracks := await asyncio.to_thread(tracks_for, keyword, library.resolve())):
            return Report(False, "not_found")
        opened = tracks[0]
        # On a full disk, the first track will do.
        with contextlib.suppress(OSError):
            self._playlist.parent.mkdir(parents=True, exist_ok=True)
            self._playlist.write_text("".join(f"{track.as_uri()}\n" for track in tracks))
            opened = self._playlist.resolve()
        await self._call(_PLAYER, "OpenUri", "s", opened.as_uri())
        await self._call(_PLAYER, "Play")
        if not (loaded := await self._once(lambda now: unquote(now.url) == unquote(tracks[0].as_uri()))).done:
            return loaded
        if not self.state.playing:
            # mpv-mpris 0.7, once idle, says "Stopped" until it has been paused.
            await self._call(_PLAYER, "Pause")
            await asyncio.sleep(0.1)
            await self._call(_PLAYER, "Play")
        return await self._once(lambda now: now.playing)

    async def _once(self, shown: Callable[[_State], bool]) -> Report:
        done = await self._shows(lambda: shown(self.state))
        return Report(done, details={"title": self.state.title} if done else {})

    async def _duck(self, ducked: bool) -> None:
        async with self._ducking:
            with contextlib.suppress(Exception):
                async with asyncio.timeout(1):
                    await self.poll()
                    await (self._turn_down if ducked else self._turn_back_up)()

    async def _turn_down(self) -> None:
        if self._full_volume is not None or self._paused_for_us:
            return
        if full := self.state.volume:
            with contextlib.suppress(ConnectionError):
                await self._set_volume(full * _DUCKED)
            await self.poll()
        if full and (self.state.volume or 0) < full:
            self._full_volume = full
        elif self.state.playing and full != 0:
            # A phone's volume can't be set from here.
            self._paused_for_us = True
            await self._call(_PLAYER, "Pause")

    async def _turn_back_up(self) -> None:
        (full, self._full_volume), now = (self._full_volume, None), self.state.volume
        if self._paused_for_us:
            self._paused_for_us = False
            await self._call(_PLAYER, "Play")
        # Someone who has turned the knob meanwhile keeps their setting.
        elif full is not None and now is not None and abs(now - full * _DUCKED) < 0.02:
            await self._set_volume(full)

    async def _set_volume(self, volume: float) -> None:
        await self._call(_PROPERTIES, "Set", "ssv", _PLAYER, "Volume", Variant("d", volume))

    async def _call(
        self, interface: str, member: str, types: str = "", *body: Any, to: str = "", path: str = _PATH
    ) -> list[Any]:
        assert self._bus is not None
        async with asyncio.timeout(_READ_BACK_S):
            answer = await self._bus.call(
                Message(to or self._player, path, interface, member, signature=types, body=[*body])
            )
        if answer is None or answer.message_type == MessageType.ERROR:
            raise ConnectionError(member)
        return list(answer.body)
