//! Fourier transforms of real signals.

use gradloom_kernel::{BinaryOp, DType, Layout, ReduceOp};
use gradloom_runtime::Array;

use super::create::check_countable;
use crate::{
    error::{Result, ensure, refusal},
    generated as ops,
    generated::PadMode,
    shape,
    tensor::Tensor,
};

pub(crate) fn rfft_last_dim(input: &Array) -> Result<Array> {
    Ok(input.fft())
}

pub(crate) fn irfft_unscaled(input: &Array, len: i64) -> Result<Array> {
    Ok(input.inverse_fft(len as usize))
}

/// `spectrum`, half a spectrum of signals of `len`, times `factor` in each bin that stands for its
/// conjugate as well. Synthesis counts those twice, and is otherwise the transform's transpose.
fn scale_paired_bins(spectrum: &Tensor, len: usize, factor: f64) -> Result<Tensor> {
    let (runtime, dtype) = (&spectrum.device().0, spectrum.dtype());
    let bin = runtime.iota(&[len / 2 + 1, 1]);
    let unpaired_from = runtime.parameter((len.div_ceil(2) as i64).into(), DType::I32, &[]);
    let is_paired = (bin.constant(0).binary(BinaryOp::Lt, &bin))
        .binary(BinaryOp::And, &bin.binary(BinaryOp::Lt, &unpaired_from));
    let [paired, single] = [factor, 1.0].map(|value| runtime.constant(value.into(), dtype, &[]));
    ops::mul(spectrum, Tensor::from_array(is_paired.select(&paired, &single)))
}

pub(crate) fn rfft_last_dim_grad(grad: &Tensor, shape: &[usize]) -> Result<Tensor> {
    let len = shape[shape.len() - 1];
    ops::irfft_unscaled(&scale_paired_bins(grad, len, 0.5)?, len)
}

pub(crate) fn irfft_unscaled_grad(grad: &Tensor) -> Result<Tensor> {
    scale_paired_bins(&ops::rfft_last_dim(grad)?, grad.shape()[grad.ndim() - 1], 2.0)
}

/// The type of the transform of a signal.
fn float_type(dtype: DType) -> DType {
    if dtype.is_float() { dtype } else { DType::F32 }
}

fn signal_length(n: i64) -> Result<usize> {
    ensure!(n > 0, "a signal must have at least 1 sample, not {n}");
    let len = usize::try_from(n).unwrap_or(usize::MAX);
    check_countable(&[len]).map(|()| len)
}

/// `input` in the type of arithmetic, cut or padded with zeros to `size` along `dim`.
fn fitted(input: &Tensor, dim: usize, size: usize) -> Result<Tensor> {
    let input = ops::cast(input, float_type(input.dtype()).widened())?;
    if input.shape()[dim] == size {
        Ok(input)
    } else {
        ops::shift_and_resize(&input, dim, 0, size, 0)
    }
}

pub(crate) fn rfft(input: &Tensor, n: Option<i64>, dim: i64) -> Result<Tensor> {
    let dim = shape::existing_dim(dim, input.shape())?;
    let len = signal_length(n.unwrap_or(input.shape()[dim] as i64))?;
    shape::check_limits(&[input.shape(), &[2]].concat())?;
    let spectrum = ops::rfft_last_dim(&ops::transpose(&fitted(input, dim, len)?, dim, -1)?)?;
    ops::convert(&ops::transpose(&spectrum, dim, -2)?, float_type(input.dtype()))
}

pub(crate) fn irfft(input: &Tensor, n: Option<i64>, dim: i64) -> Result<Tensor> {
    let Some((2, complex @ [_, ..])) = input.shape().split_last() else {
        return Err(refusal!(
            "the input is {}, but must have frequencies and then a last dimension of size 2, for the real and imaginary parts",
            input.meta()
        ));
    };
    let dim = shape::existing_dim(dim, complex)?;
    let len = signal_length(n.unwrap_or(2 * (complex[dim] as i64 - 1)))?;
    let spectrum = ops::transpose(&fitted(input, dim, len / 2 + 1)?, dim, -2)?;
    let signal = ops::div(ops::irfft_unscaled(&spectrum, len)?, len)?;
    ops::convert(&ops::transpose(&signal, dim, -1)?, float_type(input.dtype()))
}

