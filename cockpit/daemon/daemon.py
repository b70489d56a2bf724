"""The running daemon: sound and typed lines go to the agent, and its replies go to the loudspeaker."""

import asyncio
import logging
import os
import re
from pathlib import Path
from typing import NamedTuple

from cockpit import audio
from cockpit.config.settings import Settings
from cockpit.core import cloud
from cockpit.core.clock import Clock
from cockpit.core.errors import CockpitError
from cockpit.core.news import Late, Settled
from cockpit.core.printable import printable
from cockpit.core.sight import CameraChanged
from cockpit.core.signals import Value, tidy
from cockpit.daemon.agent import Agent, Car
from cockpit.daemon.cloud_line import CloudLine
from cockpit.daemon.ears import Ears
from cockpit.daemon.focus import AudioFocus
from cockpit.daemon.keyboard import MAX_LINE_BYTES, typed_lines
from cockpit.daemon.loudspeaker import Printed
from cockpit.daemon.mouth import Mouth
from cockpit.daemon.options import RunOptions
from cockpit.daemon.recognition import Recognition
from cockpit.daemon.rulebook import Rulebook
from cockpit.daemon.transcript import Transcript, call_grounds, call_summary
from cockpit.daemon.words import Words
from cockpit.dialogue.events import Event, Heard, Hush, Notice
from cockpit.sim.settings import parse_setting
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.speech import Voice
from cockpit.store.journal import Journal
from cockpit.store.memory import Memory
from cockpit.vehicle.link import Write

log = logging.getLogger(__name__)

_SETTING = re.compile(r"[a-z_.]+\s*=.*")
_RECORDING = re.compile(r".*\.(wav|flac|ogg|oga|opus|mp3|aiff?)", re.IGNORECASE)


class _Sound(NamedTuple):
    front_end: audio.FrontEnd
    mouth: Mouth
    ears: Ears
    voice: Voice
    focus: AudioFocus


