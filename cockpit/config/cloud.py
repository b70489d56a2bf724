"""The `cloud` section of the config file. It names where a key is, and never holds one."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool

from cockpit.config.document import Form, Text
from cockpit.config.paths import UserPath

_Budget = Annotated[float, Field(gt=0, allow_inf_nan=False)] | None
Price = Annotated[float, Field(ge=0, allow_inf_nan=False)] | None


class PriceTable(Form):
    """For a million tokens, but for `transcription_minute`. A cached price left out is the full price."""

    currency: Annotated[str, Field(pattern=r"^[A-Z]{3}$")] = "USD"
    text_in: Price = None
    audio_in: Price = None
    image_in: Price = None
    text_cached: Price = None
    audio_cached: Price = None
    image_cached: Price = None
    text_out: Price = None
    audio_out: Price = None
    transcription_in: Price = None
    transcription_out: Price = None
    transcription_minute: Price = None


class CloudSettings(Form):
    mode: Literal["local", "hybrid", "cloud"] | None = None
    provider: Literal["openai", "azure", "qwen", "azure_voice_live", "flat", "chat"] = "openai"
    url: Text | None = None
    model: Text | None = None
    voice: Text | None = None
    transcription_model: Text | None = None
    turn_detection: Literal["local", "server"] = "local"
    key_variable: Annotated[str, Field(pattern=r"^[A-Z_][A-Z0-9_]*$")] | None = None
    key_file: UserPath | None = None
    token_url: Text | None = None
    persona: UserPath | None = None
    share_location: StrictBool = False
    prices: PriceTable | None = None
    budget_per_hour: _Budget = None
    budget_per_day: _Budget = None
