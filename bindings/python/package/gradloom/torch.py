# mypy: disable-error-code="import-not-found, misc, untyped-decorator, unused-ignore"
"""Functions of gradloom's tensors as ops of PyTorch, each with a fused forward and backward pass.

A derivative computes the function again from its inputs, so nothing else is saved.
"""

from __future__ import annotations

import ast
import inspect
import re
import struct
import uuid
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch

from . import _generated as ops
from . import _native, autograd
from ._exchange import from_dlpack
from ._tensor import Tensor
from ._types import DType, get_default_device

__all__ = ["wrap"]

_NAMESPACE = __name__.partition(".")[0]
_FUNCTIONS: dict[str, Callable[..., Any]] = {}

# What stands for the next tensor among the arguments.
_TENSOR = ()

# The first of these that an annotation has gives the type in PyTorch's schema.
_SCHEMA_TYPES = {
    r"(?i:sequence|list|tuple)\[[\w.]*Tensor": "Tensor[]",
    r"\bTensor\b": "Tensor",
    r"\[int|^(list|tuple)$": "int[1]",
    r"\[float": "float[]",
    r"\b(DType|dtype)\b": "ScalarType",
    r"\bbool\b|Literal\[(True|False)": "bool",
    r"\b(Literal|str)\b": "str",
    r"\b(int|float)\b": "Scalar",
}


class _Call(NamedTuple):
    """A function or one of its derivatives, of a flat list of tensors. It travels as its `repr`."""

    function: str
    # Each argument by name, as `_outlined` gives it.
    arguments: dict[str, Any]
    # For each derivative: the inputs that it is taken by, and the results that have gradients.
    # Those gradients follow the inputs in the list.
    derivatives: list[tuple[list[int], list[int]]]

    def text(self) -> str:
        return repr(tuple(self))

    def evaluate(self, tensors: Sequence[Tensor], order: int) -> list[Tensor]:
        if order == 0:
            left = iter(tensors)
            results = _FUNCTIONS[self.function](
                {key: _filled(it, left) for key, it in self.arguments.items()}
            )
            results = list(results) if isinstance(results, (tuple, list)) else [results]
            if not all(isinstance(result, Tensor) for result in results):
                raise TypeError("a wrapped function must give gradloom's tensors")
            return results
        wanted, given = self.derivatives[order - 1]
        inputs, grads = tensors[: -len(given)], tensors[-len(given) :]
        results = self.evaluate(inputs, order - 1)
        pairs = [
            (results[at], grad)
            for at, grad in zip(given, grads, strict=True)
            if results[at].requires_grad
        ]
        if not pairs:
            return [inputs[at].zeros_like() for at in wanted]
        outputs, grads = zip(*pairs, strict=True)
        is_inner = order < len(self.derivatives)
        return list(
            autograd.grad(
                outputs, [inputs[at] for at in wanted], grads, True, is_inner, allow_unused=True
            )
        )

    def record(self, tensors: list[Tensor]) -> list[Tensor]:
        for wanted, _ in self.derivatives:
            for at in wanted:
                tensors[at].requires_grad = True
        with autograd.set_grad_enabled(bool(self.derivatives)):
            return [it.detach().cpu() for it in self.evaluate(tensors, len(self.derivatives))]

    def run(self, tensors: Sequence[Any]) -> list[Any]:
        device = get_default_device()
        results = self.record(
            [from_dlpack(it.detach().resolve_conj().resolve_neg()).to(device) for it in tensors]
        )
        return [torch.from_dlpack(capsule) for capsule in _native.to_dlpack(results, True, False)]

    def describe(self, tensors: Sequence[Any]) -> list[Any]:
        """Tensors like the results. Recording computes nothing, but needs the real sizes."""
        state = _native.random_state()
        try:
            results = self.record(
                [ops.zeros([int(size) for size in it.shape], _dtype(it.dtype)) for it in tensors]
            )
        finally:
            _native.set_random_state(state)
        return [
            torch.empty(it.shape, dtype=getattr(torch, it.dtype.name), device="cpu")
            for it in results
        ]


