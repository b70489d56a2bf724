"""One prompt is open at a time, and a yes never counts for another than the one that was heard."""

from unittest.mock import MagicMock

from cockpit.agent.speech import SpeechParts
from cockpit.audio import Tuning
from cockpit.config.settings import AudioSettings
from cockpit.core.bus import Bus
from cockpit.core.clock import VirtualClock
from cockpit.core.cloud import CloudUp
from cockpit.core.screen import Glimpse
from cockpit.daemon.devices import simulated_car
from cockpit.dialogue.events import Heard
from cockpit.replay import scripted_cabin
from cockpit.replay.cab import Cab as BaseCab
from cockpit.sim.link import SimulatorLink
from cockpit.sim.vehicle import SimulatedVehicle
from tests.cloud.rig import rulebook
from tests.dialogue.cab import Cab


def test_cutting_one_question_off_leaves_the_next_one_open(monkeypatch):
    monkeypatch.setattr(scripted_cabin, "_ASR_S", 0.9)
    cab = Cab({"speed_kmh": 100, "gear": "D"})
    front = scripted_cabin.ScriptedFront(cab.clock, cab.post, Tuning(report_speech=True))
    asr, tts = (
        scripted_cabin.ScriptedAsr(front, cab.clock, cab.post),
        scripted_cabin.ScriptedTts(cab.clock, cab.post),
    )
    cab.agent.add_speech(SpeechParts(front, asr, tts, AudioSettings()))
    cab.start("打开天窗")
    cab.clock.advance(0.5)
    cab.clock.advance(front.speak("你好贾维斯把车窗全部打开") + 8)
    cab.say("是的")
    assert (cab.values["window.passenger"], cab.values["sunroof"]) == (100, 0)


def test_a_question_that_the_gates_outranks_is_not_spoken():
    clock, cloud = VirtualClock(), MagicMock(mode="hybrid", run_id="run")
    screen = MagicMock(allowed=True, busy=False, patience_s=1)
    cloud.budget_used.return_value = 0
    screen.glimpse.return_value, screen.for_model.return_value = Glimpse(), None
    vehicle = SimulatedVehicle(rulebook().profile, clock, {"speed_kmh": 100, "gear": "D"})
    car = simulated_car(SimulatorLink(vehicle, clock), clock).with_screen(screen)
    seat = BaseCab(Bus(), clock, rulebook(), car, "en", cloud)
    seat.post(CloudUp())
    clock.advance(0.2)
    seat.post(Heard("Open the sunroof in 10 seconds"))
    clock.advance(9.8)
    seat.post(Heard("What's on the screen?"))
    clock.advance(0.5)
    screen.photograph.call_args.args[0]("jpeg")
    assert "sunroof" in seat.said[-1] and seat.said[-1].endswith(seat.agent.status().question)
