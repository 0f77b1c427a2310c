//! Values that a plain formula gets wrong: tails, poles, kinks, ties, zeros and integers.

use gradloom::{
    Interpolation, PadMode,
    autograd::grad_with,
    ops::{self, BatchNormOptions, InterpolateOptions, PadOptions},
    prelude::*,
    registry::{self, Arg},
};

use crate::support::devices::{
    assert_close, assert_fails, grad_of, kernels, noise, on, on_both, vector,
};

const INF: f32 = f32::INFINITY;

/// An op, an argument that `f32` holds exactly, and the result as mpmath gives it.
const FUNCTIONS: &[(&str, f64, f64)] = &[
    ("exp2", -20.5, 6.743495761743046e-7),
    ("exp2", 0.25, 1.189207115002721),
    ("exp2", 100.5, 1.7927286711931566e30),
    ("log2", 1.1832913578315177e-30, -99.41503749927884),
    ("log2", 1.000244140625, 0.00035217748030102726),
    ("log10", 0.75, -0.12493873660829995),
    ("log10", 1.2379400392853803e27, 27.09269960975831),
    ("tan", 1.5703125, 2066.8551897466036),
    ("tan", -100.0, 0.5872139151569291),
    ("asin", 9.5367431640625e-7, 9.536743164063946e-7),
    ("asin", -0.9990234375, -1.5265985556491812),
    ("acos", 0.9999990463256836, 0.0013810680417624171),
    ("acos", -0.75, 2.4188584057763776),
    ("atan", 0.40625, 0.38588266939807375),
    ("atan", 0.4375, 0.4124104415973873),
    ("atan", -1.1805916207174113e21, -std::f64::consts::FRAC_PI_2),
    ("sinh", 9.5367431640625e-7, 9.536743164063946e-7),
    ("sinh", -89.25, -2.882388485453482e38),
    ("cosh", 0.5, 1.1276259652063807),
    ("cosh", -89.25, 2.882388485453482e38),
    ("asinh", 9.5367431640625e-7, 9.536743164061055e-7),
    ("asinh", -100.0, -5.298342365610589),
    ("asinh", 1.2676506002282294e30, 70.00786523655448),
    ("acosh", 1.0000009536743164, 0.0013810678222475811),
    ("acosh", 1.7014118346046923e38, 88.722839111673),
    ("atanh", 9.5367431640625e-7, 9.53674316406539e-7),
    ("atanh", -0.9999990463256836, -7.27804515746079),
    ("erfc", -1.5, 1.9661051464753108),
    ("erfc", 0.25, 0.7236736098317631),
    ("erfc", 4.0, 1.541725790028002e-8),
    ("erfc", 9.0, 4.13703174651381e-37),
    ("erfinv", 9.5367431640625e-7, 8.451718573121729e-7),
    ("erfinv", 0.875, 1.0847870400692832),
    ("erfinv", -0.9999999403953552, -3.832506856900711),
    ("lgamma", 7.888609052210118e-31, 69.31471805599453),
    ("lgamma", 1.000244140625, -0.00014087277616326634),
    ("lgamma", 1.999755859375, -0.00010319961029799209),
    ("lgamma", 4.25, 2.1144569274503713),
    ("lgamma", 7.75, 8.025458396315983),
    ("lgamma", 1000.0, 5905.220423209181),
    ("lgamma", -0.25, 1.589575312551186),
    ("lgamma", -5.5, -4.517832174007741),
    ("digamma", 9.5367431640625e-7, -1048576.5772140962),
    ("digamma", 0.5, -1.9635100260214235),
    ("digamma", 100.0, 4.600161852738087),
    ("digamma", -0.25, 2.9141391202135276),
    ("digamma", -7.75, -1.0307688328309315),
    ("mish", -30.0, -2.807286890651921e-12),
    ("mish", 1.5, 1.4033782663958025),
    ("mish", 100.0, 100.0),
    ("logsigmoid", -200.0, -200.0),
    ("logsigmoid", 30.0, -9.357622968839737e-14),
];

/// The first five derivatives of `digamma` at 0.75, -2.25 and 30, from mpmath.
const POLYGAMMAS: [[f64; 3]; 5] = [
    [2.5418796476716063, 19.37941051186914, 0.033895060357739946],
    [-5.3026332163376395, 123.89694977406016, -0.0011487652037286],
    [19.7633125348506, 1558.4550231887144, 7.78600366473613e-5],
    [-102.80060581541747, 24481.479910902563, -7.914941340181023e-6],
    [678.7533428745797, 492231.1355044701, 1.0726994936161623e-6],
];

