"""Trains a network on the corpora, and on a teacher's labels if there is one.

A run resumes from the checkpoint in its folder. `training/run.sh` calls each stage in turn.
"""

import argparse
import random
import signal
import time
from collections import defaultdict
from functools import cache, partial
from pathlib import Path
from statistics import fmean
from threading import Event
from typing import Any

import torch
from torch import nn

from adapters import adapt, merged, replace_linear
from borrow import borrow_heads
from integers import Fixed
from network import Batch, Network
from rounding import round_words
from runs import DEVICE, build, read_meta, save
from sources import Source, marked, read_corpus, taught
from targets import losses

CASE_BITS = 3
WARM_UP_STEPS = 80
CHECKPOINT_SECONDS = 240
# With adapters, most steps leave the lowest layers alone, and so save their share of the backward pass.
SHALLOW_STEPS, SHARE_LEFT_ALONE = 0.75, 5 / 12


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    network: dict[str, Any] = {"type": Path, "nargs": 2, "metavar": ("ENCODER", "WEIGHTS")}
    parser.add_argument("--examples", type=Path, required=True, help="what `cargo xtask examples` wrote")
    parser.add_argument("--encoder", type=Path, required=True, help="a Hugging Face checkpoint")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--mix", nargs="+", required=True, metavar="CORPUS=WEIGHT", help="+CORPUS: teacher's labels")
    parser.add_argument("--start", type=Path, help="weights to go on from: a run's folder or a shipped file")
    parser.add_argument("--heads-from", help="a network that lends its heads to a new encoder", **network)
    parser.add_argument("--teacher", help="the run that labels each +CORPUS, and keeps the labels", **network)
    parser.add_argument("--taught-words", type=int, help="the most words of each +CORPUS to label")
    parser.add_argument("--rank", type=int, help="on a processor: train adapters of this rank only")
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--rates", type=float, nargs=2, required=True, metavar=("ENCODER", "HEADS"))
    parser.add_argument("--words", type=int, default=500, help="words in a batch of short texts")
    parser.add_argument("--dropout", type=float, default=0.0, help="in the encoder")
    parser.add_argument("--masked", type=float, default=0.02, help="the share of word pieces hidden")
    return parser.parse_args()


def read_mix(args: argparse.Namespace) -> dict[str, Source]:
    @cache
    def teacher() -> Network:
        network = build(args.teacher[0], args.examples, args.teacher[1]).eval()
        if DEVICE == "cpu":
            replace_linear(network.encoder, Fixed)
        return network

    mix = {}
    for name, weight in dict(item.split("=") for item in args.mix).items():
        folder = args.examples / name.removeprefix("+")
        if name.startswith("+"):
            read = partial(read_corpus, folder, args.words, args.taught_words)
            mix[name] = taught(read, teacher, args.teacher[1] / f"{folder.name}-labels.pt", float(weight))
        else:
            mix[name] = marked(folder, args.words, float(weight))
    return mix


def with_noise(batch: Batch, view: str, mask: int, share: float) -> Batch:
    """Hides some word pieces, and for the uncased model the letter case of some windows."""
    pieces, shapes = batch[f"{view}_pieces"], batch[f"{view}_shapes"]
    hidden = torch.rand(pieces.shape, device=DEVICE) < share
    caseless = torch.rand(len(shapes), 1, device=DEVICE) < (0.04 if view == "small" else 0)
    return batch | {f"{view}_pieces": pieces.masked_fill(hidden, mask), f"{view}_shapes": shapes | caseless * CASE_BITS}


