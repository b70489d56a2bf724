"""Takes what the car plays out of the microphone's signal: Speex, then WebRTC's AEC3.

Speex keeps the talker intact, but learns slowly and can leave a residue. AEC3 removes that, and much of a
talker with it. So they run only while there is an echo, and AEC3 is heeded only while Speex does badly.
"""

from typing import NamedTuple

import numpy as np
from pywebrtc_audio import EchoCanceller as Aec3

from cockpit.audio.double_talk import SPAN, band_power, echo_gain, someone_is_talking
from cockpit.audio.echo_path import LONGEST_DELAY, WINDOW, EchoPath, best_match, is_a_tone
from cockpit.audio.frames import LISTENING_FRAME, History, silence
from cockpit.audio.hindsight import without_echo
from cockpit.audio.speex import Speex, load_speex
from cockpit.core.sound import LISTENING_RATE, Samples

_NO_SPEEX = (
    "libspeexdsp is missing, so the wake word and interruptions are heard less well during a reply. "
    "Install libspeexdsp1."
)

AUDIBLE = 0.002
_RINGING = round(0.4 * LISTENING_RATE)
_LEAD = 2 * LISTENING_FRAME
"""The reference runs this far ahead of its echo, as a filter can only look back."""

_LEAST_SHARE = 0.03
"""Sound with less than this share of the microphone's energy (-15 dB) is what is left of an echo."""

_TALKER_HOLD = round(0.1 * LISTENING_RATE)
"""A talker who is no louder than the echo stands out from it only now and then."""

_OPENING = round(1.2 * LISTENING_RATE)
"""A talker may cover all of so young a sound, so the echo's level is taken from the sounds before."""
_FIRST_ECHO = round(0.1 * LISTENING_RATE)
"""Until this much of an echo can have arrived, any match is a talker's, by chance."""

_HINT_OF_AN_ECHO = 0.14

HINDSIGHT = 80 * 512
_MOST_LEFT_IN_HINDSIGHT = 0.1
_NOISE_SWING = 3

_REVIEW_EVERY = 25 * LISTENING_FRAME
_REVIEW_PART = 512
_REVIEWS_TO_DISTRUST = 16
"""A talker makes Speex look bad too, though seldom for four seconds with no gap."""


class Cleaned(NamedTuple):
    gently: Samples
    """After Speex alone, which suits the wake word."""
    fully: Samples


