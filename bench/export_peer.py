"""Writes the large model's peer: roberta-base's bare encoder for onnxruntime, quantised to int8.

The graph has the operators of an export from PyTorch, and is quantised as the small model's peer was. Its weights are
random, because the time of a dense product does not depend on them, and that spares a download of 500 MB.
"""

import sys
from itertools import count
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import quantize_dynamic

WORDS, POSITIONS, LAYERS, WIDTH, HEADS, INNER = 50265, 514, 12, 768, 12, 3072


class Graph:
    def __init__(self) -> None:
        self.nodes: list[object] = []
        self.constants: list[object] = []
        self.names = (f"value{number}" for number in count())
        self.random = np.random.default_rng(0)

    def constant(self, values: ArrayLike, kind: type = np.float32) -> str:
        name = next(self.names)
        self.constants.append(numpy_helper.from_array(np.array(values, kind), name))
        return name

    def weights(self, *shape: int) -> str:
        return self.constant(0.04 * self.random.standard_normal(shape, np.float32))

    def apply(self, operator: str, *inputs: str, **attributes: object) -> str:
        name = next(self.names)
        self.nodes.append(helper.make_node(operator, inputs, [name], name, **attributes))
        return name

    def linear(self, states: str, inputs: int, outputs: int) -> str:
        return self.apply("Add", self.apply("MatMul", states, self.weights(inputs, outputs)), self.weights(outputs))

    def add_and_normalise(self, states: str, update: str) -> str:
        total = self.apply("Add", states, update)
        return self.apply("LayerNormalization", total, self.constant(np.ones(WIDTH)), self.weights(WIDTH))

    def heads(self, states: str, order: list[int]) -> str:
        shape = self.constant([0, 0, HEADS, WIDTH // HEADS], np.int64)
        return self.apply("Transpose", self.apply("Reshape", self.linear(states, WIDTH, WIDTH), shape), perm=order)

    def layer(self, states: str) -> str:
        scores = self.apply("MatMul", self.heads(states, [0, 2, 1, 3]), self.heads(states, [0, 2, 3, 1]))
        shares = self.apply("Softmax", self.apply("Div", scores, self.constant((WIDTH // HEADS) ** 0.5)))
        attended = self.apply("MatMul", shares, self.heads(states, [0, 2, 1, 3]))
        attended = self.apply("Transpose", attended, perm=[0, 2, 1, 3])
        attended = self.apply("Reshape", attended, self.constant([0, 0, WIDTH], np.int64))
        states = self.add_and_normalise(states, self.linear(attended, WIDTH, WIDTH))
        wide = self.linear(states, WIDTH, INNER)
        gate = self.apply("Add", self.apply("Erf", self.apply("Div", wide, self.constant(2**0.5))), self.constant(1))
        wide = self.apply("Mul", self.apply("Mul", wide, gate), self.constant(0.5))
        return self.add_and_normalise(states, self.linear(wide, INNER, WIDTH))


def main() -> None:
    graph = Graph()
    words = graph.apply("Gather", graph.weights(WORDS, WIDTH), "input_ids")
    states = graph.add_and_normalise(words, graph.apply("Gather", graph.weights(POSITIONS, WIDTH), "position_ids"))
    for _ in range(LAYERS):
        states = graph.layer(states)
    inputs = [helper.make_tensor_value_info(n, TensorProto.INT64, [1, "pieces"]) for n in ("input_ids", "position_ids")]
    output = helper.make_tensor_value_info(states, TensorProto.FLOAT, [1, "pieces", WIDTH])
    encoder = helper.make_graph(graph.nodes, "encoder", inputs, [output], graph.constants)
    model = helper.make_model(encoder, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])
    # A run that is cut short must not leave half a file under the final name.
    partial = Path(sys.argv[1]).with_suffix(".partial.onnx")
    quantize_dynamic(model, partial, per_channel=True, reduce_range=True)
    partial.replace(sys.argv[1])


if __name__ == "__main__":
    main()
