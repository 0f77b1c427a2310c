//! Lookup tables.

use gradloom_ops::{
    BagMode, Int, OptionalTensor, Tensor,
    grad::no_grad,
    ops::{EmbeddingBagOptions, EmbeddingOptions},
};

use super::{layers, options};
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

/// The mean, the sum or the maximum of the vectors of each bag of integers.
#[derive(Clone, Module)]
pub struct EmbeddingBag {
    /// `[count, width]`.
    pub weight: Tensor,
    #[module(skip)]
    options: EmbeddingBagOptions,
}

impl EmbeddingBag {
    /// A table of standard normal numbers, which gives means.
    #[track_caller]
    pub fn new(count: usize, width: usize) -> EmbeddingBag {
        EmbeddingBag {
            weight: Embedding::new(count, width).weight,
            options: EmbeddingBagOptions::new(),
        }
    }

    options! {
        /// Sets how the vectors of a bag are joined.
        mode: BagMode,
        /// Whether the offsets end with the number of integers, as those of a CSR matrix do.
        include_last_offset: bool
    }

    /// Zeroes the vector of this integer, and leaves it out of every bag.
    #[must_use]
    #[track_caller]
    pub fn padding_idx(self, index: impl Int) -> EmbeddingBag {
        no_grad(|| self.weight.detach().select(0, index).zero_().clone());
        EmbeddingBag { options: self.options.padding_idx(index.int()), ..self }
    }

    /// Maps bags `[bags, length]` to vectors `[bags, width]`.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        self.forward_with(input, None, None)
    }

    /// [`forward`](EmbeddingBag::forward) for bags that start at `offsets` in one list, or for a
    /// sum in which each integer has a weight.
    #[track_caller]
    pub fn forward_with(
        &self,
        input: &Tensor,
        offsets: impl OptionalTensor,
        per_sample_weights: impl OptionalTensor,
    ) -> Tensor {
        let options = self.options.clone().per_sample_weights(per_sample_weights);
        self.weight.embedding_bag_with(input, offsets, options)
    }
}

layers!(Embedding, EmbeddingBag);
