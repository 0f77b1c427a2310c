//! Rotary embedding and SnakeBeta, against their definitions.

use gradloom::prelude::*;

use crate::support::devices::{assert_close, assert_fails, noise, on_both};

#[test]
fn rotary_embedding_turns_each_pair_by_its_angle() {
    on_both(|_| {
        let input = noise(&[3, 5], 1);
        let (cos, sin) = Tensor::arange(3).rotary_tables(4);
        for (rotated, pairs) in [
            (input.rotary_embedding(&cos, &sin), [(0, 2), (1, 3)]),
            (input.rotary_embedding_interleaved(&cos, &sin), [(0, 1), (2, 3)]),
        ] {
            let mut wanted = input.to_vec::<f32>();
            for (position, row) in wanted.chunks_mut(5).enumerate() {
                for ((a, b), frequency) in pairs.into_iter().zip([1.0, 0.01]) {
                    let (sin, cos) = (position as f32 * frequency).sin_cos();
                    (row[a], row[b]) = (row[a] * cos - row[b] * sin, row[a] * sin + row[b] * cos);
                }
            }
            assert_close(&rotated, &Tensor::from_vec(wanted, [3, 5]), 1e-6);
        }
        assert_fails(
            ops::rotary_embedding(&noise(&[3, 3], 1), &cos, &sin),
            &["f32[3, 2]", "at most half"],
        );
    });
}

#[test]
fn snake_beta_is_its_formula() {
    on_both(|_| {
        let (input, alpha, beta) = (noise(&[2, 3, 8], 1), noise(&[3, 1], 2), noise(&[3, 1], 3));
        let wanted = &input + (alpha.exp() * &input).sin().square() / (beta.exp() + 1e-9);
        assert_close(&input.snake_beta_log_scale(&alpha, &beta), &wanted, 1e-6);
        assert_close(&input.snake_beta(&alpha.exp(), &beta.exp()), &wanted, 1e-6);
        assert!(input.snake_beta(&alpha, &beta.zeros_like()).sum(..).item::<f32>().is_finite());
    });
}
