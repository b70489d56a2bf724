"""Writes an ONNX graph, one operation at a time."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

_WEIGHT_RANGE = 80
"""Of 127. Without VNNI, x86 adds each pair of products in 16 bits, which the full range would overflow."""

Operand = str | NDArray[Any] | np.generic


class Graph:
    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, kind: type[np.generic], shape: Sequence[int | str]) -> str:
        element = helper.np_dtype_to_tensor_dtype(np.dtype(kind))
        self._inputs.append(helper.make_tensor_value_info(name, element, shape))
        return name

    def op(self, kind: str, *operands: Operand, **attributes: Any) -> str:
        result = f"{kind}{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, list(map(self._named, operands)), [result], **attributes))
        return result

    def linear(self, rows: str, *layers: tuple[NDArray[np.float32], NDArray[np.float32] | None]) -> list[str]:
        """Each layer's weights and bias, applied in 8 bits. Every row has its own scale: a few are huge."""
        peak = self.op("Max", self.op("ReduceMax", self.op("Abs", rows), np.array([-1])), np.float32(1e-6))
        zero = np.uint8(128)
        narrow = self.op("QuantizeLinear", self.op("Div", rows, peak), np.float32(1 / 127), zero)
        results = []
        for weights, bias in layers:
            scale = np.abs(weights).max(axis=1).clip(1e-12) / np.float32(_WEIGHT_RANGE)
            whole = np.rint(weights / scale[:, None]).astype(np.int8).T
            operands = (narrow, whole, np.float32(1 / 127), scale, zero)
            product = self.op("Mul", self.op("MatMulIntegerToFloat", *operands, domain="com.microsoft"), peak)
            results.append(product if bias is None else self.op("Add", product, bias))
        return results

    def save(self, path: Path, outputs: Sequence[str]) -> None:
        results = [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, path.stem, self._inputs, results, self._constants)
        sets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        path.write_bytes(helper.make_model(graph, opset_imports=sets, ir_version=9).SerializeToString())

    def _named(self, operand: Operand) -> str:
        if isinstance(operand, str):
            return operand
        self._constants.append(numpy_helper.from_array(np.asarray(operand), f"c{len(self._constants)}"))
        return self._constants[-1].name
