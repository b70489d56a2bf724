"""A sentence's meaning as a vector, made once for all the small models that read it."""

import functools
import logging
import re
from pathlib import Path
from typing import TYPE_CHECKING

from cockpit.models import SENTENCE_ENCODER, MissingModel, ModelStore
from cockpit.models.errors import DamagedModel

if TYPE_CHECKING:
    from cockpit.models.minilm import Encoding, SentenceEncoder, Vector

log = logging.getLogger(__name__)

_LONGEST = 300


def as_heard(text: str) -> str:
    """A recogniser's capitals and full stops are its own, so they must not count."""
    return " ".join(re.sub(r"[.,!，。！、…]", " ", text[:_LONGEST]).casefold().split())


class Embedder:
    def __init__(self, store: ModelStore) -> None:
        self._store = store

    def load(self) -> None:
        """Ahead of need, since it takes half a second."""
        _encoder_in(self._store.folder)

    def meaning(self, text: str) -> "Vector | None":
        """Of words as they were heard."""
        encoding = self.encoding(as_heard(text))
        return encoding.meaning if encoding else None

    def encoding(self, text: str) -> "Encoding | None":
        """None without the model."""
        return _encoding(self._store.folder, text[:_LONGEST])


@functools.cache
def _encoder_in(folder: Path) -> "SentenceEncoder | None":
    from cockpit.models.minilm import SentenceEncoder

    try:
        return SentenceEncoder(ModelStore(folder).path(SENTENCE_ENCODER))
    except (MissingModel, DamagedModel) as error:
        log.warning("Requests, emergencies and warnings are known only by their listed phrases. %s", error)
    except Exception:
        # The phrases must still get a call for help through.
        log.exception("The model that knows sentences by their meaning can't be used.")
    return None


@functools.lru_cache(maxsize=4)
def _encoding(folder: Path, text: str) -> "Encoding | None":
    encoder = _encoder_in(folder)
    return encoder.encode(text) if encoder and text else None
