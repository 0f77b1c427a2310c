//! Activations as layers. Each is also a method of `Tensor`.

use gradloom_ops::{
    Approximate, Int, Tensor,
    ops::{GeluOptions, GumbelSoftmaxOptions},
};

use super::{layers, options};
use crate::Module;

macro_rules! plain {
    ($($(#[$docs:meta])* $layer:ident => $op:ident),*) => {$(
        $(#[$docs])*
        #[derive(Clone, Default, Module)]
        #[non_exhaustive]
        pub struct $layer;

        impl $layer {
            /// The layer.
            pub fn new() -> $layer {
                $layer
            }

            /// Applies the layer.
            #[track_caller]
            pub fn forward(&self, input: &Tensor) -> Tensor {
                input.$op()
            }
        }

        layers!($layer);
    )*};
}

plain! {
    /// Gives its input back.
    Identity => clone,
    /// [`Tensor::relu`].
    Relu => relu,
    /// [`Tensor::silu`].
    Silu => silu,
    /// [`Tensor::sigmoid`].
    Sigmoid => sigmoid,
    /// [`Tensor::tanh`].
    Tanh => tanh,
    /// [`Tensor::elu`].
    Elu => elu,
    /// [`Tensor::softplus`].
    Softplus => softplus,
    /// [`Tensor::mish`].
    Mish => mish,
    /// [`Tensor::relu6`].
    Relu6 => relu6,
    /// [`Tensor::hardsigmoid`].
    Hardsigmoid => hardsigmoid,
    /// [`Tensor::hardswish`].
    Hardswish => hardswish,
    /// [`Tensor::selu`].
    Selu => selu,
    /// [`Tensor::softsign`].
    Softsign => softsign,
    /// [`Tensor::logsigmoid`].
    LogSigmoid => logsigmoid
}

macro_rules! along {
    ($($(#[$docs:meta])* $layer:ident => $op:ident),*) => {$(
        $(#[$docs])*
        #[derive(Clone, Module)]
        pub struct $layer {
            dim: i64,
        }

        impl $layer {
            /// A layer that works along `dim`.
            pub fn new(dim: impl Int) -> $layer {
                $layer { dim: dim.int() }
            }

            /// Applies the layer.
            #[track_caller]
            pub fn forward(&self, input: &Tensor) -> Tensor {
                input.$op(self.dim)
            }
        }

        layers!($layer);
    )*};
}

along! {
    /// [`Tensor::softmax`].
    Softmax => softmax,
    /// [`Tensor::log_softmax`].
    LogSoftmax => log_softmax,
    /// [`Tensor::glu`].
    Glu => glu
}

/// [`Tensor::gelu`].
#[derive(Clone, Default, Module)]
pub struct Gelu {
    #[module(skip)]
    options: GeluOptions,
}

impl Gelu {
    /// The layer, with the exact formula.
    pub fn new() -> Gelu {
        Gelu::default()
    }

    options! {
        /// Sets the formula.
        approximate: Approximate
    }

    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        input.gelu_with(self.options.clone())
    }
}

/// [`Tensor::gumbel_softmax`]: a differentiable draw from the classes that its input scores.
#[derive(Clone, Module)]
pub struct GumbelSoftmax {
    /// The temperature, which a run may lower as it goes.
    pub tau: f64,
    #[module(skip)]
    options: GumbelSoftmaxOptions,
}

impl GumbelSoftmax {
    /// A layer with this temperature, whose classes are along the last dimension.
    pub fn new(tau: f64) -> GumbelSoftmax {
        GumbelSoftmax { tau, options: GumbelSoftmaxOptions::new() }
    }

    options! {
        /// Whether the result is one-hot, with the gradient of the soft one.
        hard: bool,
        /// Sets the dimension of the classes.
        dim: impl Int
    }

    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        input.gumbel_softmax_with(self.tau, self.options.clone())
    }
}

/// [`Tensor::leaky_relu`].
#[derive(Clone, Module)]
pub struct LeakyRelu {
    negative_slope: f64,
}

impl LeakyRelu {
    /// A layer with this slope below 0.
    pub fn new(negative_slope: f64) -> LeakyRelu {
        LeakyRelu { negative_slope }
    }

    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        input.leaky_relu(self.negative_slope)
    }
}

/// [`Tensor::prelu`], which learns its slopes.
#[derive(Clone, Module)]
#[non_exhaustive]
pub struct Prelu {
    /// The slopes, which start at 0.25.
    pub weight: Tensor,
}

impl Prelu {
    /// A layer with one slope in all, or one for each channel.
    #[track_caller]
    pub fn new(slopes: usize) -> Prelu {
        Prelu { weight: Tensor::full(slopes, 0.25).requires_grad_(true) }
    }

    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        input.prelu(&self.weight)
    }
}

/// The periodic activation of audio models, `input + sin²(alpha·input) / alpha`.
#[derive(Clone, Module)]
#[non_exhaustive]
pub struct Snake {
    /// The frequency of each channel, `[1, channels, 1]`, which starts at 1.
    pub alpha: Tensor,
}

impl Snake {
    /// A layer for `[batch, channels, length]`.
    #[track_caller]
    pub fn new(channels: usize) -> Snake {
        Snake { alpha: Tensor::ones([1, channels, 1]).requires_grad_(true) }
    }

    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        input.snake_beta(&self.alpha, &self.alpha)
    }
}

layers!(Gelu, GumbelSoftmax, LeakyRelu, Prelu, Snake);
