//! DLPack: tensors as capsules for other libraries, and their capsules as tensors.
//!
//! A tensor is computed later than it is asked for, so its elements may never change behind its back.
//! They therefore come in as a copy, and go out either to be read or as the consumer's own.

#![allow(unsafe_code)]

use std::{
    ffi::{CStr, c_void},
    ptr, slice,
};

use gradloom::{DType, Device, Tensor};
use gradloom_ops::lend::{Lent, lend};
use pyo3::{exceptions::PyBufferError, ffi, prelude::*, types::PyList};

use crate::{
    classes::{detached, wrap},
    tensor::TensorBase,
};

const CPU: i32 = 1;
/// Memory of the host that CUDA has pinned.
const CUDA_HOST: i32 = 3;
const READ_ONLY: u64 = 1;
const IS_COPIED: u64 = 2;

#[repr(C)]
#[derive(Clone, Copy)]
struct Described {
    data: *mut c_void,
    device: [i32; 2],
    ndim: i32,
    code: u8,
    bits: u8,
    lanes: u16,
    shape: *const i64,
    strides: *const i64,
    byte_offset: u64,
}

/// `DLManagedTensor`.
#[repr(C)]
struct Legacy {
    tensor: Described,
    context: *mut c_void,
    deleter: Option<unsafe extern "C" fn(*mut Legacy)>,
}

/// `DLManagedTensorVersioned`.
#[repr(C)]
struct Versioned {
    version: [u32; 2],
    context: *mut c_void,
    deleter: Option<unsafe extern "C" fn(*mut Versioned)>,
    flags: u64,
    tensor: Described,
}

const LEGACY: &CStr = c"dltensor";
const VERSIONED: &CStr = c"dltensor_versioned";

/// One of those two, and all that it points to.
#[repr(C)]
struct Export<M> {
    managed: M,
    _sizes: Vec<i64>,
    _lent: Lent,
}

fn code(dtype: DType) -> u8 {
    match dtype {
        DType::Bool => 6,
        DType::U8 => 1,
        DType::BF16 => 4,
        _ if dtype.is_complex() => 5,
        _ if dtype.is_float() => 2,
        _ => 0,
    }
}

unsafe extern "C" fn delete<M>(managed: *mut M) {
    // SAFETY: it is the start of a boxed `Export`, and DLPack calls a deleter once.
    drop(unsafe { Box::from_raw(managed.cast::<Export<M>>()) });
}

/// Frees a capsule's tensor, unless a consumer has taken it, which it shows by renaming the capsule.
unsafe extern "C" fn destroy(capsule: *mut ffi::PyObject) {
    // SAFETY: the capsule is one that `export` has made, and its name tells what it holds.
    unsafe {
        if ffi::PyCapsule_IsValid(capsule, LEGACY.as_ptr()) == 1 {
            delete::<Legacy>(ffi::PyCapsule_GetPointer(capsule, LEGACY.as_ptr()).cast());
        } else if ffi::PyCapsule_IsValid(capsule, VERSIONED.as_ptr()) == 1 {
            delete::<Versioned>(ffi::PyCapsule_GetPointer(capsule, VERSIONED.as_ptr()).cast());
        }
    }
}

fn export(py: Python<'_>, lent: Lent, is_versioned: bool) -> PyResult<Bound<'_, PyAny>> {
    let sizes = Vec::from_iter(lent.shape.iter().chain(&lent.strides).map(|&it| it as i64));
    let tensor = Described {
        data: ptr::with_exposed_provenance_mut(lent.address),
        device: [CPU, 0],
        ndim: lent.shape.len() as i32,
        code: code(lent.dtype),
        bits: 8 * lent.dtype.size() as u8,
        lanes: 1,
        shape: sizes.as_ptr(),
        strides: sizes[lent.shape.len()..].as_ptr(),
        byte_offset: 0,
    };
    let (context, flags) =
        (ptr::null_mut(), if lent.is_writable() { IS_COPIED } else { READ_ONLY });
    let (pointer, name) = if is_versioned {
        let managed = Versioned { version: [1, 0], context, deleter: Some(delete), flags, tensor };
        (Box::into_raw(Box::new(Export { managed, _sizes: sizes, _lent: lent })).cast(), VERSIONED)
    } else {
        let managed = Legacy { tensor, context, deleter: Some(delete) };
        (Box::into_raw(Box::new(Export { managed, _sizes: sizes, _lent: lent })).cast(), LEGACY)
    };
    // SAFETY: the name is static, and the call gives a new reference or sets an error.
    unsafe {
        Bound::from_owned_ptr_or_err(py, ffi::PyCapsule_New(pointer, name.as_ptr(), Some(destroy)))
    }
}

/// Computes tensors on the CPU together, and gives a capsule for each. It empties the list, so that
/// elements which nothing else holds can be handed over with no copy.
#[pyfunction]
pub fn to_dlpack<'py>(
    tensors: &Bound<'py, PyList>,
    is_writable: bool,
    is_versioned: bool,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let handle = |item: Bound<'_, PyAny>| Ok(item.cast::<TensorBase>()?.get().tensor.clone());
    let (py, handles) = (tensors.py(), tensors.iter().map(handle).collect::<PyResult<_>>()?);
    tensors.del_slice(0, tensors.len())?;
    let lent = detached(py, || lend(handles, is_writable))?;
    lent.into_iter().map(|lent| export(py, lent, is_versioned)).collect()
}

