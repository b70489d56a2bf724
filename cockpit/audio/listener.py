"""The signal path: frames in, events out, with no thread and no clock."""

from pathlib import Path

from cockpit.audio.events import AudioEvent, Utterance
from cockpit.audio.tuning import Tuning
from cockpit.core.sound import Samples


class Listener:
    def __init__(self, vad_model: Path, tuning: Tuning | None = None) -> None:
        self.notices: list[str] = []
        self.now = 0.0
        self.settled = True

    def expect_cue(self) -> None:
        raise NotImplementedError

    def hear(self, microphone: Samples, loudspeaker: Samples) -> list[AudioEvent]:
        raise NotImplementedError


def utterances_in(samples: Samples, vad_model: Path, tuning: Tuning | None = None) -> list[Utterance]:
    raise NotImplementedError
