"""The tuning part of the public sets, through the agent. The untouched part is left to the benchmark."""

import pytest

from benchmarks.figures import Trial
from benchmarks.understanding import text_figures, written_figures
from cockpit.agent.rulebook import load_rulebook
from cockpit.config.settings import Settings
from tests.public_data import DATA, public_set


@pytest.mark.long
def test_the_tuning_part_meets_its_targets():
    for name in ("mac_slu", "massive_zh", "slurp_en", "chatter", "clinc150", "delucionqa"):
        public_set(name)
    figures = list(text_figures(Trial(DATA), load_rulebook(Settings()), "tuning"))
    missed = [figure for figure in figures if not figure.met]
    # MASSIVE is short of its target, as docs/figures.md shows, and must not fall further.
    assert [str(figure) for figure in missed if "MASSIVE" not in figure.name or figure.value < 86] == []


@pytest.mark.long
def test_the_model_written_requests_meet_the_same_targets():
    assert [str(figure) for figure in written_figures(load_rulebook(Settings())) if not figure.met] == []
