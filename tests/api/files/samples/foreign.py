"""Writes the samples of PyTorch's files and of GGUF beside itself. It needs `torch` and `gguf`."""

import argparse
import os
from pathlib import Path

import gguf
import numpy as np
import torch

HERE = Path(__file__).parent


class Trap:
    """Makes a folder when a real unpickler loads it."""

    def __reduce__(self):
        return os.mkdir, ("a pickle has run",)


def checkpoint():
    table = torch.arange(6).reshape(2, 3)
    net = torch.nn.Sequential(torch.nn.Linear(3, 2), torch.nn.ReLU(), torch.nn.BatchNorm1d(2))
    net[0].weight.data = table.float()
    net[2].register_buffer("cache", torch.ones(1), persistent=False)
    names = "float32 float64 float16 bfloat16 int64 int32 int16 int8 uint8 complex64"
    loop = [table]
    loop.append(loop)
    return {
        "epoch": 3,
        "arguments": argparse.Namespace(lr=np.float64(0.1), huge=10**30, raw=b"\xff"),
        "trap": Trap(),
        "state_dict": net.state_dict(),
        "net": net,
        "types": {name: table.to(getattr(torch, name)) for name in names.split()},
        "views": {
            0: table.t(),
            1: table[:, 1:],
            2: table[1].expand(2, 3),
            3: table[1, 2],
            4: table[:0],
        },
        "loop": loop,
    }


def write_gguf(name, **options):
    writer = gguf.GGUFWriter(HERE / name, "sample", **options)
    writer.add_array("tokens", ["a", "é"])
    writer.add_array("scores", [0.5, 1.5])
    return writer


def finish(writer):
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def quantised():
    """Random blocks of each format, each beside what the format's own library makes of them."""
    writer, random = write_gguf("blocks.gguf"), np.random.default_rng(0)
    writer.add_custom_alignment(64)
    for name in "Q4_0 Q4_1 Q5_0 Q5_1 Q8_0 Q2_K Q3_K Q4_K Q5_K Q6_K IQ4_NL IQ4_XS".split(" "):
        kind = gguf.GGMLQuantizationType[name]
        length, size = gguf.GGML_QUANT_SIZES[kind]
        while True:
            blocks = random.integers(0, 256, (2 if length == 32 else 1, size), np.uint8)
            if np.isfinite(expected := gguf.dequantize(blocks, kind)).all():
                break
        writer.add_tensor(name, blocks, raw_dtype=kind)
        writer.add_tensor(f"{name}.expected", expected)
    finish(writer)


def split():
    writer = write_gguf("split.gguf", split_max_tensors=2)
    for dtype in ["float32", "float16", "int32"]:
        writer.add_tensor(dtype, np.arange(6, dtype=dtype).reshape(2, 3))
    finish(writer)


torch.save(checkpoint(), HERE / "zipped.pt")
# The old format would store the source of a module's classes.
torch.save(
    checkpoint() | {"net": checkpoint()["state_dict"]},
    HERE / "old.pt",
    _use_new_zipfile_serialization=False,
)
odd = {
    "wide": torch.tensor([65535], dtype=torch.uint16),
    "sparse": torch.eye(2).to_sparse(),
    "tiny": torch.ones(2).to(torch.float8_e4m3fn),
    "conjugate": torch.tensor([1j]).conj(),
    "endless": torch.ones(1).expand(1 << 38),
}
torch.save(odd, HERE / "odd.pt", pickle_protocol=4)
quantised()
split()
