//! Random ops: their distributions, their seeds and their refusals.

use gradloom::{
    ops::{
        DropoutOptions, MultinomialOptions, RandOptions, RandintOptions,
        ScaledDotProductAttentionOptions,
    },
    prelude::*,
};

use crate::support::devices::{assert_close, assert_fails, leaf, noise, on, on_both, vector};

const DRAWS: usize = 20_000;

/// How often each of `0..classes` occurs, as a share.
fn shares(drawn: &Tensor, classes: usize) -> Tensor {
    drawn.reshape([-1, 1]).eq(Tensor::arange(classes)).cast(DType::F32).mean(0)
}

fn mean_and_deviation(drawn: &Tensor) -> Tensor {
    let mean = drawn.mean(..);
    Tensor::stack([&mean, &(drawn - &mean).square().mean(..).sqrt()], 0)
}

#[test]
fn each_op_has_its_distribution() {
    on_both(|_| {
        manual_seed(1);
        assert_close(
            &mean_and_deviation(&Tensor::uniform(-1.0, 3.0, DRAWS)),
            &vector(&[1.0, 1.1547]),
            0.03,
        );
        assert_close(
            &mean_and_deviation(&Tensor::normal(2.0, 0.5, DRAWS)),
            &vector(&[2.0, 0.5]),
            0.015,
        );
        assert_close(
            &mean_and_deviation(Tensor::zeros(DRAWS).normal_(0.0, 2.0)),
            &vector(&[0.0, 2.0]),
            0.05,
        );
        assert_close(
            &shares(&(Tensor::randint(-2, 3, DRAWS) + 2), 5),
            &Tensor::full(5, 0.2),
            0.012,
        );
        let wide = Tensor::randint(0, 3i64 << 40, DRAWS).to_vec::<i64>();
        let (high, low) =
            wide.iter().map(|value| (value >> 40, value & 1)).unzip::<_, _, Vec<_>, Vec<_>>();
        assert_close(&shares(&Tensor::new(high), 3), &Tensor::full(3, 1.0 / 3.0), 0.012);
        assert_close(&shares(&Tensor::new(low), 2), &Tensor::full(2, 0.5), 0.012);
        let chances = vector(&[0.0, 0.3, 1.0]);
        assert_close(&chances.expand([DRAWS, 3]).bernoulli().mean(0), &chances, 0.012);
    });
}

#[test]
fn randint_is_even_over_any_range() {
    on_both(|_| {
        manual_seed(4);
        let ranges = [(0, 3 << 61), (-5, (1 << 47) + 1), (i64::MIN, i64::MAX), (i64::MIN, 1 << 62)];
        for (low, high) in ranges {
            let drawn = Tensor::randint(low, high, DRAWS).to_vec::<i64>();
            assert!(drawn.iter().all(|value| (low..high).contains(value)));
            let third = |value: &i64| value.abs_diff(low) / high.abs_diff(low).div_ceil(3);
            for part in [&third as &dyn Fn(&i64) -> u64, &|value| value.abs_diff(low) % 3] {
                let parts = Vec::from_iter(drawn.iter().map(|value| part(value) as i64));
                assert_close(&shares(&Tensor::new(parts), 3), &Tensor::full(3, 1.0 / 3.0), 0.012);
            }
        }
    });
    // Both ends are floats, but the odd numbers between them are not.
    let floats = RandintOptions::new().dtype(DType::F32);
    assert_fails(ops::randint_with(0, (1 << 25) + 1, 1, floats), &["f32 cannot hold"]);
}

#[test]
fn trunc_normal_is_right_in_both_tails_and_between_close_bounds() {
    let draw = |dtype, [mean, std, low, high]: [f64; 4]| {
        let drawn = Tensor::zeros(DRAWS).cast(dtype);
        nn::init::trunc_normal_(&drawn, mean, std, low, high);
        let drawn = drawn.to_vec::<f64>();
        assert!(drawn.iter().all(|value| (low..=high).contains(value)), "from {low} to {high}");
        drawn
    };
    // The mean and the deviation, by the midpoint rule over the part that has any mass.
    let moments = |[mean, std, low, high]: [f64; 4]| {
        let mode = mean.clamp(low, high);
        let reach = 12.0 * std / ((mode - mean).abs() / std).max(1.0);
        let (start, end) = (low.max(mode - reach), high.min(mode + reach));
        let points = (0..4000).map(|at| start + (end - start) * (f64::from(at) + 0.5) / 4000.0);
        let density = |x: f64| ((mode - x) * (mode + x - 2.0 * mean) / (2.0 * std * std)).exp();
        weighted_moments(&Vec::from_iter(points.map(|x| (x, density(x)))))
    };
    on_both(|_| {
        manual_seed(5);
        for (dtype, normal) in [
            (DType::F32, [0.0, 1.0, 6.0, 7.0]),
            (DType::F32, [3.0, 0.5, f64::NEG_INFINITY, -2.0]),
            (DType::F32, [0.0, 1.0, 0.0, f64::INFINITY]),
            (DType::F32, [0.0, 1.0, 0.3, 1.1]),
            (DType::F32, [-1000.0, 1.0, 0.0, 1.0]),
            (DType::F32, [-3.0, 1.0, 0.0, 1e-9]),
            (DType::F32, [0.0, 1.0, -1e-9, 3e-9]),
            (DType::F32, [1.0, 2.0, 0.0, 50.0]),
            (DType::F16, [0.0, 1.0, -7.1, -5.001]),
            (DType::BF16, [0.0, 0.1, -0.2, 0.2]),
        ] {
            let drawn = Vec::from_iter(draw(dtype, normal).into_iter().map(|x| (x, 1.0)));
            let ([mean, std], [wanted_mean, wanted_std]) =
                (weighted_moments(&drawn), moments(normal));
            let error = (mean - wanted_mean).abs().max((std - wanted_std).abs());
            assert!(error < 0.04 * wanted_std, "{normal:?} gives {mean} ± {std}");
        }
    });
}

