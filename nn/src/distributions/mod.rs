//! Probability distributions to sample from and to differentiate through.
//!
//! Each holds a batch of distributions, and draws from the default generator. Parameters broadcast,
//! and may be numbers. The methods need no import: the traits are for code that takes any distribution.

mod categorical;
mod composite;
mod continuous;
mod counts;
mod gamma;
mod gamma_sampling;
mod multivariate_normal;
mod normal;
mod relaxed;
mod transforms;

pub use categorical::{Categorical, OneHotCategorical};
pub use composite::{Independent, MixtureSameFamily, TransformedDistribution};
pub use continuous::{Cauchy, Exponential, Gumbel, Laplace, Uniform};
pub use counts::{Bernoulli, Binomial, Geometric, NegativeBinomial, Poisson};
pub use gamma::{Beta, Dirichlet, Gamma, StudentT};
use gradloom_ops::{
    DType, Ints, Tensor,
    extend::{Argument, number_like},
};
pub use multivariate_normal::MultivariateNormal;
pub use normal::{LogNormal, Normal};
pub use relaxed::{RelaxedBernoulli, RelaxedOneHotCategorical};
pub use transforms::{
    AffineTransform, ComposeTransform, ExpTransform, InverseTransform, PowerTransform,
    SigmoidTransform, SoftplusTransform, TanhTransform, Transform,
};

/// A batch of distributions.
pub trait Distribution {
    /// The shape of the batch.
    fn batch_shape(&self) -> &[usize];

    /// The shape of one outcome, which is empty for a number.
    fn event_shape(&self) -> &[usize];

    /// One outcome for each distribution, through which no gradient passes.
    #[track_caller]
    fn sample(&self) -> Tensor;

    /// The logarithm of the probability or the density of each outcome in `value`.
    #[track_caller]
    fn log_prob(&self, value: &Tensor) -> Tensor;

    /// The same distributions repeated to a larger batch, so that one call draws many samples.
    #[must_use]
    #[track_caller]
    fn expand(&self, batch: impl Into<Ints>) -> Self
    where
        Self: Sized;
}

/// A distribution whose samples are differentiable in its parameters.
pub trait Reparameterized: Distribution {
    /// One outcome for each distribution, through which gradients pass.
    #[track_caller]
    fn rsample(&self) -> Tensor;
}

/// A distribution whose entropy has a closed form.
pub trait Entropy: Distribution {
    /// The entropy of each distribution, in nats.
    #[track_caller]
    fn entropy(&self) -> Tensor;
}

/// A distribution whose divergence from another of its kind has a closed form.
pub trait KlDivergence: Distribution {
    /// The Kullback-Leibler divergence of each distribution from that of `other`.
    #[track_caller]
    fn kl_divergence(&self, other: &Self) -> Tensor;
}

/// The Kullback-Leibler divergence of each distribution of `p` from that of `q`.
#[track_caller]
pub fn kl_divergence<D: KlDivergence>(p: &D, q: &D) -> Tensor {
    p.kl_divergence(q)
}

