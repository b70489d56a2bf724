"""The page in a real Chromium. The microphone is a recording of synthetic speech."""

import numpy as np
import pytest
import soundfile

from tests.console.browser import page_at
from tests.console.cab import cab_in
from tests.voices import spoken

FAKE_DEVICES = ("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream")
LOWERED = "new DOMMatrix(getComputedStyle(document.getElementById('glass-driver')).transform).f"
CAPTURING = (
    "streams.flatMap((stream) => stream.getTracks()).filter((track) => track.readyState === 'live').length"
)


def test_a_spoken_command_moves_the_drawn_window_and_at_speed_it_asks_first(tmp_path):
    # Chromium plays it over and over.
    command = np.concatenate([spoken("Hey Jarvis, open the window.", "en"), np.zeros(6 * 16_000, "f4")])
    soundfile.write(tmp_path / "mic.wav", command, 16_000)
    recording = f"--use-file-for-fake-audio-capture={tmp_path / 'mic.wav'}"
    with cab_in(tmp_path) as cab, page_at(cab.url, *FAKE_DEVICES, recording) as page:
        assert page.value(CAPTURING) == 0
        page.click("#lend-microphone")
        page.click("#show-bench")
        page.until(f"{LOWERED} > 37")
        page.shows("#turns", "End of speech to words")

        page.click("#mute")
        page.shows("#is-microphone", "off")
        page.until(f"{CAPTURING} === 0")
        cab.ask("bench", set={"window.driver": 0})
        page.click("#speed")
        for _ in range(4):
            page.press("ArrowRight")
        cab.until(lambda: cab.latest["signals"]["values"]["speed_kmh"] == 100 and not cab.status["busy"])

        page.click("#mute")
        page.shows("#question", "wind noise")
        page.shows("#turns", "speed_kmh=100")
        assert page.value(LOWERED) == 0
        page.click("#yes")
        page.until(f"{LOWERED} > 0")


@pytest.mark.long
def test_markup_is_text_and_the_page_works_by_keyboard_in_both_languages(cab):
    title = "<img src=x onerror=errors.push(1)>"
    play = {"name": "media_manager", "arguments": {"intent": "play_music", "keyword": title}}
    with page_at(cab.url, *FAKE_DEVICES) as page:
        cab.say("Who wrote Hamlet?", {"calls": play}, {"say": "Enjoy."})
        page.shows("#activity", title)
        page.shows("#driver", "AI ASSISTANT")
        page.type("<b>有点冷</b>")
        page.shows("#captions", "<b>有点冷</b>")
        assert page.value("document.querySelectorAll('img, #captions b').length") == 0

        page.type("Set the volume to 55")
        page.shows("#receipts", "Volume → 55")
        page.value("document.querySelector('#actions').focus()")
        page.press("Tab")
        page.press("Enter")
        cab.until(lambda: cab.latest["signals"]["values"]["volume"] != 55)

        page.click("#lend-camera")
        cab.until(lambda: cab.status["cameras"].get("cabin") not in (None, "stale"))
        page.click("#allow-camera")
        page.until(f"{CAPTURING} === 0")

        page.click("#language")
        page.shows("#limits", "已撤回")
        page.resize(360, 740)
        for view in ("driver", "bench"):
            page.click(f"#show-{view}")
            page.until(f"!document.getElementById('{view}').hidden")
            assert page.value("document.documentElement.scrollWidth") <= 360
            nodes = page.tools.call("Accessibility.getFullAXTree")["nodes"]
            roles = ("button", "switch", "textbox", "slider", "combobox", "image")
            assert all(node["name"]["value"] for node in nodes if node["role"]["value"] in roles)
        assert page.value("performance.getEntriesByType('resource').every((r) => r.name.startsWith(origin))")
