//! The normal distribution, and that of its exponential.

use std::f64::consts::TAU;

use gradloom_ops::{Operand, Tensor};

use super::{methods, of_numbers, parametric, unless};

parametric! {
    /// Independent normal distributions, one for each element.
    Normal {
        /// The means.
        loc: Any,
        /// The standard deviations.
        scale: Positive
    }
}

impl Normal {
    /// The means.
    pub fn mean(&self) -> &Tensor {
        &self.loc
    }

    /// The standard deviations.
    pub fn stddev(&self) -> &Tensor {
        &self.scale
    }

    /// The probability of an outcome of at most `value`.
    #[track_caller]
    pub fn cdf(&self, value: &Tensor) -> Tensor {
        ((value - &self.loc) / &self.scale).ndtr()
    }

    /// The inverse of [`cdf`](Normal::cdf).
    #[track_caller]
    pub fn icdf(&self, probability: &Tensor) -> Tensor {
        &self.loc + &self.scale * (probability * 2.0 - 1.0).erfinv() * 2f64.sqrt()
    }
}

methods!(Normal, |it| {
    shapes: of_numbers(&it.loc);
    sample: it.rsample();
    log_prob(value): ((value - &it.loc) / &it.scale).square() * -0.5 - it.scale.log() - TAU.ln() / 2.0;
    expand(batch): it.expanded(batch);
    rsample: &it.loc + &it.scale * it.loc.randn_like();
    variance: it.scale.square();
    entropy: it.scale.log() + (1.0 + TAU.ln()) / 2.0;
    kl_divergence(other): {
        let (ratio, gap) = (&it.scale / &other.scale, (&it.loc - &other.loc) / &other.scale);
        (ratio.square() + gap.square() - 1.0) * 0.5 - ratio.log()
    };
});

/// The distribution of a positive number whose logarithm is normal.
#[derive(Clone, Debug)]
pub struct LogNormal(Normal);

impl LogNormal {
    /// From the mean and the standard deviation of the logarithm.
    #[track_caller]
    pub fn new(loc: impl Operand, scale: impl Operand) -> LogNormal {
        LogNormal(Normal::new(loc, scale))
    }
}

methods!(LogNormal, |it| {
    shapes: of_numbers(&it.0.loc);
    sample: it.rsample();
    log_prob(value): {
        let is_outside = value.le(0);
        let log = value.masked_fill(&is_outside, 1).log();
        unless(&is_outside, it.0.log_prob(&log) - log)
    };
    expand(batch): LogNormal(it.0.expand(batch));
    rsample: it.0.rsample().exp();
    mean: (&it.0.loc + it.0.variance() / 2.0).exp();
    variance: it.0.variance().expm1() * it.mean().square();
    entropy: it.0.entropy() + &it.0.loc;
    kl_divergence(other): it.0.kl_divergence(&other.0);
});
