from dataclasses import replace

import pytest

from benchmarks.screens.seat import StillSeat
from benchmarks.screens.sketches import sketch
from cockpit.core.errors import BadInput
from cockpit.dialogue.events import Heard
from cockpit.skills.screen.dump import parse_dump, read_dump
from tests.cloud.rig import rulebook
from tests.public_data import public_set

ROWS = [
    "老王5分熟牛排|4.6分|1.2km|起送¥9 人均¥88",
    "肯德基(万达店)|4.9分|2.5公里|配送费¥1 人均¥40",
    "肯德基(车站店)|4.2分|30分钟 800m|人均¥45",
    "Pizza Hut|评分 4.8|0.9 mi|满30减5 ¥35",
]
LIST = sketch(
    "com.food.app", "附近餐厅 ; " + " ; ".join(f"{{{row}}}" for row in ROWS) + " ; [不同意] ; [地图]#map"
)


def tapped_by(screen, *turns):
    seat = StillSeat(rulebook(), screen)
    for words in turns:
        seat.take(Heard(words))
    return [element.label for point in seat.display.taps for element in screen.at(*point) if element.names]


@pytest.mark.parametrize(
    ("words", "label"),
    [
        ("选那个评分最高的。", "肯德基(万达店)"),
        ("the top-rated one, please", "肯德基(万达店)"),
        ("选最近的", "肯德基(车站店)"),
        ("Pick the cheapest", "Pizza Hut"),
        ("第三个", "肯德基(车站店)"),
        ("Open the first result", "老王5分熟牛排"),
        ("tap pizza hat", "Pizza Hut"),
        ("点一下地 图", "地图"),
        ("选肯得基万达店", "肯德基(万达店)"),
        ("地图", "地图"),
        ("点击同意", None),
        ("不要点地图", None),
        ("哪个评分最高？", None),
        ("去最近的加油站", None),
        ("点亮阅读灯", None),
        ("第九个", None),
    ],
)
def test_what_the_words_tap(words, label):
    assert tapped_by(LIST, words) == [label] * bool(label)


@pytest.mark.parametrize("answer", ["第二个", "车站店"])
def test_it_asks_when_several_fit(answer):
    assert tapped_by(LIST, "选肯德基") == []
    assert tapped_by(LIST, "选肯德基", answer) == ["肯德基(车站店)"]


def test_a_list_with_no_view_around_its_rows():
    lines = [line for row in ROWS for line in row.split("|")[:2]]
    screen = sketch("com.food.app", " ; ".join(lines))
    closer = (
        replace(e, bounds=e.bounds._replace(top=e.bounds.top - 35 * (e.number % 2 == 0)))
        for e in screen.elements
    )
    assert tapped_by(replace(screen, elements=tuple(closer)), "评分最高的") == ["肯德基(万达店)"]


@pytest.mark.parametrize(
    ("name", "words", "label"),
    [
        ("step_8", "选最近的", "视觉造型(金融科贸大厦店)"),
        ("step_14", "the nearest one", "北京特种机械研究所"),
        ("step_13", "第十七个", "十分有型(物美超市店)"),
        ("step_13", "第二个", "十分有型(中海学院派店)"),
        ("step_4", "第二个", "重庆北站"),
        ("step_4", "点击沪上阿姨", "沪上阿姨"),
    ],
)
def test_real_lists(name, words, label):
    assert tapped_by(read_dump(public_set("android_dumps") / f"{name}.xml"), words) == [label]


def test_id_comes_before_text_and_text_before_coordinates():
    def aimed(**target):
        seat = StillSeat(rulebook(), LIST)
        seat.call(action_type="tap", target_element=target)
        return LIST.at(*seat.display.taps[0])[-1].label

    point = {"x": 100, "y": 150}
    assert aimed(resource_id="com.food.app:id/map", text_match="Pizza Hut", coordinates=point) == "地图"
    assert aimed(resource_id="gone", text_match="4.9分, 肯德基", coordinates=point) == "肯德基(万达店)"
    assert aimed(text_match="gone", coordinates=point) == "附近餐厅"


def test_a_tap_that_changes_nothing_is_not_called_done():
    seat = StillSeat(rulebook(), LIST)
    seat.take(Heard("点击地图"))
    assert (seat.receipts[0].status, seat.said) == ("unknown", ["我试着点击“地图”，但屏幕没有变化。"])
    assert len(seat.display.taps) == 1


@pytest.mark.parametrize(
    ("xml", "cause"),
    [
        ("<hierarchy><node>", "line 1"),
        ("<html/>", "no uiautomator dump"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><hierarchy/>', "DOCTYPE"),
        ('<node bounds="[0,0][9,9]">' * 300 + "</node>" * 300, "200 levels"),
    ],
    ids=["torn", "other", "entities", "deep"],
)
def test_a_bad_dump_says_why(xml, cause):
    with pytest.raises(BadInput, match=cause):
        parse_dump(xml)


@pytest.mark.parametrize(
    "rows",
    [
        "{远店|地铁站旁50米|4.2km} ; {近店|人民路8号|900m} ; {中店|广场对面|1.5km}",
        "{远店|B口出站20米} ; {近店|人民路8号|900m} ; {中店|广场对面|1.5km}",
    ],
)
def test_an_address_that_ends_in_metres_is_no_distance(rows):
    assert tapped_by(sketch("com.food.app", f"附近餐厅 ; {rows}"), "选最近的") == ["近店"]
