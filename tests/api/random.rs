//! Random ops: their distributions, their seeds and their refusals.

use gradloom::{
    ops::{
        DropoutOptions, MultinomialOptions, RandOptions, RandintOptions,
        ScaledDotProductAttentionOptions,
    },
    prelude::*,
};

use crate::devices::{assert_close, assert_fails, leaf, noise, on, on_both, vector};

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