fn leaf(values: &[f32]) -> Tensor {
    vector(values).requires_grad_(true)
}

fn integers(values: &[i64]) -> Tensor {
    Tensor::from_slice(values, values.len())
}

/// The gradient of the sum of `output`, which can be differentiated again.
fn derivative(output: &Tensor, input: &Tensor) -> Tensor {
    grad_with([output.sum(..)], [input], BackwardOptions::new().create_graph(true))
        .unwrap()
        .remove(0)
}

/// Compares as text, in which the zeros differ and NaN equals itself.
#[track_caller]
fn assert_exactly(got: &Tensor, want: &[f32]) {
    assert_eq!(format!("{:?}", got.to_vec::<f32>()), format!("{want:?}"));
}

fn assert_functions(dtype: DType, tolerance: f64) {
    for &(op, argument, want) in FUNCTIONS {
        let input = Tensor::from_slice(&[argument as f32], 1).cast(dtype);
        let results = registry::find(op)
            .unwrap()
            .call(&[("input", Arg::Tensor(input))].into_iter().collect());
        let got = match dtype {
            DType::F64 => results.unwrap()[0].item::<f64>(),
            _ => results.unwrap()[0].item::<f32>().into(),
        };
        assert!(
            (got / want - 1.0).abs() < tolerance,
            "{op}({argument}) is {got} in {dtype}, not {want}"
        );
    }
}

#[test]
fn functions_keep_their_relative_accuracy_in_the_tails() {
    on("cpu", |_| assert_functions(DType::F64, 4e-15));
    on_both(|_| assert_functions(DType::F32, 2e-6));
}

#[test]
fn functions_are_exact_at_their_landmarks() {
    on_both(|_| {
        let powers = vector(&[0.125, 1.0, 8192.0, 2f32.powi(100)]);
        assert_exactly(&powers.log2(), &[-3.0, 0.0, 13.0, 100.0]);
        assert_exactly(&vector(&[-3.0, 13.0]).exp2(), &[0.125, 8192.0]);
        assert_exactly(&vector(&[1000.0, 1e9, 0.0, INF]).log10(), &[3.0, 9.0, -INF, INF]);
        assert_exactly(
            &vector(&[1.0, 2.0, 0.0, -3.0, -INF]).lgamma().abs(),
            &[0.0, 0.0, INF, INF, INF],
        );
        assert_exactly(&vector(&[0.0, -2.0, INF]).digamma(), &[-INF, f32::NAN, INF]);
        assert_exactly(&vector(&[0.0, INF, -INF]).erfc(), &[1.0, 0.0, 2.0]);
        assert_exactly(&vector(&[1.0, -1.0, 2.0]).erfinv(), &[INF, -INF, f32::NAN]);
        assert_exactly(&vector(&[INF, 0.0]).hypot(vector(&[f32::NAN, 0.0])), &[INF, 0.0]);
        assert_exactly(&vector(&[INF, -INF]).logaddexp(vector(&[INF, -INF])), &[INF, -INF]);
        for scale in [1e-30, 1e30] {
            assert_close(
                &(vector(&[3.0 * scale]).hypot(4.0 * scale) / scale),
                &vector(&[5.0]),
                1e-6,
            );
        }
    });
}

#[test]
fn rounding_and_signs_follow_ieee() {
    on_both(|_| {
        let x = vector(&[0.5, 1.5, 2.5, -0.5, 0.49999997, -0.0, 8388609.0, -INF]);
        assert_exactly(&x.round(), &[0.0, 2.0, 2.0, -0.0, 0.0, -0.0, 8388609.0, -INF]);
        assert_exactly(&x.ceil(), &[1.0, 2.0, 3.0, -0.0, 1.0, -0.0, 8388609.0, -INF]);
        assert_exactly(&vector(&[2.0, -2.0]).copysign(vector(&[-0.0, 0.0])), &[-2.0, 2.0]);
        let half_turn = std::f32::consts::PI;
        let angles = vector(&[0.0, -0.0, 0.0, INF]).atan2(vector(&[-0.0, -1.0, 0.0, INF]));
        assert_exactly(&angles, &[half_turn, -half_turn, 0.0, half_turn / 4.0]);
        // 0.1 is a little more than a tenth, though the rounded quotient is 10.
        assert_exactly(
            &vector(&[1.0, -1.0, 1.0]).floor_divide(vector(&[0.1, INF, 0.0])),
            &[9.0, -1.0, INF],
        );
    });
}

