"""Times a workload in PyTorch. This file defines the six that every peer has.

usage: torch_peer.py WORKLOAD [--compile] [--device cuda] [--scale N] [--steps N]

Prints one JSON line: `ms`, the median step time after three warm-up steps, and
`loss`, the loss of the third step. Inputs and weights come from `noise`, so every
implementation must print the same `loss` to a relative 1e-3: that is the proof
that it did the same work. Where the steps differ in size, or with --steps, `ms` is
the mean of a fixed number of steps, which are the same in every implementation.
"""

import argparse
import json
import statistics
import time

import torch
import torch.nn.functional as F
from torch import Tensor

from torch_dynamic import episode, experts, sampled, tagger, trees
from torch_large import gpt2, matmul
from torch_models import decode, depthwise, llama, lstm, policy, resnet, varlen
from torch_source import Layer, Loss, Source
from torch_varied import bert, bottleneck, gat, recommender, unet, vit, wide, words

WARM_UP_STEPS = 3
MIN_STEPS = 5
MIN_SECONDS = 2.0
DYNAMIC_STEPS = 300


def tiny(s: Source) -> Loss:
    """900 ops on 16 numbers: the cost of dispatch and of the graph itself."""
    x0, a, b = s.data(16), s.param(16, shift=1.0), s.param(16)

    def loss() -> Tensor:
        x = x0
        for _ in range(300):
            x = torch.tanh(x * a + b)
        return x.square().mean()

    return loss


def snake(s: Source) -> Loss:
    """The five-op snake activation on 25 MB, with gradients for x, a and inv_b."""
    x, target = s.param(4 * s.scale, 192, 8192, scale=3.0), s.data(4 * s.scale, 192, 8192)
    activation = s.snake(192)
    return lambda: (activation(x) - target).square().mean()


def mlp(s: Source) -> Loss:
    x, y = s.data(128 * s.scale, 784), s.labels(128 * s.scale, classes=10)
    l1, l2, l3 = s.linear(784, 512), s.linear(512, 256), s.linear(256, 10)
    return lambda: F.cross_entropy(l3(F.relu(l2(F.relu(l1(x))))), y)


def cnn(s: Source) -> Loss:
    x, y = s.data(64 * s.scale, 1, 28, 28), s.labels(64 * s.scale, classes=10)
    c1, c2 = s.conv(1, 32, 3, 3, padding=1), s.conv(32, 64, 3, 3, padding=1)
    l1, l2 = s.linear(3136, 128), s.linear(128, 10)

    def loss() -> Tensor:
        h = F.max_pool2d(F.relu(c1(x)), 2)
        h = F.max_pool2d(F.relu(c2(h)), 2)
        return F.cross_entropy(l2(F.relu(l1(h.flatten(1)))), y)

    return loss


def gpt(s: Source) -> Loss:
    batch, length, width, heads, vocab = 8 * s.scale, 128, 128, 4, 256
    tokens, y = s.labels(batch, length, classes=vocab), s.labels(batch * length, classes=vocab)
    embedding, position = s.param(vocab, width), s.param(length, width)

    def block() -> Layer:
        n1, q, k, v, out = s.norm(width), *(s.linear(width, width) for _ in range(4))
        n2, up, down = s.norm(width), s.linear(width, 4 * width), s.linear(4 * width, width)

        def forward(x: Tensor) -> Tensor:
            h = n1(x)
            qkv = (p(h).reshape(batch, length, heads, -1).transpose(1, 2) for p in (q, k, v))
            h = F.scaled_dot_product_attention(*qkv, is_causal=True)
            x = x + out(h.transpose(1, 2).reshape(batch, length, width))
            return x + down(F.gelu(up(n2(x))))

        return forward

    blocks, norm, head = [block() for _ in range(4)], s.norm(width), s.linear(width, vocab)

    def loss() -> Tensor:
        x = F.embedding(tokens, embedding) + position
        for forward in blocks:
            x = forward(x)
        return F.cross_entropy(head(norm(x)).flatten(0, 1), y)

    return loss


def vocoder(s: Source) -> Loss:
    """Three dilated residual units with snake activations, as in neural audio decoders."""
    x0, target = s.data(4 * s.scale, 32, 8192), s.data(4 * s.scale, 32, 8192)
    units = [
        (s.snake(32), s.conv(32, 32, 7, padding=3 * d, dilation=d), s.snake(32), s.conv(32, 32, 1))
        for d in (1, 3, 9)
    ]

    def loss() -> Tensor:
        x = x0
        for s1, c1, s2, c2 in units:
            x = x + c2(s2(c1(s1(x))))
        return (x - target).square().mean()

    return loss


SHARED = (tiny, snake, mlp, cnn, gpt, vocoder)
OTHERS = (resnet, depthwise, lstm, llama, varlen, decode, policy, matmul, gpt2)
DYNAMIC = (tagger, experts, trees, sampled, episode)
VARIED = (vit, bert, words, wide, bottleneck, unet, gat, recommender)
WORKLOADS = {f.__name__: f for f in (*SHARED, *OTHERS, *DYNAMIC, *VARIED)}
WITHOUT_OPTIMIZER = ("tiny", "snake", "decode", "policy", "matmul")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("workload", choices=WORKLOADS)
    parser.add_argument("--compile", action="store_true")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--scale", type=int, default=1)
    parser.add_argument("--steps", type=int)
    args = parser.parse_args()
    torch.backends.cudnn.allow_tf32 = False

    source = Source(args.device, args.scale)
    loss_of = WORKLOADS[args.workload](source)
    if args.compile:
        loss_of = torch.compile(loss_of)
    # A group may be empty, unlike a plain list.
    groups = [{"params": source.params}]
    optimizer = torch.optim.AdamW(groups, lr=1e-3, eps=1e-8, weight_decay=0.01, fused=True)

    def step() -> tuple[float, float]:
        start = time.perf_counter()
        optimizer.zero_grad()
        loss = loss_of()
        if loss.requires_grad:
            loss.backward()
        if args.workload not in WITHOUT_OPTIMIZER:
            optimizer.step()
        return loss.item(), (time.perf_counter() - start) * 1e3

    warm_up = [step() for _ in range(WARM_UP_STEPS)]
    if steps := args.steps or (WORKLOADS[args.workload] in DYNAMIC and DYNAMIC_STEPS):
        ms = statistics.mean(step()[1] for _ in range(steps))
    else:
        times: list[float] = []
        while len(times) < MIN_STEPS or sum(times) < MIN_SECONDS * 1e3:
            times.append(step()[1])
        ms = statistics.median(times)
    print(
        json.dumps(
            {
                "workload": args.workload,
                "ms": ms,
                "first_ms": warm_up[0][1],
                "loss": warm_up[-1][0],
            }
        )
    )


if __name__ == "__main__":
    main()
