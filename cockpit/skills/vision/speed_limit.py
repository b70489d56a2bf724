"""The speed limit: what a sign has just shown comes before what the map holds."""

from cockpit.core.signals import Value
from cockpit.core.vision import Sights
from cockpit.dialogue.phrasebook import Phrasebook


def limit_in_words(book: Phrasebook, sights: Sights, on_map: Value | None) -> str:
    mapped = round(on_map) if isinstance(on_map, int | float) and on_map > 0 else None
    if not sights.limits_kmh:
        return book.say("limit_on_map", map=mapped) if mapped else book.say("limit_unknown")
    if len(sights.limits_kmh) > 1:
        return book.say("limit_several", limits=book.listed(map(str, sorted(sights.limits_kmh))))
    (sign,) = sights.limits_kmh
    return book.say("limit_on_sign" if mapped in (None, sign) else "limit_differs", sign=sign, map=mapped)
