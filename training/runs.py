"""Makes a network, and fills it from a run's folder or from a file of shipped weights."""

import json
from pathlib import Path
from typing import Any

import torch

from encoder import Encoder
from export import restore
from network import Network

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def read_meta(examples: Path) -> dict[str, Any]:
    meta: dict[str, Any] = json.loads((examples / "meta.json").read_text(encoding="utf-8"))
    return meta


def build(encoder: Path, examples: Path, weights: Path | None) -> Network:
    """`encoder` is a Hugging Face checkpoint. RoBERTa reads the large model's word pieces, and BERT the small one's."""
    meta = read_meta(examples)
    view = "large" if json.loads((encoder / "config.json").read_text())["model_type"] == "roberta" else "small"
    network = Network(Encoder(encoder, meta[view].get("rows")), meta["labels"], view)
    if weights and weights.is_dir():
        network.load_state_dict(torch.load(weights / "weights.pt", "cpu"))
    elif weights:
        restore(network, weights)
    return network.to(DEVICE)


def save(value: object, path: Path) -> None:
    """A run that is cut short leaves the last whole file."""
    torch.save(value, path.with_suffix(".partial"))
    path.with_suffix(".partial").replace(path)
