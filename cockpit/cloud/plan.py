"""From the config's `cloud` section to a service, its key, its prices and its budgets."""

import os
from collections.abc import Mapping
from dataclasses import dataclass

from cockpit.cloud.chat.service import KEY_VARIABLE, ONLY_MODEL, ChatService
from cockpit.cloud.keys import EnvironmentKey, FileKey, KeySource, TokenEndpoint
from cockpit.cloud.prices import Prices, published_prices
from cockpit.cloud.realtime.service import PROVIDERS, Service
from cockpit.config.cloud import CloudSettings
from cockpit.core.address import is_loopback
from cockpit.core.cloud import CloudMode
from cockpit.core.errors import BadInput
from cockpit.store.costs import DAY_S, HOUR_S


@dataclass(frozen=True)
class CloudPlan:
    mode: CloudMode
    service: Service | ChatService
    prices: Prices
    budgets: Mapping[int, float]
    """By the seconds that each covers."""


def plan_cloud(settings: CloudSettings) -> CloudPlan | None:
    """None in local mode, which is the default with no key."""
    if settings.mode == "local" or (service := _service(settings)) is None:
        return None
    prices = Prices(**settings.prices.model_dump()) if settings.prices else published_prices(service)
    limits = {HOUR_S: settings.budget_per_hour, DAY_S: settings.budget_per_day}
    budgets = {seconds: limit for seconds, limit in limits.items() if limit is not None}
    needed = (prices.text_in, prices.text_out, *(prices.audio_in, prices.audio_out) * service.in_sound)
    if budgets and None in needed:
        kinds = "text and audio" if service.in_sound else "text"
        raise BadInput(f"A budget needs cloud.prices for {service.model}: {kinds}, both in and out.")
    return CloudPlan(settings.mode or "hybrid", service, prices, budgets)


def _service(settings: CloudSettings) -> Service | ChatService | None:
    provider, url = settings.provider, settings.url or ""
    variable = settings.key_variable or (KEY_VARIABLE if provider == "chat" else PROVIDERS[provider].variable)
    key = _key(settings, variable)
    if provider == "chat":
        service = ChatService(url, settings.model or ONLY_MODEL, key)
        if key or is_loopback(url):
            return service
    elif key:
        sound = (settings.voice or "", settings.turn_detection, key, settings.transcription_model)
        return Service(provider, url, settings.model or "", *sound)
    if settings.mode or url:
        raise BadInput(
            f"The cloud needs a key: set {variable}, or cloud.key_file or cloud.token_url in the config."
        )
    return None


def _key(settings: CloudSettings, variable: str) -> KeySource | None:
    own = FileKey(settings.key_file) if settings.key_file else EnvironmentKey(variable)
    if settings.token_url:
        # The provider's own key is never sent to a token endpoint unless the config names it.
        return TokenEndpoint(settings.token_url, own if settings.key_file or settings.key_variable else None)
    return own if settings.key_file or os.environ.get(variable, "").strip() else None
