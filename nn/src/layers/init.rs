//! Ways to initialise parameters, as in `torch.nn.init`.
//!
//! Each overwrites a tensor in place without recording a gradient, and passes over a `None`, such
//! as a missing bias. Like any op it is only recorded, so a load that replaces it never computes it.

use std::f64::consts::SQRT_2;

use gradloom_ops::{
    DType, OptionalTensor, Tensor, autocast,
    extend::Scalar,
    grad::no_grad,
    ops::{ArangeOptions, EyeOptions},
};

/// The activation that follows a layer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Nonlinearity {
    /// None.
    Linear,
    /// The logistic function.
    Sigmoid,
    /// The hyperbolic tangent.
    Tanh,
    /// ReLU, which is PyTorch's default for Kaiming's rules.
    Relu,
    /// Leaky ReLU with this slope.
    LeakyRelu(f64),
    /// SELU.
    Selu,
}

impl Nonlinearity {
    /// The factor on the weights that makes up for it: PyTorch's `calculate_gain`.
    pub fn gain(self) -> f64 {
        match self {
            Nonlinearity::Linear | Nonlinearity::Sigmoid => 1.0,
            Nonlinearity::Tanh => 5.0 / 3.0,
            Nonlinearity::Relu => 2f64.sqrt(),
            Nonlinearity::LeakyRelu(slope) => (2.0 / (1.0 + slope * slope)).sqrt(),
            Nonlinearity::Selu => 0.75,
        }
    }
}

/// The pass in which Kaiming's rules keep the variance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fan {
    /// The forward pass, which is PyTorch's default.
    In,
    /// The backward pass.
    Out,
}

/// A tensor that has elements to set, as a handle that may be written.
fn target(tensor: impl OptionalTensor) -> Option<Tensor> {
    tensor.tensor().filter(|tensor| tensor.numel() > 0).map(|tensor| tensor.detach())
}

/// The fan-in and the fan-out of a weight `[outputs, inputs, kernel…]`.
#[track_caller]
fn fans(name: &str, weight: &Tensor) -> [f64; 2] {
    let &[outputs, inputs, ..] = weight.shape() else {
        panic!("{name}: the tensor is {:?}, but must have at least 2 dimensions", weight.shape())
    };
    [outputs, inputs].map(|size| (weight.numel() / size) as f64)
}

/// Sets every element to `value`.
#[track_caller]
pub fn constant_(tensor: impl OptionalTensor, value: f64) {
    if let Some(tensor) = target(tensor) {
        tensor.fill_(value);
    }
}

/// Sets every element to 0.
#[track_caller]
pub fn zeros_(tensor: impl OptionalTensor) {
    constant_(tensor, 0.0);
}

/// Sets every element to 1.
#[track_caller]
pub fn ones_(tensor: impl OptionalTensor) {
    constant_(tensor, 1.0);
}

/// Fills with numbers that are uniform from `low` to `high`.
#[track_caller]
pub fn uniform_(tensor: impl OptionalTensor, low: f64, high: f64) {
    if let Some(tensor) = target(tensor) {
        tensor.uniform_(low, high);
    }
}

/// Fills with normal numbers.
#[track_caller]
pub fn normal_(tensor: impl OptionalTensor, mean: f64, std: f64) {
    if let Some(tensor) = target(tensor) {
        tensor.normal_(mean, std);
    }
}

/// Fills with normal numbers that lie from `low` to `high`, however far from the mean or close to each
/// other those are. PyTorch's default bounds are -2 and 2.
#[track_caller]
pub fn trunc_normal_(tensor: impl OptionalTensor, mean: f64, std: f64, low: f64, high: f64) {
    assert!(
        std > 0.0 && low < high,
        "trunc_normal_: `std` is {std} and the bounds {low} and {high}, but need to be above 0 and rising"
    );
    let Some(tensor) = target(tensor) else { return };
    let like = wide_zeros(&tensor);
    let [start, end] = [low, high].map(|bound| (bound - mean) / std);
    let width = (high - low) / std;
    let numbers = if start >= 0.0 {
        normal_tail(&like, start, width, std) + low
    } else if end <= 0.0 {
        high - normal_tail(&like, -end, width, std)
    } else {
        normal_middle(&like, start, end) * std + mean
    };
    let [least, most] =
        [(low, 1.0), (high, -1.0)].map(|(bound, side)| inside(bound, side, tensor.dtype()));
    // Where the type has no number between the bounds, the nearest will have to do.
    tensor.copy_(if least <= most { numbers.clamp(least, most) } else { numbers.clamp(low, high) });
}

/// Standard normal numbers from `start`, which is negative, to `end`, which is positive.
fn normal_middle(like: &Tensor, start: f64, end: f64) -> Tensor {
    let [start, end] = [start, end].map(|bound| like.full_like(bound / SQRT_2).erf());
    // At ±1 the inverse is infinite, which would put an element on a bound however far that is.
    let epsilon = if like.dtype() == DType::F64 { f64::EPSILON } else { f32::EPSILON.into() };
    let limit = 1.0 - epsilon / 2.0;
    start.lerp(end, like.rand_like()).clamp(-limit, limit).erfinv() * SQRT_2
}

/// `scale` times how far standard normal numbers lie past `start`, which is not negative, given that
/// they lie from 0 to `width` past it. There `erf` is too flat to invert, so this draws exponential
/// numbers and rejects some.
fn normal_tail(like: &Tensor, start: f64, width: f64, scale: f64) -> Tensor {
    /// Each round accepts at least 3/4 of the numbers, so under one in ten million is left after
    /// this many.
    const ROUNDS: usize = 12;
    // The normal density over the exponential one is a bell around `peak`, which is highest at `top`.
    let peak = 2.0 / (start.hypot(2.0) + start);
    let (rate, top) = (start + peak, peak.min(width));
    let draw = || -(like.rand_like() * (-rate * width).exp_m1()).log1p();
    let round = |kept: Tensor, _| {
        let drawn = draw();
        let chance = (((top - peak).powi(2) - (&drawn / rate - peak).square()) * 0.5).exp();
        drawn.where_cond(&like.rand_like().lt(chance), kept)
    };
    (0..ROUNDS).fold(draw(), round) * (scale / rate)
}

