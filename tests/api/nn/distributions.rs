//! Distributions: their formulas against PyTorch's, and their samples against their formulas.

use gradloom::{distributions::*, nn::Identity, prelude::*};

use super::recorded::check;
use crate::support::devices::{assert_close, leaf, noise, on, on_both};

#[test]
fn categorical_and_normal() {
    on_both(|_| {
        check("categorical", Identity::new(), &[3, 4], |_, x| {
            let logits = x.masked_fill(&Tensor::arange(4).eq(1), f64::NEG_INFINITY);
            let (ruled_out, weighted) =
                (Categorical::from_logits(&logits), Categorical::from_probs(&x.square()));
            let classes = Tensor::new([[0, 2, 3], [3, 3, 0]]);
            vec![
                ruled_out.log_prob(&classes),
                weighted.log_prob(&classes.i(0)),
                ruled_out.entropy(),
                weighted.entropy(),
                weighted.probs().clone(),
                weighted.kl_divergence(&Categorical::from_logits(x)),
            ]
        });
        check("normal", Identity::new(), &[3, 4], |_, x| {
            let (first, second) = (Normal::new(x, x.i(0).exp()), Normal::new(x.i(1), 0.5));
            vec![first.log_prob(&x.sin()), first.entropy(), first.kl_divergence(&second)]
        });
    });
}

#[test]
fn the_divergence_from_a_distribution_that_rules_out_a_possible_class_is_infinite() {
    on("cpu", |_| {
        let first = Categorical::from_probs(&Tensor::new([[0.5f32, 0.5], [1.0, 0.0]]));
        let certain = Categorical::from_probs(&Tensor::new([1f32, 0.0])).expand(2);
        assert_eq!(first.kl_divergence(&certain).to_vec::<f32>(), [f32::INFINITY, 0.0]);
        // A probability that is merely too small for its type rules nothing out.
        let skewed = Categorical::from_logits(&Tensor::new([0f32, -200.0]));
        assert_close(&first.kl_divergence(&skewed), &Tensor::new([100.0 - 2f32.ln(), 0.0]), 1e-5);
    });
}

/// Checks a distribution of the rows `a`, `b` and `c` of an input, against the case of this name.
/// Its divergence is from the one that has the rows in another order.
macro_rules! case {
    ($name:literal, |$a:ident, $b:pat_param, $c:pat_param| $new:expr, $value:expr, [$($statistic:ident)*] $($kl:ident)?) => {
        check($name, Identity::new(), &[3, 4], |_, x| {
            let new = |order: [usize; 3]| {
                let [$a, $b, $c] = &order.map(|row| x.i(row));
                $new
            };
            let (own, value): (_, fn(&Tensor) -> Tensor) = (new([0, 1, 2]), $value);
            vec![own.log_prob(&value(&noise(&[2, 4], 5))) $(, own.$statistic())* $(, own.$kl(&new([1, 2, 0])))?]
        });
    };
}

fn count(noise: &Tensor) -> Tensor {
    (noise.abs() * 6).floor()
}

fn covariance(a: &Tensor, b: &Tensor) -> Tensor {
    a.outer(a) + b.exp().diag(0)
}

#[test]
fn formulas_of_continuous_distributions() {
    on_both(|_| {
        case!("uniform", |a, b, _| Uniform::new(a - 2, b + 2), Tensor::clone, [mean variance entropy]);
        case!("exponential", |a, _, _| Exponential::new(a.exp()), Tensor::abs, [mean variance entropy] kl_divergence);
        case!("laplace", |a, b, _| Laplace::new(a, b.exp()), Tensor::clone, [mean variance entropy] kl_divergence);
        case!("cauchy", |a, b, _| Cauchy::new(a, b.exp()), Tensor::clone, [entropy] kl_divergence);
        case!("gumbel", |a, b, _| Gumbel::new(a, b.exp()), Tensor::clone, [mean variance entropy] kl_divergence);
        case!("log_normal", |a, b, _| LogNormal::new(a, b.exp()), Tensor::abs, [mean variance entropy] kl_divergence);
        case!("gamma", |a, b, _| Gamma::new(a.exp(), b.exp()), Tensor::abs, [mean variance entropy] kl_divergence);
        case!("beta", |a, b, _| Beta::new(a.exp(), b.exp()), Tensor::abs, [mean variance entropy] kl_divergence);
        case!("dirichlet", |a, _, _| Dirichlet::new(&a.exp()), |v| v.softmax(-1), [mean variance entropy] kl_divergence);
        case!("student", |a, b, c| StudentT::new(a + 4, b, c.exp()), Tensor::clone, [mean variance entropy]);
        case!("multivariate", |a, b, c| MultivariateNormal::new(c, &covariance(a, b)), Tensor::clone, [variance entropy] kl_divergence);
        case!(
            "precision",
            |a, b, c| MultivariateNormal::from_precision(c, &covariance(a, b).expand([2, 4, 4])),
            Tensor::clone,
            [covariance_matrix]
        );
    });
}

