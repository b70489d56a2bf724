"""The front end's adjustable numbers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tuning:
    end_silence_s: float = 0.7
    """Silence that ends a turn, unless its words call for less or more. It outlasts a hesitation."""

    pre_roll_s: float = 0.4
    """Sound kept from before speech was noticed, as a soft first syllable is noticed late."""

    max_utterance_s: float = 15.0
    """A turn is cut here, and what follows starts the next."""

    speech_threshold: float = 0.45
    """The speech probability that starts a turn."""

    wake_word: str = "hey_jarvis"
    """One of microWakeWord's own models, or the JSON file that describes another."""

    wake_threshold: float | None = None
    """The wake word probability that wakes. By default, that of the model's makers."""

    cancel_echo: bool = True
    """False where a hardware DSP has done it already."""

    echo_tail_s: float = 0.45
    """How long after our last audible sample speech still counts as over playback."""

    report_speech: bool = False
    """Whether a turn's sound is also reported as it arrives."""