def learn_from(network: Network, source: Source, mask: int, args: argparse.Namespace) -> dict[str, float]:
    """Sets the gradients for one batch, and returns its losses."""
    # Short texts turn on single words, so hiding one would often hide the answer.
    share = 0 if source.scheme and source.scheme.terse else args.masked
    batch = with_noise(source.draw(), network.view, mask, share)
    is_shallow = args.rank and random.random() < SHALLOW_STEPS
    network.encoder.left_alone = round(SHARE_LEFT_ALONE * len(network.encoder.layers)) if is_shallow else 0
    with torch.autocast(DEVICE, torch.bfloat16):
        found = losses(network, batch, source.scheme)
    torch.stack(list(found.values())).sum().backward()
    # A whole document gives a surer gradient than a batch of short texts, so it may move the weights further.
    nn.utils.clip_grad_norm_(network.parameters(), (batch["length"].numel() / args.words) ** 0.5)
    return dict(zip(found, torch.stack(list(found.values())).tolist(), strict=True))


def optimise(network: Network, mix: dict[str, Source], mask: int, args: argparse.Namespace) -> None:
    """The rates fall to zero with the time spent, which the checkpoint carries over a restart."""
    parts = [[p for p in part.parameters() if p.requires_grad] for part in (network.encoder, network.heads)]
    optimiser = torch.optim.AdamW([{"params": part} for part in parts], betas=(0.9, 0.98), fused=True)
    checkpoint, spent, step = args.out / "checkpoint.pt", 0.0, 0
    if checkpoint.exists():
        trained, moments, spent, step = torch.load(checkpoint, DEVICE)
        network.load_state_dict(trained, strict=False)
        optimiser.load_state_dict(moments)
    random.seed(step)
    stopping = Event()
    signal.signal(signal.SIGTERM, lambda *_: stopping.set())
    started = time.monotonic() - spent
    while spent < 60 * args.minutes:
        pause = min(spent + CHECKPOINT_SECONDS, 60 * args.minutes)
        recent: dict[str, list[dict[str, float]]] = defaultdict(list)
        while (spent := time.monotonic() - started) < pause and not stopping.is_set():
            step += 1
            for group, rate in zip(optimiser.param_groups, args.rates, strict=True):
                group["lr"] = rate * min(step / WARM_UP_STEPS, 1) * (1 - spent / (60 * args.minutes))
            [name] = random.choices(list(mix), [source.weight for source in mix.values()])
            recent[name].append(learn_from(network, mix[name], mask, args))
            optimiser.step()
            optimiser.zero_grad()
        for name, steps in sorted(recent.items()):
            means = (f"{loss} {fmean(found.get(loss, 0) for found in steps):.2f}" for loss in steps[0])
            print(f"minute {spent / 60:.0f}, step {step}, {name}:", *means, flush=True)
        trained = {name: p for name, p in network.named_parameters() if p.requires_grad}
        save((trained, optimiser.state_dict(), spent, step), checkpoint)
        save({name: weight.half() for name, weight in merged(network).items()}, args.out / "weights.pt")
        if stopping.is_set():
            raise SystemExit("Stopped. The same command goes on from here.")


def main() -> None:
    args = arguments()
    random.seed(0)
    torch.manual_seed(0)
    if DEVICE == "cuda":
        # cuDNN plans anew for every shape of batch, which costs more than it saves.
        torch.backends.cuda.enable_cudnn_sdp(False)
    args.out.mkdir(parents=True, exist_ok=True)
    mix = read_mix(args)
    print("batches:", {name: len(source.batches) for name, source in mix.items()}, flush=True)
    network = build(args.encoder, args.examples, args.start)
    round_words(network)
    if args.heads_from and not (args.out / "checkpoint.pt").exists():
        lender = build(args.heads_from[0], args.examples, args.heads_from[1])
        borrow_heads(network, lender, [mix["gum"].draw() for _ in range(20)])
    if args.rank:
        adapt(network.encoder, args.rank)
    for layer in network.encoder.layers:
        layer.dropout.p = args.dropout
    vocabulary = read_meta(args.examples)[network.view]
    optimise(network.train(), mix, vocabulary["pieces"].index(vocabulary["mask"]), args)


if __name__ == "__main__":
    main()
