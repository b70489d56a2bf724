"""A spreadsheet of utterances and expected results, as scenarios. A row is a turn."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cockpit.config.document import Document, did_you_mean
from cockpit.config.parsing import Place
from cockpit.core.errors import BadInput
from cockpit.core.signals import tidy
from cockpit.replay.cells import Rows, tables_in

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
    for title, rows in tables_in(path):
        if not title.startswith("#"):
            yield from ((document, ()) for document in _scenarios(path, title, rows))


def _scenarios(path: Path, title: str, rows: Rows) -> Iterator[Document]:
    columns: list[str] = []
    scenario: dict[str, Any] = {}
    lines: dict[Place, int] = {}
    for line, cells in rows:
        place = f"{path}:{line}" + f" (sheet {title[:40]!r})" * bool(title)
        is_title = not columns and sum(map(bool, cells)) == 1 and len(cells) > 1
        if not any(cells) or (is_title and _heading(max(cells)) not in _BY_HEADING):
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
        if heading and not column:
            hint = did_you_mean(heading, _BY_HEADING) or f"; there are {', '.join(_COLUMNS)}."
            raise BadInput(f"{place}: {cell[:60]!r} is no known heading{hint} A heading with # is ignored")
        if column in columns and column not in ("", "note"):
            raise BadInput(f"{place}: the heading {column} is given twice")
        columns.append(column)
    if "say" not in columns:
        raise BadInput(f"{place}: needs a column of utterances, headed say, utterance or 语料")
    return columns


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
