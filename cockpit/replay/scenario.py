"""Reads scenario files, one scenario at a time. Whatever is wrong with one is found here."""

import itertools
import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cockpit.config import defaults
from cockpit.config.document import Document, did_you_mean
from cockpit.config.parsing import Place
from cockpit.core.cloud import CloudMode
from cockpit.core.errors import BadInput
from cockpit.core.intents import MemoryKind
from cockpit.core.language import Language, has_han
from cockpit.core.signals import Profile, Value
from cockpit.gate.tools import Tools
from cockpit.recording.drive_file import LOG, start_of
from cockpit.replay.forms import (
    ACTIVITY,
    KINDS,
    MAX_SPOKEN_S,
    MAX_WAIT_S,
    CameraForm,
    Expect,
    Known,
    ScenarioForm,
    Step,
)
from cockpit.replay.scripted_cabin import words_of
from cockpit.replay.sheet import SHEET_SUFFIXES, holds_cases, read_sheet
from cockpit.skills.memory.skill import checked_fact
from cockpit.vehicle.settings import checked_value

log = logging.getLogger(__name__)

SUFFIXES = (".yaml", ".yml", ".json")

_GOES_WITH = {
    "seat": ("say", "audio"),
    "woken": ("say", "audio"),
    "barge_in": ("say", "audio"),
    "continues": ("say",),
    "signal": ("fault",),
    "cloud": ("say", "speak", "audio", "screen", "touch"),
}
_SEEN_BY = {"attention": "driver", "seats": "cabin", "lights": "cluster", "limit_kmh": "road"}
_FAULTS_OF_WRITES = ("write_lost", "obstacle", "vehicle_ignores", "reply_lost")


@dataclass(frozen=True)
class Scenario:
    name: str
    path: Path
    language: Language
    given: Mapping[str, Value | None]
    steps: tuple[Step, ...]
    lines: tuple[int, ...]
    mode: CloudMode
    """Local, unless the scenario scripts a cloud."""
    tags: tuple[str, ...] = ()
    facts: tuple[tuple[MemoryKind, str, str], ...] = ()

    @property
    def is_drive(self) -> bool:
        """A recording, whose turns are in its log."""
        return not self.steps


def load_scenarios(paths: Iterable[Path], profile: Profile) -> list[Scenario]:
    return list(ScenarioReader(profile, Tools.shipped()).read(paths))


