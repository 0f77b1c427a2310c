//! Convolutional layers and their transposes.

use gradloom_ops::{
    Ints, PadMode, Padding, Tensor,
    ops::{
        Conv1dOptions, Conv2dOptions, Conv3dOptions, ConvTranspose1dOptions,
        ConvTranspose2dOptions, ConvTranspose3dOptions, PadOptions,
    },
};

use super::{layers, options, uniform_parameter};
use crate::Module;

/// One size for each of `rank` dimensions, from one for all or one for each.
#[track_caller]
fn sizes(layer: &str, name: &str, given: &Ints, rank: usize, least: i64) -> Vec<usize> {
    assert!(
        [1, rank].contains(&given.len()) && given.iter().all(|&size| size >= least),
        "{layer}: the {name} is {given:?}, but must be one size or {rank}, of at least {least}"
    );
    given.iter().cycle().take(rank).map(|&size| size as usize).collect()
}

/// A weight `[leading, trailing, kernel…]`, and a bias for `outputs`.
#[track_caller]
fn parameters([leading, trailing]: [usize; 2], kernel: &[usize], outputs: usize) -> [Tensor; 2] {
    let fan_in = trailing * kernel.iter().product::<usize>();
    [
        uniform_parameter(&[&[leading, trailing], kernel].concat(), fan_in),
        uniform_parameter(&[outputs], fan_in),
    ]
}

/// What a convolution and its transpose share. `$order` gives the sizes that its weight starts with.
macro_rules! shared {
    ($layer:ident, $rank:literal, $order:expr, $($field:ident: $default:expr),*) => {
        /// A layer with a bias, a stride of 1 and no padding. `kernel` is one size, or one for each dimension.
        #[track_caller]
        pub fn new(inputs: usize, outputs: usize, kernel: impl Into<Ints>) -> Self {
            let kernel = sizes(stringify!($layer), "kernel", &kernel.into(), $rank, 1);
            let [weight, bias] = parameters($order(inputs, outputs), &kernel, outputs);
            Self { weight, bias: Some(bias), inputs, outputs, $($field: $default),* }
        }

        /// Splits the channels into groups that do not mix, and initialises the parameters anew.
        #[must_use]
        #[track_caller]
        pub fn groups(self, groups: usize) -> Self {
            let (inputs, outputs) = (self.inputs, self.outputs);
            assert!(
                groups > 0 && inputs.is_multiple_of(groups) && outputs.is_multiple_of(groups),
                "{}: {inputs} inputs and {outputs} outputs cannot form {groups} groups",
                stringify!($layer)
            );
            let ([leading, trailing], kernel) = ($order(inputs, outputs), &self.weight.shape()[2..]);
            let [weight, bias] = parameters([leading, trailing / groups], kernel, outputs);
            Self { weight, bias: self.bias.and(Some(bias)), options: self.options.groups(groups), ..self }
        }

        /// The same layer with no bias.
        #[must_use]
        pub fn without_bias(self) -> Self {
            Self { bias: None, ..self }
        }

        options! {
            /// Sets the step between windows.
            stride: impl Into<Ints>
        }
    };
}

/// How a convolution extends its input.
#[derive(Clone)]
struct Border {
    padding: Padding,
    mode: PadMode,
    dilation: Ints,
}

impl Border {
    /// The input, padded here unless the convolution can add zeros itself, and the zeros that it is to add.
    #[track_caller]
    fn apply(&self, layer: &str, input: &Tensor, kernel: &[usize]) -> (Tensor, Padding) {
        if self.mode == PadMode::Constant {
            return (input.clone(), self.padding.clone());
        }
        let totals: Vec<_> = match &self.padding {
            Padding::Zeros(given) => sizes(layer, "padding", given, kernel.len(), 0)
                .iter()
                .map(|side| 2 * side)
                .collect(),
            _ => {
                let dilation = sizes(layer, "dilation", &self.dilation, kernel.len(), 1);
                kernel.iter().zip(dilation).map(|(size, step)| (size - 1) * step).collect()
            }
        };
        let sides: Ints = totals.iter().rev().flat_map(|all| [all / 2, all - all / 2]).collect();
        (input.pad_with(sides, PadOptions::new().mode(self.mode)), 0.into())
    }
}

