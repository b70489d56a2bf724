"""cockpit see"""

import contextlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cockpit.cli import flags
from cockpit.core.errors import BadInput
from cockpit.core.printable import printable

if TYPE_CHECKING:
    from cockpit.skills.vision.pictures import Picture

app = typer.Typer(no_args_is_help=True, help="Run what a camera does on pictures or videos.")

Files = Annotated[list[Path], typer.Argument(metavar="FILE...", help="Pictures or videos.")]
Annotate = Annotated[
    Path | None, typer.Option(metavar="OUT", help="Draw the findings into a .png, .jpg, .mp4 or .avi.")
]
_Seen = tuple[Mapping[str, object], str, Callable[[], "Picture"]]
"""For programs, for people, and drawn."""


@app.command()
def sign(files: Files, annotate: Annotate = None, as_json: flags.Json = False) -> None:
    """Read speed limits."""
    from cockpit.skills.vision.annotation import marked
    from cockpit.skills.vision.signs import SignReader

    read = SignReader()

    def look(time: float, picture: "Picture") -> _Seen:
        signs = read(picture)
        limits = list(dict.fromkeys(sign.limit_kmh for sign in signs))
        said = ", ".join(f"{limit} km/h" for limit in limits) or "no limit"
        return (
            {"limits_kmh": limits},
            said,
            lambda: marked(picture, [(s.box, str(s.limit_kmh)) for s in signs]),
        )

    _show(files, look, annotate, as_json)


@app.command()
def driver(
    video: Annotated[Path, typer.Argument(metavar="VIDEO")],
    annotate: Annotate = None,
    models: flags.Models = None,
    config: flags.Config = None,
    as_json: flags.Json = False,
) -> None:
    """Follow the driver's eyes, mouth and head."""
    from cockpit.config.settings import load_settings
    from cockpit.models import ModelStore
    from cockpit.skills.vision.annotation import marked
    from cockpit.skills.vision.roles import DriverCamera

    settings = load_settings(config).overridden(models=models)
    camera = DriverCamera(settings.cameras, ModelStore(settings.models).folder)

    def look(time: float, picture: "Picture") -> _Seen:
        facts, face, attention = camera(time, picture).driver, camera.face, camera.attention
        more = {
            "eyes_shut": attention.eyes_shut,
            "perclos": round(attention.perclos, 3),
            "yawns": len(attention.yawns),
        }
        pose = {name: _rounded(getattr(face, name, None)) for name in ("yaw", "pitch", "eyes", "mouth")}
        said = f"{facts.attention_state}, looking at: {facts.gaze_target}, yawns: {len(attention.yawns)}"
        heading = "\n".join([said, " ".join(f"{name} {value}" for name, value in pose.items())])
        marks = [(face.square.box, "eyes shut" * attention.eyes_shut)] if face else []
        return (
            {"t": round(time, 3), **asdict(facts), **more, **pose},
            said,
            lambda: marked(picture, marks, heading),
        )

    _show([video], look, annotate, as_json, named=False)


@app.command()
def cabin(
    files: Files,
    annotate: Annotate = None,
    models: flags.Models = None,
    config: flags.Config = None,
    as_json: flags.Json = False,
) -> None:
    """Find who is seen in which seat."""
    from cockpit.config.settings import load_settings
    from cockpit.models import FACE_MODELS, ModelStore
    from cockpit.skills.vision.annotation import marked
    from cockpit.skills.vision.oms import Occupants, seat_regions
    from cockpit.skills.vision.pictures import box_of

    settings = load_settings(config).overridden(models=models)
    occupants = Occupants(ModelStore(settings.models).path(FACE_MODELS), settings.cameras)

    def look(time: float, picture: "Picture") -> _Seen:
        seats = occupants(picture)
        said = ", ".join(f"{zone}: {'someone' if who == 'unknown' else who}" for zone, who in seats.items())
        regions = seat_regions(settings.cameras).items()
        marks = [(box_of(picture, region), f"{zone}{' *' * (zone in seats)}") for zone, region in regions]
        return {"seats": seats}, said or "no face", lambda: marked(picture, marks)

    _show(files, look, annotate, as_json)


@app.command()
def lights(
    files: Files,
    icons: Annotated[Path | None, typer.Option(metavar="DIR", help="The vehicle's icon set.")] = None,
    annotate: Annotate = None,
    config: flags.Config = None,
    as_json: flags.Json = False,
) -> None:
    """Name the lit warning lights."""
    from cockpit.config import defaults
    from cockpit.config.settings import load_settings
    from cockpit.skills.vision.annotation import marked
    from cockpit.skills.vision.icons import load_icons
    from cockpit.skills.vision.telltales import LightReader

    read = LightReader(load_icons(icons or load_settings(config).cameras.icons or defaults.ICONS))

    def look(time: float, picture: "Picture") -> _Seen:
        lit = read(picture)
        found = [{"icon": one.icon or "unknown", "colour": one.colour, "urgency": one.urgency} for one in lit]
        said = ", ".join("{colour} {icon} ({urgency})".format_map(one) for one in found) or "no light"
        return (
            {"lights": found},
            said,
            lambda: marked(picture, [(one.box, one.icon or "unknown") for one in lit]),
        )

    _show(files, look, annotate, as_json)


@app.command()
def road(
    files: Files, annotate: Annotate = None, config: flags.Config = None, as_json: flags.Json = False
) -> None:
    """Judge the crop that "what's this?" would send. Nothing is sent."""
    from cockpit.config.settings import load_settings
    from cockpit.skills.vision.annotation import marked
    from cockpit.skills.vision.pictures import box_of, condition, cropped

    crop = load_settings(config).cameras.road_crop

    def look(time: float, picture: "Picture") -> _Seen:
        state = condition(cropped(picture, crop))
        return {"state": state}, state, lambda: marked(picture, [(box_of(picture, crop), state)])

    _show(files, look, annotate, as_json)


def _show(
    files: list[Path],
    look: Callable[[float, "Picture"], _Seen],
    out: Path | None,
    as_json: bool,
    named: bool = True,
) -> None:
    from cockpit.skills.vision.annotation import Sketchbook
    from cockpit.skills.vision.pictures import frame_rate, frames, is_still

    if out and (len(files) > 1 or out.resolve() == files[0].resolve()):
        raise BadInput("--annotate takes one input file, and must be another file than that.")
    faults = []
    with (
        contextlib.closing(Sketchbook(out, frame_rate(files[0]))) if out else contextlib.nullcontext() as book
    ):
        for path in files:
            try:
                timed, last = not is_still(path), None
                for time, picture in frames(path):
                    found, said, draw = look(time, picture)
                    place = ({"file": printable(str(path))} if named else {}) | (
                        {"t": round(time, 3)} if timed else {}
                    )
                    if as_json:
                        flags.print_json({**place, **found})
                    elif said != last:
                        print(f"{_joined(place.values())}: {said}".removeprefix(": "), flush=True)
                    last = said
                    if book:
                        book.add(draw())
            except BadInput as error:
                faults.append(str(error))
    if faults:
        raise BadInput("\n".join(faults))


def _joined(parts: Iterable[object]) -> str:
    return " at ".join(f"{part:.2f} s" if isinstance(part, float) else str(part) for part in parts)


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 2)
