//! The [`Tensor`] type, its storage and views, devices, and every op.
//!
//! The ops are generated from `ops/spec` into `generated`. What they call is hand-written: the
//! shape rules and lowerings in `rules`, and the support in [`extend`].

#![forbid(unsafe_code)]

mod arguments;
mod autocast;
mod call;
mod choices;
mod compare;
mod custom;
mod data;
mod device;
mod display;
mod edges;
mod error;
pub mod extend;
#[rustfmt::skip]
mod generated;
pub mod grad;
mod history;
#[doc(hidden)]
pub mod identity;
pub mod index;
#[cfg(feature = "wgpu")]
pub mod interop;
mod open;
mod operators;
mod promote;
#[doc(hidden)]
pub mod random;
mod read;
pub mod registry;
mod rules;
#[doc(hidden)]
pub mod running;
mod saved;
mod scope;
mod settings;
mod shape;
mod storage;
mod tangent;
mod tensor;
mod write;

/// Every op as a function that returns `Result`, with the types of its rare parameters.
pub mod ops {
    pub use crate::generated::*;
}

pub use arguments::{
    Floats, Int, Ints, Operand, Optional, OptionalOperand, OptionalTensor, Tensors,
};
pub use autocast::{autocast, autocast_dtype};
pub use choices::{OutputSize, Padding, Sections};
pub use data::Nested;
pub use device::{Counts, Device};
pub use error::{Error, ErrorKind, Result};
pub use generated::{Approximate, Interpolation, PadMode, Reduction};
pub use gradloom_compiler::{Explanation, Profile, policy};
#[doc(hidden)]
pub use gradloom_compiler::{Transaction, Value};
pub use gradloom_kernel::{DType, Element, Scalar};
pub use random::{Generator, manual_seed};
pub use tensor::Tensor;
