//! Probability distributions to sample from and to differentiate through, as a policy needs.
//!
//! Each holds a batch of distributions, and draws from the default generator.

use std::f64::consts::TAU;

use gradloom_ops::{
    DType, Ints, Operand, Tensor,
    extend::{Argument, number_like},
    grad::no_grad,
};

/// A choice among the classes `0..n`.
#[derive(Clone, Debug)]
pub struct Categorical {
    logits: Tensor,
    probs: Tensor,
    /// Whether `logits` is finite even for a class that is ruled out.
    is_clamped: bool,
}

#[track_caller]
fn check_classes(name: &str, given: &Tensor) {
    assert!(
        given.dtype().is_float() && given.shape().last().is_some_and(|&classes| classes > 0),
        "Categorical: `{name}` is {}{:?}, but must be floats […, classes], with at least one class",
        given.dtype(),
        given.shape()
    );
}

impl Categorical {
    /// From unnormalised log-probabilities `[…, classes]`. Minus infinity rules a class out.
    #[track_caller]
    pub fn from_logits(logits: &Tensor) -> Categorical {
        check_classes("logits", logits);
        Categorical { logits: logits.log_softmax(-1), probs: logits.softmax(-1), is_clamped: false }
    }

    /// From weights `[…, classes]`, which need not sum to 1.
    #[track_caller]
    pub fn from_probs(probs: &Tensor) -> Categorical {
        check_classes("probs", probs);
        let probs = probs.cast(probs.dtype().widened());
        let probs = &probs / probs.sum_keepdim(-1);
        // The bounds are PyTorch's, and keep the logarithm and its gradient finite.
        let eps = if probs.dtype() == DType::F64 { f64::EPSILON } else { f32::EPSILON.into() };
        Categorical { logits: probs.clamp(eps, 1.0 - eps).log(), probs, is_clamped: true }
    }

    /// The normalised log-probabilities.
    pub fn logits(&self) -> &Tensor {
        &self.logits
    }

    /// The probabilities.
    pub fn probs(&self) -> &Tensor {
        &self.probs
    }

    /// The most likely class of each distribution.
    pub fn mode(&self) -> Tensor {
        self.probs.argmax(-1)
    }

    /// One class for each distribution, as `i64`.
    #[track_caller]
    pub fn sample(&self) -> Tensor {
        let (classes, batch) = self.probs.shape().split_last().expect("there are classes");
        let rows = self.probs.detach().reshape([batch.iter().product(), *classes]);
        rows.multinomial(1).reshape(batch)
    }

    /// The logarithm of the probability of each class in `value`, which broadcasts with the batch.
    #[track_caller]
    pub fn log_prob(&self, value: &Tensor) -> Tensor {
        let index = (value + self.logits.select(-1, 0).zeros_like().cast(DType::I64)).unsqueeze(-1);
        let shape = [&index.shape()[..index.ndim() - 1], &[self.logits.size(-1)]].concat();
        self.logits.expand(shape).gather(-1, &index.cast(DType::I64)).squeeze(-1)
    }

    /// The same distributions repeated to a larger batch, so that one call draws many samples.
    #[must_use]
    #[track_caller]
    pub fn expand(&self, batch: impl Into<Ints>) -> Categorical {
        let shape = [&batch.into()[..], &[-1]].concat();
        Categorical {
            logits: self.logits.expand(&shape),
            probs: self.probs.expand(&shape),
            ..*self
        }
    }

    /// Each probability times `log`, which does not count where that is 0, as it may be infinite there.
    #[track_caller]
    fn weigh(&self, log: &Tensor) -> Tensor {
        &self.probs * log.where_cond(&self.probs.gt(0), 0)
    }

    /// The entropy of each distribution, in nats.
    pub fn entropy(&self) -> Tensor {
        -self.weigh(&self.logits).sum(-1)
    }

    /// The Kullback-Leibler divergence of each distribution from that of `other`.
    #[track_caller]
    pub fn kl_divergence(&self, other: &Categorical) -> Tensor {
        let mut terms = self.weigh(&(&self.logits - &other.logits));
        if other.is_clamped {
            terms = terms.masked_fill(&(other.probs.eq(0) & self.probs.gt(0)), f64::INFINITY);
        }
        terms.sum(-1)
    }
}

/// Independent normal distributions, one for each element.
#[derive(Clone, Debug)]
pub struct Normal {
    loc: Tensor,
    scale: Tensor,
}

impl Normal {
    /// From the means and the standard deviations, which broadcast. `scale` may be a number.
    #[track_caller]
    pub fn new(loc: &Tensor, scale: impl Operand) -> Normal {
        let dtype = loc.dtype();
        assert!(dtype.is_float(), "Normal: `loc` is of type {dtype}, but must be of a float type");
        let scale = scale.argument();
        if let Argument::Number(number) = scale {
            let number = number.to_f64();
            assert!(number > 0.0, "Normal: `scale` is {number}, but must be above 0");
        }
        let scale = number_like(loc, scale);
        let both = no_grad(|| loc + &scale);
        let fit = |tensor: &Tensor| tensor.cast(both.dtype()).expand(both.shape());
        Normal { loc: fit(loc), scale: fit(&scale) }
    }

    /// The means.
    pub fn mean(&self) -> &Tensor {
        &self.loc
    }

    /// The standard deviations.
    pub fn stddev(&self) -> &Tensor {
        &self.scale
    }

    /// A sample through which no gradient passes.
    pub fn sample(&self) -> Tensor {
        no_grad(|| self.rsample())
    }

    /// A sample that is differentiable in the means and the standard deviations.
    pub fn rsample(&self) -> Tensor {
        &self.loc + &self.scale * self.loc.randn_like()
    }

    /// The logarithm of the density at each element of `value`.
    #[track_caller]
    pub fn log_prob(&self, value: &Tensor) -> Tensor {
        ((value - &self.loc) / &self.scale).square() * -0.5 - self.scale.log() - TAU.ln() / 2.0
    }

    /// The entropy of each distribution, in nats.
    pub fn entropy(&self) -> Tensor {
        self.scale.log() + (1.0 + TAU.ln()) / 2.0
    }

    /// The Kullback-Leibler divergence of each distribution from that of `other`.
    #[track_caller]
    pub fn kl_divergence(&self, other: &Normal) -> Tensor {
        let (ratio, gap) = (&self.scale / &other.scale, (&self.loc - &other.loc) / &other.scale);
        (ratio.square() + gap.square() - 1.0) * 0.5 - ratio.log()
    }

    /// The same distributions repeated to a larger batch, so that one call draws many samples.
    #[must_use]
    #[track_caller]
    pub fn expand(&self, batch: impl Into<Ints>) -> Normal {
        let batch = batch.into();
        Normal { loc: self.loc.expand(&batch), scale: self.scale.expand(&batch) }
    }
}
