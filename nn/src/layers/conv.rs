//! Convolutional layers.

use gradloom_ops::{
    Ints, Padding, Tensor,
    ops::{Conv1dOptions, Conv2dOptions},
};

use super::uniform_parameter;
use crate::Module;

/// A weight for `inputs` channels in each group, and its bias.
#[track_caller]
fn parameters(inputs: usize, outputs: usize, kernel: &[usize]) -> (Tensor, Tensor) {
    let fan_in = inputs * kernel.iter().product::<usize>();
    (
        uniform_parameter(&[&[outputs, inputs], kernel].concat(), fan_in),
        uniform_parameter(&[outputs], fan_in),
    )
}

macro_rules! convolution {
    ($(#[$docs:meta])* $layer:ident, $rank:literal, $options:ident, $op:ident) => {
        $(#[$docs])*
        #[derive(Module)]
        pub struct $layer {
            /// `[outputs, inputs / groups, kernel…]`.
            pub weight: Tensor,
            /// `[outputs]`.
            pub bias: Option<Tensor>,
            #[module(skip)]
            options: $options,
            inputs: usize,
        }

        impl $layer {
            /// A layer with a bias, a stride of 1 and no padding. `kernel` is one size, or one for each dimension.
            #[track_caller]
            pub fn new(inputs: usize, outputs: usize, kernel: impl Into<Ints>) -> $layer {
                let kernel = kernel.into();
                let fits = [1, $rank].contains(&kernel.len()) && kernel.iter().all(|&size| size > 0);
                assert!(fits, "{}: the kernel is {kernel:?}, but must be one positive size or {}", stringify!($layer), $rank);
                let kernel: Vec<_> = kernel.iter().cycle().take($rank).map(|&size| size as usize).collect();
                let (weight, bias) = parameters(inputs, outputs, &kernel);
                $layer { weight, bias: Some(bias), options: $options::new(), inputs }
            }

            /// Sets the step between windows.
            #[must_use]
            pub fn stride(self, stride: impl Into<Ints>) -> $layer {
                $layer { options: self.options.stride(stride), ..self }
            }

            /// Sets the zeros around the input.
            #[must_use]
            pub fn padding(self, padding: impl Into<Padding>) -> $layer {
                $layer { options: self.options.padding(padding), ..self }
            }

            /// Sets the step between the kernel's taps.
            #[must_use]
            pub fn dilation(self, dilation: impl Into<Ints>) -> $layer {
                $layer { options: self.options.dilation(dilation), ..self }
            }

            /// Splits the channels into groups that do not mix, and initialises the parameters anew.
            #[must_use]
            #[track_caller]
            pub fn groups(self, groups: usize) -> $layer {
                let (inputs, outputs) = (self.inputs, self.weight.size(0));
                let divides = groups > 0 && inputs.is_multiple_of(groups) && outputs.is_multiple_of(groups);
                assert!(divides, "{}: {inputs} inputs and {outputs} outputs cannot form {groups} groups", stringify!($layer));
                let (weight, bias) = parameters(inputs / groups, outputs, &self.weight.shape()[2..]);
                $layer { weight, bias: self.bias.and(Some(bias)), options: self.options.groups(groups), inputs }
            }

            /// The same layer with no bias.
            #[must_use]
            pub fn without_bias(self) -> $layer {
                $layer { bias: None, ..self }
            }

            /// Applies the layer.
            #[track_caller]
            pub fn forward(&self, input: &Tensor) -> Tensor {
                input.$op(&self.weight, &self.bias, self.options.clone())
            }
        }
    };
}

convolution! {
    /// A convolution over `[batch, channels, length]`.
    Conv1d, 1, Conv1dOptions, conv1d_with
}

convolution! {
    /// A convolution over `[batch, channels, height, width]`.
    Conv2d, 2, Conv2dOptions, conv2d_with
}
