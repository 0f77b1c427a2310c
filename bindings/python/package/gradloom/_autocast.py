"""Mixed precision."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator

from . import _native
from ._errors import ArgumentError
from ._types import DType


@contextlib.contextmanager
def autocast(
    device_type: str | None = None, dtype: str = DType.bfloat16, enabled: bool = True
) -> Iterator[None]:
    """Runs products in a half type, and losses, norms and sums in `float32`.

    It is a context manager or a decorator, for the calling thread. It holds on every device,
    whatever `device_type` says.
    """
    if enabled and dtype not in (DType.float16, DType.bfloat16):
        raise ArgumentError(f"autocast: the type is {dtype}, but must be float16 or bfloat16")
    before = _native.set_autocast(dtype if enabled else None)
    try:
        yield
    finally:
        _native.set_autocast(before)
