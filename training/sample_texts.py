"""Has a small language model continue openings from the corpora, for the teacher to label.

The unlabelled novels are all old fiction. These texts bring the words of news, science and biography.
"""

import argparse
import json
import random
import time
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

OPENING_PIECES, NEW_PIECES = 16, 304


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("openings", type=Path, help="one a line")
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--batch", type=int, default=2048)
    args = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    if device == "cuda":
        torch.backends.cuda.enable_cudnn_sdp(False)
    tokenizer = AutoTokenizer.from_pretrained(args.model)
    model = AutoModelForCausalLM.from_pretrained(args.model, dtype=torch.bfloat16).to(device)
    encoded = tokenizer(args.openings.read_text(encoding="utf-8").splitlines())["input_ids"]
    openings = [ids[:OPENING_PIECES] for ids in encoded if len(ids) >= OPENING_PIECES]
    deadline = time.monotonic() + 60 * args.minutes
    while time.monotonic() < deadline:
        pieces, past = [torch.tensor(random.choices(openings, k=args.batch), device=device)], None
        for _ in range(NEW_PIECES):
            output = model(pieces[-1], past_key_values=past, use_cache=True, logits_to_keep=1)
            past, logits = output.past_key_values, output.logits[:, -1]
            logits[:, tokenizer.eos_token_id] = -torch.inf
            best, ids = logits.topk(60)
            pieces.append(ids.gather(1, (best.float() / 0.9).softmax(-1).multinomial(1)))
        for text in tokenizer.batch_decode(torch.cat(pieces, 1).tolist(), skip_special_tokens=True):
            print(json.dumps(text[: text.rfind(". ") + 1]))


if __name__ == "__main__":
    main()
