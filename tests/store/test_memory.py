"""Memory and contacts, as the driver sees them."""

import pytest

from cockpit.config.settings import Settings
from cockpit.core.errors import BadInput
from cockpit.skills.phone.vcard import read_contacts
from tests.command import cockpit, json_lines, refused

CARDS = """BEGIN:VCARD
VERSION:2.1
N;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:=E7=89=99;=E5=8C=BB;;;
TEL;HOME:202-555-0110
TEL;CELL:(202) 555-0111
PHOTO;ENCODING=BASE64;JPEG:/9j/4AAQ
 SkZJRg==

END:VCARD
BEGIN:VCARD
VERSION:4.0
FN:The Garage
NICKNAME:修理厂
CATEGORIES:ICE
TEL;VALUE=uri:tel:+1-202-555-0112;ext=5
END:VCARD
BEGIN:VCARD
VERSION:3.0
FN:No Phone
END:VCARD
"""


def typed(lines, *flags):
    events = json_lines(cockpit("run", "--sim", "--typed", "--json", *flags, typed="\n".join(lines)).stdout)
    return [event["text"] for event in events if event["type"] == "said"]


@pytest.mark.long
def test_memory_outlives_the_daemon_and_can_be_seen_corrected_and_erased(tmp_path):
    typed(["Remember that I work at 5 Mill Road", "Remember I like it at 23 degrees"])
    assert [fact["value"] for fact in json_lines(cockpit("memory", "show", "--json").stdout)] == [
        "23",
        "5 Mill Road",
    ]
    assert cockpit("memory", "set", "place", "work", "7 Quince Lane'); DROP TABLE facts;--").returncode == 0
    assert "7 Quince Lane');" in typed(["Take me to work"])[0]
    assert "Quince" not in typed(["Take me to work"], "--set", "driver_id=guest")[0]
    assert cockpit("memory", "erase", "place", "work").stdout == "Erased: 1\n"
    assert typed(["Set my usual temperature"]) == ["I've set the driver's temperature to 23 degrees."]
    files = list(Settings().state_folder.glob("*.sqlite*"))
    assert files
    for file in files:
        assert b"Quince" not in file.read_bytes() and b"Mill Road" not in file.read_bytes()


@pytest.mark.long
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("set", "preference", "ac_temp", "99"), "from 16 to 32"),
        (("set", "contact", "Dentist", "soon"), "phone number"),
        (("set", "place", "home", "x", "--driver", "guest"), "guest"),
        (("set", "place", "home", "x" * 200), "120 characters"),
        (("erase",), "give --all"),
    ],
)
def test_a_bad_fact_is_refused(arguments, message):
    assert message in refused("memory", *arguments)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gb18030", "utf-16"])
def test_vcards_as_phones_export_them(tmp_path, encoding):
    (tmp_path / "c.vcf").write_bytes(CARDS.replace("\n", "\r\n").encode(encoding))
    garage = dict.fromkeys(("The Garage", "修理厂", "emergency"), "+12025550112")
    assert read_contacts(tmp_path / "c.vcf") == {"牙医": "2025550111", **garage}


def test_a_file_that_is_no_vcard_is_refused_and_a_damaged_card_is_skipped(tmp_path, caplog):
    (file := tmp_path / "c.vcf").write_text("name,number")
    with pytest.raises(BadInput, match=r"c\.vcf:1: is not a vCard"):
        read_contacts(file)
    file.write_text(CARDS[:-10])
    assert "The Garage" in read_contacts(file) and "c.vcf:17: " in caplog.text


def test_a_contact_from_the_vcard_is_called_but_not_by_a_guest(tmp_path):
    (tmp_path / "c.vcf").write_text(CARDS)
    (tmp_path / "config.yaml").write_text("contacts: c.vcf")
    said = typed(["给牙医打电话", "driver_id=guest", "给牙医打电话"], "--config", tmp_path / "config.yaml")
    assert said == ["正在呼叫牙医。", "没有找到，未能打给牙医。"]