/// The number of `dtype` that is nearest to `bound` on the side that has this sign.
fn inside(bound: f64, side: f64, dtype: DType) -> f64 {
    let rounded = |value: f64| Scalar::from(value).cast(dtype).to_f64();
    let (mut nearest, mut step) = (rounded(bound), bound - rounded(bound));
    while step.is_finite() && (nearest - bound) * side < 0.0 {
        nearest = rounded(bound + step);
        step *= 2.0;
    }
    nearest
}

fn wide_zeros(like: &Tensor) -> Tensor {
    like.zeros_like().cast(like.dtype().widened())
}

#[track_caller]
fn kaiming(name: &str, weight: &Tensor, fan: Fan, nonlinearity: Nonlinearity) -> f64 {
    nonlinearity.gain() / fans(name, weight)[usize::from(fan == Fan::Out)].sqrt()
}

#[track_caller]
fn xavier(name: &str, weight: &Tensor, gain: f64) -> f64 {
    gain * (2.0 / fans(name, weight).iter().sum::<f64>()).sqrt()
}

/// Fills a weight with uniform numbers whose standard deviation is `gain / sqrt(fan)`.
#[track_caller]
pub fn kaiming_uniform_(weight: impl OptionalTensor, fan: Fan, nonlinearity: Nonlinearity) {
    if let Some(weight) = target(weight) {
        let bound = 3f64.sqrt() * kaiming("kaiming_uniform_", &weight, fan, nonlinearity);
        weight.uniform_(-bound, bound);
    }
}

/// Fills a weight with normal numbers whose standard deviation is `gain / sqrt(fan)`.
#[track_caller]
pub fn kaiming_normal_(weight: impl OptionalTensor, fan: Fan, nonlinearity: Nonlinearity) {
    if let Some(weight) = target(weight) {
        weight.normal_(0.0, kaiming("kaiming_normal_", &weight, fan, nonlinearity));
    }
}

/// Fills a weight with uniform numbers whose standard deviation is `gain · sqrt(2 / (fan_in + fan_out))`.
#[track_caller]
pub fn xavier_uniform_(weight: impl OptionalTensor, gain: f64) {
    if let Some(weight) = target(weight) {
        let bound = 3f64.sqrt() * xavier("xavier_uniform_", &weight, gain);
        weight.uniform_(-bound, bound);
    }
}

/// Fills a weight with normal numbers whose standard deviation is `gain · sqrt(2 / (fan_in + fan_out))`.
#[track_caller]
pub fn xavier_normal_(weight: impl OptionalTensor, gain: f64) {
    if let Some(weight) = target(weight) {
        weight.normal_(0.0, xavier("xavier_normal_", &weight, gain));
    }
}

/// Fills a weight with `gain` times a random matrix whose rows are orthonormal, or whose columns
/// are if they are fewer. The dimensions after the first count as one.
#[track_caller]
pub fn orthogonal_(weight: impl OptionalTensor, gain: f64) {
    let Some(weight) = target(weight) else { return };
    let (rows, columns) = (weight.size(0), fans("orthogonal_", &weight)[0] as usize);
    let noise = wide_zeros(&weight).reshape([rows.max(columns), rows.min(columns)]).randn_like();
    let tall = no_grad(|| autocast(None, || orthonormal_columns(&noise)));
    let matrix = if rows < columns { tall.t() } else { tall };
    weight.copy_((matrix * gain).reshape(weight.shape()));
}

/// A uniformly random matrix with orthonormal columns, from normal noise of the same shape.
///
/// The `Q` of a normal matrix is a product of reflections along independent normal vectors, each
/// one shorter than the last. With those as the unit columns of `V`, and `N` twice the part of
/// `VᵀV` above its diagonal, the product is `I - 2·V·(I + N)⁻¹·Vᵀ`. So it takes only matrix products.
fn orthonormal_columns(noise: &Tensor) -> Tensor {
    let (rows, count, device) = (noise.size(0), noise.size(1), noise.device());
    let eye = Tensor::eye_with(rows, EyeOptions::new().m(count as i64).device(device));
    let (eye, vectors) = (eye.cast(noise.dtype()), noise.tril(0));
    let signs = noise.diagonal().ones_like().copysign(noise.diagonal());
    // The small term keeps a vector of zeros from giving NaN.
    let mirrors = &vectors + &eye * (&signs * (vectors.vector_norm(2.0, 0) + 1e-15));
    let mirrors = &mirrors / mirrors.vector_norm(2.0, 0);
    let above = mirrors.t().matmul(&mirrors).triu(1) * 2.0;

    // Each round joins the inverses of blocks on the diagonal in pairs. `level` tells the round of an element.
    let index =
        Tensor::arange_with(count as i64, ArangeOptions::new().dtype(DType::I32).device(device));
    let (level, mut inverse) = (index.unsqueeze(1) ^ &index, eye.narrow(0, 0, count));
    for size in (0..).map(|round| 1usize << round).take_while(|&size| size < count) {
        let corners = &above * (level.ge(size) & level.lt(2 * size));
        inverse = &inverse - inverse.matmul(&corners).matmul(&inverse);
    }
    let reflected = mirrors.matmul(&inverse.matmul(&mirrors.narrow(0, 0, count).t()));
    (reflected * 2.0 - eye) * signs
}
