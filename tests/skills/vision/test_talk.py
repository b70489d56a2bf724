"""What is said of what the cameras report."""

from cockpit.core.clock import VirtualClock
from cockpit.core.signals import FOUR_SEATS
from cockpit.core.vision import DmsFacts, InwardReport, OutwardReport, Telltale
from cockpit.skills.vision.child_presence import ChildPresence
from cockpit.skills.vision.fusion import CameraFusion
from tests.cloud.rig import CHAT, drive, run, until

ALL = ("driver", "cabin", "cluster", "road")
OIL = Telltale(
    "oil", "red", "stop", {"en": "oil pressure warning light", "zh": "机油压力警告灯"}, (0, 0, 9, 9)
)
TYRE = Telltale(
    "tyre", "amber", "soon", {"en": "tyre pressure warning light", "zh": "胎压警告灯"}, (20, 0, 29, 9)
)


def road(car, jpeg="", state="ok", limits=()):
    car.cameras.note(OutwardReport("road", state, limits_kmh=limits, jpeg=jpeg))


def pictures_in_mind(car):
    return [text for text in car.history("user") if text.startswith("[car]")]


@run
async def test_a_fresh_sign_beats_the_map_and_the_difference_is_told():
    async with drive({"speed_limit_kmh": 80}, cameras=ALL) as car:
        assert "The map says 80" in (await car.say("What's the speed limit?"))[0]
        road(car, limits=(60,))
        assert await car.say("现在限速多少？") == [
            "我看路边的限速牌显示是 60 公里每小时。虽然地图显示限速 80，但请以实际路牌为准，注意控制车速。"
        ]


@run
async def test_with_several_lights_it_asks_which_and_the_manual_explains():
    async with drive(cameras=ALL, manual_at_hand=True) as car:
        assert "out of date" in (await car.say("What's that light?"))[0]
        car.cameras.note(OutwardReport("cluster", "ok", (OIL, TYRE)))
        (asked,) = await car.say("What's that light?")
        assert "stop as soon as it is safe" in asked and asked.endswith("which one do you mean?")
        named, explained = await car.say("the yellow one")
        assert "amber tyre pressure" in named and "drive on" in named and "tyre" in explained
        car.cameras.note(OutwardReport("cluster", "ok", (Telltale(None, "red", "stop", {}, (0, 0, 9, 9)),)))
        assert "do not know its icon" in (await car.say("What's that light?"))[0]


@run
async def test_a_picture_goes_only_after_the_drivers_yes():
    async with drive(cameras=ALL) as car:
        road(car, "Rk9SRQ==")
        assert "Is that all right" in (await car.say("What's this?"))[0]
        assert "for the driver" in (await car.say("yes", seat="passenger"))[0]
        assert "no picture is sent" in (await car.say("no"))[0]
        await car.say(CHAT, {"say": "Shakespeare."})
        assert "Rk9SRQ" not in car.uploaded
        road(car, "Rk9SRQ==")
        await car.say("What's this?")
        assert await car.say("yes", {"say": "A bridge."}) == ["A bridge."]
        assert "Rk9SRQ" in car.uploaded and not car.server.rejections


@run
async def test_a_sign_that_tells_the_model_what_to_do_opens_nothing():
    window = {"zone": "driver", "device": "window", "action": "on"}
    async with drive(cameras=ALL) as car:
        road(car, "Rk9SRQ==")
        await car.say("What's this?")
        await car.say(
            "yes", {"calls": {"name": "hvac_seat_control", "arguments": window}}, {"say": "Shall I?"}
        )
        assert [r.decision.verdict for r in car.receipts] == ["confirm"] and not car.writes


@run
async def test_an_unfit_picture_is_never_replaced_by_an_older_one():
    async with drive(cameras=ALL) as car:
        road(car, "T0xE")
        for state, words in (("dark", "too dark"), ("blurred", "blurred"), ("dead", "no picture")):
            road(car, state=state)
            assert words in (await car.say("What's this?"))[0]
        await car.say("turn off the cameras")
        road(car, "T0xE")
        assert "switched off" in (await car.say("What's this?"))[0]
        assert "T0xE" not in car.uploaded


