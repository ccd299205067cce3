"""The batches that a run draws from: corpora with their own marks, or with a teacher's labels."""

import random
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import torch

from batches import read_shard
from network import Batch, Network
from runs import DEVICE, save
from targets import SCHEMES, Scheme, from_teacher


@dataclass
class Source:
    weight: float
    batches: list[Batch]
    scheme: Scheme | None
    unseen: list[Batch] = field(default_factory=list)

    def draw(self) -> Batch:
        """Gives every batch once before any comes again."""
        if not self.unseen:
            self.unseen = random.sample(self.batches, len(self.batches))
        return self.unseen.pop()


def read_corpus(folder: Path, words: int, most_words: int | None = None) -> list[Batch]:
    shards = sorted(folder.glob("*.jsonl"))
    if not shards:
        raise SystemExit(f"{folder} holds no examples")
    read = partial(read_shard, words_per_batch=words, most_words=most_words and most_words // len(shards))
    with ProcessPoolExecutor(torch.get_num_threads()) as pool:
        batches = [arrays for shard in pool.map(read, shards) for arrays in shard]
    return [{name: torch.from_numpy(array).to(DEVICE).long() for name, array in arrays.items()} for arrays in batches]


def marked(folder: Path, words: int, weight: float) -> Source:
    return Source(weight, read_corpus(folder, words), SCHEMES.get(folder.name.removesuffix("-swapped")))


def taught(read: Callable[[], list[Batch]], teacher: Callable[[], Network], kept: Path, weight: float) -> Source:
    """Labelling is slow, so the labels are kept in a file for the next run, and for the next student."""
    if not kept.exists():
        save([labelled(teacher(), batch) for batch in read()], kept)
    return Source(weight, torch.load(kept, DEVICE), None)


@torch.no_grad()
def labelled(teacher: Network, batch: Batch) -> Batch:
    """The batch with the teacher's labels in place of the corpus's."""
    with torch.autocast(DEVICE, torch.bfloat16):
        labels = from_teacher(teacher, batch)
    return {name: tensor for name, tensor in batch.items() if not name.startswith("marked_")} | labels
