//! The classes that the Python side defines, and that tensors and errors are handed to it in.

use gradloom::{Error, Tensor};
use pyo3::{
    exceptions::PyRuntimeError, marker::Ungil, prelude::*, sync::PyOnceLock, types::PyTuple,
};

use crate::tensor::TensorBase;

struct Classes {
    tensor: Py<PyAny>,
    /// Makes an exception from the name of an `ErrorKind` and a message.
    error: Py<PyAny>,
}

static CLASSES: PyOnceLock<Classes> = PyOnceLock::new();

/// Tells the native module how to make tensors and exceptions. The first call holds.
#[pyfunction]
pub fn connect(py: Python<'_>, tensor: Py<PyAny>, error: Py<PyAny>) {
    CLASSES.get_or_init(py, || Classes { tensor, error });
}

fn classes(py: Python<'_>) -> PyResult<&Classes> {
    CLASSES.get(py).ok_or_else(|| PyRuntimeError::new_err("the package has not been imported"))
}

/// A tensor as Python sees it.
pub fn wrap(py: Python<'_>, tensor: Tensor) -> PyResult<Bound<'_, PyAny>> {
    classes(py)?.tensor.bind(py).call1((TensorBase(tensor),))
}

/// Several tensors as Python sees them.
pub fn wrap_all(py: Python<'_>, tensors: Vec<Tensor>) -> PyResult<Bound<'_, PyTuple>> {
    let wrapped = tensors.into_iter().map(|tensor| wrap(py, tensor));
    PyTuple::new(py, wrapped.collect::<PyResult<Vec<_>>>()?)
}

/// The exception of an error.
pub fn exception(py: Python<'_>, error: Error) -> PyErr {
    let arguments = (format!("{:?}", error.kind()), error.to_string());
    let made = classes(py).and_then(|classes| classes.error.bind(py).call1(arguments));
    made.map_or_else(|failure| failure, PyErr::from_value)
}

/// Runs `work` while other Python threads go on. Any call that records or reads may wait for a device.
pub fn detached<T: Send>(
    py: Python<'_>,
    work: impl FnOnce() -> gradloom::Result<T> + Ungil,
) -> PyResult<T> {
    py.detach(work).map_err(|error| exception(py, error))
}
