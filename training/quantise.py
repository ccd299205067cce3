"""Integer weights: the rounding used in training, and the tensors that the Rust encoder reads."""

import torch
from torch import Tensor, nn
from torch.nn import functional

NIBBLE = (-8, 7)
# The file allows -63 to 63 in a byte. Fewer levels make a smaller download.
FULL_BYTE, COARSE_BYTE = (-63, 63), (-20, 20)


def levels(weight: Tensor, scale: Tensor, limits: tuple[int, int]) -> Tensor:
    return (weight / scale[:, None]).round().clamp(*limits)


def nibble_scale(weight: Tensor, step: Tensor | float) -> Tensor:
    """The scale of least error among those of at least `step` standard deviations.

    A coarser step leaves fewer distinct nibbles, which gzip then stores in fewer bits.
    """
    finest = (weight.square().mean(1).sqrt() * step).clamp(min=1e-8)
    scales = torch.stack([finest * factor for factor in (1, 1.15, 1.3, 1.5, 1.8, 2.2, 3)])
    errors = torch.stack([(levels(weight, s, NIBBLE) * s[:, None] - weight).square().sum(1) for s in scales])
    return scales.gather(0, errors.argmin(0, keepdim=True))[0]


def packed(name: str, weight: Tensor, scale: Tensor | None, byte: tuple[int, int]) -> dict[str, Tensor]:
    """Nibbles where a scale is given, and a byte for each weight otherwise."""
    if scale is None:
        scale = weight.abs().amax(1).clamp(min=1e-8) / byte[1]
        values = levels(weight, scale, byte).to(torch.int8)
    else:
        nibbles = (levels(weight, scale, NIBBLE) - NIBBLE[0]).to(torch.uint8)
        values = nibbles[:, 0::2] | nibbles[:, 1::2] << 4
    return {f"{name}.weight": values, f"{name}.scale": scale}


def unpacked(values: Tensor, scale: Tensor) -> Tensor:
    if values.dtype == torch.uint8:
        values = torch.stack([values & 15, values >> 4], -1).flatten(1).float() + NIBBLE[0]
    return values * scale[:, None]


class Linear(nn.Linear):
    """A linear layer that, once it has a scale, computes with its weights rounded to nibbles."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(inputs, outputs)
        self.scale: Tensor | None = None

    def forward(self, input: Tensor) -> Tensor:
        weight: Tensor = self.weight
        if self.scale is not None:
            # Gradients pass through the rounding as if it were not there.
            fixed = weight.detach()
            weight = weight + (levels(fixed, self.scale, NIBBLE) * self.scale[:, None] - fixed)
        return functional.linear(input, weight, self.bias)
