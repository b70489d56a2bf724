"""Fits the weights that cockpit/skills/manual/relevance.py holds."""

from collections.abc import Sequence

import numpy as np

from cockpit.skills.manual.relevance import Evidence

_SHRINKING = 0.3


def fitted(examples: Sequence[tuple[Evidence, bool]]) -> dict[str, float]:
    """A logistic regression by Newton's method, in which both classes weigh the same."""
    rows = np.array([(*evidence, 1) for evidence, _ in examples], float)
    right = np.array([label for _, label in examples])
    share = np.where(right, 0.5 / right.mean(), 0.5 / (1 - right.mean()))
    weights, penalty = np.zeros(rows.shape[1]), np.diag([*[_SHRINKING] * len(Evidence._fields), 0])
    for _ in range(30):
        chance = 1 / (1 + np.exp(-rows @ weights))
        slope = rows.T @ (share * (chance - right)) + penalty @ weights
        weights -= np.linalg.solve((rows.T * (share * chance * (1 - chance))) @ rows + penalty, slope)
    return dict(zip((*Evidence._fields, "bias"), weights.tolist(), strict=True))