/// Another library's elements.
struct Foreign {
    start: usize,
    dtype: DType,
    /// The size and the stride, in bytes, of each dimension.
    dims: Vec<(usize, isize)>,
}

impl Foreign {
    /// # Safety
    /// `tensor` must be as DLPack says.
    unsafe fn new(tensor: Described) -> PyResult<Foreign> {
        use DType::*;
        if ![CPU, CUDA_HOST].contains(&tensor.device[0]) {
            return Err(PyBufferError::new_err(
                "from_dlpack: the tensor is not on the CPU: move it there",
            ));
        }
        let Described { code: kind, bits, lanes, .. } = tensor;
        let all = [Bool, U8, I8, I16, I32, I64, F16, BF16, F32, F64, C64, C128];
        let is_it =
            |dtype: &DType| (code(*dtype), 8 * dtype.size(), 1) == (kind, bits.into(), lanes);
        let unknown = || {
            PyBufferError::new_err(format!(
                "from_dlpack: there is no type of code {kind} with {bits} bits"
            ))
        };
        let dtype = all.into_iter().find(is_it).ok_or_else(unknown)?;
        let (mut dims, mut dense) = (Vec::new(), 1isize);
        for dim in (0..tensor.ndim.max(0) as usize).rev() {
            // SAFETY: there is a size for each dimension, and a stride unless the pointer is null.
            let (size, stride) = unsafe {
                (*tensor.shape.add(dim), tensor.strides.as_ref().map(|_| *tensor.strides.add(dim)))
            };
            let stride = stride.map_or(dense, |stride| stride as isize);
            dims.insert(0, (size as usize, stride.wrapping_mul(dtype.size() as isize)));
            dense = dense.wrapping_mul(size as isize);
        }
        Ok(Foreign {
            start: tensor.data.expose_provenance() + tensor.byte_offset as usize,
            dtype,
            dims,
        })
    }

    /// Copies each element once, in the order of its memory, and gives a view with the same shape.
    fn copy(&self) -> gradloom::Result<Tensor> {
        let (cpu, shape) =
            ("cpu".parse::<Device>()?, Vec::from_iter(self.dims.iter().map(|dim| dim.0)));
        if shape.contains(&0) {
            return Tensor::from_bytes(&[], self.dtype, shape, &cpu);
        }
        let mut order = Vec::from_iter(0..shape.len());
        order.sort_by_key(|&dim| std::cmp::Reverse(self.dims[dim].1.abs()));
        let dims = order.iter().map(|&dim| self.dims[dim]);
        let mut outer =
            Vec::from_iter(dims.map(|(size, stride)| (if stride == 0 { 1 } else { size }, stride)));
        let (stored, mut run) = (Vec::from_iter(outer.iter().map(|dim| dim.0)), self.dtype.size());
        while let Some((size, _)) =
            outer.pop_if(|&mut (size, stride)| size == 1 || stride == run as isize)
        {
            run *= size;
        }
        let bytes_of = |mut row: usize| {
            let mut address = self.start;
            for &(size, stride) in outer.iter().rev() {
                (address, row) =
                    (address.wrapping_add_signed((row % size) as isize * stride), row / size);
            }
            // SAFETY: these bytes are elements of the tensor, which its capsule keeps alive.
            unsafe { slice::from_raw_parts(ptr::with_exposed_provenance::<u8>(address), run) }
        };
        let tensor = match outer.iter().map(|dim| dim.0).product() {
            1 => Tensor::from_bytes(bytes_of(0), self.dtype, stored, &cpu)?,
            rows => {
                let mut bytes = Vec::with_capacity(rows * run);
                (0..rows).for_each(|row| bytes.extend_from_slice(bytes_of(row)));
                Tensor::from_bytes(&bytes, self.dtype, stored, &cpu)?
            }
        };
        let back = (0..shape.len()).filter_map(|dim| order.iter().position(|&it| it == dim));
        let turned = gradloom::ops::permute(&tensor, Vec::from_iter(back))?;
        gradloom::ops::expand(&turned, shape).map(|view| view.detach())
    }
}

/// A tensor with a copy of a capsule's elements. The capsule stays unused, and so frees its own.
#[pyfunction]
pub fn from_dlpack<'py>(capsule: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    // SAFETY: a capsule with one of DLPack's names holds that struct, for as long as it is borrowed here.
    let foreign = unsafe {
        let held = |name: &CStr| {
            let is_it = ffi::PyCapsule_IsValid(capsule.as_ptr(), name.as_ptr()) == 1;
            is_it.then(|| ffi::PyCapsule_GetPointer(capsule.as_ptr(), name.as_ptr()))
        };
        Foreign::new(match (held(LEGACY), held(VERSIONED)) {
            (Some(legacy), _) => (*legacy.cast::<Legacy>()).tensor,
            (_, Some(newer)) if *newer.cast::<u32>() == 1 => (*newer.cast::<Versioned>()).tensor,
            _ => {
                return Err(PyBufferError::new_err(
                    "from_dlpack: this is no unused capsule of DLPack 1",
                ));
            }
        })?
    };
    wrap(capsule.py(), detached(capsule.py(), || foreign.copy())?)
}
