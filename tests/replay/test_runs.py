"""Many cases: the matrix, repeats, reports, cores, a real Dask cluster, and resuming."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import time
from xml.etree import ElementTree

import pytest

from benchmarks.stand_ins.browser import chromium
from cockpit.config import defaults
from cockpit.skills.screen.displays.devtools import DevTools
from tests.command import COCKPIT, PATIENCE_S, cockpit, json_lines, refused
from tests.console.browser import Page
from tests.console.cab import scripted_cloud
from tests.voices import model_store


def volume(n, expected=None):
    step = {"say": f"Set the volume to {n}", "expect": {"changed": {"volume": expected or n}}}
    return {"name": f"volume {n}", "steps": [step]}


def written(path, scenarios):
    path.write_text(json.dumps(scenarios))
    return path


@pytest.fixture
def many(tmp_path):
    shutil.copy(defaults.GOLDEN_SETS / "screens/restaurants.xml", tmp_path)
    tapping = {"steps": [{"screen": "restaurants.xml"}, {"say": "第三个"}]}
    slow = [{"name": f"{n}", "steps": [{"wait": 15}, *volume(31 + n % 60)["steps"]]} for n in range(300)]
    return written(tmp_path / "many.json", [*slow, volume(40, 41), tapping])


@contextlib.contextmanager
def started(*command, **options):
    with subprocess.Popen(list(map(str, command)), text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.long
def test_cores_a_cluster_that_loses_a_worker_and_a_resumed_run_all_equal_a_local_run(many, tmp_path):
    flags = ("--json", "--guardrails", shutil.copytree(defaults.GUARDRAILS, tmp_path / "g"))
    local = cockpit("replay", many, *flags)
    assert local.returncode == 1 and len(local.stdout.splitlines()) == 302
    assert cockpit("replay", many, *flags, "--jobs", 2).stdout == local.stdout

    with contextlib.ExitStack() as stack:
        dask, found = (sys.executable, "-m", "dask"), ("--scheduler-file", tmp_path / "scheduler.json")
        quiet = {"stderr": subprocess.DEVNULL, "env": os.environ | {"TMPDIR": str(tmp_path)}}
        private = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
        stack.enter_context(started(*dask, "scheduler", "--port", 0, *private, *found, **quiet))
        worker = (*dask, "worker", "--no-nanny", "--nthreads", 1, *private, *found)
        workers = [stack.enter_context(started(*worker, **quiet)) for _ in range(2)]
        deadline = time.monotonic() + PATIENCE_S
        while not (found[1].exists() and found[1].read_text().endswith("}")):
            assert time.monotonic() < deadline
            time.sleep(0.1)
        address = json.loads(found[1].read_text())["address"]
        run = stack.enter_context(
            started(*COCKPIT, "replay", many, *flags, "--dask", address, stdout=subprocess.PIPE)
        )
        first_half = [run.stdout.readline() for _ in range(150)]
        workers[0].kill()
        assert "".join([*first_half, *run.stdout]) == local.stdout and run.wait() == 1

    results = tmp_path / "results.jsonl"
    with started(*COCKPIT, "replay", many, *flags, "--results", results, stdout=subprocess.PIPE) as run:
        for _ in range(50):
            run.stdout.readline()
    # A mark shows what isn't played again, and a torn line what is.
    results.write_bytes(results.read_bytes().replace(b'"name": "0"', b'"name": "kept"')[:-9])
    resumed = cockpit("replay", many, *flags, "--results", results, "--resume")
    assert resumed.stdout == local.stdout.replace('"name": "0"', '"name": "kept"')


@pytest.mark.long
def test_a_changed_scenario_is_not_resumed_and_no_other_file_is_overwritten(tmp_path):
    file, flags = written(tmp_path / "s.json", volume(40)), ("--results", tmp_path / "r.jsonl", "--resume")
    assert cockpit("replay", file, *flags).returncode == 0
    assert cockpit("replay", written(file, volume(40, 41)), *flags).returncode == 1
    assert "would be overwritten" in refused("replay", file, "--junit", file)
    assert "is not overwritten" in refused("replay", file, "--results", written(tmp_path / "mine", "notes"))


@pytest.mark.long
def test_a_live_model_is_repeated_for_pass_to_the_k(tmp_path):
    step = {"say": "Who wrote Hamlet?", "expect": {"said_has": "Shakespeare"}}
    file = written(tmp_path / "s.json", {"steps": [step]})
    assert "--live needs a cloud" in refused("replay", file, "--live")
    with scripted_cloud() as service:
        service.script(*({"say": name} for name in ("Shakespeare.", "Marlowe.", "Shakespeare.")))
        flags = ("--config", written(tmp_path / "config.json", {"cloud": {"url": service.url}}), "--live")
        result = cockpit("replay", file, *flags, "--repeat", 3, env=os.environ | {"OPENAI_API_KEY": "key"})
    assert result.returncode == 1 and "pass^1 66.7%, pass^2 33.3%, pass^3 0.0%" in result.stdout


@pytest.mark.long
def test_the_matrix_and_its_reports(tmp_path):
    model_store()
    name = "<img src=x onerror=errors.push(1)>"
    step = {"say": "Turn on the seat heater", "expect": {"changed": {"seat_heat.driver": 2}}}
    file, old = written(tmp_path / "s.json", {"name": name, "steps": [step]}), tmp_path / "old.jsonl"
    matrix = ("--noise", "hiss", "--snr=20,-30", "--echo", "none,-6", "--json")
    first = cockpit("replay", file, *matrix, "--results", old)
    assert [result["passed"] for result in json_lines(first.stdout)] == [True, True, False, False]
    old.write_text(old.read_text().replace('"passed": false', '"passed": true', 1))

    reports = ("--html", tmp_path / "r.html", "--junit", tmp_path / "r.xml", "--baseline", old)
    second = cockpit("replay", file, *matrix, *reports)
    assert second.stdout == first.stdout and "1 newly failing" in second.stderr
    suite = ElementTree.parse(tmp_path / "r.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures"), len(suite.findall("*/failure"))) == ("4", "2", 2)
    with chromium((tmp_path / "r.html").as_uri()) as address, contextlib.closing(DevTools(address)) as tools:
        page = Page(tools)
        page.shows("#heat-map", name)
        page.shows("body", "1 newly failing")
        assert page.value("[document.images.length, document.querySelectorAll('svg .baseline').length]") == [
            0,
            2,
        ]
        page.value("Object.assign(document.querySelector('audio'), {preload: 'auto'}).load()")
        assert page.until("document.querySelector('audio').duration") > 2
