import pytest

from cockpit.skills.phone.numbers import dialled
from cockpit.skills.phone.vcard import read_contacts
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
