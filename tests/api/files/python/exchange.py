"""Checks the files that gradloom has put in one folder, and fills another for it to read."""

import json
import pickle
import sys
from datetime import date
from decimal import Decimal
from pathlib import Path

import numpy as np
import pyarrow as pa
import safetensors
from pyarrow import parquet
from safetensors.numpy import load_file, save_file
from tensorboard.backend.event_processing import plugin_event_accumulator
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from tensorboard.compat.proto.event_pb2 import Event
from tensorboard.compat.proto.summary_pb2 import Summary
from tensorboard.summary.writer.event_file_writer import EventFileWriter
from tensorboard.util.tensor_util import make_ndarray

TABLE = np.array([[0, 1, 2], [3, 4, 100]])
OWN = {"bool": "?", "u8": "u1", "i32": "i4", "i64": "i8", "f16": "f2", "f32": "f4", "f64": "f8"}
OWN |= {"i8": "i1", "i16": "i2", "c64": "c8"}
WIDENED = {"u16": "u2", "u32": "u4", "u64": "u8"}
INDEX = "model.safetensors.index.json"


def same(got, expected):
    np.testing.assert_array_equal(got, expected, strict=True)


def check(folder):
    index = json.loads((folder / "shards" / INDEX).read_text())
    places = index["weight_map"]
    sharded = {name: load_file(folder / "shards" / shard)[name] for name, shard in places.items()}
    assert len(set(places.values())) > 1
    assert index["metadata"]["total_size"] == sum(table.nbytes for table in sharded.values())
    whole, zipped = load_file(folder / "tables.safetensors"), np.load(folder / "tables.npz")
    for tables in whole, sharded, zipped:
        assert set(tables) == set(OWN)
        for name, code in OWN.items():
            same(tables[name], TABLE.astype(code))

    # NumPy has no bf16, which is the upper half of an f32.
    [(_, brain)] = safetensors.deserialize((folder / "bf16.safetensors").read_bytes())
    assert (brain["dtype"], brain["shape"]) == ("BF16", [2, 3])
    assert bytes(brain["data"]) == TABLE.astype("<f4").view("<u2")[:, 1::2].tobytes()

    with safetensors.safe_open(folder / "run.safetensors", "np") as run:
        same(run.get_tensor("net/0"), TABLE.astype("f4"))
        assert run.metadata()["value/step"] == "7"
    same(np.load(folder / "scalar.npy"), np.array(2.5, "f4"))
    same(np.load(folder / "vector.npy"), np.array([1, 2], "i8"))

    events = EventAccumulator(str(folder / "logs")).Reload().Scalars("loss/größe")
    assert [(event.step, event.value) for event in events] == [(0, 0), (1, 0.5), (2**40, 2**39)]

    # The second is the loader of `tensorboard --load_fast=false`.
    plain = EventAccumulator(str(folder / "resumed")).Reload()
    served = plugin_event_accumulator.EventAccumulator(str(folder / "resumed")).Reload()
    by_step = list(enumerate([0] * 50 + [1] * 10 + [2] * 10))
    by_epoch = list(enumerate([0] * 5 + [1, 2]))
    for name, curve in ("loss", by_step), ("norm", by_step), ("accuracy", by_epoch):
        assert [(event.step, event.value) for event in plain.Scalars(name)] == curve
        assert [(it.step, make_ndarray(it.tensor_proto)) for it in served.Tensors(name)] == curve


def fill(folder):
    tables = {name: TABLE.astype(code) for name, code in (OWN | WIDENED).items()}
    save_file(tables, folder / "tables.safetensors")
    (folder / "shards").mkdir()
    for name, table in tables.items():
        save_file({name: table}, folder / "shards" / f"{name}.safetensors")
    places = {name: f"{name}.safetensors" for name in tables}
    (folder / "shards" / INDEX).write_text(json.dumps({"weight_map": places}))

    np.savez(folder / "plain.npz", **tables)
    np.savez_compressed(folder / "compressed.npz", **tables)
    np.savez(folder / "fortran.npz", **{n: np.asfortranarray(t) for n, t in tables.items()})
    swapped = {name: table.astype(table.dtype.newbyteorder(">")) for name, table in tables.items()}
    np.savez(folder / "big_endian.npz", **swapped)
    np.savez_compressed(folder / "mixed.npz", classes=["cat", "dog"], zeros=np.zeros(2**20, "f4"))
    for version in 1, 2, 3:
        with open(folder / f"cube{version}.npy", "wb") as file:
            cube = np.asfortranarray(np.arange(24).reshape(2, 3, 4))
            np.lib.format.write_array(file, cube, (version, 0))
    (folder / "pickle.bin").write_bytes(pickle.dumps(tables))

    tokens = np.arange(50_000, 50_005, dtype="u2")
    tokens.tofile(folder / "tokens.bin")
    np.save(folder / "tokens.npy", tokens)

    columns = {
        "count": pa.array([1, 2, 3], pa.uint8()),
        "price": [0.5, None, 2.0],
        "exact": [Decimal("1.25"), Decimal("-0.05"), Decimal(0)],
        "flag": [True, False, True],
        "vector": pa.array([[1, 2], [3, 4], [5, 6]], pa.list_(pa.float32(), 2)),
        "tokens": [[7], [], [8, 9]],
        "kind": pa.array(["größe", "b", "größe"]).dictionary_encode(),
        "image": [{"bytes": b"x", "path": "a"}, None, {"bytes": b"z", "path": "c"}],
        "day": [date(2020, 1, 1)] * 3,
    }
    for codec in "none", "snappy", "gzip", "brotli", "zstd", "lz4":
        parquet.write_table(pa.table(columns), folder / f"{codec}.parquet", 2, compression=codec)

    writer = EventFileWriter(str(folder / "logs"))
    for step, loss in (0, 1.5), (300, 0.25):
        summary = Summary(value=[Summary.Value(tag="loss", simple_value=loss)])
        writer.add_event(Event(step=step, summary=summary))
    writer.close()


if __name__ == "__main__":
    check(Path(sys.argv[1]))
    fill(Path(sys.argv[2]))
