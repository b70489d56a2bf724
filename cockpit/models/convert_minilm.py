"""Converts a multilingual MiniLM to our own 8-bit ONNX, with numpy in place of torch."""

import json
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

LAYOUT = 2
_MIDDLE_LAYER = 8
"""The last layers keep the topic, and lose the grammar."""
_Tensors = Callable[[str], NDArray[np.float32]]


def convert_minilm(downloads: Mapping[str, Path], folder: Path) -> None:
    """From its makers' 8-bit export, a quarter of the safetensors. Their graph would need 440 MB to run."""
    # Imported here because every command loads the catalogue, and only a fetch converts.
    import onnx

    export = onnx.load(downloads["model.onnx"]).graph
    stored = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in export.initializer}
    # The export names a matrix only through the node that uses it.
    matrices = {
        node.name.strip("/").removesuffix("MatMul_quant").replace("/", ".") + "weight": node.input[1]
        for node in export.node
        if node.op_type == "MatMulInteger"
    }

    def tensor(name: str) -> NDArray[np.float32]:
        if name in stored:
            return stored[name]
        stem = matrices.get(name, name).removesuffix("_quantized")
        whole = stored[f"{stem}_quantized"].astype(np.float32) - stored[f"{stem}_zero_point"]
        values: NDArray[np.float32] = whole * stored[f"{stem}_scale"]
        return values.T if name in matrices else values

    _write_graph(tensor, json.loads(downloads["config.json"].read_bytes()), folder / "encoder.onnx")
    # Outside the graph, so that only the rows in use are ever read into memory.
    words = "embeddings.word_embeddings.weight"
    np.save(folder / "tokens.npy", stored[f"{words}_quantized"])
    places = (
        tensor("embeddings.position_embeddings.weight") + tensor("embeddings.token_type_embeddings.weight")[0]
    )
    # The normalisation that comes next ignores a common scale and offset, so the tokens stay whole numbers.
    np.save(folder / "positions.npy", places / stored[f"{words}_scale"])
    shutil.copyfile(downloads["sentencepiece.bpe.model"], folder / "pieces.model")


def _write_graph(tensor: _Tensors, config: Mapping[str, Any], path: Path) -> None:
    """One text in. Out comes a row for each token, from the last layer and from a middle one."""
    from cockpit.models.graph import Graph

    graph, width, layers = Graph(), config["hidden_size"], config["num_hidden_layers"]
    op, head = graph.op, width // config["num_attention_heads"]

    def layer(name: str, gain: float = 1) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        return np.float32(gain) * tensor(f"{name}.weight"), np.float32(gain) * tensor(f"{name}.bias")

    def norm(rows: str, name: str) -> str:
        return op("LayerNormalization", rows, *layer(f"{name}.LayerNorm"), epsilon=config["layer_norm_eps"])

    def added(rows: str, change: str, name: str) -> str:
        return norm(op("Add", rows, *graph.linear(change, layer(f"{name}.dense"))), name)

    rows = norm(graph.input("rows", np.float32, ["tokens", width]), "embeddings")
    outputs = []
    for index in range(layers):
        name = f"encoder.layer.{index}"
        own = f"{name}.attention.self"
        parts = graph.linear(
            rows, layer(f"{own}.query", head**-0.5), layer(f"{own}.key"), layer(f"{own}.value")
        )
        queries, keys, values = (
            op("Transpose", op("Reshape", part, np.array([0, -1, head])), perm=order)
            for part, order in zip(parts, ([1, 0, 2], [1, 2, 0], [1, 0, 2]), strict=True)
        )
        mixed = op("MatMul", op("Softmax", op("MatMul", queries, keys)), values)
        flat = op("Reshape", op("Transpose", mixed, perm=[1, 0, 2]), np.array([0, -1]))
        rows = added(rows, flat, f"{name}.attention.output")
        (wide,) = graph.linear(rows, layer(f"{name}.intermediate.dense"))
        rows = added(rows, op("Gelu", wide), f"{name}.output")
        outputs.append(rows)
    graph.save(path, [rows, outputs[_MIDDLE_LAYER - 1]])
