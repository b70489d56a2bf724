"""Looks for an emergency anywhere in an utterance, before the grammar does anything.

A request to call dials, unless the words right beside it govern it: a negation, a question, a report or a
title. Where that is unsure, or an emergency is only described, the answer is an offer.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

from rapidfuzz import fuzz, process

from cockpit.core.intents import Do
from cockpit.core.signals import Profile
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.notation import as_pattern
from cockpit.nlu.sounds import sound_of
from cockpit.skills.emergency.numbers import MARK, Digits

_ANCHORS = {"number": MARK, "start": "(?<![^,?])", "end": "(?![^,?])", "last": "[,?]*$"}
_GAPS = {"en": "[^,?]{1,3}?", "zh": "[^,?]{1,5}?"}
_BREAK = re.compile("[,?]")
_LOOK_BACK = 16
_BESIDE_A_NAME, _NEAR = 2, 4
_SURE_BY_SOUND = 4
"""Fewer syllables than this sound like too much else: 报警 is also 抱紧."""
_LONG_WORD, _ALIKE = 8, 80


class Urgency(IntEnum):
    NAMED = 0
    """A service's name alone, which is worth an offer only if the words mean nothing else."""
    MENTION = 1
    OFFER = 2
    DIAL = 3


_BEFORE = {
    "urges": Urgency.DIAL,
    "wavers": Urgency.OFFER,
    "mentions": Urgency.MENTION,
    "denies": Urgency.MENTION,
}
_AFTER = {"then_urges": Urgency.DIAL, "then_wavers": Urgency.OFFER, "then_mentions": Urgency.MENTION}
_ENDS_THE_TEXT, _STARTS_THE_TEXT = (
    {*_BEFORE, "skipped", "harmless_before", "dangles"},
    {*_AFTER, "then_asks", "harmless_after"},
)


@dataclass(frozen=True)
class Alarm:
    urgency: Urgency
    call: Do


@dataclass(frozen=True)
class _Hit:
    """A phrase that was found, with the words on either side of it."""

    kind: str
    service: str
    """A number, `contact`, or `help` for whichever suits."""
    before: str
    words: str
    after: str
    by_sound: bool

    @property
    def opens_a_clause(self) -> bool:
        return not self.before or self.before[-1] in ",?"


