"""Starts a new encoder with a trained network's heads, so that it parses and links from its first step."""

import torch

from network import Batch, Network
from runs import DEVICE

RIDGE = 0.1


@torch.no_grad()
def borrow_heads(network: Network, lender: Network, batches: list[Batch]) -> None:
    """Fits a linear map from our encoder's states to the lender's, and folds it into the heads' first layers."""

    def states(of: Network) -> torch.Tensor:
        with torch.autocast(DEVICE, torch.bfloat16):
            return torch.cat([of.eval().states(batch)[batch["length"] > 0] for batch in batches]).float()

    ours, theirs = states(network), states(lender)
    centred = ours - ours.mean(0)
    gram = centred.T @ centred
    ridge = RIDGE * gram.diagonal().mean() * torch.eye(len(gram), device=DEVICE)
    matrix = torch.linalg.solve(gram + ridge, centred.T @ theirs).T
    offset = theirs.mean(0) - matrix @ ours.mean(0)
    weights = lender.heads.state_dict()
    for name, states_read in (("word_hidden", 1), ("mention_hidden", 2)):
        weight = weights[f"{name}.weight"]
        weights[f"{name}.bias"] = weights[f"{name}.bias"] + weight @ offset.repeat(states_read)
        weights[f"{name}.weight"] = weight @ torch.block_diag(*[matrix] * states_read)
    network.heads.load_state_dict(weights)
