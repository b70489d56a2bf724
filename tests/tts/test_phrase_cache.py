import os

import numpy as np
import pytest

from cockpit.tts.cache import PhraseCache

TONE = np.sin(np.arange(1000, dtype=np.float32))


def test_a_phrase_comes_back_under_its_own_key_only(tmp_path):
    PhraseCache(tmp_path).put(TONE, "zh", "好的")
    assert np.allclose(PhraseCache(tmp_path).get("zh", "好的"), TONE, atol=1e-4)
    assert PhraseCache(tmp_path).get("en", "好的") is None


@pytest.mark.parametrize("damage", [lambda _: b"", lambda good: good[:-1], lambda good: bytes(len(good))])
def test_a_damaged_file_is_a_miss(tmp_path, damage):
    cache = PhraseCache(tmp_path)
    cache.put(TONE, "a")
    (file,) = tmp_path.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert cache.get("a") is None


def test_an_unwritable_folder_warns_once(tmp_path, caplog):
    (tmp_path / "file").touch()
    cache = PhraseCache(tmp_path / "file" / "cache")
    cache.put(TONE, "a")
    cache.put(TONE, "b")
    assert cache.get("a") is None
    assert len(caplog.records) == 1


def test_the_least_recently_used_phrase_goes_and_other_files_stay(tmp_path):
    (tmp_path / "notes.txt").write_bytes(bytes(10_000))
    cache = PhraseCache(tmp_path, most_bytes=5000)
    cache.put(TONE, "used")
    cache.put(TONE, "unused")
    for file in tmp_path.iterdir():
        os.utime(file, (0, 0))
    cache.get("used")
    cache.put(TONE, "new")
    assert [cache.get(key) is not None for key in ("used", "unused", "new")] == [True, False, True]
    assert (tmp_path / "notes.txt").exists()
