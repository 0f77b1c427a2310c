//! Dropout, which acts only in training.

use gradloom_ops::Tensor;

use super::{Mode, layers};
use crate::Module;

/// In training, zeroes each element with probability `p`, and scales the others by `1 / (1 - p)`.
#[derive(Clone, Module)]
pub struct Dropout {
    p: f64,
    mode: Mode,
}

impl Dropout {
    /// A layer that drops with probability `p`.
    #[track_caller]
    pub fn new(p: f64) -> Dropout {
        assert!((0.0..=1.0).contains(&p), "the dropout is {p}, but must be from 0 to 1");
        Dropout { p, mode: Mode::new() }
    }

    /// The probability that holds now: `p` in training, and 0 in evaluation.
    pub fn rate(&self) -> f64 {
        if self.mode.is_training() { self.p } else { 0.0 }
    }

    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        if self.rate() > 0.0 { input.dropout(self.p) } else { input.clone() }
    }
}

macro_rules! channels {
    ($($layer:ident: $shape:literal),*) => {$(
        #[doc = concat!("[`Dropout`] of whole channels of `", $shape, "`.")]
        #[derive(Clone, Module)]
        pub struct $layer(#[module(flatten)] Dropout);

        impl $layer {
            /// A layer that drops with probability `p`.
            #[track_caller]
            pub fn new(p: f64) -> $layer {
                $layer(Dropout::new(p))
            }
        }
    )*};
}

channels! {
    Dropout1d: "[batch, channels, length]",
    Dropout2d: "[batch, channels, …]",
    Dropout3d: "[batch, channels, depth, height, width]"
}

impl Dropout1d {
    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        if self.0.rate() > 0.0 { input.dropout1d(self.0.p) } else { input.clone() }
    }
}

impl Dropout2d {
    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        if self.0.rate() == 0.0 {
            return input.clone();
        }
        let mut ones = input.ones_like();
        for dim in 2..input.ndim() {
            ones = ones.slice(dim, 0, 1, 1);
        }
        input * self.0.forward(&ones)
    }
}

impl Dropout3d {
    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        if self.0.rate() > 0.0 { input.dropout3d(self.0.p) } else { input.clone() }
    }
}

layers!(Dropout, Dropout1d, Dropout2d, Dropout3d);
