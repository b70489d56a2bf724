"""Sheets as teams save them, and what a report tells of a failure."""

import asyncio
import datetime

import openpyxl
import pytest

from cockpit.agent.rulebook import load_rulebook
from cockpit.config.settings import Settings
from cockpit.dialogue.manager import DialogueManager
from cockpit.replay.player import play
from cockpit.replay.scenario import load_scenarios
from cockpit.vehicle.profile import load_profile
from tests.command import cockpit, json_lines, refused
from tests.replay.test_runs import written


def test_a_merged_cell_counts_for_all_its_rows_beside_a_cover_a_title_and_dates(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Cabin tests", "version 3"])
    sheet = book.create_sheet("Body")
    sheet.append(["Body tests", None, "December"])
    sheet.append(["ID", "功能模块", "Given", "UTTERANCE", "Verdict", "Tested on"])
    sheet.append(["a", "车身", "speed_kmh=50; gear=D", "Open the trunk", "block", datetime.date(2026, 1, 2)])
    sheet.append(["b", None, None, "Open my door"])
    sheet.append(["c", None, None, "Turn on the fog lights"])
    for cells in ("B3:B5", "C3:C5", "E3:E5"):
        sheet.merge_cells(cells)
    book.save(tmp_path / "s.xlsx")
    result = cockpit("replay", tmp_path / "s.xlsx", "--json")
    assert [line["passed"] for line in json_lines(result.stdout)] == [True, True, False]


@pytest.mark.parametrize("heading", ["chnaged", "verdikt", "Expected result", "预期效果", "state after"])
def test_a_heading_that_might_be_ours_is_an_error(tmp_path, heading):
    (tmp_path / "s.csv").write_text(f"Tests, week 3\nsay;{heading}\nOpen the trunk;x\n")
    assert "s.csv:2" in refused("replay", tmp_path / "s.csv")


@pytest.mark.parametrize(
    "rows",
    [
        [["Utterence", "Owner"], ["Open the trunk", "Body team"]],
        [["Phrase", "Expected"], ["Open the trunk", "-"]],
        [["Phrase", "Outcome"], ["Open the trunk", "trunk=0"]],
    ],
)
def test_a_sheet_of_cases_with_a_wrong_heading_is_not_taken_for_a_cover(tmp_path, rows):
    book = openpyxl.Workbook()
    for sheet, lines in (
        (book.active, [["say", "changed"], ["Hello", "-"]]),
        (book.create_sheet("Body"), rows),
    ):
        for line in lines:
            sheet.append(line)
    book.save(tmp_path / "s.xlsx")
    assert "sheet 'Body'" in refused("replay", tmp_path / "s.xlsx")


def test_a_scenario_that_expects_nothing_does_not_pass(tmp_path):
    result = cockpit("replay", written(tmp_path / "s.json", {"steps": [{"say": "Open the trunk"}]}))
    assert result.returncode == 1 and "expects nothing" in result.stdout


def test_a_failure_tells_its_step_fault_and_cause_and_a_baseline_its_rule(tmp_path):
    def play(given, *flags):
        steps = [
            {"fault": "vehicle_ignores"},
            {"say": "Open the trunk", "expect": {"changed": {"trunk": 100}}},
        ]
        file = written(tmp_path / "s.json", {"name": "lid", "given": given, "steps": steps})
        return cockpit("replay", file, *flags).stdout

    told = play({}, "--results", tmp_path / "r.jsonl")
    assert 'in step 2 "Open the trunk", with the fault vehicle_ignores' in told
    assert "trunk: failed no_effect" in told
    before, after = (
        play({"speed_kmh": 9}, "--baseline", tmp_path / "r.jsonl").split("before: ")[1].split("after: ")
    )
    assert "trunk-only-at-a-standstill" in after and "trunk-only-at-a-standstill" not in before


def test_no_output_replaces_an_input(tmp_path):
    (folder := tmp_path / "tests").mkdir()
    file = written(folder / "s.json", {"steps": [{"say": "Hello", "expect": {"changed": {}}}]})
    (config := tmp_path / "config.yaml").write_text("language: en")
    for command in (
        ("replay", folder, "--html", file),
        ("replay", folder, "--junit", config),
        ("run", "--sim", "--events", config),
    ):
        assert "would be overwritten" in refused(*command, "--config", config)
    assert config.read_text() == "language: en" and "Hello" in file.read_text()


def test_a_fixed_word_counts_in_any_letter_case(tmp_path):
    step = {"say": "Open the trunk", "expect": {"verdict": "Block", "said_has": "safety"}}
    scenario = {"language": "EN", "given": {"speed_kmh": 50}, "steps": [step]}
    assert cockpit("replay", written(tmp_path / "s.json", scenario)).returncode == 0


def test_a_step_in_which_the_agent_crashed_does_not_pass(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(DialogueManager, "_heard", lambda *_: 1 / 0)
    step = {"say": "Open the trunk", "expect": {"changed": {}}}
    (scenario,) = load_scenarios([written(tmp_path / "s.json", {"steps": [step]})], load_profile())
    result = asyncio.run(play(scenario, load_rulebook(Settings())))
    assert "the agent crashed: ZeroDivisionError" in result.as_text() and not result.passed
    caplog.clear()


def test_a_sheet_of_cases_in_a_folder_is_played_and_another_table_is_not(tmp_path):
    written(tmp_path / "a.json", {"steps": [{"say": "Hello", "expect": {"changed": {}}}]})
    (tmp_path / "b.csv").write_text("say,changed\nTurn on the fog lights,-\n")
    (tmp_path / "owners.csv").write_text("team,lead\nbody,open\n")
    result = cockpit("replay", tmp_path, "--json")
    assert [line["passed"] for line in json_lines(result.stdout)] == [True, False]