/// Writes out a distribution's methods with their docs, and implements the traits by them.
macro_rules! methods {
    ($name:ident $(<$($generic:ident: $bound:path),*>)?, |$this:ident| { $($body:tt)* }) => {
        methods!(@next [$name $(<$($generic),*>)?] [$($($generic: $bound),*)?] $this $($body)*);
    };
    (@next $type:tt $generics:tt $this:ident) => {};
    (
        @next [$($type:tt)*] [$($generics:tt)*] $this:ident
        shapes: $shapes:expr; sample: $sample:expr; log_prob($value:ident): $log_prob:expr;
        expand($batch:ident): $expand:expr; $($rest:tt)*
    ) => {
        impl<$($generics)*> $($type)* {
            /// One outcome for each distribution, through which no gradient passes.
            #[track_caller]
            pub fn sample(&self) -> Tensor {
                let $this = self;
                gradloom_ops::grad::no_grad(|| $sample)
            }

            /// The logarithm of the probability or the density of each outcome in `value`.
            #[track_caller]
            pub fn log_prob(&self, $value: &Tensor) -> Tensor {
                let $this = self;
                $log_prob
            }

            /// The same distributions repeated to a larger batch, so that one call draws many samples.
            #[must_use]
            #[track_caller]
            pub fn expand(&self, $batch: impl Into<gradloom_ops::Ints>) -> Self {
                let ($this, $batch) = (self, &$batch.into());
                $expand
            }

            fn shapes(&self) -> (&[usize], &[usize]) {
                let $this = self;
                $shapes
            }
        }

        impl<$($generics)*> super::Distribution for $($type)* {
            fn batch_shape(&self) -> &[usize] {
                self.shapes().0
            }

            fn event_shape(&self) -> &[usize] {
                self.shapes().1
            }

            fn sample(&self) -> Tensor {
                Self::sample(self)
            }

            fn log_prob(&self, value: &Tensor) -> Tensor {
                Self::log_prob(self, value)
            }

            fn expand(&self, batch: impl Into<gradloom_ops::Ints>) -> Self {
                Self::expand(self, batch)
            }
        }

        methods!(@next [$($type)*] [$($generics)*] $this $($rest)*);
    };
    (@next $type:tt $generics:tt $this:ident rsample $(if $inner:ident)?: $body:expr; $($rest:tt)*) => {
        methods!(@trait $type $generics $this Reparameterized [$($inner)?] rsample() $body,
            "One outcome for each distribution, through which gradients pass.");
        methods!(@next $type $generics $this $($rest)*);
    };
    (@next $type:tt $generics:tt $this:ident entropy $(if $inner:ident)?: $body:expr; $($rest:tt)*) => {
        methods!(@trait $type $generics $this Entropy [$($inner)?] entropy() $body,
            "The entropy of each distribution, in nats.");
        methods!(@next $type $generics $this $($rest)*);
    };
    (@next $type:tt $generics:tt $this:ident kl_divergence($other:ident) $(if $inner:ident)?: $body:expr; $($rest:tt)*) => {
        methods!(@trait $type $generics $this KlDivergence [$($inner)?] kl_divergence($other) $body,
            "The Kullback-Leibler divergence of each distribution from that of the other.");
        methods!(@next $type $generics $this $($rest)*);
    };
    (@next [$($type:tt)*] [$($generics:tt)*] $this:ident $statistic:ident: $body:expr; $($rest:tt)*) => {
        impl<$($generics)*> $($type)* {
            #[doc = concat!("The `", stringify!($statistic), "` of each distribution.")]
            pub fn $statistic(&self) -> Tensor {
                let $this = self;
                $body
            }
        }

        methods!(@next [$($type)*] [$($generics)*] $this $($rest)*);
    };
    (
        @trait [$($type:tt)*] [$($generics:tt)*] $this:ident $trait:ident [$($inner:ident)?]
        $method:ident($($other:ident)?) $body:expr, $docs:literal
    ) => {
        impl<$($generics)*> $($type)* where $($inner: super::$trait)? {
            #[doc = $docs]
            #[track_caller]
            pub fn $method(&self $(, $other: &Self)?) -> Tensor {
                let $this = self;
                $body
            }
        }

        impl<$($generics)*> super::$trait for $($type)* where $($inner: super::$trait)? {
            fn $method(&self $(, $other: &Self)?) -> Tensor {
                Self::$method(self $(, $other)?)
            }
        }
    };
}

