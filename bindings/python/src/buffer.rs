//! Python's buffer protocol, which shows a CPU tensor's elements, to be read, with no copy.

#![allow(unsafe_code)]

use std::{
    ffi::{CStr, c_int},
    ptr,
};

use gradloom::DType;
use gradloom_ops::lend::{Lent, lend};
use pyo3::{exceptions::PyBufferError, ffi, prelude::*};

use crate::{classes::detached, tensor::TensorBase};

/// What a buffer points to: its elements, and its sizes followed by its strides.
type Held = (Lent, Vec<isize>);

/// The code of the `struct` module for a type.
fn format(dtype: DType) -> Option<&'static CStr> {
    Some(match dtype {
        DType::Bool => c"?",
        DType::U8 => c"B",
        DType::I8 => c"b",
        DType::I16 => c"h",
        DType::I32 => c"i",
        DType::I64 if size_of::<std::ffi::c_long>() == 8 => c"l",
        DType::I64 => c"q",
        DType::F16 => c"e",
        DType::F32 => c"f",
        DType::F64 => c"d",
        DType::C64 => c"Zf",
        DType::C128 => c"Zd",
        _ => return None,
    })
}

/// Fills a buffer with the elements that a tensor has now.
///
/// # Safety
/// `view` must point to a `Py_buffer` that may be written.
pub unsafe fn fill(
    owner: Bound<'_, TensorBase>,
    view: *mut ffi::Py_buffer,
    flags: c_int,
) -> PyResult<()> {
    let (tensor, asks) = (&owner.get().tensor, |flag: c_int| flags & flag == flag);
    let refuse =
        |cause: &str| Err(PyBufferError::new_err(format!("this tensor is no buffer: {cause}")));
    // SAFETY: the caller vouches for `view`. A refusal must leave it with no object.
    unsafe { (*view).obj = ptr::null_mut() };
    let format = match format(tensor.dtype()) {
        _ if asks(ffi::PyBUF_WRITABLE) => {
            return refuse("pending work may read it, so it cannot be written");
        }
        _ if asks(ffi::PyBUF_F_CONTIGUOUS) && tensor.ndim() > 1 => {
            return refuse("it is not column-major");
        }
        _ if tensor.requires_grad() => {
            return refuse("that would drop its gradient, so `detach` it first");
        }
        _ if tensor.device().name() != "cpu" => return refuse("it is not on the CPU"),
        None => return refuse("Python has no code for its type"),
        Some(format) => format,
    };
    let orders = [ffi::PyBUF_C_CONTIGUOUS, ffi::PyBUF_F_CONTIGUOUS, ffi::PyBUF_ANY_CONTIGUOUS];
    let takes_strides = asks(ffi::PyBUF_STRIDES) && !orders.into_iter().any(asks);
    let lent = detached(owner.py(), || {
        let shown = if takes_strides { tensor.clone() } else { gradloom::ops::contiguous(tensor)? };
        lend(vec![shown], false).map(|mut all| all.remove(0))
    })?;
    let (size, ndim) = (lent.dtype.size(), lent.shape.len());
    let sizes = lent.shape.iter().copied().chain(lent.strides.iter().map(|stride| stride * size));
    let sizes = Vec::from_iter(sizes.map(|it| it as isize));
    let mut held: Box<Held> = Box::new((lent, sizes));
    let (shape, strides) = held.1.split_at_mut(ndim);
    let only_if = |flag, list: &mut [isize]| {
        if asks(flag) && ndim > 0 { list.as_mut_ptr() } else { ptr::null_mut() }
    };
    let mut filled = ffi::Py_buffer::new();
    // An empty buffer needs an address too.
    filled.buf = ptr::with_exposed_provenance_mut(held.0.address.max(size));
    (filled.len, filled.itemsize) = ((tensor.numel() * size) as isize, size as isize);
    (filled.readonly, filled.ndim) = (1, if asks(ffi::PyBUF_ND) { ndim as c_int } else { 1 });
    filled.format =
        if asks(ffi::PyBUF_FORMAT) { format.as_ptr().cast_mut() } else { ptr::null_mut() };
    (filled.shape, filled.strides) =
        (only_if(ffi::PyBUF_ND, shape), only_if(ffi::PyBUF_STRIDES, strides));
    (filled.internal, filled.obj) = (Box::into_raw(held).cast(), owner.clone().into_ptr());
    // SAFETY: as above.
    unsafe { view.write(filled) };
    Ok(())
}

/// Lets go of the elements.
///
/// # Safety
/// `view` must be one that [`fill`] has filled, and that has not been released.
pub unsafe fn release(view: *mut ffi::Py_buffer) {
    // SAFETY: `fill` has put this box there.
    drop(unsafe { Box::from_raw((*view).internal.cast::<Held>()) });
}
