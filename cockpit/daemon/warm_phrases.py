"""The replies that are worth having in the voice's cache before they are needed, most urgent first."""

from collections.abc import Iterator

from cockpit.core.language import Language
from cockpit.daemon.rulebook import Rulebook

_FIRST = ("in_progress", "one_moment")
_FIXED = (
    "cancelled",
    "not_understood",
    "unsupported",
    "consent_unclear",
    "gave_up",
    "cloud_network",
    "microphone_lost",
)
_TEMPERATURES = (24, 20, 22, 26, 18)


def warm_phrases(rulebook: Rulebook, language: Language) -> Iterator[str]:
    book = rulebook.books[language]
    clauses = [book.say(key) for key in _FIRST]
    for device in rulebook.profile.devices.values():
        if device.name == "ac_temp":
            keys = ("done_increase", "done_decrease", "done_set")
            clauses += [
                book.about("ac_temp", ["driver"], key, value) for value in _TEMPERATURES for key in keys
            ]
    yield from (book.sentence([clause]) for clause in clauses[: len(_FIRST)])
    yield from (
        phrase[language] for phrase in rulebook.policy.phrases.values() if "{" not in phrase[language]
    )
    clauses += [book.say(key) for key in _FIXED]
    clauses += [
        text
        for key, text in book.phrases.items()
        if key.startswith(("done_media", "done_phone", "done_nav")) and "{" not in text
    ]
    for device in rulebook.profile.devices.values():
        if device.writable and (device.kind in ("switch", "position") or device.on is not None):
            clauses += [book.about(device.name, device.zones[:1], key) for key in ("done_on", "done_off")]
    yield from (book.sentence([clause]) for clause in clauses[len(_FIRST) :])
