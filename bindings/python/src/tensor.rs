//! The base class of Python's `Tensor`: all of it that is neither an op nor a convenience.

use gradloom::{Complex, Scalar, Tensor, index::Index, registry::Arg};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyByteArray, PyComplex, PyTuple},
};

use crate::{
    arguments::{index, single},
    classes::{detached, exception, wrap},
    data,
};

/// A handle to a tensor.
#[pyclass(frozen, subclass, module = "gradloom._native")]
pub struct TensorBase(pub Tensor);

fn indices(items: &Bound<'_, PyTuple>) -> PyResult<Vec<Index>> {
    items.iter().map(|item| index(&item)).collect()
}

#[pymethods]
impl TensorBase {
    #[new]
    fn new(other: &Bound<'_, PyAny>) -> PyResult<TensorBase> {
        let advice =
            "`Tensor(x)` is another handle to the tensor `x`: make a new one with `tensor`";
        let other = other.cast::<TensorBase>().map_err(|_| PyTypeError::new_err(advice))?;
        Ok(TensorBase(other.get().0.clone()))
    }

    /// The size of each dimension.
    #[getter]
    fn shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.shape())
    }

    /// The number of dimensions.
    #[getter]
    fn ndim(&self) -> usize {
        self.0.ndim()
    }

    /// The number of elements.
    fn numel(&self) -> usize {
        self.0.numel()
    }

    /// The step in storage, in elements, along each dimension.
    fn stride<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.strides())
    }

    /// Whether the elements follow one another in row-major order.
    fn is_contiguous(&self) -> bool {
        self.0.is_contiguous()
    }

    /// Whether two tensors are views of one storage, so that a write to one may show in the other.
    fn shares_storage(&self, other: &TensorBase) -> bool {
        self.0.shares_storage(&other.0)
    }

    /// Whether gradients are computed for this tensor, or through it.
    #[getter]
    fn requires_grad(&self) -> bool {
        self.0.requires_grad()
    }

    #[setter]
    fn set_requires_grad(&self, py: Python<'_>, required: bool) -> PyResult<()> {
        self.0.try_requires_grad_(required).map_err(|error| exception(py, error))
    }

    /// Whether no recorded op made this tensor. Only a leaf keeps its gradient unasked.
    #[getter]
    fn is_leaf(&self) -> bool {
        self.0.is_leaf()
    }

    /// The name of the grad node that made this tensor, or `None` for a leaf.
    #[getter]
    fn grad_fn(&self) -> Option<&'static str> {
        self.0.grad_fn()
    }

    /// The sum of the gradients that `backward` has computed for this leaf, or `None`.
    #[getter]
    fn grad<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.0.grad().map(|grad| wrap(py, grad)).transpose()
    }

    #[setter]
    fn set_grad(&self, py: Python<'_>, grad: Option<&TensorBase>) -> PyResult<()> {
        detached(py, || self.0.try_set_grad(grad.map(|grad| &grad.0)))
    }

    /// Makes `backward` keep this tensor's gradient, as it does a leaf's.
    fn retain_grad(&self, py: Python<'_>) -> PyResult<()> {
        self.0.try_retain_grad().map_err(|error| exception(py, error))
    }

    /// Computes the elements, and gives them as nested lists of numbers.
    fn tolist<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let bytes = detached(py, || self.0.to_bytes())?;
        data::nest(py, self.0.dtype(), self.0.shape(), &bytes)
    }

    /// Computes the one element of the tensor.
    fn item<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let dtype = self.0.dtype();
        if dtype.is_complex() {
            let number: Complex<f64> = detached(py, || self.0.try_item())?;
            return Ok(PyComplex::from_doubles(py, number.re, number.im).into_any());
        }
        let number = detached(py, || match dtype {
            _ if dtype.is_float() => self.0.try_item().map(Scalar::Float),
            _ if dtype.is_integer() => self.0.try_item().map(Scalar::Int),
            _ => self.0.try_item().map(Scalar::Bool),
        })?;
        data::to_python(py, number)
    }

    fn _dtype(&self) -> &'static str {
        self.0.dtype().name()
    }

    fn _device(&self) -> &'static str {
        self.0.device().name()
    }

    fn _bytes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        Ok(PyByteArray::new(py, &detached(py, || self.0.to_bytes())?))
    }

    fn _text(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.to_string())
    }

    fn _get<'py>(&self, items: &Bound<'py, PyTuple>) -> PyResult<Bound<'py, PyAny>> {
        let (py, items) = (items.py(), indices(items)?);
        wrap(py, detached(py, || self.0.try_i(items))?)
    }

    fn _set(&self, items: &Bound<'_, PyTuple>, value: &Bound<'_, PyAny>) -> PyResult<()> {
        let (py, items) = (items.py(), indices(items)?);
        match single(value)? {
            Some(Arg::Tensor(tensor)) => detached(py, || self.0.try_set(items, tensor)),
            Some(Arg::Number(number)) => detached(py, || self.0.try_set(items, number)),
            _ => Err(PyTypeError::new_err(format!(
                "cannot assign a value of type {} to a tensor",
                value.get_type().name()?
            ))),
        }
    }
}
