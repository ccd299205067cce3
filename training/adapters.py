"""Low-rank adapters (Hu et al. 2021), which make a large encoder affordable to train on a processor."""

from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor, nn
from torch.nn import functional

from encoder import Encoder
from integers import Fixed


class Adapted(Fixed):
    """A fixed linear layer plus the product of two thin matrices, which are trained in its place."""

    def __init__(self, layer: nn.Linear, rank: int) -> None:
        super().__init__(layer)
        self.narrow = nn.Linear(layer.in_features, rank, bias=False).weight
        self.widen = nn.Parameter(torch.zeros(layer.out_features, rank))

    def forward(self, states: Tensor) -> Tensor:
        return super().forward(states).addmm_(functional.linear(states, self.narrow), self.widen.bfloat16().T)


def replace_linear(encoder: Encoder, replacement: Callable[[nn.Linear], nn.Module]) -> None:
    for layer in encoder.layers:
        for name, module in list(layer.named_children()):
            if isinstance(module, nn.Linear):
                setattr(layer, name, replacement(module))


def adapt(encoder: Encoder, rank: int) -> None:
    encoder.embed.positions.requires_grad = False
    replace_linear(encoder, partial(Adapted, rank=rank))


@torch.no_grad()
def merged(network: nn.Module) -> dict[str, Tensor]:
    """The network's weights, as a network without adapters would hold them."""
    weights = dict(network.state_dict())
    for name, module in network.named_modules():
        if isinstance(module, Adapted):
            weights[f"{name}.weight"] = module.weight + weights.pop(f"{name}.widen") @ weights.pop(f"{name}.narrow")
    return weights
