"""A car maker's own recogniser. The sherpa-onnx models are made here, and have no trained weights."""

import os

import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper
from wyoming.asr import Transcript
from wyoming.error import Error

from cockpit.agent.recognition import Recognition
from cockpit.asr.checks import bare
from cockpit.config.settings import Settings, load_settings
from cockpit.core.errors import BadInput
from tests.voices import spoken
from tests.wyoming_server import wyoming_server

TOKENS = ["<blank>", "<s>", "</s>", "<|zh|>", "<|NEUTRAL|>", "<|Speech|>", "<|woitn|>", *"打开天窗"]
STACKED = {
    "lfr_window_size": 7,
    "lfr_window_shift": 6,
    "neg_mean": "0," * 559 + "0",
    "inv_stddev": "1," * 559 + "1",
}
SENSE_VOICE = {"model_type": "sense_voice_ctc", "normalize_samples": 0, "with_itn": 14, "without_itn": 15}
SENSE_VOICE |= {f"lang_{name}": n for n, name in enumerate(("auto", "zh", "en", "ja", "ko", "yue"))}


def trunk():
    return spoken("open the trunk", "en")


def test_a_server_gets_the_sound_and_its_homophones_are_mended(nlu):
    seen = []

    def answer(event):
        seen.append(event)
        return [Transcript(" 音亮條大一點。")] * (event.type == "audio-stop")

    with wyoming_server(answer) as address:
        heard = Recognition(Settings(recogniser=address)).words_in(trunk(), "zh", nlu)
    assert (heard.text, heard.unclear) == ("音量调大一点", False)
    assert (seen[0].data["language"], sum(len(event.payload or b"") for event in seen)) == (
        "zh",
        2 * len(trunk()),
    )


@pytest.mark.parametrize("replies", [None, [Error("out of memory")]], ids=["hangs up", "reports an error"])
def test_ours_takes_over_from_a_server_that_fails_and_it_is_left_to_rest(nlu, replies, caplog):
    asked = []

    def answer(event):
        asked.extend([event] * (event.type == "transcribe"))
        return replies if event.type == "audio-stop" else []

    with wyoming_server(answer) as address:
        recognition = Recognition(Settings(recogniser=address))
        assert [bare(recognition.words_in(trunk(), "en", nlu).text) for _ in range(2)] == ["openthetrunk"] * 2
    assert len(asked) == 1 and address in caplog.text


def made_model(folder, about, inputs, tokens):
    """Whatever it hears, it scores these tokens highest, in order."""
    scores = np.eye(len(TOKENS), dtype=np.float32)[None, tokens]
    results = {"logits": scores, "count": np.array([len(tokens)], np.int64)}
    graph = helper.make_graph(
        [
            helper.make_node("Constant", [], [name], value=numpy_helper.from_array(v))
            for name, v in results.items()
        ],
        "made",
        [helper.make_tensor_value_info(*given) for given in inputs],
        [
            helper.make_tensor_value_info(n, helper.np_dtype_to_tensor_dtype(v.dtype), v.shape)
            for n, v in results.items()
        ],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    helper.set_model_props(
        model, {key: str(value) for key, value in (about | {"vocab_size": len(TOKENS)}).items()}
    )
    onnx.save(model, folder / "model.int8.onnx")
    (folder / "tokens.txt").write_text("".join(f"{token} {n}\n" for n, token in enumerate(TOKENS)), "utf-8")
    return Settings(recogniser=str(folder))


def made(kind, folder):
    def sound(width, counts, whole=onnx.TensorProto.INT32):
        return [("x", onnx.TensorProto.FLOAT, ["n", "t", width]), *((name, whole, ["n"]) for name in counts)]

    words = [7, 8, 9, 10]
    if kind == "SenseVoice":
        inputs = sound(560, ("x_length", "language", "text_norm"))
        return made_model(folder, SENSE_VOICE | STACKED, inputs, [3, 4, 5, 6, *words, *[0] * 60])
    if kind == "Paraformer":
        return made_model(
            folder, {"model_type": "paraformer"} | STACKED, sound(560, ["x_length"]), [*words, 2]
        )
    return made_model(
        folder, {"model_type": "zipformer2_ctc"}, sound(80, ["x_lens"], onnx.TensorProto.INT64), words
    )


@pytest.mark.parametrize("kind", ["SenseVoice", "Paraformer", "Zipformer"])
def test_a_sherpa_folder_runs_and_ours_takes_over_when_it_dies(nlu, tmp_path, kind):
    recognition = Recognition(made(kind, tmp_path))
    assert (recognition.outside.kind, recognition.words_in(trunk(), None, nlu).text) == (kind, "打开天窗")
    recognition.outside.check()
    recognition.outside.process.kill()
    assert bare(recognition.words_in(trunk(), None, nlu).text) == "openthetrunk"
    assert recognition.outside.hear(trunk()).text == "打开天窗"


def test_a_sherpa_folder_that_cannot_be_used_is_explained(tmp_path):
    (tmp_path / "tokens.txt").write_text("a 0\n")
    with pytest.raises(BadInput, match=r"it has no model\*\.onnx"):
        Recognition(Settings(recogniser=str(tmp_path)))


def test_a_wrong_address_is_explained_with_its_place(tmp_path):
    (tmp_path / "config.yaml").write_text("language: zh\nrecogniser: http://127.0.0.1:10300\n")
    with pytest.raises(BadInput, match=r"config.yaml:2.*tcp://HOST:PORT"):
        load_settings(tmp_path / "config.yaml")


@pytest.mark.skipif(
    "COCKPIT_WYOMING_ASR" not in os.environ, reason="COCKPIT_WYOMING_ASR names no real server"
)
def test_a_real_server():
    recognition = Recognition(Settings(recogniser=os.environ["COCKPIT_WYOMING_ASR"]))
    recognition.outside.check()
    assert bare(recognition.outside.hear(trunk(), "en").text) == "openthetrunk"
