import contextlib
import resource
import signal
import sqlite3

import pytest

from benchmarks.crash import kill_repeatedly
from cockpit.core.errors import BadInput
from cockpit.store.journal import Journal, read_journal
from tests.gate.rig import EMERGENCY, STOP, Rig, body, hvac


@pytest.fixture
def path(tmp_path):
    return tmp_path / "state" / "journal.sqlite"


@contextlib.contextmanager
def full_disk():
    """The kernel refuses every write to a file, as it does on a full disk."""
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def test_an_entry_holds_the_request_the_verdict_and_the_outcome(path):
    Rig(journal=Journal(path)).call(body("trunk", "open"))
    (entry,) = read_journal(path, 10)
    assert entry.request["arguments"] == {"device": "trunk", "action": "open"}
    assert (entry.decision["rule"], entry.decision["read"]["speed_kmh"]) == ("the-driver-runs-the-car", 0)
    assert (entry.status, entry.outcomes[0]["value"]) == ("success", 100)
    assert path.stat().st_mode & 0o777 == 0o600


def test_an_action_is_on_disk_before_it_is_sent(path):
    car, on_disk = Rig(journal=Journal(path)), []
    car.vehicle.on_arrival.append(lambda write: on_disk.extend(read_journal(path, 10)))
    car.call(hvac("seat_heat", "on"))
    assert [entry.status for entry in on_disk] == [None]


def test_it_stays_bounded(path):
    car = Rig(journal=Journal(path, max_entries=20))
    for number in range(600):
        car.call(("unknown_tool", {"text": str(number) * 300}))
    assert [entry.request["turn"] for entry in read_journal(path, 1000)] == list(range(581, 601))
    assert sum(file.stat().st_size for file in path.parent.iterdir()) < 1_500_000


@pytest.mark.parametrize("from_the_start", [False, True])
def test_on_a_full_disk_only_essentials_are_done_until_there_is_room(path, from_the_start):
    car = None if from_the_start else Rig(journal=Journal(path))
    with full_disk():
        car = car or Rig(journal=Journal(path))
        refused = car.call(hvac("seat_heat", "on"))
        done = [
            car.call(call)
            for call in (EMERGENCY, hvac("defrost_front", "on"), body("headlights", "on"), STOP)
        ]
    assert (refused.decision.rule, car.values["seat_heat.driver"]) == ("journal", 0)
    assert [receipt.status for receipt in done] == ["success"] * 4 and car.services["phone"].line == "120"
    assert car.call(hvac("seat_heat", "on")).status == "success"


@pytest.mark.parametrize(("window", "status"), [(100, "success"), (0, "unknown")])
def test_after_a_crash_an_action_is_reconciled_and_never_replayed(path, window, status):
    Rig(journal=Journal(path)).start(hvac("window", "on"), key="cut-short")
    car = Rig({"window.driver": window}, Journal(path))
    assert [(entry.status, entry.outcomes[0]["cause"]) for entry in read_journal(path, 10)] == [
        (status, "restart")
    ]
    assert car.call(hvac("window", "on"), key="cut-short").decision.rule == "duplicate"
    assert car.writes == []


def test_real_kills_repeat_nothing_and_lose_nothing(tmp_path):
    counts = kill_repeatedly(tmp_path, kills=8, seed=1)
    assert (
        counts["writes"] > 8
        and counts["repeated actions"] == counts["lost entries"] == counts["left unfinished"] == 0
    )


def test_a_damaged_journal_is_kept_aside(path):
    path.parent.mkdir()
    path.write_bytes(b"not a database" * 100)
    assert Rig(journal=Journal(path)).call(hvac("seat_heat", "on")).status == "success"
    (kept,) = path.parent.glob("*.damaged-*")
    assert kept.read_bytes() == b"not a database" * 100


def test_a_later_releases_journal_is_left_untouched(path):
    path.parent.mkdir()
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(BadInput, match="format version 99"):
        Rig(journal=Journal(path))
    assert path.read_bytes() == before


def test_an_essential_from_a_full_disk_is_entered_once_there_is_room(path):
    car = Rig(journal=Journal(path))
    with full_disk():
        car.call(EMERGENCY)
    car.call(hvac("seat_heat", "on"))
    assert {(entry.request["tool"], entry.status) for entry in read_journal(path, 10)} == {
        ("phone_call", "success"),
        ("hvac_seat_control", "success"),
    }


def test_one_damaged_entry_stops_nothing(path):
    Rig(journal=Journal(path)).start(hvac("window", "on"))
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE entries SET outcomes = '[{'")
    assert Rig(journal=Journal(path)).call(hvac("seat_heat", "on")).status == "success"
    assert len(read_journal(path, 10)) == 1
