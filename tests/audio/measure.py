"""Prints the figures in docs/audio.md: python -m tests.audio.measure"""

import time

import numpy as np

from cockpit.audio import Utterance, Woke, read_recording, utterances_in
from cockpit.sim.cabin import Cabin
from tests.audio.scenes import at_peak, fan, join, listen, mix, only, pause, reply, seconds
from tests.public_data import public_set
from tests.voices import SPEAKERS, model_store, spoken


def recordings(name, pattern="*"):
    return [read_recording(path) for path in sorted(public_set(name).glob(f"{pattern}.flac"))]


def report(what, results):
    print(f"{what}: {sum(map(bool, results))} of {len(results)}", flush=True)


def wake_word(model):
    phrases = "Hey Jarvis", "Hey Jarvis, I'm a bit cold", "Hey Jarvis stop"
    sets = {
        "synthetic Hey Jarvis": [spoken(text, "en", voice) for voice in SPEAKERS["en"] for text in phrases],
        **{
            f"real {word}": recordings("en_wake_words", f"{word}*")
            for word in ("jarvis", "alexa", "computer")
        },
        "real commands": recordings("en_home_commands"),
    }
    for name, sounds in sets.items():
        report(f"woke on {name}", [only(Woke, listen(model, join(pause(0.3), s))) for s in sounds])


def speech_and_noise(model):
    for gain in 1, 0.03:
        sounds = [join(sound * gain) for sound in recordings("en_home_commands")]
        report(f"real commands heard at gain {gain}", [utterances_in(s, model) for s in sounds])
    report("real noises taken for speech", [utterances_in(s, model) for s in recordings("noise_outdoor")])


def own_voice(model):
    mandarin = spoken("已为您将主驾温度调高到二十度。还需要打开座椅加热吗", "zh", "zf_xiaoxiao")
    voices = {"synthetic": [reply(), mandarin], "real": recordings("en_coffee_commands")[10:20]}
    for name, sounds in voices.items():
        for jump_s in 0, 0.03, 0.15:
            heard = []
            for seed in range(20):
                random = np.random.default_rng(seed)
                sound = join(pause(0.5), at_peak(sounds[seed % len(sounds)], 0.8)[:80_000], pause(1))
                delay_s, gain = random.uniform(0.02, 0.3), random.choice([0.1, 0.5, 1.5])
                before, after = (Cabin(seed, delay_s=delay_s + j, gain=gain).echo(sound) for j in (0, jump_s))
                noise = fan(seconds(sound), random.choice([0, 0.01, 0.05]))
                heard.append(listen(model, mix(join(before[:48_000], after[48_000:]), noise), sound))
            report(f"heard its own {name} voice, delay jumping by {jump_s} s", heard)


def interruptions(model):
    voices = {
        "synthetic stop": [spoken(text, lang) for text, lang in [("Stop", "en"), ("停", "zh")]] * 10,
        # Each of these opens with half a second of handling noise.
        "real command": [sound[8_000:] for sound in recordings("en_home_commands")[:20]],
    }
    for name, sounds in voices.items():
        for gain in 0, 0.5:
            heard = []
            for seed, sound in enumerate(sounds):
                driver = join(pause(0.2 + 0.17 * seed), at_peak(sound, 0.5))
                microphone = mix(Cabin(seed, gain=gain).echo(join(reply(), pause(1))), driver)
                heard.append(only(Utterance, listen(model, microphone, reply())))
            report(f"{name} heard during a reply, echo gain {gain}", heard)
            print("  missed at", [round(0.2 + 0.17 * seed, 1) for seed, hit in enumerate(heard) if not hit])


def cost(model):
    sound = np.tile(reply(), 4)
    for name, scene in {
        "idle": [fan(seconds(sound), 0.01)],
        "replying": [Cabin().echo(sound), sound],
    }.items():
        started = time.thread_time()
        listen(model, *scene)
        print(f"CPU, {name}: {(time.thread_time() - started) / (seconds(sound) + 1) * 1000:.0f} ms a second")


if __name__ == "__main__":
    for measure in wake_word, speech_and_noise, own_voice, interruptions, cost:
        measure(model_store().path("silero-vad"))
