"""Turns hints into the text that Whisper takes to have come just before the utterance."""

from collections.abc import Callable, Sequence

from cockpit.core.language import Language

_MOST_TOKENS = 128
"""Each costs time on every utterance, and a long prompt starts to outweigh the audio."""

# A word said alone has no context to tell it from its neighbours, so these are always hinted.
SAID_ALONE: dict[Language, tuple[str, ...]] = {
    "zh": ("好的", "不要", "确定", "取消", "继续", "停"),
    "en": ("yes", "no", "cancel", "stop", "play", "pause", "next", "previous", "yeah", "uh-huh"),
}


def with_short_words(hints: Sequence[str], language: Language) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, (*SAID_ALONE[language], *hints)))))


def prompt_tokens(hints: Sequence[str], language: Language, encode: Callable[[str], list[int]]) -> list[int]:
    lead, mark = ("", "。") if language == "zh" else (" ", ".")
    tokens: list[int] = []
    for hint in hints:
        more = encode(f"{lead}{hint[0].upper()}{hint[1:]}{mark}")
        if len(tokens) + len(more) > _MOST_TOKENS:
            break
        tokens += more
    return tokens
