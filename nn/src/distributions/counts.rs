//! Distributions of whole numbers. As in PyTorch, their outcomes are floats.

use gradloom_ops::{Device, Ints, Operand, Tensor, extend::Argument};
use rand_distr::Distribution as _;
use rand_xoshiro::{Xoshiro256PlusPlus, rand_core::SeedableRng};

use super::{
    Gamma, Range, epsilon, methods, of_numbers, open_uniform, parameters, parametric, unless,
};

/// Draws one number on the host for each element of the parameters, which have one shape.
#[track_caller]
fn draw<const N: usize>(
    owner: &str,
    parameters: [&Tensor; N],
    one: impl Fn([f64; N], &mut Xoshiro256PlusPlus) -> Option<f64>,
) -> Tensor {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(crate::data::random_seed());
    let (like, columns, mut outcomes) =
        (parameters[0], parameters.map(Tensor::to_vec::<f64>), Vec::new());
    for position in 0..like.numel() {
        let own = columns.each_ref().map(|column| column[position]);
        let Some(outcome) = one(own, &mut generator) else {
            panic!("{owner}: cannot sample with the parameters {own:?}")
        };
        outcomes.push(outcome);
    }
    let on_host = Device::cpu().scope(|| Tensor::from_vec(outcomes, like.shape()));
    on_host.cast(like.dtype()).to_device(like.device())
}

/// The logarithm of a factorial.
fn log_factorial(count: &Tensor) -> Tensor {
    (count + 1.0).lgamma()
}

/// A count that is safe to compute with, and where it was below zero or above `most`.
fn possible(value: &Tensor, most: impl Operand) -> (Tensor, Tensor) {
    let is_outside = value.lt(0) | value.gt(most);
    (value.masked_fill(&is_outside, 0), is_outside)
}

/// The chance that a trial succeeds, in both its forms.
#[derive(Clone, Debug)]
pub(super) struct Chance {
    pub probs: Tensor,
    pub logits: Tensor,
}

impl Chance {
    pub fn of_probs(probs: Tensor) -> Chance {
        // The bounds are PyTorch's, and keep the logarithms and their gradients finite.
        let eps = epsilon(&probs);
        let within = probs.cast(probs.dtype().widened()).clamp(eps, 1.0 - eps);
        Chance { logits: (within.log() - (-within).log1p()).type_as(&probs), probs }
    }

    pub fn of_logits(logits: Tensor) -> Chance {
        Chance { probs: logits.sigmoid(), logits }
    }

    #[track_caller]
    pub fn expand(&self, batch: &Ints) -> Chance {
        Chance { probs: self.probs.expand(batch), logits: self.logits.expand(batch) }
    }

    /// The log-probability of one sequence with so many successes and failures.
    #[track_caller]
    fn log_prob(&self, successes: &Tensor, failures: &Tensor) -> Tensor {
        let times =
            |count: &Tensor, log: Tensor| count * log.where_cond(&!(count.eq(0) & log.isinf()), 0);
        times(successes, self.logits.logsigmoid()) + times(failures, (-&self.logits).logsigmoid())
    }

    fn entropy(&self) -> Tensor {
        -self.log_prob(&self.probs, &(1.0 - &self.probs))
    }

    #[track_caller]
    fn kl_divergence(&self, other: &Chance) -> Tensor {
        let is_certain =
            |probability: f64| other.probs.eq(probability) & self.probs.ne(probability);
        // A sigmoid rounds to 0 or 1 long before its logit is infinite.
        let is_clamped = other.logits.abs().le(-epsilon(&other.probs).ln() + 1e-3);
        let cross = other.log_prob(&self.probs, &(1.0 - &self.probs));
        -unless(&((is_certain(0.0) | is_certain(1.0)) & is_clamped), cross + self.entropy())
    }
}

