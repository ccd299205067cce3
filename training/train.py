"""Trains the teacher on the corpora, or the student on the corpora and the teacher's labels.

A run resumes from the checkpoint in its folder. `training/run.sh` calls each stage in turn.
"""

import argparse
import json
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import repeat
from pathlib import Path

import torch
from torch import Tensor, nn

from batches import Recipe, read_shard
from encoder import Encoder
from export import export, shrink
from network import Batch, Network
from targets import SCHEMES, Scheme, from_teacher, losses

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
TEACHER_MASK = 50264
CASE_BITS = 3
# Marks without a tree lean on the network's own idea of an anchor, which GUM must teach first.
GUM_ALONE_UNTIL = 0.04
CHECKPOINT_SECONDS = 300


@dataclass
class Source:
    weight: float
    batches: list[Batch]
    scheme: Scheme | None


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("view", choices=["teacher", "student"])
    parser.add_argument("--examples", type=Path, required=True, help="what `cargo xtask examples` wrote")
    parser.add_argument("--encoder", type=Path, required=True, help="a Hugging Face checkpoint")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--mix", nargs="+", required=True, metavar="CORPUS=WEIGHT", help="+CORPUS: teacher's labels")
    parser.add_argument("--teacher", type=Path, nargs=2, metavar=("ENCODER", "RUN"))
    parser.add_argument("--start", type=Path, help="a finished run to go on from")
    parser.add_argument("--shrink", action="store_true", help="train with the encoder rounded to nibbles")
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--rates", type=float, nargs=2, default=[2e-4, 1e-3], metavar=("ENCODER", "HEADS"))
    parser.add_argument("--words", type=int, default=4000, help="words in a batch")
    parser.add_argument("--dropout", type=float, default=0.1)
    parser.add_argument("--masked", type=float, default=0.04, help="the share of word pieces hidden")
    return parser.parse_args()


def build(view: str, encoder: Path, examples: Path, run: Path | None) -> Network:
    meta = json.loads((examples / "meta.json").read_text(encoding="utf-8"))
    network = Network(Encoder(encoder, meta["rows"] if view == "student" else None), meta["labels"], view)
    if run:
        missing, unexpected = network.load_state_dict(torch.load(run / "weights.pt", "cpu"), strict=False)
        if missing != ["encoder.embed.words"] or unexpected:
            raise SystemExit(f"{run} holds another network")
    return network.to(DEVICE)


def read_corpora(args: argparse.Namespace, names: set[str], ends: tuple[int, int]) -> dict[str, list[Batch]]:
    teacher = args.encoder if args.view == "teacher" else args.teacher and args.teacher[0]
    recipe = Recipe(args.words, ends, teacher and teacher / "tokenizer.json")
    shards = [path for name in sorted(names) for path in sorted((args.examples / name).glob("*.jsonl"))]
    corpora: dict[str, list[Batch]] = defaultdict(list)
    with ProcessPoolExecutor() as pool:
        for path, shard in zip(shards, pool.map(read_shard, shards, repeat(recipe)), strict=True):
            for arrays in shard:
                corpora[path.parent.name].append({k: torch.from_numpy(v).to(DEVICE).long() for k, v in arrays.items()})
    return corpora


def sources(args: argparse.Namespace, ends: tuple[int, int]) -> dict[str, Source]:
    mix = {name: float(weight) for name, weight in (item.split("=") for item in args.mix)}
    kept = args.teacher and args.teacher[1] / "labels.pt"
    taught: dict[str, list[Batch]] = torch.load(kept, DEVICE) if kept and kept.exists() else {}
    corpora = read_corpora(args, {name.lstrip("+") for name in mix if name not in taught}, ends)
    if untaught := [name for name in mix if name.startswith("+") and name not in taught]:
        teacher = build("teacher", args.teacher[0], args.examples, args.teacher[1]).eval()
        for name in untaught:
            taught[name] = [labelled(teacher, batch) for batch in corpora[name[1:]]]
            save(taught, kept)
    return {
        name: Source(weight, taught[name], None)
        if name in taught
        else Source(weight, corpora[name], SCHEMES.get(name.removesuffix("-swapped")))
        for name, weight in mix.items()
    }


@torch.no_grad()
def labelled(teacher: Network, batch: Batch) -> Batch:
    """The student's view of a batch, with the teacher's labels in place of the corpus's."""
    with torch.autocast(DEVICE, torch.bfloat16):
        labels = from_teacher(teacher, batch)
    return {name: tensor for name, tensor in batch.items() if not name.startswith(("teacher_", "marked_"))} | labels


