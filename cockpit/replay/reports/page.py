"""One HTML file that needs nothing else, and runs no script."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path
from typing import TextIO

from cockpit.replay.reports.tally import Comparison, Rate, Tally
from cockpit.replay.results import Record, failures_of, title_of

_MOST_FAILURES, _MOST_ROWS, _MOST_TITLES = 200, 60, 50
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; media-src data:"
_PLOTS = {"write": "To the write", "reply": "To the reply"}
_WIDTH, _HEIGHT, _MARGIN = 520, 200, 40


def write_page(
    records: Iterable[Record], tally: Tally, baseline: Comparison | None, target: str, out: TextIO
) -> None:
    """Goes through `records` twice."""
    style = (Path(__file__).parent / "page.css").read_text()
    headline, *rest = tally.summary()
    out.write(
        f'<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>{headline}</title>'
        f'<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}"><style>{style}</style>'
        f"<h1>{headline}</h1><p>{escape(' · '.join([f'Played on {target}', *rest]))}</p>\n"
    )
    for part in (
        _heat_map(records),
        _latency(tally, baseline),
        _comparison(baseline),
        _failures(records, tally),
    ):
        out.writelines(part)


def _heat_map(records: Iterable[Record]) -> Iterator[str]:
    """Scenarios, or files if they are many, against conditions. The worst come first."""
    tables: dict[str, defaultdict[str, defaultdict[str, Rate]]] = {
        by: defaultdict(lambda: defaultdict(Rate)) for by in ("name", "file")
    }
    columns: defaultdict[str, Rate] = defaultdict(Rate)
    for record in records:
        column = "\n".join(filter(None, record.get("condition", {}).values())) or "as written"
        columns[column].add(record["passed"])
        for by, table in tables.items():
            if by == "file" or len(table) <= _MOST_ROWS:
                table[record[by]][column].add(record["passed"])
    by = "name" if len(tables["name"]) <= _MOST_ROWS else "file"
    rows = sorted(tables[by].items(), key=lambda row: -sum(r.played - r.passed for r in row[1].values()))
    yield '<h2>Pass rate</h2><div class="wide"><table id="heat-map"><tr><td></td>'
    yield from (f'<th scope="col">{escape(column)}</th>' for column in columns)
    for name, rates in [("All", columns), *rows[:_MOST_ROWS]]:
        label = Path(name).name if by == "file" else name
        yield f'<tr><th scope="row">{escape(label)}</th>{"".join(_cell(rates.get(c)) for c in columns)}\n'
    yield "</table></div>"


def _cell(rate: Rate | None) -> str:
    if rate is None:
        return "<td></td>"
    share = rate.passed / rate.played
    # One failure in a thousand must not look like none.
    hue = 140 if share == 1 else round(55 * share)
    counts = f"<small>{rate.passed}/{rate.played}</small>"
    return f'<td style="background:hsl({hue} 70% 78%)">{int(100 * share)}% {counts}</td>'


def _latency(tally: Tally, baseline: Comparison | None) -> Iterator[str]:
    yield '<h2>Latency</h2><p>The share of steps that took no longer.</p><div class="plots">'
    for what, title in _PLOTS.items():
        runs = {"this": tally} | ({"baseline": baseline.tally} if baseline else {})
        runs = {name: run for name, run in runs.items() if run.latency_ms[what]}
        if not runs:
            continue
        longest = max(10, *(run.percentile(what, 0.99) for run in runs.values()))
        figures = "".join(
            f'<br><span class="{name}">{name} run</span>: p50 {run.percentile(what, 0.5)} ms, '
            f"p95 {run.percentile(what, 0.95)} ms, of {run.latency_ms[what].total()}"
            for name, run in runs.items()
        )
        box = f"0 -10 {_WIDTH + 2 * _MARGIN} {_HEIGHT + _MARGIN}"
        yield f'<figure><svg role="img" aria-label="{title}" viewBox="{box}">'
        for share in (0, 0.25, 0.5, 0.75, 1):
            x, y = _MARGIN + share * _WIDTH, (1 - share) * _HEIGHT
            yield f'<path class="grid" d="M{_MARGIN} {y}h{_WIDTH}M{x} 0v{_HEIGHT}"/>'
            yield f'<text x="0" y="{y + 4}">{share:.0%}</text>'
            yield f'<text x="{x}" y="{_HEIGHT + 20}" text-anchor="middle">{share * longest:.0f} ms</text>'
        yield from (
            f'<path class="{name}" d="{_curve(run.latency_ms[what], longest)}"/>'
            for name, run in runs.items()
        )
        yield f"</svg><figcaption><b>{title}</b>{figures}</figcaption></figure>"
    yield "</div>"


def _curve(counts: Counter[int], longest: int) -> str:
    heights, seen, total = {}, 0, counts.total()
    for milliseconds in sorted(ms for ms in counts if ms <= longest):
        seen += counts[milliseconds]
        heights[round(_MARGIN + milliseconds / longest * _WIDTH)] = round((1 - seen / total) * _HEIGHT)
    return f"M{_MARGIN} {_HEIGHT}{''.join(f'H{x}V{y}' for x, y in heights.items())}H{_MARGIN + _WIDTH}"


def _comparison(baseline: Comparison | None) -> Iterator[str]:
    if baseline:
        yield f"<h2>Against the baseline</h2><p>There, {baseline.tally.summary()[0]}.</p>"
        yield "" if baseline.differences() else "<p>No difference.</p>"
        for kind, titles in baseline.differences().items():
            items = "".join(
                f"<li>{escape(title)}{_contrast(baseline, title)}" for title in titles[:_MOST_TITLES]
            )
            yield f"<details open><summary>{len(titles)} {kind}</summary><ul>{items}</ul></details>"


def _contrast(baseline: Comparison, title: str) -> str:
    if title not in baseline.contrasts:
        return ""
    before, after = map(escape, baseline.contrasts[title])
    return f"<pre>Before: {before}\nAfter:  {after}</pre>"


def _failures(records: Iterable[Record], tally: Tally) -> Iterator[str]:
    if failed := tally.total.played - tally.total.passed:
        yield "<h2>Failures</h2>" + f"<p>The first {_MOST_FAILURES} of {failed}.</p>" * (
            failed > _MOST_FAILURES
        )
    for _, record in zip(range(_MOST_FAILURES), (r for r in records if not r["passed"]), strict=False):
        yield f"<details open><summary>{escape(title_of(record))}</summary>"
        for step in (step for step in record["steps"] if step["failures"]):
            for label, key in (("Spoken", "asked"), ("Heard", "heard"), ("Said", "said")):
                yield f"<p><b>{label}</b> {escape(step[key])}</p>" * bool(step[key])
            if sound := step.get("sound"):
                yield f'<audio controls preload="none" src="data:audio/ogg;base64,{escape(sound)}"></audio>'
            yield f"<pre>{escape(chr(10).join(failures_of(record | {'steps': [step]})))}</pre>"
        yield "</details>\n"
