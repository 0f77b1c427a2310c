//! Python's objects as numbers, arguments of ops and indices.

use gradloom::{Scalar, index::Index, registry::Arg};
use pyo3::{
    exceptions::{PyIndexError, PyTypeError},
    intern,
    prelude::*,
    types::{PyBool, PyEllipsis, PyFloat, PyInt, PyList, PyRange, PySlice, PyString, PyTuple},
};

use crate::{settings::Generator, tensor::TensorBase};

/// Whether an object is one of the sequences that stand for a list.
pub fn is_list(object: &Bound<'_, PyAny>) -> bool {
    object.is_instance_of::<PyList>()
        || object.is_instance_of::<PyTuple>()
        || object.is_instance_of::<PyRange>()
}

fn builtin_number(object: &Bound<'_, PyAny>) -> PyResult<Option<Scalar>> {
    Ok(if object.is_instance_of::<PyBool>() {
        Some(Scalar::Bool(object.extract()?))
    } else if object.is_instance_of::<PyInt>() {
        Some(Scalar::Int(object.extract()?))
    } else if object.is_instance_of::<PyFloat>() {
        Some(Scalar::Float(object.extract()?))
    } else {
        None
    })
}

/// The number that an object is: one of Python's, or an array with no dimensions such as NumPy's scalars.
pub fn number(object: &Bound<'_, PyAny>) -> PyResult<Option<Scalar>> {
    if let Some(number) = builtin_number(object)? {
        return Ok(Some(number));
    }
    match object.getattr_opt(intern!(object.py(), "ndim"))? {
        Some(ndim) if ndim.eq(0)? => builtin_number(&object.call_method0("item")?),
        _ => Ok(None),
    }
}

/// An argument that is not a list, or `None` for an object that no op takes.
pub fn single(object: &Bound<'_, PyAny>) -> PyResult<Option<Arg>> {
    Ok(if let Ok(tensor) = object.cast::<TensorBase>() {
        Some(Arg::Tensor(tensor.get().tensor.clone()))
    } else if object.is_none() {
        Some(Arg::None)
    } else if let Ok(text) = object.cast::<PyString>() {
        Some(Arg::Text(text.to_str()?.into()))
    } else if let Ok(generator) = object.cast::<Generator>() {
        Some(Arg::Generator(generator.get().0.clone()))
    } else {
        number(object)?.map(Arg::Number)
    })
}

/// The argument of parameter `name` of `op`.
pub fn argument(op: &str, name: &str, object: &Bound<'_, PyAny>) -> PyResult<Arg> {
    let convert = |object: &Bound<'_, PyAny>, relation: &str| match single(object)? {
        Some(arg) => Ok(arg),
        None => {
            let class = object.get_type();
            let (class, is_array) = (class.name()?, class.hasattr("__array__")?);
            let advice = if is_array { ": convert it with `tensor`" } else { "" };
            Err(PyTypeError::new_err(format!("{op}: `{name}` cannot {relation} {class}{advice}")))
        }
    };
    if !is_list(object) {
        return convert(object, "be of type");
    }
    let items = object.try_iter()?.map(|item| convert(&item?, "hold an item of type"));
    items.collect::<PyResult<_>>().map(Arg::List)
}

/// One item of an index. Lists and arrays have been made tensors.
pub fn index(item: &Bound<'_, PyAny>) -> PyResult<Index> {
    if let Ok(tensor) = item.cast::<TensorBase>() {
        Ok(Index::Tensor(tensor.get().tensor.clone()))
    } else if item.is_none() {
        Ok(Index::NewAxis)
    } else if item.is_instance_of::<PyEllipsis>() {
        Ok(Index::Ellipsis)
    } else if item.is_instance_of::<PySlice>() {
        let (start, stop) = (bound(item, "start")?, bound(item, "stop")?);
        Ok(Index::Slice(start, stop, bound(item, "step")?.unwrap_or(1)))
    } else if let Some(Scalar::Int(position)) = number(item)? {
        Ok(Index::At(position))
    } else {
        Err(PyIndexError::new_err(format!(
            "an index holds integers, slices, None, ..., and integer or bool tensors, not {}",
            item.get_type().name()?
        )))
    }
}

fn bound(slice: &Bound<'_, PyAny>, field: &str) -> PyResult<Option<i64>> {
    slice.getattr(field)?.extract()
}
