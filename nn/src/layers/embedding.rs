//! The lookup table.

use gradloom_ops::Tensor;

use crate::Module;

/// A vector for each of `count` integers.
#[derive(Module)]
#[non_exhaustive]
pub struct Embedding {
    /// `[count, width]`.
    pub weight: Tensor,
}

impl Embedding {
    /// A table of standard normal numbers.
    #[track_caller]
    pub fn new(count: usize, width: usize) -> Embedding {
        Embedding { weight: Tensor::randn([count, width]).requires_grad_(true) }
    }

    /// Maps integers `[…]` to vectors `[…, width]`.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        self.weight.embedding(input)
    }
}
