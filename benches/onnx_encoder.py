"""Times the runs of `onnx/examples/text_encoder.rs` in onnxruntime. It takes the model's path."""

import statistics
import sys
import time

import numpy as np
import onnxruntime


def main() -> None:
    session = onnxruntime.InferenceSession(sys.argv[1])
    for rows, length in (1, 16), (1, 128), (8, 128), (32, 64):
        ids = (1000 + np.arange(rows * length) * 7919 % 20_000).reshape(rows, length)
        known = {"input_ids": ids, "attention_mask": np.ones_like(ids)}
        inputs = {it.name: known.get(it.name, np.zeros_like(ids)) for it in session.get_inputs()}
        times = []
        for _ in range(15):
            start = time.perf_counter()
            first = session.run(None, inputs)[0].flat[0]
            times.append(1000 * (time.perf_counter() - start))
        print(f"{rows} x {length}: {statistics.median(times):.2f} ms, first feature {first:.5f}")


if __name__ == "__main__":
    main()
