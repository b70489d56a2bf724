"""What a scenario can say, in YAML, JSON and spreadsheets."""

import asyncio
import json
import subprocess
import sys

import jsonschema
import openpyxl
import pytest

from cockpit.config import defaults
from cockpit.config.document import Document
from cockpit.core.errors import BadInput
from cockpit.replay.player import play
from cockpit.replay.scenario import load_scenarios
from cockpit.vehicle.profile import load_profile
from tests.command import cockpit, json_lines, refused
from tests.replay.test_golden_sets import rulebook

PROFILE = load_profile()
ROWS = [
    ["用例", "前置条件", "语料", "期望变化", "判定"],
    ["冷", "ac_temp.driver=18,5; wipers_on=WAHR", "有点冷，调高两度", "ac_temp.driver＝20.5", "允许"],
    ["", "speed_kmh=60，gear=D", "打开后备箱", "无", "拒绝"],
]


def loaded(tmp_path, content, name="s.yaml"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_scenarios([tmp_path / name], PROFILE)


def failures(tmp_path, content):
    (scenario,) = loaded(tmp_path, content)
    return [failure for step in asyncio.run(play(scenario, rulebook())).steps for failure in step.failures]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("said_has: [WINDOW, open]", "said_has: [window, shut]"),
        ("said_lacks: trunk", "said_lacks: [trunk, window]"),
        ("silent: no", "silent: yes"),
        ("verdict: allow", "verdict: block"),
        ("state: {window.driver: 100, media.playing: off}", "state: {media.playing: on}"),
        ("state: {route.destination: ''}", "state: {window.driver: 0}"),
        ("reply_within_ms: 300", "reply_within_ms: 200"),
        ("write_within_ms: 300", "write_within_ms: 1"),
        ("pictures_sent: 0", "pictures_sent: 1"),
    ],
)
def test_each_expectation_can_pass_and_fail(tmp_path, right, wrong):
    steps = "steps: [{{say: open the window, expect: {{{}}}}}]"
    assert failures(tmp_path, steps.format(right)) == []
    (failure,) = failures(tmp_path, steps.format(wrong))
    assert failure.startswith(wrong.partition(":")[0] + ": expected")


def test_a_verdict_or_a_latency_of_nothing_is_no_pass(tmp_path):
    assert len(failures(tmp_path, "steps: [{wait: 1, expect: {verdict: allow, write_within_ms: 5000}}]")) == 2


def test_contacts_lights_and_media(tmp_path):
    scenario = """
    given: {contacts: {Alex: +1 202 555 0123}, memory: {preference: {volume: 45}}}
    steps:
      - {camera: {role: cluster, lights: {oil_pressure: red}}}
      - {say: "What's that light?", expect: {said_has: red oil pressure}}
      - {say: Play some jazz, expect: {state: {media.playing: true, media.title: jazz}}}
      - {say: Call Alex, expect: {state: {call.number: "+12025550123"}}}
    """
    assert failures(tmp_path, scenario) == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            "- steps: [{wait: 1}]\n- steps:\n  - {say: a, expect: {calls: [{tool: body_contrl}]}}",
            r":3: \[2\].*mean body_control",
        ),
        ("steps: [{say: a, expect: {state: {media.titel: a}}}]", "did you mean media.title"),
        ("steps: [{say: a, expect: {said_has: ''}}]", "not empty"),
        ("given: {contact: {A: 123}}\nsteps: [{wait: 1}]", "did you mean contacts"),
        ("given: {contacts: {A: soon}}\nsteps: [{wait: 1}]", "given.contacts.A: .*phone number"),
        ("steps: [{camera: {role: cluster, lights: {oil_presure: red}}}]", "did you mean oil_pressure"),
        ("steps: [{camera: {role: road, attention: drowsy}}]", "only by the driver camera"),
        ("- steps: [{wait: 1}]\n- steps: [{wait: 1}]\n  steps: []", ":3: the key 'steps' is given twice"),
        ("[]", "holds no scenario"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, content, message):
    with pytest.raises(BadInput, match=message):
        loaded(tmp_path, content)


def test_a_json_list_keeps_its_lines_and_its_faults(tmp_path):
    text = json.dumps([{"steps": [{"wait": 1}]}] * 2, indent=1)
    assert [scenario.lines for scenario in loaded(tmp_path, text, "s.json")] == [(4,), (11,)]
    with pytest.raises(BadInput, match=":16: is not valid JSON"):
        loaded(tmp_path, text + "]", "s.json")