class Aec:
    def __init__(self) -> None:
        library = load_speex()
        self.notices = [] if library else [_NO_SPEEX]
        self._speex = Speex(library) if library else None
        self._aec3 = Aec3(LISTENING_RATE)
        self._path = EchoPath()
        self._heard, self._played, self._cleaned = History(3), History(4), History(3)
        self._last_audible = -2 * LISTENING_RATE
        self._after_speex = History(3)
        self._talker_until = 0
        self._trust = self._sounding_since = 0
        self._known_gain: Samples | None = None

    @property
    def _echo_possible(self) -> bool:
        return self._played.end - self._last_audible < (self._path.delay or LONGEST_DELAY) + _RINGING

    @property
    def _sounding_for(self) -> int:
        return self._played.end - self._sounding_since

    def clean(self, microphone: Samples, loudspeaker: Samples) -> Cleaned:
        was_possible = self._echo_possible
        self._heard.add(microphone)
        self._played.add(loudspeaker)
        if np.abs(loudspeaker).max() > AUDIBLE:
            self._last_audible = self._played.end

        cleaned = Cleaned(microphone, microphone)
        if self._echo_possible:
            self._sounding_since = self._sounding_since if was_possible else self._played.end
            if self._path.delay is None or self._sounding_for > self._path.delay + _FIRST_ECHO:
                self._path.follow(self._heard, self._played)
            if self._path.delay is not None:
                reference = self._played.delayed(max(0, self._path.delay - _LEAD), LISTENING_FRAME)
                cleaned = self._cancel(microphone, reference)
        elif was_possible and self._speex:
            # Its filters would keep the last of this sound, and open the next with a click.
            for _ in range(5):
                self._speex.cancel(silence(LISTENING_FRAME), silence(LISTENING_FRAME))
        self._after_speex.add(cleaned.gently)
        self._cleaned.add(cleaned.fully)
        return cleaned

    def is_residue(self, count: int) -> bool:
        """Whether the last `count` cleaned samples are only the remains of our own voice."""
        if not self._echo_possible or self._path.delay is None:
            return False
        heard, cleaned = self._heard.last(SPAN), self._cleaned.last(count)
        if np.square(cleaned).sum() < _LEAST_SHARE * np.square(heard[-count:]).sum():
            return True
        most_gain = self._known_gain if self._trust and self._sounding_for < _OPENING else None
        if someone_is_talking(heard, self._lined_up(), cleaned, self._trust > 0, most_gain):
            self._talker_until = self._played.end + _TALKER_HOLD
        return self._played.end > self._talker_until

    def in_hindsight(self, talk: int) -> Samples | None:
        """The last HINDSIGHT samples, of which a talker has the last `talk`. None if live did as well."""
        if self._trust or self._path.delay is None:
            return None
        talk = min(talk + -talk % _REVIEW_PART, HINDSIGHT - _REVIEW_PART)
        heard, end = self._heard.last(HINDSIGHT), self._played.end - round(self._path.delay)
        cleaned = without_echo(heard, self._played.between(end - HINDSIGHT, end))
        # A loudspeaker that distorts leaves the reply's own words behind, to be recognised.
        was, left = (
            np.square(sound[:-talk]).reshape(-1, _REVIEW_PART).mean(axis=1) for sound in (heard, cleaned)
        )
        noise = np.quantile(was, 0.1)
        return cleaned if left.mean() < _NOISE_SWING * noise + _MOST_LEFT_IN_HINDSIGHT * was.mean() else None

    def is_leaking(self) -> bool:
        """Whether our voice seems to come by a path that the cancellers don't know yet."""
        if self._played.end - self._last_audible > LONGEST_DELAY + WINDOW:
            return False
        # A tone's delay can't be found, but nobody talks in one.
        if self._path.delay is None and is_a_tone(self._cleaned.last(WINDOW // 4)):
            return True
        match = best_match(self._cleaned.last(WINDOW), self._played)
        return match.strength > _HINT_OF_AN_ECHO and not self._path.is_at(match.delay)

    def _lined_up(self) -> Samples:
        end = self._played.end - round(self._path.delay or 0)
        return self._played.between(end - SPAN, end)

    def _cancel(self, microphone: Samples, reference: Samples) -> Cleaned:
        if self._speex is None:
            fully = self._aec3.process(microphone, reference)
            return Cleaned(fully, fully)
        gently = self._speex.cancel(microphone, reference)
        fully = self._aec3.process(gently, reference)
        if self._played.end % _REVIEW_EVERY == 0:
            self._review_speex()
        return Cleaned(gently, gently if self._trust else fully)

    def _review_speex(self) -> None:
        count = SPAN // 2
        sounds = (
            self._played.delayed(round(self._path.delay or 0), count),
            self._heard.last(count),
            self._after_speex.last(count),
        )
        played, heard, left = (np.square(sound).reshape(-1, _REVIEW_PART).mean(axis=1) for sound in sounds)
        noise = heard.min()
        echoing = (played > np.median(played)) & (played > AUDIBLE**2) & (heard > 2 * noise)
        if echoing.sum() > len(echoing) / 4:
            share = np.median((left[echoing] - noise) / (heard[echoing] - noise))
            self._trust = _REVIEWS_TO_DISTRUST if share < _LEAST_SHARE / 3 else max(0, self._trust - 1)
            if self._trust == _REVIEWS_TO_DISTRUST:
                self._known_gain = echo_gain(band_power(self._heard.last(SPAN)), band_power(self._lined_up()))
