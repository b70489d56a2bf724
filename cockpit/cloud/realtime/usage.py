"""The service's usage figures, as tokens that are each counted once."""

from cockpit.cloud.fields import Fields
from cockpit.core.cloud import Tokens


def response_tokens(usage: Fields) -> Tokens:
    # Qwen spells these with a plural.
    taken = usage.part("input_token_details") or usage.part("input_tokens_details")
    given = usage.part("output_token_details") or usage.part("output_tokens_details")
    cached = taken.part("cached_tokens_details")
    audio, image = taken.count("audio_tokens"), taken.count("image_tokens")
    audio_out = given.count("audio_tokens")
    # What a total holds beyond its parts, such as reasoning, counts as text.
    text = max(taken.count("text_tokens"), usage.count("input_tokens") - audio - image)
    audio_cached = min(audio, cached.count("audio_tokens"))
    image_cached = min(image, cached.count("image_tokens"))
    other_cached = taken.count("cached_tokens") - audio_cached - image_cached
    text_cached = min(text, max(cached.count("text_tokens"), other_cached))
    return Tokens(
        text_in=text - text_cached,
        audio_in=audio - audio_cached,
        image_in=image - image_cached,
        text_cached=text_cached,
        audio_cached=audio_cached,
        image_cached=image_cached,
        text_out=max(given.count("text_tokens"), usage.count("output_tokens") - audio_out),
        audio_out=audio_out,
    )


def transcription_tokens(usage: Fields) -> Tokens:
    return Tokens(
        transcription_in=usage.count("input_tokens"),
        transcription_out=usage.count("output_tokens"),
        transcription_seconds=float(usage.number("seconds")),
    )
