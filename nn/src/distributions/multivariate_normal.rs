//! The normal distribution of vectors.

use std::f64::consts::TAU;

use gradloom_ops::{Tensor, autocast, ops::DiagonalOptions};

use super::{expand_batch, methods, of_vectors};

/// Normal distributions of vectors whose elements are correlated.
#[derive(Clone, Debug)]
pub struct MultivariateNormal {
    loc: Tensor,
    /// It keeps its own batch, so that one factor serves many means in one solve.
    scale_tril: Tensor,
}

impl MultivariateNormal {
    /// From means `[…, n]` and positive definite covariances `[…, n, n]`.
    #[track_caller]
    pub fn new(loc: &Tensor, covariance: &Tensor) -> Self {
        Self::of(loc, covariance.cholesky())
    }

    /// From means and the inverses of the covariances.
    #[track_caller]
    pub fn from_precision(loc: &Tensor, precision: &Tensor) -> Self {
        // With both dimensions reversed, the inverse of its factor is the transpose of the one wanted.
        let inverse = precision.flip([-2, -1]).cholesky().flip([-2, -1]).transpose(-2, -1);
        let identity = precision.new_ones(precision.size(-1)).diag(0);
        Self::of(loc, inverse.solve_triangular(&identity, false))
    }

    /// From means and the lower Cholesky factors of the covariances.
    #[track_caller]
    pub fn from_scale_tril(loc: &Tensor, scale_tril: &Tensor) -> Self {
        Self::of(loc, scale_tril.tril(0))
    }

    #[track_caller]
    fn of(loc: &Tensor, scale_tril: Tensor) -> Self {
        assert!(
            matches!((loc.shape(), scale_tril.shape()), ([.., n], [.., rows, columns]) if n == rows && n == columns),
            "MultivariateNormal: the means are {:?} and the matrices {:?}, but must be […, n] and […, n, n]",
            loc.shape(),
            scale_tril.shape()
        );
        let loc = Tensor::broadcast_tensors([loc, &diagonal(&scale_tril)]).swap_remove(0);
        Self { loc, scale_tril }
    }

    /// The lower Cholesky factors of the covariances.
    pub fn scale_tril(&self) -> &Tensor {
        &self.scale_tril
    }

    /// The covariances.
    pub fn covariance_matrix(&self) -> Tensor {
        autocast(None, || self.scale_tril.matmul(&self.scale_tril.transpose(-2, -1)))
    }

    fn half_log_det(&self) -> Tensor {
        diagonal(&self.scale_tril).log().sum(-1)
    }

    /// The squared Mahalanobis distance of each vector from the mean.
    #[track_caller]
    fn distance(&self, value: &Tensor) -> Tensor {
        let gaps = value - &self.loc;
        if self.scale_tril.ndim() > 2 {
            return self
                .scale_tril
                .solve_triangular(&gaps.unsqueeze(-1), false)
                .square()
                .sum([-2, -1]);
        }
        let (batch, event) = of_vectors(&gaps);
        let columns = gaps.reshape([batch.iter().product(), event[0]]).t();
        self.scale_tril.solve_triangular(&columns, false).square().sum(0).reshape(batch)
    }
}

fn diagonal(matrices: &Tensor) -> Tensor {
    matrices.diagonal_with(DiagonalOptions::new().dim1(-2).dim2(-1))
}

methods!(MultivariateNormal, |it| {
    shapes: of_vectors(&it.loc);
    sample: it.rsample();
    log_prob(value): (it.distance(value) + it.loc.size(-1) as f64 * TAU.ln()) * -0.5 - it.half_log_det();
    expand(batch): Self { loc: expand_batch(&it.loc, batch, 1), scale_tril: it.scale_tril.clone() };
    rsample: {
        let noise = it.loc.randn_like().unsqueeze(-2);
        &it.loc + autocast(None, || noise.matmul(&it.scale_tril.transpose(-2, -1))).squeeze(-2)
    };
    mean: it.loc.clone();
    variance: it.scale_tril.square().sum(-1).expand_as(&it.loc);
    entropy: {
        let constant = it.loc.size(-1) as f64 * (1.0 + TAU.ln()) / 2.0;
        (it.half_log_det() + constant).expand(of_vectors(&it.loc).0)
    };
    kl_divergence(other): {
        let trace = other.scale_tril.solve_triangular(&it.scale_tril, false).square().sum([-2, -1]);
        (trace + other.distance(&it.loc) - it.loc.size(-1)) / 2.0 + other.half_log_det() - it.half_log_det()
    };
});
