"""Whisper always finds words, even in noise. These checks take out the ones that nobody said."""

import functools
import re

import numpy as np
import opencc

from cockpit.core.sound import LISTENING_RATE, Samples

_CLOSING_MARKS = " .。!！,，、:：;；…"

_FRAME = LISTENING_RATE // 25
_VOICE_BAND = slice(300 // 25, 3400 // 25)
"""In bins of 25 Hz: above the road's rumble, and below most hiss."""
_QUIETEST_SPEECH_DB = -75.0
_LEAST_SWING_DB = 4.0

# Whisper learnt from subtitles, and writes their credits over silence.
_CREDITS = re.compile(
    r"thanks?(you)?(somuch|verymuch)?forwatching|subtitles?by|amaraorg|(please|likeand)subscribe"
    r"|(谢谢|感谢)(大家|您的?)?(观看|收看)|字幕(由|组|志愿者|提供|制作|by)|点赞.{0,3}订阅|订阅.{0,3}(转发|打赏)"
)
# It writes these over noise too, but people also say them.
_PLEASANTRIES = {"thankyou", "thanks", "thankyouverymuch", "you", "bye", "byebye", "谢谢", "谢谢大家"}


def bare(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def tidied(text: str) -> str:
    """In simplified characters, with no loop and no closing mark."""
    return without_repeats(_simplifier().convert(text)).strip(_CLOSING_MARKS)


@functools.cache
def _simplifier() -> opencc.OpenCC:
    return opencc.OpenCC("t2s")


def is_steady(samples: Samples) -> bool:
    """Speech rises and falls with its syllables. Silence, a fan and a hum don't."""
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    if len(frames) < 4:
        return True
    spectrum = np.fft.rfft(frames * np.hanning(_FRAME), norm="forward")[:, _VOICE_BAND]
    levels = 10 * np.log10(np.sum(np.abs(spectrum) ** 2, axis=1) + 1e-12)
    loud = np.sort(levels)[-2]
    return bool(loud < _QUIETEST_SPEECH_DB or loud - np.percentile(levels, 10) < _LEAST_SWING_DB)


def is_invented(text: str, no_speech: float, fluency: float) -> bool:
    words = bare(text)
    if words in _PLEASANTRIES:
        return no_speech > 0.3 or fluency < 0.4
    return bool(_CREDITS.search(words))


def without_repeats(text: str) -> str:
    """Cut a loop back to its first round: "Next. Next. Ne" becomes "Next"."""
    places = [index for index, character in enumerate(text) if character.isalnum()]
    letters = [text[index].lower() for index in places]
    for period in range(1, len(letters)):
        rounds = len(letters) / period
        if rounds < 1.6 or letters[period:] != letters[:-period]:
            continue
        first, gap = text[: places[period - 1] + 1], text[places[period - 1] + 1 : places[period]]
        if rounds < 2 and bare(first)[len(letters) - period - 1].isdigit():
            # "Volume 25. Volume 2" is a correction.
            continue
        # 谢谢, "Coco" and 1212 are not loops.
        if not bare(first).isdigit() and (rounds >= 4 or period > 3 or (gap and rounds >= 2)):
            return first
    return text
