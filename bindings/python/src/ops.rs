//! Calling the ops of the registry, and those of specs that are loaded at run time.

use gradloom::{
    LoadedOps,
    registry::{self, Arg, OpEntry, ToArg},
};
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
pub struct Op(Entry);

enum Entry {
    Compiled(&'static OpEntry),
    /// With its position in their program.
    Loaded(LoadedOps, usize),
}

impl Op {
    fn name(&self) -> &str {
        match &self.0 {
            Entry::Compiled(op) => op.name(),
            Entry::Loaded(ops, position) => &ops.program().ops[*position].label,
        }
    }
}

#[pymethods]
impl Op {
    /// The names of its parameters in the spec.
    #[getter]
    fn params(&self) -> Vec<&str> {
        match &self.0 {
            Entry::Compiled(op) => op.params().into(),
            Entry::Loaded(ops, position) => {
                ops.program().ops[*position].params.iter().map(|it| &*it.name).collect()
            }
        }
    }

    #[pyo3(signature = (*values))]
    fn __call__<'py>(&self, values: &Bound<'py, PyTuple>) -> PyResult<Bound<'py, PyTuple>> {
        let named = self.params().into_iter().zip(values);
        let named = named.map(|(name, value)| Ok((name, argument(self.name(), name, &value)?)));
        let named = named.collect::<PyResult<Vec<(&str, Arg)>>>()?;
        let call = || match &self.0 {
            Entry::Compiled(op) => op.call(&named.into_iter().collect()),
            Entry::Loaded(ops, _) => {
                ops.call(self.name(), &Vec::from_iter(named.iter().map(|(_, it)| it as &dyn ToArg)))
            }
        };
        wrap_all(values.py(), detached(values.py(), call)?)
    }
}

fn table(py: Python<'_>, entries: impl Iterator<Item = Entry>) -> PyResult<Bound<'_, PyDict>> {
    let table = PyDict::new(py);
    for op in entries.map(Op) {
        table.set_item(op.name().to_owned(), op)?;
    }
    Ok(table)
}

/// The built-in ops and `own` ones, by name.
pub fn compiled<'py>(py: Python<'py>, own: &'static [OpEntry]) -> PyResult<Bound<'py, PyDict>> {
    table(py, registry::all().iter().chain(own).map(Entry::Compiled))
}

/// Checks specs, each given by its name and its text. It gives their ops by name, and the source of
/// a module with a function for each.
#[pyfunction]
pub fn load_ops(
    py: Python<'_>,
    specs: Vec<(String, String)>,
) -> PyResult<(Bound<'_, PyDict>, String)> {
    let specs = Vec::from_iter(specs.iter().map(|(name, text)| (&**name, &**text)));
    let ops = detached(py, || LoadedOps::from_specs(&specs))?;
    let entries = (0..ops.program().ops.len()).map(|position| Entry::Loaded(ops.clone(), position));
    Ok((table(py, entries)?, ops.program().python.clone()))
}
