"""Converts a multilingual MiniLM from safetensors to 8-bit ONNX, with numpy in place of torch."""

import json
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

_Tensors = Callable[[str], NDArray[np.float32]]
_ROWS_AT_A_TIME = 16_384


def convert_minilm(downloads: Mapping[str, Path], folder: Path) -> None:
    # Imported here because every command loads the catalogue, and only a fetch converts.
    from safetensors import safe_open

    config = json.loads(downloads["config.json"].read_bytes())
    prefix = "roberta." if config["model_type"] == "xlm-roberta" else ""
    with safe_open(downloads["model.safetensors"], framework="numpy") as tensors:

        def tensor(name: str) -> NDArray[np.float32]:
            return np.asarray(tensors.get_tensor(name if "classifier" in name else prefix + name), np.float32)

        _write_graph(tensor, config, folder / "encoder.onnx")
        # Outside the graph, so that only the rows in use are ever read into memory.
        words = tensors.get_slice(f"{prefix}embeddings.word_embeddings.weight")
        count, width = words.get_shape()
        table = np.zeros(count, [("scale", np.float32), ("row", np.int8, width)])
        for first in range(0, count, _ROWS_AT_A_TIME):
            rows = words[first : min(count, first + _ROWS_AT_A_TIME)]
            part = table[first : first + len(rows)]
            part["scale"] = np.abs(rows).max(axis=1).clip(1e-9) / 127
            part["row"] = np.rint(rows / part["scale"][:, None])
        np.save(folder / "tokens.npy", table)
        # RoBERTa numbers its places from 2.
        places = tensor("embeddings.position_embeddings.weight")[2 if prefix else 0 :]
        np.save(folder / "positions.npy", places + tensor("embeddings.token_type_embeddings.weight")[0])
    shutil.copyfile(downloads["sentencepiece.bpe.model"], folder / "pieces.model")


def _write_graph(tensor: _Tensors, config: Mapping[str, Any], path: Path) -> None:
    """One text in. Out comes its mean row, or for a cross-encoder its one score."""
    from cockpit.models.graph import Graph

    graph, width, layers = Graph(), config["hidden_size"], config["num_hidden_layers"]
    op, head = graph.op, width // config["num_attention_heads"]
    scores = "Classification" in config["architectures"][0]

    def layer(name: str, gain: float = 1) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        return np.float32(gain) * tensor(f"{name}.weight"), np.float32(gain) * tensor(f"{name}.bias")

    def norm(rows: str, name: str) -> str:
        return op("LayerNormalization", rows, *layer(f"{name}.LayerNorm"), epsilon=config["layer_norm_eps"])

    def added(rows: str, change: str, name: str) -> str:
        return norm(op("Add", rows, *graph.linear(change, layer(f"{name}.dense"))), name)

    rows = norm(graph.input("rows", np.float32, ["tokens", width]), "embeddings")
    for index in range(layers):
        name = f"encoder.layer.{index}"
        own = f"{name}.attention.self"
        parts = graph.linear(
            rows, layer(f"{own}.query", head**-0.5), layer(f"{own}.key"), layer(f"{own}.value")
        )
        if scores and index == layers - 1:
            # The score reads only the first row.
            rows, parts[0] = (op("Gather", whole, np.array([0])) for whole in (rows, parts[0]))
        queries, keys, values = (
            op("Transpose", op("Reshape", part, np.array([0, -1, head])), perm=order)
            for part, order in zip(parts, ([1, 0, 2], [1, 2, 0], [1, 0, 2]), strict=True)
        )
        mixed = op("MatMul", op("Softmax", op("MatMul", queries, keys)), values)
        flat = op("Reshape", op("Transpose", mixed, perm=[1, 0, 2]), np.array([0, -1]))
        rows = added(rows, flat, f"{name}.attention.output")
        (wide,) = graph.linear(rows, layer(f"{name}.intermediate.dense"))
        rows = added(rows, op("Gelu", wide), f"{name}.output")
    if scores:
        rows = op("Tanh", op("Gemm", rows, *layer("classifier.dense"), transB=1))
        rows = op("Gemm", rows, *layer("classifier.out_proj"), transB=1)
    graph.save(path, [op("ReduceMean", rows, np.array([0]), keepdims=0)])
