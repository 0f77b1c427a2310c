"""Saving tensors and what holds them, as safetensors, in which no code can hide."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from typing import Any

from . import _native
from ._tensor import Tensor

# The tensor of bytes that says, in JSON, how the others are nested.
_STRUCTURE = "__structure__"


def save(obj: Any, f: str | os.PathLike[str]) -> None:
    """Writes tensors, numbers and text, in any dictionaries, lists and tuples.

    A dictionary of tensors, such as a `state_dict`, gives a plain file of weights.
    """
    tensors: dict[str, Tensor] = {}

    def outline(value: Any, path: str) -> Any:
        if isinstance(value, Tensor):
            while path in tensors or path in ("", _STRUCTURE):
                path += "_"
            tensors[path] = value
            return {"tensor": path}
        if isinstance(value, Mapping):
            pairs = [
                [outline(key, path), outline(it, f"{path}.{key}".lstrip("."))]
                for key, it in value.items()
            ]
            return {"dict": pairs}
        if isinstance(value, (list, tuple)):
            items = [outline(it, f"{path}.{at}".lstrip(".")) for at, it in enumerate(value)]
            return {"list" if isinstance(value, list) else "tuple": items}
        if value is None or isinstance(value, (str, int, float)):
            return value
        raise TypeError(
            f"save: it cannot store a {type(value).__name__}: of a module, save its `state_dict()`"
        )

    structure = outline(obj, "")
    if structure != {"dict": [[name, {"tensor": name}] for name in tensors]}:
        text = json.dumps(structure).encode()
        tensors[_STRUCTURE] = _native.from_bytes(text, "u8", [len(text)], "cpu")
    _native.save(tensors, f)


def load(
    f: str | os.PathLike[str], map_location: str | None = None, weights_only: bool = True
) -> Any:
    """Reads what `save` wrote, or the tensors in any file of safetensors or of PyTorch, by name.

    They go to the device `map_location`, or to the default one. No code in a file is ever run.
    """
    tensors = {name: it.to(device=map_location) for name, it in _native.load(f).items()}

    def rebuild(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        [(kind, held)] = value.items()
        if kind == "tensor":
            return tensors[held]
        if kind == "dict":
            return {rebuild(key): rebuild(item) for key, item in held}
        return (list if kind == "list" else tuple)(map(rebuild, held))

    return rebuild(json.loads(tensors[_STRUCTURE]._bytes())) if _STRUCTURE in tensors else tensors
