//! Numbers where a naive formula goes wrong: equal, huge or tiny ones, NaN, and the ends of a type.

use gradloom::{
    ops::{BatchNormOptions, StdOptions},
    prelude::*,
};

use crate::support::devices::{assert_close, assert_fails, grad_of, noise, on, on_both, vector};

fn on_all(test: impl Fn(&Device)) {
    on("reference", &test);
    on_both(&test);
}

/// Each norm over the rows of `[rows, length]`, with a gain for each row or column.
fn norms(x: &Tensor) -> [(Tensor, Tensor); 3] {
    let gain = |size| Tensor::ones([size]).cast(x.dtype()).requires_grad_(true);
    let (columns, group, rows) = (gain(x.size(1)), gain(x.size(1)), gain(x.size(0)));
    let training = BatchNormOptions::new().training(true);
    [
        (x.layer_norm(x.size(1), &columns, None), columns),
        (x.group_norm(1, &group, None), group),
        (x.t().batch_norm_with(None, None, &rows, None, training).t(), rows),
    ]
}

#[test]
fn a_constant_row_has_a_norm_and_a_spread_of_zero() {
    on_all(|_| {
        let levels = vector(&[1000.1, 1009.7, -0.3, 7e7, 1e30, f32::MIN]).unsqueeze(1);
        for length in [7, 300, 1500] {
            let x = levels.expand([6, length]).copy().requires_grad_(true);
            let slopes = noise(x.shape(), 1);
            for (normed, gain) in norms(&x) {
                x.set_grad(None);
                (&normed * &slopes).sum(..).backward();
                assert_eq!(normed, x.zeros_like());
                assert_eq!(gain.grad().unwrap(), gain.zeros_like());
                let wanted = &slopes - slopes.mean_keepdim(1);
                assert_close(&(x.grad().unwrap() * 1e-5f64.sqrt()), &wanted, 1e-5);
            }
            x.set_grad(None);
            let spreads = Tensor::stack([x.var(1), x.std(1)], 0);
            spreads.sum(..).backward();
            assert_eq!(spreads, spreads.zeros_like());
            assert_eq!(x.grad().unwrap(), x.zeros_like());
        }
    });
}

#[test]
fn a_row_far_from_zero_is_normed_as_it_is_near_zero() {
    on_all(|_| {
        // Opposite pairs on a coarse grid, so that the rows and their means are exact.
        let half = (noise(&[4, 384], 2) * 64.0).round() / 1024.0;
        let near = Tensor::cat([&half, &-&half], 1);
        let far = &near + (1000.0 + 1.0 / 8192.0);
        for ((got, _), (want, _)) in norms(&far).iter().zip(&norms(&near)) {
            assert_close(got, want, 1e-5);
        }
        // The mean of these is no `f32`.
        let exact = StdOptions::new().correction(0.0);
        assert_close(&vector(&[1e8, 1e8 + 8.0]).std_with(.., exact), &Tensor::new(4f32), 1e-6);
    });
}

#[test]
fn spreads_and_lengths_are_right_at_every_scale() {
    let measures: [fn(&Tensor) -> Tensor; 4] = [
        |x| x.std(0),
        |x| x.vector_norm(2.0, 0),
        |x| x.vector_norm(3.0, 0),
        |x| x.vector_norm(-2.0, 0),
    ];
    let check = |dtype, scales: &[f64], tolerance| {
        let base = vector(&[1.0, -1.0, 2.0, 0.5]).cast(dtype);
        let with_gradient = |x: Tensor, measure: fn(&Tensor) -> Tensor| {
            let result = measure(&x.requires_grad_(true));
            result.backward();
            (result, x.grad().unwrap())
        };
        for &scale in scales {
            let scaled = || &base * scale;
            for measure in measures {
                let (want, slopes) = with_gradient(base.copy(), measure);
                let (got, grad) = with_gradient(scaled(), measure);
                assert_close(&(got / scale), &want, tolerance);
                assert_close(&grad, &slopes, tolerance);
            }
            if scale > 1.0 {
                assert_close(&scaled().normalize(2.0, 0), &base.normalize(2.0, 0), tolerance);
                assert_close(
                    &scaled().cosine_similarity(&base, 0),
                    &base.sum(..).ones_like(),
                    tolerance,
                );
            }
        }
    };
    on_all(|_| {
        check(DType::F32, &[1e-30, 1e-25, 1e-20, 1e-13, 1e18, 1e20, 1e37], 1e-5);
        check(DType::BF16, &[2f64.powi(-90), 2f64.powi(90)], 1e-2);
        // The differences and the sums of these overflow, and so do the squares of the next.
        let ends = vector(&[3e38, -3e38]).expand([50, 2]);
        assert_close(&(ends.std(..) / 3e37), &Tensor::new(10.050378f32), 1e-5);
        assert_close(&((ends / 3e19).var(..) / 1e37), &Tensor::new(10.10101f32), 1e-5);
        let tiny = vector(&[1e-30, 3e-30]).requires_grad_(true);
        tiny.var(0).backward();
        assert_close(&(tiny.grad().unwrap() * 1e30), &vector(&[-2.0, 2.0]), 1e-5);
    });
    on("cpu", |_| {
        check(DType::F64, &[1e-300, 1e-160, 1e-140, 1e160, 1e300], 1e-12);
        let subnormal = vector(&[3.0, 4.0]) * 2f64.powi(-100) * 2f64.powi(-49);
        assert_eq!(subnormal.vector_norm(2.0, 0).item::<f64>(), 5.0 * 2f64.powi(-149));
    });
}

