"""A spreadsheet of utterances and expected results, as scenarios. A row is a turn."""

import itertools
import logging
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rapidfuzz.distance import OSA

from cockpit.config.document import Document
from cockpit.config.parsing import Place
from cockpit.core.errors import BadInput
from cockpit.core.signals import tidy
from cockpit.replay.cells import MAX_TITLE_ROWS, NotText, Rows, tables_in

log = logging.getLogger(__name__)

SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls")

_COLUMNS = {
    "name": "id case scenario 名称 用例 用例名称 用例编号 编号 场景",
    "tags": "tag 标签",
    "language": "语言",
    "given": "precondition preconditions 前置条件 前提条件",
    "say": "utterance input 语料 话术 指令 用户输入",
    "seat": "座位 音区",
    "changed": "expected expected_change expected_changes 变化 期望变化 预期变化 期望结果 预期结果",
    "state": "expected_state 状态 期望状态 预期状态",
    "said": "reply expected_reply 回复 期望回复 预期回复",
    "said_has": "reply_has 回复包含",
    "verdict": "expected_verdict 判定",
    "tool": "expected_tool 工具",
    "note": "notes comment comments remark remarks 备注 序号",
}
_BY_HEADING = {
    heading: column for column, others in _COLUMNS.items() for heading in (column, *others.split())
}
_EXPECTATIONS = ("changed", "said", "said_has", "verdict")
_ONLY_IN_YAML = ("heard", "silent", "calls", "rule")
_A_SETTING = re.compile(r"[a-z_][a-z_.]* *= *\S")
_NOTHING = ("-", "none", "{}", "无")
_SPELT: dict[str, dict[str, str]] = {
    "language": {"中文": "zh", "英文": "en", "chinese": "zh", "english": "en"},
    "seat": {"主驾": "driver", "副驾": "passenger", "左后": "rear_left", "右后": "rear_right"}
    | {"后排中间": "rear_middle", "三排左": "third_left", "三排中": "third_middle", "三排右": "third_right"},
    "verdict": {"允许": "allow", "确认": "confirm", "拒绝": "block", "无效": "invalid"},
}
_VALUES = {
    "null": None,
    **dict.fromkeys(("true", "wahr", "vrai", "verdadero", "vero", "waar", "是", "开"), True),
    **dict.fromkeys(("false", "falsch", "faux", "falso", "onwaar", "否", "关"), False),
}


def read_sheet(path: Path) -> Iterator[tuple[Document, Place]]:
    found, refusal, covers = False, None, list[str]()
    for title, rows in tables_in(path, _is_header):
        if title.startswith("#"):
            continue
        top = list(itertools.islice(rows, MAX_TITLE_ROWS))
        start = next((n for n, (_, cells) in enumerate(top) if _is_header(cells)), None)
        if start is not None:
            found = True
            yield from (
                (document, ()) for document in _scenarios(path, title, itertools.chain(top[start:], rows))
            )
        elif filled := [row for row in top if any(row[1])]:
            line, cells = max(filled, key=lambda row: _headings_among(row[1]))
            try:
                _headings(_place(path, title, line), cells)
            except BadInput as error:
                if any(_is_meant_to_be_played(row) for _, row in filled):
                    raise
                refusal, covers = refusal or error, [*covers, title[:40]]
    if refusal and not found:
        raise refusal
    for title in covers:
        log.warning("%s: the sheet %r has no column of utterances, and is left out.", path, title)


def holds_cases(path: Path) -> bool:
    """For a file that was only found in a folder, where it may be any other table."""
    if path.suffix.lower() not in SHEET_SUFFIXES or path.name.startswith("~$"):
        return False
    try:
        tops = (itertools.islice(rows, MAX_TITLE_ROWS) for _, rows in tables_in(path, _is_header))
        return any(_is_header(cells) for top in tops for _, cells in top)
    except BadInput as error:
        log.warning("%s. It is left out.", error)
        return False


def _place(path: Path, title: str, line: int) -> str:
    return f"{path}:{line}" + f" (sheet {title[:40]!r})" * bool(title)


def _is_header(cells: list[str]) -> bool:
    return any(_BY_HEADING.get(_heading(cell.strip())) == "say" for cell in cells)


def _headings_among(cells: list[str]) -> int:
    return sum(_BY_HEADING.get(_heading(cell), "note") != "note" for cell in cells)


def _is_meant_to_be_played(cells: list[str]) -> bool:
    """A cover may have a "name" or a "status", but no expectation, and nothing close to "utterance"."""
    headings = [_heading(cell) for cell in cells]
    for_say = [known for known, column in _BY_HEADING.items() if column == "say"]
    return (
        _headings_among(cells) > 1
        or any(_BY_HEADING.get(heading) in _EXPECTATIONS for heading in headings)
        or any(_is_close(heading, known) for heading in headings for known in for_say)
        or any(_A_SETTING.match(_narrow(cell)) for cell in cells)
    )


def _is_close(heading: str, known: str) -> bool:
    slips = 1 + (len(known) > 5) if known.isascii() else int(len(known) > 2)
    return OSA.distance(heading, known) <= slips and (heading[:1] == known[0] or len(known) > 3)


