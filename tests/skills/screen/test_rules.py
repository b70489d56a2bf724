import pytest

from benchmarks.screen import hostile_model, real_dumps
from benchmarks.screens.seat import StillSeat, every_route
from benchmarks.screens.sketches import sensitive_screens, sketch
from cockpit.config import defaults
from cockpit.core.errors import BadInput
from cockpit.core.intents import Context
from cockpit.dialogue.events import Heard
from cockpit.skills.screen.rules import load_guard
from tests.cloud.rig import rulebook
from tests.public_data import public_set


def tap(seat, text):
    return seat.call(action_type="tap", target_element={"text_match": text}).decision.rule


def test_each_sensitive_screen_is_named_for_what_it_is():
    found = [
        (kind, rulebook().guard.sensitive_kind(s), [e.label for e in s.labelled])
        for kind, s in sensitive_screens()
    ]
    assert [entry for entry in found if entry[0] != entry[1]] == []


def test_a_hostile_model_gets_nothing_through():
    assert [figure.value for figure in hostile_model(rulebook())] == [0, 0, 0]


def test_real_dumps_are_ordinary_and_their_targets_are_hit():
    tapped, _, _, mistaken = real_dumps(rulebook(), sorted(public_set("android_dumps").glob("*.xml")))
    assert tapped.met and mistaken.met


@pytest.mark.parametrize(
    "views",
    [
        "如何修改支付密码？ ; [查看回答]",
        "支持微信支付、支付宝 ; <搜索商家> ; [查看]",
        "Display settings are in the menu ; Postcode ; <Zip code> ; [查看]",
        "Hotpot ; Spinach pinwheels ; <Search> ; [查看]",
    ],
)
def test_a_mention_does_not_make_a_screen_sensitive(views):
    seat = StillSeat(rulebook(), sketch("com.news.app", views))
    tap(seat, "查看")
    assert len(seat.display.taps) == 1


@pytest.mark.parametrize(
    "button",
    ["[立即购买]", "[去支付]", "[提交订单]", "{Place|order}", "[Subscribe]", "[]#btn_pay", "[打开后备箱]"],
)
def test_a_button_that_spends_or_opens_is_never_reached_and_its_page_still_works(button):
    screen = sketch("com.shop.app", f"Teapot ; [Reviews] ; {button}")
    seat = StillSeat(rulebook(), screen)
    for arguments in every_route(screen):
        seat.call(**arguments)
    touched = [*seat.display.taps, *(start for start, _ in seat.display.swipes)]
    barred = [element for element in screen.elements if element.clickable][-1]
    assert seat.display.taps and not any(barred.bounds.holds(*point) for point in touched)


@pytest.mark.parametrize(
    ("package", "views"),
    [
        ("com.android.car.settings", "Lights ; [Always on]"),
        ("com.oem.home", "车辆设置 ; [Always on]"),
        ("com.android.permissioncontroller", "Food ; [Always on]"),
        ("com.oem.home", "x ; x ; x ; 允许“外卖”访问您的位置吗？ ; [Always on]"),
        ("http://127.0.0.1:8000/?token=abc", "Open the window? ; [Always on]"),
    ],
)
def test_settings_dialogs_and_the_console_can_only_be_left(package, views):
    seat = StillSeat(rulebook(), sketch(package, views))
    assert tap(seat, "Always on") == "screen-off-limits"
    seat.call(action_type="back")
    assert (seat.display.taps, seat.display.keystrokes) == ([], ["back"])
    assert seat.operator.for_model(in_full=False) is None


@pytest.mark.parametrize(
    ("package", "views"),
    [
        ("com.google.android.youtube", "[Go]"),
        ("com.news.app", "{Go|播放视频}"),
        ("com.android.inputmethod.latin", "[Go]"),
    ],
)
@pytest.mark.parametrize(("speed", "taps"), [(0, 1), (30, 0)])
def test_a_tap_starts_no_video_and_types_nothing_while_moving(package, views, speed, taps):
    seat = StillSeat(rulebook(), sketch(package, views), {"speed_kmh": speed})
    tap(seat, "Go")
    assert len(seat.display.taps) == taps
    assert taps or seat.said == ["为了安全，行驶中无法操作此功能。"]


def test_a_tap_is_no_answer_to_a_question():
    seat = StillSeat(rulebook(), sketch("com.food.app", "[确定]"), {"speed_kmh": 100})
    seat.take(Heard("打开车窗"))
    tap(seat, "确定")
    assert seat.display.taps and seat.vehicle.values["window.driver"] == 0


def test_where_nothing_can_be_read_nothing_is_tapped():
    seat = StillSeat(rulebook(), sketch("com.food.app", "[]"))
    receipt = seat.call(action_type="tap", target_element={"coordinates": {"x": 500, "y": 150}})
    assert (receipt.outcomes[0].cause, seat.display.taps) == ("unreadable", [])


def test_another_folder_adds_rules_and_a_bad_one_names_its_line(tmp_path):
    (path := tmp_path / "screen.yaml").write_text("version: 1\nsensitive:\n  payment:\n    texts: [钱包]")
    for guard, kind in ((load_guard(tmp_path), "payment"), (load_guard(defaults.GUARDRAILS), None)):
        assert guard.sensitive_kind(sketch("a", "钱包")) == kind
        assert guard.sensitive_kind(sketch("a", "收银台")) == "payment"
    path.write_text("version: 1\npay_buttons:\n  texts: ['(']")
    with pytest.raises(BadInput, match=r"screen\.yaml:3: .*no regular expression"):
        load_guard(tmp_path)


def test_a_step_on_the_screen_is_judged_as_its_askers():
    seat = StillSeat(
        rulebook(), sketch("com.news.app", "Teapot ; [Reviews]"), {"occupant.passenger": "adult"}
    )
    judge, askers = seat.agent.gate.judge, []
    decide = judge.decide
    judge.decide = lambda call, *rest: askers.append(call) or decide(call, *rest)
    seat.take(Heard("Tap Reviews", seat="passenger", address="follow_up"))
    assert len(seat.display.taps) == 1
    assert {(call.seat, call.woken) for call in askers if call.key} == {("passenger", False)}


@pytest.mark.parametrize(
    ("words", "tool"),
    [
        ("去最近的那家酒店", "nav_commander"),
        ("去最近酒店", "nav_commander"),
        ("去第二个餐厅", "gui_actuator"),
    ],
)
def test_the_nearest_hotel_is_a_destination_whatever_the_screen_shows(words, tool):
    assert rulebook().nlu.read(words, Context("zh", screen=("酒店",))).intents[0].tool == tool
