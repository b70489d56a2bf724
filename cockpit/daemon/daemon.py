"""The running daemon: sound and typed lines go to the agent, and its replies go to the loudspeaker."""

import asyncio
import logging
import os
import re
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from pathlib import Path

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
from cockpit.daemon.cabin_sound import CabinSound
from cockpit.daemon.cloud_line import CloudLine
from cockpit.daemon.keyboard import MAX_LINE_BYTES, typed_lines
from cockpit.daemon.loudspeaker import Printed
from cockpit.daemon.options import RunOptions
from cockpit.daemon.recognition import Recognition
from cockpit.daemon.recorder import Recorder
from cockpit.daemon.rulebook import Rulebook
from cockpit.daemon.session import Session
from cockpit.daemon.supervision import notify
from cockpit.daemon.transcript import Transcript, call_grounds, call_summary
from cockpit.daemon.words import Words
from cockpit.dialogue.events import Event, Heard, LookedUp, Pressed
from cockpit.sim.settings import parse_setting
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.speech import Voice
from cockpit.store.journal import Journal
from cockpit.store.memory import Memory
from cockpit.vehicle.link import Write

log = logging.getLogger(__name__)

_SETTING = re.compile(r"[a-z_.]+\s*=.*")
_RECORDING = re.compile(r".*\.(wav|flac|ogg|oga|opus|mp3|aiff?)", re.IGNORECASE)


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
        recorder: Recorder | None,
    ) -> None:
        self.options, self.rulebook, self.simulator, self.transcript = (
            options,
            rulebook,
            simulator,
            transcript,
        )
        self.sound: CabinSound | None = None
        self.recorder = recorder
        self.load_sound: Callable[[], Awaitable[None]] | None = None
        """For a daemon that started with none."""
        self._settings = settings
        self._loading = asyncio.Lock()
        self._own_sound = False
        self._input_over = asyncio.Event()
        self._failure: CockpitError | None = None
        self.cloud_has_answered = line is None
        printed = Printed(lambda text: transcript.note("said", text=text))
        language = "zh" if settings.language == "auto" else settings.language
        self.agent = Agent(rulebook, car, *stores, clock, language, printed, self._observe, line)
        self.agent.gate.shadow = options.shadow
        self.agent.gate.on_send = lambda effect: transcript.note(
            "sent", effect=effect.name, signal=effect.signal
        )
        if recorder:
            recorder.start(self.agent)
            transcript.listeners.append(recorder.follow)
        # The simulator always starts afresh.
        kept_in = None if simulator else settings.permissions_file
        self.session = Session(self.agent, settings.console.ask_first, kept_in)
        self.cloud_has_answered |= not self.session.allows("cloud")
        self._words = Words(settings, rulebook.understanding, self.agent.contacts)
        started = clock.now()
        transcript.now = lambda: clock.now() - started
        if simulator:
            simulator.on_accept.append(self._accepted)

    @property
    def busy(self) -> bool:
        return self.agent.busy or bool(self.sound and self.sound.busy)

    @property
    def has_microphone(self) -> bool:
        lent = self.sound and self.sound.device.microphone
        own = self._own_sound and (self.options.input or not self.options.output)
        return bool(lent.flowing if lent else own)

    @property
    def has_loudspeaker(self) -> bool:
        return self._own_sound or bool(self.sound and self.sound.device.loudspeaker)

    def attach_sound(self, device: audio.Device, recognition: Recognition, voice: Voice) -> None:
        self._words.recognition, self._own_sound = recognition, not self._loading.locked()
        parts = (self.agent, self.session, device, self._words, voice, self.transcript, self._settings.audio)
        self.sound = CabinSound(*parts, self.options.always_woken, self._sound_ended)
        if self.recorder:
            self.sound.ears.keep_sound = self.recorder.keep_sound
        self.transcript.follow(self.sound.front_end.now, carry_on=not self._own_sound)

    async def with_sound(self) -> CabinSound:
        async with self._loading:
            if self.sound is None and self.load_sound:
                await self.load_sound()
                assert self.sound is not None
                self.sound.front_end.start()
        assert self.sound is not None
        return self.sound

    async def serve(self) -> None:
        """Returns once the input is over and the last reply has ended."""
        if self.sound:
            self.sound.front_end.start()
        self.transcript.note("ready", 0)
        notify("READY=1")
        log.info("Ready. %s", self._invitation())
        typing = None if self.options.input else asyncio.create_task(self._take_typed_lines())
        try:
            await self._input_over.wait()
        finally:
            if typing:
                typing.cancel()
        if self._failure:
            raise self._failure
        await self._until_idle()

    def close(self) -> None:
        if self.sound:
            self.sound.close()
        self._words.close()

    def _invitation(self) -> str:
        if self.options.input:
            return f"Listening to {self.options.input}."
        typed = "a command such as “I'm a bit cold” or “有点冷”, or the path of a recording"
        typed += ", or a signal such as speed_kmh=100" * bool(self.simulator)
        if self.sound and not self.options.output:
            settings = self._settings.audio
            wake_word = Path(settings.wake_word).stem.replace("_", " ").title()
            ways = " or ".join(f"“{way}”" for way in (wake_word, settings.wake_phrase) if way)
            return f"Say {ways} and a command, or press Enter to talk. Or type {typed}."
        return f"Type {typed}."

    def _observe(self, event: Event) -> None:
        if self.recorder:
            self.recorder.observe(event)
        match event:
            case Heard() if event.text and event.address != "overheard":
                self.transcript.note("heard", text=printable(event.text))
            case Settled(receipts):
                for receipt in receipts:
                    summary = call_summary(receipt) | call_grounds(receipt)
                    self.transcript.note("call", None, turn=receipt.call.turn, **summary)
            case LookedUp(finding=finding) if finding and finding.found:
                chunk, text = finding.chunks[0], " ".join(sentence.text for sentence in finding.answer)
                page = finding.answer[0].page_to_say
                self.transcript.note(
                    "citation", source=chunk.source, section=chunk.section, page=page, text=text
                )
            case cloud.Usage(turn, tokens) if self.agent.line:
                cost, used = (
                    self.agent.line.prices.cost(tokens),
                    {k: n for k, n in asdict(tokens).items() if n},
                )
                self.transcript.note(
                    "cost", turn=turn, amount=cost.total, currency=cost.currency, tokens=used
                )
            case Pressed(str(button)):
                self.transcript.note("pressed", button=button)
            case Late(_, outcome):
                self.transcript.note("late", signal=outcome.effect.signal, status=outcome.status)
            case CameraChanged(role, state) if state != "off":
                self.transcript.note("camera", role=role, state=state)
            case cloud.UserWords(_, text):
                self.transcript.note("model_heard", text=printable(text))
            case cloud.CloudUp() | cloud.CloudDown():
                self.transcript.note("cloud", state=getattr(event, "cause", "up"))
                self.cloud_has_answered = True
            case cloud.ServerHeardEnd() if self.sound:
                self.sound.ears.server_heard_end()

    def _accepted(self, write: Write, before: Value | None) -> None:
        if write.target is None:
            self.transcript.note("halted", signal=write.signal)
        elif write.target != before:
            value = tidy(write.target) if isinstance(write.target, float) else write.target
            self.transcript.note("changed", signal=write.signal, value=value)

    def _sound_ended(self, failure: CockpitError | None) -> None:
        if failure or self.options.input:
            self._failure = failure
            self._input_over.set()

    async def _take_typed_lines(self) -> None:
        typed = False
        async for lines, begun in typed_lines():
            if lines == [""] and self.sound and os.isatty(0):
                self.sound.ears.button(True)
                self.sound.keep_up()
            for number, line in enumerate(line for line in lines if line != ""):
                # Lines piped in together wait their turn. One typed later doesn't: it may be "stop".
                if number or begun:
                    await self._until_idle()
                typed = True
                try:
                    await self._take_line(line)
                except CockpitError as error:
                    log.error("%s", error)
        on_sound_card = self._own_sound and not self.options.output
        if not on_sound_card and (typed or os.isatty(0)):
            self._input_over.set()
        elif not on_sound_card:
            log.warning("Standard input is closed, so nothing can be typed either. Waiting to be stopped.")

    async def _take_line(self, line: str | None) -> None:
        if self.session.phase != "active":
            raise CockpitError("No session is open: start one in the console.")
        if line is None:
            raise CockpitError(f"A typed line is at most {MAX_LINE_BYTES} bytes of UTF-8 or GB18030.")
        if self.simulator and _SETTING.fullmatch(line):
            self.simulator.set(dict([parse_setting(self.rulebook.profile, line)]))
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
                self.agent.handle(
                    Heard(words.text, recognised=True, confidence=words.confidence, guesses=words.guesses)
                )
                await self._until_idle()
        if not heard:
            log.warning("%s: no speech was found in it.", path)

    async def _until_idle(self) -> None:
        while not self._failure and self.busy:
            await asyncio.sleep(0.01)
