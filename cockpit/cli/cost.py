"""cockpit cost"""

import contextlib
import dataclasses
import sys
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

from cockpit.cli import flags

if TYPE_CHECKING:
    from cockpit.store.costs import Row

_By = Literal["turn", "task", "hour"]
_ROWS_SHOWN = 10


def cost(
    by: Annotated[_By | None, Option(help="Every row of one report. By default, the latest of each.")] = None,
    hours: Annotated[float | None, Option(min=0, help="Only the last so many hours.")] = None,
    config: flags.Config = None,
    as_json: flags.Json = False,
) -> None:
    """What the cloud has cost, per turn, per task and per hour. A task is a turn with its follow-ups."""
    from cockpit.config.settings import load_settings
    from cockpit.store.costs import HOUR_S, CostLedger

    path = load_settings(config).costs_file
    ledger = CostLedger(path if path.exists() else None)
    kinds: tuple[_By, ...] = (by,) if by else ("turn", "task", "hour")
    with contextlib.closing(ledger.database):
        reports = {kind: ledger.report(kind, None if hours is None else hours * HOUR_S) for kind in kinds}
    if not any(reports.values()):
        print("No use of the cloud has been recorded.", file=sys.stderr)
    for kind, rows in reports.items():
        if as_json:
            for row in rows:
                money = {
                    "currency": row.cost.currency,
                    "total": row.cost.total,
                    "by_modality": row.cost.by_modality,
                }
                usage = {
                    "turns": row.turns,
                    "tokens": dataclasses.asdict(row.tokens),
                    "unpriced": row.cost.unpriced,
                }
                flags.print_json({"by": kind, "label": row.label, "time": row.time, **money, **usage})
        elif rows:
            print(f"Per {kind}: {_means(rows)}")
            print(*map(_for_people, rows if by else rows[-_ROWS_SHOWN:]), sep="\n")


def _means(rows: list["Row"]) -> str:
    totals: dict[str, list[float]] = {}
    for row in rows:
        totals.setdefault(row.cost.currency, []).append(row.cost.total)
    return "; ".join(
        f"{sum(each) / len(each):.4f} {currency} on average, {sum(each):.4f} over {len(each)}"
        for currency, each in totals.items()
    )


def _for_people(row: "Row") -> str:
    parts = [f"{modality} {amount:.4f}" for modality, amount in row.cost.by_modality.items()]
    parts += [f"no price for {', '.join(row.cost.unpriced)}"] * bool(row.cost.unpriced)
    return f"  {row.label:24} {row.cost.total:9.4f} {row.cost.currency}  ({', '.join(parts)})"
