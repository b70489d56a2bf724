"""The real microphone and loudspeaker, and their models. A typed daemon loads these only on need."""

import asyncio
import contextlib
import itertools
import logging
from collections.abc import Callable
from pathlib import Path

from cockpit import audio
from cockpit.agent.agent import Agent
from cockpit.agent.own_words import OwnWords
from cockpit.agent.recognition import Recognition, ready_to_listen
from cockpit.agent.speech import SpeechParts
from cockpit.agent.speech_workers import AsrWorker, TtsWorker
from cockpit.agent.warm_phrases import common_phrases, open_voice, warm_phrases
from cockpit.asr.recogniser import Transcript
from cockpit.audio.remote_device import StandIn
from cockpit.config.settings import Settings
from cockpit.core.language import LANGUAGES
from cockpit.dialogue.events import Hush, Notice, SessionEnded
from cockpit.tts.engines import NoVoice
from cockpit.tts.voice import Voice

log = logging.getLogger(__name__)

_ERASED_WITHIN_S = 5.0


class Sound:
    def __init__(self, agent: Agent, settings: Settings, always_woken: bool, deaf: Callable[[], str]) -> None:
        self.device: StandIn | None = None
        self.front_end: audio.FrontEnd | None = None
        self.is_own = self.own_microphone = False
        """False for what a console has lent."""
        self._agent, self._settings, self._always_woken, self._deaf = agent, settings, always_woken, deaf
        self._languages = LANGUAGES if settings.language == "auto" else (settings.language,)
        self._asr: AsrWorker | None = None
        self._voice: Voice | None = None
        self._loading = asyncio.Lock()
        self._stack = contextlib.ExitStack()
        agent.bus.subscribe(self._follow)

    @property
    def has_microphone(self) -> bool:
        lent = self.device and self.device.microphone
        return lent.capturing if lent else self.own_microphone

    @property
    def has_loudspeaker(self) -> bool:
        return self.is_own or bool(self.device and self.device.loudspeaker)

    def open(self, device: audio.Device, recognition: Recognition, with_microphone: bool) -> None:
        """The front end is yet to be started."""
        self._attach(device, self._asr_on(recognition))
        self.is_own, self.own_microphone = True, with_microphone

    async def for_lending(self) -> StandIn:
        async with self._loading:
            if self.device is None:
                self._attach(audio.FileDevice(None), await self._loaded_asr()).start()
        assert self.device is not None
        return self.device

    async def words_in(self, recording: Path) -> list[Transcript]:
        async with self._loading:
            asr = await self._loaded_asr()
        utterances = await asyncio.to_thread(asr.recognition.utterances_in, recording)
        return [words for samples in utterances if (words := await asr.words_in(samples)).text]

    def close(self) -> None:
        if self._agent.speech:
            self._agent.speech.turns.playout.handle(Hush())
        self._stack.close()
        self.front_end = self._voice = None

    async def _loaded_asr(self) -> AsrWorker:
        return self._asr or self._asr_on(await asyncio.to_thread(ready_to_listen, self._settings))

    def _asr_on(self, recognition: Recognition) -> AsrWorker:
        agent, language = self._agent, self._languages[0] if len(self._languages) == 1 else None
        self._asr = AsrWorker(recognition, language, agent.rulebook.nlu, agent.names, agent.bus.post)
        self._stack.callback(self._asr.close)
        return self._asr

    def _attach(self, device: audio.Device, asr: AsrWorker) -> audio.FrontEnd:
        agent, settings, loop = self._agent, self._settings.audio, asyncio.get_running_loop()
        voice = self._voice = self._start_voice()
        tuning = audio.Tuning(
            end_silence_s=settings.end_of_turn_ms / 1000,
            wake_word=settings.wake_word,
            cancel_echo=settings.cancel_echo,
            report_speech=True,
        )
        self.device = StandIn(device)
        self.device.listen(not self._deaf())
        self.front_end = front_end = audio.FrontEnd(
            self.device, asr.recognition.vad_model, lambda e: loop.call_soon_threadsafe(self._post, e), tuning
        )
        self._stack.callback(front_end.close)
        for notice in front_end.notices:
            log.warning("%s", notice)
        tts = TtsWorker(voice, OwnWords(agent.rulebook), agent.bus.post)
        agent.add_speech(SpeechParts(front_end, asr, tts, settings, self._always_woken))
        self._warm()
        return front_end

    def _warm(self) -> None:
        if self._voice and self._settings.audio.warm_replies:
            for phrases, gently in ((common_phrases, False), (warm_phrases, True)):
                each = [phrases(self._agent.rulebook, language) for language in self._languages]
                self._voice.warm(
                    [phrase for row in itertools.zip_longest(*each) for phrase in row if phrase], gently
                )

    def _start_voice(self) -> Voice:
        voice = self._stack.enter_context(
            contextlib.closing(open_voice(self._settings, self._agent.rulebook))
        )
        for language in self._languages:
            if (engine := voice.describe()[language]).startswith("none"):
                raise NoVoice(f"The voice for {language} is missing: {engine.removeprefix('none. ')}")
        voice.start(self._languages)
        return voice

    def _post(self, event: audio.AudioEvent) -> None:
        if self.front_end:
            self._agent.bus.post(event)

    def _follow(self, event: object) -> None:
        if self.device and self.front_end:
            self.device.listen(not self._deaf())
        if isinstance(event, SessionEnded):
            # An erase ends the session, and goes on to empty the cache.
            asyncio.get_running_loop().call_later(_ERASED_WITHIN_S, self._warm)
        elif isinstance(event, audio.MicrophoneLost):
            log.warning("The microphone is lost: %s", event.reason)
            self._agent.bus.post(Notice("microphone_lost", urgent=True))
        elif isinstance(event, audio.MicrophoneBack) and not self._deaf():
            self._agent.bus.post(Notice("microphone_back"))
