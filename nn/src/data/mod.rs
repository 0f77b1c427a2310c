//! Datasets, and the loader that cuts them into batches.

mod idx;
mod loader;

use gradloom_ops::Result;
pub use idx::Idx;
pub use loader::{Batches, DataLoader};

/// Examples that can be fetched by position.
pub trait Dataset {
    /// What some examples make together, such as inputs and labels.
    type Batch;

    /// The number of examples.
    fn len(&self) -> usize;

    /// Whether there are none.
    fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The examples at these positions, each below [`len`](Dataset::len).
    fn batch(&self, positions: &[usize]) -> Result<Self::Batch>;
}

impl<D: Dataset + ?Sized> Dataset for &D {
    type Batch = D::Batch;

    fn len(&self) -> usize {
        D::len(self)
    }

    fn batch(&self, positions: &[usize]) -> Result<D::Batch> {
        D::batch(self, positions)
    }
}
