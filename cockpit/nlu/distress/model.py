"""Two small classifiers on a sentence's embedding. They only ever offer help, or halt what is closing."""

import functools
import logging
import re
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import numpy as np

from cockpit.models import SENTENCE_ENCODER, MissingModel, ModelStore

if TYPE_CHECKING:
    from cockpit.models.minilm import SentenceEncoder, Vector

log = logging.getLogger(__name__)

FOLDER = Path(__file__).parent
NOTHING = "none"
Question = Literal["emergencies", "warnings"]

_SURE: dict[Question, float] = {"emergencies": 0.7, "warnings": 0.5}
_LONGEST = 300


def as_heard(text: str) -> str:
    """A recogniser's capitals and full stops are its own, so they must not count."""
    return " ".join(re.sub(r"[.,!，。！、…]", " ", text[:_LONGEST]).casefold().split())


class Distress:
    def __init__(self, store: ModelStore) -> None:
        self._store = store

    def load(self) -> None:
        """Ahead of need, since it takes half a second."""
        _encoder_in(self._store.folder)

    def kind_of(self, question: Question, text: str) -> str | None:
        """The likeliest label, if it is likely enough that there is one."""
        if (meaning := _meaning(self._store.folder, as_heard(text))) is None:
            return None
        labels, weights = _classifier(question)
        odds = dict(zip(labels, np.exp(weights[:, :-1] @ meaning + weights[:, -1]), strict=True))
        nothing = odds.pop(NOTHING)
        likely = 1 - nothing / (nothing + sum(odds.values())) >= _SURE[question]
        return max(odds, key=odds.__getitem__) if likely else None


@functools.cache
def _encoder_in(folder: Path) -> "SentenceEncoder | None":
    from cockpit.models.minilm import SentenceEncoder

    try:
        return SentenceEncoder(ModelStore(folder).path(SENTENCE_ENCODER))
    except MissingModel as error:
        log.warning("Emergencies and warnings are known only by their listed phrases. %s", error)
    except Exception:
        # The phrases must still get a call for help through.
        log.exception("The model that knows emergencies by their meaning can't be used.")
    return None


@functools.lru_cache(maxsize=1)
def _meaning(folder: Path, text: str) -> "Vector | None":
    encoder = _encoder_in(folder)
    return encoder.meaning(text) if encoder and text else None


@functools.cache
def _classifier(question: Question) -> tuple[list[str], "Vector"]:
    rows = [line.split("\t") for line in (FOLDER / f"{question}.weights.tsv").read_text("utf-8").splitlines()]
    return [row[0] for row in rows], np.array([row[1:] for row in rows], np.float32)