def save(value: object, path: Path) -> None:
    """A run that is cut short leaves the last whole file."""
    torch.save(value, path.with_suffix(".partial"))
    path.with_suffix(".partial").replace(path)


def with_noise(batch: Batch, view: str, mask: int, share: float) -> Batch:
    """Hides some word pieces, and the letter case of some windows."""
    pieces, shapes = batch[f"{view}_pieces"], batch[f"{view}_shapes"]
    hidden = torch.rand(pieces.shape, device=DEVICE) < share
    caseless = torch.rand(len(shapes), 1, device=DEVICE) < (0.04 if view == "student" else 0)
    return batch | {f"{view}_pieces": pieces.masked_fill(hidden, mask), f"{view}_shapes": shapes | caseless * CASE_BITS}


def optimise(network: Network, mix: dict[str, Source], mask: int, args: argparse.Namespace) -> Iterator[None]:
    """Yields at each checkpoint, and at the end."""
    parts = [[p for p in part.parameters() if p.requires_grad] for part in (network.encoder, network.heads)]
    optimiser = torch.optim.AdamW([{"params": part} for part in parts], betas=(0.9, 0.98), fused=True)
    checkpoint, done = args.out / "checkpoint.pt", 0.0
    if checkpoint.exists():
        weights, moments, done = torch.load(checkpoint, DEVICE)
        network.load_state_dict(weights)
        optimiser.load_state_dict(moments)
    started, saved, reports, step = time.monotonic() - done, time.monotonic(), 0, 0
    recent: dict[str, dict[str, Tensor]] = {}
    while (progress := (time.monotonic() - started) / (60 * args.minutes)) < 1:
        for group, rate in zip(optimiser.param_groups, args.rates, strict=True):
            group["lr"] = rate * min((step + 1) / 150, 1) * (1 - progress)
        name = random.choices(list(mix), [source.weight for source in mix.values()])[0]
        if not args.start and progress < GUM_ALONE_UNTIL and mix[name].scheme:
            name = "gum"
        # Short texts turn on single words, so hiding one would often hide the answer.
        share = args.masked / 4 if "generated" in name else args.masked
        batch = with_noise(random.choice(mix[name].batches), args.view, mask, share)
        with torch.autocast(DEVICE, torch.bfloat16):
            found = losses(network, batch, mix[name].scheme)
        torch.stack(list(found.values())).sum().backward()
        nn.utils.clip_grad_norm_(parts[0] + parts[1], 1.0)
        optimiser.step()
        optimiser.zero_grad()
        recent[name], step = {key: loss.detach() for key, loss in found.items()}, step + 1
        if progress * 4 >= reports + 0.98:
            reports += 1
            for corpus, last in sorted(recent.items()):
                print(f"{progress:.0%} step {step} {corpus}:", *(f"{k} {v:.2f}" for k, v in last.items()), flush=True)
        if time.monotonic() - saved > CHECKPOINT_SECONDS:
            saved = time.monotonic()
            save((network.state_dict(), optimiser.state_dict(), saved - started), checkpoint)
            yield
    yield


def main() -> None:
    args = arguments()
    random.seed(0)
    torch.manual_seed(0)
    if DEVICE == "cuda":
        # cuDNN plans anew for every shape of batch, which costs more than it saves.
        torch.backends.cuda.enable_cudnn_sdp(False)
    args.out.mkdir(parents=True, exist_ok=True)
    vocabulary: list[str] = json.loads((args.examples / "meta.json").read_text(encoding="utf-8"))["vocabulary"]
    mix = sources(args, (vocabulary.index("[CLS]"), vocabulary.index("[SEP]")))
    print("batches:", {name: len(source.batches) for name, source in mix.items()}, flush=True)
    network = build(args.view, args.encoder, args.examples, args.start)
    for module in network.modules():
        if isinstance(module, nn.Dropout):
            module.p = args.dropout
    words_scale = shrink(network) if args.shrink else None
    for _ in optimise(network, mix, TEACHER_MASK if args.view == "teacher" else vocabulary.index("[MASK]"), args):
        trained = {name: p.detach().half() for name, p in network.named_parameters() if p.requires_grad}
        save(trained, args.out / "weights.pt")
        if args.view == "student":
            export(network, words_scale, vocabulary, args.out / "antecedent.safetensors")


if __name__ == "__main__":
    main()
