//! Fourier transforms, window functions and the mel scale. A last axis has the real part and any imaginary one.

use std::f64::consts::TAU;

use gradloom::{
    Result, Tensor,
    ops::{self, FftOptions, IfftOptions, IrfftComplexOptions, RfftOptions},
};

use crate::{
    error::{ensure, refusal},
    graph::{Attributes, Kernel},
    operators::{Operator, one, op},
    value::{Data, Type, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("DFT", 1..=3, dft).settings_from(1),
    op("STFT", 2..=4, stft).settings_from(1),
    op("HannWindow", 1..=1, |it| cosine_window(it, [0.5, 0.5, 0.0])),
    op("BlackmanWindow", 1..=1, |it| cosine_window(it, [0.42, 0.5, 0.08])),
    op("HammingWindow", 1..=1, |it| match it.opset {
        ..29 => cosine_window(it, [25.0 / 46.0, 21.0 / 46.0, 0.0]),
        _ => cosine_window(it, [it.float("alpha", 0.54)?, it.float("beta", 0.46)?, 0.0]),
    }),
    op("MelWeightMatrix", 5..=5, mel_weights).settings_from(0),
];

/// A signal without its last axis: real if that has one element, and complex if it has two.
fn numbers(x: &Tensor) -> Result<Tensor> {
    match x.shape().last() {
        Some(1) => ops::select(x, -1, 0),
        Some(2) => ops::complex(&ops::select(x, -1, 0)?, &ops::select(x, -1, 1)?),
        _ => Err(refusal!("the last size of {:?} must be 1 or 2", x.shape())),
    }
}

fn transform(
    signal: &Tensor,
    axis: usize,
    length: Option<i64>,
    is_onesided: bool,
) -> Result<Tensor> {
    if is_onesided && !signal.is_complex() {
        return ops::rfft_with(signal, RfftOptions::new().n(length).dim(axis));
    }
    let all = ops::view_as_real(&ops::fft_with(signal, FftOptions::new().n(length).dim(axis))?)?;
    if is_onesided { ops::narrow(&all, axis, 0, all.shape()[axis] / 2 + 1) } else { Ok(all) }
}

fn dft(attributes: &Attributes) -> Result<Kernel> {
    let (is_inverse, is_onesided) =
        (attributes.flag("inverse", false)?, attributes.flag("onesided", false)?);
    let listed = if attributes.opset < 20 { attributes.int("axis", 1)? } else { -2 };
    one(move |call| {
        let x = call.data(0)?;
        let (axis, length) =
            (x.axis(call.optional_int(2)?.unwrap_or(listed))?, call.optional_int(1)?);
        ensure!(axis + 1 < x.rank(), "the last axis of {x} is not one of the signal");
        let signal = numbers(&call.widened(0)?)?;
        let result = match (is_inverse, is_onesided) {
            (false, _) => transform(&signal, axis, length, is_onesided)?,
            (true, false) => ops::view_as_real(&ops::ifft_with(
                &signal,
                IfftOptions::new().n(length).dim(axis),
            )?)?,
            (true, true) => {
                let options = IrfftComplexOptions::new().n(length).dim(axis);
                ops::unsqueeze(&ops::irfft_complex_with(&signal, options)?, -1)?
            }
        };
        Data::converted(x.ty, &result)
    })
}

fn stft(attributes: &Attributes) -> Result<Kernel> {
    let is_onesided = attributes.flag("onesided", true)?;
    one(move |call| {
        let x = call.widened(0)?;
        // PyTorch's exporter leaves out the last axis of a real signal.
        let x = if x.ndim() == 2 { ops::unsqueeze(&x, 2)? } else { x };
        let [_, samples, _] = shape::dims(x.shape())?;
        let window = call.optional_as(2, x.dtype())?;
        let length =
            call.optional_int(3)?.unwrap_or(window.as_ref().map_or(samples, Tensor::numel) as i64);
        let mut frames = ops::transpose(&ops::unfold(&x, 1, length, call.int(1)?)?, 2, 3)?;
        if let Some(window) = window {
            frames = ops::mul(frames, ops::reshape(&window, [length, 1])?)?;
        }
        Data::converted(call.data(0)?.ty, &transform(&numbers(&frames)?, 2, None, is_onesided)?)
    })
}

fn output_type(attributes: &Attributes) -> Result<Type> {
    Ok(attributes.ty("output_datatype")?.unwrap_or(Type::F32))
}

/// The window `a - b cos(x) + c cos(2x)`.
fn cosine_window(attributes: &Attributes, [a, b, c]: [f64; 3]) -> Result<Kernel> {
    let (ty, is_periodic) = (output_type(attributes)?, attributes.flag("periodic", true)?);
    one(move |call| {
        let size = shape::entries(&[shape::size(call.int(0)?)?])?;
        let step = TAU / (size as f64 - if is_periodic { 0.0 } else { 1.0 });
        let angles = (0..size).map(|at| at as f64 * step);
        Data::new(ty, &[size], angles.map(|x| a - b * x.cos() + c * (2.0 * x).cos()))
    })
}

/// Triangles whose corners are whole bins, evenly spaced on the mel scale.
fn mel_weights(attributes: &Attributes) -> Result<Kernel> {
    let ty = output_type(attributes)?;
    one(move |call| {
        let (bands, length) = (shape::size(call.int(0)?)?, shape::size(call.int(1)?)?);
        let number = |at| call.data(at)?.item().map(|it| it.to_f64());
        let (rate, low, high) =
            (number(2)?, (number(3)? / 700.0).ln_1p(), (number(4)? / 700.0).ln_1p());
        let corner = |at: usize| {
            let hertz = 700.0 * (low + (high - low) * at as f64 / (bands + 2) as f64).exp_m1();
            ((length + 1) as f64 * hertz / rate).floor()
        };
        let weight = |entry: usize| {
            let (bin, [left, top, right]) =
                ((entry / bands) as f64, [0, 1, 2].map(|it| corner(entry % bands + it)));
            let slope =
                if bin < top { (bin - left) / (top - left) } else { (right - bin) / (right - top) };
            if bin == top { 1.0 } else { slope.max(0.0) }
        };
        let shape = [length / 2 + 1, bands];
        Data::new(ty, &shape, (0..shape::entries(&shape)?).map(weight))
    })
}
