"""JUnit XML, for a CI server."""

import re
from collections.abc import Iterable
from typing import TextIO
from xml.etree import ElementTree

from cockpit.replay.results import Record, failures_of, title_of

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_junit(records: Iterable[Record], out: TextIO) -> None:
    """Goes through `records` twice. A step that couldn't be performed is an error, not a failure."""
    counts = {"tests": 0, "failures": 0, "errors": 0}
    for record in records:
        counts["tests"] += 1
        counts[f"{_kind(record)}s"] += not record["passed"]
    totals = " ".join(f'{name}="{count}"' for name, count in counts.items())
    out.write(f'<?xml version="1.0" encoding="utf-8"?>\n<testsuites {totals}>\n')
    out.write(f'<testsuite name="cockpit replay" {totals} skipped="0">\n')
    for record in records:
        line = str(next((step["line"] for step in record["steps"]), 1))
        case = ElementTree.Element("testcase", name=title_of(record), classname=record["file"])
        case.attrib |= {"file": record["file"], "line": line}
        if failures := failures_of(record):
            ElementTree.SubElement(case, _kind(record), message=failures[0]).text = "\n".join(failures)
        out.write(_NOT_XML.sub("\ufffd", ElementTree.tostring(case, "unicode")) + "\n")
    out.write("</testsuite>\n</testsuites>\n")


def _kind(record: Record) -> str:
    return "error" if any(step.get("not_performed") for step in record["steps"]) else "failure"
