//! Calling the ops of the registry.

use gradloom::registry::{self, Arguments, OpEntry};
use pyo3::{
    prelude::*,
    types::{PyDict, PyTuple},
};

use crate::{
    arguments::argument,
    classes::{detached, wrap_all},
};

/// An op, which takes its arguments by position and gives a tuple of tensors.
#[pyclass(frozen, module = "gradloom._native")]
pub struct Op(&'static OpEntry);

#[pymethods]
impl Op {
    /// The names of its parameters in the spec.
    #[getter]
    fn params(&self) -> &'static [&'static str] {
        self.0.params()
    }

    #[pyo3(signature = (*values))]
    fn __call__<'py>(&self, values: &Bound<'py, PyTuple>) -> PyResult<Bound<'py, PyTuple>> {
        let (op, py) = (self.0, values.py());
        let named = op.params().iter().zip(values);
        let arguments = named
            .map(|(&name, value)| Ok((name, argument(op.name(), name, &value)?)))
            .collect::<PyResult<Arguments>>()?;
        wrap_all(py, detached(py, || op.call(&arguments))?)
    }
}

/// The built-in ops and `own` ones, by name.
pub fn table<'py>(py: Python<'py>, own: &'static [OpEntry]) -> PyResult<Bound<'py, PyDict>> {
    let table = PyDict::new(py);
    for op in registry::all().iter().chain(own) {
        table.set_item(op.name(), Op(op))?;
    }
    Ok(table)
}
