//! Reading tensors back to the host. Each read has an async form, which a browser's GPU needs.

use gradloom_kernel::{DType, Element, Scalar};

use crate::{
    device::Device,
    error::{Result, ensure, or_panic, refusal},
    tensor::running_statistics::take_back_forward,
    tensor::{Tensor, history::unrecorded},
};

fn elements<T: Element>(bytes: &[u8], dtype: DType) -> Result<Vec<T>> {
    if dtype.is_complex() {
        return complex_elements(bytes, dtype);
    }
    let indices = 0..bytes.len() / dtype.size();
    // With the type a constant, the usual case compiles to a plain copy.
    Ok(match dtype == T::DTYPE {
        true => indices.map(|index| T::from_scalar(Scalar::read(T::DTYPE, bytes, index))).collect(),
        false => indices.map(|index| T::from_scalar(Scalar::read(dtype, bytes, index))).collect(),
    })
}

fn complex_elements<T: Element>(bytes: &[u8], dtype: DType) -> Result<Vec<T>> {
    ensure!(
        T::DTYPE.is_complex(),
        "{dtype} cannot be read as {}: read it as `Complex`, or take `real`, `imag` or `abs` first",
        T::DTYPE
    );
    let mut converted = vec![0; bytes.len() / dtype.size() * T::DTYPE.size()];
    for part in 0..bytes.len() / dtype.to_real().size() {
        Scalar::read(dtype.to_real(), bytes, part).write(T::DTYPE.to_real(), &mut converted, part);
    }
    Ok(converted.chunks_exact(T::DTYPE.size()).map(bytemuck::checked::pod_read_unaligned).collect())
}

impl Tensor {
    /// Computes the elements, and gives them in row-major order and the host's byte order.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        self.device().require_blocking("to_bytes_async")?;
        unrecorded::note();
        let read = self.array().read();
        if let Err(gradloom_runtime::Error::Data(_) | gradloom_runtime::Error::Device(_)) = read {
            take_back_forward(self);
        }
        Ok(read?)
    }

    /// Computes the elements, and gives them in row-major order, cast to `T`.
    pub fn try_to_vec<T: Element>(&self) -> Result<Vec<T>> {
        self.device().require_blocking("to_vec_async")?;
        elements(&self.to_bytes()?, self.dtype())
    }

    /// [`try_to_vec`](Tensor::try_to_vec), which panics on an error.
    #[track_caller]
    pub fn to_vec<T: Element>(&self) -> Vec<T> {
        or_panic(self.try_to_vec())
    }

    /// Computes the one element of the tensor, and gives it cast to `T`.
    pub fn try_item<T: Element>(&self) -> Result<T> {
        self.require_one_element()?;
        self.device().require_blocking("item_async")?;
        Ok(self.try_to_vec()?[0])
    }

    /// [`try_item`](Tensor::try_item), which panics on an error.
    #[track_caller]
    pub fn item<T: Element>(&self) -> T {
        or_panic(self.try_item())
    }

    /// The async form of [`to_bytes`](Tensor::to_bytes). Like every async read, it starts the work
    /// at the call, and gives the elements that the tensor has then.
    pub fn to_bytes_async(&self) -> impl Future<Output = Result<Vec<u8>>> + Send + use<> {
        let bytes = self.array().read_async();
        async move { Ok(bytes.await?) }
    }

    /// The async form of [`try_to_vec`](Tensor::try_to_vec).
    pub fn to_vec_async<T: Element>(&self) -> impl Future<Output = Result<Vec<T>>> + Send + use<T> {
        let (bytes, dtype) = (self.to_bytes_async(), self.dtype());
        async move { elements(&bytes.await?, dtype) }
    }

    /// The async form of [`try_item`](Tensor::try_item).
    pub fn item_async<T: Element>(&self) -> impl Future<Output = Result<T>> + Send + use<T> {
        let elements = self.require_one_element().map(|()| self.to_vec_async());
        async move { Ok(elements?.await?[0]) }
    }

    /// A copy on the CPU, with no history. In a browser, this is the way to all else that reads a
    /// tensor on the GPU, such as printing, comparing and `nonzero`.
    pub fn to_cpu_async(&self) -> impl Future<Output = Result<Tensor>> + Send + use<> {
        let (bytes, dtype, shape) = (self.to_bytes_async(), self.dtype(), self.shape().to_vec());
        async move { Tensor::from_bytes(&bytes.await?, dtype, shape, &"cpu".parse::<Device>()?) }
    }

    fn require_one_element(&self) -> Result<()> {
        match self.numel() {
            1 => Ok(()),
            count => {
                Err(refusal!("{} has {count} elements, but must have one", self.meta())
                    .about("item"))
            }
        }
    }
}
