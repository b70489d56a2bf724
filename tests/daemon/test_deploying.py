"""What goes wrong on a head unit: a second daemon, a bad reload, damaged files, a phone's player."""

import asyncio
import shutil
import signal
import socket
import subprocess

import pytest
from dbus_fast import PropertyAccess, Variant
from dbus_fast.aio import MessageBus
from dbus_fast.service import ServiceInterface, dbus_property, method

from cockpit.config.services import MediaSettings
from cockpit.models import ModelStore
from cockpit.models.errors import DamagedModel
from cockpit.services.contracts.phone_pb2 import Line
from cockpit.skills.media.mpris import Mpris
from cockpit.skills.phone.service import _call_on
from tests.cloud.rig import run, until
from tests.command import refused, running
from tests.replay.test_runs import started


def test_a_second_daemon_a_taken_port_and_an_emptied_memory(tmp_path):
    (config := tmp_path / "config.yaml").write_text("state: .")
    (tmp_path / "memory.sqlite").touch()
    flags = ("run", "--sim", "--typed", "--config", config)
    with running(*flags) as daemon, socket.create_server(("127.0.0.1", 0)) as taken:
        daemon.logged("memory.sqlite is empty")
        daemon.event("ready")
        assert "another daemon is using this state folder" in refused(*flags)
        config.write_text(f"state: .\nconsole: {{listen: '127.0.0.1:{taken.getsockname()[1]}'}}")
        daemon.process.send_signal(signal.SIGHUP)
        assert "Can't listen on" in daemon.logged("Nothing was reloaded")
        daemon.type("I'm a bit cold")
        assert "24 degrees" in daemon.event("said")["text"]


def test_a_model_damaged_at_the_same_size_is_named(tmp_path):
    shutil.copytree(ModelStore().folder / "silero-vad", tmp_path / "silero-vad")
    (file := ModelStore(tmp_path).path("silero-vad")).write_bytes(bytes(file.stat().st_size))
    with pytest.raises(DamagedModel, match=file.name):
        ModelStore(tmp_path).path("silero-vad")


def test_a_call_with_no_number_is_a_call():
    assert _call_on(Line(in_call=True)) and not _call_on(Line())


class PhonePlayer(ServiceInterface):
    """As BlueZ's mpris-proxy shows a phone: no URL, no OpenUri, and a volume that can't be set."""

    def __init__(self):
        super().__init__("org.mpris.MediaPlayer2.Player")
        self.status = "Paused"

    @method()
    def Play(self):
        self.status = "Playing"

    @method()
    def Pause(self):
        self.status = "Paused"

    @dbus_property(PropertyAccess.READ)
    def PlaybackStatus(self) -> "s":  # noqa: F821
        return self.status

    @dbus_property(PropertyAccess.READ)
    def Volume(self) -> "d":  # noqa: F821
        return 0.8

    @dbus_property(PropertyAccess.READ)
    def Metadata(self) -> "a{sv}":  # noqa: F722
        return {"xesam:title": Variant("s", "Harbour")}


@pytest.mark.skipif(not shutil.which("dbus-daemon"), reason="dbus-daemon is missing")
@run
async def test_a_paused_phone_resumes_and_makes_way_for_a_reply(tmp_path):
    address = f"unix:path={tmp_path}/bus"
    with started(
        "dbus-daemon", "--session", f"--address={address}", "--print-address", stdout=subprocess.PIPE
    ) as dbus:
        dbus.stdout.readline()
        bus = await MessageBus(address).connect()
        bus.export("/org/mpris/MediaPlayer2", phone := PhonePlayer())
        await bus.request_name("org.mpris.MediaPlayer2.Some_Phone")
        player = Mpris(MediaSettings(player="any", bus=address), tmp_path / "playlist")
        assert (await player.carry_out("play_music", {})).done and phone.status == "Playing"
        for ducked, status in ((True, "Paused"), (False, "Playing"), (True, "Paused")):
            player.duck(ducked)
            await until(lambda status=status: phone.status == status)
        assert (await player.carry_out("pause", {})).done
        await player.close()
        await asyncio.sleep(0.1)
        assert phone.status == "Paused"
        bus.disconnect()
