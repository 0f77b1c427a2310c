//! Distributions of numbers that are sampled by inverting their distribution function.

use std::f64::consts::{EULER_GAMMA, PI};

use gradloom_ops::Tensor;

use super::{gumbel_noise, methods, of_numbers, open_uniform, parametric, unless};

parametric! {
    /// Equally likely numbers from `low` up to `high`.
    Uniform {
        /// The least outcomes.
        low: Any,
        /// The bounds that outcomes stay below.
        high: Any
    }
}

methods!(Uniform, |it| {
    shapes: of_numbers(&it.low);
    sample: it.rsample();
    log_prob(value): unless(&(value.lt(&it.low) | value.ge(&it.high)), -it.entropy());
    expand(batch): it.expanded(batch);
    rsample: &it.low + (&it.high - &it.low) * it.low.rand_like();
    mean: (&it.low + &it.high) / 2.0;
    variance: (&it.high - &it.low).square() / 12.0;
    entropy: (&it.high - &it.low).log();
    kl_divergence(other): {
        -unless(&(it.low.lt(&other.low) | it.high.gt(&other.high)), it.entropy() - other.entropy())
    };
});

parametric! {
    /// The waits between events that come at a steady rate.
    Exponential {
        /// The rates.
        rate: Positive
    }
}

methods!(Exponential, |it| {
    shapes: of_numbers(&it.rate);
    sample: it.rsample();
    log_prob(value): unless(&value.lt(0), it.rate.log() - &it.rate * value);
    expand(batch): it.expanded(batch);
    rsample: -open_uniform(&it.rate).log().type_as(&it.rate) / &it.rate;
    mean: it.rate.reciprocal();
    variance: it.rate.square().reciprocal();
    entropy: 1.0 - it.rate.log();
    kl_divergence(other): {
        let ratio = &other.rate / &it.rate;
        &ratio - ratio.log() - 1.0
    };
});

parametric! {
    /// Exponential tails on both sides of a centre.
    Laplace {
        /// The centres.
        loc: Any,
        /// The mean distances from them.
        scale: Positive
    }
}

methods!(Laplace, |it| {
    shapes: of_numbers(&it.loc);
    sample: it.rsample();
    log_prob(value): -(&it.scale * 2.0).log() - (value - &it.loc).abs() / &it.scale;
    expand(batch): it.expanded(batch);
    rsample: {
        let signed = open_uniform(&it.loc) * 2.0 - 1.0;
        &it.loc + &it.scale * (signed.sign() * (-signed.abs()).log1p()).type_as(&it.loc)
    };
    mean: it.loc.clone();
    variance: it.scale.square() * 2.0;
    entropy: (&it.scale * 2.0).log() + 1.0;
    kl_divergence(other): {
        let (ratio, gap) = (&it.scale / &other.scale, (&it.loc - &other.loc).abs());
        &gap / &other.scale + &ratio * (-gap / &it.scale).exp() - ratio.log() - 1.0
    };
});

parametric! {
    /// A bell whose tails are too heavy for a mean.
    Cauchy {
        /// The medians.
        loc: Any,
        /// The half widths at half the height.
        scale: Positive
    }
}

methods!(Cauchy, |it| {
    shapes: of_numbers(&it.loc);
    sample: it.rsample();
    log_prob(value): -(&it.scale * PI).log() - ((value - &it.loc) / &it.scale).square().log1p();
    expand(batch): it.expanded(batch);
    rsample: &it.loc + &it.scale * ((open_uniform(&it.loc) - 0.5) * PI).tan().type_as(&it.loc);
    entropy: (&it.scale * (4.0 * PI)).log();
    kl_divergence(other): {
        let spread = (&it.scale + &other.scale).square() + (&it.loc - &other.loc).square();
        (spread / (&it.scale * &other.scale * 4.0)).log()
    };
});

parametric! {
    /// The distribution of the greatest of many draws.
    Gumbel {
        /// The modes.
        loc: Any,
        /// The scales.
        scale: Positive
    }
}

methods!(Gumbel, |it| {
    shapes: of_numbers(&it.loc);
    sample: it.rsample();
    log_prob(value): {
        let below = (&it.loc - value) / &it.scale;
        &below - below.exp() - it.scale.log()
    };
    expand(batch): it.expanded(batch);
    rsample: &it.loc + &it.scale * gumbel_noise(&it.loc);
    mean: &it.loc + &it.scale * EULER_GAMMA;
    variance: it.scale.square() * (PI * PI / 6.0);
    entropy: it.scale.log() + (1.0 + EULER_GAMMA);
    kl_divergence(other): {
        let (ratio, gap) = (&it.scale / &other.scale, (&it.loc - &other.loc) / &other.scale);
        ((&ratio + 1.0).lgamma() - &gap).exp() + gap + (&ratio - 1.0) * EULER_GAMMA - ratio.log() - 1.0
    };
});
