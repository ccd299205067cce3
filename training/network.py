"""The heads over the encoder. `annotate/src/network` computes the same in Rust."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from encoder import Encoder, one_hot

Batch = dict[str, Tensor]

NEVER = -1e4
POINTERS = 3  # a word's parent, and the start and end of the mention that it anchors
POINTER_WIDTH = 64
REACH = 16
RELATION_WIDTH = 96
COARSE_WIDTH = 64
COARSE_FEATURES = 4
PRODUCT_WIDTH = 128
PAIR_WIDTH = 192
CANDIDATES = 24
BAG = range(-3, 5)
PAIR_FEATURES = (12, 12, 12, 8, 16, 5, 3)


def pick(values: Tensor, indices: Tensor) -> Tensor:
    """values[d, indices[d, ...]] for each document d."""
    first = torch.arange(len(values), device=values.device) * values.shape[1]
    flat = indices + first.view(-1, *[1] * (indices.dim() - 1))
    return values.flatten(0, 1).index_select(0, flat.flatten()).unflatten(0, indices.shape)


def bucket(distance: Tensor) -> Tensor:
    """0, 1, 2, 3, then one bucket for each doubling."""
    doublings = (distance.clamp(min=1) + 0.5).log2().long()
    return torch.where(distance < 4, distance.clamp(min=0), (doublings + 2).clamp(max=11))


@dataclass
class Words:
    states: Tensor
    tags: Tensor
    mention: Tensor
    pointers: Tensor  # document, word, pointer, position in the sentence
    as_dependent: Tensor
    as_head: Tensor


@dataclass
class Choices:
    """Each word's likeliest labels. Parents, starts and ends count from the start of the document."""

    tags: Tensor
    parents: Tensor
    relations: Tensor
    starts: Tensor
    ends: Tensor


@dataclass
class Pairs:
    anchors: Tensor
    valid: Tensor
    classes: Tensor
    kinds: Tensor
    coarse: Tensor
    candidates: Tensor
    scores: Tensor
    parts: Tensor
    bridges: Tensor


