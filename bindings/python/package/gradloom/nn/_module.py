"""Modules: their parameters, their modes, their hooks, and containers of them."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from .. import _native
from .._errors import ArgumentError
from .._tensor import Tensor
from .._types import DType
from ..autograd import no_grad

__all__ = ["Module", "ModuleDict", "ModuleList", "Parameter", "Sequential"]


class Parameter(Tensor):
    """A leaf that a module trains. It shares the elements of `data`."""

    def __new__(cls, data: Tensor, requires_grad: bool = True) -> Self:
        return super().__new__(cls, data.detach().requires_grad_(requires_grad))


class Misfits(NamedTuple):
    """The names that a module and a state do not share."""

    missing_keys: list[str]
    unexpected_keys: list[str]


class Handle:
    """Removes a hook on request."""

    def __init__(self, hooks: dict[Handle, Any], hook: Callable[..., Any]) -> None:
        self._hooks = hooks
        hooks[self] = hook

    def remove(self) -> None:
        """Removes the hook."""
        self._hooks.pop(self, None)


class Module:
    """A part of a model. Each attribute that is a `Parameter` or a `Module` belongs to it."""

    def __init__(self) -> None:
        self.training = True
        # Whether each buffer is in the state.
        self._buffers: dict[str, bool] = {}
        self._pre_hooks: dict[Handle, Callable[..., Any]] = {}
        self._hooks: dict[Handle, Callable[..., Any]] = {}

    if TYPE_CHECKING:
        forward: Callable[..., Any]

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        for hook in list(self._pre_hooks.values()):
            if (changed := hook(self, args)) is not None:
                args = changed if isinstance(changed, tuple) else (changed,)
        output = self.forward(*args, **kwargs)
        for hook in list(self._hooks.values()):
            if (changed := hook(self, args, output)) is not None:
                output = changed
        return output

    def __setattr__(self, name: str, value: Any) -> None:
        if isinstance(vars(self).get(name), Parameter) and not isinstance(value, Parameter | None):
            raise TypeError(
                f"`{name}` is a parameter, and as a {type(value).__name__} would not be trained"
            )
        super().__setattr__(name, value)

    def register_forward_pre_hook(self, hook: Callable[..., Any]) -> Handle:
        """Calls `hook(module, args)` before `forward`. It may give other arguments."""
        return Handle(self._pre_hooks, hook)

    def register_forward_hook(self, hook: Callable[..., Any]) -> Handle:
        """Calls `hook(module, args, output)` after `forward`. It may give another output."""
        return Handle(self._hooks, hook)

    def register_buffer(self, name: str, tensor: Tensor | None, persistent: bool = True) -> None:
        """Adds a tensor that moves with the module and is not trained."""
        self._buffers[name] = persistent
        setattr(self, name, tensor)

    def register_parameter(self, name: str, param: Parameter | None) -> None:
        """Adds a parameter."""
        setattr(self, name, param)

    def add_module(self, name: str, module: Module | None) -> None:
        """Adds a module."""
        setattr(self, name, module)

    def _parts(self) -> list[tuple[str, Module]]:
        return [(name, it) for name, it in vars(self).items() if isinstance(it, Module)]

    def _walk(self, prefix: str = "") -> Iterator[tuple[str, Module]]:
        """Each module by each of its paths, which end in a dot."""
        yield prefix, self
        for name, part in self._parts():
            yield from part._walk(f"{prefix}{name}.")

    def _tensors(
        self, wanted: Callable[[Module, str, Tensor], bool]
    ) -> Iterator[tuple[str, Tensor]]:
        for prefix, module in self._walk():
            for name, value in vars(module).items():
                if isinstance(value, Tensor) and wanted(module, name, value):
                    yield prefix + name, value

    def named_children(self) -> Iterator[tuple[str, Module]]:
        """The modules that it holds itself, each once."""
        return _distinct(self._parts())

    def named_modules(self) -> Iterator[tuple[str, Module]]:
        """It and all modules within it, each once."""
        return _distinct((prefix[:-1], module) for prefix, module in self._walk())

    def named_parameters(self) -> Iterator[tuple[str, Tensor]]:
        """The parameters within it, each once."""
        return _distinct(self._tensors(lambda module, name, it: isinstance(it, Parameter)))

    def named_buffers(self) -> Iterator[tuple[str, Tensor]]:
        """The buffers within it, each once."""
        return _distinct(self._tensors(lambda module, name, it: name in module._buffers))

    def children(self) -> Iterator[Module]:
        """`named_children`, without the names."""
        return (module for _, module in self.named_children())

    def modules(self) -> Iterator[Module]:
        """`named_modules`, without the names."""
        return (module for _, module in self.named_modules())

    def parameters(self) -> Iterator[Tensor]:
        """`named_parameters`, without the names."""
        return (tensor for _, tensor in self.named_parameters())

    def buffers(self) -> Iterator[Tensor]:
        """`named_buffers`, without the names."""
        return (tensor for _, tensor in self.named_buffers())

    def state_dict(self) -> dict[str, Tensor]:
        """The parameters and the buffers by name, detached. They share the module's elements."""
        stored = self._tensors(
            lambda module, name, it: module._buffers.get(name, isinstance(it, Parameter))
        )
        return {name: tensor.detach() for name, tensor in stored}

    def load_state_dict(self, state_dict: Mapping[str, Tensor], strict: bool = True) -> Misfits:
        """Copies a state in. If it does not fit, that is an error and nothing changes."""
        own = self.state_dict()
        misfits = Misfits(
            [it for it in own if it not in state_dict], [it for it in state_dict if it not in own]
        )
        shared = [(name, own[name], new) for name, new in state_dict.items() if name in own]
        faults = [
            f"`{name}` is {new.shape}, but must be {old.shape}"
            for name, old, new in shared
            if new.shape != old.shape
        ]
        if strict:
            faults += [f"`{name}` is missing" for name in misfits.missing_keys]
            faults += [f"`{name}` is unexpected" for name in misfits.unexpected_keys]
        if faults:
            raise ArgumentError(f"load_state_dict: {'; '.join(faults)}")
        with no_grad():
            for _, old, new in shared:
                old.copy_(new.to(old))
        return misfits

    def apply(self, fn: Callable[[Module], Any]) -> Self:
        """Calls `fn` on each module within it, and then on it."""
        for child in self.children():
            child.apply(fn)
        fn(self)
        return self

    def train(self, mode: bool = True) -> Self:
        """Sets whether dropout and batch norm act as in training."""
        self.training = mode
        for child in self.children():
            child.train(mode)
        return self

    def eval(self) -> Self:
        """`train(False)`."""
        return self.train(False)

    def requires_grad_(self, requires_grad: bool = True) -> Self:
        """Freezes or unfreezes the parameters."""
        for parameter in self.parameters():
            parameter.requires_grad = requires_grad
        return self

    def zero_grad(self) -> None:
        """Forgets the gradients."""
        for parameter in self.parameters():
            parameter.grad = None

    def to(self, *targets: str, dtype: str | None = None, device: str | None = None) -> Self:
        """Moves the tensors to a device, or casts the floats. They stay the same tensors."""
        for target in targets:
            dtype, device = (target, device) if target in list(DType) else (dtype, target)
        _native.convert([*self.parameters(), *self.buffers()], dtype, device)
        return self

    def cpu(self) -> Self:
        """`to("cpu")`."""
        return self.to("cpu")

    def float(self) -> Self:
        """`to(float32)`."""
        return self.to(DType.float32)

    def double(self) -> Self:
        """`to(float64)`."""
        return self.to(DType.float64)

    def __repr__(self) -> str:
        own = [(name, it) for name, it in vars(self).items() if isinstance(it, Parameter)]
        shapes = ", ".join(f"{name}={list(parameter.shape)}" for name, parameter in own)
        parts = "".join(f"\n({name}): {part!r}" for name, part in self._parts())
        return f"{type(self).__name__}({shapes}{textwrap.indent(parts, '  ')}{parts[:1]})"


