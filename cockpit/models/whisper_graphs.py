"""Whisper's encoder and decoder as ONNX graphs, from its tensors under their Hugging Face names."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cockpit.models.graph import Graph

_HEAD = 64
"""The width of an attention head, in every size of Whisper."""

Tensors = Callable[[str], NDArray[np.float32]]


def write_encoder(tensor: Tensors, layers: int, decoder_layers: int, path: Path) -> None:
    """Frame `frames[i]` of the sound stands at `places[i]`, and counts for `exp(weight[i])` frames.

    The outputs are each decoder layer's keys and values for the sound.
    """
    net = _Network(tensor)
    op, bands = net.graph.op, tensor("encoder.conv1.weight").shape[1]
    rows = net.graph.input("mel", np.float32, [1, bands, "columns"])
    frames, places = (net.graph.input(name, np.int64, ["frames"]) for name in ("frames", "places"))
    weight = net.graph.input("weight", np.float32, ["frames"])
    for stride in (1, 2):
        filters = (tensor(f"encoder.conv{stride}.{part}") for part in ("weight", "bias"))
        rows = op("Gelu", op("Conv", rows, *filters, pads=[1, 1], strides=[stride]))
    rows = op("Gather", op("Transpose", op("Squeeze", rows, np.array([0]))), frames)
    rows = op("Add", rows, op("Gather", tensor("encoder.embed_positions.weight"), places))
    for layer in (f"encoder.layers.{index}" for index in range(layers)):
        name = f"{layer}.self_attn"
        queries, keys, values = net.project(net.norm(rows, f"{name}_layer_norm"), name, "qkv")
        rows = net.feed_forward(net.attend(rows, name, queries, keys, values, weight), layer)
    rows = net.norm(rows, "encoder.layer_norm")
    names = (f"decoder.layers.{index}.encoder_attn" for index in range(decoder_layers))
    net.graph.save(path, [part for name in names for part in net.project(rows, name, "kv")])


def write_decoder(tensor: Tensors, layers: int, path: Path) -> None:
    """`mask` says which earlier rows each new one sees, so rival guesses share one pass and one past.

    The outputs are the logits of the `wanted` rows, and then the past with the new rows added.
    """
    net = _Network(tensor)
    graph, width = net.graph, len(tensor("decoder.layer_norm.weight"))
    op, heads = graph.op, width // _HEAD
    rows = graph.input("rows", np.float32, ["new", width])
    mask = graph.input("mask", np.float32, ["new", "all"])
    wanted = graph.input("wanted", np.int64, ["wanted"])
    weight = graph.input("weight", np.float32, ["frames"])
    present = []
    for index in range(layers):
        layer = f"decoder.layers.{index}"
        past_keys, past_values, sound_keys, sound_values = (
            graph.input(f"{source}{2 * index + place}", np.float32, shape)
            for source in ("past", "sound")
            for place, shape in enumerate(([heads, _HEAD, source], [heads, source, _HEAD]))
        )
        name = f"{layer}.self_attn"
        queries, keys, values = net.project(net.norm(rows, f"{name}_layer_norm"), name, "qkv")
        keys, values = op("Concat", past_keys, keys, axis=2), op("Concat", past_values, values, axis=1)
        present += [keys, values]
        rows = net.attend(rows, name, queries, keys, values, mask)
        name = f"{layer}.encoder_attn"
        (queries,) = net.project(net.norm(rows, f"{name}_layer_norm"), name, "q")
        rows = net.feed_forward(net.attend(rows, name, queries, sound_keys, sound_values, weight), layer)
    rows = net.norm(op("Gather", rows, wanted), "decoder.layer_norm")
    graph.save(path, [*graph.linear(rows, (tensor("decoder.embed_tokens.weight"), None)), *present])


class _Network:
    def __init__(self, tensor: Tensors) -> None:
        self.graph = Graph()
        self._op = self.graph.op
        self._tensor = tensor

    def norm(self, rows: str, name: str) -> str:
        return self._op("LayerNormalization", rows, *self._layer(name))

    def project(self, rows: str, name: str, parts: str) -> list[str]:
        """Split by head. Keys, which have no bias, come transposed, and queries scaled."""
        layers: list[tuple[NDArray[np.float32], NDArray[np.float32] | None]] = []
        for part in parts:
            gain = np.float32(_HEAD**-0.5 if part == "q" else 1)
            bias = None if part == "k" else gain * self._tensor(f"{name}.{part}_proj.bias")
            layers.append((gain * self._tensor(f"{name}.{part}_proj.weight"), bias))
        by_head = (
            self._op("Reshape", flat, np.array([0, -1, _HEAD])) for flat in self.graph.linear(rows, *layers)
        )
        orders = ([1, 2, 0] if part == "k" else [1, 0, 2] for part in parts)
        return [
            self._op("Transpose", heads, perm=order) for heads, order in zip(by_head, orders, strict=True)
        ]

    def attend(self, rows: str, name: str, queries: str, keys: str, values: str, bias: str) -> str:
        op = self._op
        mixed = op("MatMul", op("Softmax", op("Add", op("MatMul", queries, keys), bias)), values)
        flat = op("Reshape", op("Transpose", mixed, perm=[1, 0, 2]), np.array([0, -1]))
        return op("Add", rows, *self.graph.linear(flat, self._layer(f"{name}.out_proj")))

    def feed_forward(self, rows: str, layer: str) -> str:
        (wide,) = self.graph.linear(self.norm(rows, f"{layer}.final_layer_norm"), self._layer(f"{layer}.fc1"))
        return self._op("Add", rows, *self.graph.linear(self._op("Gelu", wide), self._layer(f"{layer}.fc2")))

    def _layer(self, name: str) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        return self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")
