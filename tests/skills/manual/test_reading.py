import json

import pytest

from cockpit.core.errors import BadInput
from cockpit.skills.manual.markdown import read_markdown
from cockpit.skills.manual.sources import read_source
from tests.skills.manual.pdfs import SCAN, heading, row, text, write_pdf

LEFT = ["The expansion tank is behind the left head-", "lamp. Check its level every month, while the"]
LEFT += ["engine is cold and the car is standing level,", "and look for leaks under the radiator."]
RIGHT = ["Lift each blade off the glass, and press the", "catch in its middle. Slide the old blade down"]
RIGHT += ["and off the arm. A frost-free garage makes", "the blades last longer than a street does."]


def sections(path):
    return {chunk.section: chunk for chunk in read_source(path).chunks}


def said(chunk):
    return [sentence.text for sentence in chunk.sentences]


def book(tmp_path, *bodies):
    """With a cover, so that each printed number is the file's less one."""
    furniture = (text(40, 20, "CARE OF YOUR CAR", size=8) + text(550, 405, str(n)) for n in range(1, 9))
    filler = (heading(40, 70, f"Chapter {name}") + text(40, 95, f"Nothing about {name}.") for name in "ABCD")
    pages = [body + margin for body, margin in zip((*filler, *bodies), furniture, strict=False)]
    return write_pdf(tmp_path / "manual.pdf", [text(200, 200, "Owner's manual", size=24), *pages])


@pytest.mark.parametrize("drawn_across", [False, True])
def test_columns_are_read_one_at_a_time_without_headers_or_broken_words(tmp_path, drawn_across):
    lines = (
        heading(40, 70, "Coolant") + text(40, 95, *LEFT) + heading(320, 70, "Wipers") + text(320, 95, *RIGHT)
    )
    found = sections(book(tmp_path, sorted(lines, key=lambda line: line[1]) if drawn_across else lines))
    assert said(found["Coolant"])[0] == "The expansion tank is behind the left headlamp."
    assert said(found["Wipers"])[1:] == [
        "Slide the old blade down and off the arm.",
        "A frost-free garage makes the blades last longer than a street does.",
    ]
    assert not any("CARE OF" in chunk.content for chunk in found.values())
    assert found["Wipers"].sentences[0][1:3] == (6, "5")


def test_a_row_is_named_by_its_columns(tmp_path):
    table = row(100, "Fluid", "Grade", "Amount", bold=True) + row(125, "Engine oil", "5W-30", "3.5 l")
    chunk = sections(book(tmp_path, heading(40, 70, "Fluids") + table + row(150, "Coolant", "G40", "6 l")))[
        "Fluids"
    ]
    assert said(chunk)[1] == "Coolant (Fluid) — Grade: G40; Amount: 6 l"


def test_a_warning_on_the_next_page_stays_with_its_text(tmp_path):
    first = heading(40, 70, "Jack") + text(40, 95, "Turn the handle until the wheel is clear.")
    second = text(40, 70, "WARNING", bold=True) + text(40, 90, "Never lie under the raised car.")
    chunk = next(
        chunk for chunk in read_source(book(tmp_path, first, second)).chunks if chunk.section == "Jack"
    )
    assert [(warning.text, warning.page) for warning in chunk.warnings] == [
        ("Never lie under the raised car.", 7)
    ]
    assert chunk.content.endswith("WARNING: Never lie under the raised car.")


def test_mandarin_lines_are_joined_with_no_space(tmp_path):
    page = text(40, 70, "更换雨刮片", size=14) + text(
        40, 95, "先将雨刮臂从挡风玻璃上抬起，再按下中间的", "卡扣。然后取下旧的雨刮片。"
    )
    (chunk,) = read_source(write_pdf(tmp_path / "手册.pdf", [page])).chunks
    assert (chunk.source, chunk.section) == ("手册.pdf", "更换雨刮片")
    assert said(chunk) == ["先将雨刮臂从挡风玻璃上抬起，再按下中间的卡扣。", "然后取下旧的雨刮片。"]


def test_scanned_pages_are_reported(tmp_path):
    path = write_pdf(tmp_path / "m.pdf", [text(40, 95, *LEFT), SCAN, SCAN])
    assert "pages 2-3 are scanned" in read_source(path).notice
    with pytest.raises(BadInput, match="holds no text: page 1 is scanned"):
        read_source(write_pdf(path, [SCAN]))


MARKDOWN = """# 手册
<!-- page 12 -->
## 胎压
<!-- models: 长续航, 四驱 -->
| 轮胎 | 胎压 | 胎压 |
|---|---|---|
| 轮胎 | 前 | 后 |
| R19 | 230 | 250 |

## 警告！
请勿超压。
## 3 拧紧气门帽。
<script>alert(1)</script>

## 雨刮
每年更换。
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030", "utf-16"])
def test_markdown_as_people_save_it(tmp_path, encoding):
    (path := tmp_path / "m.md").write_bytes(MARKDOWN.replace("\n", "\r\n").encode(encoding))
    tyres, wipers = read_source(path).chunks
    assert [(s.text, s.page, s.tone) for s in tyres.sentences] == [
        ("轮胎 R19 — 胎压前：230；胎压后：250", 12, "text"),
        ("请勿超压。", 12, "warning"),
        ("3 拧紧气门帽。", 12, "text"),
    ]
    assert (tyres.models, wipers.models) == (("长续航", "四驱"), ())


def test_chunks_keep_their_metadata_and_a_fault_names_its_line(tmp_path):
    about = {"source": "v1.pdf", "page": 42, "section": "胎压监测", "applicable_models": ["X"]}
    entry = json.dumps({"content": "请每月检查胎压。", "metadata": about})
    (path := tmp_path / "m.jsonl").write_text(entry + "\n")
    assert read_source(path).chunks[0].as_json()["metadata"] == about | {"printed_page": None}
    path.write_text(f'{entry}\n\n{{"metadata": {{}}}}\n')
    with pytest.raises(BadInput, match=r"m\.jsonl:3: .*content"):
        read_source(path)


@pytest.mark.parametrize(
    ("table", "rows"),
    [
        (
            "<table><tr><th>Tyre</th><th>City</th><th>Sport</th><th>Van</th></tr>"
            '<tr><td>Front</td><td colspan="2">2.3 bar</td><td>3.0 bar</td></tr></table>Check them cold.',
            ["Front (Tyre) — City: 2.3 bar; Sport: 2.3 bar; Van: 3.0 bar"],
        ),
        ("|Item|1.5T|2.0T|\n|-|-|-|\n|Towing|750 kg|1500 kg|", ["Towing — 1.5T: 750 kg; 2.0T: 1500 kg"]),
    ],
)
def test_a_figure_in_markdown_keeps_its_own_column(tmp_path, table, rows):
    (file := tmp_path / "m.md").write_text(table)
    assert [block.text for block in read_markdown(file).blocks if block.kind == "row"] == rows
