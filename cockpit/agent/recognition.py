"""An utterance's sound to the words in it, as the daemon and replay both do it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from cockpit.asr.recogniser import Transcript
from cockpit.audio import read_recording, utterances_in
from cockpit.config.settings import Settings
from cockpit.core.language import LANGUAGES, Language, has_han
from cockpit.core.sound import Samples
from cockpit.models import DEFAULT_RECOGNISER, ModelStore
from cockpit.nlu import Nlu

_CONTACT_HINTS = 20
# The prompt is short, so a few names go ahead of the less important words.
_FIRST_WORDS, _FIRST_NAMES = 20, 4


class Recognition:
    """Loading raises a CockpitError that says what to fetch. One thread at a time may use it."""

    def __init__(self, settings: Settings) -> None:
        from cockpit.asr.loading import load_recogniser

        store = ModelStore(settings.models)
        self._wake_phrase = settings.audio.wake_phrase
        self.vad_model = store.path("silero-vad")
        self.recogniser = load_recogniser(store, settings.recogniser or DEFAULT_RECOGNISER)

    def words_in(
        self,
        samples: Samples,
        language: Language | None,
        nlu: Nlu,
        contacts: Sequence[str],
        stale: Callable[[], bool] = bool,
    ) -> Transcript:
        hints = {}
        for spoken in LANGUAGES:
            names = [name for name in contacts if has_han(name) == (spoken == "zh")][:_CONTACT_HINTS]
            words = nlu.hints(spoken)
            hints[spoken] = [
                *filter(None, [self._wake_phrase] * (spoken == "zh")),
                *words[:_FIRST_WORDS],
                *names[:_FIRST_NAMES],
                *words[_FIRST_WORDS:],
                *names[_FIRST_NAMES:],
            ]
        return self.recogniser.transcribe(samples, language, hints, stale)

    def utterances_in(self, recording: Path) -> list[Samples]:
        return self.utterances_among(read_recording(recording), None)

    def utterances_among(self, sound: Samples, loopback: Samples | None) -> list[Samples]:
        found = utterances_in(sound, self.vad_model, loopback=loopback)
        return [utterance.samples for utterance in found if not utterance.wake_only]
