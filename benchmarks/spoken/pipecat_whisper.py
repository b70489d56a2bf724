"""Converts Whisper to CTranslate2's int8 format for Pipecat, in Pipecat's environment, with no torch.

Arguments: a repository on Hugging Face, and a folder.
"""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

_SECONDS_PER_TIMESTAMP = 0.02


def convert_whisper(repository: str, folder: Path) -> None:
    from ctranslate2.specs import WhisperSpec
    from huggingface_hub import hf_hub_download
    from safetensors import safe_open

    names = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
    downloads = {name: Path(hf_hub_download(repository, name)) for name in names}
    folder.mkdir(exist_ok=True)
    config, generation, tokenizer = (json.loads(downloads[name].read_bytes()) for name in names[:3])
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    with safe_open(downloads["model.safetensors"], framework="numpy") as tensors:
        weights = _Weights(tensors)
        weights.fill_encoder(spec.encoder)
        weights.fill_decoder(spec.decoder)

    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.register_vocabulary(_vocabulary(tokenizer, config["vocab_size"]))
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))
    shutil.copyfile(downloads["tokenizer.json"], folder / "tokenizer.json")


def _vocabulary(tokenizer: dict[str, Any], size: int) -> list[str]:
    by_id = {index: token for token, index in tokenizer["model"]["vocab"].items()}
    by_id |= {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    tokens = [by_id[index] for index in range(len(by_id))]
    return tokens + [f"<|{step * _SECONDS_PER_TIMESTAMP:.2f}|>" for step in range(size - len(tokens))]


class _Weights:
    """Copies tensors from their Hugging Face names into a spec."""

    def __init__(self, tensors: Any) -> None:
        self._tensors = tensors

    def fill_encoder(self, encoder: Any) -> None:
        self._linear(encoder.conv1, "encoder.conv1")
        self._linear(encoder.conv2, "encoder.conv2")
        self._stack(encoder, "encoder")

    def fill_decoder(self, decoder: Any) -> None:
        decoder.embeddings.weight = self._get("decoder.embed_tokens.weight")
        decoder.projection.weight = decoder.embeddings.weight
        self._stack(decoder, "decoder")
        for index, layer in enumerate(decoder.layer):
            name = f"decoder.layers.{index}.encoder_attn"
            self._norm(layer.attention.layer_norm, f"{name}_layer_norm")
            self._linear(layer.attention.linear[0], f"{name}.q_proj")
            self._linear(layer.attention.linear[1], f"{name}.k_proj", f"{name}.v_proj")
            self._linear(layer.attention.linear[2], f"{name}.out_proj")

    def _stack(self, stack: Any, side: str) -> None:
        stack.position_encodings.encodings = self._get(f"{side}.embed_positions.weight")
        self._norm(stack.layer_norm, f"{side}.layer_norm")
        for index, layer in enumerate(stack.layer):
            name = f"{side}.layers.{index}"
            attention = layer.self_attention
            self._norm(attention.layer_norm, f"{name}.self_attn_layer_norm")
            self._linear(attention.linear[0], *(f"{name}.self_attn.{part}_proj" for part in "qkv"))
            self._linear(attention.linear[1], f"{name}.self_attn.out_proj")
            self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            self._linear(layer.ffn.linear_0, f"{name}.fc1")
            self._linear(layer.ffn.linear_1, f"{name}.fc2")

    def _linear(self, target: Any, *names: str) -> None:
        """CTranslate2 fuses the projections that share an input. Whisper's keys have no bias."""
        weights = [self._get(f"{name}.weight") for name in names]
        biases = [
            np.zeros(len(weight), np.float32) if name.endswith("k_proj") else self._get(f"{name}.bias")
            for name, weight in zip(names, weights, strict=True)
        ]
        target.weight, target.bias = np.concatenate(weights), np.concatenate(biases)

    def _norm(self, target: Any, name: str) -> None:
        target.gamma, target.beta = self._get(f"{name}.weight"), self._get(f"{name}.bias")

    def _get(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._tensors.get_tensor(f"model.{name}"), dtype=np.float32)


if __name__ == "__main__":
    convert_whisper(sys.argv[1], Path(sys.argv[2]))
