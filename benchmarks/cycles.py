"""Wake, talk and goodbye, over and over, on PulseAudio's virtual devices. Nothing should build up."""

import queue
import threading
import time
from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from benchmarks.figures import Figure, Skipped, Trial, at_least, at_most, percentile
from benchmarks.spoken.daemon import Event, Running, running
from benchmarks.spoken.sounds import Sounds, length_s, pause
from benchmarks.stand_ins.pulse import Pulse, private_pulse, pulse_problem
from cockpit.agent.warm_phrases import warm_the_voice
from cockpit.config.settings import Settings
from cockpit.core.sound import Samples

_PATIENCE_S = 4
_COMMANDS = ("Hey Jarvis, volume up.", "Hey Jarvis, volume down.")


def measure(trial: Trial) -> Iterator[Figure]:
    if problem := pulse_problem():
        raise Skipped(problem)
    users, count = Sounds(trial).users, 20 if trial.quick else 200
    commands, goodbye = [users.say(text, "en") for text in _COMMANDS], users.say("Goodbye.", "en")
    warm_the_voice(Settings())
    with private_pulse() as pulse, running(variables=pulse.variables) as daemon:
        daemon.next("ready")
        cabin, times, memory, closed = _Cabin(pulse, daemon), [], [], []
        pulse.play(pause(5))
        for number in range(count):
            times.append(cabin.time_answer(commands[number % 2], "volume"))
            closed.append(cabin.time_answer(goodbye, "Goodbye") < _PATIENCE_S)
            memory.append(daemon.megabytes("Pss"))
            pulse.play(pause(0.6))
    whole = [time < _PATIENCE_S and done for time, done in zip(times, closed, strict=True)]
    yield at_least(f"cycles answered, of {count}", 100 * float(np.mean(whole)), 97, "%")
    first, last = (1000 * percentile(part, 0.5) for part in (times[: count // 10], times[-count // 10 :]))
    yield Figure("end of speech to the reply, first tenth, p50", first, "ms")
    yield at_most("the last tenth, slower by", last - first, 50, "ms")
    yield Figure("memory, growth after the first tenth", memory[-1] - memory[count // 10], "MB")


class _Cabin:
    def __init__(self, pulse: Pulse, daemon: Running) -> None:
        self._pulse = pulse
        self._daemon = daemon
        self._said: queue.SimpleQueue[tuple[float, Event]] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def time_answer(self, speech: Samples, word: str) -> float:
        """Less the length of the speech, which leaves in the time that the player takes to start."""
        began = time.monotonic()
        self._pulse.play(speech)
        try:
            while word not in (said := self._said.get(timeout=_PATIENCE_S))[1]["text"] or said[0] < began:
                pass
        except queue.Empty:
            return _PATIENCE_S
        return said[0] - began - length_s(speech)

    def _listen(self) -> None:
        with suppress(Skipped, ValueError):
            for event in self._daemon.events():
                if event["type"] == "said":
                    self._said.put((time.monotonic(), event))
