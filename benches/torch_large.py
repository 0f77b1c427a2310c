"""Workloads of a size that only a GPU can time."""

import torch
import torch.nn.functional as F
from torch import Tensor

from torch_source import Layer, Loss, Source


def matmul(s: Source) -> Loss:
    """A chain of eight products of 4096 x 4096 matrices, in f32."""
    start, factor = s.data(4096 * s.scale, 4096), s.data(4096, 4096, scale=0.027)

    def loss() -> Tensor:
        x = start
        for _ in range(8):
            x = x @ factor
        return x.square().mean()

    return loss


def gpt2(s: Source) -> Loss:
    """GPT-2 with 124M parameters, in f16 with f32 master weights."""
    batch, length, width, heads, vocab = 8 * s.scale, 1024, 768, 12, 50304
    tokens, y = s.labels(batch, length, classes=vocab), s.labels(batch * length, classes=vocab)
    embedding, position = s.param(vocab, width, scale=0.035), s.param(length, width, scale=0.035)

    def block() -> Layer:
        n1, qkv, out = s.norm(width), s.linear(width, 3 * width), s.linear(width, width)
        n2, up, down = s.norm(width), s.linear(width, 4 * width), s.linear(4 * width, width)

        def forward(x: Tensor) -> Tensor:
            parts = qkv(n1(x)).chunk(3, 2)
            split = (part.unflatten(-1, (heads, -1)).transpose(1, 2) for part in parts)
            h = F.scaled_dot_product_attention(*split, is_causal=True)
            x = x + out(h.transpose(1, 2).flatten(2))
            return x + down(F.gelu(up(n2(x))))

        return forward

    blocks, norm = [block() for _ in range(12)], s.norm(width)

    def loss() -> Tensor:
        with torch.autocast(s.device, torch.float16):
            x = F.embedding(tokens, embedding) + position
            for forward in blocks:
                x = forward(x)
            # The factor keeps small gradients within the range of f16.
            return F.cross_entropy(F.linear(norm(x), embedding).flatten(0, 1), y) * 1024

    return loss
