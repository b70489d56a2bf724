"""Talkers over replies, in a simulated cabin. The loop is closed: a reply that ducks leaks less."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import fmean

import numpy as np
import soxr

from benchmarks.figures import Figure, Trial, at_least, at_most, percentile
from benchmarks.spoken.sounds import Sounds, at_level, length_s, pause
from cockpit.audio import AudioEvent, FrontEnd, PlaybackEnded, SpeechStarted, Utterance
from cockpit.audio.device import Capture, Source
from cockpit.audio.frames import FRAME_S, LISTENING_FRAME, SPEAKING_FRAME
from cockpit.audio.rate import RateConverter
from cockpit.core.sound import LISTENING_RATE, SPEAKING_RATE, Samples
from cockpit.sim.cabin import Cabin

VOICE = 0.1
"""The level of a reply. Its echo, at half of that, is as loud as an average talker."""
_DRIVE_S = 60
_PILOT = 0.001 * np.resize([1, -1], SPEAKING_FRAME).astype(np.float32)
"""Added to the reply, above the microphone's range, so that its gain shows even between words."""
_PILOT_FILTER = np.hanning(SPEAKING_FRAME) * _PILOT / np.sum(np.hanning(SPEAKING_FRAME) * _PILOT**2)
_IN_TIME_S = 1.0
_LAG_S = 0.35


