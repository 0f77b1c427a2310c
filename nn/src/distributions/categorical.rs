//! Choices among classes.

use gradloom_ops::{DType, Tensor};

use super::{epsilon, expand_batch, methods, of_vectors};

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
        let eps = epsilon(&probs);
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

    /// Each probability times `log`, which does not count where that is 0, as it may be infinite there.
    #[track_caller]
    fn weigh(&self, log: &Tensor) -> Tensor {
        &self.probs * log.where_cond(&self.probs.gt(0), 0)
    }
}

methods!(Categorical, |it| {
    shapes: (of_vectors(&it.probs).0, &[]);
    sample: {
        let (batch, classes) = of_vectors(&it.probs);
        it.probs.detach().reshape([batch.iter().product(), classes[0]]).multinomial(1).reshape(batch)
    };
    log_prob(value): {
        let index = (value + it.logits.select(-1, 0).zeros_like().cast(DType::I64)).unsqueeze(-1);
        let shape = [&index.shape()[..index.ndim() - 1], &[it.logits.size(-1)]].concat();
        it.logits.expand(shape).gather(-1, &index.cast(DType::I64)).squeeze(-1)
    };
    expand(batch): {
        let [logits, probs] = [&it.logits, &it.probs].map(|part| expand_batch(part, batch, 1));
        Categorical { logits, probs, ..*it }
    };
    mode: it.probs.argmax(-1);
    entropy: -it.weigh(&it.logits).sum(-1);
    kl_divergence(other): {
        let mut terms = it.weigh(&(&it.logits - &other.logits));
        if other.is_clamped {
            terms = terms.masked_fill(&(other.probs.eq(0) & it.probs.gt(0)), f64::INFINITY);
        }
        terms.sum(-1)
    };
});

/// A [`Categorical`] whose outcomes are one-hot vectors. Its `rsample` passes the gradient
/// straight through to the probabilities.
#[derive(Clone, Debug)]
#[doc(alias = "OneHotCategoricalStraightThrough")]
pub struct OneHotCategorical(Categorical);

impl OneHotCategorical {
    /// From unnormalised log-probabilities `[…, classes]`.
    #[track_caller]
    pub fn from_logits(logits: &Tensor) -> OneHotCategorical {
        OneHotCategorical(Categorical::from_logits(logits))
    }

    /// From weights `[…, classes]`, which need not sum to 1.
    #[track_caller]
    pub fn from_probs(probs: &Tensor) -> OneHotCategorical {
        OneHotCategorical(Categorical::from_probs(probs))
    }

    fn one_hot(&self, classes: Tensor) -> Tensor {
        classes.one_hot(self.0.probs.size(-1)).type_as(&self.0.probs)
    }
}

methods!(OneHotCategorical, |it| {
    shapes: of_vectors(&it.0.probs);
    sample: it.one_hot(it.0.sample());
    log_prob(value): it.0.log_prob(&value.argmax(-1));
    expand(batch): OneHotCategorical(it.0.expand(batch));
    rsample: it.sample() + (&it.0.probs - it.0.probs.detach());
    mean: it.0.probs.clone();
    mode: it.one_hot(it.0.mode());
    entropy: it.0.entropy();
    kl_divergence(other): it.0.kl_divergence(&other.0);
});
