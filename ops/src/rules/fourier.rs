//! Fourier transforms of complex tensors, in any number of dimensions, from the transform of real rows.

use gradloom_kernel::DType;

use super::{
    create::{check_countable, chosen, counting},
    support::complex::Part,
};
use crate::generated::FftNorm;
use crate::{
    device::Device,
    error::{Result, ensure},
    generated as ops,
    shape::{self, Ints},
    tensor::Tensor,
};

/// A signal on its way through a transform. A real one has no imaginary part.
struct Signal {
    real: Tensor,
    imag: Option<Tensor>,
}

/// The real and imaginary parts of half the spectrum of real rows.
fn half_spectrum(rows: &Tensor) -> Result<(Tensor, Tensor)> {
    let pairs = ops::rfft_last_dim(rows)?;
    Ok((ops::select(&pairs, -1, 0)?, ops::select(&pairs, -1, 1)?))
}

impl Signal {
    fn of(input: &Tensor) -> Result<Signal> {
        let real = ops::cast(&Part::Real.of(input)?, input.dtype().to_complex().to_real())?;
        Ok(Signal {
            real,
            imag: input.is_complex().then(|| Part::Imaginary.of(input)).transpose()?,
        })
    }

    fn map(&self, change: impl Fn(&Tensor) -> Result<Tensor>) -> Result<Signal> {
        Ok(Signal { real: change(&self.real)?, imag: self.imag.as_ref().map(change).transpose()? })
    }

    fn conjugate_if(self, wanted: bool) -> Result<Signal> {
        let imag = self.imag.map(|imag| if wanted { ops::neg(imag) } else { Ok(imag) });
        Ok(Signal { real: self.real, imag: imag.transpose()? })
    }

    /// Transforms along `dim`, cut or padded to `size`. `transform` gets that dimension last.
    fn along(
        &self,
        dim: usize,
        size: usize,
        transform: impl Fn(Signal) -> Result<Signal>,
    ) -> Result<Signal> {
        let rows = self.map(|part| match part.shape()[dim] == size {
            true => ops::transpose(part, dim, -1),
            false => ops::transpose(&ops::shift_and_resize(part, dim, 0, size, 0)?, dim, -1),
        })?;
        transform(rows)?.map(|part| ops::transpose(part, dim, -1))
    }

    /// The spectrum of `a + ib` is `A + iB`. The negative frequencies of each are the conjugates of the others.
    fn spectrum(self) -> Result<Signal> {
        let mirrored = (self.real.size(-1) - 1) / 2;
        let join = |front: Tensor, back: Tensor| {
            ops::cat([front, ops::flip(&ops::narrow(&back, -1, 1, mirrored)?, -1)?], -1)
        };
        let (ar, ai) = half_spectrum(&self.real)?;
        let Some(imag) = self.imag else {
            return Ok(Signal {
                real: join(ar.clone(), ar)?,
                imag: Some(join(ai.clone(), ops::neg(ai)?)?),
            });
        };
        let (br, bi) = half_spectrum(&imag)?;
        let real = join(ops::sub(&ar, &bi)?, ops::add(ar, bi)?)?;
        Ok(Signal { real, imag: Some(join(ops::add(&ai, &br)?, ops::sub(br, ai)?)?) })
    }

    fn imag_or_zeros(&self) -> Result<Tensor> {
        self.imag.clone().map_or_else(|| ops::zeros_like(&self.real), Ok)
    }
}

/// Which side of a transform, if any, is real, so that the other has only half of its last dimension.
#[derive(Clone, Copy, PartialEq)]
enum RealSide {
    Neither,
    Input,
    Output,
}

/// Each dimension that is transformed, with the length of the whole signal there.
fn axes(input: &Tensor, s: &[i64], dim: &Ints, side: RealSide) -> Result<Vec<(usize, usize)>> {
    let rank = input.ndim() as i64;
    let last = Ints::from_iter(if s.is_empty() { 0 } else { rank - s.len() as i64 }..rank);
    ensure!(
        rank > 0 && s.len() as i64 <= rank,
        "{} has too few dimensions to transform",
        input.meta()
    );
    let dims = shape::dims(if dim.is_empty() { &last } else { dim }, input.shape())?;
    ensure!(
        s.is_empty() || s.len() == dims.len(),
        "the sizes {s:?} do not pair with the dimensions {dim:?}"
    );
    let axis = |(at, &dim): (usize, &usize)| {
        let own = input.shape()[dim] as i64;
        let length = match s.get(at) {
            None | Some(-1) if side == RealSide::Output && at + 1 == dims.len() => 2 * (own - 1),
            None | Some(-1) => own,
            Some(&length) => length,
        };
        ensure!(length > 0, "a signal must have at least 1 sample, not {length}");
        check_countable(&[length as usize]).map(|()| (dim, length as usize))
    };
    dims.iter().enumerate().map(axis).collect()
}

