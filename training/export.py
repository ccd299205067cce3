"""Writes a network as the file that the Rust engine reads, and reads that file back."""

import zlib
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from network import Network
from quantise import Grid, Rounded, byte_tensor, coded, decoded, nearest

# In standard deviations, for the matrices that come unrounded: the positions and the heads.
FINE_STEP = 0.12


@dataclass(frozen=True)
class Card:
    """What the engine must know besides the weights."""

    name: str
    pieces: list[str]
    # The lines of a byte-level BPE's merges.txt. Without them the pieces are WordPiece's.
    merges: list[str] | None
    # The most pieces in a window between its two ends, and how many of them repeat the window before.
    window: int
    context: int


class File:
    """The tensors and the settings of a model file."""

    def __init__(self, settings: dict[str, object]) -> None:
        self.tensors: dict[str, Tensor] = {}
        self.settings = settings

    def add_matrix(self, name: str, matrix: Rounded) -> None:
        self.tensors[f"{name}.weight"], self.tensors[f"{name}.blocks"] = coded(matrix.levels)
        self.tensors[f"{name}.scale"] = matrix.scale
        if matrix.gain is not None:
            self.tensors[f"{name}.gain"] = matrix.gain
        self.settings[f"{name}.columns"] = matrix.levels.shape[1]

    def add_text(self, name: str, lines: list[str]) -> None:
        self.tensors[name] = byte_tensor(zlib.compress("\n".join(lines).encode(), 9))

    def save(self, path: Path) -> None:
        tensors = {n: (t.half() if t.is_floating_point() else t).cpu().contiguous() for n, t in self.tensors.items()}
        checksums = {f"{name}.crc32": zlib.crc32(tensor.numpy().tobytes()) for name, tensor in tensors.items()}
        save_file(tensors, path, {name: str(value) for name, value in (self.settings | checksums).items()})


@torch.no_grad()
def export(network: Network, words: Rounded, layers: dict[nn.Linear, Rounded], card: Card, path: Path) -> None:
    encoder, embed = network.encoder, network.encoder.embed
    file = File(
        {
            "name": card.name,
            "tokeniser": "wordpiece" if card.merges is None else "byte-pairs",
            "head_size": encoder.width // encoder.layers[0].heads,
            "epsilon": embed.norm.eps,
            "window": card.window,
            "context": card.context,
        }
    )
    file.add_text("vocabulary", card.pieces)
    if card.merges is not None:
        file.add_text("merges", card.merges)
    file.add_matrix("embed.words", words)
    file.add_matrix("embed.positions", nearest(embed.positions[: card.window + 2], FINE_STEP))
    for part in (encoder, network.heads):
        for name, module in part.named_modules():
            if isinstance(module, nn.Linear):
                file.add_matrix(name, layers.get(module) or nearest(module.weight, FINE_STEP))
        for name, tensor in part.state_dict().items():
            if name not in file.tensors and f"{name}.weight" not in file.tensors:
                file.tensors[name] = tensor
    file.save(path)


def read_grids(network: Network, path: Path) -> dict[nn.Linear, Grid]:
    stored = load_file(path)
    return {
        layer: Grid(*(stored[f"{name}.{part}"].to(layer.weight) for part in Grid._fields))
        for name, layer in network.encoder.named_modules()
        if isinstance(layer, nn.Linear)
    }


@torch.no_grad()
def restore(network: Network, path: Path) -> None:
    stored = {name: t.float() if t.is_floating_point() else t for name, t in load_file(path).items()}
    for part in (network.encoder, network.heads):
        for name, tensor in part.state_dict().items():
            layer = name.removesuffix(".weight")
            if (scale := stored.get(f"{layer}.scale")) is None:
                values = stored[name]
            else:
                values = decoded(stored[f"{layer}.weight"], stored[f"{layer}.blocks"], len(scale)) * scale[:, None]
                values = values * stored.get(f"{layer}.gain", 1)
            tensor[: len(values)] = values
