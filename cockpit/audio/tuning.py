"""The front end's adjustable numbers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tuning:
    end_silence_s: float = 0.55
    """Silence that ends a turn. It must outlast a comma, and every reply waits for it."""

    pre_roll_s: float = 0.4
    """Sound kept from before speech was noticed, as a soft first syllable is noticed late."""

    max_utterance_s: float = 15.0
    """A turn is cut here, and what follows starts the next."""

    speech_threshold: float = 0.45
    """The speech probability that starts a turn."""

    wake_threshold: float = 0.97
    """The wake word probability that wakes. The default is that of the model's makers."""

    wake_window_s: float = 6.0
    """After the wake word alone, the next utterance counts as woken if it starts this soon."""

    echo_tail_s: float = 0.45
    """How long after our last audible sample speech still counts as over playback."""

    report_speech: bool = False
    """Whether a turn's sound is also reported as it arrives."""
