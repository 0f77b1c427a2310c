//! For the rules of your own ops: `docs/ops.md` and `docs/custom-kernels.md` explain them.
//!
//! Generated code uses only this module, that of the built-in ops too. What is hidden here keeps
//! working for such code, and is not meant to be called by hand.

pub use gradloom_compiler::Array;
pub use gradloom_kernel::{CpuCall, Layout};

#[doc(no_inline)]
pub use crate::{
    DType, Device, Floats, Generator, Ints, OutputSize, Padding, Result, Scalar, Sections, Tensor,
};
pub use crate::{arguments::Argument, custom::CustomKernel};

#[doc(hidden)]
pub use gradloom_autograd::{Backward, Context, Gradients};
#[doc(hidden)]
pub use gradloom_kernel::{BinaryOp, ReduceOp, UnaryOp};
#[doc(hidden)]
pub use tracing::trace_span;

#[doc(hidden)]
pub use crate::{
    Int, Operand, Optional, OptionalOperand, OptionalTensor, Tensors,
    arguments::{literal, number_like},
    autocast::Autocast,
    call::{Call, Edges, Lacking, Outputs, gradient, incoming},
    error::or_panic,
    history::Meta,
    promote::{Promotion, Types},
    registry::{Arg, Arguments, FromArg, OpEntry},
    rules::{create::widen, special, window::Window, write::Place},
    saved::Saved,
    settings::policy_file,
    write::Write,
};

#[doc(hidden)]
pub mod numbers;
#[doc(hidden)]
pub mod testing;