#[test]
fn integers_divide_as_in_python_and_refuse_zero() {
    on_both(|_| {
        let (a, b) = (integers(&[7, -7, 7, -7, i64::MAX]), integers(&[2, 2, -2, -2, 10]));
        assert_eq!((&a % &b).to_vec::<i64>(), [1, 1, -1, -1, 7]);
        assert_eq!(a.fmod(&b).to_vec::<i64>(), [1, -1, 1, -1, 7]);
        assert_eq!(a.floor_divide(&b).to_vec::<i64>(), [3, -4, -4, 3, i64::MAX / 10]);
        assert_fails(ops::remainder(&a, 0), &["remainder", "divisor is 0"]);
        assert_fails(a.floor_divide(&b - 2).try_to_vec::<i64>(), &["floor_divide", "divisor is 0"]);
    });
}

#[test]
fn integers_keep_their_type_in_powers_bits_and_layers() {
    on("cpu", |_| {
        let (base, exponent) = (integers(&[3, -1, 2, 1, 31]), integers(&[39, -3, -1, -2, 1000]));
        let want = [3i64.pow(39), -1, 0, 1, 31i64.wrapping_pow(1000)];
        assert_eq!(base.pow(&exponent).to_vec::<i64>(), want);
        assert_eq!(base.pow(&exponent + 0).to_vec::<i64>(), want);
        assert_fails(ops::pow(&base, -1), &["pow", "no power -1"]);
        assert_eq!((!(&base & 6 | 8 ^ integers(&[1]))).to_vec::<i64>(), [-12, -16, -12, -10, -16]);
        assert_eq!((!base.gt(2) ^ true).square().to_vec::<i64>(), [1, 0, 0, 0, 1]);
        assert_fails(ops::bitwise_and(&base, 1.0), &["bitwise_and", "f32"]);
        let row = integers(&[1, 2, -4, -3]).reshape([1, 4]);
        assert_eq!(
            row.conv1d(&integers(&[2, 1]).reshape([1, 1, 2]), None).to_vec::<i64>(),
            [4, 0, -11]
        );
        assert_eq!(
            row.scatter(1, &integers(&[3, 0]).unsqueeze(0), 9).to_vec::<i64>(),
            [9, 2, -4, 9]
        );
        assert_eq!(row.max_pool1d(2).to_vec::<i64>(), [2, -3]);
        assert_eq!(row.avg_pool1d(2).to_vec::<i64>(), [1, -3]);
    });
}

#[test]
fn digamma_has_derivatives_of_every_order() {
    on("cpu", |_| {
        for (dtype, tolerance) in [(DType::F64, 1e-13), (DType::F32, 3e-6)] {
            let x = vector(&[0.75, -2.25, 30.0]).cast(dtype).requires_grad_(true);
            let mut y = x.digamma();
            for want in POLYGAMMAS {
                y = derivative(&y, &x);
                let ratio = y.cast(DType::F64) / Tensor::from_slice(&want, 3);
                assert_close(&ratio, &ratio.ones_like(), tolerance);
            }
        }
    });
}

#[test]
fn products_and_powers_have_every_derivative_at_zero() {
    on_both(|_| {
        let x = leaf(&[0.0, 0.0, 0.0, 2.0, 5.0]);
        let mut y = x.prod(..);
        let wanted = [[0.0; 5], [0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 10.0, 0.0, 0.0]];
        for (at, want) in wanted.iter().enumerate() {
            let all = derivative(&y, &x);
            assert_eq!(all.to_vec::<f32>(), want);
            y = all.select(0, at);
        }
        let (x, exponents) = (leaf(&[0.0; 4]), leaf(&[0.0, 1.0, 2.0, 5.0]));
        let slopes = derivative(&x.pow(&exponents), &x);
        assert_eq!(slopes.to_vec::<f32>(), [0.0, 1.0, 0.0, 0.0]);
        assert_eq!(derivative(&slopes, &x).to_vec::<f32>(), [0.0, 0.0, 2.0, 0.0]);
        assert_eq!(derivative(&x.pow(&exponents), &exponents).to_vec::<f32>(), [0.0; 4]);
    });
}

