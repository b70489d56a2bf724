"""Values for a simulated vehicle, as users write them in a scenario or after --set."""

import math
import unicodedata

from cockpit.config.document import did_you_mean
from cockpit.core.errors import BadInput
from cockpit.core.signals import Profile, Value, tidy

_FLAGS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


def checked_value(profile: Profile, signal: str, value: object) -> Value | None:
    """Raises ValueError with the cause. A sensor may be given NaN or infinity, to test a broken one."""
    device = profile.signals.get(signal)
    if device is None:
        raise ValueError("is no signal of this vehicle" + did_you_mean(signal, profile.signals))
    if value is None:
        return None
    if device.kind == "switch" and isinstance(value, str):
        value = _FLAGS.get(value.lower(), value)
    elif device.kind == "choice" and isinstance(value, bool):
        # A YAML 1.1 writer turns on and off into booleans.
        value = "on" if value else "off"
    broken_sensor = (
        device.kind not in ("switch", "choice", "text")
        and isinstance(value, float)
        and not math.isfinite(value)
    )
    if not isinstance(value, bool | int | float | str) or not (broken_sensor or device.takes(value)):
        raise ValueError(f"should be {device.describe_values()}, or null")
    return tidy(value) if isinstance(value, float) and device.writable else value


def parse_setting(profile: Profile, text: str) -> tuple[str, Value | None]:
    signal, equals, written = (part.strip() for part in unicodedata.normalize("NFKC", text).partition("="))
    if not equals:
        raise BadInput(f"{text[:80]!r}: write SIGNAL=VALUE, such as speed_kmh=60")
    value: object = None if written == "null" else written
    device = profile.signals.get(signal)
    try:
        if value is not None and device and device.kind in ("level", "position", "number"):
            value = _number(written)
        return signal, checked_value(profile, signal, value)
    except ValueError as error:
        raise BadInput(f"{text[:80]!r}: {signal[:80]} {error}") from None


def _number(written: str) -> object:
    try:
        return tidy(float(written))
    except ValueError:
        return written
