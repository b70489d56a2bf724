import sqlite3

import pytest
from pydantic import ValidationError

from cockpit.cloud.prices import Prices, published_prices
from cockpit.cloud.realtime.service import Service
from cockpit.core.cloud import Tokens
from cockpit.core.errors import BadInput
from cockpit.store.costs import DAY_S, HOUR_S, Cost, CostLedger

USED = Tokens(text_in=1000, text_cached=2000, audio_in=100, audio_out=500, transcription_seconds=60)


def test_list_prices():
    cost = published_prices(Service()).cost(USED)
    assert cost.by_modality == pytest.approx({"text": 0.0048, "audio": 0.0352, "transcription": 0.0045})
    assert (cost.currency, cost.unpriced) == ("USD", ())


def test_what_has_no_price_is_named_and_not_free():
    assert len(published_prices(Service("qwen")).cost(USED).unpriced) == 5
    cost = Prices(currency="CNY", text_in=10, audio_in=0).cost(USED)
    assert cost.total == pytest.approx(0.03)
    assert cost.unpriced == ("audio_out", "transcription_seconds")


@pytest.mark.parametrize(
    "table", [{"text_in": -1}, {"audio_out": float("inf")}, {"currency": "$"}, {"txt": 1}]
)
def test_a_bad_price_is_refused(table):
    with pytest.raises(ValidationError):
        Prices(**table)


def test_the_ledger_sums_by_turn_task_and_hour(tmp_path):
    now = [1_800_000_000.0]
    ledger = CostLedger(tmp_path / "costs.db", now=lambda: now[0])
    ledger.record("a", 1, "chat", "m", Tokens(text_in=5), Cost("USD", {"text_in": 1}))
    now[0] += 2 * HOUR_S
    ledger.record("a", 2, "chat", "m", Tokens(audio_out=7), Cost("USD", {"audio_out": 2}))
    ledger.record(
        "a", 2, "chat", "m", Tokens(audio_out=1, text_in=1), Cost("USD", {"audio_out": 4}, ("text_in",))
    )
    ledger.record("b", 2, "chat", "q", Tokens(text_in=9), Cost("CNY", {"text_in": 50}))
    ledger.database.close()

    assert [ledger.spent(HOUR_S, "USD"), ledger.spent(DAY_S, "USD"), ledger.spent(DAY_S, "CNY")] == [6, 7, 50]
    assert [(row.label, row.cost.total) for row in ledger.report("turn")] == [
        ("a/1", 1),
        ("a/2", 6),
        ("b/2", 50),
    ]
    task = ledger.report("task")[0]
    assert (task.turns, task.tokens) == (2, Tokens(text_in=6, audio_out=8))
    assert (task.cost.by_modality, task.cost.unpriced) == ({"text": 1, "audio": 6}, ("text_in",))
    assert [row.cost.total for row in ledger.report("hour")] == [1, 6, 50]
    assert len(ledger.report("turn", HOUR_S)) == 2


def test_the_ledger_is_bounded_and_versioned(tmp_path):
    ledger = CostLedger(tmp_path / "costs.db", max_entries=3)
    for turn in range(10):
        ledger.record("a", turn, "chat", "m", USED, Cost("USD"))
    assert [row.label for row in ledger.report("turn")] == ["a/7", "a/8", "a/9"]
    ledger.database.close()
    later = sqlite3.connect(tmp_path / "costs.db")
    later.execute("PRAGMA user_version = 2")
    later.close()
    with pytest.raises(BadInput):
        ledger.report("turn")
