"""How well words are understood, on public sets and on synthetic speech, judged by what the car then does."""

import subprocess
import sys
import time
from collections.abc import Iterator

from benchmarks.figures import Figure, Trial, at_least, at_most, percentile
from benchmarks.understanding_sets import assistants, mac_slu, speech
from benchmarks.understanding_sets.driving import AS_DELIVERED, IN_USE, outcome_of
from benchmarks.understanding_sets.labels import Verdict, judge, reached, table
from benchmarks.understanding_sets.split import PARTS, Part, percent, rows_of
from cockpit.agent.rulebook import Rulebook, load_rulebook
from cockpit.config.settings import Settings
from cockpit.core.intents import Context
from cockpit.core.language import LANGUAGES
from cockpit.replay.forms import Step

_START = """
import time
from cockpit.vehicle.profile import load_profile
profile, start = load_profile(), time.perf_counter()
from cockpit.nlu import Nlu
from cockpit.skills.registry import SKILLS
Nlu(profile, SKILLS)
print(time.perf_counter() - start)
"""


def measure(trial: Trial) -> Iterator[Figure]:
    rulebook = load_rulebook(Settings())
    for part in PARTS:
        for figure in text_figures(trial, rulebook, part):
            yield figure._replace(name=f"{part}: {figure.name}")
    yield from written_figures(rulebook)
    yield from _speed(trial, rulebook)
    if not trial.quick:
        yield from speech.figures(trial, rulebook)


def text_figures(trial: Trial, rulebook: Rulebook, part: Part) -> Iterator[Figure]:
    yield from _vehicle(trial, rulebook, part)
    yield _names(trial, rulebook, part)
    yield from _volume_and_music(trial, rulebook, part)
    yield _talk(trial, rulebook, part)
    yield _needless_offers(trial, rulebook, part)


def written_figures(rulebook: Rulebook) -> Iterator[Figure]:
    rows = [_verdicts(text, " ".join(label), rulebook) for _, text, *label in table("written_zh.tsv")]
    right = [all(verdict.right for verdict in verdicts) for verdicts in rows]
    wrong = [any(verdict.wrong_action for verdict in verdicts) for verdicts in rows]
    yield at_least(f"model-written, entirely right of {len(rows)} requests", percent(right), 95, "%")
    yield at_most(f"model-written, unasked changes in {len(rows)} requests", percent(wrong), 1, "%")


def _verdicts(text: str, label: str, rulebook: Rulebook) -> list[Verdict]:
    outcomes = (outcome_of(Step(say=text), rulebook, "zh", given) for given in (AS_DELIVERED, IN_USE))
    return [judge(label, outcome, rulebook.profile) for outcome in outcomes]


def _vehicle(trial: Trial, rulebook: Rulebook, part: Part) -> Iterator[Figure]:
    right, wrong = [], []
    for request in mac_slu.vehicle_requests(trial, part, rulebook.profile):
        verdicts = _verdicts(request.text, request.label, rulebook)
        wrong.append(any(verdict.wrong_action for verdict in verdicts))
        right += [all(verdict.right for verdict in verdicts)] * request.supported
    yield at_least(f"MAC-SLU, entirely right of {len(right)} supported requests", percent(right), 95, "%")
    yield at_most(f"MAC-SLU, unasked changes in {len(wrong)} vehicle requests", percent(wrong), 1, "%")


def _names(trial: Trial, rulebook: Rulebook, part: Part) -> Figure:
    right = []
    for text, command, names in mac_slu.named_requests(trial, part):
        outcome = outcome_of(Step(say=text), rulebook, "zh")
        right.append(all(reached(f"{command}:{name}", outcome) for name in names))
    return at_least(
        f"MAC-SLU, right tool and name for {len(right)} songs and places", percent(right), 90, "%"
    )


def _volume_and_music(trial: Trial, rulebook: Rulebook, part: Part) -> Iterator[Figure]:
    for language, name in zip(LANGUAGES, ("MASSIVE", "SLURP"), strict=True):
        right = [
            assistants.reaches(intent, rulebook.nlu.read(text, Context(language)).intents)
            for text, intent in assistants.requests(trial, language, part)
        ]
        yield at_least(
            f"{name}, right action for {len(right)} volume and music rows", percent(right), 90, "%"
        )


def _not_commands(trial: Trial, part: Part) -> list[str]:
    clinc = rows_of(trial.public_set("clinc150") / "clinc150.jsonl", "text", part)
    manual = rows_of(trial.public_set("delucionqa") / "questions.jsonl", "question", part)
    return [
        *(row["text"] for row in rows_of(trial.public_set("chatter") / "chatter.jsonl", "text", part)),
        *(row["text"] for row in clinc if row["intent"] == "oos"),
        *(row["question"] for row in manual),
    ]


def _talk(trial: Trial, rulebook: Rulebook, part: Part) -> Figure:
    changed = []
    for text in _not_commands(trial, part):
        # With no intent nothing is called, so the car need not be started.
        understood = rulebook.nlu.read(text, Context("en")).intents
        states = (AS_DELIVERED, IN_USE) if understood else ()
        outcomes = [outcome_of(Step(say=text), rulebook, "en", given) for given in states]
        changed.append(any(outcome.after != outcome.before for outcome in outcomes))
    name = f"chatter, CLINC and DelucionQA, {len(changed)} rows that change a signal"
    return at_most(name, percent(changed), 0.2, "%")


def _needless_offers(trial: Trial, rulebook: Rulebook, part: Part) -> Figure:
    texts = _not_commands(trial, part)
    offered = [rulebook.nlu.read(text, Context("en")).emergency for text in texts]
    return at_most(
        f"chatter, CLINC and DelucionQA, {len(texts)} rows that offer help", percent(offered), 2, "%"
    )


def _speed(trial: Trial, rulebook: Rulebook) -> Iterator[Figure]:
    texts = [row["query"] for part in PARTS for row in mac_slu.rows(trial, part)]
    texts += [text for text, _ in assistants.requests(trial, "en", "tuning")]
    times = []
    for text in texts:
        start = time.perf_counter()
        rulebook.nlu.read(text, Context("zh", spoken=True))
        times.append(1000 * (time.perf_counter() - start))
    yield at_most(f"reading {len(times)} requests as transcripts, p99", percentile(times, 0.99), 10, "ms")
    runs = [float(subprocess.check_output([sys.executable, "-c", _START])) for _ in range(3)]
    yield at_most("import and construction, median of 3", percentile(runs, 0.5), 0.7, "s")