macro_rules! convolution {
    ($(#[$docs:meta])* $layer:ident, $rank:literal, $options:ident, $op:ident) => {
        $(#[$docs])*
        #[derive(Clone, Module)]
        pub struct $layer {
            /// `[outputs, inputs / groups, kernel…]`.
            pub weight: Tensor,
            /// `[outputs]`.
            pub bias: Option<Tensor>,
            inputs: usize,
            outputs: usize,
            #[module(skip)]
            options: $options,
            #[module(skip)]
            border: Border,
        }

        impl $layer {
            shared!(
                $layer, $rank, |inputs, outputs| [outputs, inputs],
                options: $options::new(),
                border: Border { padding: 0.into(), mode: PadMode::Constant, dilation: 1.into() }
            );

            /// Sets how much is added around the input.
            #[must_use]
            pub fn padding(mut self, padding: impl Into<Padding>) -> Self {
                self.border.padding = padding.into();
                self
            }

            /// Sets what is added around the input, zeros by default.
            #[must_use]
            pub fn padding_mode(mut self, mode: PadMode) -> Self {
                self.border.mode = mode;
                self
            }

            /// Sets the step between the kernel's taps.
            #[must_use]
            pub fn dilation(mut self, dilation: impl Into<Ints>) -> Self {
                self.border.dilation = dilation.into();
                self
            }

            /// Applies the layer.
            #[track_caller]
            pub fn forward(&self, input: &Tensor) -> Tensor {
                let kernel = self.weight.shape().get(2..).unwrap_or_default();
                let (input, zeros) = self.border.apply(stringify!($layer), input, kernel);
                let options = self.options.clone().padding(zeros).dilation(&self.border.dilation);
                input.$op(&self.weight, &self.bias, options)
            }
        }

        layers!($layer);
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

convolution! {
    /// A convolution over `[batch, channels, depth, height, width]`.
    Conv3d, 3, Conv3dOptions, conv3d_with
}

macro_rules! transposed {
    ($(#[$docs:meta])* $layer:ident, $rank:literal, $options:ident, $op:ident) => {
        $(#[$docs])*
        #[derive(Clone, Module)]
        pub struct $layer {
            /// `[inputs, outputs / groups, kernel…]`.
            pub weight: Tensor,
            /// `[outputs]`.
            pub bias: Option<Tensor>,
            inputs: usize,
            outputs: usize,
            #[module(skip)]
            options: $options,
        }

        impl $layer {
            shared!($layer, $rank, |inputs, outputs| [inputs, outputs], options: $options::new());

            options! {
                /// Sets how much is cut from each side of the result.
                padding: impl Into<Ints>,
                /// Sets how much is added to the end of the result.
                output_padding: impl Into<Ints>,
                /// Sets the step between the kernel's taps.
                dilation: impl Into<Ints>
            }

            /// Applies the layer.
            #[track_caller]
            pub fn forward(&self, input: &Tensor) -> Tensor {
                input.$op(&self.weight, &self.bias, self.options.clone())
            }
        }

        layers!($layer);
    };
}

transposed! {
    /// The transpose of [`Conv1d`], which lengthens by its stride.
    ConvTranspose1d, 1, ConvTranspose1dOptions, conv_transpose1d_with
}

transposed! {
    /// The transpose of [`Conv2d`], which enlarges by its stride.
    ConvTranspose2d, 2, ConvTranspose2dOptions, conv_transpose2d_with
}

transposed! {
    /// The transpose of [`Conv3d`], which enlarges by its stride.
    ConvTranspose3d, 3, ConvTranspose3dOptions, conv_transpose3d_with
}
