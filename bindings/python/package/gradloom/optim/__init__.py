"""Optimizers with PyTorch's parameters. Rust's updates fuse with the backward pass."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from .. import _native
from .._errors import ArgumentError
from .._tensor import Tensor
from ..autograd import _listed, enable_grad
from . import lr_scheduler as lr_scheduler

__all__ = ["SGD", "Adadelta", "Adagrad", "Adam", "AdamW", "Optimizer", "RMSprop"]

Params = Iterable[Tensor] | Iterable[dict[str, Any]]


class Optimizer:
    """Updates parameters from their gradients.

    Each of `param_groups` has its `params` and its settings, which may be changed between steps.
    """

    _algorithm = ""

    def __init__(self, params: Params, defaults: dict[str, Any]) -> None:
        given: list[Any] = [] if isinstance(params, Tensor) else list(params)
        if not given:
            raise ArgumentError(
                f"{type(self).__name__}: it needs a list of parameters, with at least one"
            )
        self.defaults = defaults
        self.param_groups: list[dict[str, Any]] = []
        self._native: _native.Optimizer
        for group in given if isinstance(given[0], dict) else [{"params": given}]:
            self.add_param_group(group)

    def add_param_group(self, param_group: dict[str, Any]) -> None:
        """Adds parameters. The settings that their group lacks are the defaults."""
        group = self.defaults | param_group | {"params": _listed(param_group["params"])}
        if self.param_groups:
            self._native.add_group(group["params"])
        else:
            self._native = _native.Optimizer(self._algorithm, group["params"])
        self.param_groups.append(group)
        self._send_settings()

    def _send_settings(self) -> None:
        for number, group in enumerate(self.param_groups):
            settings = {name: group[name] for name in self.defaults}
            if "betas" in settings:
                settings["beta1"], settings["beta2"] = settings.pop("betas")
            for name, value in settings.items():
                self._native.set(number, name, float(value))

    def zero_grad(self, set_to_none: bool = True) -> None:
        """Forgets the gradients, or makes them zeros."""
        for group in self.param_groups:
            for parameter in group["params"]:
                is_kept = parameter.grad is not None and not set_to_none
                parameter.grad = parameter.zeros_like() if is_kept else None

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        """Updates each parameter that has a gradient, after calling `closure` if there is one."""
        with enable_grad():
            loss = closure() if closure else None
        self._send_settings()
        self._native.step()
        return loss

    def state_dict(self) -> dict[str, Any]:
        """Its whole state, for `load_state_dict`. The layout is not PyTorch's."""
        tensors, numbers = self._native.state()
        groups = [
            {key: it for key, it in group.items() if key != "params"} for group in self.param_groups
        ]
        return {"tensors": tensors, "numbers": numbers, "param_groups": groups}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        """Takes on a state, or on an error changes nothing."""
        self._native.restore(state_dict["tensors"], state_dict["numbers"])
        for group, saved in zip(self.param_groups, state_dict["param_groups"], strict=True):
            group.update(saved)


def _settings(arguments: dict[str, Any]) -> dict[str, Any]:
    return {
        name: it for name, it in arguments.items() if name not in ("self", "params", "__class__")
    }


class SGD(Optimizer):
    """Steps along the gradient, perhaps with momentum."""

    _algorithm = "Sgd"

    def __init__(
        self,
        params: Params,
        lr: float = 1e-3,
        momentum: float = 0,
        dampening: float = 0,
        weight_decay: float = 0,
        nesterov: bool = False,
    ) -> None:
        super().__init__(params, _settings(locals()))


class Adam(Optimizer):
    """Steps along a moving average of the gradient, over the root of one of its square."""

    _algorithm = "Adam"

    def __init__(
        self,
        params: Params,
        lr: float = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        amsgrad: bool = False,
    ) -> None:
        super().__init__(params, _settings(locals()))


class AdamW(Optimizer):
    """Adam, with a weight decay that is apart from the gradient."""

    _algorithm = "AdamW"

    def __init__(
        self,
        params: Params,
        lr: float = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 1e-2,
        amsgrad: bool = False,
    ) -> None:
        super().__init__(params, _settings(locals()))


class RMSprop(Optimizer):
    """Steps along the gradient, over the root of a moving average of its square."""

    _algorithm = "RmsProp"

    def __init__(
        self,
        params: Params,
        lr: float = 1e-2,
        alpha: float = 0.99,
        eps: float = 1e-8,
        weight_decay: float = 0,
        momentum: float = 0,
        centered: bool = False,
    ) -> None:
        super().__init__(params, _settings(locals()))


class Adagrad(Optimizer):
    """Steps along the gradient, over the root of the sum of its squares so far."""

    _algorithm = "Adagrad"

    def __init__(
        self,
        params: Params,
        lr: float = 1e-2,
        lr_decay: float = 0,
        weight_decay: float = 0,
        initial_accumulator_value: float = 0,
        eps: float = 1e-10,
    ) -> None:
        super().__init__(params, _settings(locals()))


class Adadelta(Optimizer):
    """Scales the gradient by the size of recent steps, over that of recent gradients."""

    _algorithm = "Adadelta"

    def __init__(
        self,
        params: Params,
        lr: float = 1.0,
        rho: float = 0.9,
        eps: float = 1e-6,
        weight_decay: float = 0,
    ) -> None:
        super().__init__(params, _settings(locals()))