class EmergencySearch:
    """For one language."""

    def __init__(self, grammar: Grammar, profile: Profile) -> None:
        self._grammar, self._profile, self._digits = grammar, profile, Digits(grammar, profile)
        gap = _GAPS[grammar.language]
        sources = {role: self._source(role, gap) for role in grammar.emergency}
        self._exact = {role: re.compile(source) for role, source in sources.items()}
        self._pleas = re.compile(sources["urges"].removesuffix("$"))
        sought = [role for role in sources if role.startswith(("request", "may_request", "names"))]
        words = grammar.alphabet.words()
        said = {c: words.get(c, c) for role in sought for c in sources[role] if not c.isascii()}
        self._sounds = {sound_of(word): code for code, word in said.items()}
        alike = str.maketrans({code: self._sounds[sound_of(word)] for code, word in said.items()})
        self._by_sound = {role: re.compile(sources[role].translate(alike)) for role in sought}
        names = "".join(source for role, source in sources.items() if role.startswith("names"))
        self._long_words = [word for code, word in said.items() if code in names and len(word) >= _LONG_WORD]

    def find(self, units: Sequence[str]) -> Alarm | None:
        hits = [*self._hits(units, by_sound=False), *self._hits(units, by_sound=True)]
        described = next((hit.service for hit in hits if hit.kind == "describes" and self._is_real(hit)), "")
        requests = (self._request(hit, described) for hit in hits if hit.kind.endswith("request"))
        alarm = max(filter(None, requests), key=lambda alarm: alarm.urgency, default=None)
        if described and not (alarm and alarm.urgency >= Urgency.OFFER):
            return Alarm(Urgency.OFFER, self.call(described))
        named = (Alarm(Urgency.NAMED, self.call(hit.service)) for hit in hits if self._is_a_bare_name(hit))
        return alarm or next(named, None)

    def answer(self, units: Sequence[str]) -> bool | None:
        """To an offer. Someone in a panic says more than "yes"."""
        spelling = self._grammar.alphabet.spell(units)
        return False if self._has("refuses", spelling) else self._has("accepts", spelling) or None

    def holds_a_title(self, units: Sequence[str]) -> bool:
        return self._has("title", self._grammar.alphabet.spell(units))

    def call_for(self, kind: str) -> Do:
        """A kind of emergency is listed under `names` in a phrase file, as `needs.120: medical`."""
        return self.call(self._grammar.name_of("needs", [kind]) or "")

    def call(self, service: str) -> Do:
        if service == "contact":
            return Do("phone_call", {"action": "call_emergency_contact"})
        return Do("phone_call", {"action": "call_number", "number": self._profile.emergency_number(service)})

    def _hits(self, units: Sequence[str], by_sound: bool) -> Iterator[_Hit]:
        marked, numbers = self._digits.marked(units, by_sound)
        spelling = self._grammar.alphabet.spell(marked)
        searched = "".join(map(self._sound_code, marked)) if by_sound else spelling
        for role, pattern in (self._by_sound if by_sound else self._exact).items():
            kind, _, service = role.partition(".")
            if kind in ("request", "may_request", "names", "describes"):
                for start, end in (found.span() for found in pattern.finditer(searched)):
                    number = next((n for place, n in numbers.items() if start <= place < end), service)
                    yield _Hit(kind, number, spelling[:start], spelling[start:end], spelling[end:], by_sound)

    def _request(self, hit: _Hit, described: str) -> Alarm | None:
        governed = self._governor(hit)
        urged = governed == Urgency.DIAL
        urgency = min(governed or Urgency.DIAL, self._sequel(hit, urged), self._framing(hit, urged))
        led = urged or hit.opens_a_clause
        if hit.kind == "may_request" and not (led or governed or described):
            urgency = Urgency.OFFER if urgency == Urgency.DIAL else Urgency.MENTION
        if hit.by_sound and self._grammar.language == "zh":
            syllables = len(hit.words) + 2 * (MARK in hit.words)
            if not led and syllables - (MARK in hit.words) < _SURE_BY_SOUND:
                return None
            urgency = min(urgency, Urgency.DIAL if led and syllables >= _SURE_BY_SOUND else Urgency.OFFER)
        return Alarm(urgency, self.call((described or "contact") if hit.service == "help" else hit.service))

    def _is_real(self, description: _Hit) -> bool:
        before, after = description.before, description.after
        clause = _BREAK.split(before)[-1] + description.words + _BREAK.split(after)[0]
        excused = self._has("harmless_before", before[-_LOOK_BACK:]) or self._has("harmless_after", after)
        return not (excused or self._has("unreal", clause) or self._has("title", before))

    def _is_a_bare_name(self, hit: _Hit) -> bool:
        """The verb may have been misheard, left out, or put where no phrase expects it."""
        if hit.kind != "names":
            return False
        rest = _BREAK.sub("", self._pleas.sub("", hit.before) + hit.after).replace(hit.words, "")
        around = (self._governor(hit), self._sequel(hit), self._framing(hit, urged=False))
        near_a_verb = self._has("calling", hit.before[-_NEAR:] + "," + hit.after[:_NEAR])
        return (
            len(rest) <= _BESIDE_A_NAME or (near_a_verb and not hit.by_sound)
        ) and Urgency.MENTION not in around

    def _governor(self, hit: _Hit) -> Urgency | None:
        before = hit.before[-_LOOK_BACK:]
        # "Just" and "really" change nothing: "did you just call" is as much a question as "did you call".
        return self._longest(_BEFORE, self._exact["skipped"].sub("", before)) or self._longest(
            _BEFORE, before
        )

    def _sequel(self, hit: _Hit, urged: bool = False) -> Urgency:
        urgency = self._longest(_AFTER, hit.after) or Urgency.DIAL
        unsure = self._has("taken_back", hit.after) or (self._has("then_asks", hit.after) and not urged)
        return min(urgency, Urgency.OFFER) if unsure else urgency

    def _longest(self, roles: Mapping[str, Urgency], spelling: str) -> Urgency | None:
        """The longest phrase decides, so "why don't you" outranks "don't you". Of equals, the milder."""
        found = ((self._exact[role].search(spelling), urgency) for role, urgency in roles.items())
        ranked = [(-len(match[0]), urgency) for match, urgency in found if match]
        return min(ranked)[1] if ranked else None

    def _framing(self, hit: _Hit, urged: bool) -> Urgency:
        """What opens the sentence can reach across all of it: "play…", "if…", "do not, I repeat,…"."""
        *earlier, clause = _BREAK.split(hit.before)
        if self._has("title", clause):
            return Urgency.MENTION
        if any(self._has("supposes", part) for part in (clause, *earlier[-1:])):
            return Urgency.OFFER
        reaching = (self._has(role, part) for part in earlier for role in ("title", "dangles"))
        return Urgency.OFFER if not urged and any(reaching) else Urgency.DIAL

    def _has(self, role: str, spelling: str) -> bool:
        return bool(self._exact[role].search(spelling))

    def _sound_code(self, unit: str) -> str:
        if len(unit) >= _LONG_WORD - 1 and (
            near := process.extractOne(unit, self._long_words, scorer=fuzz.ratio, score_cutoff=_ALIKE)
        ):
            unit = near[0]
        return self._sounds.get(sound_of(unit)) or self._grammar.alphabet.spell([unit])

    def _source(self, role: str, gap: str) -> str:
        source = as_pattern(self._grammar.emergency[role], lambda slot: _ANCHORS.get(slot, gap))
        return "^" * (role in _STARTS_THE_TEXT) + source + "$" * (role in _ENDS_THE_TEXT)
