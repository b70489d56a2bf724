import asyncio
import json
from urllib.parse import quote, unquote

import pytest

from benchmarks.screens.food import dining
from benchmarks.stand_ins.browser import FOOD_APP
from cockpit.core.bus import Bus
from cockpit.core.loop_clock import LoopClock
from cockpit.dialogue.events import Heard
from cockpit.replay.model import scripted_cloud
from cockpit.skills.screen.displays.devtools import DevTools
from tests.cloud.rig import rulebook, run, until

PAY = "请您确认金额并输入密码支付"


def page(html):
    return "data:text/html;charset=utf-8," + quote(html)


def tap(**target):
    return {"calls": {"name": "gui_actuator", "arguments": {"action_type": "tap", "target_element": target}}}


@pytest.mark.parametrize(
    ("language", "words", "replies"),
    [
        ("zh", "选那个评分最高的。", ["正在寻找评分最高的餐厅…", "已点击“老城面馆”。"]),
        (
            "en",
            "Pick the highest rated one",
            ["Looking for the highest rated restaurant…", "I've tapped “Old Town Noodles”."],
        ),
    ],
)
@run
async def test_golden_b_with_the_list_moving_under_the_agent(browser, language, words, replies):
    async with dining(rulebook(), browser, f"{FOOD_APP}?lang={language}", language) as diner:
        diner.display.after_looks = ["promote(8)"]
        assert await diner.say(words) == replies
        assert unquote(diner.read("location.hash")).removeprefix("#menu/") in replies[-1]


@run
async def test_an_order_by_voice_stops_at_the_money(browser):
    async with dining(rulebook(), browser, f"{FOOD_APP}?popup", "zh") as diner:
        assert await diner.say("点击立即开通") == [PAY + "。"]
        assert (await diner.say("选码头饺子"))[-1] == "已点击“码头饺子”。"
        assert "选第几个" in (await diner.say("点击加入购物车"))[0]
        await diner.say("第二个")
        await diner.say("去结算")
        assert await diner.say("在备注里输入 不要辣'); <b>$(id)") == ["已输入。"]
        assert await diner.say("下一步") == [f"已点击“下一步”；{PAY}。"]
        assert await diner.say("点击确认支付") == await diner.say("好了") == [PAY + "。"]
        assert diner.read("app") == {
            "cart": ["时蔬小炒"],
            "note": "不要辣'); <b>$(id)",
            "payments": 0,
            "codeKeys": 0,
        }
        diner.read("location.hash = 'code'")
        assert "请您手动输入" in (await diner.say("输入123456"))[0]
        diner.read("location.hash = 'done'")
        await until(lambda: "好的，可以继续了。" in diner.seat.said)
        assert await diner.say("回到主页") == ["已回到主页。"]
        assert (diner.read("location.hash"), diner.read("app.codeKeys")) == ("", 0)


@run
async def test_a_payment_that_turns_into_a_code_during_a_look_is_not_taken_for_over(browser, monkeypatch):
    async with dining(rulebook(), browser, f"{FOOD_APP}#payment", "zh") as diner:
        assert await diner.say("点击确认支付") == [PAY + "。"]
        call, halves = DevTools.call, []

        def changing_halfway(page, method, **parameters):
            if method == "DOMSnapshot.captureSnapshot":
                if not halves:
                    call(page, "Runtime.evaluate", expression="history.pushState(0, '', '#code'); show()")
                halves.append(method)
            return call(page, method, **parameters)

        monkeypatch.setattr(DevTools, "call", changing_halfway)
        await until(lambda: len(halves) > 2)
        assert diner.seat.said == [PAY + "。"]
        assert "请您手动输入" in (await diner.say("输入123456"))[0]


@pytest.mark.parametrize("looks", [1, 2], ids=["before the second look", "after it"])
@run
async def test_a_page_that_turns_into_a_payment_is_not_tapped(browser, looks):
    async with dining(
        rulebook(), browser, page("<button onclick='taps++'>Next</button><script>taps = 0</script>"), "en"
    ) as diner:
        swap = "document.body.innerHTML = `<button onclick='taps++'>Pay now</button>`"
        diner.display.after_looks = [*["0"] * (looks - 1), swap]
        assert "enter your password to pay" in (await diner.say("Tap next"))[-1]
        assert diner.read("taps") == 0


@pytest.mark.long
@run
async def test_a_search_ends_at_stop_at_a_touch_and_at_its_bound(browser):
    async with dining(rulebook(), browser, f"{FOOD_APP}?lang=en", "en") as diner:
        for interrupt, reply in (
            (lambda: diner.seat.post(Heard("stop", address="overheard")), "I've stopped."),
            (
                lambda: diner.page.call("Input.dispatchKeyEvent", type="keyDown", key="a"),
                "You touched the screen",
            ),
        ):
            diner.seat.said.clear()
            searching = asyncio.create_task(diner.say("Tap Sushi Palace"))
            await until(lambda: diner.seat.said)
            # What comes in the middle of our own gesture is taken for it.
            while not searching.done():
                interrupt()
                await asyncio.sleep(0.05)
            assert (await searching)[-1].startswith(reply)
        assert await diner.say("Tap Sushi Palace") == [
            "Looking for “sushi palace”…",
            "I could not find “sushi palace” on the screen.",
        ]


@pytest.mark.long
@run
async def test_ocr_reads_a_canvas_for_its_names_and_its_dangers(browser):
    canvas = """<canvas id=c width=900 height=400></canvas><script>
    c.onclick = event => draw(event.offsetX > 450 ? "Pay now" : "Wrong");
    function draw(text) { const g = c.getContext('2d'); g.reset(); g.font = '48px sans-serif';
    g.fillText('Radio', 60, 200); g.fillText(text, 520, 200) } draw('Podcasts')</script>"""
    async with dining(rulebook(), browser, page(canvas), "en") as diner:
        (reply,) = await diner.say("Tap podcasts")
        assert reply.startswith("I've tapped “Podcasts”; please check the amount")


@run
async def test_the_model_works_by_numbers_and_never_sees_the_payment(browser):
    bus = Bus()
    async with (
        scripted_cloud("hybrid", LoopClock(), bus.post) as (server, line),
        dining(rulebook(), browser, f"{FOOD_APP}?lang=en#menu/Grill", "en", line, bus) as diner,
    ):
        await until(lambda: line.client.up)
        look = {"calls": {"name": "gui_actuator", "arguments": {"action_type": "screenshot"}}}
        number = next(
            n for n, text in diner.display.operator.for_model(True)["elements"].items() if text == "Add"
        )
        trunk = {"calls": {"name": "body_control", "arguments": {"device": "trunk", "action": "open"}}}
        server.script(
            look,
            tap(index=int(number)),
            trunk,
            tap(resource_id="checkout"),
            tap(text_match="Next"),
            tap(text_match="Pay now"),
        )
        said = await diner.say("Get me whatever their signature dish is")
        assert said[-1] == "I've tapped “Next”; please check the amount and enter your password to pay."
        assert (
            diner.read("[app.cart, app.payments]") == [["House set"], 0] and not diner.vehicle.values["trunk"]
        )

        server.pending.clear()
        server.script({"say": "Enjoy your meal."})
        diner.read("location.hash = 'done'")
        await until(lambda: "Enjoy your meal." in diner.seat.said)
        uploaded = json.dumps(server.received)
        assert "Stir-fried greens" in uploaded and "4821" not in uploaded and "Pay now" not in uploaded
