//! Devices, and making, describing and reading tensors.

use gradloom::{DType, Device, Result, Scalar, Tensor, extend::numbers::fits, ops};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

use crate::handles::{Answer, Handle, Held, hold, refusal, tensor};

fn device_named(name: Option<String>) -> Result<Device> {
    name.map_or_else(Device::try_default, |name| name.parse())
}

/// Opens `cpu`, `wgpu` or `best`, sends new tensors to it, and gives its name.
#[wasm_bindgen]
pub async fn use_device(name: String) -> Answer<String> {
    let device = match &*name {
        "best" => Device::best_async().await?,
        "wgpu" => Device::wgpu_async().await?,
        other => other.parse()?,
    };
    Device::set_default(device.clone());
    Ok(device.name().into())
}

/// Computes every live tensor of the default device, and waits for it.
#[wasm_bindgen]
pub async fn sync() -> Answer<()> {
    Ok(Device::try_default()?.sync_async().await?)
}

/// The bytes that tensors take on the default device.
#[wasm_bindgen]
pub fn live_bytes() -> Answer<usize> {
    Ok(Device::try_default()?.counts().live_bytes)
}

/// A tensor from row-major elements in the host's byte order.
#[wasm_bindgen]
pub fn from_bytes(
    bytes: &[u8],
    dtype: &str,
    shape: Vec<u32>,
    device: Option<String>,
) -> Answer<Handle> {
    let dtype = dtype.parse::<DType>().map_err(refusal)?;
    Ok(hold(Held::Tensor(Tensor::from_bytes(bytes, dtype, shape, &device_named(device)?)?)))
}

/// A tensor from row-major numbers, each of which must fit the type.
#[wasm_bindgen]
pub fn from_numbers(
    numbers: &[f64],
    name: &str,
    shape: Vec<u32>,
    device: Option<String>,
) -> Answer<Handle> {
    let dtype = name.parse::<DType>().map_err(refusal)?;
    let (part, mut bytes) = (dtype.to_real(), vec![0; numbers.len() * dtype.size()]);
    for (position, &number) in numbers.iter().enumerate() {
        if !fits(Scalar::Float(number), part) {
            return Err(refusal(format_args!("{number} does not fit the type {dtype}")).into());
        }
        Scalar::Float(number).write(part, &mut bytes, position * dtype.size() / part.size());
    }
    from_bytes(&bytes, name, shape, device)
}

/// The size of each dimension.
#[wasm_bindgen]
pub fn shape(handle: Handle) -> Answer<Vec<usize>> {
    Ok(tensor(handle)?.shape().into())
}

/// The name of the type.
#[wasm_bindgen]
pub fn dtype(handle: Handle) -> Answer<String> {
    Ok(tensor(handle)?.dtype().name().into())
}

/// The name of the device.
#[wasm_bindgen]
pub fn device(handle: Handle) -> Answer<String> {
    Ok(tensor(handle)?.device().name().into())
}

/// Starts computing the elements, and promises their bytes. Halves come as `f32`.
#[wasm_bindgen]
pub fn read(handle: Handle) -> Answer<Promise> {
    let own = tensor(handle)?.detach();
    let bytes =
        ops::cast(&own, if own.dtype().is_float() { own.dtype().widened() } else { own.dtype() })?
            .to_bytes_async();
    Ok(future_to_promise(async move {
        Ok(Uint8Array::from(&bytes.await.map_err(JsError::from)?[..]).into())
    }))
}
