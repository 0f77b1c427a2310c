//! The activation functions that configs name.

use gradloom::{Approximate, Module, Result, Tensor, ops::GeluOptions};

use crate::Config;

/// An activation function.
#[derive(Clone, Copy, Debug, Module, PartialEq, Eq)]
#[non_exhaustive]
pub enum Activation {
    /// GELU by the error function.
    Gelu,
    /// GELU by its approximation with `tanh`.
    GeluTanh,
    /// `x · sigmoid(1.702 x)`.
    QuickGelu,
    /// `max(x, 0)`.
    Relu,
    /// The square of that.
    ReluSquared,
    /// `x · sigmoid(x)`.
    Silu,
    /// `x · tanh(softplus(x))`.
    Mish,
    /// The hyperbolic tangent.
    Tanh,
}

impl Activation {
    /// The function that has this name in transformers.
    pub fn named(name: &str) -> Option<Activation> {
        Some(match name {
            "gelu" | "gelu_python" => Activation::Gelu,
            "gelu_new" | "gelu_fast" | "gelu_pytorch_tanh" | "gelu_accurate" => {
                Activation::GeluTanh
            }
            "quick_gelu" => Activation::QuickGelu,
            "relu" => Activation::Relu,
            "relu2" => Activation::ReluSquared,
            "silu" | "swish" => Activation::Silu,
            "mish" => Activation::Mish,
            "tanh" => Activation::Tanh,
            _ => return None,
        })
    }

    /// The function that a setting names.
    pub fn read(config: &Config, key: &str, default: Activation) -> Result<Activation> {
        let Some(name) = config.text(key)? else { return Ok(default) };
        Activation::named(name).ok_or_else(|| config.unsupported(key))
    }

    /// Applies it to each element.
    pub fn forward(self, x: &Tensor) -> Tensor {
        match self {
            Activation::Gelu => x.gelu(),
            Activation::GeluTanh => x.gelu_with(GeluOptions::new().approximate(Approximate::Tanh)),
            Activation::QuickGelu => x * (x * 1.702).sigmoid(),
            Activation::Relu => x.relu(),
            Activation::ReluSquared => x.relu().square(),
            Activation::Silu => x.silu(),
            Activation::Mish => x.mish(),
            Activation::Tanh => x.tanh(),
        }
    }
}
