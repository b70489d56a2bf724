"""Files as people save them, and as they get them wrong."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from cockpit.config import defaults
from cockpit.config.document import Document
from cockpit.config.parsing import parse_json, parse_yaml
from cockpit.config.settings import Settings, default_file, load_settings
from cockpit.config.text import decode
from cockpit.core.errors import BadInput


def read(tmp_path, content, name="file.yaml"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Document.read(tmp_path / name).data


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "gb18030"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_ordinary_encoding_and_line_ending(tmp_path, encoding, newline):
    assert read(tmp_path, f"say: 有点冷。{newline}n: 1{newline}".encode(encoding)) == {
        "say": "有点冷。",
        "n": 1,
    }
    assert read(tmp_path, f'{{{newline}\t"say": "有点冷。"}}'.encode(encoding), "f.json") == {
        "say": "有点冷。"
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize("line", ["", "有点冷", "吗？", "一半。", "停！夹手了！", "座椅按摩", "I’m hot"])
def test_a_short_line_is_read_exactly(line, encoding):
    assert decode(line.encode(encoding)) == line


def test_words_and_phone_numbers_stay_text(tmp_path):
    data = read(tmp_path, "[no, on, 0120, +4412, 12:30, 2026-01-01, true, 1.5, 1e3, -2, ~]")
    assert data == ["no", "on", "0120", "+4412", "12:30", "2026-01-01", True, 1.5, 1000, -2, None]


def test_anchors_and_merges(tmp_path):
    assert read(tmp_path, "a: &x {p: 1, q: 2}\nb: {q: 3, <<: *x}\n")["b"] == {"p": 1, "q": 3}


def test_an_anchor_may_be_defined_again_and_a_document_left_empty(tmp_path):
    assert read(tmp_path, "---\n[&x 1, *x, &x 2, *x]\n---\n") == [1, 1, 2, 2]


def test_a_file_may_be_as_deep_as_the_limit(tmp_path):
    assert read(tmp_path, "[" * 1000 + "]" * 1000)


BOMB = "a: &a [1, 1, 1, 1, 1, 1, 1, 1]\n" + "".join(
    f"{'a' * (n + 1)}: &{'a' * (n + 1)} [{', '.join(['*' + 'a' * n] * 8)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        ("a: 1\nb: [\n", "f.yaml", r"f.yaml:3: is not valid YAML"),
        ("a:\n\tb: 1\n", "f.yaml", "spaces, not tabs"),
        ("a: 1\na: 2\n", "f.yaml", "f.yaml:2: the key 'a' is given twice"),
        ('{"a": 1,\n"a": 2}', "f.json", "f.json:2: the key 'a' is given twice"),
        ('{"a": 1,\n}', "f.json", "is not valid JSON"),
        ("a: 1\n---\nb: 2\n", "f.yaml", "second document"),
        ("a: &x [*x]", "f.yaml", "refers to nothing above"),
        ("a: \x07", "f.yaml", "control character"),
        (b"\x89PNG\x00\xff\xfe", "f.yaml", "is not text"),
        ("[" * 100_000, "f.yaml", "nested deeper"),
        ("[" * 100_000, "f.json", "nested deeper"),
        (BOMB, "f.yaml", "1,000,000 entries"),
        ("#" * 9_000_000, "f.yaml", "limit of 8 MiB"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_broken_file_gets_its_name_line_and_cause(tmp_path, content, name, message):
    with pytest.raises(BadInput, match=message):
        read(tmp_path, content, name)


WORDS = st.text(st.characters(categories=("L", "Zs")))
DATA = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False)
    | WORDS.filter(lambda w: w not in ("NaN", "Infinity")),
    lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner),
    max_leaves=10,
)


@given(DATA)
def test_what_other_programs_write_is_read_back_the_same(data):
    assert parse_yaml(yaml.safe_dump(data))[0] == parse_json(json.dumps(data))[0] == data


def test_no_config_file_is_needed_and_the_default_one_is_found():
    default_file().unlink()
    assert load_settings(None) == Settings()
    default_file().write_text("language: en\nstate: here\naudio:\n")
    settings = load_settings(None)
    assert (settings.language, settings.journal_file) == (
        "en",
        default_file().parent / "here" / "journal.sqlite",
    )


def test_the_example_config_is_the_defaults():
    assert (
        load_settings(defaults.PACKAGE.parent / "deploy" / "config.example.yaml").model_dump()
        == Settings().model_dump()
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("langauge: en", "config.yaml:1: langauge: is not a known key; did you mean language"),
        ("audio:\n  end_of_turn_ms: 5", "config.yaml:2: audio.end_of_turn_ms: should be greater"),
        ("vehicle: the car", "write HOST:PORT"),
        ("profile: gone.yaml", "gone.yaml does not exist"),
        ("version: 2", "reads version 1, not 2"),
        ("- a list", "should be a mapping"),
    ],
)
def test_a_bad_config_gets_one_clear_message(tmp_path, content, message):
    (tmp_path / "config.yaml").write_text(content)
    with pytest.raises(BadInput, match=message):
        load_settings(tmp_path / "config.yaml")