fn transform(
    input: &Tensor,
    s: &[i64],
    dim: &Ints,
    norm: FftNorm,
    side: RealSide,
    is_inverse: bool,
) -> Result<Tensor> {
    ensure!(side != RealSide::Input || !input.is_complex(), "{} is not real", input.meta());
    let axes = axes(input, s, dim, side)?;
    let (&(last, length), others) = axes.split_last().expect("the input has a dimension");
    // The inverse is the conjugate of the transform of the conjugate.
    let mut signal = Signal::of(input)?.conjugate_if(is_inverse)?;
    signal = match side {
        RealSide::Neither => signal.along(last, length, Signal::spectrum)?,
        RealSide::Input => signal.along(last, length, |rows| {
            half_spectrum(&rows.real).map(|(real, imag)| Signal { real, imag: Some(imag) })
        })?,
        RealSide::Output => signal,
    };
    for &(dim, length) in others {
        signal = signal.along(dim, length, Signal::spectrum)?;
    }
    let points: f64 = axes.iter().map(|&(_, length)| length as f64).product();
    let divisor = match (norm, is_inverse) {
        (FftNorm::Ortho, _) => points.sqrt(),
        (FftNorm::Backward, true) | (FftNorm::Forward, false) => points,
        _ => 1.0,
    };
    if side != RealSide::Output {
        let signal = signal.conjugate_if(is_inverse)?;
        let signal =
            if divisor == 1.0 { signal } else { signal.map(|part| ops::div(part, divisor))? };
        return ops::complex(&signal.real, &signal.imag_or_zeros()?);
    }
    let signal = signal.conjugate_if(true)?.along(last, length / 2 + 1, |rows| {
        let pairs = ops::stack([&rows.real, &rows.imag_or_zeros()?], -1)?;
        Ok(Signal { real: ops::irfft_unscaled(&pairs, length)?, imag: None })
    })?;
    ops::div(signal.real, divisor)
}

macro_rules! transforms {
    ($($many:ident $(and $one:ident)? = $side:ident, $is_inverse:literal;)*) => {$(
        pub(crate) fn $many(input: &Tensor, s: &Ints, dim: &Ints, norm: FftNorm) -> Result<Tensor> {
            transform(input, s, dim, norm, RealSide::$side, $is_inverse)
        }

        $(pub(crate) fn $one(input: &Tensor, n: Option<i64>, dim: i64, norm: FftNorm) -> Result<Tensor> {
            $many(input, &n.into_iter().collect(), &dim.into(), norm)
        })?
    )*};
}

transforms! {
    fftn and fft = Neither, false;
    ifftn and ifft = Neither, true;
    rfftn and rfft = Input, false;
    irfftn and irfft = Output, true;
    hfftn = Output, false;
    ihfftn = Input, true;
}

fn shifted(input: &Tensor, dim: &Ints, direction: i64) -> Result<Tensor> {
    let dims = super::reduce::covered(dim, input.shape())?;
    let shifts =
        Ints::from_iter(dims.iter().map(|&dim| direction * (input.shape()[dim] / 2) as i64));
    if dims.is_empty() { ops::copy(input) } else { ops::roll(input, shifts, &dims[..]) }
}

pub(crate) fn fftshift(input: &Tensor, dim: &Ints) -> Result<Tensor> {
    shifted(input, dim, 1)
}

pub(crate) fn ifftshift(input: &Tensor, dim: &Ints) -> Result<Tensor> {
    shifted(input, dim, -1)
}

/// The frequencies of `count` bins, of which those from `first_negative` on are negative.
fn frequencies(
    [count, first_negative]: [i64; 2],
    n: i64,
    d: f64,
    dtype: DType,
    device: Option<&Device>,
) -> Result<Tensor> {
    ensure!(n > 0, "a signal must have at least 1 sample, not {n}");
    ensure!(dtype.is_float(), "it makes floats, not {dtype}");
    let bins = counting(count as usize, DType::I64, &chosen(device)?)?;
    let signed = ops::where_cond(&bins, &ops::lt(&bins, first_negative)?, ops::sub(&bins, n)?)?;
    ops::cast(&ops::div(ops::cast(&signed, dtype.widened())?, n as f64 * d)?, dtype)
}

pub(crate) fn fftfreq(n: i64, d: f64, dtype: DType, device: Option<&Device>) -> Result<Tensor> {
    frequencies([n, n - n / 2], n, d, dtype, device)
}

pub(crate) fn rfftfreq(n: i64, d: f64, dtype: DType, device: Option<&Device>) -> Result<Tensor> {
    frequencies([n / 2 + 1; 2], n, d, dtype, device)
}