/// Defines a distribution that is made from a [`Chance`], and perhaps from another parameter.
macro_rules! of_trials {
    ($(#[$docs:meta])* $name:ident $(, $other:ident: $range:ident)?) => {
        $(#[$docs])*
        #[derive(Clone, Debug)]
        pub struct $name {
            $($other: Tensor,)?
            chance: Chance,
        }

        impl $name {
            #[track_caller]
            fn of($($other: Argument,)? given: (&str, Argument, Range), chance: fn(Tensor) -> Chance) -> $name {
                let [given $(, $other)?] = parameters(stringify!($name), [given $(, (stringify!($other), $other, Range::$range))?]);
                $name { $($other,)? chance: chance(given) }
            }

            /// From the probabilities of success.
            #[track_caller]
            pub fn from_probs($($other: impl Operand,)? probs: impl Operand) -> $name {
                Self::of($($other.argument(),)? ("probs", probs.argument(), Range::Probability), Chance::of_probs)
            }

            /// From the log-odds of success.
            #[track_caller]
            pub fn from_logits($($other: impl Operand,)? logits: impl Operand) -> $name {
                Self::of($($other.argument(),)? ("logits", logits.argument(), Range::Any), Chance::of_logits)
            }

            /// The probabilities of success.
            pub fn probs(&self) -> &Tensor {
                &self.chance.probs
            }

            /// The log-odds of success.
            pub fn logits(&self) -> &Tensor {
                &self.chance.logits
            }

            #[track_caller]
            fn expanded(&self, batch: &Ints) -> $name {
                $name { $($other: self.$other.expand(batch),)? chance: self.chance.expand(batch) }
            }
        }
    };
}

pub(super) use of_trials;

of_trials! {
    /// One trial, whose outcome is 1 for a success and 0 for a failure.
    Bernoulli
}

methods!(Bernoulli, |it| {
    shapes: of_numbers(it.probs());
    sample: it.probs().bernoulli();
    log_prob(value): {
        let value = value.type_as(it.probs());
        it.chance.log_prob(&value, &(1.0 - &value))
    };
    expand(batch): it.expanded(batch);
    mean: it.probs().clone();
    mode: it.probs().gt(0.5).type_as(it.probs());
    variance: it.probs() * (1.0 - it.probs());
    entropy: it.chance.entropy();
    kl_divergence(other): it.chance.kl_divergence(&other.chance);
});

of_trials! {
    /// The number of failures before the first success.
    Geometric
}

methods!(Geometric, |it| {
    shapes: of_numbers(it.probs());
    sample: (open_uniform(it.probs()).log() / (-it.logits()).logsigmoid()).floor().type_as(it.probs());
    log_prob(value): {
        let (failures, is_outside) = possible(value, f64::INFINITY);
        unless(&is_outside, it.chance.log_prob(&failures.ones_like(), &failures))
    };
    expand(batch): it.expanded(batch);
    mean: (-it.logits()).exp();
    variance: it.mean() / it.probs();
    entropy: it.chance.entropy() / it.probs();
    kl_divergence(other): it.chance.kl_divergence(&other.chance) / it.probs();
});

of_trials! {
    /// The number of successes in `total_count` trials. It is sampled on the host.
    Binomial, total_count: NonNegative
}

methods!(Binomial, |it| {
    shapes: of_numbers(it.probs());
    sample: draw("Binomial", [&it.total_count, it.probs()], |[count, chance], generator| {
        let binomial = rand_distr::Binomial::new(count as u64, chance).ok();
        Some(binomial.filter(|_| count as u64 as f64 == count)?.sample(generator) as f64)
    });
    log_prob(value): {
        let (successes, is_outside) = possible(&value.type_as(it.probs()), &it.total_count);
        let failures = &it.total_count - &successes;
        let orders = log_factorial(&it.total_count) - log_factorial(&successes) - log_factorial(&failures);
        unless(&is_outside, orders + it.chance.log_prob(&successes, &failures))
    };
    expand(batch): it.expanded(batch);
    mean: &it.total_count * it.probs();
    variance: it.mean() * (1.0 - it.probs());
});

of_trials! {
    /// The number of successes before `total_count` failures. It is sampled on the host.
    NegativeBinomial, total_count: NonNegative
}

methods!(NegativeBinomial, |it| {
    shapes: of_numbers(it.probs());
    sample: {
        let is_none = it.total_count.eq(0);
        let rates = Gamma::new(it.total_count.masked_fill(&is_none, 1), (-it.logits()).exp()).sample();
        Poisson::new(rates.masked_fill(&is_none, 0)).sample()
    };
    log_prob(value): {
        let (successes, is_outside) = possible(&value.type_as(it.probs()), f64::INFINITY);
        let orders = (&it.total_count + &successes).lgamma() - log_factorial(&successes) - it.total_count.lgamma();
        let orders = orders.where_cond(&(it.total_count.ne(0) | successes.ne(0)), 0);
        unless(&is_outside, orders + it.chance.log_prob(&successes, &it.total_count))
    };
    expand(batch): it.expanded(batch);
    mean: &it.total_count * it.logits().exp();
    variance: it.mean() / (-it.logits()).sigmoid();
});

parametric! {
    /// The number of events in a unit of time. It is sampled on the host.
    Poisson {
        /// The means.
        rate: NonNegative
    }
}

methods!(Poisson, |it| {
    shapes: of_numbers(&it.rate);
    sample: draw("Poisson", [&it.rate], |[rate], generator| match rate {
        0.0 => Some(0.0),
        _ => Some(rand_distr::Poisson::new(rate).ok()?.sample(generator)),
    });
    log_prob(value): {
        let (count, is_outside) = possible(&value.type_as(&it.rate), f64::INFINITY);
        unless(&is_outside, count.xlogy(&it.rate) - &it.rate - log_factorial(&count))
    };
    expand(batch): it.expanded(batch);
    mean: it.rate.clone();
    variance: it.rate.clone();
    kl_divergence(other): it.rate.xlogy(&it.rate) - it.rate.xlogy(&other.rate) + &other.rate - &it.rate;
});
