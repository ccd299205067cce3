"""Pads the examples that `cargo xtask examples` writes into batches."""

import json
import random
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Example = dict[str, Any]
Arrays = dict[str, NDArray[np.int32]]

IGNORED = -100
MOST_PARTS = 4
MENTION_FIELDS = ("start", "end", "anchor", "chain", "class", "kind", "bridge")


def padded(rows: Sequence[Sequence[Any]], fill: int = 0, multiple: int = 1) -> NDArray[np.int32]:
    width = -(-max(1, *map(len, rows)) // multiple) * multiple
    array = np.full((len(rows), width), fill, np.int32)
    for target, row in zip(array, rows, strict=True):
        target[: len(row)] = row
    return array


def windows(view: str, examples: list[Example]) -> Arrays:
    """Pads the windows, and finds the row of the encoder's output that stands for each word."""
    every = [window for example in examples for window in example[view]]
    pieces = padded([window["pieces"] for window in every], multiple=16)
    rows: list[list[int]] = []
    start = 0
    for example in examples:
        rows.append([])
        for window in example[view]:
            rows[-1] += [start + first for first in window["firsts"]]
            start += pieces.shape[1]
    return {
        f"{view}_pieces": pieces,
        f"{view}_shapes": padded([window["shapes"] for window in every], multiple=16),
        f"{view}_present": padded([[1] * len(window["pieces"]) for window in every], multiple=16),
        f"{view}_rows": padded(rows),
    }


def sentence_layout(examples: list[Example]) -> Arrays:
    shape = (len(examples), max(len(example["keys"]) for example in examples))
    spans = [(d, *span) for d, example in enumerate(examples) for span in pairwise(example["sentences"])]
    sentences = padded([range(d * shape[1] + a, d * shape[1] + b) for d, a, b in spans], multiple=8)
    arrays = {name: np.zeros(shape, np.int32) for name in ("sentence", "sentence_start", "length", "position")}
    for index, (document, start, end) in enumerate(spans):
        for name, value in zip(arrays, (index, start, end - start, np.arange(end - start)), strict=True):
            arrays[name][document, start:end] = value
    return arrays | {"sentences": sentences, "slot": arrays["sentence"] * sentences.shape[1] + arrays["position"]}


def collate(examples: list[Example]) -> Arrays:
    arrays = sentence_layout(examples) | windows("small", examples) | windows("large", examples)
    for name in ("keys", "initials", "voices"):
        arrays[name] = padded([example[name] for example in examples])
    if examples[0]["tags"]:
        for name in ("tags", "parents", "relations"):
            arrays[name] = padded([example[name] for example in examples], IGNORED)
    if any(example["mentions"] for example in examples):
        for name in MENTION_FIELDS:
            arrays[f"marked_{name}"] = padded([[m[name] for m in e["mentions"]] for e in examples], IGNORED)
        parts = [[[*m["parts"], *[IGNORED] * MOST_PARTS][:MOST_PARTS] for m in e["mentions"]] for e in examples]
        flat = padded([[part for mention in row for part in mention] for row in parts], IGNORED, MOST_PARTS)
        arrays["marked_parts"] = flat.reshape(len(examples), -1, MOST_PARTS)
    return arrays


def groups(examples: list[Example], words: int) -> Iterator[list[Example]]:
    """Examples of like length, so that little is padding."""
    group: list[Example] = []
    for example in sorted(examples, key=lambda example: len(example["keys"])):
        if group and (len(group) + 1) * len(example["keys"]) > words:
            yield group
            group = []
        group.append(example)
    if group:
        yield group


def read_shard(path: Path, words_per_batch: int, most_words: int | None = None) -> list[Arrays]:
    """All of a shard, or a random part of it."""
    lines = path.read_bytes().splitlines()
    random.Random(0).shuffle(lines)
    examples, words = [], 0
    for line in lines:
        examples.append(json.loads(line))
        words += len(examples[-1]["keys"])
        if most_words and words >= most_words:
            break
    return [collate(group) for group in groups(examples, words_per_batch)]
