"""Takes typed lines, and knows when the daemon's input is over."""

import asyncio
import logging
import os
import re
from pathlib import Path

from cockpit.agent.running import Running
from cockpit.audio import AudioFailed, InputEnded
from cockpit.config.settings import AudioSettings
from cockpit.core.errors import CockpitError
from cockpit.core.paths import expanded
from cockpit.daemon.keyboard import MAX_LINE_BYTES, typed_lines
from cockpit.daemon.options import RunOptions
from cockpit.dialogue.events import Heard
from cockpit.turns.events import TalkButton
from cockpit.turns.spoken_turn import as_heard

log = logging.getLogger(__name__)

_SETTING = re.compile(r"[a-z_.]+\s*=.*")
_RECORDING = re.compile(r".*\.(wav|flac|ogg|oga|opus|mp3|aiff?)", re.IGNORECASE)


class Inputs:
    def __init__(self, running: Running, options: RunOptions, settings: AudioSettings) -> None:
        self._running, self._options, self._settings = running, options, settings
        self._post = running.agent.bus.post
        self._on_sound_card = running.sound.is_own and not (options.input or options.output)
        self._over = asyncio.Event()
        self._failure: CockpitError | None = None
        running.agent.bus.observe(self._note_end)

    async def serve(self) -> None:
        """Returns once the input is over and the last reply has ended."""
        log.info("Ready. %s", self._invitation())
        typing = None if self._options.input else asyncio.create_task(self._take_typed_lines())
        try:
            await self._over.wait()
        finally:
            if typing:
                typing.cancel()
        if self._failure:
            raise self._failure
        await self._until_idle()

    def _invitation(self) -> str:
        if self._options.input:
            return f"Listening to {self._options.input}."
        typed = "a command such as “I'm a bit cold” or “有点冷”, or the path of a recording"
        typed += ", or a signal such as speed_kmh=100" * bool(self._running.bench)
        if not self._on_sound_card:
            return f"Type {typed}."
        wake_word = Path(self._settings.wake_word).stem.replace("_", " ").title()
        ways = " or ".join(f"“{way}”" for way in (wake_word, self._settings.wake_phrase) if way)
        return f"Say {ways} and a command, or press Enter to talk. Or type {typed}."

    def _note_end(self, event: object) -> None:
        if isinstance(event, AudioFailed):
            self._failure = CockpitError(event.reason)
        if self._failure or (isinstance(event, InputEnded) and self._options.input):
            self._over.set()

    async def _take_typed_lines(self) -> None:
        typed = False
        async for lines, begun in typed_lines():
            if lines == [""] and os.isatty(0):
                self._post(TalkButton(down=True))
                self._post(TalkButton(down=False))
            for number, line in enumerate(line for line in lines if line != ""):
                # Lines piped in together wait their turn. One typed later doesn't: it may be "stop".
                if number or begun:
                    await self._until_idle()
                typed = True
                try:
                    await self._take_line(line)
                except CockpitError as error:
                    log.error("%s", error)
        if not self._on_sound_card and (typed or os.isatty(0)):
            self._over.set()
        elif not self._on_sound_card:
            log.warning("Standard input is closed, so nothing can be typed either. Waiting to be stopped.")

    async def _take_line(self, line: str | None) -> None:
        if self._running.session.phase != "active":
            raise CockpitError("No session is open: start one in the console.")
        if line is None:
            raise CockpitError(f"A typed line is at most {MAX_LINE_BYTES} bytes of UTF-8 or GB18030.")
        if self._running.bench and _SETTING.fullmatch(line):
            self._running.bench.set_typed(line)
            await asyncio.sleep(0.05)
        elif _RECORDING.fullmatch(path := line.strip("'\"")):
            await self._take_recording(expanded(Path(path)))
        else:
            self._post(Heard(line, channel="touch"))

    async def _take_recording(self, path: Path) -> None:
        if not (spoken := await self._running.sound.words_in(path)):
            log.warning("%s: no speech was found in it.", path)
        for words in spoken:
            self._post(as_heard(words))
            await self._until_idle()

    async def _until_idle(self) -> None:
        while not self._failure and self._running.agent.busy:
            await asyncio.sleep(0.01)