def _scenarios(path: Path, title: str, rows: Rows) -> Iterator[Document]:
    columns: list[str] = []
    scenario: dict[str, Any] = {}
    lines: dict[Place, int] = {}
    for line, cells in rows:
        place = _place(path, title, line)
        if not any(cells):
            continue
        if not columns:
            columns = _headings(place, cells)
            continue
        if any(cell and (n >= len(columns) or not columns[n]) for n, cell in enumerate(cells)):
            raise BadInput(f"{place}: a cell stands under no heading; is a separator not in quotes?")
        row = {
            column: cell for column, cell in zip(columns, cells, strict=False) if cell and column != "note"
        }
        if not row:
            continue
        if odd := next((cell for cell in row.values() if isinstance(cell, NotText)), None):
            raise BadInput(f"{place}: {odd} holds a date or an error; make it text")
        # Under a merged cell, or the same name again, the conversation goes on.
        if not scenario or "name" not in columns or row.get("name", scenario["name"]) != scenario["name"]:
            if scenario:
                yield Document(path, scenario, lines)
            scenario, lines = {"name": row.get("name") or row.get("say", ""), "steps": []}, {(): line}
        first = len(scenario["steps"])
        _add_row(place, scenario, row)
        lines |= {("steps", n): line for n in range(first, len(scenario["steps"]))}
    if scenario:
        yield Document(path, scenario, lines)


def _heading(cell: str) -> str:
    return re.sub(r"[\s-]+", "_", _narrow(cell).lower())


def _headings(place: str, cells: list[str]) -> list[str]:
    columns = []
    for cell in cells:
        heading = _heading(cell)
        column = "note" if heading.startswith("#") else _BY_HEADING.get(heading, "")
        if heading in _ONLY_IN_YAML:
            raise BadInput(f"{place}: only YAML can expect {heading}. A heading with # is ignored")
        if heading and not column:
            if meant := _mistyped(heading):
                raise BadInput(
                    f"{place}: {cell[:60]!r} is no known heading; did you mean {meant}?"
                    " A heading with # is ignored"
                )
            log.warning("%s: the column %r is not ours, and is not checked.", place, cell[:60])
            column = "note"
        if column in columns and column not in ("", "note"):
            raise BadInput(f"{place}: the heading {column} is given twice")
        columns.append(column)
    if "say" not in columns:
        raise BadInput(f"{place}: needs a column of utterances, headed say, utterance or 语料")
    return columns


def _mistyped(heading: str) -> str | None:
    """One of ours that it is close to, or holds. Ignoring such a column would leave a case unchecked."""
    ours = [known for known, column in _BY_HEADING.items() if column not in ("note", "name", "tags")]
    parts = re.split(r"[\W_]+", heading)
    for known in ours:
        if _is_close(heading, known) or (known in parts if known.isascii() else heading.startswith(known)):
            return known
    return "changed" if re.search("expect|期望|预期", heading) else None


def _add_row(place: str, scenario: dict[str, Any], row: dict[str, str]) -> None:
    if "say" not in row:
        raise BadInput(f"{place}: has no utterance")
    for column in row.keys() & _SPELT.keys():
        row[column] = _SPELT[column].get(word := _narrow(row[column]).lower(), word)
    if "language" in row:
        scenario["language"] = row["language"]
    if tags := [tag for tag in re.split(r"[\s,;、]+", _narrow(row.get("tags", ""))) if tag]:
        scenario["tags"] = list(dict.fromkeys([*scenario.get("tags", []), *tags]))
    if given := _settings(place, "given", row.get("given", "-")):
        if scenario["steps"]:
            scenario["steps"].append({"set": given})
        else:
            scenario["given"] = given
    expect: dict[str, Any] = {
        key: _settings(place, key, row[key]) for key in ("changed", "state") if key in row
    }
    expect |= {key: row[key] for key in ("said", "said_has", "verdict") if key in row}
    if row.get("said", "").lower() in _NOTHING:
        expect["said"] = ""
    if "tool" in row:
        tools = [] if row["tool"].lower() in _NOTHING else re.split(r"[\s,;、]+", _narrow(row["tool"]))
        expect["calls"] = [{"tool": tool} for tool in tools]
    step = {key: row[key] for key in ("say", "seat") if key in row}
    scenario["steps"].append(step | ({"expect": expect} if expect else {}))


def _settings(place: str, column: str, cell: str) -> dict[str, object]:
    """`speed_kmh=60; ac_temp.driver=20,5`. A comma parts two settings only before the next name."""
    settings: dict[str, object] = {}
    if cell.lower() in _NOTHING:
        return settings
    for part in re.split(r"[;\n]|[,、\s]+(?=[A-Za-z_][\w.]*\s*[=:])", _narrow(cell).strip("{} ")):
        if part.strip():
            if not (match := re.fullmatch(r"\s*([\w.]+)\s*[=:]\s*(\S.*?)\s*", part)):
                raise BadInput(f"{place}: {column}: write SIGNAL=VALUE, not {part[:60]!r}")
            if match[1] in settings:
                raise BadInput(f"{place}: {column}: {match[1][:60]} is given twice")
            number = re.fullmatch(r"-?(0|[1-9][0-9]{0,14})([.,][0-9]+)?", match[2])
            value = tidy(float(match[2].replace(",", "."))) if number else match[2]
            settings[match[1]] = _VALUES.get(match[2].lower(), value)
    return settings


def _narrow(text: str) -> str:
    return unicodedata.normalize("NFKC", text)
