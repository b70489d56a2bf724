"""`cockpit see`, and the real models behind it."""

import cv2
import numpy as np
import pytest
from PIL import Image

from benchmarks.stand_ins.cluster import photographed
from benchmarks.vision_sets import driver, outside
from cockpit.config import defaults
from cockpit.skills.vision.icons import load_icons
from cockpit.skills.vision.pictures import condition, frames, read_picture
from cockpit.skills.vision.signs import SignReader
from tests.command import cockpit, json_lines, refused
from tests.public_data import public_set


def sign(text, ring=(40, 30, 210)):
    picture = np.full((300, 400, 3), (200, 170, 130), np.uint8)
    cv2.circle(picture, (200, 150), 70, ring, -1, cv2.LINE_AA)
    cv2.circle(picture, (200, 150), 55, (245, 245, 245), -1, cv2.LINE_AA)
    (wide, high), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, 1.5, 4)
    cv2.putText(
        picture, text, (200 - wide // 2, 150 + high // 2), cv2.FONT_HERSHEY_SIMPLEX, 1.5, (20,) * 3, 4
    )
    return picture


def test_a_long_closure_is_drowsy_within_two_seconds_and_blinks_are_not(tmp_path):
    video = public_set("incluit_driver") / "video2.mp4"
    seen = json_lines(cockpit("see", "driver", video, "--json", "--annotate", tmp_path / "out.mp4").stdout)
    alarms = [frame["t"] for frame in seen if frame["attention_state"] in ("drowsy", "distracted")]
    assert driver.CLOSURE_AT_S < alarms[0] <= driver.CLOSURE_AT_S + 2
    assert seen[10]["gaze_target"] == "road" and seen[10]["confidence"] > 0.5
    assert sum(1 for _ in frames(tmp_path / "out.mp4")) == len(seen)


def test_it_is_also_so_mirrored_darkened_and_in_grey():
    seen = driver.watched(public_set("incluit_driver") / "video2.mp4", "all three")
    assert driver.CLOSURE_AT_S < seen.first("drowsy") <= driver.CLOSURE_AT_S + 2


def test_yawns_are_found_and_a_broad_smile_is_none():
    assert len(driver.watched(public_set("incluit_driver") / "yawning.gif").yawns) == 3
    smiling = driver.watched(public_set("intel_headpose") / "head-pose-face-detection-male.gif")
    assert not smiling.yawns and not smiling.alarms()


def test_with_no_face_the_driver_is_unknown_and_nobody_is_guessed_at(tmp_path):
    cv2.imwrite(str(tmp_path / "empty.png"), sign("60"))
    (seen,) = json_lines(cockpit("see", "driver", tmp_path / "empty.png", "--json").stdout)
    assert (seen["attention_state"], seen["gaze_target"], seen["confidence"]) == ("unknown", "unknown", 0)
    two = public_set("intel_headpose") / "head-pose-face-detection-female-and-male.gif"
    cv2.imwrite(str(tmp_path / "two.png"), next(frames(two))[1])
    (tmp_path / "c.yaml").write_text("cameras: {seats: {driver: [0.5, 0, 1, 1], passenger: [0, 0, 0.5, 1]}}")
    cabins = cockpit("see", "cabin", "empty.png", "two.png", "--json", "--config", "c.yaml", cwd=tmp_path)
    seats = [cabin["seats"] for cabin in json_lines(cabins.stdout)]
    assert seats == [{}, {"driver": "unknown", "passenger": "unknown"}]


@pytest.mark.long
def test_real_signs_are_read():
    tally = outside.signs_read(public_set("road_signs"))
    assert tally["right"] >= 0.95 * tally["legible"] and tally["wrong"] <= 0.02 * tally["legible"]


def test_a_weight_a_height_or_a_blue_disc_is_no_limit():
    read = SignReader()
    assert [found.limit_kmh for found in read(sign("120"))] == [120]
    assert not any(map(read, (sign("10t"), sign("4.5m"), sign("60", ring=(200, 80, 20)), sign(""))))


def test_a_picture_reads_the_same_however_it_was_saved(tmp_path):
    image = Image.fromarray(sign("80")[:, :, ::-1])
    (turned := Image.Exif())[0x112] = 6
    image.rotate(90, expand=True).save(tmp_path / "turned.jpg", exif=turned)
    for name, mode in (("限速 1.png", "RGBA"), ("b.jpg", "CMYK"), ("c.gif", "P"), ("d.webp", "RGB")):
        image.convert(mode).save(tmp_path / name)
    seen = json_lines(cockpit("see", "sign", *tmp_path.iterdir(), "--json").stdout)
    assert [one["limits_kmh"] for one in seen] == [[80]] * 5


def test_a_bad_file_is_named_and_the_others_are_still_read(tmp_path):
    cv2.imwrite(str(tmp_path / "good.png"), sign("50"))
    (tmp_path / "text.jpg").write_text("no picture")
    result = cockpit("see", "sign", "text.jpg", "gone.png", "good.png", "--json", cwd=tmp_path)
    assert result.returncode == 2 and json_lines(result.stdout) == [{"file": "good.png", "limits_kmh": [50]}]
    assert "text.jpg: is not a picture" in result.stderr and "gone.png: there is no such" in result.stderr


def test_lamps_are_named_and_one_outside_the_set_is_unknown():
    icons = load_icons(defaults.ICONS)
    assert outside.lights_named(icons, icons, 20, 7)["right"] >= 57
    strangers = outside.lights_named(icons[::2], icons[1::2], 10, 7)
    assert strangers["wrong"] == 0 and strangers["unknown"] >= 29


def test_a_vehicles_own_icons_bring_their_names_and_urgency(tmp_path):
    (icons := tmp_path / "icons").mkdir()
    (icons / "pump.png").write_bytes((defaults.ICONS / "low_fuel.png").read_bytes())
    (icons / "icons.yaml").write_bytes(
        "version: 1\r\nicons: {pump: {zh: 油, urgency: act}}".encode("gb18030")
    )
    lit = photographed([(load_icons(icons)[0], "amber")], np.random.default_rng(1))
    cv2.imwrite(str(tmp_path / "lit.png"), lit)
    (seen,) = json_lines(cockpit("see", "lights", tmp_path / "lit.png", "--icons", icons, "--json").stdout)
    assert seen["lights"] == [{"icon": "pump", "colour": "amber", "urgency": "act"}]
    (icons / "icons.yaml").write_text("version: 1\nicons:\n  pumb: {}")
    assert "icons.yaml:3" in refused("see", "lights", tmp_path / "lit.png", "--icons", icons)


@pytest.mark.parametrize(
    ("spoil", "state"),
    [
        (lambda picture: picture, "ok"),
        (lambda picture: picture // 8, "dark"),
        (lambda picture: cv2.GaussianBlur(picture, (0, 0), 6), "blurred"),
        (lambda picture: picture * 0 + 20, "covered"),
    ],
)
def test_a_picture_that_is_unfit_is_known_for_it(spoil, state):
    assert condition(spoil(read_picture(public_set("road_signs") / "road196.jpg"))) == state