class Heads(nn.Module):
    def __init__(self, width: int, labels: dict[str, Any]) -> None:
        super().__init__()
        self.word_sizes = [labels["tags"], 1, 2 * POINTERS * POINTER_WIDTH, RELATION_WIDTH, RELATION_WIDTH]
        self.word_hidden, self.word_out = nn.Linear(width, 512), nn.Linear(512, sum(self.word_sizes))
        self.offsets = nn.Parameter(torch.zeros(POINTERS, 2 * REACH + 1))
        self.relation = nn.Linear(RELATION_WIDTH, labels["relations"])
        self.labels = labels
        sides = [COARSE_WIDTH, COARSE_WIDTH, PRODUCT_WIDTH, PRODUCT_WIDTH, PAIR_WIDTH, PAIR_WIDTH]
        self.mention_sizes = [labels["classes"], labels["kinds"], COARSE_FEATURES, *sides]
        self.mention_hidden = nn.Linear(2 * width, 384)
        self.mention_out = nn.Linear(384, sum(self.mention_sizes))
        self.pair_hidden = nn.Linear(PRODUCT_WIDTH, PAIR_WIDTH)
        self.pair_features = nn.Parameter(torch.randn(sum(PAIR_FEATURES), PAIR_WIDTH) * 0.2)
        self.pair_out = nn.Linear(PAIR_WIDTH, 3)  # an antecedent, a part of a split one, and a bridging anchor
        nn.init.constant_(self.pair_out.bias[1:], -4)  # The last two are rare.
        self.dropout = nn.Dropout(0.1)

    def words(self, states: Tensor, batch: Batch) -> Words:
        outputs = self.word_out(self.dropout(functional.gelu(self.word_hidden(states))))
        tags, mention, pointing, as_dependent, as_head = outputs.split(self.word_sizes, -1)
        sentences = batch["sentences"]
        laid_out = pointing.flatten(0, 1).index_select(0, sentences.flatten()).unflatten(0, sentences.shape)
        query, key = laid_out.unflatten(-1, (2, POINTERS, POINTER_WIDTH)).permute(2, 0, 3, 1, 4)
        scores = (query @ key.transpose(-1, -2)).transpose(1, 2).flatten(0, 1)
        scores = scores.index_select(0, batch["slot"].flatten()).unflatten(0, states.shape[:2])
        position = torch.arange(sentences.shape[1], device=states.device)
        distance = position - position[:, None]
        near = torch.einsum("ijr,pr->ipj", one_hot(distance.clamp(-REACH, REACH) + REACH, 2 * REACH + 1), self.offsets)
        near = (one_hot(batch["position"], len(position)) @ near.flatten(1)).unflatten(-1, (POINTERS, -1))
        own, beyond = batch["position"][..., None], position >= batch["length"][..., None]
        barred = torch.stack([beyond, position > own, beyond | (position < own)], 2)
        pointers = (scores.float() / 4 + near).masked_fill(barred, NEVER)
        return Words(states, tags, mention[..., 0].float(), pointers, as_dependent, as_head)

    def relations(self, words: Words, parents: Tensor) -> Tensor:
        return self.relation(functional.relu(words.as_dependent + pick(words.as_head, parents)))

    @torch.no_grad()
    def choices(self, words: Words, batch: Batch) -> Choices:
        pointed = words.pointers.argmax(-1) + batch["sentence_start"][..., None]
        parents, starts, ends = pointed.clamp(max=pointed.shape[1] - 1).unbind(-1)
        return Choices(words.tags.argmax(-1), parents, self.relations(words, parents).argmax(-1), starts, ends)

    def is_verb(self, tags: Tensor) -> Tensor:
        return torch.isin(tags, tags.new_tensor(self.labels["verbs"]))

    def pairs(self, words: Words, priority: Tensor, batch: Batch) -> Pairs:
        """Scores the antecedents of the words whose priority is positive."""
        most = min(priority.shape[1], priority.shape[1] * 2 // 5 + 6)
        best, anchors = priority.masked_fill(batch["length"] == 0, NEVER).topk(most)
        anchors = torch.where(best > 0, anchors, priority.shape[1]).sort().values
        valid = anchors < priority.shape[1]
        anchors = anchors.clamp(max=priority.shape[1] - 1)
        edges = pick(words.pointers[:, :, 1:].argmax(-1) + batch["sentence_start"][..., None], anchors)
        start, end = edges.clamp(max=priority.shape[1] - 1).unbind(-1)
        index = torch.arange(priority.shape[1], device=priority.device)
        inside = ((index >= start[..., None]) & (index <= end[..., None])).float()
        mean = (inside / inside.sum(-1, keepdim=True).clamp(min=1)) @ words.states
        hidden = self.mention_hidden(torch.cat([pick(words.states, anchors), mean], -1))
        outputs = self.mention_out(self.dropout(functional.gelu(hidden))).split(self.mention_sizes, -1)
        classes, kinds, weights, query, key, left, right, as_anaphor, as_antecedent = outputs

        surface = Surface(batch, anchors, start, end)
        coarse = (query @ key.transpose(1, 2)).float() / 8
        for weight, feature in zip(weights.float().unbind(-1), surface.coarse(), strict=True):
            coarse = coarse + weight[..., None] * feature
        coarse = coarse.masked_fill(~((surface.apart > 0) & valid[:, None, :]), NEVER)
        kept, candidates = coarse.topk(min(CANDIDATES, most))
        hidden = self.pair_hidden(left[:, :, None] * pick(right, candidates))
        hidden = hidden + as_anaphor[:, :, None] + pick(as_antecedent, candidates)
        hidden = hidden + surface.fine(candidates) @ self.pair_features
        fine, parts, bridges = self.pair_out(functional.relu(hidden)).float().unbind(-1)
        parts, bridges = (scores.masked_fill(kept < NEVER / 2, NEVER) for scores in (parts, bridges))
        return Pairs(anchors, valid, classes, kinds, coarse, candidates, kept + fine, parts, bridges)


class Surface:
    """What two mentions have in common on the surface: distance, words, voice and nesting."""

    def __init__(self, batch: Batch, anchors: Tensor, start: Tensor, end: Tensor) -> None:
        self.anchors, self.start, self.end = anchors, start, end
        self.head, self.voice, self.sentence = (pick(batch[n], anchors) for n in ("keys", "voices", "sentence"))
        around = anchors[..., None] + torch.arange(BAG.start, BAG.stop, device=anchors.device)
        inside = (around >= start[..., None]) & (around <= end[..., None])
        self.bag = pick(batch["keys"], around.clamp(0, batch["keys"].shape[1] - 1)) * inside
        names = torch.cat([self.bag, pick(batch["initials"], anchors)[..., None]], -1).int()
        order = torch.arange(anchors.shape[1], device=anchors.device)
        self.apart = order[:, None] - order
        head = self.head.int()
        self.same = (head[:, :, None] == head[:, None, :]) & (head != 0)[:, :, None]
        self.named = (head[:, :, None, None] == names[:, None]).any(-1) & (head != 0)[:, :, None]

    def coarse(self) -> list[Tensor]:
        return [bucket(self.apart) / -2, self.same * 2.0, self.named * 2.0, self.named.transpose(1, 2) * 2.0]

    def fine(self, candidates: Tensor) -> Tensor:
        def both(values: Tensor) -> tuple[Tensor, Tensor]:
            return values[:, :, None], pick(values, candidates)

        def at(matrix: Tensor) -> Tensor:
            return matrix.gather(2, candidates).long()

        (anchor, other), (bag, other_bag) = both(self.anchors), both(self.bag)
        equal = bag[..., :, None] == other_bag[..., None, :]
        found, other_found = equal.any(-1), equal.any(-2)
        shared = (found & (bag != 0)).sum(-1).clamp(max=3)
        extra, other_extra = (~found & (bag != 0)).any(-1), (~other_found & (other_bag != 0)).any(-1)
        voice, other_voice = both(self.voice)
        contains, contained = other >= self.start[..., None], anchor <= pick(self.end, candidates)
        features = [
            bucket(anchor - other),
            bucket(torch.sub(*both(self.sentence))),
            bucket(self.apart.expand(len(candidates), -1, -1).gather(2, candidates)),
            at(self.same) + 2 * at(self.named) + 4 * at(self.named.transpose(1, 2)),
            shared + 4 * extra + 8 * other_extra,
            (voice != 0) + 2 * (other_voice != 0) + ((voice == other_voice) & (voice != 0)).long(),
            torch.where(contained, 2, contains.long()),
        ]
        return torch.cat([one_hot(f, size) for f, size in zip(features, PAIR_FEATURES, strict=True)], -1)


class Network(nn.Module):
    def __init__(self, encoder: Encoder, labels: dict[str, Any], view: str) -> None:
        """`view` names the word pieces and windows that this encoder reads: small or large."""
        super().__init__()
        self.encoder, self.heads, self.view = encoder, Heads(encoder.width, labels), view

    def states(self, batch: Batch) -> Tensor:
        """The encoder's output at the first piece of each word."""
        pieces, shapes, present, rows = (batch[f"{self.view}_{n}"] for n in ("pieces", "shapes", "present", "rows"))
        states = self.encoder(pieces, shapes, present > 0).flatten(0, 1)
        return states.index_select(0, rows.flatten()).unflatten(0, rows.shape)

    def words(self, batch: Batch) -> Words:
        return self.heads.words(self.states(batch), batch)
