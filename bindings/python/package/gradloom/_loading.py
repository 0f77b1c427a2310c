"""The ops of a spec, with no compiler."""

from __future__ import annotations

import os
import sys
import types
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from . import _native
from ._errors import Error
from ._tensor import Tensor

_ROOT = __name__.rpartition(".")[0]

# The package that has given `Tensor` each method.
_METHOD_OWNERS: dict[str, str] = {}


def _module(name: str, specs: Sequence[tuple[str, str]]) -> types.ModuleType:
    table, source = _native.load_ops(specs)
    module = types.ModuleType(name)
    vars(module).update(__package__=_ROOT, OPS=table)
    exec(compile(source, f"<{name}>", "exec"), vars(module))
    return module


def load_ops(path: str | os.PathLike[str], *more: str | os.PathLike[str]) -> types.ModuleType:
    """The ops of specs that share a namespace, as the functions of a new module.

    They have gradients, and fuse as the built-in ops do. The specs may have no Rust rules.
    """
    specs = []
    for each in map(Path, (path, *more)):
        try:
            specs.append((str(each), each.read_bytes().decode()))
        except UnicodeDecodeError:
            raise Error(f"{each}: the file is not UTF-8") from None
    return _module(Path(path).stem, specs)


def _ambiguous(name: str, packages: str) -> Callable[..., Any]:
    def refuse(*args: Any, **kwargs: Any) -> Any:
        raise Error(f"{packages} have an op `{name}`: call the one that you mean as a function")

    return refuse


def fill_package(name: str, specs: Sequence[tuple[str, str]]) -> None:
    """Gives a generated package its ops and all of gradloom, and `Tensor` their methods."""
    package, own = vars(sys.modules[name]), _module(name, specs)
    public = {key: it for key, it in vars(sys.modules[_ROOT]).items() if not key.startswith("_")}
    package.update(public, __version__=_native.VERSION)
    stems = {key.rstrip("_") for key in own.__all__}
    for key in [key for key in public if key.rstrip("_") in stems]:
        package[f"builtin_{key}"] = package.pop(key)
    package.update({key: getattr(own, key) for key in own.__all__})
    for key, module in list(sys.modules.items()):
        if key.startswith(f"{_ROOT}."):
            sys.modules[name + key.removeprefix(_ROOT)] = module
    for key, method in vars(own.TensorOps).items():
        if key.startswith("_") or (hasattr(Tensor, key) and key not in _METHOD_OWNERS):
            continue
        owner = _METHOD_OWNERS.setdefault(key, name)
        setattr(Tensor, key, method if owner == name else _ambiguous(key, f"{owner} and {name}"))
