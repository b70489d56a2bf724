"""Reads the reply phrases and the scenes: ours, and on top of them an integrator's."""

from pathlib import Path
from typing import Any

from cockpit.config import defaults
from cockpit.config.document import Document, Form, Text, Version, did_you_mean
from cockpit.core.intents import Do
from cockpit.core.language import LANGUAGES, Language
from cockpit.core.signals import Kind, Profile
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.gate.tools import InvalidCall, Tools
from cockpit.skills.controls.scenes import Scenes, Variant
from cockpit.skills.registry import SKILLS


class _RepliesForm(Form):
    version: Version
    phrases: dict[str, Text] = {}
    kinds: dict[Kind, dict[str, Text]] = {}
    devices: dict[str, dict[str, Text]] = {}


class _CallForm(Form):
    tool: str
    arguments: dict[str, Any] = {}


class _VariantForm(Form):
    when: dict[str, Any] = {}
    calls: list[_CallForm]
    say: dict[Language, Text]


class _ScenesForm(Form):
    version: Version
    scenes: dict[str, list[_VariantForm]]


def _documents(folder: Path | None, name: str) -> list[Document]:
    """The dialogue's and the skills' files of this name, and then the integrator's."""
    folders = (defaults.PACKAGE / "dialogue", *(skill.folder() for skill in SKILLS), folder)
    return [Document.read(one / name) for one in folders if one and (one / name).exists()]


def load_phrasebook(
    language: Language, profile: Profile, folder: Path | None, name: str | None = None
) -> Phrasebook:
    phrases: dict[str, str] = {}
    kinds: dict[str, dict[str, str]] = {}
    devices: dict[str, dict[str, str]] = {}
    for document in _documents(folder, f"replies/{language}.yaml"):
        form = document.fill(_RepliesForm, document.data)
        phrases |= form.phrases
        for kind, words in form.kinds.items():
            kinds.setdefault(kind, {}).update(words)
        for device, words in form.devices.items():
            devices.setdefault(device, {}).update(words)
    return Phrasebook(language, profile, phrases | ({"own_name": name} if name else {}), kinds, devices)


def load_scenes(profile: Profile, tools: Tools, folder: Path | None) -> Scenes:
    scenes: dict[str, list[Variant]] = {}
    for number, document in enumerate(_documents(folder, "scenes.yaml")):
        for name, forms in document.fill(_ScenesForm, document.data).scenes.items():
            scenes[name] = []
            for index, form in enumerate(forms):
                variant = Variant(
                    form.when, tuple(Do(call.tool, call.arguments) for call in form.calls), form.say
                )
                # Our own scenes may name what this car lacks: the gate then says so aloud.
                if number and (fault := _fault_in(variant, profile, tools)):
                    raise document.error(("scenes", name, index), fault)
                scenes[name].append(variant)
    return scenes


def _fault_in(variant: Variant, profile: Profile, tools: Tools) -> str | None:
    for signal, value in variant.when.items():
        if signal not in profile.signals:
            return f"{signal} is no signal{did_you_mean(signal, profile.signals)}"
        if not profile.signals[signal].holds(value):
            return f"{signal} should be {profile.signals[signal].describe_values()}"
    try:
        for call in variant.calls_for("driver"):
            tools.check(call.tool, call.arguments)
    except InvalidCall as error:
        return str(error)
    return (
        None if variant.calls and set(variant.say) == set(LANGUAGES) else "needs calls, and say in zh and en"
    )
