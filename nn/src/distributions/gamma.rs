//! The gamma distribution, and those that are sampled through it.

use std::f64::consts::PI;

use gradloom_ops::{DType, Operand, Tensor};

use super::{
    epsilon, expand_batch, gamma_sampling::log_standard_gamma, methods, of_numbers, of_vectors,
    parametric, unless,
};

/// Samples in the type of `like`, kept above zero so that their logarithms are finite.
fn positive(samples: Tensor, like: &Tensor) -> Tensor {
    let least = match like.dtype() {
        DType::F64 => f64::MIN_POSITIVE,
        DType::F16 => 2f64.powi(-14),
        _ => f32::MIN_POSITIVE.into(),
    };
    samples.clamp(least, None).type_as(like)
}

parametric! {
    /// The sum of as many exponential waits as its concentration says.
    #[doc(alias = "Chi2")]
    Gamma {
        /// The shapes.
        concentration: Positive,
        /// The inverses of the scales.
        rate: Positive
    }
}

methods!(Gamma, |it| {
    shapes: of_numbers(&it.rate);
    sample: it.rsample();
    log_prob(value): {
        let (shape, is_outside) = (&it.concentration, value.lt(0));
        let value = value.masked_fill(&is_outside, 1);
        unless(&is_outside, shape * it.rate.log() + (shape - 1.0).xlogy(&value) - &it.rate * value - shape.lgamma())
    };
    expand(batch): it.expanded(batch);
    rsample: positive(log_standard_gamma(&it.concentration).exp() / &it.rate, &it.rate);
    mean: &it.concentration / &it.rate;
    variance: it.mean() / &it.rate;
    entropy: {
        let shape = &it.concentration;
        shape - it.rate.log() + shape.lgamma() + (1.0 - shape) * shape.digamma()
    };
    kl_divergence(other): {
        let (own, others, ratio) = (&it.concentration, &other.concentration, &other.rate / &it.rate);
        (own - others) * own.digamma() + others.lgamma() - own.lgamma() - others * ratio.log() + own * (ratio - 1.0)
    };
});

/// A distribution over vectors of probabilities.
#[derive(Clone, Debug)]
pub struct Dirichlet {
    concentration: Tensor,
}

impl Dirichlet {
    /// From positive concentrations `[…, classes]`.
    #[track_caller]
    pub fn new(concentration: &Tensor) -> Dirichlet {
        assert!(
            concentration.dtype().is_float() && concentration.ndim() > 0,
            "Dirichlet: `concentration` is {}{:?}, but must be floats […, classes]",
            concentration.dtype(),
            concentration.shape()
        );
        Dirichlet { concentration: concentration.clone() }
    }

    /// The concentrations.
    pub fn concentration(&self) -> &Tensor {
        &self.concentration
    }

    /// The logarithm of the integral that normalises the density.
    fn log_beta(&self) -> Tensor {
        self.concentration.lgamma().sum(-1) - self.concentration.sum(-1).lgamma()
    }

    /// The expected logarithm of each probability.
    fn mean_log(&self) -> Tensor {
        self.concentration.digamma() - self.concentration.sum_keepdim(-1).digamma()
    }
}

methods!(Dirichlet, |it| {
    shapes: of_vectors(&it.concentration);
    sample: it.rsample();
    log_prob(value): {
        let is_negative = value.lt(0);
        let terms = (&it.concentration - 1.0).xlogy(value.masked_fill(&is_negative, 1));
        unless(&is_negative.any(-1), terms.sum(-1) - it.log_beta())
    };
    expand(batch): Dirichlet { concentration: expand_batch(&it.concentration, batch, 1) };
    rsample: {
        let shares = log_standard_gamma(&it.concentration).softmax(-1);
        positive(shares.clamp(None, 1.0 - epsilon(&shares) / 2.0), &it.concentration)
    };
    mean: &it.concentration / it.concentration.sum_keepdim(-1);
    variance: it.mean() * (1.0 - it.mean()) / (it.concentration.sum_keepdim(-1) + 1.0);
    entropy: it.log_beta() - ((&it.concentration - 1.0) * it.mean_log()).sum(-1);
    kl_divergence(other): {
        other.log_beta() - it.log_beta() + ((&it.concentration - &other.concentration) * it.mean_log()).sum(-1)
    };
});

/// A distribution over probabilities.
#[derive(Clone, Debug)]
pub struct Beta(Dirichlet);

impl Beta {
    /// From the concentrations at 1 and at 0, which are often called α and β.
    #[track_caller]
    pub fn new(concentration1: impl Operand, concentration0: impl Operand) -> Beta {
        let given = [
            ("concentration1", concentration1.argument()),
            ("concentration0", concentration0.argument()),
        ];
        let both =
            super::parameters("Beta", given.map(|(name, it)| (name, it, super::Range::Positive)));
        Beta(Dirichlet::new(&Tensor::stack(both, -1)))
    }
}

methods!(Beta, |it| {
    shapes: (of_vectors(&it.0.concentration).0, &[]);
    sample: it.rsample();
    log_prob(value): it.0.log_prob(&Tensor::stack([value.clone(), 1.0 - value], -1));
    expand(batch): Beta(it.0.expand(batch));
    rsample: it.0.rsample().select(-1, 0);
    mean: it.0.mean().select(-1, 0);
    variance: it.0.variance().select(-1, 0);
    entropy: it.0.entropy();
    kl_divergence(other): it.0.kl_divergence(&other.0);
});

parametric! {
    /// A bell whose tails are the heavier, the fewer its degrees of freedom.
    StudentT {
        /// The degrees of freedom.
        df: Positive,
        /// The centres.
        loc: Any,
        /// The scales.
        scale: Positive
    }
}

impl StudentT {
    /// The logarithm of the integral that normalises the density.
    fn log_norm(&self) -> Tensor {
        let half = &self.df / 2.0;
        self.scale.log() + (&self.df * PI).log() / 2.0 + half.lgamma() - (half + 0.5).lgamma()
    }
}

methods!(StudentT, |it| {
    shapes: of_numbers(&it.loc);
    sample: it.rsample();
    log_prob(value): {
        let distance = ((value - &it.loc) / &it.scale).square() / &it.df;
        (&it.df + 1.0) * -0.5 * distance.log1p() - it.log_norm()
    };
    expand(batch): it.expanded(batch);
    rsample: {
        let half = &it.df / 2.0;
        let stretch = ((half.log() - log_standard_gamma(&half)) / 2.0).exp().type_as(&half);
        &it.loc + &it.scale * it.loc.randn_like() * stretch
    };
    mean: it.loc.where_cond(&it.df.gt(1), f64::NAN);
    variance: {
        let finite = it.scale.square() * &it.df / (&it.df - 2.0).where_cond(&it.df.gt(2), 1);
        finite.where_cond(&it.df.gt(2), f64::INFINITY).where_cond(&it.df.gt(1), f64::NAN)
    };
    entropy: {
        let half = (&it.df + 1.0) / 2.0;
        it.log_norm() + &half * (half.digamma() - (&it.df / 2.0).digamma())
    };
});
