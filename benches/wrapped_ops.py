"""Times two ops of `examples/spec-ops` inside PyTorch against the same formulas in eager PyTorch.

Each figure is the median of a forward and a backward pass, with the exchange of tensors.
It needs the packages torch and gradloom.
"""

import statistics
import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor

import gradloom


def snake(x: Tensor, alpha: Tensor) -> Tensor:
    return x + (alpha * x).sin().square() / (alpha + 1e-9)


def focal_loss(logits: Tensor, targets: Tensor) -> Tensor:
    p = logits.sigmoid()
    miss = p * (1 - targets) + (1 - p) * targets
    loss = torch.nn.functional.binary_cross_entropy_with_logits(logits, targets, reduction="none")
    return ((0.25 * targets + 0.75 * (1 - targets)) * miss**2 * loss).mean()


def milliseconds(function: Callable[..., Tensor], inputs: list[Tensor]) -> float:
    times, grad = [], torch.randn_like(function(*inputs))
    for _ in range(15):
        start = time.perf_counter()
        torch.autograd.grad(function(*inputs), [it for it in inputs if it.requires_grad], grad)
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times[2:])


def main() -> None:
    ops = gradloom.load_ops(Path(__file__).parents[1] / "examples/spec-ops/ops.toml")
    for length in 2048, 32768:
        x = torch.randn(8, 64, length, requires_grad=True)
        alpha, targets = (
            (torch.rand(64, 1) + 0.5).requires_grad_(),
            (torch.rand_like(x) < 0.1).float(),
        )
        for eager, inputs in (snake, [x, alpha]), (focal_loss, [x, targets]):
            wrapped = gradloom.torch.wrap(getattr(ops, eager.__name__))
            theirs, ours = milliseconds(eager, inputs), milliseconds(wrapped, inputs)
            times = f"{theirs:.1f} ms eager, {ours:.1f} ms wrapped"
            print(f"{eager.__name__} on {x.numel()}: {times}, {theirs / ours:.1f}x")


if __name__ == "__main__":
    main()
