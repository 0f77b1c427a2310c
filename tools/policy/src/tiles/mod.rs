//! Learning to rank a kernel's tilings, from the times of single kernels.

pub mod ranking;
pub mod timing;

/// That of a file with the timed kernels of one model, each as a line of JSON.
const EXTENSION: &str = "tiles";
/// The most tilings of a kernel that are timed and learned from.
const MOST_TILINGS: usize = 16;
