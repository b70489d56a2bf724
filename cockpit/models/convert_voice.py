"""Makes an ONNX voice a quarter of its size, and has it say when each phoneme ends."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from cockpit.models.entry import Installer

_SMALLEST = 65_536
"""Weights. Smaller tensors save little, and are the most sensitive."""
_SCALED_ALONG = {"Conv": 0, "ConvTranspose": 0, "Gemm": 0, "MatMul": 1, "LSTM": 1}


def convert_voice(name: str, phoneme_ends: str, unpack: Installer) -> Installer:
    """`phoneme_ends` names the running sum of durations inside the model. It becomes a second output.

    Weights are stored in 8 bits and widened as they are used: integer convolutions are slower than floats.
    """

    def install(downloads: Mapping[str, Path], folder: Path) -> None:
        # Imported here because every command loads the catalogue, and only a fetch converts.
        import onnx
        from onnx import helper, numpy_helper

        unpack({other: path for other, path in downloads.items() if other != name}, folder)
        model = onnx.load_model_from_string(downloads[name].read_bytes())
        graph = model.graph
        users = {tensor: node.op_type for node in graph.node for tensor in node.input}
        nodes = []
        for tensor in list(graph.initializer):
            axis = _SCALED_ALONG.get(users.get(tensor.name, ""))
            weights = numpy_helper.to_array(tensor)
            if axis is not None and weights.size >= _SMALLEST and weights.dtype == np.float32:
                others = tuple(other for other in range(weights.ndim) if other != axis)
                scale = np.abs(weights).max(axis=others, keepdims=True).clip(1e-12) / np.float32(127)
                wide, narrow, scaled = tensor.name, f"{tensor.name}.int8", f"{tensor.name}.scale"
                tensor.CopyFrom(numpy_helper.from_array(np.rint(weights / scale).astype(np.int8), narrow))
                graph.initializer.append(numpy_helper.from_array(scale.ravel(), scaled))
                nodes.append(helper.make_node("DequantizeLinear", [narrow, scaled], [wide], axis=axis))
        nodes += [*graph.node, helper.make_node("Cast", [phoneme_ends], ["ends"], to=onnx.TensorProto.FLOAT)]
        outputs = [*graph.output, helper.make_tensor_value_info("ends", onnx.TensorProto.FLOAT, None)]
        graph.CopyFrom(helper.make_graph(nodes, graph.name, graph.input, outputs, graph.initializer))
        (folder / name).write_bytes(model.SerializeToString())

    return install
