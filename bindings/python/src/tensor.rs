//! The base class of Python's `Tensor`: all of it that is neither an op nor a convenience.

use gradloom::{Complex, Scalar, Tensor, index::Index, registry::Arg};
use pyo3::{
    PyTraverseError, PyVisit,
    exceptions::PyTypeError,
    ffi,
    prelude::*,
    types::{PyByteArray, PyComplex, PyTuple},
};

use crate::{
    arguments::{index, single},
    buffer,
    callbacks::{Hooks, RemovableHandle},
    classes::{detached, exception, wrap},
    data,
};

/// A handle to a tensor.
#[pyclass(frozen, subclass, module = "gradloom._native")]
pub struct TensorBase {
    pub tensor: Tensor,
    hooks: Hooks,
}

/// A list of tensors from Python.
pub type Tensors<'py> = Vec<Bound<'py, TensorBase>>;

pub fn unwrap(tensors: Tensors<'_>) -> Vec<Tensor> {
    tensors.iter().map(|it| it.get().tensor.clone()).collect()
}

impl TensorBase {
    pub fn of(tensor: Tensor) -> TensorBase {
        TensorBase { tensor, hooks: Hooks::default() }
    }
}

fn indices(items: &Bound<'_, PyTuple>) -> PyResult<Vec<Index>> {
    items.iter().map(|item| index(&item)).collect()
}

#[allow(unsafe_code, reason = "Python calls the methods of a buffer with pointers")]
#[pymethods]
impl TensorBase {
    #[new]
    fn new(other: &Bound<'_, PyAny>) -> PyResult<TensorBase> {
        let advice =
            "`Tensor(x)` is another handle to the tensor `x`: make a new one with `tensor`";
        let other = other.cast::<TensorBase>().map_err(|_| PyTypeError::new_err(advice))?;
        Ok(TensorBase::of(other.get().tensor.clone()))
    }

    /// The size of each dimension.
    #[getter]
    fn shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.tensor.shape())
    }

    /// The number of dimensions.
    #[getter]
    fn ndim(&self) -> usize {
        self.tensor.ndim()
    }

    /// The number of elements.
    fn numel(&self) -> usize {
        self.tensor.numel()
    }

    /// The step in storage, in elements, along each dimension.
    fn stride<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.tensor.strides())
    }

    /// Whether the elements follow one another in row-major order.
    fn is_contiguous(&self) -> bool {
        self.tensor.is_contiguous()
    }

    /// Whether two tensors are views of one storage, so that a write to one may show in the other.
    fn shares_storage(&self, other: &TensorBase) -> bool {
        self.tensor.shares_storage(&other.tensor)
    }

    /// Whether gradients are computed for this tensor, or through it.
    #[getter]
    fn requires_grad(&self) -> bool {
        self.tensor.requires_grad()
    }

    #[setter]
    fn set_requires_grad(&self, py: Python<'_>, required: bool) -> PyResult<()> {
        self.tensor.try_requires_grad_(required).map_err(|error| exception(py, error))
    }

    /// Whether no recorded op made this tensor. Only a leaf keeps its gradient unasked.
    #[getter]
    fn is_leaf(&self) -> bool {
        self.tensor.is_leaf()
    }

    /// The name of the grad node that made this tensor, or `None` for a leaf.
    #[getter]
    fn grad_fn(&self) -> Option<&'static str> {
        self.tensor.grad_fn()
    }

    /// The sum of the gradients that `backward` has computed for this leaf, or `None`.
    #[getter]
    fn grad<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.tensor.grad().map(|grad| wrap(py, grad)).transpose()
    }

    #[setter]
    fn set_grad(&self, py: Python<'_>, grad: Option<&TensorBase>) -> PyResult<()> {
        detached(py, || self.tensor.try_set_grad(grad.map(|grad| &grad.tensor)))
    }

    /// Makes `backward` keep this tensor's gradient, as it does a leaf's.
    fn retain_grad(&self, py: Python<'_>) -> PyResult<()> {
        self.tensor.try_retain_grad().map_err(|error| exception(py, error))
    }

    /// Calls `hook` with this tensor's gradient whenever a pass has completed it. If the hook gives
    /// a tensor, that goes on in the gradient's place.
    fn register_hook(&self, py: Python<'_>, hook: Py<PyAny>) -> PyResult<RemovableHandle> {
        self.hooks.register(py, &self.tensor, hook)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.hooks.traverse(&self.tensor, &visit)
    }

    unsafe fn __getbuffer__(
        this: Bound<'_, Self>,
        view: *mut ffi::Py_buffer,
        flags: std::ffi::c_int,
    ) -> PyResult<()> {
        // SAFETY: Python gives a buffer to fill.
        unsafe { buffer::fill(this, view, flags) }
    }

    unsafe fn __releasebuffer__(&self, view: *mut ffi::Py_buffer) {
        // SAFETY: Python releases each buffer once.
        unsafe { buffer::release(view) }
    }

    /// Computes the elements, and gives them as nested lists of numbers.
    fn tolist<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let bytes = detached(py, || self.tensor.to_bytes())?;
        data::nest(py, self.tensor.dtype(), self.tensor.shape(), &bytes)
    }

    /// Computes the one element of the tensor.
    fn item<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let dtype = self.tensor.dtype();
        if dtype.is_complex() {
            let number: Complex<f64> = detached(py, || self.tensor.try_item())?;
            return Ok(PyComplex::from_doubles(py, number.re, number.im).into_any());
        }
        let number = detached(py, || match dtype {
            _ if dtype.is_float() => self.tensor.try_item().map(Scalar::Float),
            _ if dtype.is_integer() => self.tensor.try_item().map(Scalar::Int),
            _ => self.tensor.try_item().map(Scalar::Bool),
        })?;
        data::to_python(py, number)
    }

    fn _dtype(&self) -> &'static str {
        self.tensor.dtype().name()
    }

    fn _device(&self) -> &'static str {
        self.tensor.device().name()
    }

    fn _bytes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        Ok(PyByteArray::new(py, &detached(py, || self.tensor.to_bytes())?))
    }

    fn _text(&self, py: Python<'_>) -> PyResult<String> {
        detached(py, || Ok(self.tensor.to_string()))
    }

    fn _get<'py>(&self, items: &Bound<'py, PyTuple>) -> PyResult<Bound<'py, PyAny>> {
        let (py, items) = (items.py(), indices(items)?);
        wrap(py, detached(py, || self.tensor.try_i(items))?)
    }

    fn _set(&self, items: &Bound<'_, PyTuple>, value: &Bound<'_, PyAny>) -> PyResult<()> {
        let (py, items) = (items.py(), indices(items)?);
        match single(value)? {
            Some(Arg::Tensor(tensor)) => detached(py, || self.tensor.try_set(items, tensor)),
            Some(Arg::Number(number)) => detached(py, || self.tensor.try_set(items, number)),
            _ => Err(PyTypeError::new_err(format!(
                "cannot assign a value of type {} to a tensor",
                value.get_type().name()?
            ))),
        }
    }
}
