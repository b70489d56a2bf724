import numpy as np
import pytest
import soundfile

from cockpit.skills.media.library import tracks_for

UNTAGGED = (
    "Ash Lane/01 Nightfall Again.mp3",
    "Ash Lane/02 Fall.mp3",
    "Kite Club/Kite Club - Fall.mp3",
    "Kite Club/Stand by the Door (Live).mp3",
    "雨巷 - 林小舟.flac",
    "雨巷深处 - 何青.flac",
)


@pytest.mark.parametrize(
    ("keyword", "first"),
    [
        ("fall", UNTAGGED[1]),
        ("Fall by Kite Club", UNTAGGED[2]),
        ("Stand by the door", UNTAGGED[3]),
        ("林小舟的雨巷", UNTAGGED[4]),
        ("林晓周的语巷", UNTAGGED[4]),
        ("何青的歌", UNTAGGED[5]),
        ("cafe lights by the foxes", "track07.flac"),
        ("Fall by the Foxes", None),
        ("all", None),
    ],
)
def test_the_exact_title_comes_first(tmp_path, keyword, first):
    for name in UNTAGGED:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(b"no sound")
    with soundfile.SoundFile(tmp_path / "track07.flac", "w", 8000, 1) as tagged:
        tagged.title, tagged.artist = "Café Lights", "Foxes"
        tagged.write(np.zeros(800))
    assert tracks_for(keyword, tmp_path)[:1] == ([tmp_path / first] if first else [])