class Daemon:
    def __init__(
        self,
        settings: Settings,
        options: RunOptions,
        rulebook: Rulebook,
        car: Car,
        simulator: SimulatedVehicle | None,
        stores: tuple[Journal, Memory],
        clock: Clock,
        transcript: Transcript,
        line: CloudLine | None,
    ) -> None:
        self._settings = settings
        self._options = options
        self._rulebook = rulebook
        self._simulator = simulator
        self._transcript = transcript
        self._car = car
        self._sound: _Sound | None = None
        self._input_over = asyncio.Event()
        self._failure: CockpitError | None = None
        self.cloud_has_answered = line is None
        printed = Printed(lambda text: transcript.note("said", text=text))
        language = "zh" if settings.language == "auto" else settings.language
        self.agent = Agent(rulebook, car, *stores, clock, language, printed, self._observe, line)
        self._words = Words(settings, rulebook.understanding, self.agent.contacts)
        started = clock.now()
        transcript.now = lambda: clock.now() - started
        if simulator:
            simulator.on_accept.append(self._accepted)

    def attach_sound(self, device: audio.Device, recognition: Recognition, voice: Voice) -> None:
        loop, settings = asyncio.get_running_loop(), self._settings.audio
        tuning = audio.Tuning(
            end_silence_s=settings.end_of_turn_ms / 1000,
            wake_word=settings.wake_word,
            cancel_echo=settings.cancel_echo,
            report_speech=True,
        )
        front_end = audio.FrontEnd(
            device,
            recognition.vad_model,
            lambda event: loop.call_soon_threadsafe(self._on_audio, event),
            tuning,
        )
        mouth = Mouth(voice, front_end, self._transcript)
        agent, transcript = self.agent, self._transcript
        ears = Ears(agent, front_end, mouth, self._words, transcript, settings, self._options.always_woken)
        focus = AudioFocus(agent, mouth, self._car.duck_media, transcript)
        self._words.recognition, self._sound = recognition, _Sound(front_end, mouth, ears, voice, focus)
        agent.loudspeaker = mouth
        agent.signals.listen(self._keep_up)
        self._transcript.now = front_end.now
        for notice in front_end.notices:
            log.warning("%s", notice)

    async def serve(self) -> None:
        """Returns once the input is over and the last reply has ended."""
        if self._sound:
            self._sound.front_end.start()
        self._transcript.note("ready", 0)
        log.info("Ready. %s", self._invitation())
        typing = None if self._options.input else asyncio.create_task(self._take_typed_lines())
        try:
            await self._input_over.wait()
        finally:
            if typing:
                typing.cancel()
        if self._failure:
            raise self._failure
        await self._until_idle()

    def close(self) -> None:
        if self._sound:
            self._sound.ears.close()
            self._sound.mouth.take(Hush())
            self._sound.front_end.close()
        self._sound = None
        self._words.close()

    def _invitation(self) -> str:
        if self._options.input:
            return f"Listening to {self._options.input}."
        typed = "a command such as “I'm a bit cold” or “有点冷”, or the path of a recording"
        typed += ", or a signal such as speed_kmh=100" * bool(self._simulator)
        if self._sound and not self._options.output:
            settings = self._settings.audio
            wake_word = Path(settings.wake_word).stem.replace("_", " ").title()
            ways = " or ".join(f"“{way}”" for way in (wake_word, settings.wake_phrase) if way)
            return f"Say {ways} and a command, or press Enter to talk. Or type {typed}."
        return f"Type {typed}."

    def _observe(self, event: Event) -> None:
        match event:
            case Heard() if event.text and event.address != "overheard":
                self._transcript.note("heard", text=printable(event.text))
            case Settled(receipts):
                for receipt in receipts:
                    self._transcript.note("call", None, **call_summary(receipt), **call_grounds(receipt))
            case Late(_, outcome):
                self._transcript.note("late", signal=outcome.effect.signal, status=outcome.status)
            case CameraChanged(role, state) if state != "off":
                self._transcript.note("camera", role=role, state=state)
            case cloud.UserWords(_, text):
                self._transcript.note("model_heard", text=printable(text))
            case cloud.CloudUp() | cloud.CloudDown():
                self._transcript.note("cloud", state=getattr(event, "cause", "up"))
                self.cloud_has_answered = True
            case cloud.ServerHeardEnd() if self._sound:
                self._sound.ears.server_heard_end()

    def _accepted(self, write: Write, before: Value | None) -> None:
        if write.target is None:
            self._transcript.note("halted", signal=write.signal)
        elif write.target != before:
            value = tidy(write.target) if isinstance(write.target, float) else write.target
            self._transcript.note("changed", signal=write.signal, value=value)

    def _on_audio(self, event: audio.AudioEvent) -> None:
        if not self._sound:
            return
        mouth, ears = self._sound.mouth, self._sound.ears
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
                mouth.playback(event)
            case audio.MicrophoneLost():
                log.warning("The microphone is lost: %s", event.reason)
                ears.microphone_works = False
                self.agent.handle(Notice("microphone_lost", urgent=True))
            case audio.MicrophoneBack():
                ears.microphone_works = True
                self.agent.handle(Notice("microphone_back"))
            case audio.InputEnded() if self._options.input:
                self._input_over.set()
            case audio.AudioFailed():
                self._failure = CockpitError(event.reason)
                self._input_over.set()
        self._keep_up()

    def _keep_up(self) -> None:
        if sound := self._sound:
            sound.ears.button(self.agent.value("push_to_talk") is True)
            sound.voice.hold(sound.ears.needs_processor or self.agent.busy)
            sound.focus.update(sound.ears.listening)
            sound.front_end.attend(not sound.ears.overhearing)

    async def _take_typed_lines(self) -> None:
        typed = False
        async for lines in typed_lines():
            if lines == [""] and self._sound and os.isatty(0):
                self._sound.ears.button(True)
                self._keep_up()
            for number, line in enumerate(line for line in lines if line != ""):
                # Lines piped in together wait their turn. One typed later doesn't: it may be "stop".
                if number:
                    await self._until_idle()
                typed = True
                try:
                    await self._take_line(line)
                except CockpitError as error:
                    log.error("%s", error)
        on_sound_card = self._sound and not self._options.output
        if not on_sound_card and (typed or os.isatty(0)):
            self._input_over.set()
        elif not on_sound_card:
            log.warning("Standard input is closed, so nothing can be typed either. Waiting to be stopped.")

    async def _take_line(self, line: str | None) -> None:
        if line is None:
            raise CockpitError(f"A typed line is at most {MAX_LINE_BYTES} bytes of UTF-8 or GB18030.")
        if self._simulator and _SETTING.fullmatch(line):
            self._simulator.set(dict([parse_setting(self._rulebook.profile, line)]))
            await asyncio.sleep(0.05)
        elif _RECORDING.fullmatch(path := line.strip("'\"")):
            await self._take_recording(Path(os.path.expanduser(path)))  # noqa: PTH111 (never raises)
        else:
            self.agent.handle(Heard(line, channel="touch"))

    async def _take_recording(self, path: Path) -> None:
        heard = False
        for samples in await self._words.utterances_in(path):
            words = await self._words.in_sound(samples)
            if words.text:
                heard = True
                self.agent.handle(Heard(words.text, recognised=True, confidence=words.confidence))
                await self._until_idle()
        if not heard:
            log.warning("%s: no speech was found in it.", path)

    async def _until_idle(self) -> None:
        parts = (self.agent, *((self._sound.mouth, self._sound.ears) if self._sound else ()))
        while not self._failure and any(part.busy for part in parts):
            await asyncio.sleep(0.01)
