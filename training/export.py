"""Writes a student as the file that `src/network` reads, and reads that file back."""

from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from network import Heads, Network
from quantise import COARSE_BYTE, FULL_BYTE, NIBBLE, Linear, levels, nibble_scale, packed, unpacked

POSITIONS = 320
# Steps in standard deviations. The vocabulary is sorted by frequency, and rare words bear more noise.
LAYER_STEP, COMMON_WORD_STEP, RARE_WORD_STEP = 0.4, 0.45, 1.15
COMMON_WORDS = 4000
# Training leaves the network too sure of its antecedents. Chosen with `antecedent evaluate --calibration` on GUM dev.
TEMPERATURE = 1.35


def word_scale(words: Tensor) -> Tensor:
    common = torch.arange(len(words), device=words.device) < COMMON_WORDS
    return nibble_scale(words, torch.where(common, COMMON_WORD_STEP, RARE_WORD_STEP))


@torch.no_grad()
def shrink(network: Network) -> Tensor:
    """Rounds the encoder to nibbles from now on, and returns the scale of its words."""
    words = network.encoder.embed.words
    scale = word_scale(words)
    words.copy_(levels(words, scale, NIBBLE) * scale[:, None])
    for module in network.encoder.modules():
        if isinstance(module, Linear):
            module.scale = nibble_scale(module.weight, LAYER_STEP)
    return scale


def calibrate(tensors: dict[str, Tensor], heads: Heads) -> None:
    """Divides each term of an antecedent's score: the coarse weights and query, and the fine output."""
    coarse = slice(sum(heads.mention_sizes[:2]), sum(heads.mention_sizes[:4]))
    for layer, rows in (("mention_out", coarse), ("pair_out", slice(1))):
        for name in (f"{layer}.scale", f"{layer}.bias"):
            tensors[name] = tensors[name].clone()
            tensors[name][rows] /= TEMPERATURE


@torch.no_grad()
def export(network: Network, words_scale: Tensor | None, vocabulary: list[str], path: Path) -> None:
    embed = network.encoder.embed
    byte = FULL_BYTE if words_scale is None else COARSE_BYTE
    tensors = packed("embed.words", embed.words, words_scale, byte)
    tensors |= packed("embed.positions", embed.positions[:POSITIONS], None, byte)
    for part in (network.encoder, network.heads):
        for name, module in part.named_modules():
            if isinstance(module, nn.Linear):
                tensors |= packed(name, module.weight, getattr(module, "scale", None), byte)
        for name, tensor in part.state_dict().items():
            if name not in tensors and f"{name}.weight" not in tensors:
                tensors[name] = tensor
    calibrate(tensors, network.heads)
    tensors["vocabulary"] = torch.tensor(list("\n".join(vocabulary).encode()), dtype=torch.uint8)
    # The bits that half precision clears cost nothing once the file is compressed.
    tensors |= {name: tensor.half().float() for name, tensor in tensors.items() if tensor.is_floating_point()}
    save_file({name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}, path)


@torch.no_grad()
def restore(network: Network, path: Path) -> None:
    stored = load_file(path)
    for part in (network.encoder, network.heads):
        for name, tensor in part.state_dict().items():
            layer = name.removesuffix(".weight")
            if f"{layer}.scale" in stored:
                values = unpacked(stored[f"{layer}.weight"], stored[f"{layer}.scale"])
            else:
                values = stored[name]
            tensor[: len(values)] = values
