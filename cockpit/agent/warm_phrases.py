"""The replies that are worth having in the voice's cache before they are needed, most urgent first."""

import contextlib
import itertools
import re
from collections.abc import Iterator

from cockpit.agent.rulebook import Rulebook, load_rulebook
from cockpit.config.settings import Settings, voice_cache_folder
from cockpit.core.language import LANGUAGES, Language
from cockpit.core.signals import ZONE_GROUPS, Device, Value
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.models import ModelStore
from cockpit.tts.voice import Phrase, Voice

_FIRST = ("in_progress", "one_moment")
_COMMON_DEVICES = ("ac_temp", "window", "ac_power", "volume", "ac_fan", "seat_heat", "sunroof", "trunk")
_COMMON = ("say_again", "not_understood", "cancelled")
_FIXED = (
    "goodbye",
    "unsupported",
    "consent_unclear",
    "gave_up",
    "cloud_network",
    "microphone_lost",
)
_WITH_A_VALUE = ("done_increase", "done_decrease", "done_set")
_MOST_VALUES = 33
_ANY_NAME = "A"


def shared_words(rulebook: Rulebook) -> Iterator[str]:
    """The stretches that outcomes are made of: what stands between slots, subjects and amounts."""
    for book in rulebook.books.values():
        for table in (book.phrases, *book.kinds.values(), *book.devices.values()):
            for key, template in table.items():
                yield from re.split(r"\{\w+\}", template) if key.startswith(("done_", "is_")) else ()
        yield from (book.say("is"), book.say("are"))
        for device in book.profile.devices.values():
            yield from (book.subject(device.name, zones) for zones in _zones(device))
            yield from (book.amount(device, value) for value in _values(device))


def common_phrases(rulebook: Rulebook, language: Language) -> Iterator[Phrase]:
    """Few enough to be made in the first minute, on two cores."""
    book = rulebook.books[language]
    devices = [
        device for name in _COMMON_DEVICES if (device := book.profile.devices.get(name)) and device.writable
    ]
    yield from (Phrase(book.sentence([book.say(key)]), language) for key in (*_FIRST, *_COMMON))
    for device in devices:
        verbs = len(_WITH_A_VALUE) if device.name == _COMMON_DEVICES[0] else 2
        yield from (
            Phrase(book.sentence([said]), language, False) for said in _outcomes(book, device)[:verbs]
        )


def warm_phrases(rulebook: Rulebook, language: Language) -> Iterator[Phrase]:
    yield from common_phrases(rulebook, language)
    book = rulebook.books[language]
    devices = [
        device
        for device in book.profile.devices.values()
        if device.writable and device.kind not in ("number", "text")
    ]
    devices.sort(key=lambda device: -len(_values(device)))
    # Each device's likeliest reply comes before any device's second.
    rounds = [[*filter(None, row)] for row in itertools.zip_longest(*(_outcomes(book, d) for d in devices))]
    # Most replies start as one of these does.
    openings = [row[0] for row in rounds[: len(_WITH_A_VALUE)]]
    services = [
        re.sub(r"\{\w+\}", _ANY_NAME, text)
        for key, text in book.phrases.items()
        if key.startswith(("done_media", "done_phone", "done_nav"))
    ]
    refusals = [
        phrase[language] for phrase in rulebook.policy.phrases.values() if "{" not in phrase[language]
    ]

    def phrases(clauses: list[str], whole: bool) -> Iterator[Phrase]:
        return (Phrase(book.sentence([clause]), language, whole) for clause in clauses)

    yield from phrases([*openings, *itertools.chain(*rounds[:1])], whole=True)
    yield from phrases([*itertools.chain(*rounds[1:3])], whole=False)
    yield from (Phrase(refusal, language) for refusal in refusals)
    yield from phrases([*map(book.say, _FIXED), *services], whole=True)
    yield from phrases([*itertools.chain(*rounds[3:])], whole=False)


def _outcomes(book: Phrasebook, device: Device) -> list[str]:
    """Few sentences that hold all of a device's subjects and verbs. A value can be made while they play."""
    (usual, *others), values = _zones(device), itertools.cycle(_values(device))
    switched = device.kind in ("switch", "position") or device.on is not None
    keys = {"switch": (), "choice": _WITH_A_VALUE[-1:]}.get(device.kind, _WITH_A_VALUE)
    wanted = [(usual, key) for key in (*("done_on", "done_off") * switched, *keys)]
    wanted += [(zones, wanted[0][1]) for zones in others]
    return [book.about(device.name, zones, key, next(values, None)) for zones, key in wanted]


def _zones(device: Device) -> list[tuple[str, ...]]:
    groups: list[tuple[str, ...]] = [*filter(None, dict.fromkeys(map(device.zones_for, ZONE_GROUPS)))]
    return groups or [()]


def _values(device: Device) -> list[Value]:
    """The whole numbers first, from the middle of the range outward."""
    if device.kind not in ("level", "position"):
        return list(device.choices) if device.writable else []
    step = device.resolution
    if (device.high - device.low) / step >= _MOST_VALUES:
        step = (device.high - device.low) / 10
    values = [device.low + step * index for index in range(round((device.high - device.low) / step) + 1)]
    return [*sorted(values, key=lambda value: (value % 1, abs(2 * value - device.low - device.high)))]


def open_voice(settings: Settings, rulebook: Rulebook) -> Voice:
    return Voice(ModelStore(settings.models), voice_cache_folder(), shared_words(rulebook), settings.voice)


def warm_the_voice(settings: Settings) -> None:
    with contextlib.closing(open_voice(settings, rulebook := load_rulebook(settings))) as voice:
        voice.warm(phrase for language in LANGUAGES for phrase in warm_phrases(rulebook, language))
        voice.wait_until_warm()