#[test]
fn formulas_of_discrete_and_composite_distributions() {
    on_both(|_| {
        case!("bernoulli", |a, _, _| Bernoulli::from_logits(a), |v| v.gt(0), [mean variance entropy] kl_divergence);
        case!("geometric", |a, _, _| Geometric::from_probs(a.sigmoid()), count, [mean variance entropy] kl_divergence);
        case!("binomial", |a, _, _| Binomial::from_logits(7, a), count, [mean variance]);
        case!("negative_binomial", |a, b, _| NegativeBinomial::from_logits(a.exp(), b), count, [mean variance]);
        case!("poisson", |a, _, _| Poisson::new(a.exp()), count, [mean variance] kl_divergence);
        case!("one_hot", |a, _, _| OneHotCategorical::from_logits(a), |v| v.argmax(1).one_hot(4), [mean entropy] kl_divergence);
        case!(
            "relaxed_bernoulli",
            |a, _, _| RelaxedBernoulli::from_logits(0.7, a),
            Tensor::abs,
            []
        );
        case!(
            "relaxed_one_hot",
            |a, _, _| RelaxedOneHotCategorical::from_logits(0.7, a),
            |v| v.softmax(-1),
            []
        );
        case!("independent", |a, b, _| Independent::new(Normal::new(a, b.exp()), 1), Tensor::clone, [entropy] kl_divergence);
        case!(
            "mixture",
            |a, b, c| MixtureSameFamily::new(Categorical::from_logits(a), Normal::new(b, c.exp())),
            Tensor::clone,
            []
        );
        case!(
            "squashed",
            |a, b, c| TransformedDistribution::new(
                Normal::new(a, b.exp()),
                TanhTransform.then(AffineTransform::new(0.1, c - 3))
            ),
            Tensor::clone,
            []
        );
        case!(
            "transformed",
            |a, b, _| {
                let transform = SoftplusTransform
                    .then(PowerTransform(2.0))
                    .then(ExpTransform.inv())
                    .then(SigmoidTransform);
                TransformedDistribution::new(
                    Independent::new(Laplace::new(a, b.exp()), 1),
                    transform,
                )
            },
            Tensor::abs,
            []
        );
    });
}

const DRAWS: usize = 40_000;

/// Checks that the mean of each column is within five standard errors of what is expected.
#[track_caller]
fn assert_mean(draws: &Tensor, expected: &Tensor) {
    let errors = (draws.mean(0) - expected).abs() / (draws.std(0) + 1e-4) * (DRAWS as f64).sqrt();
    assert!(errors.lt(5).all(..).item::<bool>(), "{} is not {expected}", draws.mean(0));
}

#[test]
fn samples_have_the_mean_and_the_variance_of_their_distributions() {
    macro_rules! moments {
        ($($distribution:expr),*) => {$(
            let it = $distribution;
            let draws = it.expand([&[DRAWS], it.batch_shape()].concat()).sample();
            assert_mean(&draws, &it.mean());
            assert_mean(&(draws - it.mean()).square(), &it.variance());
        )*};
    }
    on_both(|_| {
        manual_seed(0);
        let (sizes, chances) =
            (Tensor::new([0.05f32, 0.9, 1.0, 300.0]), Tensor::new([0.02f32, 0.5, 0.97]));
        moments!(
            Uniform::new(-1, &sizes),
            Exponential::new(&sizes),
            Laplace::new(1, &sizes),
            Gumbel::new(1, &sizes),
            LogNormal::new(0.3, &chances / 2),
            Gamma::new(&sizes, 2),
            Beta::new(&sizes, 0.7),
            Dirichlet::new(&sizes),
            StudentT::new(&sizes + 9, 1, 2),
            Bernoulli::from_probs(&chances),
            Geometric::from_probs(&chances),
            Binomial::from_probs(40, &chances),
            NegativeBinomial::from_probs(2.5, &chances),
            Poisson::new(&sizes),
            MultivariateNormal::new(&chances, &covariance(&chances, &chances))
        );
    });
}