def _distinct(named: Iterable[tuple[str, Any]]) -> Iterator[tuple[str, Any]]:
    first: dict[int, tuple[str, Any]] = {}
    for name, item in named:
        first.setdefault(id(item), (name, item))
    return iter(first.values())


class ModuleList(Module):
    """Modules by position."""

    def __init__(self, modules: Iterable[Module] = ()) -> None:
        super().__init__()
        self.extend(modules)

    def append(self, module: Module) -> Self:
        """Adds a module at the end."""
        if not isinstance(module, Module):
            raise TypeError(f"{type(self).__name__} holds modules, not a {type(module).__name__}")
        self.add_module(str(len(self)), module)
        return self

    def extend(self, modules: Iterable[Module]) -> Self:
        """Adds modules at the end."""
        for module in modules:
            self.append(module)
        return self

    def __len__(self) -> int:
        return len(self._parts())

    def __iter__(self) -> Iterator[Module]:
        return (module for _, module in self._parts())

    def __getitem__(self, index: int | slice) -> Any:
        return (
            type(self)().extend(list(self)[index])
            if isinstance(index, slice)
            else list(self)[index]
        )

    def __setitem__(self, index: int, module: Module) -> None:
        self.add_module(self._parts()[index][0], module)


class Sequential(ModuleList):
    """Modules that run one after another. They are given one by one, or by name in a dictionary."""

    def __init__(self, *modules: Any) -> None:
        is_named = len(modules) == 1 and isinstance(modules[0], Mapping)
        super().__init__(() if is_named else modules)
        for name, module in modules[0].items() if is_named else ():
            self.add_module(name, module)

    def forward(self, input: Any) -> Any:
        """Gives each module the output of the one before."""
        for module in self:
            input = module(input)
        return input


class ModuleDict(Module, Mapping[str, Module]):
    """Modules by name."""

    __eq__, __hash__ = object.__eq__, object.__hash__

    def __init__(self, modules: Mapping[str, Module] | None = None) -> None:
        super().__init__()
        for name, module in (modules or {}).items():
            self[name] = module

    def __len__(self) -> int:
        return len(self._parts())

    def __iter__(self) -> Iterator[str]:
        return (name for name, _ in self._parts())

    def __getitem__(self, name: str) -> Module:
        return dict(self._parts())[name]

    def __setitem__(self, name: str, module: Module) -> None:
        if hasattr(self, name) and name not in self:
            raise KeyError(f"`{name}` is an attribute of every module")
        self.add_module(name, module)
