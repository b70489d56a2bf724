"""Carries out the console's commands. Whatever acts on the car becomes an event, and so meets the gate."""

import asyncio
from dataclasses import replace
from typing import get_args

from cockpit.audio.stand_in import LentMicrophone
from cockpit.console import commands
from cockpit.console.server import Client
from cockpit.core.errors import BadInput
from cockpit.core.intents import Forget, See
from cockpit.core.session import StandIn
from cockpit.daemon.console.status import open_question
from cockpit.daemon.console.views import Views
from cockpit.daemon.daemon import Daemon
from cockpit.dialogue.events import Heard, Pressed
from cockpit.sim.settings import checked_value
from cockpit.sim.vehicle import Fault


class Desk:
    def __init__(self, daemon: Daemon) -> None:
        self._daemon, self._agent, self._session = daemon, daemon.agent, daemon.session
        self._lenders: dict[StandIn, Client] = {}
        self._talker: Client | None = None
        self._views = Views(daemon, self._lenders)

    def join(self, client: Client) -> None:
        self._views.join(client)

    def leave(self, client: Client) -> None:
        self._views.leave(client)
        if client is self._talker:
            self._hold_button(None)
        for device in [device for device, lender in self._lenders.items() if lender is client]:
            self._give_back(device)

    async def take(self, client: Client, command: commands.Command) -> None:
        match command:
            case commands.Stop():
                self._agent.handle(Pressed("stop"))
            case commands.Mute():
                self._session.mute(command.on)
            case commands.Permit():
                self._session.permit(command.name, command.granted)
            case commands.Enter():
                (self._session.start if command.action == "start" else self._session.end)()
            case commands.Bench():
                self._bench(command)
            case commands.Record():
                if not self._daemon.recorder:
                    raise BadInput("Nothing is being recorded. That takes `cockpit run --record DIR`.")
                self._daemon.recorder.switch(command.level)
            case commands.SetMode():
                self._set_mode(command)
            case commands.Lend(on=False):
                if self._lenders.get(command.device) is client:
                    self._give_back(command.device)
            case commands.Talk(down=False):
                self._hold_button(None)
            case _ if self._session.phase != "active":
                raise BadInput("No session is open: start one first.")
            case commands.Lend():
                await self._borrow(client, command)
            case _:
                self._in_session(client, command)
        # What a device no longer captures for us, its owner is told to stop capturing.
        for device in [device for device in self._lenders if not self._may_use(device)]:
            self._give_back(device)
        self._views.refresh(everything=True)

    def take_media(self, client: Client, message: bytes) -> None:
        kind, sound, cameras = message[:1], self._daemon.sound, self._agent.car.eyes
        if (
            kind == commands.SOUND
            and self._lenders.get("microphone") is client
            and self._may_use("microphone")
        ):
            assert sound and sound.device.microphone
            sound.device.microphone.feed(message[1:])
        elif kind == commands.PICTURE and self._lenders.get("camera") is client and cameras:
            cameras.feed(message[1:])

    def _in_session(self, client: Client, command: commands.Command) -> None:
        agent = self._agent
        match command:
            case commands.Text():
                agent.handle(Heard(command.text.strip(), command.seat, channel="touch"))
            case commands.Talk():
                if self._session.deaf_because or not self._daemon.sound:
                    raise BadInput("The microphone is off.")
                self._hold_button(client)
            case commands.Consent():
                if (question := open_question(self._daemon)) is None or question.id != command.question:
                    raise BadInput("That question is no longer open.")
                agent.handle(Pressed("yes" if command.yes else "no"))
            case commands.Undo():
                if agent.gate.undoable_turn != command.turn:
                    raise BadInput("That can no longer be undone.")
                agent.handle(Pressed("undo"))
            case commands.Picture():
                agent.handle(Pressed(See(command.action, kind=command.kind, number=command.number)))
            case commands.Forget():
                agent.handle(Pressed(Forget(command.kind, command.name)))

    def _set_mode(self, command: commands.SetMode) -> None:
        conversation = self._agent.conversation
        if command.cloud and not self._agent.line:
            raise BadInput("No cloud is set up.")
        if command.cloud:
            conversation.cloud.setup = replace(conversation.cloud.setup, mode=command.cloud)
        conversation.language = command.language or conversation.language
        if command.vision and self._session.phase != "active":
            # With no session, there is no picture to take back and nobody to tell.
            conversation.seeing.pictures.mode = command.vision
        elif command.vision:
            self._agent.handle(Pressed(See("mode", setting=command.vision)))

    def _bench(self, command: commands.Bench) -> None:
        simulator, line, values = self._daemon.simulator, self._agent.line, {}
        if simulator is None:
            raise BadInput("The bench controls exist only with the simulator.")
        for signal, value in command.set.items():
            try:
                values[signal] = checked_value(simulator.profile, signal, value)
            except ValueError as error:
                raise BadInput(f"{signal[:80]} {error}") from None
        fault = next((fault for fault in get_args(Fault) if fault == command.fault), None)
        if command.fault and not fault:
            raise BadInput(f"A fault is one of {', '.join(get_args(Fault))}.")
        simulator.set(values)
        if fault:
            simulator.set_fault(fault, command.signal)
        if line and command.network is not None:
            line.client.unplugged = not command.network

    def _hold_button(self, client: Client | None) -> None:
        self._talker = client
        if sound := self._daemon.sound:
            sound.button_held = client is not None
            sound.keep_up()

    def _may_use(self, device: StandIn) -> bool:
        if device == "microphone":
            return not self._session.deaf_because
        return self._session.phase == "active" if device == "loudspeaker" else self._session.allows("camera")

    async def _borrow(self, client: Client, command: commands.Lend) -> None:
        if not self._may_use(command.device):
            raise BadInput(f"The {command.device} is switched off.")
        if command.device == "camera":
            assert self._agent.car.eyes
            self._agent.car.eyes.borrow(command.role)
        else:
            sound, loop = await self._daemon.with_sound(), asyncio.get_running_loop()
            if command.device == "microphone":
                sound.device.microphone = LentMicrophone(command.rate)
            else:
                sound.device.loudspeaker = lambda pcm: loop.call_soon_threadsafe(
                    client.send, commands.SOUND + pcm
                )
            sound.keep_up()
        self._lenders[command.device] = client

    def _give_back(self, device: StandIn) -> None:
        del self._lenders[device]
        sound, eyes = self._daemon.sound, self._agent.car.eyes
        if device == "camera" and eyes:
            eyes.borrow(None)
        elif sound:
            setattr(sound.device, device, None)
            sound.keep_up()