#[test]
fn kinks_have_the_gradients_of_pytorch() {
    on("cpu", |_| {
        let slopes = |values: &[f32], function: &dyn Fn(&Tensor) -> Tensor| {
            let x = leaf(values);
            function(&x).sum(..).backward();
            grad_of(&x)
        };
        assert_eq!(slopes(&[0.0, 1.0, 2.0], &|x| x.clamp(0, 2)), [0.0, 1.0, 0.0]);
        let bounds = [vector(&[0.0, 0.0, 1.0, 3.0]), vector(&[2.0, 2.0, 1.0, 1.0])];
        assert_eq!(
            slopes(&[0.0, 2.0, 1.0, 1.0], &|x| x.clamp(&bounds[0], &bounds[1])),
            [0.5, 0.5, 1.0, 0.0]
        );
        assert_eq!(slopes(&[-3.0, 0.0, 3.0], &Tensor::hardswish), [0.0, 0.5, 1.0]);
        assert_eq!(slopes(&[0.0], &|x| x.leaky_relu(0.25)), [0.25]);
        assert_eq!(slopes(&[4.0, -1.0, 4.0], &|x| x.max_dim(0).0), [1.0, 0.0, 0.0]);
        assert_eq!(slopes(&[2.0, 2.0], &|x| x.std(..)), [0.0, 0.0]);
        assert_eq!(slopes(&[0.0], &|x| x.atan2(x)), [0.0]);
        assert_eq!(slopes(&[0.0], &|x| x.atan2(0.5f64.powi(100))), [2f32.powi(100)]);
        assert_eq!(slopes(&[1e9, 1e9], &|x| x.logsumexp(..)), [0.5, 0.5]);
        for ord in [0.0, 0.5, 1.0, 2.0, 3.0, -1.0, f64::INFINITY] {
            assert_eq!(slopes(&[0.0, 0.0], &|x| x.vector_norm(ord, ..)), [0.0, 0.0], "{ord}");
        }
    });
}

#[test]
fn saturated_activations_and_losses_have_finite_second_derivatives() {
    on("cpu", |_| {
        let x = leaf(&[200.0, -200.0]);
        let loss = x.binary_cross_entropy_with_logits(&vector(&[1.0, 0.0]));
        for y in [x.elu(), x.selu(), x.mish(), loss] {
            let curvature = derivative(&derivative(&y, &x), &x);
            assert_close(&curvature, &vector(&[0.0, 0.0]), 1e-12);
        }
        assert_eq!(vector(&[0.0]).binary_cross_entropy(&vector(&[1.0])).item::<f32>(), 100.0);
        let outside = vector(&[1.5]).binary_cross_entropy(&vector(&[1.0]));
        assert_fails(outside.try_item::<f32>(), &["binary_cross_entropy", "not from 0 to 1"]);
    });
}

#[test]
fn numbers_that_change_at_every_step_need_no_new_plan() {
    on("cpu", |device| {
        let x = noise(&[4, 6], 1).abs();
        let step = |number: i64| {
            let padded = x.pad_with([1, 1], PadOptions::new().value(number));
            let y = padded.pow(number as f64 + 0.25).clamp(0, number).tril(number - 8);
            y.sum(..).item::<f32>()
        };
        (5..8).for_each(|number| _ = step(number));
        let before = device.counts().compilations;
        (8..12).for_each(|number| _ = step(number));
        assert_eq!(device.counts().compilations, before);
    });
}

#[test]
fn long_formulas_fuse_into_one_kernel() {
    on("cpu", |device| {
        let x = noise(&[64, 64], 1);
        let work = || _ = (x.pow(3).atan().mish().clamp(-1, 1) % 0.25).triu(0).to_vec::<f32>();
        assert_eq!(kernels(device, work), 1);
    });
}

