"""Pads the examples that `cargo xtask examples` writes into batches."""

import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

Example = dict[str, Any]
Arrays = dict[str, NDArray[np.int32]]

IGNORED = -100
MOST_PARTS = 4
TEACHER_POSITIONS = 512
MENTION_FIELDS = ("start", "end", "anchor", "chain", "class", "kind", "bridge")


@dataclass(frozen=True)
class Recipe:
    words_per_batch: int
    ends: tuple[int, int]
    teacher_tokenizer: Path | None
    masks: dict[str, int]


def read_recipe(examples: Path, words_per_batch: int) -> Recipe:
    vocabulary = json.loads((examples / "meta.json").read_text(encoding="utf-8"))["vocabulary"]
    ends = (vocabulary.index("[CLS]"), vocabulary.index("[SEP]"))
    tokenizer = examples / "tokenizer.json"
    return Recipe(
        words_per_batch,
        ends,
        tokenizer if tokenizer.exists() else None,
        {"small": vocabulary.index("[MASK]"), "large": 50264},
    )


def padded(rows: Sequence[Sequence[Any]], fill: int = 0, multiple: int = 1) -> NDArray[np.int32]:
    width = -(-max(1, *map(len, rows)) // multiple) * multiple
    array = np.full((len(rows), width), fill, np.int32)
    for target, row in zip(array, rows, strict=True):
        target[: len(row)] = row
    return array


@cache
def tokenizer(path: Path) -> Tokenizer:
    return Tokenizer.from_file(str(path))


@cache
def teacher_pieces(path: Path, word: str) -> list[int]:
    return list(tokenizer(path).encode(word, add_special_tokens=False).ids[:8]) or [3]


def windows(view: str, examples: list[Example], pieces: list[list[list[int]]], ends: tuple[int, int]) -> Arrays:
    """Lays out each window, and finds the row of the encoder's output that stands for each word."""
    ids: list[list[int]] = []
    shapes, places = [], []
    for example, words in zip(examples, pieces, strict=True):
        place: list[tuple[int, int]] = []
        for context, start, end in example["student_windows"]:
            firsts = list(accumulate(map(len, words[context:end]), initial=1))
            place += [(len(ids), min(first, TEACHER_POSITIONS - 1)) for first in firsts[start - context : -1]]
            shaped = zip(words[context:end], example["shapes"][context:end], strict=True)
            ids.append([ends[0], *(p for word in words[context:end] for p in word), ends[1]][:TEACHER_POSITIONS])
            shapes.append([0, *(shape for word, shape in shaped for _ in word), 0][:TEACHER_POSITIONS])
        places.append(place)
    laid_out = padded(ids, multiple=16)
    return {
        f"{view}_pieces": laid_out,
        f"{view}_shapes": padded(shapes, multiple=16),
        f"{view}_present": padded([[1] * len(window) for window in ids], multiple=16),
        f"{view}_rows": padded([[w * laid_out.shape[1] + row for w, row in place] for place in places]),
    }


def sentence_layout(examples: list[Example]) -> Arrays:
    shape = (len(examples), max(len(example["words"]) for example in examples))
    spans = [(d, *span) for d, example in enumerate(examples) for span in pairwise(example["sentences"])]
    sentences = padded([range(d * shape[1] + a, d * shape[1] + b) for d, a, b in spans], multiple=8)
    arrays = {name: np.zeros(shape, np.int32) for name in ("sentence", "sentence_start", "length", "position")}
    for index, (document, start, end) in enumerate(spans):
        for name, value in zip(arrays, (index, start, end - start, np.arange(end - start)), strict=True):
            arrays[name][document, start:end] = value
    return arrays | {"sentences": sentences, "slot": arrays["sentence"] * sentences.shape[1] + arrays["position"]}


def collate(examples: list[Example], recipe: Recipe) -> Arrays:
    arrays = sentence_layout(examples)
    arrays |= windows("small", examples, [example["pieces"] for example in examples], recipe.ends)
    if path := recipe.teacher_tokenizer:
        pieces = [[teacher_pieces(path, word) for word in example["words"]] for example in examples]
        for example, words in zip(examples, pieces, strict=True):
            for end in example["sentences"][1:]:
                if example["words"][end - 1][-1:].isalnum():
                    words[end - 1] = [*words[end - 1], 4]
        arrays |= windows("large", examples, pieces, (0, 2))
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
    for example in sorted(examples, key=lambda example: len(example["words"])):
        if group and (len(group) + 1) * len(example["words"]) > words:
            yield group
            group = []
        group.append(example)
    if group:
        yield group


def read_shard(path: Path, recipe: Recipe, most_words: int | None = None) -> list[Arrays]:
    """All of a shard, or a random part of it."""
    lines = path.read_bytes().splitlines()
    random.Random(0).shuffle(lines)
    examples, words = [], 0
    for line in lines:
        examples.append(json.loads(line))
        words += len(examples[-1]["words"])
        if most_words and words >= most_words:
            break
    return [collate(group, recipe) for group in groups(examples, recipe.words_per_batch)]
