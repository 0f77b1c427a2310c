//! What modules and optimizers need beyond ops: the update, casts in place, and files of weights.

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

use gradloom::{DType, Error, ErrorKind, Result, State, Tensor, ops, optim, weights};
use gradloom_ops::identity::convert_in_place;
use pyo3::prelude::*;

use crate::{
    classes::{detached, wrap},
    tensor::{TensorBase, Tensors, unwrap},
};

type Named<'py> = BTreeMap<String, Bound<'py, PyAny>>;

fn wrap_named(
    py: Python<'_>,
    tensors: impl IntoIterator<Item = (String, Tensor)>,
) -> PyResult<Named<'_>> {
    tensors.into_iter().map(|(name, tensor)| Ok((name, wrap(py, tensor)?))).collect()
}

fn unwrap_named(tensors: BTreeMap<String, Bound<'_, TensorBase>>) -> BTreeMap<String, Tensor> {
    tensors.into_iter().map(|(name, tensor)| (name, tensor.get().tensor.clone())).collect()
}

/// One of Rust's optimizers.
#[pyclass(frozen, module = "gradloom._native")]
pub struct Optimizer(Mutex<optim::ByName>);

impl Optimizer {
    fn with<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut optim::ByName) -> Result<T> + Send,
    ) -> PyResult<T> {
        detached(py, || work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner)))
    }
}

#[pymethods]
impl Optimizer {
    #[new]
    fn new(py: Python<'_>, name: &str, parameters: Tensors<'_>) -> PyResult<Optimizer> {
        let parameters = unwrap(parameters);
        detached(py, || optim::ByName::new(name, parameters).map(|it| Optimizer(it.into())))
    }

    fn add_group(&self, py: Python<'_>, parameters: Tensors<'_>) -> PyResult<()> {
        let parameters = unwrap(parameters);
        self.with(py, |optimizer| optimizer.add_group(parameters))
    }

    fn set(&self, py: Python<'_>, group: usize, name: &str, value: f64) -> PyResult<()> {
        self.with(py, |optimizer| optimizer.set(group, name, value))
    }

    fn step(&self, py: Python<'_>) -> PyResult<()> {
        self.with(py, |optimizer| {
            optimizer.step();
            Ok(())
        })
    }

    fn state<'py>(&self, py: Python<'py>) -> PyResult<(Named<'py>, BTreeMap<String, f64>)> {
        let state = self.with(py, |optimizer| Ok(optimizer.state()))?;
        Ok((wrap_named(py, state.tensors)?, state.numbers))
    }

    fn restore(
        &self,
        py: Python<'_>,
        tensors: BTreeMap<String, Bound<'_, TensorBase>>,
        numbers: BTreeMap<String, f64>,
    ) -> PyResult<()> {
        let mut state = State::new();
        (state.tensors, state.numbers) = (unwrap_named(tensors), numbers);
        self.with(py, |optimizer| optimizer.restore(&state))
    }
}

/// Scales gradients in place so that their joint norm is at most `max_norm`, and gives the norm that they had.
#[pyfunction]
pub fn clip_grad_norm<'py>(
    py: Python<'py>,
    parameters: Tensors<'_>,
    max_norm: f64,
) -> PyResult<Bound<'py, PyAny>> {
    let parameters = unwrap(parameters);
    wrap(py, detached(py, || Ok(optim::clip_grad_norm_(parameters, max_norm)))?)
}

/// Moves distinct leaves to a device, or casts their floats, so that every handle sees the change.
#[pyfunction]
pub fn convert(
    py: Python<'_>,
    leaves: Tensors<'_>,
    dtype: Option<&str>,
    device: Option<&str>,
) -> PyResult<()> {
    let leaves = unwrap(leaves);
    detached(py, || {
        let dtype = dtype.map(str::parse::<DType>).transpose();
        let dtype = dtype.map_err(|cause| Error::new(ErrorKind::Argument, cause))?;
        let device = device.map(str::parse::<gradloom::Device>).transpose()?;
        convert_in_place(&leaves, |old| {
            let cast =
                ops::cast(old, dtype.filter(|_| old.dtype().is_float()).unwrap_or(old.dtype()))?;
            ops::to_device(&cast, device.as_ref().unwrap_or(old.device()))
        })
    })
}

/// Writes tensors as safetensors.
#[pyfunction]
pub fn save(
    py: Python<'_>,
    tensors: BTreeMap<String, Bound<'_, TensorBase>>,
    path: PathBuf,
) -> PyResult<()> {
    let tensors = unwrap_named(tensors);
    detached(py, || weights::save(tensors, path))
}

/// Reads any file of weights.
#[pyfunction]
pub fn load(py: Python<'_>, path: PathBuf) -> PyResult<Named<'_>> {
    wrap_named(py, detached(py, || weights::load(path))?)
}
