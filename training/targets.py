"""What each word should be given, from a corpus's marks or from the teacher. One loss serves both."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from batches import IGNORED, MOST_PARTS
from network import NEVER, Batch, Choices, Heads, Network, Pairs, Words, pick

UNMARKED, NEW_ENTITY, UNSURE = -1, -3, -4  # an expletive has the chain -2
GOALS = 3
IDENTITY = 0
# An anchor is looked for among this many of a span's first words.
ANCHOR_REACH = 20
# Clauses and split antecedents are rare, and would otherwise be learned as never happening.
CLAUSE_WEIGHT, PART_WEIGHT = 3, 4
# The engine offers doubtful mentions to the pair scorer, so it learns from every word with a tenth of a chance.
DOUBTFUL_FROM = math.log(0.1 / 0.9)


@dataclass(frozen=True)
class Scheme:
    """What a corpus's marks, and their absence, can be trusted to say."""

    all_mentions: bool = False
    spans: bool = False
    links_predicates: bool = True
    bridges: bool = False
    terse: bool = False


SCHEMES = {
    "gum": Scheme(all_mentions=True, spans=True, bridges=True),
    "generated": Scheme(spans=True, terse=True),
    "written": Scheme(spans=True, bridges=True, terse=True),
    "winogrande": Scheme(links_predicates=False, terse=True),
    "litbank": Scheme(links_predicates=False),
    "gap": Scheme(links_predicates=False),
}


def first_words(start: Tensor, end: Tensor) -> Tensor:
    return (start[..., None] + torch.arange(ANCHOR_REACH, device=start.device)).minimum(end[..., None])


@torch.no_grad()
def likeliest_anchors(heads: Heads, words: Words, chosen: Choices, batch: Batch) -> tuple[Tensor, Tensor]:
    """For a corpus without trees: the anchor of each span, and the other words that would claim one of the spans.

    The network's own tree narrows the choice. Without it, a habit such as anchoring on "Mr" feeds on itself.
    """
    start, end = batch["marked_start"].clamp(min=0), batch["marked_end"].clamp(min=0)
    # A conjunction or a comma anchors a coordination, but not one of clauses.
    joins = (chosen.relations == heads.labels["cc"]) | (chosen.relations == heads.labels["punct"])
    joins = joins & ~pick(heads.is_verb(chosen.tags), chosen.parents)
    first, last, word = start[..., None], end[..., None], first_words(start, end)
    parent = pick(chosen.parents, word)
    depends = (parent >= first) & (parent <= last) & (parent != word) & ~pick(joins, word)
    edges = pick(words.pointers[:, :, 1:].log_softmax(-1), word)
    wanted = torch.stack([start, end], -1)[:, :, None] - pick(batch["sentence_start"], word)[..., None]
    fit = edges.gather(-1, wanted.clamp(0, edges.shape[-1] - 1)[..., None]).clamp(min=-6).sum((-1, -2))
    fit = fit + 2 * functional.logsigmoid(pick(words.mention, word)).clamp(min=-6) - 30 * depends
    claims = depends & (pick(chosen.starts, word) == first) & (pick(chosen.ends, word) == last)
    rivals = torch.zeros_like(chosen.parents).scatter_add(1, word.flatten(1), claims.flatten(1).long()) > 0
    return word.gather(-1, fit.argmax(-1, keepdim=True))[..., 0], rivals


def clauses(heads: Heads, chosen: Choices, is_verb: Tensor, anchors: Tensor, batch: Batch) -> Tensor:
    """Which marks are clauses: the anchor is a verb, or has its copula within the span."""
    word = first_words(batch["marked_start"].clamp(min=0), batch["marked_end"].clamp(min=0))
    is_copula = pick(chosen.relations, word) == heads.labels["cop"]
    return pick(is_verb, anchors) | (is_copula & (pick(chosen.parents, word) == anchors[..., None])).any(-1)


def implied_kinds(heads: Heads, is_clause: Tensor, batch: Batch) -> Tensor:
    """For a corpus that does not type its links: a clause link after a clause, and identity for any other pronoun."""
    chain, order = batch["marked_chain"], torch.arange(is_clause.shape[1], device=is_clause.device)
    earlier = (chain[:, :, None] == chain[:, None]) & (chain >= 0)[..., None] & (order < order[:, None])
    previous = torch.where(earlier, order, -1).amax(-1)
    kinds = torch.where(batch["marked_start"] == batch["marked_end"], IDENTITY, IGNORED)
    kinds = torch.where(pick(is_clause, previous.clamp(min=0)), heads.labels["clause_link"], kinds)
    return torch.where(previous >= 0, kinds, IGNORED)


