"""Reads scenario files. Whatever is wrong with one is found here, before anything runs."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StrictBool

from cockpit.audio import read_recording
from cockpit.config.document import Document, Form, Text, Version, as_list, did_you_mean
from cockpit.config.parsing import Place
from cockpit.core.calls import Status, Verdict
from cockpit.core.errors import BadInput
from cockpit.core.language import Language, has_han
from cockpit.core.signals import Profile, Seat, Value
from cockpit.dialogue.cloud.access import Mode
from cockpit.screen.dump import read_dump
from cockpit.sim.cloud.script import Outage, Response
from cockpit.sim.settings import checked_value
from cockpit.sim.vehicle import Fault

SUFFIXES = (".yaml", ".yml", ".json")
MAX_STEPS = 10_000
MAX_WAIT_S = 2 * 24 * 3600
"""For all the waits of a scenario together."""

_KINDS = ("say", "audio", "call", "set", "wait", "fault", "touch", "network", "screen")
_GOES_WITH = {
    "seat": ("say", "audio"),
    "woken": ("say", "audio"),
    "continues": ("say",),
    "signal": ("fault",),
    "cloud": ("say", "audio", "screen"),
}
_Seconds = Annotated[float, Field(ge=0, le=MAX_WAIT_S, strict=True)]


class CallForm(Form):
    tool: Any
    arguments: Any = {}


class ExpectedCall(Form):
    tool: str | None = None
    arguments: dict[str, Any] | None = None
    verdict: Verdict | None = None
    status: Status | None = None
    rule: str | None = None


class Expect(Form):
    changed: dict[str, Any] | None = None
    said: Text | None = None
    heard: Text | None = None
    calls: list[ExpectedCall] | None = None
    taps: list[tuple[float, float]] | None = None


class Step(Form):
    say: Text | None = None
    audio: Text | None = None
    call: CallForm | None = None
    set: dict[str, Any] | None = None
    wait: _Seconds | None = None
    fault: Fault | None = None
    touch: Literal["yes", "no"] | None = None
    network: Literal["up", "expired", Outage] | None = None
    screen: Text | None = None
    cloud: Annotated[list[Response], BeforeValidator(as_list)] = []
    seat: Seat = "driver"
    woken: StrictBool = True
    continues: StrictBool = False
    signal: str | None = None
    lasts: _Seconds | None = None
    expect: Annotated[Expect, BeforeValidator(lambda value: {} if value is None else value)] = Expect()


class _ScenarioForm(Form):
    version: Version = 1
    name: Text | None = None
    language: Language | None = None
    mode: Literal["hybrid", "cloud"] | None = None
    given: dict[str, Any] | None = None
    steps: Annotated[list[Step], Field(min_length=1, max_length=MAX_STEPS)]


@dataclass(frozen=True)
class Scenario:
    name: str
    path: Path
    language: Language
    given: Mapping[str, Value | None]
    steps: tuple[Step, ...]
    lines: tuple[int, ...]
    mode: Mode
    """Local, unless the scenario scripts a cloud."""


def load_scenarios(paths: Iterable[Path], profile: Profile) -> list[Scenario]:
    scenarios = []
    for path in _files(paths):
        document = Document.read(path)
        if not document.data:
            raise document.error((), "holds no scenario")
        if isinstance(document.data, list):
            scenarios += [_scenario(document, data, (n,), profile) for n, data in enumerate(document.data)]
        else:
            scenarios.append(_scenario(document, document.data, (), profile))
    return scenarios


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        found = [
            file
            for file in sorted(path.rglob("*"))
            if file.suffix.lower() in SUFFIXES and file.is_file() and not file.name.startswith(".")
        ]
        if not found:
            raise BadInput(f"{path}: holds no scenario file ({', '.join(SUFFIXES)})")
        yield from found


def _scenario(document: Document, data: object, place: Place, profile: Profile) -> Scenario:
    form = document.fill(_ScenarioForm, data, place)
    steps = tuple(_step(document, step, (*place, "steps", n), profile) for n, step in enumerate(form.steps))
    if sum((step.wait or 0) + (step.lasts or 0) for step in steps) > MAX_WAIT_S:
        raise document.error((*place, "steps"), f"wait for more than the limit of {MAX_WAIT_S} s in all")
    spoken = "".join(step.say or "" for step in steps)
    return Scenario(
        form.name or document.path.stem,
        document.path,
        form.language or ("en" if spoken and not has_han(spoken) else "zh"),
        _signals(document, form.given or {}, (*place, "given"), profile),
        steps,
        tuple(document.line((*place, "steps", n)) for n in range(len(steps))),
        form.mode or ("hybrid" if any(step.cloud or step.network for step in steps) else "local"),
    )


def _step(document: Document, step: Step, place: Place, profile: Profile) -> Step:
    kinds = [kind for kind in _KINDS if getattr(step, kind) is not None]
    if len(kinds) != 1:
        raise document.error(place, f"needs exactly one of {', '.join(_KINDS)}, with a value")
    for key, partners in _GOES_WITH.items():
        if key in step.model_fields_set and kinds[0] not in partners:
            raise document.error((*place, key), f"goes only with {' or '.join(partners)}")
    if step.signal is not None and step.fault not in (
        "write_lost",
        "obstacle",
        "vehicle_ignores",
        "reply_lost",
    ):
        raise document.error((*place, "signal"), f"{step.fault} touches the whole vehicle, not one signal")
    if step.signal is not None and step.signal not in profile.signals:
        raise document.error((*place, "signal"), "is no signal" + did_you_mean(step.signal, profile.signals))
    checked: dict[str, object] = {}
    if step.audio is not None:
        checked["audio"] = str(document.path.parent / step.audio)
        try:
            read_recording(document.path.parent / step.audio)
        except BadInput as error:
            raise document.error((*place, "audio"), str(error)) from None
    if step.screen is not None:
        checked["screen"] = str(document.path.parent / step.screen)
        try:
            read_dump(document.path.parent / step.screen)
        except BadInput as error:
            raise document.error((*place, "screen"), str(error)) from None
    if step.set is not None:
        checked["set"] = _signals(document, step.set, (*place, "set"), profile)
    for key in step.expect.model_fields_set:
        if getattr(step.expect, key) is None:
            raise document.error(
                (*place, "expect", key), 'has no value: write {} for no change, "" for silence'
            )
    if step.expect.changed is not None:
        changed = _signals(
            document, step.expect.changed, (*place, "expect", "changed"), profile, in_range=False
        )
        checked["expect"] = step.expect.model_copy(update={"changed": changed})
    return step.model_copy(update=checked)


def _signals(
    document: Document, values: Mapping[str, object], place: Place, profile: Profile, in_range: bool = True
) -> dict[str, Value | None]:
    checked = {}
    for signal, value in values.items():
        try:
            checked[signal] = checked_value(profile, signal, value)
        except ValueError as error:
            # An expectation of a number that can't come about is a check that fails, not bad input.
            if in_range or signal not in profile.signals or not isinstance(value, int | float):
                raise document.error((*place, signal), str(error)) from None
            checked[signal] = value
    return checked
