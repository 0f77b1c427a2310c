//! Weight normalisation: a weight as a length times a direction.

use gradloom_ops::{Tensor, autocast, grad::no_grad};

use super::{Conv1d, Conv2d, Conv3d, ConvTranspose1d, ConvTranspose2d, Layer, Linear};
use crate::{Module, ModuleVisitor};

/// A layer with a tensor named `weight`, which [`WeightNorm`] can take over.
pub trait Weighted: Layer + Clone {
    /// The weight.
    fn weight(&self) -> &Tensor;

    /// The same layer with another weight.
    #[must_use]
    fn with_weight(&self, weight: Tensor) -> Self;
}

macro_rules! weighted {
    ($($layer:ty),*) => {$(
        impl Weighted for $layer {
            fn weight(&self) -> &Tensor {
                &self.weight
            }

            fn with_weight(&self, weight: Tensor) -> Self {
                let mut layer = self.clone();
                layer.weight = weight;
                layer
            }
        }
    )*};
}

weighted!(Linear, Conv1d, Conv2d, Conv3d, ConvTranspose1d, ConvTranspose2d);

/// A layer that learns the length and the direction of each slice of its weight along dimension 0 apart.
///
/// They are named `weight_g` and `weight_v`, as by `torch.nn.utils.weight_norm`.
#[derive(Clone)]
#[non_exhaustive]
pub struct WeightNorm<L> {
    /// The lengths, `[slices, 1, …]`.
    pub weight_g: Tensor,
    /// The layer, whose weight gives only the directions.
    pub layer: L,
}

/// The length of each slice, in at least `f32`.
#[track_caller]
fn lengths(weight: &Tensor) -> Tensor {
    let others: Vec<_> = (1..weight.ndim()).collect();
    weight.cast(weight.dtype().widened()).vector_norm_keepdim(2.0, others)
}

impl<L: Weighted> WeightNorm<L> {
    /// Takes over a layer, which at first computes what it did.
    #[track_caller]
    pub fn new(layer: L) -> WeightNorm<L> {
        let weight = layer.weight();
        let (rank, dtype) = (weight.ndim(), weight.dtype());
        assert!(rank > 1, "WeightNorm: the weight has {rank} dimensions, but must have at least 2");
        let weight_g = lengths(&weight.detach()).cast(dtype).requires_grad_(weight.requires_grad());
        WeightNorm { weight_g, layer }
    }

    /// The weight that the layer applies.
    #[track_caller]
    pub fn weight(&self) -> Tensor {
        let directions = self.layer.weight();
        autocast(None, || directions * (&self.weight_g / lengths(directions)))
            .cast(directions.dtype())
    }

    /// The plain layer that computes the same, which saves the normalisation at inference.
    #[track_caller]
    pub fn into_plain(self) -> L {
        let weight = no_grad(|| self.weight());
        self.layer.with_weight(weight.requires_grad_(self.layer.weight().requires_grad()))
    }

    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        self.layer.with_weight(self.weight()).forward(input)
    }
}

impl<L: Weighted> Module for WeightNorm<L> {
    fn visit(&self, visitor: &mut ModuleVisitor) {
        self.layer.visit(visitor);
        visitor.rename("weight", "weight_v");
        visitor.child("weight_g", &self.weight_g);
    }

    fn visit_mut(&mut self, visit: &mut dyn FnMut(&mut Tensor)) {
        self.layer.visit_mut(visit);
        visit(&mut self.weight_g);
    }
}

impl<L: Weighted> Layer for WeightNorm<L> {
    fn forward(&self, input: &Tensor) -> Tensor {
        WeightNorm::forward(self, input)
    }
}
