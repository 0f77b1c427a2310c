"""A dynamic-graph autograd framework with PyTorch's semantics.

Ops check their arguments and return at once. They run, fused, when a result is read.
"""

import importlib as _importlib
from types import ModuleType as _ModuleType

from . import _errors, _foreign, _native
from . import accelerator as accelerator
from . import autograd as autograd
from . import backends as backends
from . import cuda as cuda
from . import fft as fft
from . import linalg as linalg
from . import nn as nn
from . import optim as optim
from . import special as special
from . import utils as utils
from ._autocast import autocast as autocast
from ._errors import ArgumentError as ArgumentError
from ._errors import DataError as DataError
from ._errors import DeviceError as DeviceError
from ._errors import Error as Error
from ._errors import GradientError as GradientError
from ._errors import IndexingError as IndexingError
from ._errors import StaleError as StaleError
from ._exchange import as_tensor as as_tensor
from ._exchange import from_dlpack as from_dlpack
from ._exchange import from_numpy as from_numpy
from ._exchange import tensor as tensor
from ._files import load as load
from ._files import save as save
from ._generated import *  # noqa: F403
from ._loading import load_ops as load_ops
from ._native import Generator as Generator
from ._native import manual_seed as manual_seed
from ._tensor import Tensor as Tensor
from ._types import Device as Device
from ._types import DType as DType
from ._types import best_device as best_device
from ._types import flush as flush
from ._types import get_default_device as get_default_device
from ._types import set_default_device as set_default_device
from ._types import synchronize as synchronize
from .autograd import backward as backward
from .autograd import enable_grad as enable_grad
from .autograd import grad as grad
from .autograd import is_grad_enabled as is_grad_enabled
from .autograd import no_grad as no_grad
from .autograd import set_grad_enabled as set_grad_enabled

__version__ = _native.VERSION

# PyTorch's names.
device = Device
dtype = DType
bool = DType.bool
uint8 = DType.uint8
int8 = DType.int8
int16 = DType.int16
int32 = DType.int32
int64 = DType.int64
float16 = DType.float16
bfloat16 = DType.bfloat16
float32 = DType.float32
float64 = DType.float64
complex64 = DType.complex64
complex128 = DType.complex128
short = int16
long = int64
half = float16
float = float32
double = float64
cfloat = complex64
cdouble = complex128

_native.connect(Tensor, _errors.from_native)
_foreign.serve_other_packages(_native.OPS)


def __getattr__(name: str) -> _ModuleType:
    # That module imports PyTorch, so it waits until it is asked for.
    if name == "torch":
        return _importlib.import_module(".torch", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