fn weighted_moments(points: &[(f64, f64)]) -> [f64; 2] {
    let total: f64 = points.iter().map(|(_, weight)| weight).sum();
    let mean = points.iter().map(|(x, weight)| x * weight).sum::<f64>() / total;
    let squares: f64 = points.iter().map(|(x, weight)| (x - mean).powi(2) * weight).sum();
    [mean, (squares / total).sqrt()]
}

#[test]
fn multinomial_draws_in_proportion_and_never_a_weight_of_zero() {
    on_both(|_| {
        manual_seed(2);
        let (weights, wanted) =
            (vector(&[0.0, 2.0, 0.0, 6.0, 2.0, 0.0]), vector(&[0.0, 0.2, 0.0, 0.6, 0.2, 0.0]));
        let many = weights.multinomial_with(DRAWS, MultinomialOptions::new().replacement(true));
        let distinct = weights.expand([DRAWS, 6]).multinomial(3);
        for drawn in [many, weights.expand([DRAWS, 6]).multinomial(1), distinct.select(1, 0)] {
            let shares = shares(&drawn, 6);
            assert_close(&shares, &wanted, 0.012);
            assert_eq!(shares.gt(0), wanted.gt(0));
        }
        assert_eq!(distinct.sort(1).0, Tensor::new([1i64, 3, 4]).expand([DRAWS, 3]));
    });
}

#[test]
fn randperm_gives_each_order_alike() {
    on_both(|_| {
        manual_seed(0);
        let order = Tensor::randperm(1000);
        assert_eq!(order.sort(0).0, Tensor::arange(1000));
        assert!(order.eq(Tensor::arange(1000)).sum(..).item::<i64>() < 10);
    });
    on("cpu", |_| {
        manual_seed(3);
        let firsts: Vec<i64> = (0..600).map(|_| Tensor::randperm(3).to_vec()[0]).collect();
        assert_close(&shares(&Tensor::new(firsts), 3), &Tensor::full(3, 1.0 / 3.0), 0.06);
    });
}

#[test]
fn a_generator_repeats_and_leaves_the_default_one_alone() {
    let draw =
        |generator: &Generator| Tensor::rand_with(5, RandOptions::new().generator(generator));
    manual_seed(7);
    let by_default = [Tensor::rand(5), Tensor::rand(5)];
    assert_ne!(by_default[0], by_default[1]);

    manual_seed(7);
    let own = Generator::new(7);
    assert_eq!([draw(&own), draw(&own.clone())], by_default);
    assert_eq!(Tensor::rand(5), by_default[0]);
    own.manual_seed(7);
    assert_eq!(draw(&own), by_default[0]);
    assert_ne!(draw(&Generator::new(8)), by_default[0]);
}

#[test]
fn dropout_masks_the_gradient_as_it_does_the_input() {
    on_both(|_| {
        manual_seed(0);
        let input = leaf(&[2000], 1);
        let output = input.dropout(0.25);
        output.sum(..).backward();
        assert_close(&(input.grad().unwrap() * &input), &output, 1e-6);
        assert_close(&input.grad().unwrap().mean(..), &Tensor::new(1f32), 0.05);
        assert!(input.dropout_with(0.25, DropoutOptions::new().training(false)).is(&input));

        // With the identity as values, attention gives its weights.
        let (query, key, value) = (noise(&[40, 4], 2), noise(&[50, 4], 3), Tensor::eye(50));
        let options =
            ScaledDotProductAttentionOptions::new().dropout_p(0.5).generator(Generator::new(1));
        let dropped = query.scaled_dot_product_attention_with(&key, &value, options);
        let kept = dropped.ne(0);
        assert_close(
            &dropped,
            &(query.scaled_dot_product_attention(&key, &value) * 2.0 * &kept),
            1e-5,
        );
        assert_close(&kept.cast(DType::F32).mean(..), &Tensor::new(0.5f32), 0.05);
    });
}

#[test]
fn bad_ranges_and_weights_are_refused() {
    assert_fails(ops::uniform(2.0, 1.0, 3), &["uniform", "from 2 to 1"]);
    assert_fails(ops::normal(0.0, -1.0, 3), &["`std` is -1"]);
    assert_fails(ops::randint(3, 3, 1), &["from 3 up to 3"]);
    assert_fails(
        ops::randint_with(0, 300, 1, RandintOptions::new().dtype(DType::U8)),
        &["u8 cannot hold"],
    );
    assert_fails(ops::randperm(-1), &["negative"]);
    assert_fails(ops::multinomial(&vector(&[1.0, 1.0]), 3), &["3 of 2 without `replacement`"]);
    on_both(|_| {
        assert_fails(vector(&[0.5, 1.5]).bernoulli().to_bytes(), &["bernoulli", "not from 0 to 1"]);
        assert_fails(vector(&[1.0, -1.0]).multinomial(1).to_bytes(), &["multinomial", "negative"]);
        assert_fails(vector(&[1.0, 0.0]).multinomial(2).to_bytes(), &["fewer weights above 0"]);
    });
}
