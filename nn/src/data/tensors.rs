//! A dataset that is already in tensors.

use gradloom_ops::{DType, Error, ErrorKind, Result, Tensor, ops};

use super::{Dataset, dataset::check_positions};

/// Tensors with one row for each example. A batch holds the chosen rows of each, on its device.
#[derive(Clone, Debug)]
pub struct TensorDataset<const N: usize> {
    tensors: [Tensor; N],
}

impl<const N: usize> TensorDataset<N> {
    /// Takes tensors whose first dimensions are of one size.
    pub fn new(tensors: [Tensor; N]) -> Result<TensorDataset<N>> {
        let rows = |tensor: &Tensor| tensor.shape().first().copied();
        let len = tensors.first().and_then(rows);
        if len.is_none() || tensors.iter().any(|tensor| rows(tensor) != len) {
            let shapes = tensors.each_ref().map(Tensor::shape);
            let cause = format_args!("the shapes {shapes:?} must start with one and the same size");
            return Err(Error::new(ErrorKind::Argument, cause).about("TensorDataset"));
        }
        Ok(TensorDataset { tensors })
    }
}

impl<const N: usize> Dataset for TensorDataset<N> {
    type Batch = [Tensor; N];

    fn len(&self) -> usize {
        self.tensors[0].shape()[0]
    }

    fn batch(&self, positions: &[usize]) -> Result<[Tensor; N]> {
        check_positions(positions, self.len())?;
        let bytes = Vec::from_iter(positions.iter().flat_map(|&at| (at as i64).to_ne_bytes()));
        let mut batch = self.tensors.clone();
        for tensor in &mut batch {
            let index = Tensor::from_bytes(&bytes, DType::I64, positions.len(), tensor.device())?;
            *tensor = ops::index_select(tensor, 0, &index)?;
        }
        Ok(batch)
    }
}
