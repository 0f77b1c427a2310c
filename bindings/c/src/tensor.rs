//! Tensor handles: making, inspecting, reading, printing and freeing them.

use std::{
    ffi::{CString, c_char},
    sync::OnceLock,
};

use gradloom::{DType, Device, Result, Scalar, Tensor, registry::Arg};

use crate::{
    inputs::{Array, DTypeCode, Input, Ints, List, TensorRef, Text, Value},
    outputs::{Buffer, Out, Owned, TensorOut},
    status::{Status, c_string, named, refusal, silent},
};

/// `gradloom_tensor`.
#[derive(Clone)]
pub enum Handle {
    Tensor(Held),
    /// A number, which takes the type and device of the operands beside it.
    Number(Scalar),
}

/// A tensor, and its shape and device in the forms that C borrows.
#[derive(Clone)]
pub struct Held {
    pub tensor: Tensor,
    shape: OnceLock<Box<[i64]>>,
    device: OnceLock<CString>,
}

impl Handle {
    /// A handle for C to own.
    pub fn owned(tensor: Tensor) -> Owned<Handle> {
        let held = Held { tensor, shape: OnceLock::new(), device: OnceLock::new() };
        Some(Box::new(Handle::Tensor(held)))
    }
}

/// `gradloom_ints` that C borrows from a handle.
#[repr(C)]
struct Shape {
    data: *const i64,
    length: usize,
}

/// Runs the body of an exported function that gives a property of a tensor.
pub fn property<T>(
    function: &str,
    tensor: TensorRef,
    out: Out<T>,
    get: impl FnOnce(&Tensor) -> Result<T>,
) -> Status {
    named(function, || out.fill(|| get(tensor.tensor("tensor")?)))
}

/// The device of this name, or for null the default one.
pub fn device_named(name: &Text) -> Result<Device> {
    if name.is_null() { Device::try_default() } else { name.get("device")?.parse() }
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_tensor_from_data(
    data: Array<u8>,
    bytes: usize,
    dtype: DTypeCode,
    shape: Ints,
    device: Text,
    out: TensorOut,
) -> Status {
    let data = List::join(data, bytes);
    let make = || {
        let (dtype, shape) = (dtype.get("dtype")?, shape.get("shape")?);
        Tensor::from_bytes(data.get("data")?, dtype, shape, &device_named(&device)?)
    };
    named("tensor_from_data", || out.fill(|| make().map(Handle::owned)))
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_tensor_from_number(number: Value, out: TensorOut) -> Status {
    let make = || match number.arg("number")? {
        Arg::Number(number) => Ok(Some(Box::new(Handle::Number(number)))),
        _ => Err(refusal("`number` must be a bool, an integer or a float")),
    };
    named("tensor_from_number", || out.fill(make))
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_tensor_share(tensor: TensorRef, out: TensorOut) -> Status {
    named("tensor_share", || out.fill(|| Ok(Some(Box::new(tensor.get("tensor")?.clone())))))
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_tensor_free(tensor: Owned<Handle>) {
    silent(|| drop(tensor));
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_tensor_shape(tensor: TensorRef, out: Out<Shape>) -> Status {
    let borrow = || {
        let Held { tensor, shape, .. } = tensor.held("tensor")?;
        let sizes = shape.get_or_init(|| tensor.shape().iter().map(|&size| size as i64).collect());
        Ok(Shape { data: sizes.as_ptr(), length: sizes.len() })
    };
    named("tensor_shape", || out.fill(borrow))
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_tensor_device(tensor: TensorRef, out: Out<*const c_char>) -> Status {
    let borrow = || {
        let Held { tensor, device, .. } = tensor.held("tensor")?;
        Ok(device.get_or_init(|| c_string(tensor.device().name())).as_ptr())
    };
    named("tensor_device", || out.fill(borrow))
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_tensor_numel(tensor: TensorRef, out: Out<usize>) -> Status {
    property("tensor_numel", tensor, out, |tensor| Ok(tensor.numel()))
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_tensor_dtype(tensor: TensorRef, out: Out<DTypeCode>) -> Status {
    property("tensor_dtype", tensor, out, |tensor| DTypeCode::of(tensor.dtype()))
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_tensor_read(
    tensor: TensorRef,
    dtype: DTypeCode,
    data: Buffer,
    bytes: usize,
) -> Status {
    let read = || {
        let (tensor, dtype) = (tensor.tensor("tensor")?, dtype.get("dtype")?);
        Ok(cast(tensor, dtype, tensor.to_bytes()?))
    };
    named("tensor_read", || data.fill(bytes, read))
}

/// Casts a tensor's elements on the host, which has every type even where the device does not.
fn cast(tensor: &Tensor, dtype: DType, bytes: Vec<u8>) -> Vec<u8> {
    if dtype == tensor.dtype() {
        return bytes;
    }
    let mut cast = vec![0; tensor.numel() * dtype.size()];
    for index in 0..tensor.numel() {
        Scalar::read(tensor.dtype(), &bytes, index).write(dtype, &mut cast, index);
    }
    cast
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_tensor_item(tensor: TensorRef, out: Out<f64>) -> Status {
    property("tensor_item", tensor, out, Tensor::try_item)
}

/// A string that C owns.
#[repr(transparent)]
struct OwnedText(*mut c_char);

#[unsafe(no_mangle)]
extern "C" fn gradloom_tensor_format(tensor: TensorRef, out: Out<OwnedText>) -> Status {
    property("tensor_format", tensor, out, |tensor| {
        let text = tensor.to_string();
        // Printing puts a failure into the text, as `<cause>`. A read gives it with its kind.
        if text.starts_with('<') {
            tensor.to_bytes()?;
        }
        Ok(OwnedText(c_string(&text).into_raw()))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_string_free(text: OwnedText) {
    if !text.0.is_null() {
        // SAFETY: the header asks for a string that this library made, at its first length.
        drop(unsafe { CString::from_raw(text.0) });
    }
}