class ScenarioReader:
    def __init__(self, profile: Profile, tools: Tools, icons: Path | None = None) -> None:
        self._profile = profile
        self._tools = [tool.name for tool in tools]
        self._icons = icons or defaults.ICONS

    def read(self, paths: Iterable[Path]) -> Iterator[Scenario]:
        for path in itertools.chain.from_iterable(map(_files, paths)):
            if path.name == LOG:
                start_of(path)
                yield Scenario(path.resolve().parent.name, path, "en", {}, (), (), "local", ("drive",))
                continue
            found = False
            for document, place in (read_sheet if path.suffix.lower() in SHEET_SUFFIXES else Document.items)(
                path
            ):
                if found := found or bool(document.data or place):
                    yield self.scenario(document, place)
            if not found:
                raise BadInput(f"{path}:1: holds no scenario")

    def scenario(self, document: Document, place: Place) -> Scenario:
        form = document.fill(ScenarioForm, document.data, place)
        steps = tuple(self._step(document, step, (*place, "steps", n)) for n, step in enumerate(form.steps))
        speech_s = sum(words_of(step.speak)[-1].end for step in steps if step.speak)
        most_s = MAX_SPOKEN_S if speech_s else MAX_WAIT_S
        if speech_s + sum((step.wait or 0) + (step.lasts or 0) for step in steps) > most_s:
            raise document.error((*place, "steps"), f"wait for more than the limit of {most_s} s in all")
        given, spoken = dict(form.given or {}), "".join(step.say or step.speak or "" for step in steps)
        known = {
            key: given.pop(key) for key in Known.model_fields if key in given.keys() - self._profile.signals
        }
        return Scenario(
            form.name or document.path.stem,
            document.path,
            form.language or ("en" if spoken and not has_han(spoken) else "zh"),
            self._signals(document, given, (*place, "given")),
            steps,
            tuple(document.line((*place, "steps", n)) for n in range(len(steps))),
            form.mode or ("hybrid" if any(step.cloud or step.network for step in steps) else "local"),
            tuple(form.tags),
            tuple(self._facts(document, known, (*place, "given"))) if known else (),
        )

    def _facts(self, document: Document, data: object, place: Place) -> Iterator[tuple[MemoryKind, str, str]]:
        known = document.fill(Known, data, place)
        groups: list[tuple[Place, MemoryKind, dict[str, str]]] = [(("contacts",), "contact", known.contacts)]
        groups += [(("memory", kind), kind, facts) for kind, facts in known.memory.items()]
        for within, kind, facts in groups:
            for name, value in facts.items():
                try:
                    yield kind, name, checked_fact(self._profile, kind, name, value)
                except BadInput as error:
                    raise document.error((*place, *within, name), str(error)) from None

    def _step(self, document: Document, step: Step, place: Place) -> Step:
        kinds = [kind for kind in KINDS if getattr(step, kind) is not None]
        if len(kinds) != 1:
            raise document.error(place, f"needs exactly one of {', '.join(KINDS)}, with a value")
        for key, partners in _GOES_WITH.items():
            if key in step.model_fields_set and kinds[0] not in partners:
                raise document.error((*place, key), f"goes only with {' or '.join(partners)}")
        if step.signal is not None and step.fault not in _FAULTS_OF_WRITES:
            raise document.error(
                (*place, "signal"), f"{step.fault} touches the whole vehicle, not one signal"
            )
        if step.signal is not None:
            self._signals(document, {step.signal: None}, (*place, "signal"))
        if step.speak is not None and not words_of(step.speak):
            raise document.error((*place, "speak"), "has no words")
        if step.camera:
            self._check_camera(document, step.camera, (*place, "camera"))
        if step.file is not None or "" in (step.audio, step.screen):
            file = document.path.parent / (step.file or "")
            try:
                _reader_of(kinds[0])(file)
            except BadInput as error:
                raise document.error((*place, kinds[0]), str(error)) from None
            step = step.with_file(str(file))
        self._check_tools(document, step, place)
        checked: dict[str, object] = {"expect": self._expect(document, step.expect, (*place, "expect"))}
        if step.set is not None:
            checked["set"] = self._signals(document, step.set, (*place, "set"))
        return step.model_copy(update=checked)

    def _check_tools(self, document: Document, step: Step, place: Place) -> None:
        """A tool that doesn't exist is a mistake, unless that is the point of the step."""
        expected = step.expect.calls or []
        called = (
            [step.call.tool] if step.call else [call.name for reply in step.cloud for call in reply.calls]
        )
        for n, call in enumerate(expected):
            if call.tool not in (None, *self._tools, *called) and call.verdict != "invalid":
                cause = f"{call.tool!r:.80} is no tool{did_you_mean(call.tool or '', self._tools)}"
                raise document.error((*place, "expect", "calls", n, "tool"), cause)
        if "invalid" not in (step.expect.verdict, *(call.verdict for call in expected)):
            for tool in called:
                if (
                    isinstance(tool, str)
                    and tool not in self._tools
                    and (hint := did_you_mean(tool, self._tools))
                ):
                    log.warning(
                        "%s", document.error(place, f"{tool!r:.80} is no tool, so the call is invalid{hint}")
                    )

    def _check_camera(self, document: Document, camera: CameraForm, place: Place) -> None:
        for key in camera.model_fields_set - {"role", "picture"}:
            if camera.picture is not None:
                raise document.error((*place, key), "is for the picture to show: give one or the other")
            if _SEEN_BY.get(key, camera.role) != camera.role:
                raise document.error((*place, key), f"is seen only by the {_SEEN_BY[key]} camera")
        if camera.picture is not None and camera.role == "driver":
            raise document.error((*place, "picture"), "a still shows no drowsiness: give `attention`")
        if camera.lights:
            from cockpit.replay.scripted_cameras import icons_in

            for name in camera.lights.keys() - (icons := icons_in(self._icons)):
                raise document.error((*place, "lights", name), "is no icon" + did_you_mean(name, icons))

    def _expect(self, document: Document, expect: Expect, place: Place) -> Expect:
        for key in expect.model_fields_set:
            if getattr(expect, key) is None:
                raise document.error((*place, key), 'has no value: write {} for no change, "" for silence')
        checked = {}
        if expect.changed:
            checked["changed"] = self._signals(document, expect.changed, (*place, "changed"), in_range=False)
        if expect.state:
            signals = {name: value for name, value in expect.state.items() if name not in ACTIVITY}
            checked["state"] = self._signals(document, signals, (*place, "state"), False, ACTIVITY)
            for name in (name for name in ACTIVITY if name in expect.state):
                value = "" if expect.state[name] is None else expect.state[name]
                flag = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
                checked["state"][name] = (
                    flag.get(str(value).lower()) if name == "media.playing" else str(value)
                )
                if checked["state"][name] is None or isinstance(value, list | dict):
                    raise document.error(
                        (*place, "state", name), "should be text, or for playing true or false"
                    )
        return expect.model_copy(update=checked) if checked else expect

    def _signals(
        self,
        document: Document,
        values: Mapping[str, object],
        place: Place,
        in_range: bool = True,
        others: Iterable[str] = tuple(Known.model_fields),
    ) -> dict[str, Value | None]:
        checked, signals = {}, self._profile.signals
        for signal, value in values.items():
            if signal not in signals:
                hint = did_you_mean(signal, {*signals, *others} - {signal})
                raise document.error((*place, signal), f"is no signal of this vehicle{hint}")
            try:
                checked[signal] = checked_value(self._profile, signal, value)
            except ValueError as error:
                # An expectation of a number that can't come about is a check that fails, not bad input.
                if in_range or not isinstance(value, int | float):
                    raise document.error((*place, signal), str(error)) from None
                checked[signal] = value
        return checked


def _reader_of(kind: str) -> Callable[[Path], Any]:
    if kind == "camera":
        from cockpit.skills.vision.pictures import read_picture

        return read_picture
    from cockpit.audio import read_recording
    from cockpit.skills.screen.dump import read_dump

    return read_recording if kind == "audio" else read_dump


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = [file for file in sorted(path.rglob("*")) if file.is_file() and not file.name.startswith(".")]
    # A recorded drive keeps its rules beside its log, and they are no scenarios.
    drives = {file.parent for file in files if file.name == LOG}
    own = (file for file in files if file.name == LOG or drives.isdisjoint(file.parents))
    found = [file for file in own if file.name == LOG or file.suffix.lower() in SUFFIXES or holds_cases(file)]
    if not found:
        raise BadInput(f"{path}: holds no scenario file ({', '.join(SUFFIXES)})")
    return found
