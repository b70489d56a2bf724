"""A real mpv on a private D-Bus, and stand-ins for the navigation and phone contracts."""

import asyncio
import json
import os
import shutil
import subprocess
from pathlib import Path

import grpc
import numpy as np
import pytest
import soundfile

from cockpit.cli.checkup import remote_services
from cockpit.config.settings import Settings
from cockpit.services.contracts import navigation_pb2, navigation_pb2_grpc, phone_pb2, phone_pb2_grpc
from tests.cloud.rig import run, until
from tests.command import cockpit
from tests.console.cab import cab_in
from tests.replay.test_runs import started
from tests.vehicle.backends.bridge import serving


class Navigator(navigation_pb2_grpc.NavigationServicer):
    route = navigation_pb2.Route()

    async def GetRoute(self, request, context):
        return self.route

    async def Go(self, request, context):
        if request.category:
            return navigation_pb2.Route(choices=["North Station", "South Station"])
        if request.saved:
            await context.abort(grpc.StatusCode.NOT_FOUND, "not saved")
        self.route = navigation_pb2.Route(destination=request.name, minutes=17)
        if request.name == "the ferry":
            self.route.metres = 2_460
            self.route.next_turn.CopyFrom(
                navigation_pb2.Turn(manoeuvre="keep_left", metres=304, road="Quay Road")
            )
        return self.route

    async def SetAvoiding(self, request, context):
        """It can avoid only tolls."""
        return navigation_pb2.Route(avoiding=["tolls"])

    async def Cancel(self, request, context):
        """It says yes, and goes on guiding."""
        return self.route


class Handset(phone_pb2_grpc.PhoneServicer):
    def __init__(self):
        self.dialled = []

    async def GetLine(self, request, context):
        return phone_pb2.Line()

    async def ListContacts(self, request, context):
        return phone_pb2.Contacts(names=["Alex"])

    async def Dial(self, request, context):
        self.dialled.append((request.contact or request.number, request.emergency))
        return phone_pb2.Line(call=request.contact or request.number)

    async def HangUp(self, request, context):
        await context.abort(grpc.StatusCode.INTERNAL, "who knows")


@run
async def test_navigation_and_the_phone_are_believed_only_by_what_they_show(tmp_path):
    def install(server):
        navigation_pb2_grpc.add_NavigationServicer_to_server(Navigator(), server)
        phone_pb2_grpc.add_PhoneServicer_to_server(handset, server)

    handset = Handset()
    turns = {
        "Find a petrol station": "North Station",
        "The second one": "Navigating to South Station",
        "When will we arrive?": "17 minutes",
        "How far is it?": "does not tell me",
        "Navigate to the ferry": "Navigating",
        "How far to go?": "2.5 kilometres",
        "What's the next turn?": "In 300 metres, keep left for Quay Road",
        "Avoid tolls": "now avoid tolls",
        "Avoid motorways": "could not avoid",
        "Find another route": "unavailable",
        "How long until we get there?": "17 minutes",
        "Cancel the navigation": "I could not end navigation",
        "Take me home": "I found no match",
        "Call Alex": "Calling Alex",
        "Hang up": "cannot confirm",
        "Call 112": "Calling 112",
    }
    async with serving(install) as (address,):
        (tmp_path / "c.json").write_text(json.dumps({"navigation": address, "phone": address}))
        flags = ("run", "--sim", "--typed", "--config", tmp_path / "c.json")
        result = await asyncio.to_thread(cockpit, *flags, typed="\n".join(turns))
    for answer, expected in zip(result.stdout.split("you: ")[1:], turns.values(), strict=True):
        assert expected in answer, result.stdout
    assert handset.dialled == [("Alex", False), ("112", True)]


@pytest.mark.long
def test_pause_next_and_play_control_a_real_mpv(tmp_path):
    if not (
        shutil.which("mpv") and shutil.which("dbus-daemon") and Path("/etc/mpv/scripts/mpris.so").exists()
    ):
        pytest.skip("mpv, mpv-mpris or dbus-daemon is missing")
    for name in ("Night Trio/01 Blue Road.flac", "Night Trio/02 Harbour.flac", "山歌/茉莉花.flac"):
        (track := tmp_path / "music" / name).parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(track, np.zeros(8_000 * 300), 8_000)
    bus = f"unix:path={tmp_path}/bus"
    media = {"player": "mpv", "bus": bus, "music": str(tmp_path / "music")}
    mpv = ("mpv", "--idle", "--ao=null", "--vo=null", "--no-terminal")
    with started(
        "dbus-daemon", "--session", f"--address={bus}", "--print-address", stdout=subprocess.PIPE
    ) as dbus:
        dbus.stdout.readline()
        with cab_in(tmp_path, media=media) as cab:
            assert "unavailable" in cab.say("Pause")
            with started(*mpv, env=os.environ | {"DBUS_SESSION_BUS_ADDRESS": bus}):
                cab.until(lambda: "Nothing is playing" in cab.say("What's playing?"))
                # With no track, mpv still goes from "Paused" to "Playing".
                cab.say("Pause")
                assert "has resumed" not in cab.say("Resume playback")
                assert cab.latest["call"]["status"] == "failed"
                assert "Nothing is playing" in cab.say("What's playing?")
                assert cab.say("Play Blue Road") == "Playing 01 Blue Road."
                assert cab.say("Next") == "Here is the next track."
                assert cab.say("Pause") == "Playback is paused."
                cab.until(
                    lambda: (
                        (cab.latest["activity"]["playing"], cab.latest["activity"]["title"])
                        == (False, "02 Harbour")
                    )
                )
                assert cab.say("Shuffle on") == "Shuffle is on."
                # mpv-mpris 0.7 reports an unset variable for Shuffle, which mostly reads as on.
                said = cab.say("Shuffle off")
                still_on = asyncio.run(shuffles(Settings(media=media)))
                assert said == ("I could not turn off shuffle." if still_on else "Shuffle is off.")
                assert cab.say("Repeat this song") == "This track is on repeat."
                assert cab.say("Play it again") == "Playing it from the start."
                assert "no match" in cab.say("Play Thunder Symphony")
                assert "茉莉花" in cab.say("播放末利花")
                asyncio.run(ducks(Settings(media=media)))


async def shuffles(settings):
    async with remote_services(settings) as services:
        await services["media"].poll()
        return services["media"].state.properties["Shuffle"]


async def ducks(settings):
    async with remote_services(settings) as services:
        for ducked, volume in ((True, 0.3), (False, 1)):
            services["media"].duck(ducked)
            await until(lambda volume=volume: services["media"].state.volume == pytest.approx(volume))
