"""The exceptions."""

import re


class Error(RuntimeError):
    """The base of all that the library raises, apart from Python's own errors about types."""


class ArgumentError(Error, ValueError):
    """A call was refused for its arguments, and changed nothing."""


class IndexingError(ArgumentError, IndexError):
    """An index does not fit the tensor."""


class DataError(Error):
    """The value read follows from data that an op refuses, such as an index out of range."""


class DeviceError(Error):
    """A device is missing or out of memory, or cannot do what was asked."""


class GradientError(Error):
    """A backward pass cannot go on."""


class StaleError(GradientError):
    """A backward pass needs a tensor that has since been written in place."""


_BY_KIND: dict[str, type[Error]] = {
    "Argument": ArgumentError,
    "Data": DataError,
    "Device": DeviceError,
    "Gradient": GradientError,
    "Stale": StaleError,
}


def from_native(kind: str, message: str) -> Error:
    """The exception for an error of Rust's `ErrorKind`."""
    # The line that called an op is always one of the registry, which tells a user nothing.
    return _BY_KIND.get(kind, Error)(re.sub(r" \(called at .*?:\d+:\d+\)", "", message))