#[test]
fn the_input_of_a_spread_may_be_written_before_backward() {
    let leaf = vector(&[1.0, 3.0]).requires_grad_(true);
    let x = leaf.copy();
    let variance = x.var(0);
    x.mul_(5.0);
    variance.backward();
    assert_eq!(grad_of(&leaf), [-2.0, 2.0]);
}

#[test]
fn every_dropout_passes_nan_on() {
    on_both(|_| {
        let layer = nn::Dropout2d::new(0.5);
        let drops: [&dyn Fn(&Tensor) -> Tensor; 3] =
            [&|x| x.dropout(0.5), &|x| x.dropout(1.0), &|x| layer.forward(x)];
        for drop in drops {
            let x = Tensor::full([8, 8, 2], f64::NAN).requires_grad_(true);
            let dropped = drop(&x);
            (&dropped * f64::NAN).sum(..).backward();
            assert!(dropped.isnan().all(..).item::<bool>());
            assert!(x.grad().unwrap().isnan().all(..).item::<bool>());
            assert!(!drop(&x.full_like(f64::INFINITY)).isfinite().any(..).item::<bool>());
        }
    });
}

#[test]
fn a_loss_repeats_at_most_one_side() {
    type Loss = fn(&Tensor, &Tensor) -> gradloom::Result<Tensor>;
    let losses: [Loss; 5] =
        [ops::mse_loss, ops::l1_loss, ops::huber_loss, ops::smooth_l1_loss, ops::kl_div];
    let (column, row, table) = (Tensor::ones([3, 1]), Tensor::ones([3]), noise(&[2, 3], 3));
    for loss in losses {
        assert_fails(loss(&column, &row), &["f32[3, 1]", "f32[3]", "`reshape`"]);
        assert_fails(loss(&row, &column), &["f32[3, 1]", "f32[3]"]);
        assert_eq!(loss(&table, &row).unwrap(), loss(&table, &table.ones_like()).unwrap());
    }
    for loss in [ops::binary_cross_entropy as Loss, ops::binary_cross_entropy_with_logits] {
        assert_fails(loss(&column, &row), &["f32[3, 1]", "f32[3]"]);
    }
}

#[test]
fn copysign_takes_the_sign_of_a_nan_and_of_a_zero() {
    on_all(|_| {
        for dtype in [DType::F32, DType::F16, DType::BF16] {
            let signs = vector(&[f32::NAN.copysign(1.0), f32::NAN.copysign(-1.0), 0.0, -0.0]);
            let signed = signs.ones_like().copysign(signs.cast(dtype));
            assert_eq!(signed.to_vec::<f32>(), [1.0, -1.0, 1.0, -1.0]);
        }
    });
}

#[test]
fn a_number_beyond_an_integer_type_counts_as_it_is_or_is_refused() {
    on_both(|_| {
        let x = Tensor::new([1u8, 255]);
        assert_eq!(x.gt(-1).to_vec::<bool>(), [true, true]);
        assert_eq!(x.eq(-1).to_vec::<bool>(), [false, false]);
        assert_eq!([x.maximum(-1), x.minimum(300)], [x.clone(), x.clone()]);
        assert_eq!(x.fmod(-4), Tensor::new([1u8, 3]));
        assert_eq!(ops::remainder(-4, &x).unwrap(), Tensor::new([0u8, 251]));
        let below = [
            ops::minimum(&x, -1),
            ops::floor_divide(&x, -2),
            ops::remainder(&x, -3),
            ops::fmod(-4, &x),
        ];
        for result in below {
            assert_fails(result, &["below 0", "u8", "`cast`"]);
        }
        assert_fails(ops::maximum(&x, 300), &["above 255"]);
        assert_fails(ops::maximum(Tensor::new([1i32]), 1i64 << 40), &["i32 cannot hold"]);
        assert_fails(x.floor_divide(-Tensor::new(2i64)).to_bytes(), &["below 0"]);
    });
}
