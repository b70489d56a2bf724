import pytest

from cockpit.core.intents import Context, See
from tests.cloud.rig import rulebook


@pytest.mark.parametrize(
    ("words", "numbers"),
    [
        ("删除照片十二", [12]),
        ("Delete photo number three", [3]),
        ("删除照片一二", []),
        ("delete photo 1, 2", []),
        ("删除照片1、2", []),
    ],
)
def test_a_picture_is_deleted_only_by_one_whole_number(words, numbers):
    intents = rulebook().nlu.read(words, Context("en")).intents
    assert [intent.number for intent in intents if isinstance(intent, See)] == numbers
