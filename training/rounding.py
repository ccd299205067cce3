"""Rounds an encoder's matrices to integers so that their outputs change little (GPTQ, Frantar et al. 2023)."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from network import Batch, Network
from quantise import LIMIT, Grid, Rounded, input_gain, nearest, row_scale

# Steps in standard deviations, which keep the large file under 65 MB and the small one under 10.5 MB.
LAYER_STEP = {"large": 0.219, "small": 0.25}
RARE_WORD_STEP = {"large": 0.38, "small": 0.7}
# Both vocabularies list their common pieces first.
COMMON_WORDS, COMMON_WORD_STEP = 4000, 0.25
DAMPING = 0.02
BLOCK = 128


@dataclass
class Inputs:
    """Sums over the inputs x that a layer gets from some texts: of 1, of x, and of x xᵀ."""

    count: int
    total: Tensor
    products: Tensor


@torch.no_grad()
def round_words(network: Network) -> Rounded:
    """Always starts from the pretrained words, so that training sees the very values that will be shipped."""
    embed = network.encoder.embed
    is_common = torch.arange(len(embed.words)) < COMMON_WORDS
    words = nearest(embed.pretrained_words, torch.where(is_common, COMMON_WORD_STEP, RARE_WORD_STEP[network.view]))
    embed.words.copy_(words.levels * words.scale[:, None])
    return words


@torch.no_grad()
def record_inputs(network: Network, batches: list[Batch]) -> dict[nn.Linear, Inputs]:
    layers = [module for module in network.encoder.modules() if isinstance(module, nn.Linear)]
    sums = {}
    for layer in layers:
        width = layer.in_features
        sums[layer] = Inputs(0, layer.weight.new_zeros(width), layer.weight.new_zeros(width, width))

    def record(layer: nn.Linear, inputs: tuple[Tensor]) -> None:
        rows = inputs[0].float()
        sums[layer].count += len(rows)
        sums[layer].total += rows.sum(0)
        sums[layer].products.addmm_(rows.T, rows)

    hooks = [layer.register_forward_pre_hook(record) for layer in layers]
    for batch in batches:
        with torch.autocast(batch["length"].device.type, torch.bfloat16):
            network.states(batch)
    for hook in hooks:
        hook.remove()
    return sums


def compensated(steps: Tensor, covariance: Tensor) -> Tensor:
    """Rounds a matrix one column at a time, and has the columns still to come make up for each error."""
    order = covariance.diagonal().argsort(descending=True)
    covariance = covariance[order][:, order]
    covariance.diagonal().add_(DAMPING * covariance.diagonal().mean())
    spread = torch.linalg.cholesky(torch.cholesky_inverse(torch.linalg.cholesky(covariance)), upper=True)
    columns = steps.T[order].contiguous()
    for start in range(0, len(columns), BLOCK):
        end = min(start + BLOCK, len(columns))
        errors = torch.empty_like(columns[start:end])
        for index in range(start, end):
            levels = columns[index].round().clamp(-LIMIT, LIMIT)
            error = errors[index - start] = (columns[index] - levels) / spread[index, index]
            columns[index] = levels
            columns[index + 1 : end].addr_(spread[index, index + 1 : end], error, alpha=-1)
        columns[end:].addmm_(spread[start:end, end:].T, errors, alpha=-1)
    return columns[order.argsort()].T


def fit_grid(layer: nn.Linear, inputs: Inputs, step: float) -> Grid:
    gain = input_gain(inputs.products.diagonal())
    return Grid(row_scale(layer.weight / gain, step), gain)


@torch.no_grad()
def round_layer(layer: nn.Linear, inputs: Inputs, grid: Grid) -> Rounded:
    """Also moves the layer's bias, so that its mean output stays as it was."""
    scale, gain = grid
    mean = inputs.total / inputs.count
    covariance = inputs.products / inputs.count - mean[:, None] * mean
    levels = compensated(layer.weight / gain / scale[:, None], covariance * gain[:, None] * gain)
    layer.bias += (layer.weight - levels * scale[:, None] * gain) @ mean
    return Rounded(levels, scale, gain)
