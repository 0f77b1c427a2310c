//! Spectral normalisation: a weight over its greatest singular value.

use gradloom_ops::{
    Tensor, autocast, extend::or_panic, grad::no_grad, ops, running_statistics::move_statistics,
};

use super::{Layer, Mode, Weighted};
use crate::{Module, ModuleVisitor};

/// A layer whose weight is divided by an estimate of its greatest singular value, which each call
/// in training improves by power iteration.
///
/// Its tensors are `weight_orig`, `weight_u` and `weight_v`, as by `torch.nn.utils.spectral_norm`.
#[derive(Clone)]
#[doc(alias = "spectral_norm")]
pub struct SpectralNorm<L> {
    layer: L,
    /// The estimates of the left and the right singular vector.
    vectors: [Tensor; 2],
    iterations: usize,
    mode: Mode,
}

impl<L: Weighted> SpectralNorm<L> {
    /// Takes over a layer, with one power iteration for each call.
    #[track_caller]
    pub fn new(layer: L) -> SpectralNorm<L> {
        let weight = layer.weight();
        let rows = weight.size(layer.output_dim());
        assert!(weight.numel() > 0, "SpectralNorm: the weight {:?} is empty", weight.shape());
        let vectors = [rows, weight.numel() / rows]
            .map(|len| weight.new_zeros(len).randn_like().normalize(2.0, 0));
        SpectralNorm { layer, vectors, iterations: 1, mode: Mode::new() }
    }

    /// Sets the number of power iterations for each call in training.
    #[must_use]
    #[track_caller]
    pub fn n_power_iterations(self, iterations: usize) -> Self {
        assert!(iterations > 0, "SpectralNorm: it needs at least one power iteration");
        SpectralNorm { iterations, ..self }
    }

    /// The layer, whose weight is not yet divided.
    pub fn layer(&self) -> &L {
        &self.layer
    }

    /// The divided weight and the singular vectors, after so many more iterations.
    #[track_caller]
    fn estimate(&self, iterations: usize) -> (Tensor, [Tensor; 2]) {
        autocast(None, || {
            let weight = self.layer.weight();
            let wide = weight.dtype().widened();
            let matrix = weight.cast(wide).movedim(self.layer.output_dim(), 0).flatten(1, -1);
            // Copies, since the buffers are written before backward needs these.
            let [mut u, mut v] = self.vectors.each_ref().map(|vector| vector.cast(wide).copy());
            no_grad(|| {
                for _ in 0..iterations {
                    v = u.matmul(&matrix).normalize(2.0, 0);
                    u = matrix.matmul(&v).normalize(2.0, 0);
                }
            });
            ((weight / u.dot(&matrix.matmul(&v))).cast(weight.dtype()), [u, v])
        })
    }

    /// The weight that the layer applies in evaluation.
    #[track_caller]
    pub fn weight(&self) -> Tensor {
        self.estimate(0).0
    }

    /// The plain layer that computes the same in evaluation.
    #[track_caller]
    pub fn into_plain(self) -> L {
        let weight = no_grad(|| self.weight());
        self.layer.with_weight(weight.requires_grad_(self.layer.weight().requires_grad()))
    }

    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        if !self.mode.is_training() {
            return self.layer.with_weight(self.weight()).forward(input);
        }
        let (weight, found) = self.estimate(self.iterations);
        let output = self.layer.with_weight(weight).forward(input);
        let (stored, owner) = (self.vectors.each_ref(), Some(self.layer.weight()));
        or_panic(move_statistics(&stored, [input, &output], owner, || {
            stored.iter().zip(&found).try_for_each(|(old, new)| ops::copy_(old, new))
        }));
        output
    }
}

impl<L: Weighted> Module for SpectralNorm<L> {
    fn visit(&self, visitor: &mut ModuleVisitor) {
        self.layer.visit(visitor);
        visitor.rename("weight", "weight_orig");
        visitor.buffer("weight_u", &self.vectors[0]);
        visitor.buffer("weight_v", &self.vectors[1]);
        self.mode.visit(visitor);
    }

    fn visit_mut(&mut self, visit: &mut dyn FnMut(&mut Tensor)) {
        self.layer.visit_mut(visit);
        self.vectors.visit_mut(visit);
    }
}

impl<L: Weighted> Layer for SpectralNorm<L> {
    fn forward(&self, input: &Tensor) -> Tensor {
        SpectralNorm::forward(self, input)
    }
}
