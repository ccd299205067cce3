"""Turns a finished run into a model file: calibrates its chances, rounds it and writes it."""

import argparse
from pathlib import Path

import torch

from export import Card, export, read_grids, restore
from network import Heads, Network
from rounding import LAYER_STEP, fit_grid, record_inputs, round_layer, round_words
from runs import build, read_meta
from sources import read_corpus

# The words of each corpus on which the layers' inputs are observed.
SAMPLE = {"gum": 16000, "written": 8000, "gap": 4000, "litbank": 4000}


@torch.no_grad()
def cool(heads: Heads, temperature: float) -> None:
    """Divides each term of an antecedent's score: the coarse weights and query, and the fine output."""
    coarse = slice(sum(heads.mention_sizes[:2]), sum(heads.mention_sizes[:4]))
    for layer, rows in ((heads.mention_out, coarse), (heads.pair_out, slice(1))):
        layer.weight[rows] /= temperature
        layer.bias[rows] /= temperature


@torch.no_grad()
def blend(network: Network, start: Path, share: float) -> None:
    """Goes part of the way back to the weights that the run started from, which recovers some of what it forgot."""
    trained = [weight.clone() for weight in network.parameters()]
    restore(network, start)
    for weight, new in zip(network.parameters(), trained, strict=True):
        weight.lerp_(new, 1 - share)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--examples", type=Path, required=True)
    parser.add_argument("--encoder", type=Path, required=True)
    parser.add_argument("--temperature", type=float, default=1.0, help="above 1, the stated chances are less sure")
    levels = parser.add_mutually_exclusive_group()
    levels.add_argument("--step", type=float, help="for the layers; 0.05 shows what the usual rounding costs")
    levels.add_argument("--grid", type=Path, metavar="FILE", help="round the layers to the levels that this file uses")
    parser.add_argument(
        "--blend", nargs=2, metavar=("FILE", "SHARE"), help="mix in the weights that the run began with"
    )
    args = parser.parse_args()
    network = build(args.encoder, args.examples, args.run).eval()
    if args.blend:
        blend(network, Path(args.blend[0]), float(args.blend[1]))
    cool(network.heads, args.temperature)
    words = round_words(network)
    batches = [batch for name, words in SAMPLE.items() for batch in read_corpus(args.examples / name, 1000, words)]
    inputs = record_inputs(network, batches)
    if args.grid:
        grids = read_grids(network, args.grid)
    else:
        grids = {layer: fit_grid(layer, inputs[layer], args.step or LAYER_STEP[network.view]) for layer in inputs}
    layers = {layer: round_layer(layer, inputs[layer], grids[layer]) for layer in inputs}
    vocabulary = read_meta(args.examples)[network.view]
    card = Card(network.view, vocabulary["pieces"], vocabulary.get("merges"), *vocabulary["windows"])
    export(network, words, layers, card, args.out)
    args.out.chmod(0o644)


if __name__ == "__main__":
    main()
