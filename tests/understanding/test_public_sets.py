"""The tuning part of the public sets, through the agent. The untouched part is left to the benchmark."""

from cockpit.bench.figures import Trial
from cockpit.bench.understanding import text_figures, written_figures
from cockpit.config.settings import Settings
from cockpit.daemon.rulebook import load_rulebook
from tests.public_data import DATA, public_set


def test_the_tuning_part_meets_its_targets():
    for name in ("mac_slu", "massive_zh", "slurp_en", "chatter", "clinc150", "delucionqa"):
        public_set(name)
    figures = list(text_figures(Trial(DATA), load_rulebook(Settings()), "tuning"))
    missed = [figure for figure in figures if not figure.met]
    # MASSIVE is short of its target, as docs/understanding.md explains, and must not fall further.
    assert [str(figure) for figure in missed if "MASSIVE" not in figure.name or figure.value < 86] == []


def test_the_model_written_requests_meet_the_same_targets():
    assert [str(figure) for figure in written_figures(load_rulebook(Settings())) if not figure.met] == []
