//! Invertible functions of each element, by which one distribution is made from another.

use std::f64::consts::LN_2;

use gradloom_ops::{
    Operand, Tensor,
    extend::{Argument, number_like},
};

use super::epsilon;

/// An invertible and differentiable function.
pub trait Transform: Clone {
    /// Applies it.
    #[track_caller]
    fn forward(&self, x: &Tensor) -> Tensor;

    /// Undoes it.
    #[track_caller]
    fn inverse(&self, y: &Tensor) -> Tensor;

    /// The logarithm of the factor by which it stretches volume at `x`, whose image is `y`.
    #[track_caller]
    fn log_abs_det_jacobian(&self, x: &Tensor, y: &Tensor) -> Tensor;

    /// How many of the last dimensions it mixes, as a flow does. The result of
    /// [`log_abs_det_jacobian`](Transform::log_abs_det_jacobian) lacks them.
    fn event_dim(&self) -> usize {
        0
    }

    /// This and then `next`.
    fn then<Next: Transform>(self, next: Next) -> ComposeTransform<Self, Next> {
        ComposeTransform(self, next)
    }

    /// Its inverse.
    fn inv(self) -> InverseTransform<Self> {
        InverseTransform(self)
    }
}

/// Sums the last `count` dimensions.
#[track_caller]
pub(super) fn sum_last(tensor: Tensor, count: usize) -> Tensor {
    if count == 0 { tensor } else { tensor.sum(Vec::from_iter(-(count as i64)..0)) }
}

macro_rules! elementwise {
    ($($name:ident |$it:pat_param, $x:ident, $y:ident| $forward:expr, $inverse:expr, $log_slope:expr;)*) => {$(
        impl Transform for $name {
            fn forward(&self, $x: &Tensor) -> Tensor {
                let $it = self;
                $forward
            }

            fn inverse(&self, $y: &Tensor) -> Tensor {
                let $it = self;
                $inverse
            }

            fn log_abs_det_jacobian(&self, $x: &Tensor, _: &Tensor) -> Tensor {
                let $it = self;
                $log_slope
            }
        }
    )*};
}

/// `exp(x)`.
#[derive(Clone, Copy, Debug)]
pub struct ExpTransform;

/// `1 / (1 + exp(-x))`.
#[derive(Clone, Copy, Debug)]
pub struct SigmoidTransform;

/// `tanh(x)`. Its inverse takes ±1 as the nearest numbers inside, so a saturated sample has a finite density.
#[derive(Clone, Copy, Debug)]
pub struct TanhTransform;

/// `log(1 + exp(x))`.
#[derive(Clone, Copy, Debug)]
pub struct SoftplusTransform;

/// A positive `x` to this power.
#[derive(Clone, Copy, Debug)]
pub struct PowerTransform(pub f64);

/// `loc + scale · x`.
#[derive(Clone, Debug)]
pub struct AffineTransform {
    loc: Argument,
    scale: Argument,
}

impl AffineTransform {
    /// From tensors or numbers.
    pub fn new(loc: impl Operand, scale: impl Operand) -> AffineTransform {
        AffineTransform { loc: loc.argument(), scale: scale.argument() }
    }
}

/// The greatest number below 1.
fn nearly_one(like: &Tensor) -> f64 {
    1.0 - epsilon(like) / 2.0
}

elementwise! {
    ExpTransform |_, x, y| x.exp(), y.log(), x.clone();
    SigmoidTransform |_, x, y|
        x.sigmoid(), y.clamp(f32::MIN_POSITIVE, nearly_one(y)).logit(), x.logsigmoid() + (-x).logsigmoid();
    TanhTransform |_, x, y|
        x.tanh(), y.clamp(-nearly_one(y), nearly_one(y)).atanh(), (LN_2 - x + (x * 2.0).logsigmoid()) * 2.0;
    SoftplusTransform |_, x, y| x.softplus(), y + (-(-y).expm1()).log(), x.logsigmoid();
    PowerTransform |it, x, y| x.pow(it.0), y.pow(it.0.recip()), x.log() * (it.0 - 1.0) + it.0.abs().ln();
    AffineTransform |it, x, y|
        x * it.scale.clone() + it.loc.clone(),
        (y - it.loc.clone()) / it.scale.clone(),
        x.zeros_like() + number_like(x, it.scale.clone()).abs().log();
}

/// What [`Transform::then`] makes.
#[derive(Clone, Debug)]
pub struct ComposeTransform<First, Next>(First, Next);

impl<First: Transform, Next: Transform> Transform for ComposeTransform<First, Next> {
    fn forward(&self, x: &Tensor) -> Tensor {
        self.1.forward(&self.0.forward(x))
    }

    fn inverse(&self, y: &Tensor) -> Tensor {
        self.0.inverse(&self.1.inverse(y))
    }

    fn log_abs_det_jacobian(&self, x: &Tensor, y: &Tensor) -> Tensor {
        let (between, dims) = (self.0.forward(x), self.event_dim());
        sum_last(self.0.log_abs_det_jacobian(x, &between), dims - self.0.event_dim())
            + sum_last(self.1.log_abs_det_jacobian(&between, y), dims - self.1.event_dim())
    }

    fn event_dim(&self) -> usize {
        self.0.event_dim().max(self.1.event_dim())
    }
}

/// What [`Transform::inv`] makes.
#[derive(Clone, Debug)]
pub struct InverseTransform<T>(T);

impl<T: Transform> Transform for InverseTransform<T> {
    fn forward(&self, x: &Tensor) -> Tensor {
        self.0.inverse(x)
    }

    fn inverse(&self, y: &Tensor) -> Tensor {
        self.0.forward(y)
    }

    fn log_abs_det_jacobian(&self, x: &Tensor, y: &Tensor) -> Tensor {
        -self.0.log_abs_det_jacobian(y, x)
    }

    fn event_dim(&self) -> usize {
        self.0.event_dim()
    }
}
