"""Prints what PyTorch makes of the reference text with a weights file, for `annotate/tests/pytorch.rs` to match."""

import argparse
import json
from pathlib import Path

import torch
from tokenizers import Tokenizer

from runs import build, read_meta
from sources import read_corpus
from targets import with_new_entity

# Words that try a tokeniser's rules: clitics, digits, signs, rare spellings, and characters of several bytes.
ODD_WORDS = "'s n't 'll O'Neill's U.S. B52s 3,141.59 co-operate e.g. ... ?! $20 £ Okonjo xylophonists NASA iPhone --"


def pieces(encoder: Path, examples: Path, view: str) -> list[tuple[str, bool, list[int]]]:
    """What the encoder's own tokeniser makes of each odd word, after a space and glued to the word before."""
    tokeniser = Tokenizer.from_file(str(encoder / "tokenizer.json"))
    tokeniser.padding = None
    compiled = tokeniser.compile()
    rows = read_meta(examples)[view].get("rows") or range(compiled.get_vocab_size())
    return [
        (word, bool(space), [rows.index(row) for row in compiled.encode(space + word, add_special_tokens=False).ids])
        for word in ODD_WORDS.split()
        for space in (" ", "")
    ]


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--examples", type=Path, required=True)
    parser.add_argument("--encoder", type=Path, required=True)
    args = parser.parse_args()
    network = build(args.encoder, args.examples, args.weights).eval()
    [batch] = read_corpus(args.examples / "reference", 1)
    words = network.words(batch)
    pairs = network.heads.pairs(words, words.mention, batch)
    best = network.heads.choices(words, batch)
    anchors = pairs.anchors[pairs.valid]
    spans = torch.stack([best.starts[0, anchors], best.ends[0, anchors] + 1], -1)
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
        "tags": best.tags[0].tolist(),
        "parents": best.parents[0].tolist(),
        "relations": best.relations[0].tolist(),
        "mentions": mentions,
        "pieces": pieces(args.encoder, args.examples, network.view),
    }
    print(json.dumps(found, separators=(",", ":")))


if __name__ == "__main__":
    main()
