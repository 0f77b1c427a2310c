//! Weight normalisation: a weight as a length times a direction.

use gradloom_kernel::fork::Mutex;
use gradloom_ops::{Tensor, autocast, grad::no_grad, identity::WeakTensor};

use super::{
    Conv1d, Conv2d, Conv3d, ConvTranspose1d, ConvTranspose2d, ConvTranspose3d, Embedding, Layer,
    Linear,
};
use crate::{Module, ModuleVisitor};

/// A layer with a tensor named `weight`, which [`WeightNorm`] or [`SpectralNorm`](super::SpectralNorm) can take over.
pub trait Weighted: Layer + Clone {
    /// The weight.
    fn weight(&self) -> &Tensor;

    /// The same layer with another weight.
    #[must_use]
    fn with_weight(&self, weight: Tensor) -> Self;

    /// The dimension of the weight that runs over the outputs.
    fn output_dim(&self) -> usize {
        0
    }

    /// Tells it that its weight is only a direction, and has these lengths.
    #[doc(hidden)]
    fn set_lengths(&self, _: &Tensor) {}
}

/// The `weight_g` of the [`WeightNorm`] that a layer is in, if it is in one.
#[derive(Default)]
pub(super) struct Lengths(Mutex<WeakTensor>);

impl Lengths {
    pub fn get(&self) -> Option<Tensor> {
        self.0.lock().upgrade()
    }
}

impl Clone for Lengths {
    fn clone(&self) -> Lengths {
        Lengths(Mutex::new(self.0.lock().clone()))
    }
}

impl Weighted for Linear {
    fn weight(&self) -> &Tensor {
        &self.weight
    }

    fn with_weight(&self, weight: Tensor) -> Linear {
        Linear { weight, lengths: Lengths::default(), ..self.clone() }
    }

    fn set_lengths(&self, lengths: &Tensor) {
        *self.lengths.0.lock() = WeakTensor::new(lengths);
    }
}

macro_rules! weighted {
    ($output_dim:literal: $($layer:ty),*) => {$(
        impl Weighted for $layer {
            fn weight(&self) -> &Tensor {
                &self.weight
            }

            fn with_weight(&self, weight: Tensor) -> Self {
                let mut layer = self.clone();
                layer.weight = weight;
                layer
            }

            fn output_dim(&self) -> usize {
                $output_dim
            }
        }
    )*};
}

weighted!(0: Conv1d, Conv2d, Conv3d, Embedding);
weighted!(1: ConvTranspose1d, ConvTranspose2d, ConvTranspose3d);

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
pub(super) fn lengths(weight: &Tensor) -> Tensor {
    let others: Vec<_> = (1..weight.ndim()).collect();
    weight.cast(weight.dtype().widened()).vector_norm_keepdim(2.0, others)
}

/// The weight with these directions and the lengths `wanted`.
#[track_caller]
pub(super) fn normalized(directions: &Tensor, wanted: &Tensor) -> Tensor {
    autocast(None, || directions * (wanted / lengths(directions)))
}

impl<L: Weighted> WeightNorm<L> {
    /// Takes over a layer, which at first computes what it did.
    #[track_caller]
    pub fn new(layer: L) -> WeightNorm<L> {
        let weight = layer.weight();
        let (rank, dtype) = (weight.ndim(), weight.dtype());
        assert!(rank > 1, "WeightNorm: the weight has {rank} dimensions, but must have at least 2");
        let weight_g = lengths(&weight.detach()).cast(dtype).requires_grad_(weight.requires_grad());
        layer.set_lengths(&weight_g);
        WeightNorm { weight_g, layer }
    }

    /// The weight that the layer applies.
    #[track_caller]
    pub fn weight(&self) -> Tensor {
        // The field is public, so it may hold another tensor by now.
        self.layer.set_lengths(&self.weight_g);
        normalized(self.layer.weight(), &self.weight_g).cast(self.layer.weight().dtype())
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
        self.layer.set_lengths(&self.weight_g);
    }
}

impl<L: Weighted> Layer for WeightNorm<L> {
    fn forward(&self, input: &Tensor) -> Tensor {
        WeightNorm::forward(self, input)
    }
}
