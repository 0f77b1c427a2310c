//! Datasets, the files that they come from, and the loader that divides them into batches.

mod dataset;
mod epoch;
mod idx;
mod loader;
pub mod npy;
pub mod npz;
mod permutation;
mod tensors;
mod tokens;
mod workers;

pub use dataset::{Collate, Dataset, FromFn, Subset, from_fn};
pub use idx::Idx;
pub use loader::{Batches, DataLoader};
pub use tensors::TensorDataset;
pub use tokens::{TokenType, Tokens};

/// A new seed from the calling thread's random numbers, for a generator on the host.
///
/// While a loader makes a batch, these follow from a seed of the loader's own and the batch's place
/// in the run. So augmentation that draws from them repeats, with any number of workers and after
/// a resume.
pub fn random_seed() -> u64 {
    gradloom_ops::random::next_stream(None)
}
