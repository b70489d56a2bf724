"""Two small models: one places a text by its meaning, and one reads a passage beside a question."""

from collections.abc import Sequence

from cockpit.models import MANUAL_MODELS, ModelStore
from cockpit.models.minilm import END, START, Network, SentenceEncoder


class MiniLM(SentenceEncoder):
    def __init__(self, store: ModelStore) -> None:
        meaning, relevance = map(store.path, MANUAL_MODELS)
        super().__init__(meaning)
        self.fingerprint = store.catalogue[MANUAL_MODELS[0]].fingerprint
        self._relevance = Network(relevance)

    def relevance(self, question: Sequence[int], passage: Sequence[int]) -> float:
        """The log odds that the passage answers the question."""
        return float(self._relevance.run([START, *question, END, END, *passage, END])[0])
