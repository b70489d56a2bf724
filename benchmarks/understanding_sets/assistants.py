"""The volume and music rows of SLURP and MASSIVE, judged by the sets' own intent labels."""

from collections.abc import Iterator, Mapping

from benchmarks.figures import Trial
from benchmarks.understanding_sets.split import Part, rows_of
from cockpit.core.intents import Do, Intent, Stop
from cockpit.core.language import Language

_FILES: dict[Language, tuple[str, tuple[str, ...], str, str]] = {
    "en": ("slurp_en", ("devel.jsonl",), "slurp_id", "sentence"),
    "zh": ("massive_zh", ("train.jsonl", "validation.jsonl"), "id", "text"),
}
# The sets file "set the volume to…" and "unmute" under up or down, and "next song" under playing.
_RIGHT = {
    "audio_volume_up": {("volume", "increase"), ("volume", "set"), ("mute", "off")},
    "audio_volume_down": {("volume", "decrease"), ("volume", "set")},
    "audio_volume_mute": {("mute", "on"), ("", "pause")},
    "play_music": {("", "play_music"), ("", "resume"), ("", "next"), ("", "previous")},
}


def requests(trial: Trial, language: Language, part: Part) -> Iterator[tuple[str, str]]:
    """Each text with its intent."""
    name, files, key, field = _FILES[language]
    for file in files:
        rows = rows_of(trial.public_set(name) / file, key, part)
        yield from ((row[field], row["intent"]) for row in rows if row["intent"] in _RIGHT)


def reaches(intent: str, found: tuple[Intent, ...]) -> bool:
    # With nothing moving, the conversation takes a bare stop for a pause.
    calls = [Do("media_manager", {"intent": "pause"}) if call == Stop() else call for call in found]
    return any(isinstance(call, Do) and _action(call.arguments) in _RIGHT[intent] for call in calls)


def _action(arguments: Mapping[str, object]) -> tuple[object, object]:
    return arguments.get("device", ""), arguments.get("action") or arguments.get("intent")
