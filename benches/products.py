#!/usr/bin/env python3
"""Times matrix products in gradloom, the `gemm` crate and NumPy's OpenBLAS, in turns.

It needs NumPy, and builds `products` under $CARGO_TARGET_DIR. Each figure is the best of all runs.
"""

import os
import subprocess
import time
import timeit
from pathlib import Path

# These would keep OpenBLAS from choosing its best kernels.
os.environ.pop("OPENBLAS_CORETYPE", None)
os.environ.pop("OPENBLAS_L2_SIZE", None)

import numpy as np  # noqa: E402

ROUNDS = 3
# The batch, m, n, k, and which operands are transposed.
SHAPES = [
    (1, 1024, 1024, 1024, "nn"),
    (1, 1024, 1024, 1024, "nt"),
    (1, 1024, 1024, 1024, "tn"),
    (1, 257, 383, 511, "nn"),
    (1, 8192, 48, 96, "nn"),
    (1, 96, 48, 8192, "tn"),
    (1, 16, 2048, 1024, "nt"),
    (64, 128, 128, 32, "nt"),
    (1, 1, 2048, 2048, "nn"),
    (1, 1, 2048, 2048, "nt"),
]


def openblas(batch: int, m: int, n: int, k: int, form: str) -> float:
    def operand(letter: str, rows: int, columns: int) -> np.ndarray:
        if letter == "t":
            return np.ones((batch, columns, rows), np.float32).swapaxes(1, 2)
        return np.ones((batch, rows, columns), np.float32)

    a, b = operand(form[0], m, k), operand(form[1], k, n)
    out = a @ b
    seconds = min(timeit.repeat(lambda: np.matmul(a, b, out=out), number=1, repeat=60))
    # Its threads spin for a while.
    time.sleep(0.2)
    return seconds


def main() -> None:
    folder = Path(__file__).resolve().parent / "products"
    print(f"{'GFLOP/s':32}{'gradloom':>10}{'gemm':>10}{'OpenBLAS':>10}")
    for shape in SHAPES:
        command = ["cargo", "run", "--quiet", "--release", "--", *map(str, shape)]
        rounds = [
            [*map(float, subprocess.check_output(command, cwd=folder).split()), openblas(*shape)]
            for _ in range(ROUNDS)
        ]
        work = 2e-9 * shape[0] * shape[1] * shape[2] * shape[3]
        rates = "".join(f"{work / min(times):10.0f}" for times in zip(*rounds, strict=True))
        print(f"{shape!s:32}{rates}", flush=True)


if __name__ == "__main__":
    main()
