//! One sample of an op, as a function of its float tensors.

use gradloom_kernel::DType;

use super::{Given, Lack, Sample};
use crate::{
    call::by_name::{Arg, OpEntry},
    error::Result,
    generated as ops,
    grad::{BackwardOptions, pass::grad_or_zeros},
    random::{Generator, manual_seed},
    tensor::Tensor,
};

pub(super) struct Trial<'a> {
    pub op: &'a OpEntry,
    pub sample: Sample,
    pub lacks: &'static [Lack],
}

/// Stored `f32` numbers from `low` up to `high` on the default device, which depend only on `salt`.
/// They come from the host, so every device gets the same bits.
pub(super) fn noise(shape: &[usize], salt: usize, low: f64, high: f64) -> Result<Tensor> {
    let generator = Generator::new(salt as u64);
    let unit = || (crate::random::next_stream(Some(&generator)) >> 11) as f64 / (1u64 << 53) as f64;
    let count = shape.iter().product();
    let values: Vec<_> = (0..count).map(|_| (low + unit() * (high - low)) as f32).collect();
    Tensor::try_from_slice(&values, shape)
}

/// Numbers in `[-1, 1)` with the shape, type and device of `like`.
pub(super) fn noise_like(like: &Tensor, salt: usize) -> Result<Tensor> {
    ops::cast(&like.device().scope(|| noise(like.shape(), salt, -1.0, 1.0))?, like.dtype())
}

fn plus_diagonal(matrices: &Tensor, value: f64) -> Result<Tensor> {
    ops::add(matrices, ops::mul(ops::eye(matrices.size(-1))?, value)?)
}

fn argument(
    given: &Given,
    salt: &mut usize,
    float: &mut impl FnMut(Tensor) -> Result<Tensor>,
) -> Result<Arg> {
    *salt += 1;
    Ok(match *given {
        Given::Bool(value) => Arg::Number(value.into()),
        Given::Int(value) => Arg::Number(value.into()),
        Given::Float(value) => Arg::Number(value.into()),
        Given::Text(text) => Arg::Text(text.into()),
        Given::List(items) => {
            Arg::List(items.iter().map(|item| argument(item, salt, float)).collect::<Result<_>>()?)
        }
        Given::Real(shape, low, high) => Arg::Tensor(float(noise(shape, *salt, low, high)?)?),
        Given::Complex(shape) => {
            let pairs = float(noise(&[shape, &[2]].concat(), *salt, -2.0, 2.0)?)?;
            Arg::Tensor(ops::view_as_complex(&pairs)?)
        }
        Given::Definite(shape) => {
            let root = float(noise(shape, *salt, -1.0, 1.0)?)?;
            Arg::Tensor(plus_diagonal(&ops::matmul(&root, &ops::transpose(&root, -2, -1)?)?, 1.0)?)
        }
        Given::Invertible(shape) => {
            let margin = shape[shape.len() - 1] as f64;
            let dominant = plus_diagonal(&float(noise(shape, *salt, -1.0, 1.0)?)?, margin)?;
            Arg::Tensor(ops::roll(&dominant, 1, -2)?)
        }
        Given::Mask(shape) => Arg::Tensor(ops::gt(noise(shape, *salt, -1.0, 1.0)?, 0)?),
        Given::Index(shape, bound) => Arg::Tensor(ops::cast(
            &noise(shape, *salt, 0.0, f64::from(bound) * 0.9999)?,
            DType::I64,
        )?),
    })
}

impl Trial<'_> {
    pub fn lacks(&self, lack: Lack) -> bool {
        self.lacks.contains(&lack)
    }

    /// The float tensors, as leaves that require a gradient, each with its parameter.
    pub fn named_inputs(&self, dtype: DType) -> Result<Vec<(&'static str, Tensor)>> {
        let (mut inputs, mut salt) = (Vec::new(), 0);
        for (name, given) in self.sample {
            argument(given, &mut salt, &mut |tensor| {
                inputs.push((*name, ops::cast(&tensor, dtype)?.requires_grad_(true)));
                Ok(tensor)
            })?;
        }
        Ok(inputs)
    }

    pub fn inputs(&self, dtype: DType) -> Result<Vec<Tensor>> {
        Ok(self.named_inputs(dtype)?.into_iter().map(|(_, input)| input).collect())
    }

    /// Calls the op with these float tensors, and always the same random numbers. Complex results come as pairs.
    pub fn run(&self, inputs: &[Tensor]) -> Result<Vec<Tensor>> {
        let (mut inputs, mut salt) = (inputs.iter(), 0);
        // Copies, which an in-place op may write to.
        let mut next =
            |_| ops::copy(inputs.next().expect("there is an input for each float tensor"));
        let arguments = self
            .sample
            .iter()
            .map(|(name, given)| Ok((*name, argument(given, &mut salt, &mut next)?)));
        let arguments = arguments.collect::<Result<_>>()?;
        manual_seed(0);
        Ok(self.op.call(&arguments)?.iter().map(|result| result.seen_as(false)).collect())
    }

    /// The results that have a derivative. Of several named ones, that is the first.
    pub fn differentiable(&self, inputs: &[Tensor]) -> Result<Vec<Tensor>> {
        let mut results = self.run(inputs)?;
        if self.lacks(Lack::LaterDerivatives) {
            results.truncate(1);
        }
        results.retain(|result| result.dtype().is_float());
        Ok(results)
    }

    /// The gradient of each input, for a weighted sum of the squares of the results.
    pub fn gradients(&self, inputs: &[Tensor]) -> Result<Vec<Tensor>> {
        let results = self.differentiable(inputs)?;
        let grads = results.iter().map(|result| ops::mul(result, noise_like(result, 99)?));
        let grads = grads.collect::<Result<Vec<_>>>()?;
        grad_or_zeros(&results, inputs, BackwardOptions::new().grads(grads).create_graph(true))
    }
}