/// Cuts signal and frames alike into chunks of one hop. Each chunk of the signal is then a sum over
/// the few frames that reach it, which all chunks can work out at once.
pub(crate) fn overlap_add(frames: &Array, hop: i64, len: i64) -> Result<Array> {
    let (rank, hop) = (frames.layout.rank() - 2, hop as usize);
    let (leading, count, size) =
        (&frames.shape()[..rank], frames.shape()[rank], frames.shape()[rank + 1]);
    let (overlap, untouched) = (size.div_ceil(hop), vec![0; rank]);
    let (chunks, margin) = (count + overlap - 1, overlap - 1);
    let sizes = [leading, &[chunks + margin, overlap * hop]].concat();
    shape::check_limits(&sizes)?;
    let padded = frames.pad(&[&untouched[..], &[margin as isize, 0]].concat(), &sizes, 0.into());

    // The frame after another meets a chunk of the signal one hop nearer its start.
    let [next_frame, next_sample] = [rank, rank + 1].map(|dim| padded.layout.strides()[dim]);
    let next_chunk = hop as isize * next_sample;
    let terms = [(chunks, next_frame), (overlap, next_frame - next_chunk), (hop, next_sample)];
    let first = padded.layout.slice(rank + 1, margin * hop, hop, 1).offset();
    let terms = padded.view(Layout::from_dims(padded.layout.dims().take(rank).chain(terms), first));
    let signal =
        terms.reduce(ReduceOp::Sum, &[rank + 1]).reshape(&[leading, &[chunks * hop]].concat());
    Ok(signal.pad(&vec![0; rank + 1], &[leading, &[len as usize]].concat(), 0.into()))
}

pub(crate) fn overlap_add_grad(grad: &Tensor, shape: &[usize], hop: i64) -> Result<Tensor> {
    ops::frames(grad, shape[shape.len() - 1], hop)
}

pub(crate) fn frames_grad(grad: &Tensor, shape: &[usize], hop: i64) -> Result<Tensor> {
    ops::overlap_add(grad, hop, shape[shape.len() - 1])
}

/// The frames of signals. If these are hardly longer than a frame, an overlap-add would mostly add
/// padding, and the scatter of `unfold` is the cheaper gradient.
fn framed(signal: &Tensor, frame: usize, hop: i64) -> Result<Tensor> {
    let len = signal.shape()[signal.ndim() - 1];
    let hop = hop.min(len as i64);
    if 4 * (len - frame + hop as usize) < frame {
        return ops::unfold(signal, -1, frame, hop);
    }
    ops::frames(signal, frame, hop)
}

/// Signals with `margin` more samples at each end.
fn padded(signal: &Tensor, margin: usize, mode: PadMode) -> Result<Tensor> {
    let len = signal.shape()[signal.ndim() - 1];
    ensure!(
        margin < len || mode != PadMode::Reflect,
        "to centre the frames it mirrors {margin} samples, so the signal needs more than its {len}"
    );
    ops::pad_with(signal, [margin, margin], ops::PadOptions::new().mode(mode))
}

/// A window in the middle of a frame of zeros.
fn centred(window: &Tensor, frame: usize) -> Result<Tensor> {
    ensure!(
        window.ndim() == 1 && (1..=frame).contains(&window.numel()),
        "the window is {}, but must be a vector of 1 to {frame} elements",
        window.meta()
    );
    ops::shift_and_resize(window, 0, (frame - window.numel()) / 2, frame, 0)
}

/// The length of a frame, the hop, and the window in a whole frame, in the type and on the device of `like`.
fn framing(
    like: &Tensor,
    n_fft: i64,
    hop_length: Option<i64>,
    win_length: Option<i64>,
    window: Option<&Tensor>,
) -> Result<(usize, i64, Option<Tensor>)> {
    ensure!(n_fft > 0, "`n_fft` must be positive, not {n_fft}");
    let (frame, hop) = (signal_length(n_fft)?, hop_length.unwrap_or(n_fft / 4));
    ensure!(hop > 0, "`hop_length`, by default `n_fft / 4`, must be positive, not {hop}");
    let window = match (window, win_length) {
        (Some(window), Some(length)) if window.numel() as i64 != length => {
            return Err(refusal!("the window is {}, but `win_length` is {length}", window.meta()));
        }
        (Some(window), _) => Some(ops::cast(window, like.dtype())?),
        (None, length) => length.map(|length| ops::new_ones(like, length)).transpose()?,
    };
    Ok((frame, hop, window.map(|window| centred(&window, frame)).transpose()?))
}

