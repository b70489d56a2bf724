"""Turns tokens into money. What has no price is reported as unpriced, never as free."""

from dataclasses import asdict

from cockpit.cloud.chat.service import ChatService
from cockpit.cloud.realtime.service import Service
from cockpit.config.cloud import PriceTable
from cockpit.core.cloud import Tokens
from cockpit.store.costs import Cost


class Prices(PriceTable):
    def cost(self, tokens: Tokens) -> Cost:
        used = {name: (count, self._each(name)) for name, count in asdict(tokens).items() if count}
        return Cost(
            self.currency,
            {name: count * price for name, (count, price) in used.items() if price is not None},
            tuple(name for name, (_, price) in used.items() if price is None),
        )

    def _each(self, name: str) -> float | None:
        if name == "transcription_seconds":
            return None if self.transcription_minute is None else self.transcription_minute / 60
        price: float | None = getattr(self, name)
        if price is None:
            price = getattr(self, name.replace("_cached", "_in"))
        return None if price is None else price / 1e6


# From developers.openai.com/api/docs/models/MODEL. Input, cached input and output, in US dollars.
_OPENAI = {
    "gpt-realtime-2.1": {"text": (4, 0.4, 24), "audio": (32, 0.4, 64), "image": (5, 0.5)},
    "gpt-realtime-2": {"text": (4, 0.4, 24), "audio": (32, 0.4, 64), "image": (5, 0.5)},
    "gpt-realtime-2.1-mini": {"text": (0.6, 0.06, 2.4), "audio": (10, 0.3, 20), "image": (0.8, 0.08)},
}
_OPENAI_MINUTE = {"gpt-transcribe": 0.0045, "gpt-live-transcribe": 0.017, "gpt-realtime-whisper": 0.017}


def published_prices(service: Service | ChatService) -> Prices:
    """The provider's list prices where we have them, and else a table with none."""
    if isinstance(service, ChatService) or service.provider != "openai":
        return Prices()
    by_token = {
        f"{modality}_{use}": price
        for modality, prices in _OPENAI.get(service.model, {}).items()
        for use, price in zip(("in", "cached", "out"), prices, strict=False)
    }
    minute = _OPENAI_MINUTE.get(service.options.transcription_model)
    return Prices.model_validate({**by_token, "transcription_minute": minute})
