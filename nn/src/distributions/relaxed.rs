//! Differentiable stand-ins for discrete choices: the concrete distributions of Maddison and others (2017).

use gradloom_ops::{Ints, Operand, Tensor, extend::Argument};

use super::{
    Categorical, Range,
    counts::{Chance, of_trials},
    epsilon, expand_batch, gumbel_noise, methods, of_numbers, of_vectors, open_uniform, parameters,
};

of_trials! {
    /// A number between 0 and 1, which tends to a Bernoulli outcome as the temperature falls.
    RelaxedBernoulli, temperature: Positive
}

/// Keeps probabilities where the logarithms of them and of their complements are finite.
fn inside(probabilities: Tensor) -> Tensor {
    probabilities.clamp(f32::MIN_POSITIVE, 1.0 - epsilon(&probabilities))
}

methods!(RelaxedBernoulli, |it| {
    shapes: of_numbers(it.probs());
    sample: it.rsample();
    log_prob(value): {
        let (log, log_complement) = (value.log(), (-value).log1p());
        let gap = it.logits() - (&log - &log_complement) * &it.temperature;
        it.temperature.log() + gap.logsigmoid() + (-gap).logsigmoid() - log - log_complement
    };
    expand(batch): it.expanded(batch);
    rsample: {
        let noise = open_uniform(it.probs()).logit().type_as(it.probs());
        inside(((it.logits() + noise) / &it.temperature).sigmoid())
    };
});

/// A vector of probabilities, which tends to a one-hot one as the temperature falls.
#[derive(Clone, Debug)]
#[doc(alias("Concrete", "GumbelSoftmax"))]
pub struct RelaxedOneHotCategorical {
    temperature: Tensor,
    logits: Tensor,
}

impl RelaxedOneHotCategorical {
    #[track_caller]
    fn of(temperature: Argument, classes: &Categorical) -> Self {
        let logits = classes.logits().clone();
        let given = [
            ("temperature", temperature, Range::Positive),
            ("logits", logits.new_zeros(()).argument(), Range::Any),
        ];
        let [temperature, _] = parameters("RelaxedOneHotCategorical", given);
        assert!(
            temperature.numel() == 1,
            "RelaxedOneHotCategorical: the temperature must be one number"
        );
        Self { temperature: temperature.reshape(()), logits }
    }

    /// From unnormalised log-probabilities `[…, classes]`.
    #[track_caller]
    pub fn from_logits(temperature: impl Operand, logits: &Tensor) -> Self {
        Self::of(temperature.argument(), &Categorical::from_logits(logits))
    }

    /// From weights `[…, classes]`, which need not sum to 1.
    #[track_caller]
    pub fn from_probs(temperature: impl Operand, probs: &Tensor) -> Self {
        Self::of(temperature.argument(), &Categorical::from_probs(probs))
    }
}

methods!(RelaxedOneHotCategorical, |it| {
    shapes: of_vectors(&it.logits);
    sample: it.rsample();
    log_prob(value): {
        let (classes, log) = (it.logits.size(-1), value.log());
        let orders: f64 = (1..classes).map(|count| (count as f64).ln()).sum();
        let scores = (&it.logits - &log * &it.temperature).log_softmax(-1);
        (scores - log).sum(-1) + it.temperature.log() * (classes - 1) + orders
    };
    expand(batch): Self { temperature: it.temperature.clone(), logits: expand_batch(&it.logits, batch, 1) };
    rsample: inside(((&it.logits + gumbel_noise(&it.logits)) / &it.temperature).softmax(-1));
});
