"""The real adb client and a real shell, before a stand-in that answers as Android 14's source does."""

import contextlib
import os
import shutil
import socketserver
import subprocess
import threading

import pytest

from tests.command import cockpit

pytestmark = pytest.mark.skipif(not shutil.which("adb"), reason="the adb program is missing")

SPEED, GEAR, POWER, TEMPERATURE, FOG = 0x11600207, 0x11400400, 0x15200510, 0x15600503, 0x11400E12
SEATS = (0x1, 0x4, 0x10, 0x20, 0x40)
# Each program only prints its words, so whatever the shell made of them shows.
PROGRAMS = "".join(
    f"{name}() {{ printf '%s\\0' {name} \"$@\"; printf '\\1'; }}; "
    for name in ("am", "cmd", "dumpsys", "input")
)


class Unit(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Adb)
        self.values = {(SPEED, 0): 0.0, (GEAR, 0): 4, (FOG, 0): 0}
        self.values |= {(POWER, seat): True for seat in SEATS} | {(TEMPERATURE, seat): 22.0 for seat in SEATS}
        self.intents, self.gain, self.title, self.playing, self.call, self.stamp = (
            [],
            12,
            "Harbour",
            False,
            "",
            0,
        )

    def answer(self, words):
        match words:
            case ["cmd", "car_service", "get-carpropertyconfig"]:
                return "**All properties**\n" + "".join(
                    map(self.config, {number for number, _ in self.values})
                )
            case ["cmd", "car_service", "get-property-value", number]:
                return "".join(self.value(*place) for place in self.values if place[0] == int(number))
            case ["cmd", "car_service", "set-property-value", number, area, text]:
                old = self.values[place := (int(number), int(area))]
                self.values[place] = text == "true" if isinstance(old, bool) else type(old)(text)
                return f"Property P(0x{place[0]:x}) area ID A(0x{place[1]:x}) is set to {text} successfully\n"
            case ["cmd", "car_service", "set-group-volume", "0", "0", percent]:
                self.gain = int(40 * int(percent) / 100)
            case ["dumpsys", "car_service", *_]:
                gains = f"Gain indexes (min / max / default / current): 0 40 20 {self.gain}"
                return f"CarVolumeGroup(0)\n  {gains}\n"
            case ["dumpsys", "media_session"]:
                return (
                    "Sessions Stack - have 1 sessions:\n  Player app/Player (userId=10)\n"
                    "    ownerPid=1, ownerUid=2\n"
                    f"    state=PlaybackState {{state={'PLAYING(3)' if self.playing else 'PAUSED(2)'},"
                    f" position=0}}\n"
                    f"    audioAttrs=x\n    metadata: size=5, description={self.title}, Night Trio, null\n"
                )
            case ["cmd", "media_session", "dispatch", key]:
                self.playing = key != "pause"
            case ["dumpsys", "telecom"]:
                now = f"    [Call id=TC@2, state={self.call}, handle=tel:***]\n" * bool(self.call)
                return (
                    f"CallsManager: \n  mCalls: \n{now}  mCallAudioManager:\n [Call id=TC@1, state=ACTIVE]\n"
                )
            case ["input", "keyevent", "KEYCODE_ENDCALL"]:
                self.call = ""
            case ["am", "start", _, _, "-a", action, *_, given]:
                if "androidx" in action:
                    return "Error: Activity not started, unable to resolve Intent\n"
                self.intents.append((action.rpartition(".")[2], given))
                self.call = "DIALING" if "CALL" in action else self.call
                self.title, self.playing = (
                    ("Blue Road", True) if "SEARCH" in action else (self.title, self.playing)
                )
        return ""

    def config(self, number):
        low, high = (16, 32) if number == TEMPERATURE else (0, 0)
        access = "READ(0x1)" if number in (SPEED, GEAR) else "READ_WRITE(0x3)"
        areas = (
            f"        areaId:ROW(0x{area:x}), access:{access}, f min:{low:f}, f max:{high:f},"
            " i min:0, i max:0, i64 min:0\n"
            for of, area in self.values
            if of == number
        )
        return f"Property:P(0x{number:x}), group:SYSTEM,\n    access:{access}, changeMode:X\n" + "".join(
            areas
        )

    def value(self, number, area):
        value, self.stamp = self.values[number, area], self.stamp + 1
        text = {bool: str(value).upper(), float: f"{value} CELSIUS"}.get(type(value)) or f"NAME(0x{value:x})"
        return (
            f"HalPropValue{{Property ID: P(0x{number:x}), Area ID: ROW(0x{area:x}),"
            f" ElapsedRealtimeNanos: {self.stamp}, Status: AVAILABLE(0x0), Value: {text}}}\n"
        )


class Adb(socketserver.StreamRequestHandler):
    def handle(self):
        while length := self.rfile.read(4):
            request = self.rfile.read(int(length, 16)).decode()
            self.wfile.write(b"OKAY")
            if request.startswith("host:tport"):
                self.wfile.write(bytes(8))
            elif request.startswith("shell:"):
                ran = subprocess.run(
                    ["/bin/sh", "-c", PROGRAMS + request[6:]], capture_output=True, env={"PATH": ""}
                )
                for words in ran.stdout.decode().split("\1")[:-1]:
                    self.wfile.write(self.server.answer(words.split("\0")[:-1]).encode())
                return
            elif not request.startswith("host:transport"):
                self.wfile.write(b"00040029" if request == "host:version" else b"0000")
                return


@contextlib.contextmanager
def unit():
    with Unit() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server, os.environ | {"ANDROID_ADB_SERVER_PORT": str(server.server_address[1])}
        finally:
            server.shutdown()


def test_a_drafted_car_its_media_its_map_and_its_calls(tmp_path):
    title = "a $(reboot); `id` 'x' b"
    turns = {
        "Set the temperature to 20": "20 degrees",
        "Turn on the fog lights": "fog lights are on",
        "Set the volume to 60": "volume to 60",
        "Resume playback": "resumed",
        f'Play "{title}"': "Playing Blue Road",
        "Navigate to Marks & Spencer": "check its screen",
        "Call 112": "Calling 112",
        "Hang up": "ended",
    }
    with unit() as (android, variables):
        drafted = cockpit(
            "vehicle", "init", "--backend", "adb", "--address", "car", "-o", tmp_path / "car", env=variables
        )
        assert "Left out: window" in drafted.stdout
        (config := tmp_path / "car" / "config.yaml").write_text(config.read_text() + "android: car\n")
        result = cockpit("run", "--typed", "--config", config, typed="\n".join(turns), env=variables)
    for answer, expected in zip(result.stdout.split("you: ")[1:], turns.values(), strict=True):
        assert expected in answer, result
    assert (android.values[TEMPERATURE, 1], android.gain) == (20, 24)
    (_, query), *others = android.intents
    assert "$(reboot)" in query
    assert others == [("VIEW", "geo:0,0?q=Marks%20%26%20Spencer"), ("CALL_EMERGENCY", "tel:112")]
