"""Turns hints into the text that Whisper takes to have come just before the utterance."""

from collections.abc import Callable, Sequence

from cockpit.core.language import Language

_MOST_TOKENS = 96
"""Each costs time on every utterance, and a long prompt starts to outweigh the audio."""


def prompt_tokens(hints: Sequence[str], language: Language, encode: Callable[[str], list[int]]) -> list[int]:
    lead, mark = ("", "。") if language == "zh" else (" ", ".")
    tokens: list[int] = []
    for hint in dict.fromkeys(filter(None, map(str.strip, hints))):
        more = encode(f"{lead}{hint[0].upper()}{hint[1:]}{mark}")
        if len(tokens) + len(more) > _MOST_TOKENS:
            break
        tokens += more
    return tokens
