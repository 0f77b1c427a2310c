//! The lookup table.

use gradloom_ops::{Int, Tensor, grad::no_grad, ops::EmbeddingOptions};

use super::layers;
use crate::Module;

/// A vector for each of `count` integers.
#[derive(Clone, Module)]
pub struct Embedding {
    /// `[count, width]`.
    pub weight: Tensor,
    #[module(skip)]
    options: EmbeddingOptions,
}

impl Embedding {
    /// A table of standard normal numbers.
    #[track_caller]
    pub fn new(count: usize, width: usize) -> Embedding {
        let weight = Tensor::randn([count, width]).requires_grad_(true);
        Embedding { weight, options: EmbeddingOptions::new() }
    }

    /// Zeroes the vector of this integer, and gives it no gradient.
    #[must_use]
    #[track_caller]
    pub fn padding_idx(self, index: impl Int) -> Embedding {
        let row = self.weight.detach().select(0, index);
        no_grad(|| row.zero_());
        Embedding { options: self.options.padding_idx(index.int()), ..self }
    }

    /// Maps integers `[…]` to vectors `[…, width]`.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        self.weight.embedding_with(input, self.options.clone())
    }
}

layers!(Embedding);
