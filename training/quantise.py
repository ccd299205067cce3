"""Integer weights: the grid that each matrix is rounded to, and the tensors that the Rust encoder reads."""

import zlib
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

LIMIT = 63
BLOCK_ROWS = 32


class Rounded(NamedTuple):
    """A matrix whose weights are a level times the scale of its row and the gain of its column."""

    levels: Tensor
    scale: Tensor
    gain: Tensor | None = None


class Grid(NamedTuple):
    """The values that a layer's weights can take."""

    scale: Tensor
    gain: Tensor


def row_scale(weight: Tensor, step: Tensor | float) -> Tensor:
    """A step of so many standard deviations for each row, or more where its largest weight would not fit.

    Halving the step adds one bit to each weight in the file. A step of 0.2 takes about 4.4 bits.
    """
    scale = torch.maximum(weight.square().mean(1).sqrt() * step, weight.abs().amax(1) / LIMIT)
    return as_stored(scale.clamp(min=1e-6))


def input_gain(squares: Tensor) -> Tensor:
    """From the sum of the squares of each of a layer's inputs over some texts, a gain below one for the large ones.

    The engine multiplies each input by its gain before it rounds to eight bits, so round `weight / gain`.
    The fourth root shares the burden between inputs and weights, as in SmoothQuant (Xiao et al. 2023).
    """
    return as_stored((squares.median() / squares).clamp(max=1) ** 0.25)


def as_stored(values: Tensor) -> Tensor:
    return values.detach().half().float()


def nearest(weight: Tensor, step: Tensor | float) -> Rounded:
    scale = row_scale(weight, step)
    return Rounded((weight / scale[:, None]).round().clamp(-LIMIT, LIMIT), scale)


def coded(values: Tensor) -> tuple[Tensor, Tensor]:
    """A zlib stream for each block of rows, and where each stream ends. Weights do not repeat, so only codes help."""
    streams = []
    for block in values.to(torch.int8).cpu().split(BLOCK_ROWS):
        coder = zlib.compressobj(memLevel=9, strategy=zlib.Z_HUFFMAN_ONLY)
        streams.append(coder.compress(block.numpy().tobytes()) + coder.flush())
    return byte_tensor(b"".join(streams)), torch.tensor(list(accumulate(map(len, streams))), dtype=torch.int32)


def decoded(streams: Tensor, ends: Tensor, rows: int) -> Tensor:
    data = streams.numpy().tobytes()
    values = b"".join(zlib.decompress(data[start:end]) for start, end in pairwise([0, *ends.tolist()]))
    return byte_tensor(values).view(torch.int8).view(rows, -1)


def byte_tensor(data: bytes) -> Tensor:
    return torch.from_numpy(np.frombuffer(data, np.uint8).copy())
