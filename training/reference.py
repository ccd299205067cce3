"""Prints what PyTorch makes of the reference text with a weights file, for `tests/network.rs` to match."""

import argparse
import json
from pathlib import Path

import torch

from batches import Recipe, read_shard
from export import restore
from targets import with_new_entity
from train import DEVICE, build


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--examples", type=Path, required=True)
    parser.add_argument("--encoder", type=Path, required=True)
    args = parser.parse_args()
    network = build("student", args.encoder, args.examples, None).eval()
    restore(network, args.weights)
    vocabulary = json.loads((args.examples / "meta.json").read_text(encoding="utf-8"))["vocabulary"]
    recipe = Recipe(1, (vocabulary.index("[CLS]"), vocabulary.index("[SEP]")), None)
    [arrays] = read_shard(args.examples / "reference" / "000.jsonl", recipe)
    batch = {name: torch.from_numpy(array).to(DEVICE).long() for name, array in arrays.items()}
    words = network.words(batch)
    pairs = network.heads.pairs(words, words.mention, batch)
    parents, starts, ends = (words.pointers.argmax(-1) + batch["sentence_start"][..., None]).unbind(-1)
    anchors = pairs.anchors[pairs.valid]
    spans = torch.stack([starts[0, anchors], ends[0, anchors] + 1], -1)
    chances = (100 * with_new_entity(pairs.scores).exp()[pairs.valid]).round().long()
    mentions = [
        {
            "span": span.tolist(),
            "new_entity": int(row[0]),
            "candidates": [[spans[c].tolist(), int(p)] for c, p in zip(others, row[1:], strict=True) if p >= 10],
        }
        for span, row, others in zip(spans, chances, pairs.candidates[pairs.valid], strict=True)
    ]
    found = {
        "tags": words.tags.argmax(-1)[0].tolist(),
        "parents": parents[0].tolist(),
        "relations": network.heads.relations(words, parents).argmax(-1)[0].tolist(),
        "mentions": mentions,
    }
    print(json.dumps(found, separators=(",", ":")))


if __name__ == "__main__":
    main()
