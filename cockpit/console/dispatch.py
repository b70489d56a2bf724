"""Carries out the console's commands. Whatever acts on the car becomes an event, and so meets the gate."""

import asyncio
import contextlib
from collections.abc import Mapping

from cockpit.agent.running import Running
from cockpit.console import commands
from cockpit.console.server import Client
from cockpit.console.status import question_id
from cockpit.console.views import Views
from cockpit.core.errors import BadInput
from cockpit.core.intents import Forget, See, Timers
from cockpit.core.session import StandIn
from cockpit.core.signals import Value
from cockpit.dialogue.events import Chosen, Heard, Pressed
from cockpit.recording.recorder import Recorder
from cockpit.turns.events import TalkButton

_REPORTED_WITHIN_S = 2.0


class Dispatcher:
    def __init__(self, running: Running, recorder: Recorder | None) -> None:
        self._running, self._agent, self._session = running, running.agent, running.session
        self._recorder, self._post = recorder, running.agent.bus.post
        self._lenders: dict[StandIn, Client] = {}
        self._talker: Client | None = None
        self._views = Views(running, recorder, self._lenders)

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
            case commands.Ping():
                return self._views.refresh()
            case commands.Stop():
                self._post(Pressed("stop"))
            case commands.Mute():
                self._session.mute(command.on)
            case commands.Permit():
                self._session.permit(command.name, command.granted)
            case commands.Enter():
                (self._session.start if command.action == "start" else self._session.end)()
            case commands.Bench():
                await self._bench(command)
            case commands.Record():
                if not self._recorder:
                    raise BadInput("Nothing is being recorded. That takes `cockpit run --record DIR`.")
                self._recorder.switch(command.level)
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
        return self._views.refresh(everything=True)

    def take_media(self, client: Client, message: bytes) -> None:
        kind, device, cameras = message[:1], self._running.sound.device, self._agent.car.cameras
        if (
            kind == commands.SOUND
            and self._lenders.get("microphone") is client
            and self._may_use("microphone")
        ):
            assert device and device.microphone
            device.microphone.feed(message[1:])
        elif kind == commands.PICTURE and self._lenders.get("camera") is client and cameras:
            cameras.feed(message[1:])

    def _in_session(self, client: Client, command: commands.Command) -> None:
        agent = self._agent
        match command:
            case commands.Text():
                self._post(Heard(command.text.strip(), command.seat, channel="touch"))
            case commands.Talk():
                if self._session.deaf_because or not agent.speech:
                    raise BadInput("The microphone is off.")
                self._hold_button(client)
            case commands.Consent():
                if question_id(agent.status()) != command.question:
                    raise BadInput("That question is no longer open.")
                self._post(Pressed("yes" if command.yes else "no"))
            case commands.Undo():
                if agent.gate.undoable_turn != command.turn:
                    raise BadInput("That can no longer be undone.")
                self._post(Pressed("undo"))
            case commands.CancelTimer():
                waiting = [timer.number for timer in agent.status().skills["timers"]]
                if command.number not in waiting:
                    raise BadInput("That timer is no longer waiting.")
                self._post(Pressed(Timers("cancel", place=waiting.index(command.number))))
            case commands.Picture():
                self._post(Pressed(See(command.action, kind=command.kind, number=command.number)))
            case commands.Forget():
                self._post(Pressed(Forget(command.kind, command.name)))

    def _set_mode(self, command: commands.SetMode) -> None:
        if command.cloud and not self._agent.line:
            raise BadInput("No cloud is set up.")
        # With no session, there is no picture to take back and nobody to tell.
        in_session = self._session.phase == "active"
        self._post(Chosen(command.language, command.cloud, None if in_session else command.vision))
        if command.vision and in_session:
            self._post(Pressed(See("mode", setting=command.vision)))

    async def _bench(self, command: commands.Bench) -> None:
        if self._running.bench is None:
            raise BadInput("The bench controls exist only with the simulator.")
        self._running.bench.change(command.set, command.fault, command.signal)
        if self._agent.line and command.network is not None:
            self._agent.line.client.unplugged = not command.network
        if command.set and self._running.bench.fault == "none":
            await self._until_reported(command.set)

    async def _until_reported(self, values: Mapping[str, Value | None]) -> None:
        """So that the next command is judged at the speed that was just set."""
        signals, since = self._agent.signals, self._agent.world.now()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_REPORTED_WITHIN_S):
                while signals.proved_at < since and any(signals.value(s) != v for s, v in values.items()):
                    await asyncio.sleep(0.005)

    def _hold_button(self, client: Client | None) -> None:
        self._talker = client
        self._post(TalkButton(down=client is not None))

    def _may_use(self, device: StandIn) -> bool:
        if device == "microphone":
            return not self._session.deaf_because
        return self._session.phase == "active" if device == "loudspeaker" else self._session.allows("camera")

    async def _borrow(self, client: Client, command: commands.Lend) -> None:
        if not self._may_use(command.device):
            raise BadInput(f"The {command.device} is switched off.")
        if command.device == "camera":
            assert self._agent.car.cameras
            self._agent.car.cameras.borrow(command.role)
        else:
            device, loop = await self._running.sound.for_lending(), asyncio.get_running_loop()
            if command.device == "microphone":
                device.lend_microphone(command.rate)
            else:
                device.lend_loudspeaker(
                    lambda pcm: loop.call_soon_threadsafe(client.send, commands.SOUND + pcm)
                )
        self._lenders[command.device] = client

    def _give_back(self, lent: StandIn) -> None:
        del self._lenders[lent]
        device, cameras = self._running.sound.device, self._agent.car.cameras
        if lent == "camera" and cameras:
            cameras.borrow(None)
        elif device:
            (device.lend_microphone if lent == "microphone" else device.lend_loudspeaker)(None)
