"""Performs turn-taking's effects on the front end, the ASR and the TTS. Their results come back as events."""

from dataclasses import dataclass
from typing import Protocol

from cockpit.audio.events import Woke
from cockpit.cloud.line import CloudLine
from cockpit.config.settings import AudioSettings
from cockpit.core.bus import Bus, Logged
from cockpit.core.signals import SignalView
from cockpit.core.sound import Samples
from cockpit.dialogue.events import Say
from cockpit.dialogue.manager import DialogueManager
from cockpit.skills.car import Car
from cockpit.turns import events
from cockpit.turns.turn_taking import TurnTaking


class Front(Protocol):
    """`cockpit.audio.FrontEnd` says what each method does."""

    def now(self) -> float: ...
    def play(self, id: int, samples: Samples) -> None: ...
    def stop_playback(self) -> None: ...
    def pause_playback(self, paused: bool) -> None: ...
    def time_pause(self, began_at: float, silence_s: float) -> None: ...
    def start_afresh(self) -> None: ...
    def forget_wake(self) -> None: ...
    def attend(self, closely: bool) -> None: ...
    def cue(self) -> None: ...


class Asr(Protocol):
    """It posts its results in the order in which they were asked for."""

    def recognise(self, request: events.Recognise) -> None: ...
    def verify(self, woke: Woke) -> None: ...
    def abandon(self) -> None: ...
    def search(self, search: events.SearchPhrase) -> None: ...


class Tts(Protocol):
    def synthesise(self, reply: int, say: Say) -> None: ...
    def abandon(self, reply: int) -> None: ...
    def hold(self, on: bool) -> None: ...


@dataclass(frozen=True)
class SpeechParts:
    front: Front
    asr: Asr
    tts: Tts
    settings: AudioSettings
    always_woken: bool = False


class Speech:
    def __init__(
        self,
        parts: SpeechParts,
        bus: Bus,
        signals: SignalView,
        dialogue: DialogueManager,
        car: Car,
        line: CloudLine | None,
    ) -> None:
        self._parts, self._bus, self._dialogue, self._car, self._line = parts, bus, dialogue, car, line
        by_server = bool(line and line.service.turn_detection == "server")
        self.turns = TurnTaking(
            parts.front,
            signals,
            dialogue.status,
            self._perform,
            parts.settings,
            parts.always_woken,
            by_server,
        )

    @property
    def busy(self) -> bool:
        return self.turns.busy or self.turns.playout.busy

    def handle(self, event: object) -> None:
        self.turns.handle(event)
        # The two cores go first to whoever is speaking to us.
        self._parts.tts.hold(self.turns.needs_processor or self._dialogue.status().busy)
        self._parts.front.attend(not self.turns.overhearing)
        if self._car.cameras:
            self._car.cameras.give_way(self.turns.recognising)

    def _perform(self, effect: events.Effect) -> None:
        front, asr, tts = self._parts.front, self._parts.asr, self._parts.tts
        match effect:
            case events.Recognise():
                asr.recognise(effect)
            case events.VerifyWake(woke):
                asr.verify(woke)
            case events.AbandonRecognition():
                asr.abandon()
            case events.SearchPhrase():
                asr.search(effect)
            case events.JudgeEnding(pause, heard):
                self._bus.post(events.EndingJudged(pause, self._dialogue.ending_of(heard)))
            case events.TimePause(began_at, silence_s):
                front.time_pause(began_at, silence_s)
            case events.CutTurn():
                front.start_afresh()
            case events.ForgetWake():
                front.forget_wake()
            case events.SoundCue():
                front.cue()
            case events.Synthesise(reply, say):
                tts.synthesise(reply, say)
            case events.AbandonSynthesis(reply):
                tts.abandon(reply)
            case events.PlaySound(number, samples):
                front.play(number, samples)
            case events.PausePlayback(paused):
                front.pause_playback(paused)
            case events.StopPlayback():
                front.stop_playback()
            case events.DuckMedia(ducked):
                self._car.duck_media(ducked)
            case events.Upload(samples, at_once) if self._line:
                self._line.upload(samples, at_once)
            case Logged() | events.SpokenToUs():
                self._bus.report(effect)
            case _:
                self._bus.post(effect)
