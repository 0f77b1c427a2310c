//! Tensors from bytes and nested lists, and elements as nested lists.

use gradloom::{
    DType, Error, ErrorKind, Scalar, Tensor,
    extend::numbers::{fits, type_of},
};
use pyo3::{
    IntoPyObjectExt,
    exceptions::PyTypeError,
    prelude::*,
    types::{PyComplex, PyList},
};

use crate::{
    arguments::{is_list, number},
    classes::{detached, exception, wrap},
    settings::device_named,
};

/// Lists that nest deeper than this are taken to hold themselves.
const DEEPEST: usize = 64;

/// A number, and its imaginary part if it has one.
type Number = (Scalar, Option<f64>);

fn refusal(py: Python<'_>, cause: impl std::fmt::Display) -> PyErr {
    exception(py, Error::new(ErrorKind::Argument, cause).about("tensor"))
}

/// A tensor from row-major elements in the host's byte order.
#[pyfunction]
pub fn from_bytes<'py>(
    py: Python<'py>,
    bytes: &[u8],
    dtype: &str,
    shape: Vec<usize>,
    device: Option<&str>,
) -> PyResult<Bound<'py, PyAny>> {
    let dtype = dtype.parse::<DType>().map_err(|cause| refusal(py, cause))?;
    let make = || Tensor::from_bytes(bytes, dtype, shape, &device_named(device)?);
    wrap(py, detached(py, || make().map_err(|error| error.about("tensor")))?)
}

/// A tensor from a number or from nested lists of them, by default `bool`, `i64`, `f32` or `c64`.
#[pyfunction]
pub fn from_nested<'py>(
    data: &Bound<'py, PyAny>,
    dtype: Option<&str>,
    device: Option<&str>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = data.py();
    let (shape, mut numbers) = (shape_of(data)?, Vec::new());
    flatten(data, &shape, &mut numbers)?;
    let dtype = match dtype {
        Some(name) => name.parse::<DType>().map_err(|cause| refusal(py, cause))?,
        None => {
            let own = |&(real, imag): &Number| imag.map_or(type_of(real), |_| DType::C64);
            numbers.iter().map(own).reduce(DType::promote).unwrap_or(DType::F32)
        }
    };
    let (mut bytes, part) = (vec![0; numbers.len() * dtype.size()], dtype.to_real());
    for (index, (real, imag)) in numbers.into_iter().enumerate() {
        if dtype.is_complex() {
            real.write(part, &mut bytes, 2 * index);
            Scalar::Float(imag.unwrap_or(0.0)).write(part, &mut bytes, 2 * index + 1);
        } else if imag.is_some() {
            return Err(refusal(
                py,
                format_args!("a complex number does not fit the type {dtype}"),
            ));
        } else if fits(real, dtype) {
            real.write(dtype, &mut bytes, index);
        } else {
            return Err(refusal(py, format_args!("{real} does not fit the type {dtype}")));
        }
    }
    from_bytes(py, &bytes, dtype.name(), shape, device)
}

/// The items of a list or the rows of an array, or `None` for anything else.
fn rows<'py>(data: &Bound<'py, PyAny>) -> PyResult<Option<Vec<Bound<'py, PyAny>>>> {
    if is_list(data) {
        data.try_iter()?.collect::<PyResult<_>>().map(Some)
    } else if number(data)?.is_none() && data.hasattr("tolist")? {
        let list = data.call_method0("tolist")?;
        if is_list(&list) { rows(&list) } else { Ok(None) }
    } else {
        Ok(None)
    }
}

/// The shape that the first item of each level implies.
fn shape_of(data: &Bound<'_, PyAny>) -> PyResult<Vec<usize>> {
    let (mut shape, mut first) = (Vec::new(), data.clone());
    while let Some(items) = rows(&first)? {
        if shape.len() == DEEPEST {
            return Err(refusal(
                data.py(),
                format_args!("the lists nest more than {DEEPEST} deep"),
            ));
        }
        shape.push(items.len());
        let Some(item) = items.into_iter().next() else { break };
        first = item;
    }
    Ok(shape)
}

fn flatten(data: &Bound<'_, PyAny>, shape: &[usize], numbers: &mut Vec<Number>) -> PyResult<()> {
    if let (true, Ok(number)) = (shape.is_empty(), data.cast::<PyComplex>()) {
        numbers.push((Scalar::Float(number.real()), Some(number.imag())));
        return Ok(());
    }
    if let (true, Some(number)) = (shape.is_empty(), number(data)?) {
        numbers.push((number, None));
        return Ok(());
    }
    let describe = |length: Option<usize>| match length {
        Some(length) => format!("a list of {length}"),
        None => "a number".into(),
    };
    match (rows(data)?, shape) {
        (Some(items), [size, inner @ ..]) if items.len() == *size => {
            items.iter().try_for_each(|item| flatten(item, inner, numbers))
        }
        (None, _) if number(data)?.is_none() => Err(PyTypeError::new_err(format!(
            "tensor: the data must be numbers, but holds an item of type {}",
            data.get_type().name()?
        ))),
        (items, _) => {
            let found = describe(items.map(|items| items.len()));
            let wanted = describe(shape.first().copied());
            Err(refusal(
                data.py(),
                format_args!("the lists are ragged: {found} is beside {wanted}"),
            ))
        }
    }
}

/// A number as Python's `bool`, `int` or `float`.
pub fn to_python(py: Python<'_>, number: Scalar) -> PyResult<Bound<'_, PyAny>> {
    match number {
        Scalar::Bool(value) => value.into_bound_py_any(py),
        Scalar::Int(value) => value.into_bound_py_any(py),
        other => other.to_f64().into_bound_py_any(py),
    }
}

/// Row-major elements as nested lists.
pub fn nest<'py>(
    py: Python<'py>,
    dtype: DType,
    shape: &[usize],
    bytes: &[u8],
) -> PyResult<Bound<'py, PyAny>> {
    let Some((&size, inner)) = shape.split_first() else {
        let part = |index| Scalar::read(dtype.to_real(), bytes, index);
        return match dtype.is_complex() {
            true => Ok(PyComplex::from_doubles(py, part(0).to_f64(), part(1).to_f64()).into_any()),
            false => to_python(py, part(0)),
        };
    };
    let step = bytes.len().checked_div(size).unwrap_or(0);
    let list = PyList::empty(py);
    for row in 0..size {
        list.append(nest(py, dtype, inner, &bytes[row * step..][..step])?)?;
    }
    Ok(list.into_any())
}
