//! The border with Python: the classes that tensors and errors are handed over in, and the GIL.

use std::cell::RefCell;

use gradloom::{Error, ErrorKind, Tensor};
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
    classes(py)?.tensor.bind(py).call1((TensorBase::of(tensor),))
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
    let result = py.detach(work);
    RAISED.take().map_or_else(|| result.map_err(|error| exception(py, error)), Err)
}

thread_local! {
    /// What Python has raised inside a [`detached`] call, which that raises again when it ends.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// Calls Python from inside a [`detached`] call.
pub fn attached<T>(work: impl FnOnce(Python<'_>) -> PyResult<T>) -> gradloom::Result<T> {
    Python::attach(work).map_err(|raised| {
        RAISED.set(Some(raised));
        Error::new(ErrorKind::Gradient, "Python code has raised an exception")
    })
}

/// Runs Python's handlers of signals, and tells whether one has raised, as that of Ctrl-C does.
pub fn is_interrupted() -> bool {
    if RAISED.with_borrow(Option::is_none) {
        RAISED.set(Python::try_attach(|py| py.check_signals().err()).flatten());
    }
    RAISED.with_borrow(Option::is_some)
}
