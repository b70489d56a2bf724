import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_conformance_statement_names_tests_that_exist():
    sources = "".join(path.read_text() for path in ROOT.glob("tests/**/test_*.py"))
    statement = (ROOT / "docs/testing.md").read_text().partition("\n## Conformance\n")[2]
    named = set(re.findall(r"`([a-z]+(?:_[a-z]+){2,})`", statement))
    assert len(named) > 42 and named - set(re.findall(r"def test_(\w+)", sources)) == set()
    assert len(re.findall(r"^- P\d-\d ", statement, re.MULTILINE)) == 42
