import json

import pytest

from cockpit.skills.memory.skill import checked_fact
from cockpit.skills.phone.numbers import dialled
from cockpit.skills.phone.vcard import read_contacts
from cockpit.vehicle.profile import load_profile
from tests.command import cockpit


def cards(tmp_path, *bodies):
    (file := tmp_path / "c.vcf").write_text(
        "".join(f"BEGIN:VCARD\nVERSION:2.1\n{b}\nEND:VCARD\n" for b in bodies)
    )
    return file


@pytest.mark.parametrize(
    ("written", "number"),
    [
        ("(202) 555-0101 ext. 12", "2025550101"),
        ("202.555.0101w9", "2025550101"),
        ("202-555-0101#44", "2025550101"),
        ("021-55550128 分机 12", "02155550128"),
        ("+49 (0)30 5550-101", "+49305550101"),
        ("0044 (0)161 496 0101", "+441614960101"),
        ("030/5550101", "0305550101"),
        ("55550101/55550102", "55550101"),
        ("1-800-TOW-CARS", "18008692277"),
        ("*#06#", ""),
        ("(202) 555-0100 (24 hours)", "2025550100"),
        ("0207 946 0958 / 0959", "02079460958"),
        ("010-55550128-801", "01055550128"),
        ("202\u2212555\u22120100", "2025550100"),
        ("+86\u202c 138 0013 8000", "+8613800138000"),
        ("1 800 TOWCARS", "18008692277"),
    ],
)
def test_only_the_number_is_dialled(written, number):
    assert dialled(written) == number


def test_odd_lines_and_faxes_cost_no_contact(tmp_path):
    file = cards(
        tmp_path,
        "FN:Bakery\nNOTE;ENCODING=QUOTED-PRINTABLE:=C3=\n=FF\nTEL;FAX;PREF:5550100\n"
        "TEL;X-CUSTOM(CHARSET=UTF-8,ENCODING=QUOTED-PRINTABLE,=E5=BA=97):5550101",
        "FN:Printer\nTEL;FAX:5550102",
        "FN:芳 李\nN:李;芳;;;\nTEL:5550103",
    )
    assert read_contacts(file) == {"Bakery": "5550101", "芳 李": "5550103", "李芳": "5550103"}


def test_any_order_of_a_name_finds_its_card_and_a_shared_one_is_asked_about(tmp_path):
    cards(
        tmp_path,
        "FN:Prof. Ida Lund\nN:Lund;Ida;;Prof.;\nTEL:5550104",
        "FN:Ida Roth\nN:Roth;Ida;;;\nTEL:5550105",
    )
    (tmp_path / "config.yaml").write_text("contacts: c.vcf")
    (tmp_path / "s.yaml").write_text(
        "- steps: [{say: Call Ida Lund, expect: {state: {call.number: '5550104'}}}]\n"
        "- steps: [{say: Call Ida, expect: {said_has: [Prof. Ida Lund, Ida Roth], said_lacks: Lund Ida}}]"
    )
    result = cockpit("replay", "s.yaml", "--config", "config.yaml", cwd=tmp_path)
    assert result.returncode == 0, result.stdout


def test_a_nickname_gives_way_to_a_name_and_ice_may_stand_beside_one(tmp_path):
    file = cards(
        tmp_path,
        "FN:Sam Lee\nNICKNAME:Sam\nTEL:5550106",
        "FN:sam\nTEL:5550107",
        "FN:Ice Rink\nTEL:5550108",
        "FN:ICE - Dad\nTEL:5550109",
    )
    found = read_contacts(file)
    assert (found["sam"], found["emergency"], "Sam" in found) == ("5550107", "5550109", False)


def test_a_number_that_is_typed_into_the_memory_is_read_as_a_cards_is():
    assert checked_fact(load_profile(), "contact", "emergency", "+44 (0)20 7946 0958") == "+442079460958"
    assert checked_fact(load_profile(), "contact", "emergency", "202 555 0100 x5") == "2025550100"


def test_redial_is_of_the_last_call_even_if_that_was_for_help(tmp_path):
    cards(tmp_path, "FN:Ida Lund\nTEL:5550104")
    (tmp_path / "config.yaml").write_text("contacts: c.vcf")
    steps = [{"say": words} for words in ("Call Ida Lund", "Hang up", "Call 911", "Hang up")]
    steps.append({"say": "Redial", "expect": {"state": {"call.number": "911"}}})
    (tmp_path / "s.json").write_text(json.dumps({"steps": steps}))
    result = cockpit("replay", "s.json", "--config", "config.yaml", cwd=tmp_path)
    assert result.returncode == 0, result.stdout