@dataclass
class Drive:
    """A device that gives a minute from a cold start. Its clocks drift, and its delay jumps halfway."""

    cabin: Cabin
    air: Samples
    """All that the microphone hears but the loudspeakers."""
    others: Samples | None
    """Music and directions, which a loopback source reports."""
    onsets: list[float]
    ends: list[float]
    jump_s: float
    gains: list[float] = field(default_factory=list)
    stops: list[float] = field(default_factory=list)
    over: threading.Event = field(default_factory=threading.Event)
    played: RateConverter = field(default_factory=lambda: RateConverter(SPEAKING_RATE, LISTENING_RATE))

    def start(self) -> None: ...

    def close(self) -> None:
        self.over.set()

    def listen(self, on: bool) -> None:
        """It is never switched off."""

    def behind(self) -> float:
        return 0

    def exchange(self, source: Source) -> Capture:
        frames = len(self.air) // LISTENING_FRAME
        place = min(len(self.gains), frames - 1)
        span = slice(place * LISTENING_FRAME, (place + 1) * LISTENING_FRAME)
        if len(self.gains) >= frames:
            self.over.set()
        self.cabin.delay_s += self.jump_s * (place == frames // 2)
        sound = source()
        self.gains.append(float(sound @ _PILOT_FILTER))
        ours = self.played.convert(sound)
        everything = ours if self.others is None else ours + self.others[span]
        microphone = (self.air[span] + self.cabin.echo(everything)).clip(-1, 1)
        return Capture(microphone, ours, None if self.others is None else everything)

    def run(self, sounds: Sounds, replies: list[Samples]) -> "Drive":
        def react(event: AudioEvent) -> None:
            """As the daemon does, for speech that then proves to be no request."""
            if isinstance(event, SpeechStarted | Utterance):
                front_end.pause_playback(isinstance(event, SpeechStarted))
                self.stops += [event.at] * isinstance(event, SpeechStarted)
            elif isinstance(event, PlaybackEnded):
                front_end.play(event.id + 2, replies[(event.id + 2) % len(replies)])

        front_end = FrontEnd(self, sounds.vad_model, react)
        for number in (0, 1):
            front_end.play(number, replies[number])
        front_end.start()
        self.over.wait()
        front_end.close()
        return self

    def is_talking(self, time: float) -> bool:
        spans = zip(self.onsets, self.ends, strict=True)
        return any(onset < time < max(end + _LAG_S, onset + _IN_TIME_S) for onset, end in spans)

    def time_to(self, gain: float, onset: float) -> float:
        """Until the reply has fallen below this gain."""
        gains = np.array(self.gains[round(onset / FRAME_S) :][: round(_IN_TIME_S / FRAME_S)])
        below = np.flatnonzero(np.maximum(gains[:-1], gains[1:]) < gain)
        return float(below[0] * FRAME_S) if len(below) else _IN_TIME_S


def drives(sounds: Sounds, count: int, talkers: list[Samples]) -> Iterator[Drive]:
    """Real speech stands in for our voice. Of four drives, one has music, and one music and directions."""
    random, samples = sounds.random, _DRIVE_S * LISTENING_RATE
    orders = [
        at_level(sounds.speech_in(order), VOICE) for order in sounds.recordings("en_coffee_commands")[:30]
    ]
    for number in range(count):
        air = sounds.road(samples, VOICE / 2 / 10 ** random.uniform(0.5, 1))
        onsets, ends, at = [], [], random.uniform(1, 2)
        while talkers and at < _DRIVE_S - 4:
            talker = talkers[random.integers(len(talkers))][: 3 * LISTENING_RATE]
            first = round(at * LISTENING_RATE)
            air[first : first + len(talker)] += at_level(
                talker, VOICE / 2 * 10 ** random.uniform(-0.25, 0.25)
            )
            onsets.append(at)
            ends.append(at + length_s(talker))
            at = ends[-1] + random.uniform(2.5, 4)
        others = sounds.music(samples, VOICE / 2) if number % 2 else None
        if others is not None and number % 4 == 3:
            others += np.resize(np.concatenate([pause(7), orders[number % len(orders)]]), samples)
        replies = [_with_pilot(orders[index]) for index in random.permutation(len(orders))[:12]]
        cabin = Cabin(int(random.integers(1000)), drift=random.uniform(-1e-4, 1e-4))
        yield Drive(cabin, air, others, onsets, ends, 0.03).run(sounds, replies)


def figures(trial: Trial, sounds: Sounds) -> Iterator[Figure]:
    # Sentences and single words. The home commands open with a rustle, so their start can't be timed.
    recordings = [
        *sounds.recordings("en_coffee_commands")[50:90],
        *sounds.recordings("en_wake_words", "computer*"),
    ]
    talkers = [sounds.speech_in(recording) for recording in recordings]
    ducked, stopped, caught, stray = [], [], [], []
    for drive in drives(sounds, 2 if trial.quick else 16, talkers):
        stray.append(sum(not drive.is_talking(stop) for stop in drive.stops))
        for onset in drive.onsets:
            ducked.append(1000 * drive.time_to(0.5, onset))
            stopped.append(1000 * drive.time_to(0.05, onset))
            caught.append(any(0 < stop - onset < _IN_TIME_S for stop in drive.stops))
    what = f"{len(caught)} real interruptions, {sounds.kind_of_music} music"
    yield at_least(f"{what}: caught within {_IN_TIME_S:g} s", 100 * float(np.mean(caught)), 97, "%")
    yield at_most("reply ducked, p50", percentile(ducked, 0.5), 200, "ms")
    yield at_most("reply stopped, p50", percentile(stopped, 0.5), 350, "ms")
    yield Figure("reply stopped, p95", percentile(stopped, 0.95), "ms")
    yield at_most(f"false stops in 10 minutes between talkers, over {len(stray)}", 10 * fmean(stray), 1)
    minutes = 2 if trial.quick else 20
    false_stops = sum(len(drive.stops) for drive in drives(sounds, minutes, []))
    yield at_most(f"false stops in 10 minutes with no talker, over {minutes}", false_stops * 10 / minutes, 1)


def _with_pilot(reply: Samples) -> Samples:
    sound = soxr.resample(reply, LISTENING_RATE, SPEAKING_RATE)
    frames = sound[: len(sound) // SPEAKING_FRAME * SPEAKING_FRAME].reshape(-1, SPEAKING_FRAME)
    return np.asarray(frames + _PILOT, np.float32).ravel()