def test_a_mistyped_call_is_a_result_and_is_pointed_out(tmp_path):
    (tmp_path / "s.yaml").write_text("steps: [{call: {tool: body_contrl}, expect: {changed: {}}}]")
    result = cockpit("replay", tmp_path)
    assert result.returncode == 0 and "s.yaml:1" in result.stderr and "mean body_control" in result.stderr


@pytest.mark.long
def test_filters_choose_and_never_leave_nothing():
    chosen = json_lines(cockpit("replay", "--tag", "A", "--skip-tag", "zh", "--json").stdout)
    assert [scenario["name"] for scenario in chosen] == ["golden conversation A (en)"]
    assert "did you mean R-01" in refused("replay", "--tag", "R01")
    assert "No scenario is left" in refused("replay", "-k", "no such name")


def as_csv(delimiter):
    return "".join(delimiter.join(f'"{cell}"' for cell in row) + "\r\n" for row in ROWS)


def test_a_sheet_is_the_same_however_it_was_saved(tmp_path):
    workbook = openpyxl.Workbook()
    for row in ROWS:
        workbook.active.append(row)
    workbook.active.merge_cells("A2:A3")
    workbook.create_sheet("# notes").append(["anything"])
    workbook.save(tmp_path / "cases.xlsx")
    assert cockpit("scenario", "import", tmp_path / "cases.xlsx", "-o", tmp_path / "out.yaml").returncode == 0
    (imported,) = load_scenarios([tmp_path / "out.yaml"], PROFILE)
    assert imported.given == {"ac_temp.driver": 18.5, "wipers_on": True}
    assert asyncio.run(play(imported, rulebook())).passed
    saved = [as_csv(",").encode("utf-8-sig"), as_csv(",").encode("gbk"), as_csv("\t").encode("utf-16")]
    for content in (*saved, "sep=;\n" + as_csv(";"), "Regression list;;\n\n" + as_csv(";") + ";;;;\n"):
        (scenario,) = loaded(tmp_path, content, "cases.csv")
        assert (scenario.given, scenario.steps) == (imported.given, imported.steps)


@pytest.mark.parametrize(
    "words", ["Don’t open it", "Set it to 20°C", "Navigate to Größenweg, München", "Café"]
)
def test_a_western_european_csv_is_not_taken_for_chinese(tmp_path, words):
    (scenario,) = loaded(tmp_path, f"Utterance;Seat\r\n{words};driver\r\n".encode("cp1252"), "s.csv")
    assert scenario.steps[0].say == words


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("say,chnaged\na,b", "s.csv:1: .*did you mean changed"),
        ("say,changed\na,-\nb,windw.driver=1", "s.csv:3: .*did you mean window.driver"),
        ("say,changed\nhello, there,-", "s.csv:2: a cell stands under no heading"),
        ('say,changed\n"a,-\nb,-', "s.csv:2: .*quote left open"),
        ("say,changed\n", "holds no scenario"),
        (b"PK\x03\x04 and no more", "is damaged"),
    ],
)
def test_a_bad_sheet_names_its_row(tmp_path, content, message):
    with pytest.raises(BadInput, match=message):
        loaded(tmp_path, content, "s.csv")


def test_the_published_schema_is_current_and_takes_the_golden_sets():
    schema = json.loads(cockpit("scenario", "schema").stdout)
    assert schema == json.loads((defaults.PACKAGE.parent / "docs/scenario.schema.json").read_text())
    validator = jsonschema.Draft202012Validator(schema)
    for path in defaults.GOLDEN_SETS.glob("*.yaml"):
        validator.validate(Document.read(path).data)
    for wrong in ({"steps": [{"sya": "a"}]}, {"given": {"speed": 1}, "steps": [{"wait": 1}]}):
        assert not validator.is_valid(wrong)


def test_pytest_collects_scenario_files(tmp_path):
    good, bad = ({"say": "Open the trunk", "expect": {"changed": {"trunk": n}}} for n in (100, 50))
    (tmp_path / "trunk.yaml").write_text(json.dumps([{"steps": [good]}, {"name": "wrong", "steps": [bad]}]))
    (tmp_path / "other.yaml").write_text("steps: [{run: make}]")
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (
        "1 failed, 1 passed" in result.stdout
        and 'trunk.yaml:1: changed: expected {"trunk": 50}' in result.stdout
    )