def from_marks(heads: Heads, words: Words, batch: Batch, scheme: Scheme) -> Batch:
    present, size = batch["marked_start"] >= 0, words.mention.shape[1]
    chosen = heads.choices(words, batch)
    is_verb = heads.is_verb(chosen.tags) & (batch["length"] > 0)
    if scheme.all_mentions:
        anchors, known = batch["marked_anchor"].clamp(min=0), batch["length"] > 0
    else:
        anchors, known = likeliest_anchors(heads, words, chosen, batch)
    is_clause = clauses(heads, chosen, is_verb, anchors, batch)
    batch = batch | {"marked_clause": is_clause.long()}
    if scheme.spans and not scheme.all_mentions:
        # These texts mark every clause that is taken up, so any other verb is known to anchor nothing.
        known = known | is_verb
        batch["marked_kind"] = implied_kinds(heads, is_clause, batch)
    anchors = torch.where(present, anchors, size)
    marks = torch.arange(anchors.shape[1], device=anchors.device).expand_as(anchors)
    mark = anchors.new_full((len(anchors), size + 1), -1).scatter(1, anchors, marks)[:, :size]

    def spread(name: str, otherwise: int) -> Tensor:
        values = pick(batch[f"marked_{name}"], mark.clamp(min=0))
        return torch.where((mark >= 0).view(*mark.shape, *[1] * (values.dim() - 2)), values, otherwise)

    chain = spread("chain", UNMARKED)
    refers = chain >= 0
    known = torch.where(mark >= 0, scheme.spans, known)
    kind = spread("kind", IGNORED)
    weight = torch.where(kind == heads.labels["clause_link"], CLAUSE_WEIGHT, 1)
    targets = {
        "mention": torch.where(known, refers.float(), -1),
        "mention_weight": torch.where(spread("clause", 0) > 0, CLAUSE_WEIGHT, 1),
        "forced": refers,
        "chain": chain,
        "goals": torch.where(refers, chain, NEW_ENTITY)[..., None],
        "shares": ((refers | scheme.all_mentions) * weight)[..., None].float(),
        "class": spread("class", IGNORED),
        "kind": kind,
    }
    if scheme.bridges:
        bridge = spread("bridge", IGNORED)
        targets["bridge_goals"], targets["bridge_shares"] = bridge[..., None], (bridge != IGNORED)[..., None].float()
    if scheme.spans:
        targets["parts"] = spread("parts", IGNORED)
        for edge in ("start", "end"):
            targets[edge] = torch.where(refers, spread(edge, 0) - batch["sentence_start"], IGNORED)
    return targets


def with_new_entity(scores: Tensor) -> Tensor:
    """Log probabilities, with "no antecedent", whose score is 0, in the first column."""
    return functional.pad(scores, (1, 0)).log_softmax(-1)


def best_chains(pairs: Pairs) -> Tensor:
    """Each mention's chain, named by its first mention, when every mention takes its best antecedent."""
    score, best = pairs.scores.max(-1, keepdim=True)
    own = torch.arange(score.shape[1], device=score.device)
    chain = torch.where(score[..., 0] > 0, pairs.candidates.gather(-1, best)[..., 0], own)
    for _ in range(score.shape[1].bit_length()):
        chain = chain.gather(1, chain)
    return chain


def from_teacher(teacher: Network, batch: Batch) -> Batch:
    """Hard labels for syntax, and the teacher's own probabilities for mentions and chains."""
    words = teacher.words(batch)
    real, size = batch["length"] > 0, words.mention.shape[1]
    pairs = teacher.heads.pairs(words, words.mention - DOUBTFUL_FROM, batch)
    best, chain = teacher.heads.choices(words, batch), best_chains(pairs)
    theirs = pick(chain, pairs.candidates)
    by_chain = pairs.scores.new_zeros(*chain.shape, chain.shape[1] + MOST_PARTS)
    strength, parts = by_chain.scatter_reduce(2, theirs, pairs.parts, "amax").topk(MOST_PARTS)
    anchors = torch.where(pairs.valid, pairs.anchors, size)

    def spread(values: Tensor, otherwise: float) -> Tensor:
        dense = values.new_full((len(values), size + 1, *values.shape[2:]), otherwise)
        index = anchors.view(*anchors.shape, *[1] * (values.dim() - 2)).expand_as(values)
        return dense.scatter(1, index, values)[:, :size]

    def likeliest_chains(scores: Tensor) -> tuple[Tensor, Tensor]:
        """The goals, of which the first is "none", and the teacher's chance of each."""
        chances = with_new_entity(scores).exp()
        shares, goals = by_chain.scatter_add(2, theirs, chances[..., 1:]).topk(GOALS - 1)
        goals, shares = functional.pad(goals, (1, 0), value=NEW_ENTITY), torch.cat([chances[..., :1], shares], -1)
        return spread(goals, NEW_ENTITY), spread(shares, 1 / GOALS)

    chosen = spread(pairs.valid, False)
    (goals, shares), (bridge_goals, bridge_shares) = likeliest_chains(pairs.scores), likeliest_chains(pairs.bridges)
    return {
        "tags": torch.where(real, best.tags, IGNORED),
        "parents": torch.where(real, best.parents - batch["sentence_start"], IGNORED),
        "relations": torch.where(real, best.relations, IGNORED),
        "mention": torch.where(real, words.mention.sigmoid(), -1),
        "forced": chosen,
        "start": torch.where(chosen, best.starts - batch["sentence_start"], IGNORED),
        "end": torch.where(chosen, best.ends - batch["sentence_start"], IGNORED),
        "class": spread(pairs.classes.argmax(-1), IGNORED),
        "kind": torch.where(shares[..., 0] < 0.5, spread(pairs.kinds.argmax(-1), IGNORED), IGNORED),
        "chain": spread(chain, UNMARKED),
        "goals": goals,
        "shares": shares,
        "bridge_goals": bridge_goals,
        "bridge_shares": bridge_shares,
        "parts": spread(torch.where(strength > 0, parts, IGNORED), IGNORED),
    }


