"""Speaks replies in order, and knows when the car is silent."""

import asyncio
import itertools
import logging
import math
from collections import deque

from cockpit.audio import FrontEnd, PlaybackEnded, PlaybackStarted
from cockpit.core.errors import CockpitError
from cockpit.daemon.transcript import Transcript
from cockpit.dialogue.events import Say
from cockpit.speech import Voice

log = logging.getLogger(__name__)


class Mouth:
    def __init__(self, voice: Voice, front_end: FrontEnd, transcript: Transcript) -> None:
        self.quiet_since = -math.inf
        self.lately: deque[str] = deque(maxlen=3)
        self.unheard = False
        """The latest reply could not be spoken."""
        self._voice = voice
        self._front_end = front_end
        self._transcript = transcript
        self._waiting: deque[Say] = deque()
        self._playing: dict[int, str] = {}
        self._ids = itertools.count()
        self._preparing: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._playing)

    def say(self, say: Say) -> None:
        self._waiting.append(say)
        if len(self._waiting) == 1:
            self._preparing = asyncio.create_task(self._prepare())

    def hush(self) -> None:
        if self._preparing:
            self._preparing.cancel()
        self._waiting.clear()
        self._front_end.stop_playback()

    def playback(self, event: PlaybackStarted | PlaybackEnded) -> None:
        if isinstance(event, PlaybackStarted):
            self.lately.append(self._playing[event.id])
            self._transcript.note("said", event.at, text=self._playing[event.id])
            return
        del self._playing[event.id]
        self.quiet_since = event.at
        if event.interrupted and event.samples_played:
            self._transcript.note("interrupted", event.at)

    async def _prepare(self) -> None:
        while self._waiting:
            say = self._waiting[0]
            try:
                sound = await asyncio.to_thread(self._voice.speak, say.text, say.language)
            except CockpitError as error:
                log.error("Could not say “%s”: %s", say.text, error)
                sound = None
            self.unheard = sound is None
            self._waiting.popleft()
            if sound is not None and not (say.filler and self._waiting):
                number = next(self._ids)
                self._playing[number] = say.text
                self._front_end.play(number, sound)
