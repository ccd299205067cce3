"""A fixed linear layer in eight-bit integers, which a processor multiplies twice as fast as bf16.

Both the output and the gradient of the input are integer products, as in SwitchBack (Wortsman et al. 2023).
"""

import math
from typing import Any

import torch
from torch import Tensor, nn

from quantise import input_gain

# One short of the largest level, because a scale in bf16 may be a little small.
LIMIT = 126
ROWS_IN_CACHE = 512


def rounded_rows(rows: Tensor) -> tuple[Tensor, Tensor]:
    """Levels, and a scale for each row. The rows are used up."""
    scale = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True)).clamp(min=1e-20) / LIMIT
    return rows.div_(scale).round_().to(torch.int8), scale


def product(rows: Tensor, before: Tensor, levels: Tensor, after: Tensor) -> Tensor:
    """(rows * before) @ levels * after"""
    output = torch.empty(len(rows), len(after), dtype=torch.bfloat16)
    blocks = math.ceil(len(rows) / ROWS_IN_CACHE)
    for block, written in zip(rows.chunk(blocks), output.chunk(blocks), strict=True):
        rounded, scale = rounded_rows(block * before)
        written.copy_(torch._int_mm(rounded, levels)).mul_(scale).mul_(after)
    return output


class Product(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, rows: Tensor, gain: Tensor, levels: Tensor, scale: Tensor) -> Tensor:  # noqa: ANN401
        ctx.save_for_backward(gain, levels, scale)
        return product(rows, gain, levels.T, scale)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None, None, None]:  # noqa: ANN401
        gain, levels, scale = ctx.saved_tensors
        return product(gradients[0], scale, levels, gain), None, None, None


class Fixed(nn.Module):
    """Its first input shows which of the columns are large, and so how to round the weights."""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.weight, self.bias = layer.weight.requires_grad_(False), layer.bias
        self.rounded: tuple[Tensor, Tensor, Tensor] | None = None

    def forward(self, states: Tensor) -> Tensor:
        if self.rounded is None:
            gain = input_gain(states.detach().float().square().sum(0) + 1e-6).clamp(min=0.05).bfloat16()
            levels, scale = rounded_rows(self.weight / gain)
            self.rounded = gain, levels, scale.flatten().bfloat16()
        output: Tensor = Product.apply(states, *self.rounded)
        return output.add_(self.bias.bfloat16())
