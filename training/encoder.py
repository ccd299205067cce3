"""A BERT encoder with one more input, the shape of each word. It holds MiniLM and RoBERTa alike."""

import json
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

SHAPES = 16
# Attention is three times as quick in blocks that fit the processor's cache.
SCORES_IN_CACHE = 2**20
PRETRAINED_NAMES = {
    "out": "attention.output.dense",
    "norm1": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "norm2": "output.LayerNorm",
}


def attention(query: Tensor, key: Tensor, value: Tensor, present: Tensor) -> Tensor:
    if query.is_cuda:
        return functional.scaled_dot_product_attention(query, key, value, present)
    # On a processor, plain products train much faster than PyTorch's fused kernel.
    bias = torch.where(present, 0, -1e4).to(query.dtype).expand(-1, query.shape[1], -1, -1).flatten(0, 1)
    heads = max(1, SCORES_IN_CACHE // query.shape[2] ** 2)
    blocks = zip(bias.split(heads), *(part.flatten(0, 1).split(heads) for part in (query, key, value)), strict=True)
    scale = query.shape[-1] ** -0.5
    return torch.cat([torch.baddbmm(b, q, k.mT, alpha=scale).softmax(-1) @ v for b, q, k, v in blocks]).view_as(query)


class Packing:
    """Only attention needs windows of one length. Everything else works on the pieces without the padding."""

    def __init__(self, present: Tensor) -> None:
        self.present = present
        kept = present.flatten().nonzero()[:, 0]
        # Each new number of rows costs a newly compiled kernel, so there should be few.
        self.kept = functional.pad(kept, (0, -len(kept) % 32))
        self.slots = (present.flatten().cumsum(0) - 1).clamp(min=0)

    def pack(self, windows: Tensor) -> Tensor:
        return windows.flatten(0, 1).index_select(0, self.kept)

    def unpack(self, rows: Tensor) -> Tensor:
        return rows.index_select(0, self.slots).unflatten(0, self.present.shape)


class Layer(nn.Module):
    def __init__(self, width: int, heads: int, inner: int, epsilon: float) -> None:
        super().__init__()
        self.heads = heads
        self.qkv, self.out = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.up, self.down = nn.Linear(width, inner), nn.Linear(inner, width)
        self.norm1, self.norm2 = nn.LayerNorm(width, epsilon), nn.LayerNorm(width, epsilon)
        self.dropout = nn.Dropout(0.1)

    def forward(self, states: Tensor, packing: Packing) -> Tensor:
        qkv = packing.unpack(self.qkv(states))
        query, key, value = qkv.unflatten(-1, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        attended = attention(query, key, value, packing.present[:, None, None, :])
        states = self.norm1(states + self.dropout(self.out(packing.pack(attended.transpose(1, 2).flatten(2)))))
        return self.norm2(states + self.dropout(self.down(functional.gelu(self.up(states)))))


class Embedding(nn.Module):
    def __init__(self, words: Tensor, positions: Tensor, epsilon: float) -> None:
        super().__init__()
        # Words stay frozen, so that those which the corpora lack keep their place among the rest.
        # Without their mean they round with less error.
        self.pretrained_words = words - words.mean(0)
        self.words = nn.Parameter(self.pretrained_words.clone(), requires_grad=False)
        self.positions = nn.Parameter(positions + words.mean(0))
        self.shapes = nn.Parameter(torch.zeros(SHAPES, words.shape[1]))
        self.norm = nn.LayerNorm(words.shape[1], epsilon)

    def forward(self, pieces: Tensor, shapes: Tensor) -> Tensor:
        shaped = one_hot(shapes, SHAPES) @ self.shapes
        return self.norm(self.words[pieces] + self.positions[: pieces.shape[1]] + shaped)


def one_hot(indices: Tensor, size: int) -> Tensor:
    """As a matrix product, a small table has a far quicker gradient than as an embedding."""
    return (indices[..., None] == torch.arange(size, device=indices.device)).float()


class Encoder(nn.Module):
    def __init__(self, folder: Path, rows: list[int] | None) -> None:
        """Loads a Hugging Face checkpoint, keeping the given rows of its vocabulary."""
        super().__init__()
        config = json.loads((folder / "config.json").read_text())
        stored = load_file(folder / "model.safetensors")
        weights = {name.removeprefix("roberta."): tensor.float() for name, tensor in stored.items()}
        self.width: int = config["hidden_size"]
        epsilon = config["layer_norm_eps"]
        words = weights["embeddings.word_embeddings.weight"]
        first_position = 2 if config["model_type"] == "roberta" else 0
        positions = weights["embeddings.position_embeddings.weight"][first_position:]
        positions = positions + weights["embeddings.token_type_embeddings.weight"][0]
        self.embed = Embedding(words if rows is None else words[rows], positions, epsilon)
        self.embed.norm.load_state_dict({k: weights[f"embeddings.LayerNorm.{k}"] for k in ("weight", "bias")})
        self.left_alone = 0  # how many of the lowest layers the next gradient does not reach
        self.layers = nn.ModuleList()
        for index in range(config["num_hidden_layers"]):
            layer = Layer(self.width, config["num_attention_heads"], config["intermediate_size"], epsilon)
            layer.load_state_dict(layer_state(weights, f"encoder.layer.{index}"))
            self.layers.append(layer)

    def forward(self, pieces: Tensor, shapes: Tensor, present: Tensor) -> Tensor:
        packing = Packing(present)
        states = packing.pack(self.embed(pieces, shapes))
        if torch.is_autocast_enabled("cpu"):
            states = states.bfloat16()
        for depth, layer in enumerate(self.layers):
            with torch.set_grad_enabled(torch.is_grad_enabled() and depth >= self.left_alone):
                states = layer(states, packing)
        return packing.unpack(states)


def layer_state(weights: dict[str, Tensor], prefix: str) -> dict[str, Tensor]:
    state = {}
    for kind in ("weight", "bias"):
        parts = [weights[f"{prefix}.attention.self.{part}.{kind}"] for part in ("query", "key", "value")]
        state[f"qkv.{kind}"] = torch.cat(parts)
        for ours, theirs in PRETRAINED_NAMES.items():
            state[f"{ours}.{kind}"] = weights[f"{prefix}.{theirs}.{kind}"]
    return state
