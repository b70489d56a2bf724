"""The one thread that joins a device to the listener and the player."""

import logging
import threading
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue

from cockpit.audio.device import Capture, Device
from cockpit.audio.events import AudioEvent, AudioFailed, InputEnded, MicrophoneBack, MicrophoneLost
from cockpit.audio.frames import FRAME_S
from cockpit.audio.listener import Listener
from cockpit.audio.playback import Player
from cockpit.audio.tuning import Tuning
from cockpit.core.errors import CockpitError
from cockpit.core.sound import Samples

_log = logging.getLogger(__name__)

_CLOSE_TIMEOUT_S = 5
_DOZE_S = 0.2
"""Waking costs more than a frame's work. So while nothing is urgent, frames are taken this much at a time."""


class FrontEnd:
    """Any thread may call any method. `on_event` runs on the audio thread, so it must return at once."""

    def __init__(
        self,
        device: Device,
        vad_model: Path,
        on_event: Callable[[AudioEvent], object],
        tuning: Tuning | None = None,
    ) -> None:
        self._device = device
        self._on_event = on_event
        self._listener = Listener(vad_model, tuning)
        self._player = Player()
        self._requests: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._asked = threading.Event()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="audio", daemon=True)
        self._microphone_lost = False
        self._input_ended = False
        self._attentive = True

    @property
    def notices(self) -> list[str]:
        """What works less well on this machine, and how to fix it."""
        return self._listener.notices

    @property
    def position(self) -> float:
        """How much sound has been worked through. It stands still only if the thread does."""
        return self._listener.now

    def start(self) -> None:
        self._device.start()
        self._thread.start()

    def now(self) -> float:
        return self._listener.now + self._device.behind()

    def play(self, id: int, samples: Samples) -> None:
        """Queue a sound, at the speaking rate."""
        # If the thread has fallen behind, the sound must not land in the past as it catches up.
        asked_at = self.now()
        self._ask(lambda: self._player.play(id, samples, asked_at))

    def stop_playback(self) -> None:
        """Stop the sound that is playing, and drop those that wait."""
        self._ask(lambda: self._player.stop(self._listener.now))

    def pause_playback(self, paused: bool) -> None:
        """Hold every sound where it is, or go on from there."""
        self._ask(lambda: self._player.pause(paused))

    def time_pause(self, began_at: float, silence_s: float) -> None:
        """End the turn once this pause has lasted so long. Nothing happens if the speech has gone on."""
        self._ask(lambda: self._listener.time_pause(began_at, silence_s))

    def forget_wake(self) -> None:
        """The latest `Woke` was false."""
        self._ask(self._listener.forget_wake)

    def start_afresh(self) -> None:
        """End the turn under way. What follows is another."""
        self._ask(self._listener.start_afresh)

    def attend(self, closely: bool) -> None:
        """Say whether the speech under way may be for us. Other talk is reported a little late."""
        if closely and not self._attentive:
            self._asked.set()
        self._attentive = closely

    def cue(self) -> None:
        """Sound the wake cue, over whatever is playing. It has no events, and is not playback."""
        self._ask(self._listener.expect_cue)
        self._ask(self._player.cue)

    def close(self) -> None:
        self._closing.set()
        if self._thread.ident is None:
            self._device.close()
        elif threading.current_thread() is not self._thread:
            self._thread.join(_CLOSE_TIMEOUT_S)

    def _run(self) -> None:
        try:
            while not self._closing.is_set():
                self._step()
        except Exception as error:
            if not isinstance(error, CockpitError):
                _log.exception("the audio front end failed")
            self._on_event(AudioFailed(self._listener.now, str(error)))
        finally:
            self._device.close()

    def _step(self) -> None:
        if self._is_idle() and self._device.behind() < FRAME_S:
            self._asked.wait(_DOZE_S)
        self._asked.clear()
        capture = self._device.exchange(self._next_sound)
        self._take_requests()
        events, self._player.events = self._player.events, []
        events += self._listener.hear(capture)
        for event in events + self._device_news(capture):
            self._on_event(event)

    def _is_idle(self) -> bool:
        urgent = self._attentive and self._listener.hears_speech
        return self._player.idle and self._requests.empty() and not urgent

    def _ask(self, request: Callable[[], None]) -> None:
        self._requests.put(request)
        self._asked.set()

    def _next_sound(self) -> Samples:
        self._take_requests()
        return self._player.next_frame(self._listener.now, ducked=self._listener.someone_is_starting)

    def _take_requests(self) -> None:
        while not self._requests.empty():
            self._requests.get()()

    def _device_news(self, capture: Capture) -> list[AudioEvent]:
        now = self._listener.now
        if self._microphone_lost != (capture.fault is not None):
            self._microphone_lost = not self._microphone_lost
            return [MicrophoneBack(now) if capture.fault is None else MicrophoneLost(now, capture.fault)]
        if capture.input_end and not self._input_ended and self._listener.done_with(capture.input_end):
            self._input_ended = True
            return [InputEnded(now)]
        return []