#[test]
fn padding_and_resampling_place_their_elements() {
    on_both(|_| {
        let x = vector(&[1.0, 2.0, 3.0, 4.0]).reshape([1, 1, 4]);
        let padded = |mode| x.pad_with([2, -1], PadOptions::new().mode(mode));
        assert_exactly(&padded(PadMode::Reflect), &[3.0, 2.0, 1.0, 2.0, 3.0]);
        assert_exactly(&padded(PadMode::Replicate), &[1.0, 1.0, 1.0, 2.0, 3.0]);
        assert_exactly(&padded(PadMode::Circular), &[2.0, 3.0, 1.0, 2.0, 3.0]);
        assert_fails(
            ops::pad_with(&x, [4, 0], PadOptions::new().mode(PadMode::Reflect)),
            &["pad", "reflection of 4"],
        );
        assert_exactly(&x.interpolate(6), &[1.0, 1.0, 2.0, 3.0, 3.0, 4.0]);
        // The factor sets the spacing of the outputs, which their number alone would set to 2.
        let options = InterpolateOptions::new().scale_factor(0.625).mode(Interpolation::Linear);
        assert_close(&x.interpolate_with((), options).flatten(0, -1), &vector(&[1.3, 2.9]), 1e-6);
        let unbounded = vector(&[1.0, 3.0, INF, 5.0, 7.0]).unsqueeze(0);
        assert_exactly(&unbounded.adaptive_avg_pool1d(3), &[2.0, INF, 6.0]);
    });
}

#[test]
fn einsum_takes_diagonals_broadcasts_and_avoids_outer_products() {
    on("cpu", |device| {
        let x = noise(&[3, 3, 2], 1);
        assert_close(&Tensor::einsum([&x], "iij"), &x.diagonal().sum(1), 1e-6);
        let one = noise(&[1], 2);
        assert_close(&Tensor::einsum([&x, &one], "...j,j->..."), &(&x * &one).sum(-1), 1e-6);
        assert_fails(ops::einsum([&x], "ijk->ii"), &["einsum", "once"]);
        // From left to right, these would make a matrix of 4 MiB.
        let [a, b, c] = [1, 2, 3].map(|salt| noise(&[1024, 2], salt));
        let chained = Tensor::einsum([&a, &b, &c], "ij,kj,kl->il");
        assert_close(&chained, &a.matmul(&b.t().matmul(&c)), 1e-4);
        assert!(device.counts().peak_bytes < 1 << 20);
    });
}

#[test]
fn batch_norm_moves_its_running_statistics_only_in_training() {
    on_both(|_| {
        let (x, mean, variance) = (leaf(&[1.0, 5.0]).unsqueeze(1), vector(&[1.0]), vector(&[4.0]));
        let options = || BatchNormOptions::new().momentum(0.25).eps(0.0);
        let trained = x.batch_norm_with(&mean, &variance, None, None, options().training(true));
        assert_close(&trained.squeeze(1), &vector(&[-1.0, 1.0]), 1e-6);
        x.batch_norm_with(&mean, &variance, None, None, options()).sum(..).backward();
        assert_close(&Tensor::cat([&mean, &variance], 0), &vector(&[1.5, 5.0]), 1e-6);
        assert!(!mean.requires_grad());
    });
}

#[test]
fn huge_strides_and_sizes_cost_nothing_or_are_refused() {
    on("cpu", |_| {
        let (x, weight) = (vector(&[3.0]).reshape([1, 1]), vector(&[1.0, 2.0]).reshape([1, 1, 2]));
        let options = ops::ConvTranspose1dOptions::new().stride(i32::MAX);
        assert_exactly(&x.conv_transpose1d_with(&weight, None, options), &[3.0, 6.0]);
        assert_fails(ops::interpolate(&weight, i32::MAX), &["interpolate", "at most"]);
        let counts = integers(&[i64::MAX, 1]);
        assert_fails(
            ops::repeat_interleave(&weight, counts, -1),
            &["repeat_interleave", "at most"],
        );
    });
}

#[test]
fn a_number_past_i32_does_not_wrap_beside_narrow_integers() {
    on_both(|_| {
        for dtype in [DType::I32, DType::U8] {
            let (x, large) = (integers(&[0, 5]).cast(dtype), 1i64 << 32);
            assert_eq!(x.lt(large).to_vec::<bool>(), [true; 2]);
            assert_eq!(x.eq(Tensor::new(large)).to_vec::<bool>(), [false; 2]);
            let least = x.minimum(large);
            assert_eq!((least.dtype(), least.to_vec::<i64>()), (dtype, vec![0, 5]));
            assert_fails(x.try_set(0, large), &["4294967296 does not fit"]);
        }
    });
}

#[test]
fn a_mean_of_nothing_is_nan() {
    on_both(|_| {
        let (scores, labels) = (Tensor::zeros([0, 4]), integers(&[]));
        let options = ops::NllLossOptions::new().weight(&Tensor::ones(4));
        assert!(scores.nll_loss_with(&labels, options).item::<f32>().is_nan());
        let zero = scores.sum(..);
        assert!((&zero / &zero).item::<f32>().is_nan());
    });
}
