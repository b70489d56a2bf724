"""A policy at the limit of its size, whose added rules crowd onto few effects and test many signals."""

import json
import random
import shutil
from pathlib import Path
from typing import Any

from cockpit.config import defaults
from cockpit.config.document import Document
from cockpit.core.signals import FOUR_SEATS, Device, Profile

_CROWDED = ("window.open", "sunroof.open", "trunk.open", "door_open.on", "ac_temp.set", "volume.set")


def write_policy(folder: Path, count: int, profile: Profile, seed: int) -> Path:
    chance = random.Random(seed)
    policy: Any = Document.read(defaults.GUARDRAILS / "policy.yaml").data
    testable = [device for device in profile.devices.values() if device.kind != "text"]
    for number in range(count - len(policy["rules"])):
        tested = chance.sample(testable, chance.randint(1, 4))
        rule = {
            "name": f"added-{number}",
            "verdict": chance.choice(("confirm", "touch", "block")),
            "effects": chance.sample(_CROWDED, chance.randint(1, 3)),
            "seats": chance.sample((*FOUR_SEATS, "unknown"), chance.randint(1, 5)),
            "when": {
                d.signal(chance.choice((*d.zones, "ANY", "SPEAKER"))): _test_of(d, chance) for d in tested
            },
            "say": "sure",
        }
        policy["rules"].append(rule)
    shutil.copytree(defaults.GUARDRAILS, folder, dirs_exist_ok=True)
    (folder / "policy.yaml").write_text(json.dumps(policy, ensure_ascii=False), "utf-8")
    return folder


def _test_of(device: Device, chance: random.Random) -> object:
    if device.kind in ("switch", "choice"):
        return chance.choice(device.choices or (True, False))
    return {chance.choice(("above", "at_most")): chance.randint(0, int(device.high))}
