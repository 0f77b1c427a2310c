//! Routines: the work that is no loop, contraction or scatter, done whole on dense buffers.

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{
    Attention, AttentionPass, BackendError, Buffer, BufferSpec, Collect, Custom, DType, MaxPool,
    QuantizedProduct, Recurrence, Scalar, Winograd, verify::require,
};

/// One launch's worth of work on whole buffers: the inputs, then the outputs.
///
/// Inputs are only read, and may be one buffer. Every element of an output is written. The sizes
/// in a built-in routine are all at least 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is described by its type")]
pub enum Routine {
    Scan(Scan),
    Sort(Sort),
    Fft(Fft),
    Attention(Arc<Attention>),
    Recurrence(Recurrence),
    Winograd(Winograd),
    MaxPool(MaxPool),
    Collect(Arc<Collect>),
    QuantizedProduct(QuantizedProduct),
    #[serde(skip)]
    Custom(Arc<Custom>),
}

/// Running results along the middle of `[outer, len, inner]`, the shape of every buffer.
///
/// The order of evaluation is the backend's, and the same at every launch. The rounding error of a
/// sum must grow slowly, as that of [`ReduceOp::Sum`](crate::ReduceOp::Sum). Integers wrap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the shape gives their meaning")]
pub struct Scan {
    pub op: ScanOp,
    /// `i32`, `i64`, `f32` or `f64`.
    pub dtype: DType,
    pub outer: usize,
    pub len: usize,
    pub inner: usize,
}

/// How a scan gets `y[i]` from `y[i - 1]`. In each, `y[0] = x[0]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ScanOp {
    /// `y[i] = y[i - 1] + x[i]`.
    Sum,
    /// `y[i] = y[i - 1] × x[i]`.
    Prod,
    /// `y[i] = a[i] × y[i - 1] + x[i]`, with the inputs `x` and `a`, of floats. `a[0]` has no
    /// effect, whatever it is. The derivatives of a running product need no division in this form.
    Recurrence,
}

/// For each row of `[rows, len]`, the positions of the `keep` elements that come first in order, as
/// `i32` of shape `[rows, keep]`.
///
/// NaNs are equal and greater than any number, and zeros of either sign are equal. Equal elements
/// keep their order, when descending too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the shapes give their meaning")]
pub struct Sort {
    /// `i32`, `i64`, `f32` or `f64`.
    pub dtype: DType,
    pub rows: usize,
    pub len: usize,
    /// At most `len`.
    pub keep: usize,
    pub descending: bool,
}

/// The Fourier transform between real signals, `[rows, len]`, and the halves of their spectra,
/// `[rows, len / 2 + 1, 2]`, in `O(len log len)` for any length. Neither direction scales.
///
/// Forward, `X[k] = Σ x[j] exp(-2πi jk / len)`. The inverse sums `X[k] exp(2πi jk / len)` over the
/// whole spectrum, in which `X[len - k]` is the conjugate of `X[k]`. The imaginary parts of `X[0]`,
/// and of `X[len / 2]` if `len` is even, are written as exact zeros and have no effect when read.
/// No row affects another, even if it holds NaN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the shapes give their meaning")]
pub struct Fft {
    /// `f32` or `f64`.
    pub dtype: DType,
    pub rows: usize,
    pub len: usize,
    pub inverse: bool,
}

impl Fft {
    /// The complex numbers in half a spectrum.
    pub fn bins(&self) -> usize {
        self.len / 2 + 1
    }

    /// Whether a bin is its own conjugate.
    pub fn is_real(&self, bin: usize) -> bool {
        bin == 0 || 2 * bin == self.len
    }
}

