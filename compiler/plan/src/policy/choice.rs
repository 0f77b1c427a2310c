//! Choices among algorithms that give the same result, but for rounding.

/// What an algorithm is wanted for. The first candidate of each is the plain one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Choice {
    /// A pass of a convolution: one product over its windows, or Winograd's with tiles of 2 or of 4.
    Convolution,
    /// The gradient of a table, such as an embedding's: all its rows, or only those that were used.
    TableGradient,
    /// Max pooling: a reduction over its windows, or a routine that has a channel in each lane.
    MaxPool,
}

/// One legal way to compute something, by the work that it takes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Algorithm {
    /// Its name, such as `winograd 4`.
    pub name: &'static str,
    /// The multiply-adds of its products, with those that padding wastes.
    pub multiply_adds: f64,
    /// The elements that it copies, transforms or stores, in vectors.
    pub moved: f64,
    /// The elements that it moves one at a time.
    pub scattered: f64,
    /// The bytes that it reads again or writes, of arrays that do not stay in cache.
    pub streamed_bytes: f64,
    /// How many kernels it launches.
    pub kernels: usize,
}

impl Algorithm {
    /// One that takes so many kernels, and no other work yet.
    pub fn new(name: &'static str, kernels: usize) -> Algorithm {
        Algorithm { name, kernels, ..Algorithm::default() }
    }

    /// About how many cycles it takes on one core of a CPU.
    pub fn cycles(&self) -> f64 {
        self.multiply_adds / 22.0
            + self.moved * 0.4
            + self.scattered * 4.0
            + self.streamed_bytes / 12.0
            + self.kernels as f64 * 10_000.0
    }
}

/// The position of the first candidate with the fewest cycles.
pub(super) fn quickest(candidates: &[Algorithm]) -> usize {
    let by_cycles =
        |&a: &usize, &b: &usize| candidates[a].cycles().total_cmp(&candidates[b].cycles());
    (0..candidates.len()).min_by(by_cycles).unwrap_or(0)
}
