//! Lending a CPU tensor's memory to another library, which the bindings do.

use std::sync::Arc;

use gradloom_kernel::{Buffer, DType};
use gradloom_runtime::Array;

use crate::{
    error::{Result, refusal},
    tensor::Tensor,
};

/// Elements in the host's memory. Nothing in gradloom changes them while this lives.
pub struct Lent {
    /// Where the first lies, with its provenance exposed. It is 0 if there are none.
    pub address: usize,
    /// Their type.
    pub dtype: DType,
    /// The size of each dimension.
    pub shape: Vec<usize>,
    /// The step along each, in elements. None is negative.
    pub strides: Vec<usize>,
    /// The value that has them too, so that they must not be written.
    shared_with: Option<Array>,
    _buffer: Option<Arc<Buffer>>,
}

impl Lent {
    /// Whether no tensor has these elements, so that the borrower may write to them.
    pub fn is_writable(&self) -> bool {
        self.shared_with.is_none()
    }
}

/// Computes tensors together, and lends their elements as they are now, to be read.
///
/// With `is_writable` the borrower gets them for itself, in row-major order. They are then copied,
/// unless these were the last handles to them.
pub fn lend(tensors: Vec<Tensor>, is_writable: bool) -> Result<Vec<Lent>> {
    let arrange = |tensor: Tensor| {
        let is_plain = !tensor.is_complex() && tensor.strides().iter().all(|&stride| stride >= 0);
        let array = if is_plain && !is_writable { tensor.array() } else { tensor.array().dense() };
        (array, tensor.dtype(), tensor.shape().to_vec())
    };
    let arrays = Vec::from_iter(tensors.into_iter().map(arrange));
    Array::compute_together(arrays.iter().map(|(array, ..)| array))?;
    let one = |(array, dtype, shape): (Array, DType, Vec<usize>)| {
        let parts = 1 + usize::from(dtype.is_complex());
        let strides =
            array.layout.strides()[..shape.len()].iter().map(|&it| it.unsigned_abs() / parts);
        let (strides, runtime) = (strides.collect(), array.runtime().clone());
        let mut lent = Lent { address: 0, dtype, shape, strides, shared_with: None, _buffer: None };
        if array.layout.numel() == 0 {
            return Ok(lent);
        }
        let (mut buffer, backend) = (array.checked_buffer()?, runtime.backend());
        let offset = array.layout.offset() * array.dtype().size();
        lent.shared_with = Some(array).filter(|_| !is_writable);
        if is_writable && Arc::strong_count(&buffer) > 1 {
            buffer = backend.duplicate(&buffer)?.into();
        }
        let start =
            backend.address(&buffer).ok_or_else(|| refusal!("the tensor is not on the CPU"))?;
        Ok(Lent { address: start + offset, _buffer: Some(buffer), ..lent })
    };
    arrays.into_iter().map(one).collect()
}