/// The mean of the gradient of a log-probability is zero over samples of that very distribution.
#[test]
fn samples_follow_the_densities_that_have_no_moments() {
    fn check<D: Distribution>(new: impl Fn(&Tensor) -> D) {
        let x = noise(&[3], 1).expand([DRAWS, 3]).copy().requires_grad_(true);
        let distribution = new(&x);
        distribution.log_prob(&distribution.sample()).sum(..).backward();
        assert_mean(&x.grad().unwrap(), &Tensor::zeros(3));
    }
    on("cpu", |_| {
        manual_seed(0);
        check(|x| Cauchy::new(0.5, x.exp()));
        check(OneHotCategorical::from_logits);
        check(|x| RelaxedBernoulli::from_logits(1.5, x));
        check(|x| RelaxedOneHotCategorical::from_logits(1.5, x));
        check(|x| TransformedDistribution::new(Normal::new(x, 0.5), TanhTransform));
        check(|x| {
            let components =
                Independent::new(Normal::new((x * 3).unsqueeze(2).expand([-1, -1, 2]), 0.5), 1);
            MixtureSameFamily::new(Categorical::from_logits(x), components)
        });
    });
}

#[test]
fn gradients_of_gamma_samples_are_unbiased() {
    on_both(|_| {
        manual_seed(0);
        let shapes = Tensor::new([0.05f32, 0.9, 1.0, 2.5, 40.0, 1e4]);
        let each = shapes.expand([DRAWS, 6]).copy().requires_grad_(true);
        let slope =
            |outcomes: Tensor| autograd::grad([outcomes.sum(..)], [&each]).unwrap().remove(0);
        assert_mean(&slope(Gamma::new(&each, 2).rsample()), &Tensor::full(6, 0.5));
        assert_mean(&slope(Gamma::new(&each, 1).rsample().square()), &(&shapes * 2 + 1));
        assert_mean(&slope(Beta::new(&each, 2).rsample()), &(2 / (&shapes + 2).square()));
    });
}

#[test]
fn what_cannot_happen_has_no_probability_and_spoils_no_gradient() {
    on("cpu", |_| {
        let (rate, values) = (leaf(&[], 1), Tensor::new([-1f32, 2.0]));
        let logs = [
            Gamma::new(rate.exp(), rate.exp()).log_prob(&values),
            Poisson::new(rate.exp()).log_prob(&values),
            LogNormal::new(&rate, 1).log_prob(&values),
            Uniform::new(&rate, 3).log_prob(&(&values * 3 - 4)),
        ];
        for log in logs {
            assert_eq!(log.isneginf().to_vec::<bool>(), [true, false]);
            assert!(
                autograd::grad([log.exp().sum(..)], [&rate]).unwrap()[0].item::<f32>().is_finite()
            );
        }
        let certain = Bernoulli::from_logits(Tensor::new([f32::INFINITY, f32::NEG_INFINITY]));
        assert_eq!(certain.entropy().to_vec::<f32>(), [0.0; 2]);
        assert!(
            Bernoulli::from_probs(0.5)
                .kl_divergence(&Bernoulli::from_probs(1))
                .item::<f32>()
                .is_infinite()
        );

        let saturated = TransformedDistribution::new(Normal::new(30, 1e-3), TanhTransform);
        let (sample, log_prob) = saturated.rsample_with_log_prob();
        assert_eq!(sample.item::<f32>(), 1.0);
        assert_close(&log_prob, &Tensor::new(64.1f32), 0.1);
    });
}
