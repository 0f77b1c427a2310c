//! The values of scans, sorts, Fourier transforms and windows, where samples do not reach.

use std::f64::consts::TAU;

use gradloom::{
    autograd::{grad_with, gradcheck},
    ops::{BartlettWindowOptions, IrfftOptions, RfftOptions, StftOptions, TopkOptions},
    prelude::*,
};

use crate::support::devices::{
    assert_close, assert_fails, grad_of, kernels, noise, on, on_both, vector,
};

#[test]
fn scans_widen_integers_and_round_halves_once() {
    on_both(|_| {
        let bytes = Tensor::from_slice(&[200u8, 100, 3], 3);
        assert_eq!(bytes.cumsum(0), Tensor::from_slice(&[200i64, 300, 303], 3));
        assert_eq!(bytes.cumprod(0), Tensor::from_slice(&[200i64, 20_000, 60_000], 3));
        let halves = Tensor::ones([3000]).cast(DType::F16).cumsum(0);
        assert_eq!((halves.dtype(), halves.select(0, -1).item::<f32>()), (DType::F16, 3000.0));
        assert_eq!(Tensor::zeros([2, 0]).cumsum(0).shape(), [2, 0]);
    });
}

#[test]
fn three_derivatives_of_cumprod_hold_at_zeros() {
    on("cpu", |_| {
        let x = Tensor::from_slice(&[2.0f64, 0.0, -1.5, 0.0, 0.5, 0.0, 3.0, 1.0], [2, 4]);
        let derivative = |y: Tensor, x: &Tensor| {
            let options = BackwardOptions::new().create_graph(true);
            grad_with([y.sin().sum(..)], [x], options).unwrap().remove(0)
        };
        for (order, dim) in [(0, 1), (1, 1), (2, 1), (2, 0)] {
            let function =
                |x: &[Tensor]| (0..order).fold(x[0].cumprod(dim), |y, _| derivative(y, &x[0]));
            gradcheck([x.copy().requires_grad_(true)], function).unwrap();
        }
    });
}

#[test]
fn an_overflow_after_zeros_gives_cumprod_no_nan() {
    on("cpu", |_| {
        let x = vector(&[0.0, 0.0, 1e30, 1e30]).requires_grad_(true);
        x.cumprod(0).sum(..).backward();
        assert_eq!(grad_of(&x), [1.0, 0.0, 0.0, 0.0]);
    });
}

#[test]
fn sorting_is_stable_with_nan_last() {
    on_both(|_| {
        let x = vector(&[f32::NAN, 0.0, 2.0, -0.0, f32::NEG_INFINITY, 2.0, -f32::NAN]);
        assert_eq!(x.argsort(0).to_vec::<i64>(), [4, 1, 3, 2, 5, 0, 6]);
        assert_eq!(x.argsort_descending(0).to_vec::<i64>(), [0, 6, 2, 5, 1, 3, 4]);
        assert_eq!(x.gt(0).argsort(0).to_vec::<i64>(), [0, 1, 3, 4, 6, 2, 5]);
        assert_eq!(x.topk(3, 0).1.to_vec::<i64>(), [0, 6, 2]);
        let (least, _) = x.topk_with(2, 0, TopkOptions::new().largest(false));
        assert_eq!(least.to_vec::<f32>(), [f32::NEG_INFINITY, 0.0]);
        assert_eq!(x.topk(0, 0).0.shape(), [0]);
    });
}

#[test]
fn a_routine_reads_a_stored_input_where_it_lies() {
    on("cpu", |device| {
        let x = noise(&[4, 8], 0);
        assert_eq!(kernels(device, || drop(x.cumsum(0).to_bytes())), 1);
        assert_eq!(kernels(device, || drop(x.rfft().to_bytes())), 1);
        assert_eq!(kernels(device, || drop(x.topk(2, 1).0.to_bytes())), 2);
    });
}

#[test]
fn rfft_is_the_defining_sum_and_irfft_undoes_it() {
    on_both(|_| {
        for len in [1, 2, 9, 12, 17] {
            let x = noise(&[len], 0);
            let samples = x.to_vec::<f64>();
            let part = |bin: usize, wave: fn(f64) -> f64| {
                let angle = |at: usize| -TAU * (bin * at) as f64 / len as f64;
                samples.iter().enumerate().map(|(at, x)| x * wave(angle(at))).sum::<f64>() as f32
            };
            let sums = (0..=len / 2).flat_map(|bin| [part(bin, f64::cos), part(bin, f64::sin)]);
            assert_close(&x.rfft(), &Tensor::from_vec(sums.collect(), [len / 2 + 1, 2]), 1e-5);
            assert_close(&x.rfft().irfft_with(IrfftOptions::new().n(len as i64)), &x, 1e-5);
        }
        let padded = vector(&[1.0, 1.0]).rfft_with(RfftOptions::new().n(4));
        assert_close(&padded.flatten(0, 1), &vector(&[2.0, 0.0, 1.0, -1.0, 0.0, 0.0]), 1e-6);
    });
}

#[test]
fn stft_mirrors_the_signal_and_centres_the_window() {
    on_both(|_| {
        let options = StftOptions::new().hop_length(2).window(&vector(&[1.0, 10.0]));
        let spectra = vector(&[1.0, 2.0, 3.0, 4.0]).stft_with(4, options);
        let frames = [0.0f32, 2.0, 10.0, 0.0, 0.0, 2.0, 30.0, 0.0, 0.0, 4.0, 30.0, 0.0];
        assert_close(&spectra, &Tensor::from_slice(&frames, [3, 4]).rfft().transpose(0, 1), 1e-6);
    });
}

#[test]
fn windows_are_periodic_unless_told_otherwise() {
    on_both(|_| {
        assert_close(&Tensor::hann_window(4), &vector(&[0.0, 0.5, 1.0, 0.5]), 1e-6);
        assert_close(&Tensor::hamming_window(4), &vector(&[0.08, 0.54, 1.0, 0.54]), 1e-6);
        assert_close(&Tensor::blackman_window(4), &vector(&[0.0, 0.34, 1.0, 0.34]), 1e-6);
        let symmetric =
            Tensor::bartlett_window_with(5, BartlettWindowOptions::new().periodic(false));
        assert_close(&symmetric, &vector(&[0.0, 0.5, 1.0, 0.5, 0.0]), 1e-6);
        assert_eq!(Tensor::hann_window(1), vector(&[1.0]));
    });
}

#[test]
fn refusals_name_their_cause() {
    on("cpu", |_| {
        let x = noise(&[3], 0);
        assert_fails(ops::topk(&x, 4, 0), &["topk", "`k` is 4", "f32[3]"]);
        assert_fails(ops::cumsum(&x, 1), &["cumsum", "dimension 1"]);
        assert_fails(ops::rfft_with(&x, RfftOptions::new().n(0)), &["rfft", "at least 1 sample"]);
        assert_fails(ops::rfft_with(&x, RfftOptions::new().n(i64::MAX)), &["rfft", "2^31"]);
        assert_fails(ops::irfft(&x), &["irfft", "f32[3]", "size 2"]);
        assert_fails(ops::stft(&x, 8), &["stft", "mirrors 4 samples"]);
        assert_fails(ops::stft(&x, 2), &["stft", "`hop_length`"]);
        assert_fails(ops::hann_window(-1), &["hann_window", "negative"]);
    });
}