def _dtype(dtype: Any) -> str:
    return DType[str(dtype).removeprefix("torch.")].value


def _outlined(value: Any, tensors: list[Any]) -> Any:
    """An argument as a literal, with its tensors put in the list. A float is text in a tuple."""
    if isinstance(value, torch.Tensor):
        tensors.append(value)
        return _TENSOR
    if isinstance(value, (list, tuple)):
        return [_outlined(item, tensors) for item in value]
    if isinstance(value, (float, torch.SymFloat)):
        return (repr(float(value)),)
    if isinstance(value, torch.SymInt):
        return int(value)
    return _dtype(value) if isinstance(value, torch.dtype) else value


def _filled(value: Any, tensors: Any) -> Any:
    if isinstance(value, list):
        return [_filled(item, tensors) for item in value]
    if value == _TENSOR:
        return next(tensors)
    return float(value[0]) if isinstance(value, tuple) else value


def _parsed(text: str) -> _Call:
    return _Call(*ast.literal_eval(text))


@torch.library.custom_op(
    f"{_NAMESPACE}::derivative", mutates_args=(), device_types="cpu",
    schema="(Tensor[] tensors, Tensor state, str call) -> Tensor[]",
)  # fmt: skip
def _derivative(tensors: list[Any], state: Any, call: str) -> list[Any]:
    now, (has_drawn, *words) = _native.random_state(), state.tolist()
    try:
        if has_drawn:
            _native.set_random_state(struct.unpack("2Q", struct.pack("2q", *words)))
        return _parsed(call).run(tensors)
    finally:
        _native.set_random_state(now)


_derivative.register_fake(lambda tensors, state, call: _parsed(call).describe(tensors))


def _remember(ctx: Any, call: _Call, tensors: Sequence[Any], state: Any) -> None:
    ctx.call, ctx.wanted = call, [at for at, it in enumerate(tensors) if it.requires_grad]
    ctx.set_materialize_grads(False)
    ctx.save_for_backward(*tensors, state)


def _gradients(ctx: Any, grads: Sequence[Any]) -> list[Any]:
    """The gradient of each tensor that `_remember` was given."""
    *tensors, state = ctx.saved_tensors
    given = [at for at, grad in enumerate(grads) if grad is not None]
    call = ctx.call._replace(derivatives=[*ctx.call.derivatives, (ctx.wanted, given)])
    results = (
        _derivative([*tensors, *(grads[at] for at in given)], state, call.text()) if given else []
    )
    found = dict(zip(ctx.wanted, results, strict=False))
    return [found.get(at) for at in range(len(tensors))]


_derivative.register_autograd(
    lambda ctx, grads: (_gradients(ctx, grads), None, None),
    setup_context=lambda ctx, inputs, output: _remember(ctx, _parsed(inputs[2]), *inputs[:2]),
)


def _schema_type(param: inspect.Parameter) -> str:
    described = param.annotation
    if described is param.empty:
        described = "Tensor" if param.default in (None, param.empty) else type(param.default)
    text = described.__name__ if isinstance(described, type) else str(described)
    found = next((kind for mark, kind in _SCHEMA_TYPES.items() if re.search(mark, text)), None)
    has_default = param.default is not param.empty
    if param.kind in (param.VAR_POSITIONAL, param.VAR_KEYWORD) or not (found or has_default):
        raise TypeError(
            f"wrap: PyTorch cannot pass `{param}`: wrap a function with plainer parameters"
        )
    # What PyTorch has no type for, such as a generator, can only be left out.
    return f"{found or 'Generator'}? {param.name}=None" if has_default else f"{found} {param.name}"


