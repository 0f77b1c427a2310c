//! Backward passes and the grad mode.

use std::mem;

use gradloom::autograd::{self, BackwardOptions};
use gradloom_autograd::GradMode;
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    classes::{detached, wrap_all},
    tensor::{Tensors, unwrap},
};

fn options(grads: Option<Tensors<'_>>, retain: Option<bool>, create: bool) -> BackwardOptions {
    let options =
        BackwardOptions::new().retain_graph(retain.unwrap_or(create)).create_graph(create);
    match grads {
        Some(grads) => options.grads(unwrap(grads)),
        None => options,
    }
}

/// Adds the gradient of `outputs` to every leaf that they follow from.
#[pyfunction]
pub fn backward(
    py: Python<'_>,
    outputs: Tensors<'_>,
    grads: Option<Tensors<'_>>,
    retain_graph: Option<bool>,
    create_graph: bool,
) -> PyResult<()> {
    let (outputs, options) = (unwrap(outputs), options(grads, retain_graph, create_graph));
    detached(py, || autograd::backward(outputs, options))
}

/// The gradient of `outputs` with respect to each of `inputs`.
#[pyfunction]
pub fn grad<'py>(
    py: Python<'py>,
    outputs: Tensors<'_>,
    inputs: Tensors<'_>,
    grads: Option<Tensors<'_>>,
    retain_graph: Option<bool>,
    create_graph: bool,
    allow_unused: bool,
) -> PyResult<Bound<'py, PyTuple>> {
    let (outputs, inputs) = (unwrap(outputs), unwrap(inputs));
    let options = options(grads, retain_graph, create_graph).allow_unused(allow_unused);
    wrap_all(py, detached(py, || autograd::grad_with(outputs, inputs, options))?)
}

/// Whether ops on this thread record what `backward` needs.
#[pyfunction]
pub fn is_grad_enabled() -> bool {
    autograd::is_grad_enabled()
}

/// Sets that, until it is set again.
#[pyfunction]
pub fn set_grad_enabled(enabled: bool) {
    mem::forget(GradMode::set(enabled));
}
