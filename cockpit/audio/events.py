"""What the front end reports. Every time is in seconds on the microphone's sample clock."""

from dataclasses import dataclass, field

from cockpit.core.signals import Seat
from cockpit.core.sound import Samples


@dataclass(frozen=True, eq=False)
class Woke:
    """The wake word seems to have just been said. `samples` should hold its `words`."""

    at: float
    words: str
    samples: Samples = field(repr=False)


@dataclass(frozen=True)
class SpeechStarted:
    """Someone began to speak. Exactly one `Utterance` with this turn number follows."""

    at: float
    turn: int
    start: float
    over_playback: bool
    seat: Seat | None = None
    """A first guess. None where the seats have no microphones of their own."""


@dataclass(frozen=True, eq=False)
class Speaking:
    """The next tenth of a second or so of a turn that is under way. Only if `Tuning.report_speech`."""

    at: float
    turn: int
    samples: Samples = field(repr=False)
    voiced_s: float
    """How much speech the turn holds so far."""
    voiced_until: float


@dataclass(frozen=True, eq=False)
class Utterance:
    """One finished turn. `start` and `end` bound the speech; `samples` has a margin on each side."""

    at: float
    turn: int
    samples: Samples = field(repr=False)
    start: float
    end: float
    woken: bool
    """The wake word came in this utterance."""
    wake_only: bool
    """It holds the wake word and nothing after it, so there is nothing to recognise."""
    over_playback: bool
    """Some of it overlapped our own voice or that voice's echo."""
    seat: Seat | None = None
    cut_short: bool = False
    """It was ended for its length, or on request, and not by silence."""


@dataclass(frozen=True)
class Paused:
    """A pause has just begun, and the turn may or may not be over. Only if `Tuning.report_speech`."""

    at: float
    so_far: Utterance


@dataclass(frozen=True)
class PlaybackStarted:
    """`at` is the time of the sound's first sample."""

    at: float
    id: int


@dataclass(frozen=True)
class PlaybackEnded:
    """Comes once for every sound, even one that was stopped while it still waited its turn."""

    at: float
    id: int
    samples_played: int
    interrupted: bool


@dataclass(frozen=True)
class MicrophoneLost:
    at: float
    reason: str


@dataclass(frozen=True)
class MicrophoneBack:
    at: float


@dataclass(frozen=True)
class InputEnded:
    """The input file is over, and its last utterance has been reported. Playback still works."""

    at: float


@dataclass(frozen=True)
class AudioFailed:
    """The front end has stopped for good, as when the output file's disk fills. Nothing follows."""

    at: float
    reason: str


AudioEvent = (
    Woke
    | SpeechStarted
    | Speaking
    | Paused
    | Utterance
    | PlaybackStarted
    | PlaybackEnded
    | MicrophoneLost
    | MicrophoneBack
    | InputEnded
    | AudioFailed
)
