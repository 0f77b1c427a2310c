//! Activations.

use gradloom::{
    Approximate, Result, Tensor,
    ops::{self, CeluOptions, EluOptions, GeluOptions},
};

use super::math::unary;
use crate::{
    error::ensure,
    graph::{Attributes, Call, Kernel},
    operators::{Operator, one, op},
    value::{Data, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("Relu", 1..=1, |_| unary(ops::relu)),
    op("Sigmoid", 1..=1, |_| unary(ops::sigmoid)),
    op("Softplus", 1..=1, |_| unary(ops::softplus)),
    op("Softsign", 1..=1, |_| unary(ops::softsign)),
    op("Mish", 1..=1, |_| unary(ops::mish)),
    op("HardSwish", 1..=1, |_| unary(ops::hardswish)),
    op("LeakyRelu", 1..=1, |it| {
        let alpha = it.float("alpha", 0.01)?;
        formula(move |_, x| ops::leaky_relu(x, alpha))
    }),
    op("Elu", 1..=1, |it| {
        let alpha = it.float("alpha", 1.0)?;
        formula(move |_, x| ops::elu_with(x, EluOptions::new().alpha(alpha)))
    }),
    op("Celu", 1..=1, |it| {
        let alpha = it.float("alpha", 1.0)?;
        formula(move |_, x| ops::celu_with(x, CeluOptions::new().alpha(alpha)))
    }),
    op("Selu", 1..=1, |it| {
        let (alpha, gamma) = (it.float("alpha", 1.673_263_2)?, it.float("gamma", 1.050_701)?);
        formula(move |_, x| ops::mul(ops::elu_with(x, EluOptions::new().alpha(alpha))?, gamma))
    }),
    op("HardSigmoid", 1..=1, |it| {
        let (alpha, beta) = (it.float("alpha", 0.2)?, it.float("beta", 0.5)?);
        formula(move |_, x| ops::clamp(&ops::add(ops::mul(x, alpha)?, beta)?, 0.0, 1.0))
    }),
    op("ThresholdedRelu", 1..=1, |it| {
        let alpha = it.float("alpha", 1.0)?;
        formula(move |_, x| ops::where_cond(x, &ops::gt(x, alpha)?, 0))
    }),
    op("Shrink", 1..=1, |it| {
        let (bias, lambda) = (it.float("bias", 0.0)?, it.float("lambd", 0.5)?);
        formula(move |_, x| {
            let above = ops::where_cond(ops::sub(x, bias)?, &ops::gt(x, lambda)?, 0)?;
            ops::where_cond(ops::add(x, bias)?, &ops::lt(x, -lambda)?, above)
        })
    }),
    op("Gelu", 1..=1, |it| {
        let approximate = approximation(it)?;
        formula(move |_, x| gelu(x, approximate))
    }),
    op("GeGLU", 2..=2, |it| {
        let approximate = approximation(it)?;
        formula(move |call, x| gated(call, gelu(x, approximate)?))
    }),
    op("Swish", 1..=1, |it| {
        let alpha = it.float("alpha", 1.0)?;
        formula(move |_, x| swish(x, alpha))
    }),
    op("SwiGLU", 2..=2, |it| {
        let alpha = it.float("alpha", 1.0)?;
        formula(move |call, x| gated(call, swish(x, alpha)?))
    }),
    op("PRelu", 2..=2, prelu),
];

/// A formula of the first input, which for a half is rounded once.
fn formula(
    apply: impl Fn(&Call, &Tensor) -> Result<Tensor> + Send + Sync + 'static,
) -> Result<Kernel> {
    one(move |call| Data::converted(call.data(0)?.ty, &apply(call, &call.widened(0)?)?))
}

fn approximation(attributes: &Attributes) -> Result<Approximate> {
    attributes.choice("approximate", &[("none", Approximate::None), ("tanh", Approximate::Tanh)])
}

fn gelu(x: &Tensor, approximate: Approximate) -> Result<Tensor> {
    ops::gelu_with(x, GeluOptions::new().approximate(approximate))
}

fn swish(x: &Tensor, alpha: f64) -> Result<Tensor> {
    if alpha == 1.0 { ops::silu(x) } else { ops::mul(x, ops::sigmoid(ops::mul(x, alpha)?)?) }
}

fn gated(call: &Call, gate: Tensor) -> Result<Tensor> {
    let (a, b) = (call.data(0)?, call.data(1)?);
    ensure!(a.shape() == b.shape(), "{a} and {b} must have one shape");
    ops::mul(gate, call.widened(1)?)
}

fn prelu(attributes: &Attributes) -> Result<Kernel> {
    let is_per_channel = attributes.opset < 7;
    formula(move |call, x| {
        let mut slope = call.widened(1)?;
        if is_per_channel && slope.ndim() == 1 && x.ndim() > 1 {
            slope = ops::reshape(&slope, shape::along(1, slope.numel(), x.ndim()))?;
        }
        ops::where_cond(x, &ops::gt(x, 0)?, ops::mul(x, ops::expand_as(&slope, x)?)?)
    })
}
