//! What initialisers and distributions draw.

use gradloom::{
    distributions::{Categorical, Normal},
    nn::init::{self, Fan, Nonlinearity},
    prelude::*,
};

use crate::support::devices::{assert_close, grad_of, on, on_both, vector};

#[test]
fn initialisers_have_the_spread_and_the_bounds_of_their_rules() {
    // The fans are 200 and 1,000.
    let relu = Nonlinearity::Relu;
    type Rule<'a> = (&'a dyn Fn(&Tensor), f64, Option<f64>);
    let rules: [Rule; 7] = [
        (&|w| init::kaiming_normal_(w, Fan::In, relu), 0.1, None),
        (
            &|w| init::kaiming_uniform_(w, Fan::Out, Nonlinearity::LeakyRelu(0.5)),
            0.04,
            Some(0.069282),
        ),
        (&|w| init::xavier_normal_(w, Nonlinearity::Tanh.gain()), 0.068041, None),
        (&|w| init::xavier_uniform_(w, 1.0), 0.040825, Some(0.5f64.sqrt() / 10.0)),
        (&|w| init::normal_(w, 0.0, 0.02), 0.02, None),
        (&|w| init::uniform_(w, -3.0, 3.0), 3f64.sqrt(), Some(3.0)),
        (&|w| init::trunc_normal_(w, 0.0, 0.5, -1.0, 1.0), 0.439813, Some(1.0)),
    ];
    on_both(|_| {
        manual_seed(0);
        for (rule, std, bound) in rules {
            let weight = nn::Conv1d::new(50, 250, 4).weight;
            rule(&weight);
            let found = weight.square().mean(..).sqrt().item::<f64>();
            let greatest = weight.abs().amax(..).item::<f64>();
            assert!((found / std - 1.0).abs() < 0.015, "{found} is not {std}");
            assert!(
                bound.map_or(greatest > 3.5 * std, |it| (0.99..1.00001).contains(&(greatest / it)))
            );
            assert!(weight.requires_grad() && weight.is_leaf());
        }
    });
}

#[test]
fn an_orthogonal_weight_has_orthogonal_rows_or_columns() {
    manual_seed(0);
    let test = |shape: &[usize]| {
        let weight = Tensor::zeros(shape).requires_grad_(true);
        autocast(DType::F16, || init::orthogonal_(&weight, 2.0));
        let matrix = weight.flatten(1, -1);
        let wide = if matrix.size(0) > matrix.size(1) { matrix.t() } else { matrix };
        assert_close(&wide.matmul(&wide.t()), &(Tensor::eye(wide.size(0)) * 4), 2e-5);
    };
    on_both(|_| test(&[5, 3, 3]));
    on("cpu", |_| [&[1, 1][..], &[1, 64], &[64, 3], &[100, 100], &[256, 257]].map(test));
}

#[test]
fn orthogonal_matrices_favour_no_direction() {
    on("cpu", |_| {
        manual_seed(0);
        let (weight, mut draws) = (Tensor::zeros([3, 3]), Vec::new());
        for _ in 0..400 {
            init::orthogonal_(&weight, 1.0);
            draws.extend(weight.to_vec::<f32>());
        }
        // An element of a uniformly random rotation in three dimensions is uniform from -1 to 1.
        let draws = Tensor::from_vec(draws, [400, 9]);
        assert!(draws.mean(0).abs().amax(..).item::<f32>() < 0.12);
        assert!((draws.abs().mean(0) - 0.5).abs().amax(..).item::<f32>() < 0.06);
    });
}

#[test]
fn samples_follow_their_distributions() {
    on_both(|_| {
        manual_seed(0);
        let choice = Categorical::from_probs(&Tensor::new([[1f32, 0.0, 3.0], [0.0, 5.0, 0.0]]));
        let shares = choice.expand([4000, 2]).sample().one_hot(3).cast(DType::F32).mean(0);
        assert_close(&shares, choice.probs(), 0.03);
        assert_eq!(choice.mode().to_vec::<i64>(), [2, 1]);
        assert_eq!(Categorical::from_logits(&vector(&[-50.0, 50.0])).sample(), Tensor::new(1i64));

        let [loc, scale] = [[1.0, -2.0], [0.5, 2.0]].map(|it| vector(&it).requires_grad_(true));
        let normal = Normal::new(&loc, &scale).expand([20_000, 2]);
        assert!(!normal.sample().requires_grad());
        let drawn = normal.rsample();
        assert_close(
            &Tensor::cat([drawn.mean(0), drawn.std(0)], 0),
            &Tensor::cat([&loc, &scale], 0),
            0.03,
        );
        drawn.square().mean(0).sum(..).backward();
        assert_close(
            &vector(&[grad_of(&loc), grad_of(&scale)].concat()),
            &vector(&[2.0, -4.0, 1.0, 4.0]),
            0.05,
        );
    });
}
