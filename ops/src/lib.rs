//! The [`Tensor`] type, its storage and views, devices, and every op.
//!
//! `docs/architecture.md` lists the folders, in the order in which they may use one another.

#![forbid(unsafe_code)]

mod call;
mod device;
mod error;
pub mod extend;
#[rustfmt::skip]
mod generated;
pub mod grad;
pub mod index;
mod operators;
#[doc(hidden)]
pub mod random;
pub mod registry;
mod rules;
mod scope;
mod shape;
mod tensor;

/// Every op as a function that returns `Result`, with the types of its rare parameters.
pub mod ops {
    pub use crate::generated::*;
}

#[doc(hidden)]
pub use call::autocast::set_autocast;
pub use call::{
    arguments::{Operand, Optional, OptionalOperand, OptionalTensor, Tensors},
    autocast::{autocast, autocast_dtype},
    choices::{OutputSize, Padding, Sections},
};
pub use device::{Counts, Device};
pub use error::{Error, ErrorKind, Result};
pub use generated::{
    Aggregation, Approximate, BagMode, FftNorm, GridMode, GridPadding, Interpolation, PadMode,
    Reduction,
    namespaces::{fft, linalg},
};
#[doc(hidden)]
pub use gradloom_kernel::Cell;
pub use gradloom_kernel::{DType, Element, Scalar};
pub use gradloom_runtime::{Explanation, Profile, policy};
#[doc(hidden)]
pub use gradloom_runtime::{Transaction, Value, set_interrupt, side_work};
pub use random::{Generator, manual_seed};
#[doc(hidden)]
pub use rules::{quantized::quantized_linear, recurrence::FusedRecurrence};
pub use shape::{Floats, Int, Ints};
#[cfg(feature = "wgpu")]
pub use tensor::interop;
pub use tensor::{Tensor, data::Nested};
#[doc(hidden)]
pub use tensor::{identity, lend, running_statistics};
