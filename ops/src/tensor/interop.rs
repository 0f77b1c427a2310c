//! Sharing a GPU and its buffers with your own wgpu code, such as a renderer.
//!
//! A tensor's elements never change behind its back, and are computed later than they are asked
//! for. So data comes in as a copy on the GPU, and goes out as a copy or as a read-only [`Loan`].
//! Each function takes effect after all that you have submitted and before all that you submit
//! later, and none waits for the GPU. Elements lie in row-major order, as they do on the host.
//!
//! ```
//! # use gradloom_ops::{DType, Device, Result, interop::{self, wgpu}};
//! /// Moves a renderer's points by a fiftieth towards their centre.
//! fn gather(points: &wgpu::Buffer, count: usize, device: &Device) -> Result<()> {
//!     let x = interop::copy_from_buffer(points, 0, DType::F32, [count, 4], device)?;
//!     interop::copy_to_buffer(&(&x * 0.98 + x.mean(0) * 0.02), points, 0)
//! }
//! ```

use gradloom_kernel::{BackendError, DType, Scalar};
use gradloom_runtime::Array;
use gradloom_wgpu::Wgpu;
pub use gradloom_wgpu::wgpu;

use crate::{
    device::{Device, gpu::backend_of, open},
    error::{Error, Result, ensure, refusal},
    shape::{self, Ints},
    tensor::Tensor,
};

/// Reports a buffer that the backend refuses as a bad argument, rather than as a fault of the
/// device.
fn as_argument_error(error: BackendError) -> Error {
    match error {
        BackendError::Unsupported(cause) => refusal!("{cause}"),
        other => other.into(),
    }
}

/// A gradloom device on your own `device` and `queue`, which were requested from `adapter`.
///
/// It needs WebGPU's default limits for compute shaders, and makes use of any higher limits and
/// optional features. Your handlers for errors and for the loss of the device stay in place.
pub fn adopt(
    adapter: &wgpu::Adapter,
    device: &wgpu::Device,
    queue: &wgpu::Queue,
) -> Result<Device> {
    open::block_on(true, "interop::adopt_async", adopt_async(adapter, device, queue))
}

/// The async form of [`adopt`].
pub async fn adopt_async(
    adapter: &wgpu::Adapter,
    device: &wgpu::Device,
    queue: &wgpu::Queue,
) -> Result<Device> {
    let backend = Wgpu::borrow(adapter, device, queue).await;
    Device::with("wgpu", backend.map_err(|error| as_argument_error(error).about("adopt"))?)
}

/// The wgpu device and queue that a gradloom device works on.
pub fn handles(device: &Device) -> Result<(&wgpu::Device, &wgpu::Queue)> {
    backend_of(device).map(Wgpu::raw).map_err(|error| error.about("handles"))
}

/// A tensor with a copy of the elements that start `offset` bytes into `buffer`, which needs the
/// usage `COPY_SRC`. You may overwrite the buffer as soon as this returns.
pub fn copy_from_buffer(
    buffer: &wgpu::Buffer,
    offset: u64,
    dtype: DType,
    shape: impl Into<Ints>,
    device: &Device,
) -> Result<Tensor> {
    let copy = || {
        let (backend, mut shape) = (backend_of(device)?, shape::sizes(&shape.into())?);
        shape.extend(dtype.is_complex().then_some(2));
        let dtype = dtype.to_real();
        let len = shape.iter().product();
        if len == 0 {
            return Ok(device.0.constant(Scalar::Int(0), dtype, &shape));
        }
        // Kernels rely on a `bool` being 0 or 1.
        let stored = if dtype == DType::Bool { DType::U8 } else { dtype };
        let copy = backend.import((buffer, offset), stored, len).map_err(as_argument_error)?;
        Ok(device.0.adopt(copy, &shape).cast(dtype))
    };
    let tensor = copy().map(|array| Tensor::from_array(array).marked(dtype.is_complex()));
    tensor.map_err(|error: Error| error.about("copy_from_buffer"))
}

/// Computes a tensor, and copies it to `offset` bytes into `buffer`, which needs the usage
/// `COPY_DST`. The offset and the tensor's bytes must be multiples of 4.
pub fn copy_to_buffer(tensor: &Tensor, buffer: &wgpu::Buffer, offset: u64) -> Result<()> {
    let copy = || {
        let backend = backend_of(tensor.device())?;
        if tensor.numel() == 0 {
            return Ok(());
        }
        let array = tensor.array().dense();
        backend.export(&*array.buffer()?, (buffer, offset)).map_err(as_argument_error)
    };
    copy().map_err(|error| error.about("copy_to_buffer"))
}

/// Computes a tensor, and lends you its memory. Only a view that is not the whole of its storage
/// in row-major order is copied.
pub fn lend(tensor: &Tensor) -> Result<Loan> {
    let lend = || {
        let backend = backend_of(tensor.device())?;
        ensure!(tensor.numel() > 0, "{} has no elements, and so no buffer", tensor.meta());
        let array = tensor.array().dense();
        let buffer = backend.expose(&*array.buffer()?).map_err(as_argument_error)?;
        Ok(Loan { array, buffer })
    };
    lend().map_err(|error| error.about("lend"))
}

/// The elements that a tensor had when it was [lent](lend), whatever is written to it afterwards.
///
/// Keep the loan until you have submitted the commands that read it. Once it is dropped, the
/// memory goes to other tensors.
#[derive(Debug)]
pub struct Loan {
    /// While a value has a handle, its buffer is neither written nor returned to the pool.
    array: Array,
    buffer: wgpu::Buffer,
}

impl Loan {
    /// The elements, for a read-only storage binding. The size is rounded up to a multiple of 4.
    /// Its buffer can be the source of a copy too. Do not write to it, or destroy it.
    pub fn binding(&self) -> wgpu::BufferBinding<'_> {
        let bytes = (self.array.layout.numel() * self.array.dtype().size()).next_multiple_of(4);
        wgpu::BufferBinding {
            buffer: &self.buffer,
            offset: 0,
            size: wgpu::BufferSize::new(bytes as u64),
        }
    }
}