def label_loss(logits: Tensor, labels: Tensor) -> Tensor:
    """The mean over the labels that are given and possible."""
    labels = labels.flatten()
    given = (labels >= 0) & (labels < logits.shape[-1])
    losses = functional.cross_entropy(logits.flatten(0, 1).float(), labels * given, reduction="none")
    given = given & (losses < -NEVER / 2)
    return (losses * given).sum() / given.sum().clamp(min=1)


def chain_loss(scores: Tensor, chains: Tensor, goals: Tensor, shares: Tensor) -> Tensor:
    """Any member of a goal chain is a right antecedent; where none is on offer, "no antecedent" is."""
    chances = with_new_entity(scores).exp()
    right = (chains[:, :, None, :] == goals[..., None]) & (scores > NEVER / 2)[:, :, None, :]
    mass = torch.where(right.any(-1), (chances[:, :, None, 1:] * right).sum(-1), chances[..., :1])
    return -((mass + 1e-12).log() * shares).sum() / shares.sum().clamp(min=1)


def coreference_losses(pairs: Pairs, targets: Batch, scheme: Scheme) -> dict[str, Tensor]:
    chain, goals = pick(targets["chain"], pairs.anchors), pick(targets["goals"], pairs.anchors)
    shares = pick(targets["shares"], pairs.anchors) * pairs.valid[..., None]
    if not scheme.links_predicates:
        shares = shares * (pairs.kinds.argmax(-1, keepdim=True) == IDENTITY)
    theirs = pick(chain, pairs.candidates)
    coarse = pairs.coarse.masked_fill(chain[:, None] == UNSURE, NEVER)
    scores = pairs.scores.masked_fill(theirs == UNSURE, NEVER)
    losses = {
        "links": 3 * chain_loss(scores, theirs, goals, shares),
        "coarse": 0.7 * chain_loss(coarse, chain[:, None], goals, shares),
    }
    for name, logits in (("class", pairs.classes), ("kind", pairs.kinds)):
        losses[name] = 0.4 * label_loss(logits, torch.where(pairs.valid, pick(targets[name], pairs.anchors), IGNORED))
    if "parts" in targets:
        is_part = (theirs[..., None] == pick(targets["parts"], pairs.anchors)[:, :, None]).any(-1)
        counted = (pairs.parts > NEVER / 2) & (pairs.valid & (chain >= 0))[..., None]
        wrong = functional.binary_cross_entropy_with_logits(pairs.parts, is_part.float(), reduction="none")
        losses["parts"] = (wrong * counted * torch.where(is_part, PART_WEIGHT, 1)).sum() / pairs.valid.sum().clamp(
            min=1
        )
    if "bridge_goals" in targets:
        goals, shares = (pick(targets[f"bridge_{name}"], pairs.anchors) for name in ("goals", "shares"))
        # Few of the written texts mark bridging. The loss shrinks with their share, so that they do not rule a batch.
        shares = shares * pairs.valid[..., None]
        losses["bridges"] = (
            2
            * chain_loss(pairs.bridges, theirs, goals, shares)
            * (shares.sum() / pairs.valid.sum().clamp(min=1)).sqrt()
        )
    return losses


def losses(network: Network, batch: Batch, scheme: Scheme | None) -> dict[str, Tensor]:
    """With a scheme, the targets come from the batch's marks; without, they are in the batch already."""
    words = network.words(batch)
    targets = batch | from_marks(network.heads, words, batch, scheme) if scheme else batch
    found: dict[str, Tensor] = {}
    if "tags" in targets:
        parents = targets["parents"].clamp(min=0) + batch["sentence_start"]
        found["tags"] = 0.5 * label_loss(words.tags, targets["tags"])
        found["parents"] = label_loss(words.pointers[:, :, 0], targets["parents"])
        found["relations"] = label_loss(network.heads.relations(words, parents), targets["relations"])
    if "mention" not in targets:
        return found
    known = targets["mention"] >= 0
    wrong = functional.binary_cross_entropy_with_logits(words.mention, targets["mention"] * known, reduction="none")
    found["mention"] = 3 * (wrong * known * targets.get("mention_weight", 1)).sum() / (batch["length"] > 0).sum()
    for pointer, edge in enumerate(("start", "end"), 1):
        if edge in targets:
            found[edge] = 0.4 * label_loss(words.pointers[:, :, pointer], targets[edge])
    pairs = network.heads.pairs(words, words.mention.detach() - DOUBTFUL_FROM + 100 * targets["forced"], batch)
    return found | coreference_losses(pairs, targets, scheme or Scheme())
