"""Low-rank adapters (Hu et al. 2021), which halve the cost of training a large encoder on a processor."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from encoder import Encoder


class Adapted(nn.Module):
    """A fixed linear layer plus the product of two thin matrices, which are trained in its place."""

    def __init__(self, layer: nn.Linear, rank: int) -> None:
        super().__init__()
        self.exact, self.rounded = layer.weight.detach(), layer.weight.detach().bfloat16()
        self.bias = layer.bias
        self.narrow = nn.Linear(layer.in_features, rank, bias=False, device=self.exact.device).weight
        self.widen = nn.Parameter(self.exact.new_zeros(layer.out_features, rank))

    def forward(self, states: Tensor) -> Tensor:
        output = functional.linear(states, self.rounded, self.bias)
        return output.addmm_(functional.linear(states, self.narrow), self.widen.bfloat16().T)


def adapt(encoder: Encoder, rank: int) -> None:
    encoder.embed.positions.requires_grad = False
    for layer in encoder.layers:
        for name, module in list(layer.named_children()):
            if isinstance(module, nn.Linear):
                setattr(layer, name, Adapted(module, rank))


@torch.no_grad()
def merged(network: nn.Module) -> dict[str, Tensor]:
    """The network's weights, as a network without adapters would hold them."""
    weights = dict(network.state_dict())
    for name, module in network.named_modules():
        if isinstance(module, Adapted):
            weights[f"{name}.weight"] = module.exact + weights.pop(f"{name}.widen") @ weights.pop(f"{name}.narrow")
    return weights