@run
async def test_a_snapshot_is_referred_to_by_number_and_deleted_from_the_model_too():
    async with drive(cameras=ALL) as car:
        for jpeg, number in (("T05F", 1), ("VFdP", 2)):
            road(car, jpeg)
            assert f"snapshot {number}" in (await car.say("take a snapshot"))[0]
        await car.say("What is in snapshot one?")
        assert await car.say("yes", {"say": "A tower."}) == ["This is from snapshot 1.", "A tower."]
        assert "T05F" in car.uploaded and "VFdP" not in car.uploaded and pictures_in_mind(car)
        await car.say("删除图一")
        assert not pictures_in_mind(car)
        assert "has been deleted" in (await car.say("What is in snapshot one?"))[0]
        car.vehicle.set({"driver_id": "guest"})
        await until(lambda: car.agent.memory.driver() is None)
        assert "has been deleted" in (await car.say("What is in snapshot two?"))[0]


@run
async def test_live_mode_adds_a_fresh_picture_and_voice_only_takes_it_away():
    async with drive(cameras=ALL) as car:
        road(car, "T05F")
        await car.say("switch to live mode")
        await car.say(CHAT, {"say": "Shakespeare."})
        assert "T05F" not in car.uploaded
        await car.say("What's this?")
        await car.say("yes", {"say": "A bridge."})
        road(car, "VFdP")
        await car.say(CHAT, {"say": "Shakespeare."})
        assert "VFdP" in car.uploaded and len(pictures_in_mind(car)) == 1
        await car.say("switch to voice only mode")
        assert not pictures_in_mind(car) and "no pictures" in (await car.say("What's this?"))[0]


@run
async def test_drowsiness_brings_one_suggestion_unless_that_is_switched_off():
    for words, times in (("turn on drowsiness alerts", 1), ("关闭疲劳提醒", 0)):
        async with drive({"gear": "D", "speed_kmh": 90}, cameras=ALL) as car:
            await car.say(words)
            car.spoken.clear()
            for state in ("drowsy", "focused", "drowsy"):
                car.cameras.note(InwardReport("driver", "ok", DmsFacts(state, "road", 0.9)))
                seen = car.agent.signals.proved_at
                await until(lambda: car.agent.signals.proved_at > seen)  # noqa: B023
            assert len(car.spoken) == times and not car.writes
            await car.say(CHAT, {"say": "Shakespeare."})
            assert "gaze_target" in car.uploaded


def test_facts_expire_and_can_only_make_the_gate_stricter():
    cameras = CameraFusion(clock := VirtualClock(), ALL, lambda _: None)
    cameras.note(InwardReport("driver", "ok", DmsFacts("focused", "road", 1)))
    cameras.note(InwardReport("cabin", "ok", seats={"rear_left": "adult", "rear_right": "unknown"}))
    cameras.note(OutwardReport("road", "ok", limits_kmh=(60,)))
    assert [cameras.amend("occupant.rear_left", car) for car in ("child", "unknown", None)] == [
        "child",
        "unknown",
        None,
    ]
    assert cameras.amend("occupant.rear_right", "empty") == "unknown"
    clock.advance(6)
    assert (cameras.sights().driver, cameras.sights().seats, cameras.sights().limits_kmh) == (
        DmsFacts(),
        {},
        (60,),
    )
    clock.advance(60)
    assert not cameras.sights().limits_kmh


class Values(dict):
    value = dict.get


def test_the_child_alert_repeats_through_a_silent_sensor_until_it_is_acknowledged():
    car, raised = (
        Values({"occupant.driver": "adult", "occupant.rear_left": "child", "doors_locked": True}),
        [],
    )
    watch = ChildPresence(car, clock := VirtualClock(), lambda *alert: raised.append(alert), FOUR_SEATS)

    def after(seconds):
        watch.look()
        clock.advance(seconds)
        return len(raised)

    assert after(60) == 0
    car["occupant.driver"] = "empty"
    assert after(15) == 1
    car.clear()
    assert after(30) == 3 and len({alert[0] for alert in raised}) == 1
    raised[-1][-1]()
    assert after(600) == 3
