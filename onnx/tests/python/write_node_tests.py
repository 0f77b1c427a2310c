"""Writes the ONNX standard's node tests, one folder each, for `gradloom onnx check`.

Usage: write_node_tests.py FOLDER

Tests whose inputs and outputs are all tensors of ordinary types go to FOLDER/ordinary. The others,
with sequences, optionals, strings or numbers of fewer than 16 bits, go to FOLDER/other.
"""

import json
import sys
import warnings
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, ValueInfoProto, numpy_helper
from onnx.backend.test.case import node
from onnx.backend.test.case.test_case import TestCase

ORDINARY = {
    getattr(TensorProto, name)
    for name in (
        "BOOL UINT8 UINT16 UINT32 UINT64 INT8 INT16 INT32 INT64 FLOAT16 BFLOAT16 FLOAT DOUBLE"
    ).split()
}


def serialised(value: Any, info: ValueInfoProto) -> bytes:
    if info.type.HasField("sequence_type"):
        value = numpy_helper.from_list(value, info.name)
    elif info.type.HasField("optional_type"):
        value = numpy_helper.from_optional(value, info.name)
    elif not isinstance(value, TensorProto):
        value = numpy_helper.from_array(np.asarray(value), info.name)
    return value.SerializeToString()


def write(case: TestCase, root: Path) -> None:
    graph = case.model.graph
    types = {info.type.tensor_type.elem_type for info in [*graph.input, *graph.output]}
    folder = root / ("ordinary" if types <= ORDINARY else "other") / case.name
    folder.mkdir(parents=True)
    (folder / "model.onnx").write_bytes(case.model.SerializeToString())
    (folder / "data.json").write_text(json.dumps({"rtol": case.rtol, "atol": case.atol}))
    for number, (inputs, outputs) in enumerate(case.data_sets):
        data = folder / f"test_data_set_{number}"
        data.mkdir()
        for kind, values, infos in (
            ("input", inputs, graph.input),
            ("output", outputs, graph.output),
        ):
            for at, (value, info) in enumerate(zip(values, infos, strict=False)):
                (data / f"{kind}_{at}.pb").write_bytes(serialised(value, info))


def main() -> None:
    # The tests compute their expected values as they are collected, overflows included.
    warnings.simplefilter("ignore")
    for case in node.collect_testcases():
        write(case, Path(sys.argv[1]))


if __name__ == "__main__":
    main()