class _Wrapped(torch.library.CustomOpDef):
    """An op that gives a list: the function's results, and the state of its random numbers."""

    def __init__(self, function: Callable[..., Any]) -> None:
        signature = inspect.signature(function)
        params = list(signature.parameters.values())
        # The name is new in each process, since PyTorch keeps compiled graphs on disk by it.
        name = re.sub(r"\W", "", getattr(function, "__name__", "op"), flags=re.ASCII).strip("_")
        name = f"op_{name}_{uuid.uuid4().hex[:12]}"

        def by_name(arguments: dict[str, Any]) -> Any:
            bound = signature.bind_partial()
            bound.arguments.update(arguments)
            bound.apply_defaults()
            return function(*bound.args, **bound.kwargs)

        def outline(args: Sequence[Any]) -> tuple[_Call, list[Any]]:
            tensors: list[Any] = []
            pairs = zip(params, args, strict=False)
            return _Call(
                name, {it.name: _outlined(arg, tensors) for it, arg in pairs if arg is not None}, []
            ), tensors

        def forward(*args: Any) -> list[Any]:
            (call, tensors), before = outline(args), _native.random_state()
            results = call.run(tensors)
            words = (0, 0, 0) if before == _native.random_state() else (1, *before)
            return [
                *results,
                torch.tensor(struct.unpack("3q", struct.pack("3Q", *words)), device="cpu"),
            ]

        def fake(*args: Any) -> list[Any]:
            call, tensors = outline(args)
            return [*call.describe(tensors), torch.empty(3, dtype=torch.int64, device="cpu")]

        def remember(ctx: Any, inputs: Sequence[Any], output: Sequence[Any]) -> None:
            _remember(ctx, *outline(inputs), output[-1])

        def backward(ctx: Any, grads: Sequence[Any]) -> tuple[Any, ...]:
            left = iter(_gradients(ctx, grads[:-1]))
            given = [
                ctx.call.arguments.get(param.name) for param in params[: len(ctx.needs_input_grad)]
            ]
            has_tensors = [
                it == _TENSOR or (isinstance(it, list) and all(x == _TENSOR for x in it))
                for it in given
            ]
            return tuple(
                _filled(it, left) if has else None
                for it, has in zip(given, has_tensors, strict=True)
            )

        schema = f"({', '.join(map(_schema_type, params))}) -> Tensor[]"
        super().__init__(_NAMESPACE, name, schema, forward)
        _FUNCTIONS[name] = by_name
        self.register_kernel("cpu", forward)
        self.register_fake(fake)
        self.register_autograd(backward, setup_context=remember)
        self.__doc__ = function.__doc__
        operands = [str(param.annotation) == "Tensor | float" for param in params]
        self._operands = {param.name: at for at, param in enumerate(params) if operands[at]}
        self._results = _named_tuple(function, signature.return_annotation)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        given = list(args)
        for name, at in self._operands.items():
            if name in kwargs:
                kwargs[name] = _as_tensor(kwargs[name])
            elif at < len(given):
                given[at] = _as_tensor(given[at])
        results = self._opoverload(*given, **kwargs)[:-1]
        if self._results is not None:
            return self._results(*results)
        return results[0] if len(results) == 1 else tuple(results)


def _as_tensor(operand: Any) -> Any:
    if isinstance(operand, torch.Tensor):
        return operand
    return torch.scalar_tensor(
        operand, dtype=torch.float64 if isinstance(operand, float) else torch.int64
    )


def _named_tuple(function: Callable[..., Any], annotation: Any) -> Any:
    scope = getattr(inspect.unwrap(function), "__globals__", {})
    found = scope.get(annotation) if isinstance(annotation, str) else annotation
    return found if hasattr(found, "_fields") else None


def wrap(function: Callable[..., Any]) -> Callable[..., Any]:
    """Makes a function of gradloom's tensors one of PyTorch's, which must be on the CPU.

    A parameter takes a tensor, unless its annotation or its default says otherwise. The result is a
    custom op: it has derivatives of every order, and `torch.compile` calls it as it is.
    """
    return _Wrapped(function)
