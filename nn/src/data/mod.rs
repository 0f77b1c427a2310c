//! Datasets, the files that they come from, and the loader that divides them into batches.

#[cfg(feature = "audio")]
pub mod audio;
mod dataset;
mod epoch;
#[cfg(any(feature = "audio", feature = "image"))]
mod folder;
mod idx;
#[cfg(feature = "image")]
pub mod image;
mod loader;
pub mod npy;
pub mod npz;
mod permutation;
#[cfg(any(feature = "csv", feature = "parquet"))]
mod table;
mod tensors;
mod tokens;
mod workers;

pub use dataset::{Collate, Dataset, FromFn, Subset, from_fn};
#[cfg(any(feature = "audio", feature = "image"))]
pub use folder::list_files;
pub use idx::Idx;
#[cfg(feature = "image")]
pub use image::{ImageFolder, Transforms};
pub use loader::{Batches, DataLoader};
#[cfg(feature = "csv")]
pub use table::Csv;
#[cfg(any(feature = "csv", feature = "parquet"))]
pub use table::Table;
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