/// Defines a distribution of numbers with these parameters, and its `new`.
macro_rules! parametric {
    ($(#[$docs:meta])* $name:ident { $($(#[$field_docs:meta])* $field:ident: $range:ident),* }) => {
        $(#[$docs])*
        #[derive(Clone, Debug)]
        pub struct $name {
            $($field: Tensor),*
        }

        impl $name {
            /// From its parameters, which broadcast and may be numbers.
            #[track_caller]
            pub fn new($($field: impl gradloom_ops::Operand),*) -> $name {
                let given = [$((stringify!($field), $field.argument(), super::Range::$range)),*];
                let [$($field),*] = super::parameters(stringify!($name), given);
                $name { $($field),* }
            }

            $(
                $(#[$field_docs])*
                pub fn $field(&self) -> &Tensor {
                    &self.$field
                }
            )*

            #[track_caller]
            fn expanded(&self, batch: &gradloom_ops::Ints) -> $name {
                $name { $($field: self.$field.expand(batch)),* }
            }
        }
    };
}

use {methods, parametric};

/// Where a parameter lies. Only a number is checked, since a tensor would have to be read.
#[derive(Clone, Copy)]
enum Range {
    Any,
    Positive,
    NonNegative,
    Probability,
}

/// Named parameters, in one float type and one shape.
#[track_caller]
fn parameters<const N: usize>(owner: &str, given: [(&str, Argument, Range); N]) -> [Tensor; N] {
    let mut like = None;
    for (name, argument, range) in &given {
        match argument {
            Argument::Tensor(tensor) if tensor.dtype().is_float() => {
                like = like.or(Some(tensor.clone()))
            }
            Argument::Tensor(tensor) => {
                let is_count = matches!(range, Range::NonNegative) && tensor.dtype().is_integer();
                assert!(
                    is_count,
                    "{owner}: `{name}` is of type {}, but must be of a float type",
                    tensor.dtype()
                );
            }
            Argument::Number(number) | Argument::Literal(number) => {
                let number = number.to_f64();
                let (fits, wanted) = match range {
                    Range::Any => (!number.is_nan(), "a number"),
                    Range::Positive => (number > 0.0, "above 0"),
                    Range::NonNegative => (number >= 0.0, "at least 0"),
                    Range::Probability => ((0.0..=1.0).contains(&number), "from 0 to 1"),
                };
                assert!(fits, "{owner}: `{name}` is {number}, but must be {wanted}");
            }
            _ => panic!("{owner}: `{name}` is no tensor and no number"),
        }
    }
    let like = like.unwrap_or_else(|| Tensor::zeros(()));
    let tensors = given.map(|(_, argument, _)| number_like(&like, argument));
    let all =
        gradloom_ops::grad::no_grad(|| tensors.iter().fold(like.clone(), |all, next| all + next));
    tensors.map(|tensor| tensor.cast(all.dtype()).expand(all.shape()))
}

/// The shapes of distributions of numbers, given one parameter.
fn of_numbers(parameter: &Tensor) -> (&[usize], &[usize]) {
    (parameter.shape(), &[])
}

/// The shapes of distributions of vectors, given one parameter.
fn of_vectors(parameter: &Tensor) -> (&[usize], &[usize]) {
    parameter.shape().split_at(parameter.ndim() - 1)
}

/// Repeats a parameter whose last `kept` dimensions belong to one distribution.
#[track_caller]
fn expand_batch(parameter: &Tensor, batch: &Ints, kept: usize) -> Tensor {
    parameter.expand([&batch[..], &vec![-1; kept]].concat())
}

/// The machine epsilon of the type in which a tensor is computed.
fn epsilon(like: &Tensor) -> f64 {
    if like.dtype() == DType::F64 { f64::EPSILON } else { f32::EPSILON.into() }
}

/// Uniform numbers that are neither 0 nor 1, in at least `f32`.
#[track_caller]
fn open_uniform(like: &Tensor) -> Tensor {
    let eps = epsilon(like) / 2.0;
    like.detach().cast(like.dtype().widened()).rand_like().clamp(eps, 1.0 - eps)
}

/// Standard Gumbel noise.
#[track_caller]
fn gumbel_noise(like: &Tensor) -> Tensor {
    (-(-open_uniform(like).log()).log()).type_as(like)
}

/// A log-probability where the outcome is possible, and minus infinity elsewhere.
#[track_caller]
fn unless(is_impossible: &Tensor, log_prob: Tensor) -> Tensor {
    log_prob.where_cond(&!is_impossible, f64::NEG_INFINITY)
}
