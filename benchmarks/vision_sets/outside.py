"""Speed signs in real photographs, and warning lights on rendered clusters."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks.figures import Figure, Trial, at_least, at_most
from benchmarks.stand_ins.cluster import COLOURS, photographed
from benchmarks.stand_ins.signs import KINDS, roadside
from cockpit.config import defaults
from cockpit.skills.vision.icons import Icon, load_icons
from cockpit.skills.vision.pictures import read_picture
from cockpit.skills.vision.signs import SignReader
from cockpit.skills.vision.telltales import LightReader

_UNBOXED = {"road876.jpg": [40]}
"""The set's notes name this one."""


def signs_read(folder: Path, every: int = 1) -> Counter[str]:
    read, tally = SignReader(), Counter[str]()
    for label in json.loads((folder / "labels.json").read_text())[::every]:
        values = [one.get("value") for one in label["objects"] if one["cls"] == "speedlimit"]
        legible = Counter(filter(None, values))
        found = Counter(sign.limit_kmh for sign in read(read_picture(folder / label["file"])))
        tally["legible"] += legible.total()
        tally["right"] += (found & legible).total()
        tally["wrong"] += (found - legible - Counter(_UNBOXED.get(label["file"], ()))).total()
    return tally


def drawn_signs_read(each: int, seed: int) -> Counter[str]:
    read, chance = SignReader(), np.random.default_rng(seed)
    numbers = ((kind, int(chance.choice((5, 10, 15, 20, 30, 40, 55, 60)))) for kind in KINDS * each)
    return Counter(kind for kind, number in numbers if read(roadside(kind, number, chance), 960))


def lights_named(known: Sequence[Icon], lit: Sequence[Icon], clusters: int, seed: int) -> Counter[str]:
    """Three lamps are lit on each cluster."""
    read, chance, tally = LightReader(known), np.random.default_rng(seed), Counter[str]()
    for _ in range(clusters):
        lamps = [
            (lit[n], list(COLOURS)[chance.integers(4)]) for n in chance.choice(len(lit), 3, replace=False)
        ]
        seen = read(photographed(lamps, chance))
        right = {(light.icon, light.colour) for light in seen} & {
            (icon.name, colour) for icon, colour in lamps
        }
        tally["lit"] += len(lamps)
        tally["right"] += len(right)
        tally["unknown"] += min(len(lamps), sum(light.icon is None for light in seen))
        tally["wrong"] += sum(light.icon is not None for light in seen) - len(right)
    return tally


def figures(trial: Trial) -> Iterator[Figure]:
    signs = signs_read(trial.public_set("road_signs"))
    yield at_least(
        f"legible signs read, of {signs['legible']}", 100 * signs["right"] / signs["legible"], 95, "%"
    )
    yield at_most("read wrongly", 100 * signs["wrong"] / signs["legible"], 2, "%")
    drawn = drawn_signs_read(30, trial.seed)
    yield Figure("drawn speed limits read, of 30", drawn.pop("speed", 0))
    yield at_most("drawn weight and size limits read as a speed, of 180", drawn.total(), 0)
    clusters = 20 if trial.quick else 150
    ours, theirs = load_icons(defaults.ICONS), load_icons(trial.public_set("telltales_mdi"))
    thin = load_icons(trial.public_set("telltales_agl"))
    for name, icons in (("the reference vehicle's", ours), ("Material Design's", theirs), ("AGL's", thin)):
        tally = lights_named(icons, icons, clusters, trial.seed)
        share = 100 * tally["right"] / tally["lit"]
        yield at_least(
            f"{name} {len(icons)} icons named with their colour, of {tally['lit']}", share, 95, "%"
        )
        yield Figure("named wrongly", 100 * tally["wrong"] / tally["lit"], "%")
    tally = lights_named(theirs[::2], theirs[1::2], clusters, trial.seed)
    yield Figure("icons left out of the set, called unknown", 100 * tally["unknown"] / tally["lit"], "%")
    yield Figure("the same, taken for another icon", 100 * tally["wrong"] / tally["lit"], "%")
