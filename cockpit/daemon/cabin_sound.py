"""Joins the microphone and the loudspeaker to the agent."""

import asyncio
import logging
from collections.abc import Callable

from cockpit import audio
from cockpit.audio.stand_in import StandIn
from cockpit.config.settings import AudioSettings
from cockpit.core.errors import CockpitError
from cockpit.daemon.agent import Agent
from cockpit.daemon.ears import Ears
from cockpit.daemon.focus import AudioFocus
from cockpit.daemon.mouth import Mouth
from cockpit.daemon.session import Session
from cockpit.daemon.transcript import Transcript
from cockpit.daemon.words import Words
from cockpit.dialogue.events import Hush, Notice
from cockpit.speech import Voice

log = logging.getLogger(__name__)


class CabinSound:
    def __init__(
        self,
        agent: Agent,
        session: Session,
        device: audio.Device,
        words: Words,
        voice: Voice,
        transcript: Transcript,
        settings: AudioSettings,
        always_woken: bool,
        ended: Callable[[CockpitError | None], None],
    ) -> None:
        """`ended` hears of the end of an input file, or of a failure."""
        loop = asyncio.get_running_loop()
        tuning = audio.Tuning(
            end_silence_s=settings.end_of_turn_ms / 1000,
            wake_word=settings.wake_word,
            cancel_echo=settings.cancel_echo,
            report_speech=True,
        )
        assert words.recognition is not None
        self.device = StandIn(device)
        self.front_end = audio.FrontEnd(
            self.device,
            words.recognition.vad_model,
            lambda event: loop.call_soon_threadsafe(self._take, event),
            tuning,
        )
        self.mouth = Mouth(voice, self.front_end, transcript)
        self.ears = Ears(agent, self.front_end, self.mouth, words, transcript, settings, always_woken)
        self.button_held = False
        """In the console."""
        self._focus = AudioFocus(agent, self.mouth, agent.car.duck_media, transcript)
        self._agent, self._session, self._voice, self._ended = agent, session, voice, ended
        self._closed = False
        agent.loudspeaker, session.changed = self.mouth, self.keep_up
        agent.signals.listen(self.keep_up)
        self.keep_up()
        for notice in self.front_end.notices:
            log.warning("%s", notice)

    @property
    def busy(self) -> bool:
        return self.mouth.busy or self.ears.busy

    def keep_up(self) -> None:
        if not self._closed:
            self.device.listen(not self._session.deaf_because)
            self.ears.button(self.button_held or self._agent.value("push_to_talk") is True)
            self._voice.hold(self.ears.needs_processor or self._agent.busy)
            if eyes := self._agent.car.eyes:
                eyes.give_way(self.ears.recognising)
            self._focus.update(self.ears.listening)
            self.front_end.attend(not self.ears.overhearing)

    def close(self) -> None:
        self._closed = True
        self.ears.close()
        self.mouth.take(Hush())
        self.front_end.close()

    def _take(self, event: audio.AudioEvent) -> None:
        if self._closed:
            return
        ears = self.ears
        match event:
            case audio.Woke():
                ears.wake_word(event.at)
            case audio.SpeechStarted():
                ears.started(event)
            case audio.Paused():
                ears.paused(event.so_far)
            case audio.Speaking():
                ears.speaking(event)
            case audio.Utterance():
                ears.hear(event)
            case audio.PlaybackStarted() | audio.PlaybackEnded():
                self.mouth.playback(event)
            case audio.MicrophoneLost():
                log.warning("The microphone is lost: %s", event.reason)
                ears.microphone_works = False
                self._agent.handle(Notice("microphone_lost", urgent=True))
            case audio.MicrophoneBack():
                ears.microphone_works = True
                if not self._session.deaf_because:
                    self._agent.handle(Notice("microphone_back"))
            case audio.InputEnded():
                self._ended(None)
            case audio.AudioFailed():
                self._ended(CockpitError(event.reason))
        self.keep_up()
