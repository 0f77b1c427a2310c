//! Pooling layers.

use gradloom_ops::{
    Ints, OutputSize, Tensor,
    ops::{
        AvgPool1dOptions, AvgPool2dOptions, AvgPool3dOptions, MaxPool1dOptions, MaxPool2dOptions,
        MaxPool3dOptions,
    },
};

use super::{layers, options};
use crate::Module;

macro_rules! pool {
    ($(#[$docs:meta])* $layer:ident, $options:ident, $op:ident, $($more:tt)*) => {
        $(#[$docs])*
        #[derive(Clone, Module)]
        pub struct $layer {
            #[module(skip)]
            kernel: Ints,
            #[module(skip)]
            options: $options,
        }

        impl $layer {
            /// A layer whose windows have the size `kernel`: one size, or one for each dimension.
            pub fn new(kernel: impl Into<Ints>) -> Self {
                Self { kernel: kernel.into(), options: $options::new() }
            }

            options! {
                /// Sets the step between windows, by default their size.
                stride: impl Into<Ints>,
                /// Sets how far windows reach beyond each side of the input.
                padding: impl Into<Ints>,
                /// Whether a last window that is cut off counts.
                ceil_mode: bool,
                $($more)*
            }

            /// Applies the layer.
            #[track_caller]
            pub fn forward(&self, input: &Tensor) -> Tensor {
                input.$op(&self.kernel, self.options.clone())
            }
        }

        layers!($layer);
    };
}

pool! {
    /// The greatest element of each window along the last dimension.
    MaxPool1d, MaxPool1dOptions, max_pool1d_with,
    /// Sets the step between the elements of a window.
    dilation: impl Into<Ints>
}

pool! {
    /// The greatest element of each window over the last two dimensions.
    MaxPool2d, MaxPool2dOptions, max_pool2d_with,
    /// Sets the step between the elements of a window.
    dilation: impl Into<Ints>
}

pool! {
    /// The greatest element of each window over the last three dimensions.
    MaxPool3d, MaxPool3dOptions, max_pool3d_with,
    /// Sets the step between the elements of a window.
    dilation: impl Into<Ints>
}

pool! {
    /// The mean of each window along the last dimension.
    AvgPool1d, AvgPool1dOptions, avg_pool1d_with,
    /// Whether the padding counts towards a mean, as it does by default.
    count_include_pad: bool
}

pool! {
    /// The mean of each window over the last two dimensions.
    AvgPool2d, AvgPool2dOptions, avg_pool2d_with,
    /// Whether the padding counts towards a mean, as it does by default.
    count_include_pad: bool
}

pool! {
    /// The mean of each window over the last three dimensions.
    AvgPool3d, AvgPool3dOptions, avg_pool3d_with,
    /// Whether the padding counts towards a mean, as it does by default.
    count_include_pad: bool
}

macro_rules! adaptive {
    ($(#[$docs:meta])* $layer:ident, $op:ident) => {
        $(#[$docs])*
        #[derive(Clone, Module)]
        pub struct $layer {
            #[module(skip)]
            output_size: OutputSize,
        }

        impl $layer {
            /// A layer whose results have this size, whatever the input's.
            pub fn new(output_size: impl Into<OutputSize>) -> Self {
                Self { output_size: output_size.into() }
            }

            /// Applies the layer.
            #[track_caller]
            pub fn forward(&self, input: &Tensor) -> Tensor {
                input.$op(self.output_size.clone())
            }
        }

        layers!($layer);
    };
}

adaptive! {
    /// The means of windows that cover the last dimension.
    AdaptiveAvgPool1d, adaptive_avg_pool1d
}

adaptive! {
    /// The means of windows that cover the last two dimensions.
    AdaptiveAvgPool2d, adaptive_avg_pool2d
}

adaptive! {
    /// The means of windows that cover the last three dimensions.
    AdaptiveAvgPool3d, adaptive_avg_pool3d
}

adaptive! {
    /// The greatest elements of windows that cover the last dimension.
    AdaptiveMaxPool1d, adaptive_max_pool1d
}

adaptive! {
    /// The greatest elements of windows that cover the last two dimensions.
    AdaptiveMaxPool2d, adaptive_max_pool2d
}

adaptive! {
    /// The greatest elements of windows that cover the last three dimensions.
    AdaptiveMaxPool3d, adaptive_max_pool3d
}