impl Routine {
    /// A short name for plans in print.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Scan(_) => "scan",
            Self::Sort(_) => "sort",
            Self::Fft(_) => "fft",
            Self::Attention(_) => "attention",
            Self::Recurrence(_) => "recurrence",
            Self::Winograd(_) => "winograd",
            Self::MaxPool(_) => "max_pool",
            Self::Collect(_) => "collect",
            Self::QuantizedProduct(_) => "quantized_product",
            Self::Custom(custom) => custom.name,
        }
    }

    /// How many of the buffers are inputs.
    pub fn inputs(&self) -> usize {
        match self {
            Self::Scan(Scan { op: ScanOp::Recurrence, .. })
            | Self::Winograd(_)
            | Self::QuantizedProduct(_) => 2,
            Self::Scan(_) | Self::Sort(_) | Self::Fft(_) | Self::MaxPool(_) => 1,
            Self::Attention(attention) => attention.inputs.len(),
            Self::Recurrence(recurrence) => recurrence.inputs(),
            Self::Collect(collect) => collect.sources.len(),
            Self::Custom(custom) => custom.inputs.len(),
        }
    }

    /// Whether it may have more than one output.
    pub fn has_several_outputs(&self) -> bool {
        match self {
            Self::Attention(attention) => attention.pass != AttentionPass::Inference,
            Self::Recurrence(_) | Self::MaxPool(_) => true,
            Self::Custom(custom) => custom.outputs.len() > 1,
            Self::Scan(_)
            | Self::Sort(_)
            | Self::Fft(_)
            | Self::Winograd(_)
            | Self::Collect(_)
            | Self::QuantizedProduct(_) => false,
        }
    }

    /// The multiply-adds in the plain form of its products, if it has any.
    pub fn multiply_adds(&self) -> Option<f64> {
        let product = |sizes: &[usize]| sizes.iter().map(|&size| size as f64).product::<f64>();
        match self {
            Self::Attention(it) => {
                let s = it.sizes();
                let all = product(&[s.batch, s.heads, s.queries, s.keys, s.width + s.value_width]);
                let products = if it.pass == AttentionPass::Backward { 2.0 } else { 1.0 };
                Some(all * products * if it.causal { 0.5 } else { 1.0 })
            }
            Self::Recurrence(it) => Some(product(&[
                it.steps,
                it.batch,
                it.directions,
                it.cell.gates(),
                it.hidden,
                it.hidden,
            ])),
            Self::Winograd(it) => Some(product(&[it.batch, it.input[0], 9]) * product(&it.output)),
            Self::QuantizedProduct(it) => Some(it.rows as f64 * product(&it.widths())),
            _ => None,
        }
    }

    /// The buffers of a launch. Their lengths saturate, so that none fits if the sizes overflow.
    pub fn buffers(&self) -> Vec<BufferSpec> {
        let spec = |dtype, shape: &[usize]| BufferSpec {
            dtype,
            len: shape.iter().copied().fold(1, usize::saturating_mul),
        };
        match self {
            Self::Scan(s) => vec![spec(s.dtype, &[s.outer, s.len, s.inner]); self.inputs() + 1],
            Self::Sort(s) => {
                vec![spec(s.dtype, &[s.rows, s.len]), spec(DType::I32, &[s.rows, s.keep])]
            }
            Self::Fft(f) => {
                let signal = spec(f.dtype, &[f.rows, f.len]);
                let spectrum = spec(f.dtype, &[f.rows, f.bins(), 2]);
                if f.inverse { vec![spectrum, signal] } else { vec![signal, spectrum] }
            }
            Self::Attention(attention) => attention.buffers(),
            Self::Recurrence(recurrence) => recurrence.buffers(),
            Self::Winograd(winograd) => winograd.buffers(),
            Self::MaxPool(pool) => pool.buffers(),
            Self::QuantizedProduct(product) => product.buffers(),
            Self::Collect(collect) => collect.buffers().collect(),
            Self::Custom(custom) => {
                custom.ports().map(|port| spec(port.dtype, &[port.len.max(1)])).collect()
            }
        }
    }

    /// How many scalar parameters a launch takes.
    pub fn params(&self) -> usize {
        match self {
            Self::Attention(attention) => attention.params(),
            Self::Custom(custom) => custom.scalars.len(),
            _ => 0,
        }
    }

    /// Checks the rules that the types above state.
    pub fn verify(&self) -> Result<(), BackendError> {
        let is_number = |dtype: DType| dtype == dtype.widened() && dtype != DType::Bool;
        let holds = match self {
            Self::Scan(s) => {
                is_number(s.dtype) && (s.op != ScanOp::Recurrence || s.dtype.is_float())
            }
            Self::Sort(s) => is_number(s.dtype) && s.keep <= s.len && s.len <= i32::MAX as usize,
            Self::Fft(f) => is_number(f.dtype) && f.dtype.is_float(),
            Self::Attention(attention) => attention.is_valid(),
            Self::Recurrence(recurrence) => recurrence.directions <= 2,
            Self::Winograd(it) => {
                matches!(it.tile, 2 | 4) && it.before.iter().all(|&by| i32::try_from(by).is_ok())
            }
            Self::MaxPool(pool) => pool.is_valid(),
            Self::QuantizedProduct(product) => matches!(product.matrix.bits, 4 | 8),
            Self::Collect(collect) => collect.is_valid(),
            Self::Custom(custom) => !custom.outputs.is_empty(),
        };
        require(holds, "a routine's types or sizes do not fit it")?;
        require(self.buffers().iter().all(|spec| spec.len > 0), "a routine is empty")
    }

    /// Checks that a launch brings what the routine expects, and that no output is another buffer.
    pub fn verify_launch(
        &self,
        buffers: &[&Buffer],
        params: &[Scalar],
    ) -> Result<(), BackendError> {
        let given = buffers.iter().map(|b| BufferSpec { dtype: b.dtype(), len: b.numel() });
        require(given.eq(self.buffers()), "a launch's buffers do not fit its routine")?;
        require(params.len() == self.params(), "a launch's parameters do not fit its routine")?;
        if let Self::Attention(attention) = self {
            require(attention.stays_within(params), "an offset takes an input out of its buffer")?;
        }
        let is_new = |at: usize| !buffers[..at].iter().any(|&b| std::ptr::eq(b, buffers[at]));
        require((self.inputs()..buffers.len()).all(is_new), "an output is another buffer too")
    }
}

impl fmt::Display for Routine {
    /// One line that gives the kind of the routine and its sizes.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scan(Scan { op, dtype, outer, len, inner }) => {
                let op = format!("{op:?}").to_lowercase();
                write!(f, "scan {op} along the middle of {dtype}[{outer}, {len}, {inner}]")
            }
            Self::Sort(Sort { dtype, rows, len, keep, descending }) => {
                let order = if *descending { "descending" } else { "ascending" };
                write!(f, "sort {dtype}[{rows}, {len}] {order} keeping {keep}")
            }
            Self::Fft(Fft { dtype, rows, len, inverse }) => {
                let direction = if *inverse { "to" } else { "from" };
                write!(f, "fft {direction} {dtype}[{rows}, {len}]")
            }
            Self::Attention(attention) => attention.fmt(f),
            Self::Recurrence(recurrence) => recurrence.fmt(f),
            Self::Winograd(winograd) => winograd.fmt(f),
            Self::MaxPool(pool) => pool.fmt(f),
            Self::QuantizedProduct(product) => product.fmt(f),
            Self::Collect(collect) => collect.fmt(f),
            Self::Custom(custom) => write!(f, "custom kernel {}", custom.name),
        }
    }
}
