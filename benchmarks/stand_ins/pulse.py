"""A private PulseAudio server, which gives PyAudio a real loudspeaker and microphone with no hardware.

The loudspeaker is the sink `spk`, which leaks into the sink `cabin`. The microphone hears `cabin`.
"""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from cockpit.core.errors import CockpitError
from cockpit.core.sound import LISTENING_RATE, Samples

DEVICE = "pulse"
"""The name of both the microphone and the loudspeaker."""

PATIENCE_S = 60

_SCRIPT = """
load-module module-native-protocol-unix socket={socket} auth-anonymous=1
load-module module-null-sink sink_name=spk rate=48000 channels=1 norewinds=1
load-module module-null-sink sink_name=cabin rate=48000 channels=1 norewinds=1
load-module module-loopback source=spk.monitor sink=cabin latency_msec=30 adjust_time=0
set-default-sink spk
set-default-source cabin.monitor
"""


class Pulse:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._server: subprocess.Popen[bytes] | None = None
        self.variables = {
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_RUNTIME_PATH": f"{folder}/run",
            "PULSE_STATE_PATH": f"{folder}/state",
            "PULSE_COOKIE": f"{folder}/cookie",
            "PULSE_SINK": "spk",
            "PULSE_SOURCE": "cabin.monitor",
        }

    @property
    def env(self) -> dict[str, str]:
        """The whole environment for a child process."""
        return os.environ | self.variables

    def start(self) -> None:
        folder, name = self._folder, str(self._folder)
        (folder / "script.pa").write_text(_SCRIPT.format(socket=folder / "socket"))
        command = ["pulseaudio", "-n", f"--file={folder}/script.pa", "--daemonize=no", "--use-pid-file=no"]
        command += ["--exit-idle-time=-1", "--disable-shm=yes", "--realtime=no", "--high-priority=no"]
        alone = {"HOME": name, "XDG_CONFIG_HOME": name, "DBUS_SESSION_BUS_ADDRESS": f"unix:path={name}/none"}
        with (folder / "log").open("w") as log:
            self._server = subprocess.Popen(command, env=self.env | alone, stdout=log, stderr=log)
        deadline = time.monotonic() + PATIENCE_S
        while subprocess.run(["pactl", "info"], env=self.env, capture_output=True).returncode:
            if self._server.poll() is not None or time.monotonic() > deadline:
                raise CockpitError(f"PulseAudio didn't start: {(folder / 'log').read_text()}")
            time.sleep(0.05)

    def kill(self) -> None:
        if self._server:
            self._server.kill()
            self._server.wait()

    def play(self, samples: Samples, rate: int = LISTENING_RATE, sink: str = "cabin") -> None:
        """Say this in the cabin, and return when it has been said."""
        raw = ["--raw", "--format=float32le", "--channels=1", f"--rate={rate}"]
        sound = np.asarray(samples, "<f4").tobytes()
        self._run("pacat", f"--device={sink}", "--latency-msec=200", *raw, input=sound)

    def unplug_microphone(self) -> None:
        self._run("pactl", "suspend-sink", "cabin", "1")

    def plug_in_microphone(self) -> None:
        self._run("pactl", "suspend-sink", "cabin", "0")

    def _run(self, *command: str, input: bytes | None = None) -> None:
        subprocess.run(command, input=input, env=self.env, check=True, timeout=PATIENCE_S)


def pulse_problem() -> str | None:
    if not find_spec("pyaudio"):
        return "PyAudio is missing: pip install 'cockpit[soundcard]'"
    if not all(map(shutil.which, ["pulseaudio", "pactl", "pacat"])):
        return "PulseAudio is missing: install pulseaudio and pulseaudio-utils"
    if not any(any(Path("/usr").glob(f"{lib}/alsa-lib/*pcm_pulse.so")) for lib in ("lib*", "lib/*")):
        return "ALSA's PulseAudio plug-in is missing: install libasound2-plugins"
    return None


@contextmanager
def private_pulse() -> Iterator[Pulse]:
    # A socket's path must be short.
    with tempfile.TemporaryDirectory(prefix="pulse-") as name:
        pulse = Pulse(Path(name))
        try:
            pulse.start()
            yield pulse
        finally:
            pulse.kill()