#[expect(clippy::too_many_arguments, reason = "a rule takes every parameter of its op")]
pub(crate) fn stft(
    input: &Tensor,
    n_fft: i64,
    hop_length: Option<i64>,
    window: Option<&Tensor>,
    center: bool,
    win_length: Option<i64>,
    pad_mode: PadMode,
    normalized: bool,
    onesided: bool,
) -> Result<Tensor> {
    ensure!(
        input.dtype().is_float() && matches!(input.ndim(), 1 | 2),
        "the input is {}, but must be floats of the shape [samples] or [batch, samples]",
        input.meta()
    );
    let dtype = window.map_or(input.dtype(), |window| input.dtype().promote(window.dtype()));
    let signal = ops::cast(input, dtype.widened())?;
    let (frame, hop, window) = framing(&signal, n_fft, hop_length, win_length, window)?;
    let signal = if center { padded(&signal, frame / 2, pad_mode)? } else { signal };
    ensure!(
        frame <= signal.shape()[signal.ndim() - 1],
        "{} is shorter than a frame of {frame}",
        input.meta()
    );
    let frames = window.into_iter().try_fold(framed(&signal, frame, hop)?, ops::mul)?;
    let spectra = if onesided {
        ops::rfft_last_dim(&frames)?
    } else {
        ops::view_as_real(&ops::fft(&frames)?)?
    };
    let spectra = if normalized { ops::div(spectra, (frame as f64).sqrt())? } else { spectra };
    ops::convert(&ops::transpose(&spectra, -3, -2)?, dtype)
}

#[expect(clippy::too_many_arguments, reason = "a rule takes every parameter of its op")]
pub(crate) fn stft_complex(
    input: &Tensor,
    n_fft: i64,
    hop_length: Option<i64>,
    window: Option<&Tensor>,
    center: bool,
    win_length: Option<i64>,
    pad_mode: PadMode,
    normalized: bool,
    onesided: bool,
) -> Result<Tensor> {
    let pairs = stft(
        &super::create::widen(input)?,
        n_fft,
        hop_length,
        window,
        center,
        win_length,
        pad_mode,
        normalized,
        onesided,
    )?;
    Ok(pairs.marked(true))
}

#[expect(clippy::too_many_arguments, reason = "a rule takes every parameter of its op")]
pub(crate) fn istft(
    input: &Tensor,
    n_fft: i64,
    hop_length: Option<i64>,
    win_length: Option<i64>,
    window: Option<&Tensor>,
    center: bool,
    normalized: bool,
    length: Option<i64>,
) -> Result<Tensor> {
    let pairs =
        if input.is_complex() { ops::view_as_real(input)? } else { super::create::widen(input)? };
    let (&[bins, count @ (1..), 2] | &[_, bins, count @ (1..), 2], true) =
        (pairs.shape(), pairs.dtype().is_float())
    else {
        return Err(refusal!(
            "the input is {}, but must be a complex [frequencies, frames], or a batch of those",
            input.meta()
        ));
    };
    let (frame, hop, window) = framing(&pairs, n_fft, hop_length, win_length, window)?;
    ensure!(
        [frame / 2 + 1, frame].contains(&bins),
        "frames of {frame} do not have {bins} frequencies"
    );
    ensure!(hop <= n_fft, "frames of {frame} that are {hop} apart leave gaps");
    let window = window.map_or_else(|| ops::new_ones(&pairs, frame), Ok)?;
    let spectra = ops::transpose(&ops::narrow(&pairs, -3, 0, frame / 2 + 1)?, -3, -2)?;
    let scale = if normalized { (frame as f64).sqrt() } else { frame as f64 };
    let frames = ops::mul(ops::irfft_unscaled(&spectra, frame)?, ops::div(&window, scale)?)?;

    let (whole, margin) = (frame + hop as usize * (count - 1), if center { frame / 2 } else { 0 });
    let length = length.map_or(Ok(whole - 2 * margin), signal_length)?;
    let joined = |frames: &Tensor| {
        ops::narrow(&ops::overlap_add(frames, hop, whole)?, -1, margin, length.min(whole - margin))
    };
    let weights = joined(&ops::expand(&ops::square(window)?, [count, frame])?)?;
    let checked = ops::ones_like(&weights)?.array().poisoned_if(
        ops::lt(&weights, 1e-11)?.array(),
        "the windows leave a sample with no weight: make them overlap more, or use `center`",
    );
    let signal = ops::div(joined(&frames)?, ops::mul(weights, Tensor::from_array(checked))?)?;
    ops::shift_and_resize(&signal, -1, 0, length, 0)
}
