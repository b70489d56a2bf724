"""The speed limit: what a sign has just shown comes before what the map holds."""

from cockpit.core.signals import Value
from cockpit.core.vision import Sights
from cockpit.dialogue.phrasebook import Phrasebook

_KM_A_MILE = 1.609344


def limit_in_words(book: Phrasebook, sights: Sights, on_map: Value | None, in_miles: bool) -> str:
    """A sign's number is in the unit of its country, and the map's is always in km/h."""
    unit, scale = book.say("limit_mph" if in_miles else "limit_kmh"), _KM_A_MILE if in_miles else 1
    mapped = round(on_map / scale) if isinstance(on_map, int | float) and on_map > 0 else None
    if not sights.limits_kmh:
        return book.say("limit_on_map", map=mapped, unit=unit) if mapped else book.say("limit_unknown")
    if len(sights.limits_kmh) > 1:
        return book.say("limit_several", limits=book.listed(map(str, sorted(sights.limits_kmh))), unit=unit)
    (sign,) = sights.limits_kmh
    phrase = "limit_on_sign" if mapped in (None, sign) else "limit_differs"
    return book.say(phrase, sign=sign, map=mapped, unit=unit)
