"""The two views in a real Chromium, as a tester and a driver use them."""

import os
import re
import signal

import pytest

from cockpit.config import defaults
from tests.command import running
from tests.console.browser import page_at
from tests.console.cab import cab_in, scene


def texts(page, selector):
    return page.value(f"[...document.querySelectorAll({selector!r})].map((one) => one.innerText)")


def choose(page, selector, value):
    page.value(
        f"(s => (s.value = {value!r}, s.dispatchEvent(new Event('change'))))"
        f"(document.querySelector({selector!r}))"
    )


def in_sight(page, selector):
    return page.value(
        f"(e => (b => e.contains(document.elementFromPoint(b.x + b.width / 2, b.y + b.height / 2)))"
        f"(e.getBoundingClientRect()))(document.querySelector({selector!r}))"
    )


def test_the_bench_keeps_each_call_with_its_turn_and_shows_the_whole_car(tmp_path):
    suv = defaults.PROFILE.with_name("suv.yaml")
    with cab_in(tmp_path, "--profile", suv) as cab, page_at(cab.url + "#bench") as page:
        cab.ask("bench", set={"speed_kmh": 60, "gear": "D"})
        for words in ("Open the window", "Open the trunk"):
            cab.ask("text", text=words)
        page.shows("#turns", "Driver window → 100%")
        trunk, window = texts(page, ".turn")
        assert "Blocked" in trunk and "Done" not in trunk and "Done" in window

        choose(page, "#occupant-third_left", "child")
        choose(page, "#speaker", "third_left")
        page.type("Turn on my reading light")
        page.shows("[data-function='reading_light.third_left']", "on")
        page.click("#gears button")
        values = cab.until(lambda: (now := cab.latest["signals"]["values"])["gear"] == "P" and now)
        assert (values["speed_kmh"], values["occupant.third_left"]) == (0, "child")

        cab.ask("bench", fault="vehicle_ignores")
        cab.ask("text", text="Turn on the fog lights")
        page.shows(".turn", "Not done Fog lights → on · Driver · nothing moved")
        for size in ((1366, 768), (1280, 600)):
            page.resize(*size)
            assert all(in_sight(page, part) for part in ("#car", "#functions", "#speed", "#speaker", "#stop"))


def test_a_double_tap_erases_one_memory_and_a_guest_sees_none(tmp_path):
    with cab_in(tmp_path) as cab, page_at(cab.url) as page:
        for words in (
            "Remember my home is 8 Elm Road",
            "Remember my work is 2 Dock Street",
            "Navigate to work",
        ):
            cab.say(words)
        page.shows("#memory", "Dock Street")
        click = "new MouseEvent('click', {bubbles: true, detail: 1})"
        tap = f"document.querySelector('#memory button').dispatchEvent({click})"
        # The second tap is made now, and lands once the list has closed up.
        page.value(f"window.second = {click}; {tap}")
        page.until("document.querySelectorAll('#memory button').length === 1")
        page.value("document.querySelector('#memory button').dispatchEvent(second)")
        cab.say("What time is it?")
        assert len(cab.latest["memory"]["facts"]) == 1
        page.shows("#activity", "Dock Street")
        cab.ask("bench", set={"driver_id": ""})
        page.until("!/Elm Road|Dock Street/.test(document.body.innerText)")


def test_timers_and_questions_show_their_fate_in_sight_and_in_mandarin(tmp_path):
    with cab_in(tmp_path) as cab, page_at(cab.url) as page:
        cab.say("Turn on the fog lights in 10 minutes")
        page.shows("#timers", "fog lights")
        assert re.match(r"(10:00|[0-9]:\d\d)", texts(page, "#timers li")[0])
        page.click("#timers button")
        cab.until(lambda: cab.latest["timers"]["waiting"] == [])

        page.click("#language")
        cab.ask("bench", set={"speed_kmh": 100, "gear": "D"})
        for size in ((360, 740), (740, 360)):
            page.resize(*size)
            page.type("打开车窗")
            page.shows("#question", "风噪")
            assert page.value("document.activeElement.id") == "text"
            assert all(in_sight(page, part) for part in ("#yes", "#text", "#last-reply"))
            cab.ask("consent", question=cab.until(lambda: cab.status["question"])["id"], yes=False)
            page.until("document.querySelector('#question').hidden")
        page.shows("#receipts", "未确认")
        cab.ask("session", action="end")
        page.click("#snapshot")
        page.shows("#trouble", "会话尚未开始")
        assert set(re.findall("[A-Za-z]{2,}", page.value("document.body.innerText"))) == {"English"}


def test_pictures_go_with_the_cameras_permission(cab):
    cab.ask("stand_in", device="camera", on=True, role="road")
    cab.picture = scene(40)
    cab.until(lambda: cab.status["cameras"].get("road") == "ok")
    cab.say("Take a snapshot")
    cab.until(lambda: cab.latest["pictures"]["shots"])
    cab.permit("camera", False)
    assert cab.latest["pictures"]["shots"] == []


def test_no_camera_is_said_only_when_there_is_none(tmp_path):
    questions = ("What's that light?", "What's the speed limit sign?", "Take a snapshot")
    with cab_in(tmp_path) as cab:
        assert "no camera is connected" in cab.say(questions[0])
        cab.show(scene(40), role="cabin")
        assert not any("no camera is connected" in cab.say(question) for question in questions)
        assert "no camera faces that way" in cab.say(questions[0])


def test_a_question_that_nobody_answers_shows_as_expired(tmp_path):
    with cab_in(tmp_path) as cab, page_at(cab.url) as page:
        cab.ask("bench", set={"speed_kmh": 100, "gear": "D"})
        page.type("Open the window")
        page.shows("#question", "wind noise")
        page.shows("#receipts", "Question expired")
        assert page.value("document.querySelector('#question').hidden")


@pytest.mark.long
def test_the_page_tells_of_a_hung_daemon_and_of_a_new_one(tmp_path):
    (config := tmp_path / "config.yaml").write_text("state: .")
    flags = ("run", "--sim", "--typed", "--config", config)
    with running(*flags) as daemon, page_at(url := daemon.logged("console is at").split()[-1]) as page:
        os.kill(daemon.process.pid, signal.SIGSTOP)
        try:
            page.shows("#advice", "restart the assistant")
        finally:
            os.kill(daemon.process.pid, signal.SIGCONT)
        page.until("document.body.dataset.state !== 'disconnected'")
        daemon.process.terminate()
        daemon.finish()
        page.shows("#advice", "Start it again")
        config.write_text(f"state: .\nconsole: {{listen: '{url.split('/')[2]}'}}")
        with running(*flags):
            page.shows("#advice", "address has expired")
