"""Lets the ops of a package with Rust rules take the tensors of another package.

Such a package is compiled with a runtime of its own, so those tensors are copied in and out.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any

from . import _exchange, _native, autograd


def _is_foreign(value: Any) -> bool:
    is_tensor = hasattr(value, "shares_storage") and hasattr(value, "__dlpack__")
    return is_tensor and not isinstance(value, _native.TensorBase)


def _moved(tensor: Any, package: Any) -> Any:
    return package.from_dlpack(tensor.detach()).to(str(tensor.device))


def _bridged(name: str, op: Callable[..., Any]) -> Callable[..., Any]:
    def call(*values: Any) -> Any:
        lists = [it if isinstance(it, (list, tuple)) else [it] for it in values]
        given = [item for items in lists for item in items if _is_foreign(item)]
        if not given:
            return op(*values)
        home = next(base for base in type(given[0]).__mro__ if base.__name__ == "Tensor")
        outer = sys.modules[home.__module__.rpartition(".")[0]]

        def forward(ctx: Any, *tensors: Any) -> tuple[Any, ...]:
            pairs = zip(tensors, ctx.needs_input_grad, strict=True)
            ctx.leaves = [_moved(it, _exchange).requires_grad_(needed) for it, needed in pairs]
            leaves = iter(ctx.leaves)

            def own(value: Any) -> Any:
                if isinstance(value, (list, tuple)):
                    return [own(item) for item in value]
                return next(leaves).clone() if _is_foreign(value) else value

            with autograd.enable_grad():
                ctx.results = op(*map(own, values))
            return tuple(_moved(result, outer) for result in ctx.results)

        def backward(ctx: Any, *grads: Any) -> tuple[Any, ...]:
            pairs = zip(ctx.results, grads, strict=True)
            # An op's later results may lack a derivative, which is an error only if they are used.
            used = {
                it: _moved(grad, _exchange) for it, grad in pairs if it.requires_grad and grad.any()
            }
            wanted = [leaf for leaf in ctx.leaves if leaf.requires_grad and used]
            found = (
                autograd.grad(used, wanted, used.values(), True, allow_unused=True) if used else ()
            )
            moved = {leaf: _moved(grad, outer) for leaf, grad in zip(wanted, found, strict=True)}
            return tuple(moved.get(leaf) for leaf in ctx.leaves)

        methods = {"forward": staticmethod(forward), "backward": staticmethod(backward)}
        function: Any = type(name, (outer.autograd.Function,), methods)
        results = function.apply(*given)
        return (values[0].copy_(results[0]),) if name.endswith("_") else results

    return call


def serve_other_packages(ops: dict[str, Any]) -> None:
    """Changes the package's own ops in its table, which are those with a namespace."""
    ops.update({name: _bridged(name, op) for name, op in ops.items() if "::" in name})
