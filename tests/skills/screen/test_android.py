"""The real daemon, against stand-ins. Neither back end has met a real device."""

import os

import pytest

from tests.command import refused, running
from tests.skills.screen.stand_ins import adb_phone, screen_service


def reply(daemon, words):
    daemon.type(words)
    return daemon.event("said")["text"]


def test_through_adb_typed_text_reaches_no_shell():
    text = "$(reboot); `id` && echo '辣' > /sdcard/x"
    with adb_phone() as phone:
        variables = os.environ | {"ANDROID_ADB_SERVER_PORT": str(phone.server_address[1])}
        with running("run", "--sim", "--typed", "--screen", "android:car", env=variables) as daemon:
            daemon.event("ready")
            assert reply(daemon, f"type {text}") in ("I've typed it.", "已输入。")
    assert phone.note == text
    assert [command for command in phone.commands if "md5sum" not in command] == [
        "getevent -lq",
        "input tap 300 150",
    ]


def test_through_the_service_a_stale_tap_is_refused_and_judged_again():
    with (
        screen_service() as (service, address),
        running("run", "--sim", "--typed", "--screen", f"service:{address}") as daemon,
    ):
        daemon.event("ready")
        assert reply(daemon, "tap next") == "I've tapped “Next”."
        service.before_act = "Pay now"
        assert "enter your password to pay" in reply(daemon, "tap more")
    assert [(action.tap.x, action.tap.y) for action in service.actions] == [(200, 150)]


@pytest.mark.long
def test_with_the_screen_gone_the_rest_works():
    with screen_service() as (_, address):
        pass
    with running("run", "--sim", "--typed", "--screen", f"service:{address}") as daemon:
        daemon.logged("The screen is lost")
        assert "unavailable" in reply(daemon, "tap next")
        assert "24 degrees" in reply(daemon, "I'm a bit cold")
    assert "chromium:HOST:PORT" in refused("run", "--sim", "--screen", "firefox:1")
